import { call } from '../../api/bridge';
import { rereadsFinished } from '../../api/queries';
import { signal } from '../../api/signal';
import { undo } from '../act';
import { linger, stopLingering } from './linger';

/** A tick's entry in the history, or null when it could not be saved. */
type Entry = Promise<number | null>;

/** The records that are shown as ticked until the page has been read again, by id. */
const ticking = signal<ReadonlyMap<string, Entry>>(new Map());

export const useIsTicking = (id: string): boolean => ticking.useValue().has(id);

const forget = (entry: Entry) =>
  ticking.set(new Map([...ticking.get()].filter(([, each]) => each !== entry)));

/**
 * Shows the records as ticked at once, until `save` has ended and the page has been read again. So a tick that
 * could not be saved comes off again. A record that is still shown so is left out, because a second press would
 * otherwise complete two occurrences of a repeat.
 */
export async function tickNow<Row extends { id: string }>(
  rows: Row[],
  save: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  const unticked = rows.filter(({ id }) => !ticking.get().has(id));
  if (unticked.length === 0) return;
  const entry = save(unticked).then((saved) => (saved === undefined ? null : call('history.next', {})));
  ticking.set(new Map([...ticking.get(), ...unticked.map(({ id }) => [id, entry] as const)]));
  try {
    if ((await entry) === null) stopLingering();
    await rereadsFinished();
  } finally {
    forget(entry);
  }
}

/** A click on a row's tick, or its key. While the row lingers, another press takes the tick back. */
export async function pressTick(id: string, toggle: () => unknown): Promise<void> {
  const entry = ticking.get().get(id);
  if (!entry) {
    toggle();
    // Only a new tick lingers. A row that is reopened has nothing to show meanwhile.
    return ticking.get().has(id) ? linger() : stopLingering();
  }
  linger();
  forget(entry);
  const saved = await entry;
  if (saved !== null) await undo(saved, { movesCursor: false });
}
