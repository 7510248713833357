import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Page } from '../../src-shared/views';

const STEP = 40;

export interface RowSource<T> {
  /** Changes whenever the rows asked for do. */
  key: unknown[];
  fetch: (slice: { offset: number; limit: number }) => Promise<Page<T>>;
}

/** Holds only the stretch of a long list around what is on screen. */
export function usePagedRows<T>(source: RowSource<T>) {
  const [offset, setOffset] = useState(0);
  const query = useQuery({
    queryKey: [...source.key, offset],
    queryFn: async () => ({ ...(await source.fetch({ offset, limit: STEP * 3 })), offset }),
    placeholderData: keepPreviousData,
  });
  const page = query.data;
  return {
    query,
    /** Differs between one filter or order and another. */
    identity: JSON.stringify(source.key),
    page,
    rowAt: (index: number): T | undefined => page?.rows[index - page.offset],
    showFrom: (index: number) => setOffset(Math.max(0, Math.floor(index / STEP - 0.5)) * STEP),
  };
}

export type PagedRows<T> = ReturnType<typeof usePagedRows<T>>;

type Sections = Page<unknown>['sections'];

/** Lines are what is drawn: the rows, and a heading above each named section. */
export function lineAt(sections: Sections, line: number): { heading: string | null; row: number } {
  let row = 0;
  for (const { name, count } of sections) {
    if (name !== '' && line-- === 0) return { heading: name, row };
    if (line < count) break;
    line -= count;
    row += count;
  }
  return { heading: null, row: row + line };
}

export function lineOf(sections: Sections, row: number): number {
  let line = row;
  for (const { name, count } of sections) {
    if (name !== '') line++;
    if ((row -= count) < 0) break;
  }
  return line;
}
