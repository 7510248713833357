import type { CommandName } from '../src-shared/contract';
import { backupFeature } from './backups/commands';
import { boardHandlers } from './board/commands';
import { briefHandlers } from './brief/commands';
import { captureFeature } from './capture/add-line';
import { systemClock } from './core/clock';
import { Core, type CoreOptions } from './core/core';
import type { HandledBy } from './core/feature';
import { doctorFeature } from './doctor/commands';
import type { DesktopProbe } from './doctor/desktop';
import { aboutYouFeature } from './habits/about-you';
import { noticePatterns } from './habits/lists';
import { modelOffersFeature } from './habits/model-offers';
import { exampleListItemQuestion } from './habits/model-prompt';
import { habitFeature } from './habits/priorities';
import { historyFeature } from './history/commands';
import { itemFeature } from './items/commands';
import { listHandlers } from './lists/commands';
import { logbookFeature } from './logbook/commands';
import { mailFeature } from './mail/commands';
import { folderFeature } from './mirror/commands';
import { modelFeature } from './model/commands';
import { organiseHandlers } from './organise/commands';
import { overviewHandlers } from './overview/commands';
import { planningHandlers } from './planning/commands';
import { proposalFeature } from './proposals/commands';
import { reminderFeature } from './reminders/commands';
import { settingsFeature, withDayEnd } from './settings/commands';
import { calendarSource } from './sources/calendar/commands';
import { sourcesFeature } from './sources/commands';
import { githubSource } from './sources/github/commands';
import { mailSource } from './sources/mail/commands';
import { slackSource } from './sources/slack/commands';
import { openStore } from './store/open';
import { firstSweepQuestion, sweepFeature } from './sweep/commands';
import { todoHandlers } from './todos/commands';
import { transferFeature } from './transfer/commands';
import { settleWaits } from './waits/settle';
import { workFeature } from './work/feature';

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
    { handlers: todoHandlers },
    reminderFeature(core),
    { handlers: listHandlers, afterWrite: noticePatterns },
    itemFeature(core),
    captureFeature(Object.values(sources)),
    { handlers: planningHandlers },
    { handlers: overviewHandlers },
    proposalFeature,
    { handlers: {}, afterWrite: settleWaits },
    habitFeature,
    aboutYouFeature,
    workFeature(core),
    sweepFeature(core),
    modelOffersFeature(core),
    modelFeature(core, { sweep: firstSweepQuestion, lists: exampleListItemQuestion }),
    ...Object.values(sources),
    sourcesFeature(core, sources),
    mailFeature,
    transferFeature,
    folderFeature(core),
    { handlers: boardHandlers },
    { handlers: briefHandlers },
    { handlers: organiseHandlers },
    doctorFeature(core, sources, desktop),
    // This comes last, because the hooks of other features may complete an item.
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
  const store = await openStore(options.home, new Date(clock().instant));
  return new Core({ ...options, env, clock: withDayEnd(clock, store), store }, (core) =>
    features(core, desktop),
  );
}
