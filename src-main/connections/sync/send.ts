// Writes the replicas that no file holds yet, and keeps the place small.
import { DAY_MS, type Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { thisComputer } from '../../kernel/store/computer';
import type { Store } from '../../kernel/store/store';
import { mergeMembers, ownMember } from './members';
import { writeParcel } from './parcels';
import type { Place } from './place/place';
import { replicasWhere, type Replica } from './replicas';
import { knownMembers, syncState, updateSyncState } from './state';

const MB = 1_000_000;
const PARCEL_BYTES = 2 * MB;
const BYTES_BESIDE_DOCUMENT = 150;

/** With more files in use than this, the small ones are written again as one. */
const MOST_FILES = 200;
const SMALL_FILE_BYTES = 200_000;

/** A redundant file stays for a day, so that others get what replaces it first, unless there are more than this. */
const MOST_REDUNDANT = { files: 400, bytes: 20 * MB };

/** Dropping what Trash deleted means writing everything again, so it waits for more to gather. */
const PURGE_WAIT_DAYS = 7;

const IN_USE = 'EXISTS (SELECT 1 FROM sync_records WHERE file = sync_files.name)';

/** A clock that was set back counts as time passed. */
const daysApart = (a: Instant, b: Instant) => Math.abs(Date.parse(a) - Date.parse(b)) / DAY_MS;

const totalOf = (store: Store, condition: string) =>
  store.get<{ files: number; bytes: number }>(
    `SELECT count(*) AS files, total(bytes) AS bytes FROM sync_files WHERE ${condition}`,
  ) ?? { files: 0, bytes: 0 };

/** Compacting is sending records again, which makes the files that held them redundant. */
function compact(store: Store, now: Instant): void {
  const inUse = totalOf(store, IN_USE);
  const purgedSince = syncState(store)?.purgedSince;
  const needed = () =>
    store.get<{ bytes: number }>(
      `SELECT total(length(document)) + count(*) * ${BYTES_BESIDE_DOCUMENT} AS bytes FROM sync_records`,
    )?.bytes ?? 0;
  if (
    (purgedSince && daysApart(purgedSince, now) >= PURGE_WAIT_DAYS) ||
    (inUse.bytes > 10 * MB && inUse.bytes > 3 * needed())
  ) {
    store.run('UPDATE sync_records SET file = NULL');
    updateSyncState(store, { purgedSince: null });
  } else if (inUse.files > MOST_FILES) {
    store.run(
      `UPDATE sync_records SET file = NULL WHERE file IN (SELECT name FROM sync_files WHERE bytes < ${SMALL_FILE_BYTES})`,
    );
  }
}

function outdatedFiles(store: Store, now: Instant): string[] {
  const { files, bytes } = totalOf(store, `redundant_since IS NOT NULL AND NOT ${IN_USE}`);
  const areMany = files > MOST_REDUNDANT.files || bytes > MOST_REDUNDANT.bytes;
  return store
    .all<{ name: string; since: Instant }>(
      `SELECT name, redundant_since AS since FROM sync_files WHERE since IS NOT NULL AND NOT ${IN_USE}`,
    )
    .filter(({ since }) => areMany || daysApart(since, now) >= 1)
    .map(({ name }) => name);
}

function inParcels(replicas: Replica[]): Replica[][] {
  const parcels: Replica[][] = [[]];
  let bytes = 0;
  for (const replica of replicas) {
    if (bytes > PARCEL_BYTES) {
      parcels.push([]);
      bytes = 0;
    }
    parcels.at(-1)?.push(replica);
    bytes += (replica.document?.length ?? 0) + BYTES_BESIDE_DOCUMENT;
  }
  return parcels;
}

/**
 * Nothing is written or deleted unless there is news, so a place that nobody uses stays still. `damaged` are this
 * computer's files that the place no longer holds whole. Returns how many records had changed.
 */
export async function send(core: Core, place: Place, damaged: string[]): Promise<number> {
  const now = core.clock().instant;
  const plan = await core.bookkeep((store) => {
    const computer = thisComputer(store);
    const members = knownMembers(store);
    const news = store.count('sync_records WHERE file IS NULL');
    const isKnown =
      members.some(({ id, block }) => id === computer?.id && block === computer.block) &&
      store.count('sync_files') > 0;
    if (!computer || (news === 0 && isKnown && damaged.length === 0)) return null;
    compact(store, now);
    const generation = Math.max(0, ...members.map((each) => each.generation)) + 1;
    return {
      news,
      header: {
        sender: computer.id,
        generation,
        members: mergeMembers([...members, ownMember(computer, generation, now)]),
      },
      parcels: inParcels(replicasWhere(store, 'file IS NULL')),
      outdated: [...new Set([...outdatedFiles(store, now), ...damaged])],
    };
  });
  if (!plan) return 0;

  const { header, parcels, outdated } = plan;
  const written = await place.write(
    parcels.map((replicas) => writeParcel({ ...header, replicas })),
    outdated,
  );
  await core.bookkeep((store) => {
    store.remember('sync.members', header.members);
    for (const [at, { name, bytes }] of written.entries()) {
      store.run('INSERT INTO sync_files VALUES (:name, :generation, :bytes, 1, NULL)', {
        name,
        bytes,
        generation: header.generation,
      });
      for (const { uid, version } of parcels[at] ?? [])
        store.run('UPDATE sync_records SET file = :name WHERE uid = :uid AND version = :version', {
          name,
          uid,
          version,
        });
    }
    for (const name of outdated) store.run('DELETE FROM sync_files WHERE name = :name', { name });
    store.run(
      `UPDATE sync_files SET redundant_since = :now WHERE redundant_since IS NULL AND NOT ${IN_USE}`,
      { now },
    );
  });
  return plan.news;
}
