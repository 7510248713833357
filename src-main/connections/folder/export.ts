import type { Exported } from '../../../src-shared/contract/folder';
import { AppError } from '../../../src-shared/errors';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import { INDEX_FILE, listFileName } from '../../formats/markdown/lists/file-names';
import { writeIndex } from '../../formats/markdown/lists/index-file';
import { liveLists } from '../../kernel/records/lists';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import { spentIds } from '../../kernel/store/ids';
import { detailName, detailText } from './details';
import type { Disk } from './disk';
import { bakName } from './late-writes';
import { listText } from './lists';
import { appendLogs, liveTodos } from './output';
import { problemOf } from './pass';
import { SyncAttempt } from './sync-attempt';
import { highestTodoNumber, todoId, todoNumber } from './todo-ids';
import { matchRows } from './todo-match';
import { fieldsOf, readTable, TODO_FILE, type Row, type TodoTable } from './todo-table';
import { withRows, writeTodoFile } from './todo-write';

/** New ids for the rows that are not Tend's but have the id of one of its todos. */
function renumberClashes(
  core: Core,
  table: TodoTable,
  isTaken: (row: Row) => boolean,
): Map<Row, { id: string }> {
  let highest = table.rows.reduce(
    (most, { id }) => Math.max(most, todoNumber(id)),
    highestTodoNumber(core.store),
  );
  return new Map(table.rows.filter(isTaken).map((row) => [row, { id: todoId(++highest) }]));
}

/**
 * Throws unless the export can go on without asking. That needs a TODO.md that Tend wrote, with no row to
 * renumber.
 */
function checkOwn({ store }: Core, rows: Row[], ids: Map<Row, string>, renumbered: number): void {
  if (renumbered === 0 && (rows.length === 0 || rows.some((row) => ids.get(row) === row.id))) return;
  const spent = spentIds(store, items, '');
  const isDeleted = ({ id }: Row) => spent.has(id ?? '') && !items.get(store, id ?? '');
  if (renumbered === 0 && rows.every(isDeleted)) return;
  const others = rows.filter((row) => ids.get(row) !== row.id).length;
  throw new AppError(
    'needs-answer',
    `The ${TODO_FILE} there has ${plural(others, 'row')} that Tend did not write. Exporting adds your todos to that file` +
      `${renumbered > 0 ? ` and renumbers ${plural(renumbered, 'row')}` : ''}.`,
  );
}

/**
 * Writes every file once. Rows that only the folder has are kept. A file that would lose a line is first
 * saved as a .bak copy.
 */
export async function exportFolder(
  core: Core,
  disk: Disk,
  merge: boolean,
): Promise<Omit<Exported, 'path' | 'made'>> {
  const { store } = core;
  const { zone } = core.clock();
  const attempt = new SyncAttempt(core, disk);
  let files = 0;
  const keptAside: string[] = [];
  const put = (name: string, make: (existing: string) => Promise<string | null> | string | null) =>
    attempt.tryFile(name, 'written', async () => {
      const found = await disk.read(name);
      const text = await make(found.text);
      if (text === null) return;
      files++;
      if (text === found.text) return;
      const lines = new Set(text.split('\n'));
      if (found.bytes && found.text.split('\n').some((line) => line.trim() && !lines.has(line))) {
        disk.saveBakCopy(found);
        keptAside.push(bakName(name, found.bytes));
      }
      if (!(await disk.write(found, text))) attempt.mustRepeat = true;
    });

  const all = await liveTodos(store);
  const rows = new Map(all.map((todo) => [todo.id, fieldsOf(todo)]));
  await put(TODO_FILE, async (existing) => {
    const found = await readTable(existing, zone);
    const readable = found.rows.filter(({ problem }) => !problem);
    const ids = matchRows(store, readable, new Map());
    const own = new Map([...ids].filter(([, id]) => rows.has(id)).map(([{ line }, id]) => [line, id]));
    const moved = renumberClashes(core, found, ({ line, id }) => !own.has(line) && rows.has(id ?? ''));
    if (!merge) checkOwn(core, readable, ids, moved.size);
    for (const [row, { id }] of moved) {
      const old = await disk.read(detailName(row.id ?? ''));
      if (!old.bytes) continue;
      await put(detailName(id), () => old.text);
      if (attempt.failures.size === 0 && !attempt.mustRepeat) disk.remove(old);
    }
    const table = await readTable(moved.size > 0 ? withRows(found, moved) : existing, zone);
    return writeTodoFile(table, rows, readSettings(store).guidelines, ({ line }) => own.get(line) ?? null);
  });
  for (const todo of all) {
    await attempt.pace();
    const text = detailText(store, todo, '');
    if (text !== null) await put(detailName(todo.id), () => text);
  }
  const lists = liveLists(store);
  for (const list of lists) await put(listFileName(list), (existing) => listText(store, list, existing).text);
  if (lists.length > 0) await put(INDEX_FILE, (existing) => writeIndex(lists, existing || null));
  const logs = await appendLogs(attempt, 0);
  await disk.lateWrites.collect();

  const problem =
    problemOf(attempt) ??
    (attempt.mustRepeat ? 'Another program changed the folder meanwhile. Export again.' : null);
  if (problem) throw new AppError('conflict', problem);
  return { files: files + logs.names.length, keptAside };
}
