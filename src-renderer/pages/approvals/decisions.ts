import type { ProposalView } from '../../../src-shared/records/proposals';
import type { ReviewAnswer } from '../../../src-shared/records/sweep';
import { plural } from '../../../src-shared/text';
import { askSkipOrEnd } from '../../components/items/skip-or-end';
import { askDate } from '../../components/items/date-picker';
import { closeAsked } from '../../components/sweep/answers';
import { act, quote } from '../../ui/act';

export const approve = (ids: string[]) =>
  act('proposals.approve', { ids }, (decided) => {
    // Of two proposals to close one reminder, the second is withdrawn.
    const approved = decided.filter(({ proposal }) => proposal.status === 'approved');
    return `Approved ${plural(approved.length, 'proposal')}`;
  });

export const decline = (ids: string[]) =>
  act('proposals.reject', { ids }, `Declined ${plural(ids.length, 'proposal')}. Tend will not ask again.`);

export const switchVerb = ({ id, verb }: ProposalView) =>
  act('proposals.edit', { id, verb: verb === 'complete' ? 'dismiss' : 'complete' });

export const canSwitch = ({ target, verb }: ProposalView): boolean =>
  Boolean(target?.startsWith('REM-')) && (verb === 'complete' || verb === 'dismiss');

async function dismissAsked({ id, title, target }: ProposalView) {
  const detail = await act('items.get', { id: target ?? '' });
  const choice = detail && (detail.item.repeat ? await askSkipOrEnd(quote(title)) : 'end');
  if (choice === 'skip') await act('sweep.answer', { id, answer: 'skip' }, `Skipped ${quote(title)}`);
  if (choice === 'end') await act('sweep.answer', { id, answer: 'dismiss' }, `Dismissed ${quote(title)}`);
}

interface Answer {
  label: string;
  key: string;
  run: (proposal: ProposalView) => Promise<unknown>;
}

const QUESTION_ANSWERS: Answer[] = [
  {
    label: 'I did it',
    key: 'c',
    run: closeAsked,
  },
  {
    label: 'New date',
    key: 'd',
    run: async ({ id, title, target }: ProposalView) => {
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

const review =
  (answer: ReviewAnswer, said: (title: string) => string): Answer['run'] =>
  ({ id, title }) =>
    act('sweep.answerReview', { id, answer }, said(quote(title)));

const STALE_TODO_ANSWERS: Answer[] = [
  { label: 'Someday', key: 's', run: review('someday', (title) => `Moved ${title} to Someday`) },
  { label: 'Done', key: 'c', run: review('done', (title) => `Completed ${title}`) },
  { label: 'Remove', key: 'x', run: review('remove', (title) => `Moved ${title} to Trash`) },
];

/** The answers of a row that asks instead of waiting for a tick, or null. */
export const answersFor = ({ verb, source }: ProposalView): Answer[] | null =>
  source === 'review' ? STALE_TODO_ANSWERS : verb === 'ask' ? QUESTION_ANSWERS : null;
