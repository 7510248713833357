// Merges what one computer has sent, and writes the result as one journal entry.
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { backUp } from '../../kernel/store/backups';
import type { Store } from '../../kernel/store/store';
import { describeArrival } from './arrival-words';
import { captureChanges } from './capture';
import { isHere, withLooseEnds, withoutLooseEnds } from './loose-ends';
import { offerLostValues } from './lost-values';
import { noteMembers } from './members';
import { NO_ROW, outcomeOf, shownIds, type Outcome } from './outcome';
import { byAge, type ReadParcel } from './parcels';
import {
  findReplica,
  INCOMPLETE,
  mergeReplicas,
  saveReplica,
  type Replica,
  type StoredReplica,
} from './replicas';
import { isSame, SAME_ID_TABLES, SHARED_TABLES, sharedTable, type Values } from './shared-rows';
import { notePurgedText, type LargeArrival } from './state';
import { deleteRow, purgeRows, writeRows } from './write-rows';

/** One record's part in an arrival. */
interface Arrival {
  stored: StoredReplica | undefined;
  /** The replicas that came, each with its file, the latest last. */
  copies: { replica: Replica; parcel: ReadParcel }[];
  merged: Replica;
  outcome: Outcome;
}

/** An arrival that takes away from more records than this is backed up and notified. */
const MOST_QUIET_LOSSES = 20;

function prepare(stored: StoredReplica | undefined, copies: Arrival['copies']): Arrival {
  // The latest usually holds all the others, which then cost little.
  const merged = copies
    .map(({ replica }) => replica)
    .reduceRight<Replica | undefined>(mergeReplicas, stored) as Replica;
  const table = sharedTable(merged.table);
  const agreed = stored?.agreed ?? null;
  const isUnchanged = stored?.version === merged.version && !stored.incomplete;
  const outcome = !table
    ? { ...NO_ROW, incomplete: INCOMPLETE.awaitsRecord }
    : isUnchanged
      ? { ...NO_ROW, values: agreed }
      : outcomeOf(table, merged.uid, merged.document, agreed);
  return { stored, copies, merged, outcome };
}

const isPurge = ({ stored, merged }: Arrival) => Boolean(stored?.agreed && !merged.document);

/** Whether it closes or removes a record that was in use, or empties one of the user's fields. */
function isLoss({ stored, merged, outcome: { values } }: Arrival): boolean {
  const [table, before] = [sharedTable(merged.table), stored?.agreed];
  if (!table || !before || before.trashedAt || !SAME_ID_TABLES.includes(table)) return false;
  // What Trash deletes with a list or an item was never in Trash by itself.
  if (!values) return merged.document !== null || 'type' in table.schema.fields;
  return (
    ['done', 'doneAt', 'trashedAt'].some((field) => values[field] && !before[field] && !values.cleanedUp) ||
    Object.keys(before).some((field) => !(field in values) && table.schema.fields[field]?.owner === 'user')
  );
}

/** What it does to a record of the user's, as opposed to a line of a log or an answer. */
function changeOfUsers({ stored, merged, outcome }: Arrival): [Values | null, Values | null][] {
  const from = stored?.agreed ?? null;
  const isUsers = SAME_ID_TABLES.some(({ name }) => name === merged.table);
  return isUsers && merged.document && !isSame(from, outcome.values) ? [[from, outcome.values]] : [];
}

/** The latest file that holds the merged replica. Every computer picks the same, so none deletes one that another relies on. */
function fileOf(store: Store, { stored, copies, merged }: Arrival): string | null {
  const present =
    stored?.version === merged.version &&
    store.get<{ name: string; generation: number }>('SELECT * FROM sync_files WHERE name = :file', {
      file: stored.file,
    });
  const holding = copies
    .filter(({ replica }) => replica.version === merged.version)
    .map(({ parcel }) => parcel);
  return [...holding, ...(present ? [present] : [])].sort(byAge).at(-1)?.name ?? null;
}

/** When two computers have each shown an id for one record, both go on finding it. */
function keepOtherIds(store: Store, { stored, merged: { uid, document, version }, outcome }: Arrival): void {
  const { id: own, formerId } = outcome.values ?? {};
  if (!document || stored?.version === version) return;
  for (const id of shownIds(document).filter((each) => each !== own && each !== formerId))
    store.run('INSERT OR IGNORE INTO other_ids VALUES (:id, :uid)', { id, uid });
}

/** Writes the arrivals to their rows, and returns the uids of those that have changed. */
function writeArrivals(context: Context, core: Core, arrivals: Arrival[]): string[] {
  const { store } = context;
  for (const { uid, tombstone, document } of arrivals.map(({ merged }) => merged))
    if (!document && tombstone?.id)
      store.run('INSERT OR IGNORE INTO purged VALUES (:id, :uid)', { id: tombstone.id, uid });
  const coming = new Map(arrivals.map((arrival) => [arrival.merged.uid, arrival]));
  const willBeHere = (uid: string, needsRow: boolean) => {
    const arrival = coming.get(uid);
    if (!arrival) return isHere(store, uid, needsRow);
    return arrival.merged.document ? arrival.outcome.values !== null : !needsRow;
  };
  const changed: string[] = [];
  let purged = 0;
  for (const table of SHARED_TABLES) {
    const own = arrivals.filter(({ merged }) => merged.table === table.name);
    const purges = own.filter(isPurge).map(({ merged }) => merged.uid);
    if (purges.length > 0) purged += purgeRows(store, table, purges);
    const changes = own.flatMap((arrival) => {
      arrival.outcome = withoutLooseEnds(table, arrival.outcome, willBeHere);
      const [{ uid }, from, to] = [arrival.merged, arrival.stored?.agreed ?? null, arrival.outcome.values];
      if (isSame(from, to)) return [];
      changed.push(uid);
      if (to) return { table, uid, from, to, senders: arrival.copies.map(({ parcel }) => parcel.sender) };
      deleteRow(store, table, uid);
      return [];
    });
    writeRows(context, changes);
  }
  for (const arrival of arrivals) {
    const { merged, outcome } = arrival;
    keepOtherIds(store, arrival);
    saveReplica(store, {
      ...merged,
      agreed: outcome.values,
      incomplete: outcome.incomplete,
      file: fileOf(store, arrival),
    });
  }
  for (const arrival of arrivals.filter(({ outcome }) => outcome.losers.length > 0)) {
    const [table, { values, losers }] = [sharedTable(arrival.merged.table), arrival.outcome];
    if (table && values) offerLostValues(context, table, arrival.merged.uid, values, losers);
  }
  if (purged > 0) {
    for (const feature of core.features) feature.afterPurge?.(context);
    // The computer that emptied its Trash may never write again.
    notePurgedText(store, context.now.instant);
  }
  return changed;
}

/** Works out again each record that refers to one that has gone. That may take away a row which others refer to. */
function dropLooseEnds(context: Context, core: Core): string[] {
  const loose = withLooseEnds(context.store).map((stored) => prepare(stored, []));
  const changed = writeArrivals(context, core, loose);
  return changed.length > 0 ? [...changed, ...dropLooseEnds(context, core)] : [];
}

function prepareAll(
  store: Store,
  parcels: ReadParcel[],
  onProgress?: (done: number, total: number) => void,
): Arrival[] {
  const waiting = store.all<{ uid: string }>('SELECT uid FROM sync_records WHERE incomplete');
  const copies = new Map<string, Arrival['copies']>(waiting.map(({ uid }) => [uid, []]));
  for (const parcel of parcels.toSorted(byAge))
    for (const replica of parcel.replicas)
      copies.set(replica.uid, [...(copies.get(replica.uid) ?? []), { replica, parcel }]);
  return [...copies].map(([uid, each], done) => {
    if (done % 500 === 0) onProgress?.(done, copies.size);
    return prepare(findReplica(store, uid), each);
  });
}

/**
 * Returns the uids of the records that changed. Without the name of a computer, the entry stays out of Activity:
 * undoing a join would remove the other computers' records from all of them.
 */
export async function receive(core: Core, parcels: ReadParcel[], computer: string | null): Promise<string[]> {
  const report = (done: number, total: number) => core.emit({ type: 'progress', task: 'sync', done, total });
  // Merging takes time, so it is done before the user's writes have to wait.
  const prepared = prepareAll(core.store, parcels, computer ? undefined : report);
  const count = prepared.filter(isLoss).length;
  const isLarge = count > MOST_QUIET_LOSSES;
  if (isLarge || prepared.some(isPurge))
    await backUp(core.store.db, core.home, isLarge ? 'sync' : 'purge', new Date(core.clock().instant));

  const header = {
    command: 'sync.run',
    action: computer ? describeArrival(prepared.flatMap(changeOfUsers)) : '',
    actor: 'sync',
    computer: computer ?? undefined,
  } as const;
  const changed = await core.write(header, (context) => {
    const { store, now } = context;
    captureChanges(store, now.instant);
    const arrivals = prepared.map((arrival) => {
      const stored = findReplica(store, arrival.merged.uid);
      return stored?.version === arrival.stored?.version ? arrival : prepare(stored, arrival.copies);
    });
    for (const { name, generation, bytes } of parcels)
      store.run('REPLACE INTO sync_files VALUES (:name, :generation, :bytes, 0, NULL)', {
        name,
        generation,
        bytes,
      });
    noteMembers(
      store,
      parcels.flatMap(({ members }) => members),
    );
    const changed = [...writeArrivals(context, core, arrivals), ...dropLooseEnds(context, core)];
    if (isLarge && computer)
      store.remember('sync.notice', { computer, count, entry: store.entry.id } satisfies LargeArrival);
    return changed;
  });
  if (prepared.some(isPurge)) core.emit({ type: 'changed', tables: [] });
  return changed;
}
