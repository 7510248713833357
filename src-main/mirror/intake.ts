import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/feature';
import { updateFolderState } from '../records/folder-state';
import { todos } from '../records/todos';
import { baseOf, setBase, setStamps, stampsOf } from './bases';
import { findConflictCopies } from './conflict-copies';
import { aboutOf, detailId, detailName, takeDetail, type DetailAbout } from './details';
import type { FolderFile } from './disk';
import { takeRename } from './list-rename';
import { INDEX_FILE, isListFile, takeIndex, takeList } from './lists';
import { tryInSavepoint } from './merge';
import type { SyncAttempt } from './sync-attempt';
import { keepUnreadCells, takeTodoFile, wholeLines } from './todo-intake';
import { readTable, TODO_FILE, type Row } from './todo-table';

/** How long a file that looks half-saved is given to become whole. */
const SETTLE_MS = 100;

/** Reads the files whose stamp has changed, and notes those whose text has too. */
export async function findChanges(attempt: SyncAttempt): Promise<void> {
  const { disk, changed } = attempt;
  const { store } = attempt.core;
  const stamps = stampsOf(store);
  const listed = async (folder: string) =>
    (await attempt.tryFile(folder, 'read', () => disk.namesIn(folder))) ?? [];
  const inRoot = await listed('.');
  const details = inRoot.filter(detailId);
  const inLists = (await listed('lists')).map((name) => `lists/${name.normalize()}`);
  await findConflictCopies(attempt, [...inRoot, ...inLists]);
  const listFiles = inLists.filter(
    (name) => name === INDEX_FILE || (isListFile(name) && !attempt.conflictCopies.has(name)),
  );
  const settled: { name: string; stamp: string }[] = [];
  const cut: string[] = [];
  for (const name of new Set([TODO_FILE, ...details, ...listFiles, ...stamps.keys()])) {
    const id = detailId(name);
    // A detail file without a todo is not Tend's, unless TODO.md has changed and may be adding that todo.
    if (id && !stamps.has(name) && !changed.has(TODO_FILE) && todos.get(store, id)?.trashedAt !== null)
      continue;
    await attempt.tryFile(name, 'read', async () => {
      const stamp = disk.stamp(name);
      if (stamp !== null && stamp === stamps.get(name)) return;
      const base = baseOf(store, name)?.text;
      const found = await disk.read(name, base);
      if (found.text !== base) changed.set(name, found);
      else if (stamp !== null) settled.push({ name, stamp });
      if (changed.has(name) && base?.startsWith(found.text)) cut.push(name);
    });
  }
  if (settled.length > 0) await attempt.core.bookkeep(() => setStamps(store, settled));
  if (cut.length > 0) await sleep(SETTLE_MS);
  for (const name of cut)
    await attempt.tryFile(name, 'read', async () => changed.set(name, await disk.read(name)));
}

/** The todos of renumbered rows, by the name of the detail file that came with each. */
function renumbered(ids: Map<Row, string>): Map<string, string> {
  const stayed = new Set([...ids].filter(([row, id]) => row.id === id).map(([, id]) => id));
  return new Map(
    [...ids].flatMap(([row, id]) =>
      row.id && !stayed.has(row.id) ? [[detailName(row.id), id] as const] : [],
    ),
  );
}

function takeDetailFile(
  context: Context,
  attempt: SyncAttempt,
  file: FolderFile,
  movedTo: string | undefined,
): void {
  const { store } = context;
  const base = baseOf<DetailAbout>(store, file.name);
  const todo = todos.get(store, (!base && movedTo) || (detailId(file.name) ?? ''));
  if (!todo || (!base && todo.trashedAt)) {
    if (base) attempt.disk.saveBakCopy(file);
    else attempt.changed.delete(file.name);
    return;
  }
  takeDetail(context, file, todo, base);
  // A file under a renumbered row's old id gets an empty base, so that its text is not reused for that id.
  setBase(store, file.name, detailName(todo.id) === file.name ? file.text : '', aboutOf(todo));
}

/** Applies what was changed outside, as one journal entry. A missing or empty file changes nothing. */
export async function takeChanges(attempt: SyncAttempt): Promise<void> {
  const { core, failures } = attempt;
  const { store } = core;
  const files = [...attempt.changed.values()].filter(
    ({ name, text }) => text.trim() !== '' && !failures.has(name),
  );
  if (files.length === 0) return;
  const { zone } = core.clock();
  const todoFile = files.find(({ name }) => name === TODO_FILE);
  const baseText = todoFile && baseOf(store, TODO_FILE)?.text;
  const table = todoFile && (await readTable(wholeLines(todoFile.text, baseText), zone));
  const base = baseText === undefined ? undefined : await readTable(baseText, zone);

  await core.write({ command: 'folder.sync', action: 'Took in changes to', actor: 'file' }, (context) => {
    attempt.disk.checkSite();
    const take = (name: string, work: () => void) => {
      const problem = tryInSavepoint(context, () => store.because(`Changed in ${name}`, work));
      if (problem) failures.set(name, `${name} was not taken in. ${problem}`);
    };
    let ids = new Map<Row, string>();
    if (table) take(TODO_FILE, () => (ids = takeTodoFile(context, table, base)));
    const moved = renumbered(ids);
    // Before the index, where the new name would otherwise create a list.
    for (const file of files.filter(({ name }) => isListFile(name)))
      take(file.name, () => takeRename(context, attempt, file));
    for (const file of files.filter(({ name }) => name === INDEX_FILE))
      take(file.name, () => takeIndex(context, file));
    for (const file of files) {
      const { name } = file;
      if (isListFile(name)) take(name, () => takeList(context, file));
      else if (detailId(name)) take(name, () => takeDetailFile(context, attempt, file, moved.get(name)));
    }
    keepUnreadCells(context, ids);
    // Should Tend stop before it has written, the next pass checks every file.
    updateFolderState(store, { shown: null });
  });
}
