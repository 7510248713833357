import { messageOf } from '../../../src-shared/errors';
import type { Core } from '../../core/core';
import { highestKey } from '../../store/ids';
import { folderPath, updateState } from './state';

/** Trouble with the folder is shown in its status, and never fails a command. */
async function sync(core: Core): Promise<void> {
  try {
    await core.call('folder.sync', {}, 'file');
  } catch (error) {
    updateState(core.store, { problem: messageOf(error) });
    core.emit({ type: 'changed', tables: ['folder'] });
  }
}

export const takeInEdits = (core: Core) => (folderPath(core.store) === null ? undefined : sync(core));

/**
 * For a host that does not watch the folder: takes in outside edits before `work`, and writes and commits
 * whatever it changed. A push goes on in the background, and closing the core waits for it.
 */
export async function withFolder<T>(core: Core, work: () => Promise<T>, takeIn = true): Promise<T> {
  if (folderPath(core.store) === null) return work();
  if (takeIn) await sync(core);
  const before = highestKey(core.store, 'journal');
  try {
    return await work();
  } finally {
    if (highestKey(core.store, 'journal') !== before) await sync(core);
  }
}
