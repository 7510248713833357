import { mkdirSync, realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Exported, FolderStatus, Made } from '../../../src-shared/contract/folder';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { causeOf } from '../../platform/system-errors';
import { folderPath, folderState } from '../../kernel/records/folder-state';
import { withProcessLock } from '../../kernel/store/process-lock';
import { adoptBranch, checkOnBranch, unsealBases } from './adopt';
import { Disk } from './disk';
import { exportFolder } from './export';
import { Committer } from './git/committer';
import { isPushDue } from './git/state';
import { LateWrites } from './late-writes';
import { beginAttempt, mayHaveEdits, runPass, savePause, type Leave } from './pass';
import { findPause } from './pause';
import { noteLeavingFiles } from './remarks';
import { forgetBases } from './saved-bases';
import { checkSite, readSite, readUnlockedSite, SiteChanged } from './site';
import { folderStatus, LIST_TABLES, SHOWN_TABLES, switchFolder } from './state';
import { SyncAttempt } from './sync-attempt';
import { Watcher } from './watch';

const DELAY_MS = 300;
/** How often a paused folder is looked at. No watcher reports that a drive has been mounted. */
const PAUSED_MS = 5000;

type PassOptions = Leave & { commit?: boolean; push?: boolean };

function makeFolder(given: string): Made & { path: string } {
  if (!isAbsolute(given)) throw new AppError('bad-input', `“${given}” is not a full path.`);
  try {
    return { path: resolve(given), made: mkdirSync(given, { recursive: true }) !== undefined };
  } catch (error) {
    throw new AppError('bad-input', `${given} cannot be used as a folder: ${causeOf(error)}.`);
  }
}

function isSameFolder(one: string, other: string | null): boolean {
  try {
    return other !== null && realpathSync.native(one) === realpathSync.native(other);
  } catch {
    return false;
  }
}

/** Decides when a pass runs, and lets only one run at a time. */
export class SyncScheduler {
  private readonly committer: Committer;
  private readonly watcher = new Watcher(() => this.soon());
  private readonly lateWrites = new LateWrites();
  private readonly queue = pLimit(1);
  private waiting: Promise<FolderStatus> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private pauseTimer: NodeJS.Timeout | undefined;

  constructor(private readonly core: Core) {
    this.committer = new Committer(core, () => this.enqueue(() => this.isClear()));
    core.onEvent((event) => {
      if (event.type !== 'changed') return;
      // Without delay, so that each change has a commit of its own.
      if (event.tables.some((table) => LIST_TABLES.includes(table))) this.soon(0);
      else if (event.tables.length === 0 || event.tables.some((table) => SHOWN_TABLES.includes(table)))
        this.soon();
    });
    core.closing.addEventListener('abort', () => {
      this.watcher.follow(null);
      // The store stays open until running commands end, so this last sync still reaches the folder.
      if (this.timer) this.syncInBackground();
    });
  }

  /** Callers share a pass that has not begun yet. */
  sync(push: boolean): Promise<FolderStatus> {
    return (this.waiting ??= this.enqueue(
      () => this.pass({ push }),
      () => (this.waiting = undefined),
    ));
  }

  async takeInEdits(): Promise<void> {
    // Looking at thousands of files, or waiting for a commit, takes longer than the command that asks.
    if ((await this.watcher.isQuiet()) && !folderState(this.core.store).paused) return;
    return this.enqueue(async () => {
      const endLook = this.watcher.beginLook();
      if (await mayHaveEdits(this.core, this.lateWrites)) await this.pass();
      else endLook();
    });
  }

  choose(given: string | null): Promise<FolderStatus & Made> {
    const { store } = this.core;
    const { path, made } = given === null ? { path: null, made: false } : makeFolder(given);
    return this.enqueue(async () => {
      if (path === null || !isSameFolder(path, folderPath(store))) {
        if (path !== null) await unsealBases(this.core, new Disk(path, this.lateWrites), path);
        await this.core.bookkeep(() => switchFolder(store, path));
      }
      await this.pass({ refill: true });
      await this.core.bookkeep(() => noteLeavingFiles(store, this.core.clock().today));
      this.core.emit({ type: 'changed', tables: ['folder'] });
      return { ...folderStatus(store), made };
    });
  }

  useBranch(branch: string): Promise<FolderStatus> {
    return this.enqueue(async () => {
      const { path, branch: chosen } = folderState(this.core.store);
      if (path === null) throw new AppError('bad-input', 'Choose a Markdown folder first.');
      checkOnBranch(readSite(path), branch);
      if (branch === chosen) return this.pass();
      // The branch may not have the folder yet.
      const site = await readUnlockedSite(makeFolder(path).path);
      checkOnBranch(site, branch);
      await adoptBranch(this.core, new Disk(path, this.lateWrites, () => checkSite(site)), branch);
      return this.pass({ commit: true, refill: true });
    });
  }

  takeOver(): Promise<FolderStatus> {
    return this.enqueue(async () => {
      if (folderPath(this.core.store) === null)
        throw new AppError('bad-input', 'Choose a Markdown folder first.');
      return this.pass({ takeOver: true });
    });
  }

  useGit(on: boolean): Promise<FolderStatus> {
    return this.enqueue(async () => {
      const path = folderPath(this.core.store);
      // The user's word covers the files that are there now, so they are taken in first.
      if (on) await this.pass({ push: false });
      if (path !== null) await this.committer.setEnabled(path, on);
      else if (on) throw new AppError('bad-input', 'Choose a Markdown folder first.');
      return this.pass({ commit: true });
    });
  }

  async retry(): Promise<FolderStatus> {
    await this.enqueue(() => this.pass({ commit: true, push: false }));
    this.inBackground('folder.push');
    await this.committer.pushBriefly();
    return folderStatus(this.core.store);
  }

  async push(): Promise<FolderStatus> {
    await this.committer.push();
    return folderStatus(this.core.store);
  }

  export(given: string, merge: boolean): Promise<Exported> {
    const { path, made } = makeFolder(given);
    const { store } = this.core;
    return this.enqueue(async () => {
      if (!isSameFolder(path, folderPath(store))) {
        const written = await exportFolder(this.core, new Disk(path, this.lateWrites), merge);
        // The export has overwritten the files, so any bases saved for that folder no longer apply.
        await this.core.bookkeep(() => forgetBases(store, path));
        return { path, made, ...written };
      }
      const { paused, problem } = await this.pass();
      if (paused) throw new AppError('conflict', problem ?? paused.why);
      return { path, made, files: store.count('folder_files'), keptAside: [] };
    });
  }

  private enqueue<T>(work: () => Promise<T>, onStart?: () => void): Promise<T> {
    return this.queue(() => {
      onStart?.();
      return withProcessLock(this.core.home, 'folder', work);
    });
  }

  private async pass({ commit = false, push = true, ...leave }: PassOptions = {}): Promise<FolderStatus> {
    const { core } = this;
    const path = folderPath(core.store);
    if (path !== null) {
      const endLook = this.watcher.beginLook();
      const passed = await runPass(core, path, this.lateWrites, leave);
      if (passed) endLook();
      const mayGoOn = () => [null, 'locked'].includes(findPause(core.store, readSite(path))?.reason ?? null);
      const finished =
        passed && (await this.committer.commit(path, passed.newest, passed.inLists || commit, mayGoOn));
      if (passed && !finished) await this.isClear();
      if (finished && push && isPushDue(core) && !core.closing.aborted) this.inBackground('folder.push');
      clearTimeout(this.pauseTimer);
      if (!finished && folderState(core.store).paused?.reason !== 'other-tend')
        this.pauseTimer = setTimeout(() => this.soon(), PAUSED_MS).unref();
    }
    this.watcher.follow(this.isLive ? path : null, folderState(core.store).gitDir);
    core.emit({ type: 'changed', tables: ['folder'] });
    return folderStatus(core.store);
  }

  /** Looks for a reason to pause, and records any that it finds. Returns whether there is none. */
  private async isClear(): Promise<boolean> {
    const { core } = this;
    const path = folderPath(core.store);
    if (path === null) return false;
    const found = await beginAttempt(core, path, this.lateWrites).catch((error: unknown) => {
      if (!(error instanceof SiteChanged)) throw error;
    });
    if (found instanceof SyncAttempt) return true;
    if (found) await savePause(core, found);
    core.emit({ type: 'changed', tables: ['folder'] });
    this.soon();
    return false;
  }

  private get isLive(): boolean {
    return this.core.scheduler.started && !this.core.closing.aborted;
  }

  private soon(delay = DELAY_MS): void {
    if (!this.isLive || (this.timer && delay > 0)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.syncInBackground(), delay).unref();
  }

  private syncInBackground(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.inBackground('folder.sync');
  }

  /** Runs the work as a command, so that the store stays open until it ends. */
  private inBackground(name: 'folder.sync' | 'folder.push'): void {
    this.core
      .call(name, {}, 'file')
      .catch((error: unknown) => this.core.emit({ type: 'job-failed', job: 'folder', error }));
  }
}
