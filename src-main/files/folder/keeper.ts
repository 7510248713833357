import { mkdirSync, realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { FolderStatus } from '../../../src-shared/contract/folder';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../core/core';
import { causeOf, Disk } from './disk';
import { exportFolder } from './export';
import { exclusively } from './lock';
import { runPass } from './pass';
import { Rescuer } from './rescue';
import { folderPath, folderStatus, SHOWN_TABLES, startOver } from './state';
import { Watcher } from './watch';

const DELAY_MS = 300;

function makeFolder(given: string): string {
  if (!isAbsolute(given)) throw new AppError('bad-input', `“${given}” is not a full path.`);
  try {
    mkdirSync(given, { recursive: true });
    return resolve(given);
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
export class Keeper {
  private readonly watcher = new Watcher(() => this.soon());
  private readonly rescuer = new Rescuer();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting: Promise<FolderStatus> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly core: Core) {
    core.onEvent((event) => {
      if (event.type !== 'changed') return;
      if (event.tables.length === 0 || event.tables.some((table) => SHOWN_TABLES.includes(table)))
        this.soon();
    });
    core.closing.addEventListener('abort', () => {
      this.watcher.follow(null);
      // The store stays open for a task, so the last change still reaches the folder.
      if (this.timer) this.syncUnasked();
    });
  }

  /** Callers share a pass that has not begun yet. */
  sync(): Promise<FolderStatus> {
    return (this.waiting ??= this.inTurn(
      () => this.pass(),
      () => (this.waiting = undefined),
    ));
  }

  choose(given: string | null): Promise<FolderStatus> {
    const { store } = this.core;
    const path = given === null ? null : makeFolder(given);
    return this.inTurn(() => {
      if (path === null || !isSameFolder(path, folderPath(store))) startOver(store, path);
      return this.pass();
    });
  }

  export(given: string): Promise<{ path: string; files: number }> {
    const path = makeFolder(given);
    const { store } = this.core;
    return this.inTurn(async () => {
      if (!isSameFolder(path, folderPath(store)))
        return { path, files: await exportFolder(this.core, new Disk(path, this.rescuer)) };
      await this.pass();
      return { path, files: store.count('folder_files') };
    });
  }

  private inTurn<T>(work: () => Promise<T>, onTurn?: () => void): Promise<T> {
    const turn = this.queue.then(() => {
      onTurn?.();
      return exclusively(this.core.home, work);
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private async pass(): Promise<FolderStatus> {
    const { core } = this;
    const path = folderPath(core.store);
    if (path !== null) await runPass(core, path, this.rescuer);
    this.watcher.follow(this.isLive ? path : null);
    core.emit({ type: 'changed', tables: ['folder'] });
    return folderStatus(core.store);
  }

  private get isLive(): boolean {
    return this.core.scheduler.started && !this.core.closing.aborted;
  }

  private soon(): void {
    if (this.isLive) this.timer ??= setTimeout(() => this.syncUnasked(), DELAY_MS).unref();
  }

  private syncUnasked(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.core
      .call('folder.sync', {}, 'file')
      .catch((error: unknown) => this.core.emit({ type: 'job-failed', job: 'folder', error }));
  }
}
