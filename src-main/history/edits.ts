import type { HistoryWording } from '../../src-shared/records/schema';
import { shorten } from '../../src-shared/text';
import type { ChangeRow } from '../store/journal';
import type { Row, Value } from '../store/store';
import type { Table } from '../store/table';

const describeValue = (value: Value | undefined) =>
  shorten(String(value ?? '').replace(/^(\d{4}-\d\d-\d\d)T/, '$1 '), 60) || 'none';

function describeEdit(wording: HistoryWording, before: Value | undefined, after: Value): string | null {
  if (wording === 'hidden' || wording === 'said-by-action') return null;
  if ('changed' in wording) return `${wording.changed} changed`;
  if ('values' in wording) return `${wording.values}: ${describeValue(before)} → ${describeValue(after)}`;
  return after ? wording.on : wording.off;
}

/** Says what an update did to one record, in the words that its schema gives for each field. */
export function describeEdits({ columns }: Table<{ id: string }>, change: ChangeRow): string[] {
  if (change.old === null || change.new === null) return [];
  const before = JSON.parse(change.old) as Row;
  const after = JSON.parse(change.new) as Row;
  return columns.flatMap(({ column, history }) => {
    const value = after[column];
    return value === undefined ? [] : (describeEdit(history, before[column], value) ?? []);
  });
}
