// A change that the journal does not hold, such as adding a calendar, cannot be reversed. It leaves a stop, at
// which Undo says so once, instead of reversing older work in its place.
import { nextToUndo } from './journal';
import type { Store } from './store';

export interface UndoStop {
  /** The change, worded like a journal entry's action. */
  action: string;
  /** The highest number that a journal entry had been given when the change began. */
  after: number;
}

const KEY = 'undo.stops';
const MOST_KEPT = 100;

const stopsOf = (store: Store) => store.recall<UndoStop[]>(KEY) ?? [];

/** The stops that Undo reaches only after it has reversed an entry. */
function laterStops(store: Store): UndoStop[] {
  const next = nextToUndo(store)?.id ?? 0;
  return stopsOf(store).filter(({ after }) => after < next);
}

/** The stop that lies before the next entry to undo. Several in a row count as one. */
export function nextStop(store: Store): UndoStop | undefined {
  const last = stopsOf(store).at(-1);
  return last && last.after >= (nextToUndo(store)?.id ?? 0) ? last : undefined;
}

export const addStop = (store: Store, stop: UndoStop): void =>
  store.remember(KEY, [...laterStops(store), stop].slice(-MOST_KEPT));

export const passStop = (store: Store): void => store.remember(KEY, laterStops(store));
