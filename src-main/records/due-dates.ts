// The SQL that todos and reminders share for comparing and ordering due dates.
import { addDays } from '../../src-shared/time/day';
import type { Moment } from '../../src-shared/time/moment';
import { DUE_SOON_DAYS } from '../../src-shared/todos/priority';

export const BY_DUE = ['due_key', 'rank', 'id'];

/** The dates at which lists are cut into runs. */
export const dateParams = (now: Moment) => ({
  now: now.local,
  today: now.today,
  tomorrow: addDays(now.today, 1),
  later: addDays(now.today, DUE_SOON_DAYS + 1),
});

/** `hasCome` in SQL. */
export const come = (column: string) =>
  `(${column} <= :now AND (length(${column}) > 10 OR ${column} <= :today))`;
