import type { Page } from '../../src-shared/views';
import type { Params, Row, Store } from './store';

/**
 * One run of a long list. An order that depends on today's date cannot be indexed, but it can be cut
 * into runs that each follow an index, and then a page costs the same at any list length.
 */
export interface Run {
  section: string;
  /** Merged, when there are several. */
  from: { table: string; where: string }[];
  /** Columns or expressions, each optionally followed by DESC. */
  order: string[];
}

interface Slice {
  offset: number;
  limit?: number | undefined;
}

export function countRun(store: Store, run: Run, params: Params): number {
  return run.from.reduce((sum, { table, where }) => sum + store.count(`${table} WHERE ${where}`, params), 0);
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
