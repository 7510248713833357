import { renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../../src-shared/errors';
import type { Restored } from '../../../src-shared/records/backups';
import type { Core } from '../../kernel/core/core';
import { storeFile } from '../../platform/environment';
import { retryWhileHeld } from '../../platform/win32/held-files';
import { ALL_PAGES, backUp, copyStore, withTemporaryFile } from '../../kernel/store/backups';
import { isUnusable } from '../../kernel/store/failures';
import { highestKey } from '../../kernel/store/ids';
import { withProcessLock } from '../../kernel/store/process-lock';
import type { Store } from '../../kernel/store/store';
import {
  doubtPhoneLinks,
  preserveCounters,
  preserveSpentIds,
  preserveOutsideState,
  markChanged,
} from './preserve-on-restore';
import { preserveSync, resumeSyncAsCopy } from './preserve-sync';
import { findBackup, unusableStorePath, withStaged } from './stage';

const ATTEMPTS = 5;
const RETRY_MS = 200;

/** A store can open and still be damaged further in. A part that cannot be read must not stop the restore. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!isUnusable(error)) throw error;
  }
}

/** The backup from before the first of the restores that followed each other, and the journal's end after the last. */
interface RestoreSeries {
  first: number;
  entry: number;
}

/** The backup that holds the user's latest work, if they have changed nothing since a restore. */
function backupOfLatestWork(store: Store): number | undefined {
  const series = store.recall<RestoreSeries>('restore.series');
  const edits = `journal WHERE id > :entry AND actor IN ('user', 'agent')`;
  return series && store.count(edits, { entry: series.entry }) === 0 ? series.first : undefined;
}

async function backUpCurrentStore(
  { store, home, clock }: Core,
  spared?: number,
): Promise<Pick<Restored, 'previous' | 'keptAt'>> {
  try {
    return {
      previous: await backUp(store.db, home, 'restore', new Date(clock().instant), spared),
      keptAt: null,
    };
  } catch (error) {
    if (!isUnusable(error)) throw error;
    const keptAt = unusableStorePath(home, clock());
    await withTemporaryFile(home, (path) =>
      copyStore(store.db, path).then(() => retryWhileHeld(() => renameSync(path, keptAt))),
    );
    return { previous: null, keptAt };
  }
}

class StoreChanged extends Error {}

/**
 * Copies `staged` over the store as one transaction, which every other connection simply sees as a write.
 * `isUnchanged` is asked under the write lock. False means that nothing was done.
 */
async function overwrite(home: string, staged: Store, isUnchanged: () => boolean): Promise<boolean> {
  const progress = () => {
    if (!isUnchanged()) throw new StoreChanged();
    return ALL_PAGES;
  };
  try {
    // When another writer holds the lock, this ends at once, with no pages and no error.
    return (await staged.db.backup(storeFile(home), { progress })).totalPages > 0;
  } catch (error) {
    if (error instanceof StoreChanged) return false;
    throw error;
  }
}

async function replaceWith(core: Core, staged: Store): Promise<Omit<Restored, 'restored'>> {
  const { store, home } = core;
  const newest = () => ifReadable(() => highestKey(store, 'journal'));
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const seen = newest();
    const spared = ifReadable(() => backupOfLatestWork(store));
    const kept = await backUpCurrentStore(core, spared);
    const stoppedSync = ifReadable(() => staged.transaction(() => preserveSync(store, staged)));
    if (stoppedSync === undefined) staged.transaction(() => resumeSyncAsCopy(staged));
    for (const preserve of [preserveCounters, preserveSpentIds, preserveOutsideState])
      ifReadable(() => staged.transaction(() => preserve(store, staged)));
    staged.transaction(() => {
      markChanged(staged);
      doubtPhoneLinks(staged);
      const first = spared ?? kept.previous?.id;
      staged.remember('restore.series', first && { first, entry: highestKey(staged, 'journal') });
    });
    // A write that came after the backup would be in neither it nor the restored store.
    if (await overwrite(home, staged, () => newest() === seen))
      return { ...kept, stoppedSync: stoppedSync ?? false };
    for (const path of [kept.previous?.path, kept.keptAt]) if (path) rmSync(path, { force: true });
    await sleep(RETRY_MS * attempt);
  }
  throw new AppError('conflict', 'Another program keeps writing to Tend’s store, so nothing was restored.');
}

/** Restores a backup into a store that is open, here and perhaps elsewhere. */
export async function restore(core: Core, id: number): Promise<Restored> {
  const { home, clock } = core;
  const restored = findBackup(home, id);
  const kept = await withStaged(home, restored, clock(), (staged) =>
    withProcessLock(home, 'phone', () =>
      withProcessLock(home, 'sync', () =>
        withProcessLock(home, 'folder', () => core.gate(() => replaceWith(core, staged))),
      ),
    ),
  );
  core.emit({ type: 'changed', tables: [] });
  return { restored, ...kept };
}
