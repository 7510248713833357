import { INDEX_FILE } from '../../formats/markdown/lists/file-names';
import { namesIn } from '../../formats/markdown/marks/version-marks';
import { baseOf } from './bases';
import { ownName } from './keeper';
import type { SyncAttempt } from './sync-attempt';
import { TODO_FILE } from './todo-table';
import { knownMarks } from './versions/history';

/** An editor that saves while its user types would clash with a write after every save. */
const TYPING_MS = 20_000;

function markAnew(attempt: SyncAttempt, name: string): Promise<void> {
  return attempt.tryFile(name, 'written', async () => {
    const [base, found] = [baseOf(attempt.core.store, name), await attempt.disk.read(name)];
    if (found.text === base?.text) await attempt.writeVersion(found, base);
  });
}

/**
 * Gives a new mark to each file that was edited outside and not written since. Otherwise a second editor,
 * opened before that edit, would seem to undo it on purpose. Lists are marked at once, because a missing line
 * checks an item, and so that the edit and its mark share a commit.
 */
export async function markEdited(attempt: SyncAttempt): Promise<void> {
  const { store, scheduler } = attempt.core;
  for (const { name } of store.all<{ name: string }>('SELECT name FROM folder_files_to_mark')) {
    const mayWait = scheduler.started && !name.startsWith('lists/') && baseOf(store, name)?.marks.length;
    if (!mayWait || attempt.disk.ageOf(name) >= TYPING_MS) await markAnew(attempt, name);
  }
}

/** Puts this Tend's name where the one before it will look. The index is there for a folder of which git carries only the lists. */
export async function markAsOwn(attempt: SyncAttempt): Promise<void> {
  const own = ownName(attempt.core);
  for (const name of [TODO_FILE, INDEX_FILE]) {
    const [marks = []] = knownMarks(attempt.core.store, name);
    if (namesIn(marks).some((each) => each !== own)) await markAnew(attempt, name);
  }
}
