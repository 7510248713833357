import { setTimeout as sleep } from 'node:timers/promises';
import { INDEX_FILE, isListFile, listNameOf } from '../../formats/markdown/lists/file-names';
import { folderState, saveFolderState, updateFolderState } from '../../kernel/records/folder-state';
import { listNamed } from '../../kernel/records/lists';
import { items } from '../../kernel/records/items';
import { ITEM_PREFIXES } from '../../../src-shared/records';
import { savedComputer } from '../../kernel/store/computer';
import type { Store } from '../../kernel/store/store';
import { ancestryOf, type Ancestry } from './ancestry';
import { baseOf, setStamps, stampsOf } from './bases';
import { findConflictCopies } from './conflict-copies';
import { detailId, detailName, takeDetailFile } from './details';
import type { FolderFile } from './disk';
import { findRewind, type Rewind } from './rewinds';
import { proposeFollowing, takeIndex } from './list-index';
import { takeRename } from './list-rename';
import { takeList } from './lists';
import { tryInSavepoint, wholeLines } from './merge';
import { noteRemarks } from './remarks';
import type { SyncAttempt } from './sync-attempt';
import { highestTodoNumber, todoId, todoNumber } from './todo-ids';
import { keepUnreadCells, takeTodoFile, type TakenRows, type TodoVersions } from './todo-intake';
import { readTable, TODO_FILE, type Row } from './todo-table';
import { unclosedProblem } from './unclosed';
import { knownMarks } from './versions/history';

/** How long a file that looks half-saved is given to become whole. */
const SETTLE_MS = 100;

/** An editor may still save the file that Tend removed when its todo went to Trash. */
const isTendsName = (store: Store, id: string): boolean =>
  items.get(store, id)?.trashedAt === null || knownMarks(store, detailName(id)).length > 0;

async function noteStrayFiles({ core }: SyncAttempt, details: string[]): Promise<void> {
  const { store } = core;
  const highest = savedComputer(store)?.counters[ITEM_PREFIXES.todo] ?? highestTodoNumber(store);
  const strayKeys = details
    .map((name) => todoNumber(detailId(name) ?? null))
    .filter((key) => key > highest && items.findKey(store, todoId(key)) === null)
    .sort((a, b) => a - b);
  if (strayKeys.join() !== (folderState(core.store).strayKeys ?? []).join())
    await saveFolderState(core, { strayKeys });
}

/** Reads the files whose stamp has changed, and notes those whose text has too. */
export async function findChanges(attempt: SyncAttempt): Promise<void> {
  const { disk, changed } = attempt;
  const { store } = attempt.core;
  const stamps = stampsOf(store);
  const listed = async (folder: string) =>
    (await attempt.tryFile(folder, 'read', () => disk.namesIn(folder))) ?? [];
  const inRoot = await listed('.');
  const details = inRoot.filter(detailId);
  await noteStrayFiles(attempt, details);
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
    if (id && !stamps.has(name) && !changed.has(TODO_FILE) && !isTendsName(store, id)) continue;
    await attempt.tryFile(name, 'read', async () => {
      const stamp = disk.stamp(name);
      if (stamp !== null && stamp === stamps.get(name)) return;
      const base = baseOf(store, name);
      const found = await disk.read(name, base);
      if (found.text !== base?.text || found.marks.some((mark) => !base.marks.includes(mark)))
        changed.set(name, found);
      else if (stamp !== null) settled.push({ name, stamp });
      if (found.text !== base?.text && base?.text.startsWith(found.text)) cut.push(name);
    });
  }
  if (settled.length > 0) await attempt.core.bookkeep(() => setStamps(store, settled));
  if (cut.length > 0) await sleep(SETTLE_MS);
  for (const name of cut)
    await attempt.tryFile(name, 'read', async () => changed.set(name, await disk.read(name)));
}

/** The todos of renumbered rows, by the name of the detail file that came with each. */
function renumbered(ids: Map<Row, string>): Map<string, string> {
  const moved = new Map<string, string>();
  for (const [row, id] of ids) if (row.id && row.id !== id) moved.set(row.id, id);
  // A copy of a row does not take the detail file from the original.
  if (moved.size > 0) for (const [row, id] of ids) if (row.id === id) moved.delete(id);
  return new Map([...moved].map(([oldId, id]) => [detailName(oldId), id]));
}

async function readVersions(
  { core, pace }: SyncAttempt,
  found: FolderFile,
  { base, rivals }: Ancestry,
): Promise<TodoVersions> {
  await pace();
  const read = (text: string) => readTable(text, core.clock().zone);
  return {
    file: await read(wholeLines(found.text, base?.text)),
    marks: found.marks,
    base: base && (await read(base.text)),
    rivals: await Promise.all(rivals.map(({ text }) => read(text))),
  };
}

/** Applies what was changed outside, as one journal entry. A missing or empty file changes nothing. */
export async function takeChanges(attempt: SyncAttempt): Promise<void> {
  const { core, failures } = attempt;
  const { store } = core;
  const rewinds = new Map<string, Rewind | null>();
  for (const file of attempt.changed.values()) {
    const problem = unclosedProblem(file, baseOf(store, file.name)?.text);
    if (problem) failures.set(file.name, problem);
    else rewinds.set(file.name, await findRewind(core, file));
  }
  const removedByGit = [...rewinds.keys()].filter(
    (name) => isListFile(name) && rewinds.get(name) === 'removed',
  );
  const files = [...attempt.changed.values()].filter(
    ({ name, text }) => text.trim() !== '' && !failures.has(name),
  );
  if (files.length + removedByGit.length === 0) return;
  const ancestry = <About>(file: FolderFile) => ancestryOf<About>(store, file, rewinds.get(file.name));
  const todoFile = files.find(({ name }) => name === TODO_FILE);
  const versions = todoFile && (await readVersions(attempt, todoFile, ancestry(todoFile)));

  await attempt.pace();
  await core.write({ command: 'folder.sync', action: 'Took in changes to', actor: 'file' }, (context) => {
    attempt.disk.checkSite();
    const take = (name: string, work: () => void) => {
      const problem = tryInSavepoint(context, () => store.because(`Changed in ${name}`, work));
      if (problem) failures.set(name, `${name} was not taken in. ${problem}`);
    };
    let taken: TakenRows = { ids: new Map() };
    if (versions) take(TODO_FILE, () => (taken = takeTodoFile(context, versions)));
    const moved = renumbered(taken.ids);
    // Before the index, where the new name would otherwise create a list.
    for (const file of files.filter(({ name }) => isListFile(name)))
      take(file.name, () => takeRename(context, attempt, file));
    for (const file of files.filter(({ name }) => name === INDEX_FILE))
      take(file.name, () => takeIndex(context, file, ancestry(file)));
    for (const file of files) {
      const { name } = file;
      if (isListFile(name)) take(name, () => takeList(context, file, ancestry(file)));
      else if (detailId(name))
        take(name, () => takeDetailFile(context, file, ancestry(file), attempt.changed, moved.get(name)));
    }
    for (const list of removedByGit.flatMap((name) => listNamed(store, listNameOf(name)) ?? []))
      proposeFollowing(context, list);
    keepUnreadCells(context, taken.ids);
    if (versions) noteRemarks(store, versions.file, taken.ids);
    // This comes last, because any change to a todo withdraws the proposals about it.
    taken.proposeRemovals?.();
    // Should Tend stop before it has written, the next pass checks every file.
    updateFolderState(store, { shown: null });
  });
}
