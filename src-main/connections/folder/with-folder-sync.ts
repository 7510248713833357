import { messageOf } from '../../../src-shared/errors';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import { folderPath, saveFolderState } from '../../kernel/records/folder-state';
import { highestKey } from '../../kernel/store/ids';
import { rowsChangedBy } from '../../kernel/store/past-changes';
import type { Store } from '../../kernel/store/store';

/** Trouble with the folder is shown in its status, and never fails a command. */
async function noteTrouble(core: Core, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    await saveFolderState(core, { problem: messageOf(error) });
    core.emit({ type: 'changed', tables: ['folder'] });
  }
}

export const syncFolder = (core: Core, push = true) =>
  noteTrouble(core, core.call('folder.sync', { push }, 'file'));

export const takeInEdits = (core: Core) => noteTrouble(core, core.call('folder.takeInEdits', {}, 'file'));

/**
 * For a host that does not watch the folder: takes in outside edits before `work`, and writes and commits
 * whatever it changed. Only a change starts a push, because closing the core waits a little for one.
 */
export async function withFolder<T>(core: Core, work: () => Promise<T>, takeIn = true): Promise<T> {
  if (folderPath(core.store) === null) return work();
  if (takeIn) await syncFolder(core, false);
  const before = highestKey(core.store, 'journal');
  try {
    return await work();
  } finally {
    if (highestKey(core.store, 'journal') !== before) await syncFolder(core);
  }
}

/** One line on what came in from the folder after the journal entry `after`; null if nothing did. */
export function takenInSince(store: Store, after: number): string | null {
  const rows = rowsChangedBy(store, 'file', after);
  const applied = rows.filter(({ table }) => table !== 'proposals').length;
  const asked = rows.filter(({ table, isAdded }) => table === 'proposals' && isAdded).length;
  const sentences = [
    applied > 0 && `Took in ${plural(applied, 'change')} from the Markdown folder; see Activity.`,
    asked > 0 &&
      `${plural(asked, 'change')} in the Markdown folder ${asked === 1 ? 'waits' : 'wait'} in Approvals.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
