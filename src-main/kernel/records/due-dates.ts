// The SQL that todos and reminders share for comparing and ordering due dates.
import { tzOffset } from '@date-fns/tz';
import { addDays, SOMEDAY, type Due } from '../../../src-shared/time/day';
import { doubledHourStart, type Moment, type Snooze } from '../../../src-shared/time/moment';
import { DUE_SOON_DAYS } from '../../../src-shared/rules/priority';
import { OLDEST_FIRST } from './items';

export const BY_DUE = ['due_key', 'rank', ...OLDEST_FIRST];

/** The dates that the conditions of a list's sections refer to. `later` is the first day that is not due soon. */
export const dateParams = (now: Moment) => ({
  now: now.local,
  today: now.today,
  doubledFrom: doubledHourStart(now) ?? '~',
  utcOffset: `${tzOffset(now.zone, new Date(now.instant))} minutes`,
  tomorrow: addDays(now.today, 1),
  later: addDays(now.today, DUE_SOON_DAYS + 1),
});

/** `effectivePriority` in SQL. It needs the `dateParams`. */
export const EFFECTIVE_PRIORITY = `CASE
  WHEN due_key < :tomorrow THEN 'P0'
  WHEN due_key < :later THEN 'P' || max(0, substr(rank, 2) - 1)
  ELSE rank END`;

/** `hasCome` in SQL. It needs the `dateParams`. */
export const hasComeSql = (column: string) =>
  `(${column} <= :now AND (length(${column}) > 10 OR ${column} <= :today)
    AND NOT (${column} >= :doubledFrom
      AND (${column} IS second_pass OR ${column} <= strftime('%Y-%m-%dT%H:%M', updated_at, :utcOffset))))`;

export const NOT_SNOOZED = `(NOT snoozed_until_activity AND (snoozed_until IS NULL OR ${hasComeSql('snoozed_until')}))`;

/** The later choice wins: a new due date ends a snooze that would hide the item when it is due. */
export const wakeFor = (due: Due | null | undefined, { snoozedUntil, snoozedUntilActivity }: Snooze) =>
  due && due !== SOMEDAY && (snoozedUntilActivity || due < (snoozedUntil ?? ''))
    ? { snoozedUntil: null }
    : {};
