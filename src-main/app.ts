import type { CommandName } from '../src-shared/contract';
import { boardHandlers } from './assist/board/commands';
import { captureFeature } from './assist/capture/add-line';
import { doctorFeature } from './assist/doctor/commands';
import type { DesktopProbe } from './assist/doctor/desktop';
import { aboutYouFeature } from './assist/habits/about-you';
import { noticePatterns } from './assist/habits/lists';
import { modelOffersFeature } from './assist/habits/model-offers';
import { exampleListItemQuestion } from './assist/habits/model-prompt';
import { habitFeature } from './assist/habits/priorities';
import { weekFeature } from './assist/week/review';
import { agentFeature } from './assist/work/agents/feature';
import { briefHandlers } from './assist/work/brief/commands';
import { workFeature } from './assist/work/feature';
import { calendarSource } from './connections/calendar/commands';
import { folderFeature } from './connections/folder/commands';
import { githubSource } from './connections/github';
import { mailFeature } from './connections/mail/commands';
import { mailSource } from './connections/mail/imap/commands';
import { phoneFeature } from './connections/phone/commands';
import { slackSource } from './connections/slack';
import { sourcesFeature } from './connections/sources/commands';
import { syncFeature } from './connections/sync/commands';
import { transferFeature } from './connections/transfer/commands';
import { alertHandlers } from './features/alerts/commands';
import { backupFeature } from './features/backups/commands';
import { historyFeature } from './features/history/commands';
import { inboxFeature } from './features/inbox/commands';
import { itemFeature } from './features/items/commands';
import { listHandlers } from './features/lists/commands';
import { logbookFeature } from './features/logbook/commands';
import { modelFeature } from './features/model/commands';
import { proposalFeature } from './features/proposals/commands';
import { settingsFeature, withDayEnd } from './features/settings/commands';
import { finishUpgrade } from './features/sweep/carry-over';
import { firstSweepQuestion, sweepFeature, trialSweepQuestion } from './features/sweep/commands';
import { todayHandlers } from './features/today/commands';
import { settleWaits } from './features/today/settle-waits';
import { organiseHandlers } from './features/workstreams/commands';
import { systemClock } from './kernel/core/clock';
import { Core, type CoreOptions } from './kernel/core/core';
import type { HandledBy } from './kernel/core/feature';
import { openStore } from './kernel/store/open';

export { dataFolder, environmentLocale } from './platform/environment';

export type App = Core;

function features(core: Core, desktop?: DesktopProbe) {
  const sources = {
    github: githubSource(core),
    slack: slackSource(core),
    mail: mailSource(core),
    calendar: calendarSource(core),
  };
  return [
    settingsFeature,
    backupFeature(core),
    historyFeature,
    { handlers: listHandlers, afterWrite: noticePatterns },
    itemFeature(core),
    inboxFeature,
    captureFeature(Object.values(sources)),
    { handlers: todayHandlers },
    { handlers: alertHandlers },
    proposalFeature,
    { handlers: {}, afterWrite: settleWaits },
    habitFeature,
    aboutYouFeature,
    workFeature(core),
    agentFeature(core),
    sweepFeature(core),
    modelOffersFeature(core),
    modelFeature(core, {
      check: trialSweepQuestion,
      sweep: firstSweepQuestion,
      lists: exampleListItemQuestion,
    }),
    ...Object.values(sources),
    sourcesFeature(core, sources),
    mailFeature,
    transferFeature,
    folderFeature(core),
    syncFeature(core),
    phoneFeature(core),
    { handlers: boardHandlers },
    { handlers: briefHandlers },
    { handlers: organiseHandlers },
    doctorFeature(core, sources, desktop),
    weekFeature,
    logbookFeature,
  ] as const;
}

type MustBeNone<Names extends never> = Names;

/**
 * This line fails to compile, naming the command, when the contract has one that no feature handles.
 * @public
 */
export type UnhandledCommands = MustBeNone<
  Exclude<CommandName, HandledBy<ReturnType<typeof features>[number]>>
>;

export type AppOptions = Pick<CoreOptions, 'home'> &
  Partial<Omit<CoreOptions, 'store'>> & { desktop?: DesktopProbe };

/** The whole of Tend without a door: the desktop, the command line and the tests each host one. */
export async function openApp({
  env = process.env,
  clock = systemClock(env),
  desktop,
  ...options
}: AppOptions): Promise<App> {
  const store = await openStore(options.home, clock());
  finishUpgrade(store);
  return new Core({ ...options, env, clock: withDayEnd(clock, store), store }, (core) =>
    features(core, desktop),
  );
}
