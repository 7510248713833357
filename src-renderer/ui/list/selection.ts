import { useCursor, type Opening } from './cursor';
import { useMarks } from './marks';
import type { PagedRows } from './paged-rows';

interface Options<T> {
  /** For a page on which the window's place names one record. Without it, the list ignores the place. */
  opening?: Opening<T>;
  /** The record in the details. Commands act on it even while the list has no row for it. */
  opened?: T;
  /** For a list whose commands take one row at a time. */
  single?: boolean;
}

/**
 * The one owner of what a list's keys, menus and palette commands act on. That is either the marked rows or
 * a single record, which the cursor and the details both show. Marking rows therefore closes the details,
 * and opening a record clears the marks.
 */
export function useSelection<T extends { id: string }>(
  rows: PagedRows<T>,
  { opening, opened, single = false }: Options<T> = {},
) {
  const marks = useMarks(rows);
  const cursor = useCursor(rows, opening, marks.clear);
  const { index, current } = cursor;

  function moveTo(target: number, mark?: 'range' | 'toggle') {
    const to = Math.max(0, Math.min(target, (rows.page?.total ?? 0) - 1));
    if (!mark || single) marks.clear();
    else {
      cursor.closeRecord();
      (mark === 'range' ? marks.extend : marks.toggle)(index < 0 ? to : index, to);
    }
    cursor.moveTo(to);
    return to;
  }

  function markAll() {
    if (single) return;
    cursor.closeRecord();
    marks.markAll();
  }

  const shown = current ?? (cursor.isOnItsWay ? undefined : opened);
  return {
    index,
    current,
    marked: marks.marked,
    readiness: cursor.isReturning ? 'fetching' : marks.readiness,
    targets: marks.marked.size > 0 ? marks.rows : shown ? [shown] : [],
    isEmpty: index < 0 && !cursor.hasOpenRecord,
    hasOpenRecord: cursor.hasOpenRecord,
    reveal: cursor.reveal,
    moveTo,
    markAll,
    unmark: marks.clear,
    reset: () => {
      marks.clear();
      cursor.clear();
    },
  };
}

export type Selection<T extends { id: string }> = ReturnType<typeof useSelection<T>>;
