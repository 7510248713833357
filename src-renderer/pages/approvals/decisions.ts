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

/** The answers of a row that asks instead of waiting for a tick, or null. */
export const answersFor = ({ verb }: ProposalView): Answer[] | null =>
  verb === 'ask' ? QUESTION_ANSWERS : null;
