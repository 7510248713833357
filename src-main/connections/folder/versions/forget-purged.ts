import { PURGED_UIDS } from '../../../kernel/store/ids';
import { purgedIds } from '../../../kernel/store/ids';
import type { Store } from '../../../kernel/store/store';

const RECORD_ID = /(?:TODO|LIST|ITEM)-\d+/g;

/** Makes a test for whether a text names a record that has been purged. */
export function purgedFinder(store: Store): (text: string) => boolean {
  const purged = new Set(purgedIds(store));
  return (text) => text.match(RECORD_ID)?.some((each) => purged.has(each)) ?? false;
}

/**
 * Drops every version that holds a purged record. A record's last version names it in its delta or its file
 * name, and the versions before that cannot be rebuilt without it.
 */
function forgetPurgedVersions(store: Store): void {
  const namesPurged = purgedFinder(store);
  const versions = store.all<{ id: number; name: string; delta: string }>(
    'SELECT id, name, delta FROM folder_versions ORDER BY id DESC',
  );
  for (const { id, name, delta } of versions) {
    if (namesPurged(`${name} ${delta}`))
      store.run('DELETE FROM folder_versions WHERE name = :name AND id <= :id', { name, id });
  }
  store.run(`DELETE FROM folder_cells WHERE item_uid IN (${PURGED_UIDS})`);
}

/** A file may still show a purged record, so this is done again once the files have been written. */
export function forgetPurgedNowAndAfterWriting(store: Store): void {
  forgetPurgedVersions(store);
  if (store.get('SELECT 1 FROM folder_files')) store.remember('folder-purged', true);
}

export const awaitsForgetting = (store: Store): boolean => store.recall('folder-purged') === true;

export function finishForgetting(store: Store): void {
  forgetPurgedVersions(store);
  store.remember('folder-purged', undefined);
}
