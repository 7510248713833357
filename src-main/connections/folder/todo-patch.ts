import { readLayout } from '../../formats/markdown/todo-file/layout';
import { IS_TODO } from '../../kernel/records/items';
import { writeKeepingOwnCells } from './own-cells';
import type { SyncAttempt } from './sync-attempt';
import { todosAmong } from './todo-ids';
import { fieldsOf, readTable, type Row } from './todo-table';
import { lacking } from './todo-write';

const MOST_PATCHED = 200;

/**
 * Brings the rows of the `touched` todos up to date without parsing the others, in a TODO.md that is otherwise
 * current. It returns null when the whole table has to be read instead.
 */
export async function patchTodoFile(
  { core, pace }: SyncAttempt,
  text: string,
  touched: Set<string>,
): Promise<string | null> {
  const { store, clock } = core;
  if (touched.size > MOST_PATCHED) return null;
  const layout = readLayout(text);
  if (layout.headers.some((header) => lacking(header).length > 0)) return null;
  await pace();

  const namesTouched = new RegExp(`(?:${[...touched].join('|')})\\b`);
  // New rows go after this one.
  const last = layout.rows.findLast(({ header }) => header === layout.headers[0]);
  const rows = layout.rows.filter((row) => row === last || (touched.size > 0 && namesTouched.test(row.text)));
  const table = await readTable(text, clock().zone, { ...layout, rows });
  const idOf = ({ id }: Row) => (id !== null && touched.has(id) ? id : null);
  const own = table.rows.filter(idOf);
  // A date such as 05/03/2027 can only be read together with the file's other dates.
  if (own.some(({ unread }) => unread.length > 0)) return null;

  const live = todosAmong(store, touched);
  // The numbers differ when a row spells its id otherwise, or when emptying Trash took a change from the journal.
  const liveCount =
    store.count(`items WHERE public_id GLOB 'TODO-*'`) -
    store.count(`items WHERE trashed_at IS NOT NULL AND ${IS_TODO}`);
  if (layout.rows.length - own.length !== liveCount - live.length) return null;
  const fields = new Map(live.map((todo) => [todo.id, fieldsOf(todo)]));
  return writeKeepingOwnCells(core, table, fields, idOf);
}
