import type { ItemView, Page } from '../../../../src-shared/rules/views';

export type ReadPage = (slice: { offset?: number; limit?: number }) => Promise<Page<ItemView>>;

/** The running app answers no window while it makes an answer, so a long list is asked for in parts. */
const ROWS_AT_ONCE = 500;

/** The first `limit` rows of a list, or all of them. */
export async function readPages(read: ReadPage, limit = Infinity) {
  const { rows, total } = await read({ limit: Math.min(limit, ROWS_AT_ONCE) });
  const wanted = Math.min(limit, total);
  for (let offset = ROWS_AT_ONCE; offset < wanted; offset += ROWS_AT_ONCE) {
    const next = await read({ offset, limit: Math.min(wanted - offset, ROWS_AT_ONCE) });
    rows.push(...next.rows);
    // The list has changed between two parts, so they may overlap or leave a gap. One answer cannot.
    if (next.total !== total || new Set(rows.map(({ id }) => id)).size < rows.length)
      return read({ limit: Number.isFinite(limit) ? limit : undefined });
  }
  return { rows, total };
}
