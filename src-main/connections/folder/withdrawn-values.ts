import { folderState, saveFolderState } from '../../kernel/records/folder-state';
import { proposals } from '../../kernel/records/proposals';
import { highestKey } from '../../kernel/store/ids';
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
  const withdrawn = proposals.where(
    store,
    `source = 'file' AND status = 'withdrawn'
     AND id IN (SELECT record FROM changes WHERE entry > :after AND +"table" = 'proposals')`,
    { after: folderState(store).valuesKept ?? newest },
  );
  for (const { key, command } of withdrawn) {
    const [, id = '', field = ''] = key.split(':');
    const value = { ...command?.input, ...(command?.input.fields as object | undefined) }[field];
    if (key !== conflictKey(id, field, value ?? null) || plainText(value) === '') continue;
    await attempt.tryFile(DONE_FOLDER, 'written', () =>
      disk.keepInDone(`${id} ${field}.md`, Buffer.from(`${plainText(value)}\n`)),
    );
  }
  if (!attempt.failures.has(DONE_FOLDER) && folderState(store).valuesKept !== newest)
    await saveFolderState(core, { valuesKept: newest });
}
