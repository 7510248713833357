import { rereadsFinished } from '../api/queries';
import { signal } from '../api/signal';

/** The ids of the records that are shown as ticked while that is still being saved. */
const ticking = signal<ReadonlySet<string>>(new Set());

export const useIsTicking = (id: string): boolean => ticking.useValue().has(id);

/**
 * Shows the records as ticked at once, until `save` has ended and the page has been read again. So a tick that
 * could not be saved comes off again. A record whose tick is still being saved is left out, because a double
 * click would otherwise complete two occurrences of a repeat.
 */
export async function tickNow<Row extends { id: string }>(
  rows: Row[],
  save: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  const unticked = rows.filter(({ id }) => !ticking.get().has(id));
  if (unticked.length === 0) return;
  const ids = new Set(unticked.map(({ id }) => id));
  ticking.set(new Set([...ticking.get(), ...ids]));
  try {
    await save(unticked);
    await rereadsFinished();
  } finally {
    ticking.set(new Set([...ticking.get()].filter((id) => !ids.has(id))));
  }
}
