import * as z from 'zod';
import type { CalendarCopy, CalendarStatus, MeetingDay } from '../records/calendar';
import { irreversible, read, task } from './define';
import * as field from './fields';

const name = () => z.string().trim().max(100).optional();
const day = () => z.iso.date();

export const calendarContract = {
  'calendar.list': read<CalendarStatus[]>()('user', field.nothing),
  'calendar.day': read<MeetingDay>()('anyone', () => z.strictObject({ day: day().optional() })),
  /** The days after today. */
  'calendar.ahead': read<MeetingDay[]>()('anyone', () => z.strictObject({ days: z.int().min(1).max(35) })),
  'calendar.subscribe': irreversible<CalendarStatus>('Added a calendar')('user', () =>
    z.strictObject({ address: z.string().trim().max(2000), name: name() }),
  ),
  'calendar.addFile': irreversible<CalendarStatus>('Added a calendar')('user', () =>
    z.strictObject({ path: z.string().min(1), name: name() }),
  ),
  'calendar.remove': irreversible<CalendarStatus>('Removed a calendar')('user', () =>
    z.strictObject({ id: z.string() }),
  ),
  /** With `ifOld`, it reads nothing unless the app would have read a calendar again by now. */
  'calendar.refresh': task<CalendarStatus[]>()('user', () =>
    z.strictObject({ ifOld: z.boolean().default(false) }),
  ),
  /** The slow half of a read. It is a command so that the app can run it in a worker. */
  'calendar.parse': task<CalendarCopy>()('app', () =>
    z.strictObject({ bytes: z.instanceof(Blob), today: day() }),
  ),
};
