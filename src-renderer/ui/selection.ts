import { useState } from 'react';
import type { PagedRows } from './paged-rows';

/** The cursor follows its row when the list reorders, and stays in place when the row leaves. */
export function useSelection<T extends { id: string }>(
  { page, rowAt, identity }: PagedRows<T>,
  startAt?: string,
) {
  const [cursor, setCursor] = useState<{ id?: string; index: number }>({ id: startAt, index: -1 });
  const [marked, setMarked] = useState<ReadonlyMap<string, T>>(new Map());

  // Rows that a new filter hides must not stay marked.
  const [markedIn, setMarkedIn] = useState(identity);
  if (markedIn !== identity) {
    setMarkedIn(identity);
    setMarked(new Map());
  }

  const found = page?.rows.findIndex((row) => row.id === cursor.id) ?? -1;
  const index = page && found >= 0 ? page.offset + found : Math.min(cursor.index, (page?.total ?? 0) - 1);
  const current = rowAt(index);
  if (current && (current.id !== cursor.id || index !== cursor.index)) setCursor({ id: current.id, index });

  function moveTo(target: number, mark?: 'range' | 'toggle') {
    const to = Math.max(0, Math.min(target, (page?.total ?? 0) - 1));
    const next = new Map(mark ? marked : []);
    const row = rowAt(to);
    if (mark && current && next.size === 0 && to !== index) next.set(current.id, current);
    if (mark === 'toggle' && row && !next.delete(row.id)) next.set(row.id, row);
    if (mark === 'range') {
      for (let at = Math.min(index, to); at <= Math.max(index, to); at++) {
        const between = rowAt(at);
        if (between) next.set(between.id, between);
      }
    }
    setMarked(next);
    setCursor({ id: row?.id, index: to });
    return to;
  }

  const fresh = (row: T) => page?.rows.find(({ id }) => id === row.id) ?? row;
  return {
    index,
    current,
    marked,
    /** What an action applies to: the marked rows, or else the one under the cursor. */
    targets: marked.size > 0 ? [...marked.values()].map(fresh) : current ? [current] : [],
    moveTo,
    markAll: (rows: T[]) => setMarked(new Map(rows.map((row) => [row.id, row]))),
    unmark: () => setMarked(new Map()),
    reset: () => {
      setMarked(new Map());
      setCursor({ index: -1 });
    },
  };
}

export type Selection<T extends { id: string }> = ReturnType<typeof useSelection<T>>;
