// When the phone should ring for the timed items.
import type { Domain, Item } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { addDays, DAY_MS, dayOf, timeOf, type Due } from '../../../src-shared/time/day';
import { instantOf, localOf, type Moment } from '../../../src-shared/time/moment';
import { nextTurn, occurrenceAt, type NextTurn } from '../../../src-shared/time/series';
import { labelOf } from '../../../src-shared/rules/label';
import { inArea } from '../../kernel/records/areas';
import { items, OPEN } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { batches, pacer } from '../../platform/pace';

const DAYS_OF_TURNS = 7;
const LONGEST_TITLE = 200;
const MINUTE_MS = 60_000;

export interface Alarm {
  itemUid: string;
  title: string;
  /** In milliseconds since 1970. */
  at: number;
}

/** An alarm stays for a day after it has rung, so that the phone still shows what it was for. */
export const hasExpired = (at: number, now: Moment): boolean => at < Date.parse(now.instant) - DAY_MS;

/** The instant at which `hasCome` turns true, so that the phone and the computer agree when the clocks change. */
export function instantDue(due: Due, zone: string, { secondPass, updatedAt }: Item): number {
  let at = Date.parse(instantOf(due, zone));
  while (localOf(at - MINUTE_MS, zone) >= due) at -= MINUTE_MS;
  if (due !== secondPass && Date.parse(updatedAt) < at) return at;
  const later = [30, 60, 120].map((minutes) => at + minutes * MINUTE_MS);
  return later.find((each) => localOf(each, zone) === due) ?? at;
}

/** The turns of the coming week. Those of a repeat from completion are not known before it is completed. */
export function* laterTurns({ repeat, occurrence }: Item, due: Due, now: Moment): Generator<NextTurn> {
  if (!repeat || repeat.fromCompletion) return;
  const last = addDays(now.today, DAYS_OF_TURNS);
  let turn = nextTurn(repeat, occurrence ?? occurrenceAt(repeat, due, now.zone), now, 'skipped');
  for (; turn && dayOf(turn.due) <= last; turn = nextTurn(repeat, turn.occurrence, now, 'skipped'))
    yield turn;
}

/** A snooze until a day ends at the item's own time on that day, because a phone should not ring at midnight. */
export function afterSnooze(due: Due, { snoozedUntil }: Item): Due {
  if (snoozedUntil === null || snoozedUntil <= due) return due;
  return timeOf(snoozedUntil) ? snoozedUntil : `${snoozedUntil}T${timeOf(due)}`;
}

function ringingTimes(item: Item, now: Moment): Due[] {
  const { due } = item;
  if (due === null || item.snoozedUntilActivity) return [];
  const times = [due, ...Array.from(laterTurns(item, due, now), (turn) => turn.due)].filter((each) =>
    timeOf(each),
  );
  return [...new Set(times.map((each) => afterSnooze(each, item)))];
}

/** The alarms of the open items in these areas, the earliest first. */
export async function alarmsOf(store: Store, now: Moment, areas: readonly Domain[]): Promise<Alarm[]> {
  const chosen = areas.map(inArea).join(' OR ') || 'false';
  const timed = `${OPEN} AND (due LIKE '%T%' OR repeat ->> 'start' LIKE '%T%')`;
  const keys = store.all<{ id: number }>(`SELECT id FROM items WHERE ${timed}`).map(({ id }) => id);
  const alarms: Alarm[] = [];
  const pause = pacer();
  for (const batch of batches(keys, 100))
    for (const item of items.where(store, `id IN (${batch.join()}) AND ${timed} AND (${chosen})`)) {
      const title = shorten(labelOf(item).label, LONGEST_TITLE);
      for (const due of ringingTimes(item, now))
        alarms.push({ itemUid: item.uid, title, at: instantDue(due, now.zone, item) });
      await pause();
    }
  return alarms.filter(({ at }) => !hasExpired(at, now)).sort((one, other) => one.at - other.at);
}
