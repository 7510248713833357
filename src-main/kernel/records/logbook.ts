import { logbookLineSchema, type LogbookLine } from '../../../src-shared/records/logbook-schema';
import type { Day, Due } from '../../../src-shared/time/day';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Store } from '../store/store';
import { uidFor } from '../store/free-uid';
import { areaOf } from './areas';
import { LATEST_LINE_FIRST, LineTable } from './line-table';
import { readSettings } from './settings';
import { REMOVED, workstreamOf } from './items';

export const logbook = new LineTable<LogbookLine>(logbookLineSchema);

/** The lines of what the user has removed. They are hidden, and are deleted together with their record. */
export const OF_REMOVED_ITEM = `item_uid IN (SELECT uid FROM items WHERE ${REMOVED})`;

/** What the Logbook keeps of an item. */
export function lineOf(store: Store, item: ItemView, day: Day): Omit<LogbookLine, 'id' | 'uid' | 'sequence'> {
  const { id: itemId, kind, link } = item;
  const workstream = item.type === 'Workstream' ? item : workstreamOf(store, item);
  return {
    itemId,
    kind,
    link,
    domain: areaOf(store, item),
    day,
    title: item.description,
    type: kind === 'reminder' && item.type === 'General' ? null : item.type,
    merged: item.type === 'PR' && /^merged/i.test(item.status),
    workstream: workstream?.description ?? null,
  };
}

/** Records one occurrence of a repeat. An item that closes gets its line from the Logbook's own hook. */
export function logCompletion(store: Store, item: ItemView, day: Day, turn: Due): void {
  if (!readSettings(store).logbook) {
    // Waits and the Markdown folder still need to know its latest occurrence.
    for (const { id } of completionsOf(store, item, -1)) logbook.delete(store, id);
  }
  const uid = uidFor(store, logbook, `turn ${item.uid} ${turn}`);
  logbook.insert(store, { ...lineOf(store, item, day), uid, sequence: 0 });
}

/** An item's completions, the latest first. */
export const completionsOf = (store: Store, { uid }: { uid: string }, limit: number): LogbookLine[] =>
  logbook.where(store, `item_uid = :uid ORDER BY ${LATEST_LINE_FIRST} LIMIT :limit`, { uid, limit });
