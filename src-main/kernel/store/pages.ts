import type { Page } from '../../../src-shared/rules/views';
import type { Key, Params, Row, Store } from './store';
import { untilChanged } from './until-changed';

/** The rows under one heading of a list. Neighbouring sections with the same name share their heading. */
export interface Section {
  name: string;
  table: string;
  /** Conditions that no row meets twice. Each can use an index of its own, and their rows are sorted together. */
  where: string[];
  /** Columns or expressions, each optionally followed by DESC. */
  order: string[];
}

export interface Slice {
  offset: number;
  limit?: number | undefined;
}

export function countSection(store: Store, { table, where }: Section, params: Params): number {
  return where.reduce((sum, each) => sum + store.count(`${table} WHERE ${each}`, params), 0);
}

/** The keys of a section's rows, in order: `:take` of them, after the first `:skip`. */
function keysOf(store: Store, { table, where, order }: Section, params: Params) {
  // SQLite can only sort a union by columns that it selects.
  const columns = order.map((term, at) => `${term.replace(/ DESC$/, '')} AS sort${at}`);
  const orderBy = order.map((term, at) => `sort${at}${term.endsWith(' DESC') ? ' DESC' : ''}`);
  const selects = where.map((each) => `SELECT id, ${columns.join()} FROM ${table} WHERE ${each}`);
  return store.all<{ id: number }>(
    `${selects.join(' UNION ALL ')} ORDER BY ${orderBy.join()} LIMIT :take OFFSET :skip`,
    params,
  );
}

/** The position of the row with this key, in a list whose sections are all of one table. */
export function locateRow(store: Store, sections: Section[], params: Params, key: Key | null): number | null {
  let before = 0;
  for (const section of sections) {
    const holdsIt = section.where.some((each) =>
      store.count(`${section.table} WHERE id = :located AND (${each})`, { ...params, located: key }),
    );
    if (holdsIt)
      return (
        before + keysOf(store, section, { ...params, skip: 0, take: -1 }).findIndex(({ id }) => id === key)
      );
    before += countSection(store, section, params);
  }
  return null;
}

export const readRow = (store: Store, table: string, id: number) =>
  store.get(`SELECT * FROM ${table} WHERE id = :id`, { id }) as Row;

/** A long list is read in many slices, which need not each count it again. */
const keptCounts = untilChanged<number[]>();

/** Counts every section of a list, and reads only the rows in the slice. Empty sections are left out. */
export function readPage<T>(
  store: Store,
  sections: Section[],
  params: Params,
  { offset, limit = Infinity }: Slice,
  view: (row: Row, table: string) => T,
): Page<T> {
  const page: Page<T> = { total: 0, sections: [], rows: [] };
  const counts = keptCounts(store, JSON.stringify([sections, params]), () =>
    sections.map((section) => countSection(store, section, params)),
  );
  for (const [at, section] of sections.entries()) {
    const count = counts[at];
    if (!count) continue;
    const skip = Math.max(0, offset - page.total);
    const take = Math.min(count - skip, limit - page.rows.length);
    for (const { id } of take > 0 ? keysOf(store, section, { ...params, skip, take }) : []) {
      page.rows.push(view(readRow(store, section.table, id), section.table));
    }
    page.total += count;
    const last = page.sections.at(-1);
    if (last?.name === section.name) last.count += count;
    else page.sections.push({ name: section.name, count });
  }
  return page;
}
