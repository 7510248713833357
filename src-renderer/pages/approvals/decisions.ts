import type { ProposalView } from '../../../src-shared/records/proposals';
import { plural } from '../../../src-shared/text';
import { QUESTION_ANSWERS, type Answer } from '../../components/items/question-answers';
import { act } from '../../ui/act';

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

/** The answers to a value that lost to one from another computer or the phone. */
const LOST_VALUE_ANSWERS: Answer[] = [
  {
    label: 'Use this one',
    key: 'a',
    run: ({ id }) => act('proposals.approve', { ids: [id] }, 'Changed to that value'),
  },
  {
    label: 'Keep the current',
    key: 'Backspace',
    run: ({ id }) => act('proposals.reject', { ids: [id] }, 'Kept the current value'),
  },
];

const VANISHED_ANSWERS: Answer[] = [
  {
    label: 'Move to Trash',
    key: 'a',
    run: ({ id }) => act('proposals.approve', { ids: [id] }, 'Moved to Trash'),
  },
  {
    label: 'Send them again',
    key: 'Backspace',
    run: ({ id }) => act('proposals.reject', { ids: [id] }, 'They will go to the phone again'),
  },
];

/** The answers of a row that asks instead of waiting for a tick, or null. */
export function answersFor({ verb, source }: ProposalView): Answer[] | null {
  if (source === 'sync' || source === 'phone')
    return verb === 'remove' ? VANISHED_ANSWERS : LOST_VALUE_ANSWERS;
  return verb === 'ask' ? QUESTION_ANSWERS : null;
}
