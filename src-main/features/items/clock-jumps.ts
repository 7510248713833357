// Tend cannot tell a wrong clock from a long absence. After either, it ages nothing out for 30 days.
import { dayOf, daysBetween, type Day } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { daysWrittenSince, latestEntry } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';

/** A longer gap between two days of use counts as a jump. */
const BELIEVABLE_GAP_DAYS = 31;
const WAIT_DAYS = 30;
const KEY = 'trash.clock';

interface Seen {
  /** The day of the last look at the clock, and the newest journal entry then. */
  day: Day;
  entry?: number;
  /** The day on which the last jump landed. */
  leapt: Day | null;
}

/** The journal's days count too, because the clock may have been wrong while only the command line ran. */
function lastJump(store: Store, today: Day): Day | null {
  const seen = store.recall<Seen>(KEY);
  const written = daysWrittenSince(store, seen ? (seen.entry ?? latestEntry(store)) : 0);
  const days = [...(seen ? [seen.day] : []), ...written, today];
  const landed = days.findLast(
    (day, at) => Math.abs(daysBetween(days[at - 1] ?? day, day)) > BELIEVABLE_GAP_DAYS,
  );
  return landed ?? seen?.leapt ?? null;
}

/** Whether the clock has jumped, either way, in the last 30 days. */
export function clockHasJumped(store: Store, { instant }: Moment): boolean {
  const leapt = lastJump(store, dayOf(instant));
  return leapt !== null && daysBetween(leapt, dayOf(instant)) < WAIT_DAYS;
}

/** Records a day of use. Days are in UTC here, like the journal's. */
export function noteClock(store: Store, { instant }: Moment): void {
  const day = dayOf(instant);
  store.remember(KEY, { day, entry: latestEntry(store), leapt: lastJump(store, day) } satisfies Seen);
}
