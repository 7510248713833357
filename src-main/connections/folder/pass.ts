import { isDeepStrictEqual as same } from 'node:util';
import type { FolderPause } from '../../../src-shared/contract/folder';
import { queueAlert } from '../../features/alerts/alerts';
import type { Core } from '../../kernel/core/core';
import { folderState, saveFolderState } from '../../kernel/records/folder-state';
import { highestKey } from '../../kernel/store/ids';
import { hasChangedSince } from '../../kernel/store/journal';
import { adoptSite, chosenBranch } from './adopt';
import { findMarkers } from './conflict-markers';
import { Disk } from './disk';
import { findChanges, takeChanges } from './intake';
import { claimFolder, findOtherTend } from './keeper';
import type { LateWrites } from './late-writes';
import { markAsOwn, markEdited } from './new-marks';
import { putLists, putLogs, putTodos } from './output';
import { findPause } from './pause';
import { checkSite, readUnlockedSite, SiteChanged, waitForHead } from './site';
import { LIST_TABLES } from './state';
import { SyncAttempt } from './sync-attempt';
import { todoIdsChangedSince } from './todo-ids';
import { TODO_FILE } from './todo-table';
import { unreadRowsProblem } from './unread-rows';
import { awaitsForgetting, finishForgetting } from './versions/forget-purged';
import { keepWithdrawnValues } from './withdrawn-values';

const MOST_ATTEMPTS = 5;
const MOST_NAMED = 3;

export interface PassResult {
  /** The newest journal entry that it set out to write. */
  newest: number;
  /** Whether it had anything to do in `lists/`. */
  inLists: boolean;
}

/** What the user has allowed for one pass. */
export interface Leave {
  /** To write into a folder that all of Tend's files have vanished from. */
  refill?: boolean;
  /** To keep a folder that another Tend has kept. */
  takeOver?: boolean;
}

async function runAttempt(attempt: SyncAttempt): Promise<PassResult> {
  const { store } = attempt.core;
  const { shown } = folderState(store);
  await takeChanges(attempt);
  const mustForget = awaitsForgetting(store);

  const newest = highestKey(store, 'journal');
  const touched = shown === null ? null : todoIdsChangedSince(store, shown);
  const names = [...attempt.changed.keys()];
  const isStale = (tables: string[], inLists: boolean) =>
    shown === null ||
    hasChangedSince(store, shown, tables) ||
    names.some((name) => name.startsWith('lists/') === inLists);

  if (touched?.size || isStale(['settings'], false)) await putTodos(attempt, touched);
  const inLists = isStale(LIST_TABLES, true);
  if (inLists) await putLists(attempt);
  await putLogs(attempt);
  await keepWithdrawnValues(attempt);
  await markEdited(attempt);
  await markAsOwn(attempt);
  if (mustForget) await attempt.core.bookkeep(finishForgetting);
  await saveFolderState(attempt.core, {
    shown: attempt.mustRepeat || attempt.failures.size > 0 ? shown : newest,
  });
  return { newest, inLists };
}

/** Reads what has changed in the folder and changes nothing there. Returns the pause if there is one. */
export async function beginAttempt(
  core: Core,
  path: string,
  lateWrites: LateWrites,
  { refill, takeOver }: Leave = {},
): Promise<SyncAttempt | FolderPause> {
  const site = await readUnlockedSite(path);
  const branch = await chosenBranch(core, site);
  const pause = findPause(core.store, site, branch);
  if (pause && !(refill && pause.reason === 'empty')) return pause;
  const attempt = new SyncAttempt(core, new Disk(path, lateWrites, () => checkSite(site)));
  if (!takeOver && folderState(core.store).paused?.reason === 'other-tend') {
    // This pause can last for months, and one file nearly always shows that it still holds.
    const file = await attempt.tryFile(TODO_FILE, 'read', () => attempt.disk.read(TODO_FILE));
    const lasting = file && findOtherTend(core, [file]);
    if (lasting) return lasting;
  }
  await findChanges(attempt);
  if (attempt.changed.size > 0) await waitForHead(site);
  checkSite(site);
  await adoptSite(core, site, branch);
  return (
    findMarkers(attempt) ?? (await claimFolder(core, [...attempt.changed.values()], takeOver)) ?? attempt
  );
}

/** False only when the folder is in use and every file is as Tend left it. */
export async function mayHaveEdits(core: Core, lateWrites: LateWrites): Promise<boolean> {
  const { path, paused } = folderState(core.store);
  if (path === null) return false;
  if (paused || (await lateWrites.collect())) return true;
  try {
    const found = await beginAttempt(core, path, lateWrites);
    return !(found instanceof SyncAttempt) || found.changed.size > 0;
  } catch (error) {
    if (error instanceof SiteChanged) return true;
    throw error;
  }
}

export async function savePause(core: Core, paused: FolderPause): Promise<void> {
  const before = folderState(core.store).paused;
  if (same(paused, before)) return;
  await saveFolderState(core, { paused, problem: null });
  // The user caused the other pauses on this computer, and they end by themselves.
  if (paused.reason === 'other-tend' && before?.reason !== paused.reason) {
    const alert = { title: 'The Markdown folder is paused', body: paused.why, item: null };
    await core.bookkeep((store) => queueAlert(store, 'folder', alert));
  }
}

export function problemOf({ failures }: SyncAttempt): string | null {
  const more = failures.size - MOST_NAMED;
  const named = [...failures.values()].slice(0, MOST_NAMED);
  return [...named, ...(more > 0 ? [`There are ${more} more.`] : [])].join(' ') || null;
}

/**
 * Applies outside edits to the store and writes the store's changes to the folder. It tries again, a few
 * times at most, when the files or the repository change meanwhile. Returns null if it could not finish.
 */
export async function runPass(
  core: Core,
  path: string,
  lateWrites: LateWrites,
  leave: Leave,
): Promise<PassResult | null> {
  let inLists = folderState(core.store).paused !== null;
  await lateWrites.collect();
  for (let count = 1; count <= MOST_ATTEMPTS; count++) {
    try {
      const attempt = await beginAttempt(core, path, lateWrites, leave);
      if (!(attempt instanceof SyncAttempt)) {
        await savePause(core, attempt);
        return null;
      }
      const passed = await runAttempt(attempt);
      inLists ||= passed.inLists;
      const recovered = await lateWrites.collect();
      if ((attempt.mustRepeat || recovered) && count < MOST_ATTEMPTS) continue;
      await saveFolderState(core, {
        paused: null,
        problem: [problemOf(attempt), await unreadRowsProblem(core)].filter(Boolean).join(' ') || null,
        conflictCopies: [...attempt.conflictCopies],
        syncedAt: core.clock().instant,
      });
      return { ...passed, inLists };
    } catch (error) {
      if (!(error instanceof SiteChanged)) throw error;
      inLists = true;
    }
  }
  return null;
}
