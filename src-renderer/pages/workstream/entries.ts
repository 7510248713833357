// A workstream's entries as the rows of one list.
import type { WorkstreamEntry } from '../../../src-shared/contract/organise';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import type { WorkstreamPull } from '../../../src-shared/rules/workstream-pulls';
import { call } from '../../api/bridge';
import { isItem } from '../../components/items/other-rows';
import { act } from '../../ui/act';
import type { RowSource } from '../../ui/list/paged-rows';
import type { Reorder } from '../../ui/list/row-reorder';

export interface HeadingRow {
  kind: 'heading';
  id: string;
  title: string;
}

/** The line “2 done”, which shows or hides the rows below it. */
interface FoldRow {
  kind: 'fold';
  id: string;
  count: number;
  isOpen: boolean;
}

export type OwnRow = HeadingRow | FoldRow | ({ kind: 'pull' } & WorkstreamPull);
export type Row = ItemView | OwnRow;

function rowOf(entry: WorkstreamEntry): Row {
  // A row names its workstream everywhere but here.
  if (entry.type === 'item') return { ...entry.item, workstream: null };
  return entry.type === 'pull' ? { ...entry, kind: 'pull' } : { ...entry, kind: 'heading' };
}

export const entryRows = (id: string, showsDone: boolean): RowSource<Row> => ({
  key: ['workstreams.entries', id, showsDone],
  fetch: async ({ offset, limit }) => {
    const { entries, done } = await call('workstreams.entries', { id });
    const rows = entries.map(rowOf);
    if (done.length > 0) rows.push({ kind: 'fold', id: 'done', count: done.length, isOpen: showsDone });
    const all = showsDone ? [...rows, ...done.map(rowOf)] : rows;
    return {
      rows: all.slice(offset, offset + limit),
      total: all.length,
      sections: [{ name: '', count: all.length }],
    };
  },
});

/** The heading that a row is or stands under, and the heading that follows it. */
export function headingsAround(entries: WorkstreamEntry[], row: Row | undefined) {
  const at = entries.findIndex(({ id }) => id === row?.id);
  if (at < 0) return {};
  const isHeading = (entry: WorkstreamEntry) => entry.type === 'heading';
  return { own: entries.slice(0, at + 1).findLast(isHeading), next: entries.slice(at + 1).find(isHeading) };
}

export function isMovable(row: Row): boolean {
  if (isItem(row)) return !isClosed(row);
  return row.kind === 'pull' ? row.state === 'open' : row.kind === 'heading';
}

export function entryOrder(workstream: string, entries: WorkstreamEntry[]): Reorder<Row> {
  const indexOf = (row: { id: string }) => entries.findIndex(({ id }) => id === row.id);

  /** A heading takes its entries along, so it can only pass other headings. */
  function targetOf(row: Row, other: Row): string | undefined {
    if (row.kind !== 'heading') return other.id;
    const headings = entries.filter(({ type }) => type === 'heading');
    const above = headings.findLast((heading) => indexOf(heading) <= indexOf(other));
    return (above?.id === row.id ? headings[headings.indexOf(above) + 1] : above)?.id;
  }

  return {
    canMove: isMovable,
    move: (row, side, beside) => {
      const other = targetOf(row, beside);
      return other && act('workstreams.move', { workstream, id: row.id, side, other });
    },
  };
}
