// Connecting to a place: as the first computer, as a new one, or as one that the place's computers know already.
import type { SyncPreview } from '../../../src-shared/records/sync';
import { ITEM_PREFIXES } from '../../../src-shared/records';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { items } from '../../kernel/records/items';
import { listItems, lists } from '../../kernel/records/lists';
import { backUp } from '../../kernel/store/backups';
import { becomeComputer, freeBlock, savedComputer } from '../../kernel/store/computer';
import { highestKey } from '../../kernel/store/ids';
import { MIGRATIONS } from '../../kernel/store/migrations';
import type { Store } from '../../kernel/store/store';
import { adoptIdentities } from './adopt';
import { captureInBatches } from './capture';
import { countersAbove, mergeMembers } from './members';
import { outcomeOf } from './outcome';
import { byAge, readParcels, type ReadParcel } from './parcels';
import type { Place } from './place/place';
import { receive } from './receive';
import { INCOMPLETE, mergeReplicas, replicaOf, saveReplica, type Replica } from './replicas';
import { finishRound, runRound, type RoundResult } from './round';
import { SAME_ID_TABLES, SHARED_TABLES, sharedTable, uidOfRow, valuesOfRow } from './shared-rows';
import { knownMembers, syncState, type Member, type SyncState } from './state';
import { findTwins, type Held } from './twins';

type Preview = Omit<SyncPreview, 'place' | 'isNew'>;

interface Found {
  parcels: ReadParcel[];
  members: Member[];
  replicas: Replica[];
  records: Held[];
  problem: string | null;
}

async function readPlace(core: Core, place: Place | null): Promise<Found> {
  const { parcels, problem } = place ? await readParcels(place, place.files) : { parcels: [], problem: null };
  const merged = new Map<string, Replica>();
  for (const replica of parcels
    .toSorted(byAge)
    .reverse()
    .flatMap(({ replicas }) => replicas))
    merged.set(replica.uid, mergeReplicas(merged.get(replica.uid), replica));
  const replicas = [...merged.values()];
  const records = replicas.flatMap(({ uid, document, ...replica }, done) => {
    if (done % 500 === 0) core.emit({ type: 'progress', task: 'sync', done, total: replicas.length });
    const table = sharedTable(replica.table);
    const values = table && outcomeOf(table, uid, document, null).values;
    return table && values ? { table, uid, values } : [];
  });
  return {
    parcels,
    members: mergeMembers(parcels.flatMap(({ members }) => members)),
    replicas,
    records,
    problem,
  };
}

const heldHere = (store: Store): Held[] =>
  SHARED_TABLES.flatMap((table) =>
    store.all(`SELECT * FROM ${table.name}`).flatMap((row) => {
      const values = valuesOfRow(store, table, row);
      return values ? { table, uid: uidOfRow(table, row), values } : [];
    }),
  );

const isCounted = ({ table, values }: Held) =>
  [items, lists, listItems].some((each) => each === table) && !values.trashedAt;

function planJoin(store: Store, { members, records }: Found) {
  const here = heldHere(store);
  const known = new Set(knownMembers(store).map(({ id }) => id));
  const own = savedComputer(store);
  // Its ids and uids already fit those of the place's computers.
  const isReturning = own !== undefined && (members.length === 0 || members.some(({ id }) => known.has(id)));
  const byUid = new Map(records.map((record) => [record.uid, record]));
  const twins = isReturning
    ? new Map(here.flatMap(({ uid }) => (byUid.has(uid) ? [[uid, byUid.get(uid) as Held]] : [])))
    : findTwins(here, records);
  const numbered = here.filter(({ values }) => 'id' in values);
  // The lowest block goes to the first computer that has ids to keep.
  const keepsIds = numbered.length > 0 && members.every(({ block }) => block !== 0);
  const taken = new Set(records.map(({ values }) => values.id));
  const renumbered = numbered.filter(({ uid, values }) => {
    if (isReturning) return false;
    return twins.has(uid) ? twins.get(uid)?.values.id !== values.id : !keepsIds || taken.has(values.id);
  });
  const paired = new Set([...twins.values()].map(({ uid }) => uid));
  const preview: Preview = {
    computers: members.filter(({ id }) => id !== own?.id).map(({ name }) => name),
    incoming: records.filter((record) => isCounted(record) && !paired.has(record.uid)).length,
    outgoing: here.filter((record) => isCounted(record) && !twins.has(record.uid)).length,
    same: here.filter((record) => isCounted(record) && twins.has(record.uid)).length,
    renumbered: renumbered.filter(isCounted).length,
  };
  return { here, twins, isReturning, keepsIds, renumbered, preview };
}

/** Records are paired once, so a computer that holds some must see all of the place's. */
function checkWhole({ problem }: Found, plan: ReturnType<typeof planJoin>): Preview {
  if (problem && !plan.isReturning && plan.here.some(isCounted)) throw new AppError('unavailable', problem);
  return plan.preview;
}

export async function previewJoin(core: Core, place: Place | null): Promise<Preview> {
  const found = await readPlace(core, place);
  return core.read('sync', ({ store }) => checkWhole(found, planJoin(store, found)));
}

/** The highest number that each prefix has had. */
const highestNumbers = (store: Store): Record<string, number> =>
  Object.fromEntries([
    ...Object.values(ITEM_PREFIXES).map((prefix) => [prefix, highestKey(store, prefix)] as const),
    ...SHARED_TABLES.flatMap(({ name, schema: { prefix } }) =>
      prefix ? [[prefix, highestKey(store, name)] as const] : [],
    ),
  ]);

function becomeMember(store: Store, found: Found, plan: ReturnType<typeof planJoin>): void {
  const takenBlocks = found.members.map(({ block }) => block);
  for (const table of ['sync_records', 'sync_files', 'other_ids']) store.run(`DELETE FROM ${table}`);
  store.remember('sync.members', found.members);
  becomeComputer(store, {
    block: plan.keepsIds ? 0 : freeBlock(takenBlocks),
    takenBlocks,
    counters: countersAbove(highestNumbers(store), found.members),
  });
  adoptIdentities(store, plan.here, plan.twins, plan.renumbered, plan.keepsIds);
  // A record that meets its tombstone is captured as an edit, so joining deletes nothing.
  for (const replica of found.replicas.filter(({ tombstone }) => tombstone))
    saveReplica(store, {
      ...replicaOf(replica, null, replica.tombstone),
      agreed: null,
      file: null,
      incomplete: INCOMPLETE.no,
    });
}

const RENUMBERING = { command: 'sync.connect', action: 'Renumbered', actor: 'system' } as const;

export async function join(core: Core, place: Place, address: string): Promise<Preview & RoundResult> {
  const found = await readPlace(core, place);
  if (found.records.length > 0 && SAME_ID_TABLES.some(({ name }) => core.store.count(name) > 0))
    await backUp(core.store.db, core.home, 'sync', new Date(core.clock().instant));
  const { preview, isReturning } = await core.write(RENUMBERING, ({ store }) => {
    const plan = planJoin(store, found);
    checkWhole(found, plan);
    const previous = plan.isReturning ? syncState(store) : undefined;
    if (!plan.isReturning) becomeMember(store, found, plan);
    const isChanged = !plan.isReturning && found.records.length > 0;
    store.remember('sync', {
      joinId: isChanged ? crypto.randomUUID() : null,
      entry: 0,
      storeVersion: plan.isReturning ? null : MIGRATIONS.length,
      purgedSince: null,
      ...previous,
      place: address,
      comparedAt: null,
    } satisfies SyncState);
    return plan;
  });
  core.emit({ type: 'changed', tables: [] });
  if (isReturning) return { ...preview, ...(await runRound(core, place)) };
  await captureInBatches(core, (done, total) => core.emit({ type: 'progress', task: 'sync', done, total }));
  const received = await receive(core, found.parcels, null);
  return { ...preview, ...(await finishRound(core, place, received, found.problem)) };
}
