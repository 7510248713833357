import { backupFeature } from './backups/commands';
import { boardHandlers } from './board/commands';
import { addCapture } from './capture/add-line';
import { systemClock, type Clock } from './core/clock';
import { Core, type Aside } from './core/core';
import type { Feature } from './core/feature';
import { noticePatterns } from './habits/lists';
import { habitFeature } from './habits/priorities';
import { historyFeature } from './history/commands';
import { itemFeature } from './items/commands';
import { listHandlers } from './lists/commands';
import { folderFeature } from './mirror/commands';
import { overviewHandlers } from './overview/commands';
import { proposalFeature } from './proposals/commands';
import { reminderHandlers } from './reminders/commands';
import { settingsFeature, withDayEnd } from './settings/commands';
import { githubFeature } from './sources/github/commands';
import { slackFeature } from './sources/slack/commands';
import { openStore } from './store/open';
import { sweepFeature } from './sweep/commands';
import { todoHandlers } from './todos/commands';
import { fileHandlers, heavyFileWork } from './transfer/commands';

export { dataFolder, environmentLocale } from './platform/environment';

export type App = Core;

const features = (core: Core): Feature[] => [
  settingsFeature,
  backupFeature(core),
  historyFeature,
  { handlers: todoHandlers },
  { handlers: reminderHandlers },
  { handlers: listHandlers, afterWrite: noticePatterns },

  itemFeature(core),
  { handlers: { 'capture.add': addCapture } },
  { handlers: overviewHandlers },
  proposalFeature,
  habitFeature,
  sweepFeature(core),
  githubFeature(core),
  slackFeature(core),
  { handlers: fileHandlers, heavy: heavyFileWork },
  folderFeature(core),
  { handlers: boardHandlers },
];

export interface AppOptions {
  home: string;
  env?: NodeJS.ProcessEnv;
  clock?: Clock;
  aside?: Aside;
}

/** The whole of Tend without a door: the desktop, the command line and the tests each host one. */
export async function openApp({
  home,
  env = process.env,
  clock = systemClock(env),
  aside,
}: AppOptions): Promise<App> {
  const store = await openStore(home, new Date(clock().instant));
  return new Core({ home, env, clock: withDayEnd(clock, store), store, aside }, features);
}
