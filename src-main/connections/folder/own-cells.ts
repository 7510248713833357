// The user's own columns exist only in TODO.md. Their cells are put aside when a row leaves the file, so that
// they come back with it.
import type { Core } from '../../kernel/core/core';
import type { Header } from '../../formats/markdown/todo-file/layout';
import { readSettings } from '../../kernel/records/settings';
import { uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import type { Row, RowFields, TodoTable } from './todo-table';
import { writeTodoFile } from './todo-write';

/** Cells by the titles of their columns. */
type OwnCells = Record<string, string>;

export function keepOwnCells(store: Store, rows: Row[]): void {
  for (const { id, header, cells } of rows) {
    const known = Object.values(header.at);
    const own = header.titles.flatMap((title, at) => (known.includes(at) ? [] : [[title, cells[at] ?? ' ']]));
    if (id && own.length > 0)
      store.run('REPLACE INTO folder_cells VALUES (:uid, :cells)', {
        uid: uidOf(store, id),
        cells: JSON.stringify(Object.fromEntries(own)),
      });
  }
}

/** The cells to start from when a todo's row is added to the table with this header. */
function ownCellsOf(store: Store, id: string, { titles }: Header): string[] {
  const row = store.get<{ cells: string }>('SELECT cells FROM folder_cells WHERE item_uid = :uid', {
    uid: uidOf(store, id),
  });
  const cells = new Map(Object.entries(JSON.parse(row?.cells ?? '{}') as OwnCells));
  return titles.map((title) => cells.get(title) ?? ' ');
}

/** Does what `writeTodoFile` does, and keeps or brings back the user's own cells as rows go and come. */
export async function writeKeepingOwnCells(
  core: Core,
  table: TodoTable,
  todos: Map<string, RowFields>,
  idOf: (row: Row) => string | null,
): Promise<string> {
  const { store } = core;
  const leaving = table.rows.filter((row) => idOf(row) !== null && !todos.has(idOf(row) ?? ''));
  if (leaving.length > 0) await core.bookkeep(() => keepOwnCells(store, leaving));
  const { guidelines } = readSettings(store);
  return writeTodoFile(table, todos, guidelines, idOf, (id, header) => ownCellsOf(store, id, header));
}
