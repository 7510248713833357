import type { ProposalView } from '../../../src-shared/records/proposals';
import { plural } from '../../../src-shared/text';
import { repeatOf } from '../../../src-shared/views/item';
import { askSkipOrEnd } from '../../components/items/skip-or-end';
import { askWhen } from '../../components/items/when-picker';
import { act, quote } from '../../ui/act';

export const approve = (ids: string[]) =>
  act('proposals.approve', { ids }, `Approved ${plural(ids.length, 'proposal')}`);

export const keep = (ids: string[]) =>
  act(
    'proposals.reject',
    { ids },
    ids.length === 1 ? 'Left as it is. Tend will not ask again.' : `Left ${ids.length} as they are`,
  );

export const switchVerb = ({ id, verb }: ProposalView) =>
  act('proposals.edit', { id, verb: verb === 'complete' ? 'dismiss' : 'complete' });

export const canSwitch = ({ target, verb }: ProposalView): boolean =>
  Boolean(target?.startsWith('REM-')) && (verb === 'complete' || verb === 'dismiss');

async function dismissAsked({ id, title, target }: ProposalView) {
  const detail = await act('items.get', { id: target ?? '' });
  const choice = detail && (repeatOf(detail.item) ? await askSkipOrEnd(quote(title)) : 'end');
  if (choice === 'skip') await act('sweep.answer', { id, answer: 'skip' }, `Skipped ${quote(title)}`);
  if (choice === 'end') await act('sweep.answer', { id, answer: 'dismiss' }, `Dismissed ${quote(title)}`);
}

/** The answers to a Needs-you question, each with its key. */
export const ANSWERS = [
  {
    label: 'I did it',
    key: 'c',
    run: ({ id, title }: ProposalView) =>
      act('sweep.answer', { id, answer: 'did-it' }, `Completed ${quote(title)}`),
  },
  {
    label: 'New date',
    key: 'd',
    run: async ({ id, title }: ProposalView) => {
      const due = (await askWhen({ purpose: 'due', clearable: false }))?.due;
      if (due) await act('sweep.answer', { id, answer: { due } }, `Gave ${quote(title)} a new date`);
    },
  },
  {
    label: 'Dismiss',
    key: 'x',
    run: dismissAsked,
  },
];

export const restoreClosed = ({ reminderId, title }: { reminderId: string; title: string }) =>
  act('items.restore', { ids: [reminderId] }, `Restored ${quote(title)}. The sweep will leave it alone.`);
