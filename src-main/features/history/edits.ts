import type { HistoryWording } from '../../../src-shared/records/schema';
import { shorten } from '../../../src-shared/text';
import { fieldInWords } from '../../../src-shared/time/date-words';
import type { ChangeRow } from '../../kernel/store/journal';
import type { Row, Store, Value } from '../../kernel/store/store';
import { decode, type AnyTable } from '../../kernel/store/table';

const describeValue = (column: string, value: Value | undefined) =>
  shorten(fieldInWords(column, String(value ?? '')), 60) || 'none';

function describeEdit(
  column: string,
  wording: HistoryWording,
  before: Value | undefined,
  after: Value,
): string | null {
  if (wording === 'hidden' || wording === 'said-by-action') return null;
  if ('changed' in wording) return `${wording.changed} changed`;
  if ('values' in wording)
    return `${wording.values}: ${describeValue(column, before)} → ${describeValue(column, after)}`;
  return after ? wording.on : wording.off;
}

/** Says what an update did to one record, in the words that its schema gives for each field. */
export function describeEdits(store: Store, { columns }: AnyTable, change: ChangeRow): string[] {
  if (change.old === null || change.new === null) return [];
  const before = JSON.parse(change.old) as Row;
  const after = JSON.parse(change.new) as Row;
  const renamed = after.public_id ? [`Id: ${before.public_id} → ${after.public_id}`] : [];
  return renamed.concat(
    columns.flatMap((column) => {
      if (after[column.column] === undefined) return [];
      // Dismissing sets the day of closing too, and must not read as a claim that the item was done.
      if (column.column === 'done' && !before.done && after.dismissed) return 'Status: open → dismissed';
      const [was, is] = [before, after].map((row) =>
        column.refers && column.stored === 'plain'
          ? (decode(store, row[column.column], column) as Value)
          : row[column.column],
      );
      return describeEdit(column.column, column.history, was, is ?? null) ?? [];
    }),
  );
}

const mergeValues = (under: string, over: string) =>
  JSON.stringify({ ...(JSON.parse(under) as Row), ...(JSON.parse(over) as Row) });

/** Turns updates of one record that follow each other into one, from the first values to the last. */
export function netChanges(changes: ChangeRow[]): ChangeRow[] {
  const net: ChangeRow[] = [];
  for (const change of changes) {
    const last = net.at(-1);
    const isSameRecord = last?.table === change.table && last.record === change.record;
    if (isSameRecord && last.old && last.new && change.old && change.new)
      net.splice(-1, 1, {
        ...last,
        old: mergeValues(change.old, last.old),
        new: mergeValues(last.new, change.new),
      });
    else net.push(change);
  }
  return net;
}
