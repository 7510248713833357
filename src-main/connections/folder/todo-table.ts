import type { Priority, Item } from '../../../src-shared/records';
import { priorityOf } from '../../../src-shared/rules/priority';
import { statusOf } from '../../../src-shared/rules/status';
import { dateReader } from '../../formats/common/dates';
import { readLayout, type Column, type Layout, type TableRow } from '../../formats/markdown/todo-file/layout';
import { cellsOf, readRow, whyUnreadable, splitCells } from '../../formats/markdown/todo-file/row';
import { pacer } from '../../platform/pace';

export const TODO_FILE = 'TODO.md';

export type RowFields = Pick<Item, 'description' | 'type' | 'status' | 'due' | 'done'> & {
  priority: Priority;
};

export interface Row extends TableRow {
  /** The id in the row, which may not belong to any todo. */
  id: string | null;
  cells: string[];
  /** Only the fields whose cells are present and readable. */
  fields: Partial<RowFields>;
  /** The cells that could not be read, each with its column's title. */
  unread: string[];
  problem: string | null;
}

export interface TodoTable extends Omit<Layout, 'rows'> {
  text: string;
  rows: Row[];
}

/** Returns a todo's cells, with the status and priority that the app shows, including any from GitHub. */
export function fieldsOf(todo: Item): RowFields {
  const { description, type, due, done } = todo;
  const status = statusOf(todo);
  return { description, type, status, priority: priorityOf(todo), due, done };
}

export async function readTable(text: string, zone: string, layout = readLayout(text)): Promise<TodoTable> {
  const pace = pacer();
  const split = [];
  for (const row of layout.rows) {
    await pace();
    const raw = splitCells(row);
    if (raw.some((cell) => cell.trim())) split.push({ row, raw, cells: cellsOf(row, raw) });
  }
  const readDate = dateReader(
    split.flatMap(({ cells }) => [cells.due, cells.done]),
    zone,
  );
  const rows: Row[] = [];
  for (const { row, raw, cells } of split) {
    await pace();
    const { id, fields, kept } = readRow({ ...cells, others: [], surplus: '' }, readDate);
    const stated = <T>(column: Column, value: T) =>
      raw[row.header.at[column] ?? -1] === undefined ||
      kept.some((line) => line.toLowerCase().startsWith(`${column}:`))
        ? undefined
        : value;
    rows.push({
      ...row,
      id,
      cells: raw,
      unread: kept,
      problem: whyUnreadable(cells),
      fields: {
        description: fields.description,
        type: cells.type ? stated('type', fields.type) : undefined,
        status: stated('status', fields.status),
        priority: fields.ownPriority,
        due: stated('due', fields.due),
        done: stated('done', fields.done),
      },
    });
  }
  return { ...layout, text, rows };
}
