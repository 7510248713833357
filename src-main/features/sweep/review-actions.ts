// What each answer to the weekly review of todos does.
import type { CheckedInput } from '../../../src-shared/contract';
import type { Decision } from '../../../src-shared/contract/proposals';
import { AppError } from '../../../src-shared/errors';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { ReviewAnswer } from '../../../src-shared/records/sweep';
import { SOMEDAY } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { commandOf } from '../proposals/offer';
import { needPending, proposals } from '../../kernel/records/proposals';

export function reviewAction(answer: ReviewAnswer, todoId: string): Pick<Proposal, 'verb' | 'command'> {
  const ids = [todoId];
  switch (answer) {
    case 'someday':
      return { verb: 'change', command: commandOf('items.plan', { ids, planned: SOMEDAY }) };
    case 'done':
      return { verb: 'complete', command: commandOf('items.complete', { ids }) };
    case 'remove':
      return { verb: 'remove', command: commandOf('items.remove', { ids }) };
  }
}

/** Approves the proposal with the user's answer in place of the suggested one. */
export function answerReview(
  { store, run }: Context,
  { id, answer }: CheckedInput<'sweep.answerReview'>,
): Decision[] {
  const proposal = needPending(store, id);
  if (proposal.source !== 'review' || proposal.target === null)
    throw new AppError('bad-input', `${id} is not in the weekly review of todos.`);
  proposals.update(store, proposal.id, {
    ...reviewAction(answer, proposal.target),
    why: 'You chose this in the weekly review',
  });
  return run('proposals.approve', { ids: [proposal.id] });
}
