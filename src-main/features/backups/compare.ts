// Compares the records of a backup with the present ones, by their uids.
import { withoutStepIds, type Item } from '../../../src-shared/records';
import type { BackupItem } from '../../../src-shared/records/backups';
import type { List, ListItem } from '../../../src-shared/records/lists';
import type { PriorityNote } from '../../../src-shared/records/sweep';
import { oneLine, shorten } from '../../../src-shared/text';
import { digest } from '../../platform/digest';
import { listItems, lists } from '../../kernel/records/lists';
import { items } from '../../kernel/records/items';
import { priorityNotes } from '../../kernel/records/sweep';
import type { Store } from '../../kernel/store/store';
import type { RecordTable } from '../../kernel/store/table';

export type Saved = Item | List | ListItem | PriorityNote;
export type Kind = 'item' | 'list' | 'list item' | 'priority note';

export const TABLE_OF = {
  item: items,
  list: lists,
  'list item': listItems,
  'priority note': priorityNotes,
} as unknown as Record<Kind, RecordTable<Saved>>;

export const KINDS = Object.keys(TABLE_OF) as Kind[];

/** These say where a record is, or name others by ids that change when a record is taken. */
const PLACE_FIELDS = ['trashedAt', 'orderKey', 'listId', 'todoId', 'alias', 'closedAt'];

function contentOf(kind: Kind, record: Saved): string {
  const fields = Object.entries(TABLE_OF[kind].schema.fields)
    .filter(([name, { owner }]) => owner === 'user' && !PLACE_FIELDS.includes(name))
    .map(([name]) => withoutStepIds(record)[name as keyof Saved]);
  return JSON.stringify(fields);
}

/** The origin of a copy of this version of a record, by which it is not copied twice. */
export const copyOriginOf = (kind: Kind, record: Saved): string =>
  `backup:${digest([record.uid, contentOf(kind, record)])}`;

const isTrashed = (store: Store, record: Saved): boolean =>
  ('trashedAt' in record && record.trashedAt !== null) ||
  ('kind' in record && record.kind === 'reminder' && record.done !== null) ||
  ('listId' in record && isTrashed(store, lists.need(store, record.listId)));

/** `present` is the record that stands for the saved one now. A list is never copied, so it is never changed. */
export function compare(
  store: Store,
  kind: Kind,
  saved: Saved,
): { state: BackupItem['state']; present?: Saved } {
  const table = TABLE_OF[kind];
  const own = table.withUid(store, saved.uid);
  if (!own) return { state: 'gone' };
  const present =
    kind === 'list' || contentOf(kind, own) === contentOf(kind, saved)
      ? own
      : table.where(store, 'origin = :origin', { origin: copyOriginOf(kind, saved) })[0];
  if (!present) return { state: 'changed' };
  return { state: isTrashed(store, present) ? 'trashed' : 'same', present };
}

/** The text that goes with a record's title. */
export function detailOf(backup: Store, record: Saved): string {
  if ('listId' in record) return lists.need(backup, record.listId).title;
  if (!('checklist' in record)) return 'description' in record ? record.description : '';
  const steps = record.checklist.map(({ title }) => title);
  return [record.notes, ...steps, ...record.labels].join(' ');
}

export const viewSaved = (
  backup: Store,
  kind: Kind,
  saved: Saved,
  state: BackupItem['state'],
): BackupItem => ({
  id: saved.id,
  kind: kind === 'item' ? (saved as Item).kind : kind,
  title: shorten(oneLine(TABLE_OF[kind].titleOf(saved)), 200),
  excerpt: shorten(oneLine(detailOf(backup, saved)), 120),
  state,
});
