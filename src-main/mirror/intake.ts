import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/feature';
import { updateFolderState } from '../records/folder-state';
import { todos } from '../records/todos';
import { baseOf, setBase, setStamps, stampsOf } from './bases';
import { aboutOf, detailId, detailName, takeDetail, type DetailAbout } from './details';
import type { Reading } from './disk';
import { takeRename } from './list-rename';
import { INDEX_FILE, isListFile, takeIndex, takeList } from './lists';
import { refusalIn } from './merge';
import type { Round } from './round';
import { keepUnreadCells, takeTodoFile, wholeLines } from './todo-intake';
import { readTable, TODO_FILE, type Row } from './todo-table';

/** How long a file that looks half-saved is given to become whole. */
const SETTLE_MS = 100;

/** Reads the files whose stamp has changed, and notes those whose text has too. */
export async function findChanges(round: Round): Promise<void> {
  const { disk, changed } = round;
  const { store } = round.core;
  const stamps = stampsOf(store);
  const listed = async (folder: string) =>
    (await round.attempt(folder, 'read', () => disk.namesIn(folder))) ?? [];
  const details = (await listed('.')).filter(detailId);
  const inLists = (await listed('lists')).map((name) => `lists/${name.normalize()}`);
  const listFiles = inLists.filter((name) => name === INDEX_FILE || isListFile(name));
  const settled: { name: string; stamp: string }[] = [];
  const cut: string[] = [];
  for (const name of new Set([TODO_FILE, ...details, ...listFiles, ...stamps.keys()])) {
    const id = detailId(name);
    // A file without a todo is not Tend's, unless its row is just arriving.
    if (id && !stamps.has(name) && !changed.has(TODO_FILE) && todos.get(store, id)?.trashedAt !== null)
      continue;
    await round.attempt(name, 'read', async () => {
      const stamp = disk.stamp(name);
      if (stamp !== null && stamp === stamps.get(name)) return;
      const found = await disk.read(name);
      const base = baseOf(store, name)?.text;
      if (found.text !== base) changed.set(name, found);
      else if (stamp !== null) settled.push({ name, stamp });
      if (changed.has(name) && base?.startsWith(found.text)) cut.push(name);
    });
  }
  if (settled.length > 0) await round.core.bookkeep(() => setStamps(store, settled));
  if (cut.length > 0) await sleep(SETTLE_MS);
  for (const name of cut)
    await round.attempt(name, 'read', async () => changed.set(name, await disk.read(name)));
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

function takeDetailFile(context: Context, round: Round, file: Reading, movedTo: string | undefined): void {
  const { store } = context;
  const base = baseOf<DetailAbout>(store, file.name);
  const todo = todos.get(store, (!base && movedTo) || (detailId(file.name) ?? ''));
  if (!todo || (!base && todo.trashedAt)) {
    if (base) round.disk.keepAside(file);
    else round.changed.delete(file.name);
    return;
  }
  takeDetail(context, file, todo, base);
  // Under a renumbered row's old name, the text is not to be built on.
  setBase(store, file.name, detailName(todo.id) === file.name ? file.text : '', aboutOf(todo));
}

/** Applies what was changed outside, as one journal entry. A missing or empty file changes nothing. */
export async function takeChanges(round: Round): Promise<void> {
  const { core, failures } = round;
  const { store } = core;
  const files = [...round.changed.values()].filter(
    ({ name, text }) => text.trim() !== '' && !failures.has(name),
  );
  if (files.length === 0) return;
  const { zone } = core.clock();
  const todoFile = files.find(({ name }) => name === TODO_FILE);
  const baseText = todoFile && baseOf(store, TODO_FILE)?.text;
  const table = todoFile && (await readTable(wholeLines(todoFile.text, baseText), zone));
  const base = baseText === undefined ? undefined : await readTable(baseText, zone);

  await core.write({ command: 'folder.sync', action: 'Took in changes to', actor: 'file' }, (context) => {
    const take = (name: string, work: () => void) => {
      const refusal = refusalIn(context, () => store.because(`Changed in ${name}`, work));
      if (refusal) failures.set(name, `${name} was not taken in. ${refusal}`);
    };
    let ids = new Map<Row, string>();
    if (table) take(TODO_FILE, () => (ids = takeTodoFile(context, table, base)));
    const moved = renumbered(ids);
    // Before the index, where the new name would otherwise create a list.
    for (const file of files.filter(({ name }) => isListFile(name)))
      take(file.name, () => takeRename(context, round, file));
    for (const file of files.filter(({ name }) => name === INDEX_FILE))
      take(file.name, () => takeIndex(context, file));
    for (const file of files) {
      const { name } = file;
      if (isListFile(name)) take(name, () => takeList(context, file));
      else if (detailId(name)) take(name, () => takeDetailFile(context, round, file, moved.get(name)));
    }
    keepUnreadCells(context, ids);
    // Should Tend stop before it has written, the next pass checks every file.
    updateFolderState(store, { shown: null });
  });
}
