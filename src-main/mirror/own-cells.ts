// The user's own columns exist only in TODO.md. Their cells are put aside when a row leaves the file, so that
// they come back with it.
import type { Header } from '../markdown/todo-file/layout';
import type { Store } from '../store/store';
import type { Row } from './todo-table';

/** Cells by the titles of their columns. */
type OwnCells = Record<string, string>;

export function keepOwnCells(store: Store, rows: Row[]): void {
  for (const { id, header, cells } of rows) {
    const known = Object.values(header.at);
    const own = header.titles.flatMap((title, at) => (known.includes(at) ? [] : [[title, cells[at] ?? ' ']]));
    if (id && own.length > 0)
      store.run('REPLACE INTO folder_cells VALUES (:id, :cells)', {
        id,
        cells: JSON.stringify(Object.fromEntries(own)),
      });
  }
}

/** The cells to start from when a todo's row is added to the table with this header. */
export function ownCellsOf(store: Store, id: string, { titles }: Header): string[] {
  const row = store.get<{ cells: string }>('SELECT cells FROM folder_cells WHERE todo_id = :id', { id });
  const cells = new Map(Object.entries(JSON.parse(row?.cells ?? '{}') as OwnCells));
  return titles.map((title) => cells.get(title) ?? ' ');
}
