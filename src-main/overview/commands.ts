import type { overviewContract } from '../../src-shared/contract/overview';
import type { Handlers } from '../core/feature';
import { writeStandup } from './standup';
import { readTrends } from './trends';
import { listUpcoming } from './upcoming';
import { countWaiting, listWaiting } from './waiting';

export const overviewHandlers: Handlers<typeof overviewContract> = {
  'upcoming.list': listUpcoming,
  'waiting.list': listWaiting,
  'waiting.count': countWaiting,
  'standup.get': writeStandup,
  'trends.get': readTrends,
};
