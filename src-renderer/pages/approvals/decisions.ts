import type { ProposalView } from '../../../src-shared/records/proposals';
import type { ReviewAnswer } from '../../../src-shared/records/sweep';
import { plural } from '../../../src-shared/text';
import { QUESTION_ANSWERS, type Answer } from '../../components/items/question-answers';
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
