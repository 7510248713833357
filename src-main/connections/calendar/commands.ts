import { AppError } from '../../../src-shared/errors';
import { addDays } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { singleFlight } from '../../platform/pace';
import type { Source } from '../sources/source';
import { meetingDay } from './meeting-day';
import { savedCalendars } from './saved-calendars';
import { Subscriptions } from './subscriptions';

const REFRESH_MINUTES = 15;

/** The user's calendars. Tend only reads them, and they propose nothing, so this source has no scan. */
export function calendarSource(core: Core) {
  const subscriptions = new Subscriptions(core);
  let triedAt = -Infinity;
  const now = () => Date.parse(core.clock().instant);
  const refresh = singleFlight(() => ((triedAt = now()), subscriptions.refresh()));
  const isOld = (time: number) => now() - time >= REFRESH_MINUTES * 60_000;
  const isReadDue = () =>
    isOld(triedAt) && savedCalendars(core.store).some(({ readAt }) => isOld(Date.parse(readAt)));
  return {
    name: 'calendar',
    status: () => {
      const calendars = savedCalendars(core.store);
      const problem = calendars.find((calendar) => calendar.problem)?.problem ?? null;
      return { connected: calendars.length > 0, problem };
    },
    schedule: () =>
      savedCalendars(core.store).length > 0 ? { refreshMinutes: REFRESH_MINUTES, scans: false } : null,
    check: async () => {
      if (savedCalendars(core.store).length === 0) return 'not-set-up';
      const problem = (await refresh()).find((calendar) => calendar.problem)?.problem;
      if (problem) throw new AppError('unavailable', problem);
      return 'connected';
    },
    refresh: async () => {
      const calendars = await refresh();
      const failed = calendars.flatMap(({ name, problem }) => (problem ? { id: name, error: problem } : []));
      return { changed: [], failed, fetched: calendars.length - failed.length };
    },
    longRunning: { 'calendar.parse': true },
    handlers: {
      'calendar.list': ({ store }) => savedCalendars(store),
      'calendar.day': (context, { day }) => meetingDay(context, day ?? context.now.today),
      'calendar.ahead': (context, { days }) =>
        Array.from({ length: days }, (_, at) => meetingDay(context, addDays(context.now.today, at + 1))),
      'calendar.subscribe': (_context, { address, name }) => subscriptions.subscribe(address, name),
      'calendar.addFile': (_context, { path, name }) => subscriptions.addFile(path, name),
      'calendar.remove': (_context, { id }) => subscriptions.remove(id),
      'calendar.refresh': (_context, { ifOld }) =>
        ifOld && !isReadDue() ? savedCalendars(core.store) : refresh(),
      'calendar.parse': async (_context, { bytes, today }) =>
        (await import('../../formats/icalendar/parse-calendar')).parseCalendar(
          Buffer.from(await bytes.arrayBuffer()),
          today,
        ),
    },
  } satisfies Source;
}
