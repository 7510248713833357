import type { Page } from '../../src-shared/views';
import type { Params, Row, Store } from './store';

export interface Part {
  table: string;
  where: string;
  /** The condition picks open rows by due date, rank, snooze and type alone, so the table's tally can count them. */
  tallied?: boolean;
}

/**
 * One run of a long list. An order that depends on today's date cannot be indexed, but it can be cut
 * into runs that each follow an index, and then a page costs the same at any list length.
 */
export interface Run {
  section: string;
  /** Merged, when there are several. */
  from: Part[];
  /** Columns or expressions, each optionally followed by DESC. */
  order: string[];
}

interface Slice {
  offset: number;
  limit?: number | undefined;
}

export function countPart(store: Store, { table, where, tallied }: Part, params?: Params): number {
  if (!tallied) return store.count(`${table} WHERE ${where}`, params);
  return store.get<{ n: number }>(`SELECT sum(n) AS n FROM ${table}_tally WHERE ${where}`, params)?.n ?? 0;
}

export function countRun(store: Store, run: Run, params: Params): number {
  return run.from.reduce((sum, part) => sum + countPart(store, part, params), 0);
}

function keysOf(store: Store, run: Run, params: Params) {
  const terms = run.order.map((term, index) => {
    const descending = term.endsWith(' DESC');
    return {
      select: `${descending ? term.slice(0, -5) : term} AS k${index}`,
      by: `k${index}${descending ? ' DESC' : ''}`,
    };
  });
  const selects = run.from.map(
    ({ table, where }) =>
      `SELECT '${table}' AS source, id, ${terms.map((term) => term.select).join()} FROM ${table} WHERE ${where}`,
  );
  return store.all<{ source: string; id: number }>(
    `${selects.join(' UNION ALL ')} ORDER BY ${terms.map((term) => term.by).join()} LIMIT :take OFFSET :skip`,
    params,
  );
}

export function readPage<T>(
  store: Store,
  runs: Run[],
  params: Params,
  { offset, limit = Infinity }: Slice,
  view: (table: string, row: Row) => T,
): Page<T> {
  const page: Page<T> = { total: 0, sections: [], rows: [] };
  for (const run of runs) {
    const count = countRun(store, run, params);
    if (count === 0) continue;
    const skip = Math.max(0, offset - page.total);
    const take = Math.min(count - skip, limit - page.rows.length);
    for (const { source, id } of take > 0 ? keysOf(store, run, { ...params, skip, take }) : []) {
      page.rows.push(view(source, store.get(`SELECT * FROM ${source} WHERE id = :id`, { id }) as Row));
    }
    page.total += count;
    const last = page.sections.at(-1);
    if (last?.name === run.section) last.count += count;
    else page.sections.push({ name: run.section, count });
  }
  return page;
}
