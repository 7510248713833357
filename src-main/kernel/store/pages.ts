import type { Page } from '../../../src-shared/rules/views';
import type { Params, Row, Store } from './store';

/** The rows of one table that meet a condition. */
export interface Selection {
  table: string;
  where: string;
}

/** The rows under one heading of a list. Neighbouring sections with the same name share their heading. */
export interface Section {
  name: string;
  /** Rows from several tables are sorted together. */
  from: Selection[];
  /** Columns or expressions, each optionally followed by DESC. */
  order: string[];
}

interface Slice {
  offset: number;
  limit?: number | undefined;
}

export function countSection(store: Store, { from }: Section, params: Params): number {
  return from.reduce((sum, { table, where }) => sum + store.count(`${table} WHERE ${where}`, params), 0);
}

/** The table and id of a section's rows, in order: `:take` of them, after the first `:skip`. */
function keysOf(store: Store, { from, order }: Section, params: Params) {
  // SQLite can only sort a union by columns that it selects.
  const columns = order.map((term, at) => `${term.replace(/ DESC$/, '')} AS sort${at}`);
  const orderBy = order.map((term, at) => `sort${at}${term.endsWith(' DESC') ? ' DESC' : ''}`);
  const selects = from.map(
    ({ table, where }) => `SELECT '${table}' AS "table", id, ${columns.join()} FROM ${table} WHERE ${where}`,
  );
  return store.all<{ table: string; id: number }>(
    `${selects.join(' UNION ALL ')} ORDER BY ${orderBy.join()} LIMIT :take OFFSET :skip`,
    params,
  );
}

export const readRow = (store: Store, table: string, id: number) =>
  store.get(`SELECT * FROM ${table} WHERE id = :id`, { id }) as Row;

/** Counts every section of a list, and reads only the rows in the slice. Empty sections are left out. */
export function readPage<T>(
  store: Store,
  sections: Section[],
  params: Params,
  { offset, limit = Infinity }: Slice,
  view: (table: string, row: Row) => T,
): Page<T> {
  const page: Page<T> = { total: 0, sections: [], rows: [] };
  for (const section of sections) {
    const count = countSection(store, section, params);
    if (count === 0) continue;
    const skip = Math.max(0, offset - page.total);
    const take = Math.min(count - skip, limit - page.rows.length);
    for (const { table, id } of take > 0 ? keysOf(store, section, { ...params, skip, take }) : []) {
      page.rows.push(view(table, readRow(store, table, id)));
    }
    page.total += count;
    const last = page.sections.at(-1);
    if (last?.name === section.name) last.count += count;
    else page.sections.push({ name: section.name, count });
  }
  return page;
}
