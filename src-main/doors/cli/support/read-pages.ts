import type { ItemView, Page } from '../../../../src-shared/rules/views';

export type ReadPage = (slice: { offset?: number; limit?: number }) => Promise<Page<ItemView>>;

/** The running app answers no window while it makes an answer, so a long list is asked for in parts. */
const ROWS_AT_ONCE = 500;

/** What `convert` makes of the first `limit` rows of a list, or of all of them. It is given each part as it comes. */
export async function readPages<Row = ItemView>(
  read: ReadPage,
  limit = Infinity,
  convert = (items: ItemView[]) => items as Row[],
): Promise<{ rows: Row[]; total: number }> {
  const rows: Row[] = [];
  const ids = new Set<string>();
  for (let offset = 0, total: number | undefined; ; offset += ROWS_AT_ONCE) {
    const part = await read({
      offset,
      limit: Math.min(Math.min(limit, total ?? limit) - offset, ROWS_AT_ONCE),
    });
    total ??= part.total;
    // The list has changed between two parts, so they may overlap or leave a gap. One answer cannot.
    if (part.total !== total || part.rows.some(({ id }) => ids.has(id))) {
      const whole = await read({ limit: Number.isFinite(limit) ? limit : undefined });
      return { rows: convert(whole.rows), total: whole.total };
    }
    for (const { id } of part.rows) ids.add(id);
    rows.push(...convert(part.rows));
    if (offset + ROWS_AT_ONCE >= Math.min(limit, total)) return { rows, total };
  }
}
