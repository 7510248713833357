import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { showError } from '../act';
import type { Readiness } from '../keyboard/held-keys';
import type { PagedRows } from './paged-rows';

const MOST_MARKED_BY_SELECT_ALL = 1000;

const byId = <T extends { id: string }>(rows: T[]) => new Map(rows.map((row) => [row.id, row]));

/** The rows of a list that are selected together. They need not be on screen. */
export function useMarks<T extends { id: string }>(rows: PagedRows<T>) {
  const [marked, setMarked] = useState<ReadonlyMap<string, T>>(new Map());
  /** Where the range that Shift is stretching began, and what was marked before it. */
  const range = useRef<{ anchor: number; before: T[] }>(null);
  const latestChange = useRef(0);
  const [readiness, setReadiness] = useState<Readiness>('ready');

  /** Rows that are still being fetched are dropped if the marks change again meanwhile. */
  function mark(next: T[] | Promise<T[]>) {
    const change = ++latestChange.current;
    function settle(found: T[]) {
      if (change !== latestChange.current) return;
      setMarked(byId(found));
      setReadiness('ready');
    }
    if (Array.isArray(next)) return settle(next);
    setReadiness('fetching');
    next.then(settle, (error: unknown) => {
      if (change === latestChange.current) setReadiness('failed');
      showError(error);
    });
  }

  function replace(next: T[] | Promise<T[]>) {
    range.current = null;
    mark(next);
  }

  function extend(from: number, to: number) {
    const { anchor, before } = (range.current ??= { anchor: from, before: [...marked.values()] });
    const [offset, limit] = [Math.min(anchor, to), Math.abs(anchor - to) + 1];
    const atHand = Array.from({ length: limit }, (_, at) => rows.rowAt(offset + at) ?? []).flat() as T[];
    if (atHand.length === limit) mark([...before, ...atHand]);
    else mark(rows.fetch(offset, limit).then((between) => [...before, ...between]));
  }

  function toggle(from: number, to: number) {
    const [first, row] = [rows.rowAt(from), rows.rowAt(to)];
    const next = new Map(marked);
    if (first && next.size === 0 && from !== to) next.set(first.id, first);
    if (row && !next.delete(row.id)) next.set(row.id, row);
    replace([...next.values()]);
  }

  // Rows that a new filter hides must not stay marked.
  const clearOnFilter = useEffectEvent(() => marked.size > 0 && replace([]));
  useEffect(() => void clearOnFilter(), [rows.identity]);

  // Nor must rows that have left the list, such as one that was completed from the command line.
  const dropMissing = useEffectEvent(() => {
    if (marked.size === 0) return;
    const remaining = rows.find((row) => marked.has(row.id), marked.size);
    replace(remaining.then((found) => found.map(({ row }) => row)));
  });
  useEffect(() => dropMissing(), [rows.page?.total]);

  const onPage = byId(rows.page?.rows ?? []);
  return {
    marked,
    readiness,
    rows: [...marked.values()].map((row) => onPage.get(row.id) ?? row),
    extend,
    toggle,
    markAll: () => replace(rows.fetch(0, MOST_MARKED_BY_SELECT_ALL)),
    clear: () => replace([]),
  };
}
