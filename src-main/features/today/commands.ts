import type { todayContract } from '../../../src-shared/contract/today';
import type { Handlers } from '../../kernel/core/feature';
import { listFinished } from './finished';
import { moveInToday } from './hand-order';
import { answerPick, listCandidates } from './pick';
import { sortOut } from './sort-out';
import { countItems, describeFolded, listOverdue, listToday } from './today';
import { listUpcoming } from './upcoming';
import { countWaiting, listWaiting } from './waiting';

export const todayHandlers: Handlers<typeof todayContract> = {
  'today.list': listToday,
  'today.overdue': listOverdue,
  'today.folded': describeFolded,
  'today.sortOut': sortOut,
  'today.counts': countItems,
  'upcoming.list': listUpcoming,
  'waiting.list': listWaiting,
  'waiting.count': countWaiting,
  'today.move': moveInToday,
  'today.finished': listFinished,
  'today.candidates': listCandidates,
  'today.pick': answerPick,
};
