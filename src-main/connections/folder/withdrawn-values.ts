import { folderState, saveFolderState } from '../../kernel/records/folder-state';
import { proposals } from '../../kernel/records/proposals';
import { highestKey } from '../../kernel/store/ids';
import { keysChangedSince } from '../../kernel/store/past-changes';
import { idOfUid } from '../../kernel/store/references';
import { DONE_FOLDER } from './disk';
import { conflictKey, plainText } from './merge';
import type { SyncAttempt } from './sync-attempt';

/**
 * A conflict's proposal is withdrawn when its field changes again. The file's value would then be nowhere, so it
 * is saved in `done/`, in a file such as `TODO-7 notes.md`.
 */
export async function keepWithdrawnValues(attempt: SyncAttempt): Promise<void> {
  const { core, disk } = attempt;
  const { store } = core;
  const newest = highestKey(store, 'journal');
  const changed = keysChangedSince(store, folderState(store).valuesKept ?? newest, proposals.name);
  const withdrawn = proposals.where(
    store,
    `source = 'file' AND status = 'withdrawn' AND id IN (SELECT value FROM json_each(:keys))`,
    { keys: JSON.stringify(changed) },
  );
  for (const { key, command } of withdrawn) {
    const [, uid = '', field = ''] = key.split(':');
    const value = { ...command?.input, ...(command?.input.fields as object | undefined) }[field];
    if (key !== conflictKey(uid, field, value ?? null) || plainText(value) === '') continue;
    await attempt.tryFile(DONE_FOLDER, 'written', () =>
      disk.keepInDone(`${idOfUid(store, uid)} ${field}.md`, Buffer.from(`${plainText(value)}\n`)),
    );
  }
  if (!attempt.failures.has(DONE_FOLDER) && folderState(store).valuesKept !== newest)
    await saveFolderState(core, { valuesKept: newest });
}
