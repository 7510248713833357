// Takes what has changed in the rows into their documents.
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { items } from '../../kernel/records/items';
import { settings } from '../../kernel/records/settings';
import { latestEntry } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { batches } from '../../platform/pace';
import { beginDocument, changeDocument, editsIn, readDocument } from './document';
import { findLocalChanges, type LocalChange } from './local-changes';
import { shownIds } from './outcome';
import {
  changedRegisters,
  EARLIER_ID,
  fieldsOf,
  GONE,
  isSet,
  KEPT,
  PRESENCE,
  registerOf,
  registersOf,
  TEXT_FIELDS,
  valuesOfRegisters,
  type Registers,
} from './registers';
import {
  findReplica,
  INCOMPLETE,
  mergeTombstones,
  replicaOf,
  saveReplica,
  type StoredReplica,
} from './replicas';
import {
  findRow,
  isSame,
  REFERENCES,
  referencesIn,
  SAME_ID_TABLES,
  sharedColumnsOf,
  sharedTable,
  valuesOfRow,
  type Values,
} from './shared-rows';
import { notePurgedText, syncState, updateSyncState } from './state';
import { pickWinners, RANKS, stamped, type Stamp } from './winners';

const fieldOfColumn = (table: AnyTable, column: string): string | undefined =>
  column === 'public_id' ? 'id' : sharedColumnsOf(table).find((each) => each.column === column)?.field;

/** Who last changed one of these fields. A change that the journal does not show counts as a restore's. */
function stampOf({ table, whole, columns }: LocalChange, fields: string[], now: Instant): Stamp {
  const stamps = [...columns]
    .filter(([column]) => column === 'value' || fields.includes(fieldOfColumn(table, column) ?? ''))
    .map(([, stamp]) => stamp)
    .sort((a, b) => b.rank - a.rank || b.at.localeCompare(a.at));
  return stamps[0] ?? whole ?? { rank: RANKS.restore, at: now };
}

/** A new document leaves out defaults, except those that a field was set back to, which another copy may not have. */
function firstRegisters({ table, columns }: LocalChange, values: Values): Registers {
  const cleared = [...columns.keys()]
    .flatMap((column) => fieldOfColumn(table, column) ?? [])
    .filter((field) => !isSet(field) && !TEXT_FIELDS.includes(field))
    .map((field) => [registerOf(field), null] as const);
  return new Map([...cleared, ...registersOf(values)]);
}

/** The values that the document is known to hold. For a row that has come back, those are read from it. */
function valuesBefore(table: AnyTable, { agreed, document }: StoredReplica): Values {
  if (agreed || !document) return agreed ?? {};
  const { registers, texts } = readDocument(document);
  const held = valuesOfRegisters(pickWinners(registers).winners.set(PRESENCE, null), texts) ?? {};
  // The row lacks a later version's fields, which must not read as clearing them.
  const isKnown = (field: string) => table === settings || field === 'id' || field in table.schema.fields;
  return Object.fromEntries(Object.entries(held).filter(([field]) => isKnown(field)));
}

const textsOf = (table: AnyTable, values: Values): Record<string, string> =>
  Object.fromEntries(
    TEXT_FIELDS.filter((field) => field in table.schema.fields || field in values).map((field) => [
      field,
      (values[field] as string | undefined) ?? '',
    ]),
  );

function write(
  store: Store,
  stored: Pick<StoredReplica, 'uid' | 'table' | 'tombstone' | 'incomplete' | 'agreed'>,
  document: Uint8Array,
  changes: Parameters<typeof changeDocument>[1],
): void {
  saveReplica(store, {
    ...stored,
    ...replicaOf(stored, changeDocument(document, changes), stored.tombstone),
    file: null,
  });
}

/** Adding to a list or a workstream, or linking to an item, counts as an edit of it, so that it is there to hold that. */
function keep(store: Store, uid: string, stamp: Stamp): void {
  const stored = findReplica(store, uid);
  if (!stored?.document || !stored.agreed || stored.agreed.trashedAt) return;
  write(store, stored, stored.document, {
    registers: new Map([[PRESENCE, stamped(stamp, KEPT)]]),
    texts: {},
    isEdit: true,
  });
}

/** What a restore has taken away goes to Trash on every computer, this one included, whereas Undo leaves nothing. */
function captureRemoval(store: Store, stored: StoredReplica, document: Uint8Array, stamp: Stamp): void {
  if (stored.purged) {
    const id = (stored.agreed?.id as string | undefined) ?? null;
    const tombstone = mergeTombstones(stored.tombstone, { id, edits: editsIn(document).sort() });
    saveReplica(store, {
      ...replicaOf(stored, null, tombstone),
      agreed: null,
      file: null,
      incomplete: INCOMPLETE.no,
    });
    notePurgedText(store, stamp.at);
  } else if (stored.agreed) {
    const toTrash =
      stamp.rank === RANKS.restore && 'trashedAt' in (sharedTable(stored.table)?.schema.fields ?? {});
    const registers = new Map([[PRESENCE, stamped(stamp, toTrash ? { trashedAt: stamp.at } : GONE)]]);
    const incomplete = toTrash ? INCOMPLETE.awaitsRecord : stored.incomplete;
    write(store, { ...stored, agreed: null, incomplete }, document, { registers, texts: {}, isEdit: false });
  }
}

/** Returns the uids of the records that a person's edit of this one needs. */
function captureValues(store: Store, change: LocalChange, values: Values, now: Instant): string[] {
  const { table, uid } = change;
  const stored = findReplica(store, uid);
  const before = stored ? valuesBefore(table, stored) : {};
  const changed = stored?.document
    ? changedRegisters(registersOf(before), registersOf(values))
    : firstRegisters(change, values);
  const texts = Object.entries(textsOf(table, values)).filter(
    ([field, text]) => text !== (before[field] ?? ''),
  );
  const fields = [...[...changed.keys()].flatMap(fieldsOf), ...texts.map(([field]) => field)];
  const news = fields.filter((field) => field !== 'updatedAt');
  const hasComeBack = stored !== undefined && !stored.agreed;
  // What GitHub says stays on this computer, though it moves `updatedAt`.
  if (news.length === 0 && !hasComeBack) return [];

  const stamp = stampOf(change, news, now);
  const byPerson = stamp.rank === RANKS.person;
  const isEdit = hasComeBack || (!values.trashedAt && (byPerson || changed.has(PRESENCE)));
  if (isEdit) changed.set(PRESENCE, registersOf(values).get(PRESENCE) ?? KEPT);
  // Setting an id replaces those that other computers have shown, so the document keeps them apart.
  if (stored?.document && changed.has('id'))
    for (const id of shownIds(stored.document)) changed.set(EARLIER_ID + id, true);
  const registers = new Map(
    [...changed].map(([key, value]) => [key, stamped(stampOf(change, fieldsOf(key), now), value)]),
  );
  write(
    store,
    { uid, table: table.name, tombstone: null, incomplete: INCOMPLETE.no, ...stored, agreed: values },
    stored?.document ?? beginDocument(textsOf(table, values)),
    { registers, texts: stored?.document ? Object.fromEntries(texts) : {}, isEdit },
  );
  if (!isEdit || !byPerson || !SAME_ID_TABLES.includes(table)) return [];
  return referencesIn(table, values)
    .filter(
      ({ field }) => field === 'listId' || field === 'workstreamUid' || !isSame(before[field], values[field]),
    )
    .map((needed) => needed.uid);
}

function captureAll(store: Store, changes: LocalChange[], now: Instant): void {
  const needed = changes.flatMap((change) => {
    const values = valuesOfRow(store, change.table, findRow(store, change.table, change.uid));
    if (values) return captureValues(store, change, values, now);
    const stored = findReplica(store, change.uid);
    if (stored?.document) captureRemoval(store, stored, stored.document, stampOf(change, [], now));
    return [];
  });
  for (const uid of new Set(needed)) keep(store, uid, { rank: RANKS.person, at: now });
}

/**
 * Lines and waits outlive the items that Trash has deleted. The other computers need to know such an item's id, even
 * if it was deleted before it could be sent.
 */
function addMissingTombstones(store: Store): void {
  const referred = REFERENCES.map(({ table, sql }) => `SELECT ${sql} FROM ${table.name}`).join(' UNION ');
  const missing = store.all<{ id: string; uid: string }>(
    `SELECT id, uid, max(rowid) FROM purged WHERE uid NOT IN (SELECT uid FROM sync_records) AND uid IN (${referred})
     GROUP BY uid`,
  );
  for (const { id, uid } of missing)
    saveReplica(store, {
      ...replicaOf({ uid, table: items.name }, null, { id, edits: [] }),
      agreed: null,
      file: null,
      incomplete: INCOMPLETE.no,
    });
}

/** Reads the journal and notes how far, so this must be inside a transaction. */
export function captureChanges(store: Store, now: Instant): void {
  const state = syncState(store);
  if (!state) return;
  captureAll(store, findLocalChanges(store, state.entry, state.comparedAt === null), now);
  if (state.comparedAt === null) addMissingTombstones(store);
  updateSyncState(store, { entry: latestEntry(store), comparedAt: state.comparedAt ?? now });
}

const RECORDS_AT_ONCE = 250;

/** Like `captureChanges`, in many short transactions, so that the user's own writes do not wait for a long one. */
export async function captureInBatches(
  core: Core,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const now = core.clock().instant;
  const { state, entry, purges, changes } = core.read('sync', ({ store }) => {
    const state = syncState(store);
    const changes = state ? findLocalChanges(store, state.entry, state.comparedAt === null) : [];
    return { state, changes, entry: latestEntry(store), purges: store.count('purged') };
  });
  if (!state || (state.entry === entry && state.comparedAt !== null)) return;
  let done = 0;
  for (const batch of batches(changes, RECORDS_AT_ONCE)) {
    await core.bookkeep((store) => captureAll(store, withLaterChanges(store, batch, entry), now));
    onProgress?.((done += batch.length), changes.length);
  }
  await core.bookkeep((store) => {
    if (state.comparedAt === null) addMissingTombstones(store);
    const hasPurged = store.count('purged') !== purges;
    updateSyncState(store, { entry, comparedAt: hasPurged ? null : (state.comparedAt ?? now) });
  });
}

/** The user may have changed a record again since its change was found. */
function withLaterChanges(store: Store, changes: LocalChange[], entry: number): LocalChange[] {
  const later = new Map(findLocalChanges(store, entry, false).map((change) => [change.uid, change]));
  return changes.map((change) => {
    const { whole = change.whole, columns = [] } = later.get(change.uid) ?? {};
    return { ...change, whole, columns: new Map([...change.columns, ...columns]) };
  });
}
