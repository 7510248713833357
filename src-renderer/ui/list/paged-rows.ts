import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Page } from '../../../src-shared/rules/views';
import { queryClient } from '../../api/queries';

/** How many rows are read at a time when looking for one, so that the main process is never held for long. */
const ROWS_PER_SEARCH_STEP = 300;

/**
 * A step is somewhat more than half a screen of rows. Three steps are fetched at a time, and at least one and
 * a half of them lie below the top of the screen.
 */
const stepNow = () => Math.ceil(Math.max(innerHeight, 640) / 48) + 4;

/** A row that has not changed stays the same object, wherever it has moved, and so is not drawn again. */
function reuseUnchangedRows(before: unknown, after: unknown): unknown {
  if (before === after || JSON.stringify(before) === JSON.stringify(after)) return before;
  const known = new Map((before as Page<unknown> | undefined)?.rows.map((row) => [JSON.stringify(row), row]));
  const page = after as Page<unknown>;
  return { ...page, rows: page.rows.map((row) => known.get(JSON.stringify(row)) ?? row) };
}

export interface RowSource<T> {
  /** Changes whenever the rows asked for do. */
  key: unknown[];
  fetch: (slice: { offset: number; limit: number; locate?: string }) => Promise<Page<T>>;
}

const pageQuery = <T>(source: RowSource<T>, offset: number, step: number) => ({
  queryKey: [...source.key, offset, step],
  meta: { isRows: true },
  queryFn: async () => ({ ...(await source.fetch({ offset, limit: step * 3 })), offset }),
});

export const prefetchRows = <T>(source: RowSource<T>) =>
  queryClient.prefetchQuery(pageQuery(source, 0, stepNow()));

/** Reads a list from its top until `most` rows have passed the test. */
async function findRows<T>(
  source: RowSource<T>,
  test: (row: T) => boolean,
  most: number,
  signal?: AbortSignal,
) {
  const found: { row: T; index: number }[] = [];
  for (let offset = 0; found.length < most && !signal?.aborted; offset += ROWS_PER_SEARCH_STEP) {
    const { rows, total } = await source.fetch({ offset, limit: ROWS_PER_SEARCH_STEP });
    found.push(...rows.flatMap((row, at) => (test(row) ? { row, index: offset + at } : [])));
    if (offset + ROWS_PER_SEARCH_STEP >= total) break;
  }
  return found;
}

/** Finds the row that passes the test, which is that of the record `id`. It searches only if the list cannot tell. */
async function findRow<T>(
  source: RowSource<T>,
  id: string | undefined,
  test: (row: T) => boolean,
  signal?: AbortSignal,
) {
  const { located } = await source.fetch({ offset: 0, limit: 0, locate: id });
  if (located === null) return undefined;
  if (located !== undefined) {
    const [row] = (await source.fetch({ offset: located, limit: 1 })).rows;
    if (row && test(row)) return { row, index: located };
  }
  return (await findRows(source, test, 1, signal))[0];
}

/** Fetches only the rows of a long list that are on screen or near it. */
export function usePagedRows<T>(source: RowSource<T>) {
  const [offset, setOffset] = useState(0);
  const step = stepNow();
  const query = useQuery({
    ...pageQuery(source, offset, step),
    placeholderData: keepPreviousData,
    structuralSharing: reuseUnchangedRows,
  });
  const page = query.data;
  return {
    query,
    /** Differs between one filter or order and another. */
    identity: JSON.stringify(source.key),
    page,
    fetch: async (offset: number, limit: number) => (await source.fetch({ offset, limit })).rows,
    find: (test: (row: T) => boolean, most: number) => findRows(source, test, most),
    findOne: (id: string | undefined, test: (row: T) => boolean, signal?: AbortSignal) =>
      findRow(source, id, test, signal),
    rowAt: (index: number): T | undefined => page?.rows[index - page.offset],
    showFrom: (index: number) => setOffset(Math.max(0, Math.floor(index / step - 0.5)) * step),
  };
}

export type PagedRows<T> = ReturnType<typeof usePagedRows<T>>;

type Sections = Page<unknown>['sections'];

/** Lines are what is drawn: the rows, and a heading above each named section. */
export function lineAt(
  sections: Sections,
  line: number,
): { heading: string | null; section: string; row: number } {
  let row = 0;
  for (const { name, count } of sections) {
    if (name !== '' && line-- === 0) return { heading: name, section: name, row };
    if (line < count) return { heading: null, section: name, row: row + line };
    line -= count;
    row += count;
  }
  return { heading: null, section: '', row: row + line };
}

export function lineOf(sections: Sections, row: number): number {
  let line = row;
  for (const { name, count } of sections) {
    if (name !== '') line++;
    if ((row -= count) < 0) break;
  }
  return line;
}
