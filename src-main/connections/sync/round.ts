// One round of sync. Each step is a transaction that leaves the store whole, so a round may be killed at any point.
import type { SyncCounts } from '../../../src-shared/records/sync';
import { plural } from '../../../src-shared/text';
import { dayOf } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { MIGRATIONS } from '../../kernel/store/migrations';
import type { Store } from '../../kernel/store/store';
import { captureInBatches } from './capture';
import { withLooseEnds } from './loose-ends';
import { readParcels, type ReadParcel } from './parcels';
import type { Place } from './place/place';
import { receive } from './receive';
import { INCOMPLETE } from './replicas';
import { send } from './send';
import { syncState, updateSyncState } from './state';

export type RoundResult = SyncCounts & { problem: string | null };

interface KnownFile {
  name: string;
  bytes: number;
  is_own: number;
}

/**
 * Asks for every row to be compared with its document once a day, for the few changes that leave no trace in the
 * journal. After an upgrade the documents are read again too, since they may hold fields that are known now.
 */
async function planChecks(core: Core): Promise<void> {
  const state = syncState(core.store);
  const isUpgraded = state?.storeVersion !== MIGRATIONS.length;
  if (isUpgraded || (state.comparedAt && dayOf(state.comparedAt) !== dayOf(core.clock().instant)))
    await core.bookkeep((store) => {
      updateSyncState(store, { comparedAt: null, storeVersion: MIGRATIONS.length });
      if (isUpgraded)
        store.run(
          `UPDATE sync_records SET incomplete = ${INCOMPLETE.awaitsRecord} WHERE document IS NOT NULL`,
        );
    });
}

/** The latest sender comes first, so that what it has replaced never shows. */
function bySender(parcels: ReadParcel[]): [name: string, ReadParcel[]][] {
  const latestFirst = parcels.toSorted((a, b) => b.generation - a.generation);
  return [...Map.groupBy(latestFirst, ({ sender }) => sender)].map(([sender, own]) => [
    own[0]?.members.find(({ id }) => id === sender)?.name ?? 'Another computer',
    own,
  ]);
}

/** What a file held is sent again when the file has gone, or was this computer's and is damaged. Returns the damaged. */
async function forgetLostFiles(core: Core, place: Place): Promise<string[]> {
  const sizes = new Map(place.files.map(({ name, bytes }) => [name, bytes]));
  const known = core.store.all<KnownFile>('SELECT * FROM sync_files');
  const missing = known.filter(({ name }) => !sizes.has(name));
  const damaged = known.filter(({ name, bytes, is_own }) => is_own && (sizes.get(name) ?? bytes) !== bytes);
  if (missing.length + damaged.length > 0)
    await core.bookkeep((store) => {
      for (const { name } of [...missing, ...damaged])
        store.run('UPDATE sync_records SET file = NULL WHERE file = :name', { name });
      for (const { name } of missing) store.run('DELETE FROM sync_files WHERE name = :name', { name });
    });
  return damaged.map(({ name }) => name);
}

function notUnderstood(store: Store): string | null {
  const count = store.count(`sync_records WHERE incomplete AND incomplete = ${INCOMPLETE.notUnderstood}`);
  return count > 0
    ? `This Tend cannot show all that a newer one wrote in ${plural(count, 'record')}. Update Tend on this computer.`
    : null;
}

/** Sends, after the arrivals are in. The hooks that ran on them may have changed rows too. */
export async function finishRound(
  core: Core,
  place: Place,
  received: string[],
  unread: string | null,
): Promise<RoundResult> {
  await captureInBatches(core);
  // The other computers will leave out a reference to a record that has gone, so this one does too.
  if (withLooseEnds(core.store).length > 0) {
    await receive(core, [], null);
    await captureInBatches(core);
  }
  const sent = await send(core, place, await forgetLostFiles(core, place));
  return { sent, received: new Set(received).size, problem: unread ?? notUnderstood(core.store) };
}

export async function runRound(core: Core, place: Place): Promise<RoundResult> {
  await planChecks(core);
  const comparesAll = syncState(core.store)?.comparedAt === null;
  await captureInBatches(core);
  const known = new Set(core.store.all<KnownFile>('SELECT name FROM sync_files').map(({ name }) => name));
  const { parcels, problem } = await readParcels(
    place,
    place.files.filter(({ name }) => !known.has(name)),
  );
  // An upgrade, a restore or an Undo can leave rows to be made from their documents, though nothing has arrived.
  const isBehind =
    core.store.get('SELECT 1 FROM sync_records WHERE incomplete') &&
    (comparesAll || core.store.get('SELECT 1 FROM sync_records WHERE file IS NULL'));
  const received = [isBehind ? await receive(core, [], null) : []];
  for (const [computer, own] of bySender(parcels)) received.push(await receive(core, own, computer));
  return finishRound(core, place, received.flat(), problem);
}
