import type { todayContract } from '../../../src-shared/contract/today';
import { AppError } from '../../../src-shared/errors';
import type { Context, Handlers } from '../../kernel/core/feature';
import { needItem } from '../items/find';
import { listFinished } from './finished';
import { moveInToday } from './hand-order';
import { answerPick, listCandidates } from './pick';
import { countItems, listToday } from './today';
import { listUpcoming } from './upcoming';
import { countWaiting, listWaiting } from './waiting';

function needOpenTodo(context: Context, id: string) {
  const item = needItem(context, id);
  if (item.kind === 'reminder')
    throw new AppError(
      'bad-input',
      `${item.id} is a reminder, which has no plan. Change its date or snooze it.`,
    );
  if (item.done) throw new AppError('conflict', `${item.id} is done. Reopen it first.`);
  return item;
}

export const todayHandlers: Handlers<typeof todayContract> = {
  'todos.plan': (context, { ids, planned }) =>
    [...new Set(ids)].map((id) => context.run('todos.update', { id: needOpenTodo(context, id).id, planned })),
  'today.list': listToday,
  'today.counts': countItems,
  'upcoming.list': listUpcoming,
  'waiting.list': listWaiting,
  'waiting.count': countWaiting,
  'today.move': moveInToday,
  'today.finished': listFinished,
  'today.candidates': listCandidates,
  'today.pick': answerPick,
};
