// The answers to a sweep's question, on its row in Approvals or on its item's row in Today.
import { act, quote } from '../../ui/act';
import { closeAsked } from '../sweep/answers';
import { askDate } from './date-picker';
import { askSkipOrEnd } from './skip-or-end';

interface Question {
  id: string;
  title: string;
  /** The reminder that it is about. */
  target: string | null;
}

async function dismissAsked({ id, title, target }: Question) {
  const detail = await act('items.get', { id: target ?? '' });
  const choice = detail && (detail.item.repeat ? await askSkipOrEnd(quote(title)) : 'end');
  if (choice === 'skip') await act('sweep.answer', { id, answer: 'skip' }, `Skipped ${quote(title)}`);
  if (choice === 'end') await act('sweep.answer', { id, answer: 'dismiss' }, `Dismissed ${quote(title)}`);
}

export interface Answer {
  label: string;
  key: string;
  run: (question: Question) => Promise<unknown>;
}

export const QUESTION_ANSWERS: Answer[] = [
  {
    label: 'I did it',
    key: 'c',
    run: closeAsked,
  },
  {
    label: 'New date',
    key: 'd',
    run: async ({ id, title, target }: Question) => {
      const found = target ? await act('items.get', { id: target }) : undefined;
      const from = found && found.item.due;
      const { due, details } =
        (await askDate({ purpose: 'due', clearable: false, from, subject: quote(title) })) ?? {};
      if (due)
        await act('sweep.answer', { id, answer: { due, ...details } }, `Gave ${quote(title)} a new date`);
    },
  },
  {
    label: 'Dismiss',
    key: 'x',
    run: dismissAsked,
  },
];
