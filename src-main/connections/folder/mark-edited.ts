import { isUnmarked } from '../../formats/markdown/marks/version-marks';
import { baseOf } from './bases';
import type { SyncAttempt } from './sync-attempt';

/** An editor that saves while its user types would clash with a write after every save. */
const TYPING_MS = 20_000;

/**
 * Gives new marks to each file that was edited outside and not written since. Otherwise a second editor,
 * opened before that edit, would seem to undo it on purpose. Lists are marked at once, because a missing line
 * checks an item, and so that the edit and its marks share a commit.
 */
export async function markEdited(attempt: SyncAttempt): Promise<void> {
  const { store, scheduler } = attempt.core;
  for (const { name } of store.all<{ name: string }>('SELECT name FROM folder_files_to_mark')) {
    await attempt.tryFile(name, 'written', async () => {
      const base = baseOf(store, name);
      const mayWait = scheduler.started && !name.startsWith('lists/') && !isUnmarked(base?.marks ?? {});
      if (!base || (mayWait && attempt.disk.ageOf(name) < TYPING_MS)) return;
      const found = await attempt.disk.read(name);
      if (found.text === base.text) await attempt.writeVersion(found, base);
    });
  }
}
