// A restore keeps this state from the current store, because it describes things outside the store, which a
// restore does not change.
import { FOLDER_TABLES, updateFolderState } from '../../kernel/records/folder-state';
import { countFrom, highestKey, spentIds } from '../../kernel/store/ids';
import { RecordTable } from '../../kernel/store/table';
import { derivedUid } from '../../kernel/store/uids';
import type { Store } from '../../kernel/store/store';

/** The folder and git, the sign-ins and calendars that go with the keychain's secrets, launchers and clones, and when each job last ran. */
const OUTSIDE_STATE = `id IN ('folder', 'folder-keeper', 'folder-unread-rows', 'git', 'phone.read') OR id GLOB '*.account' OR id GLOB '*.health' OR id GLOB 'calendar.*' OR id GLOB 'workspace.*' OR id GLOB 'job:*'`;

const numberedTables = (store: Store) =>
  store.all<{ name: string }>('SELECT name FROM sqlite_sequence').map(({ name }) => name);

/** New records in `to` get numbers above any that `from` has given out. */
export function preserveCounters(from: Store, to: Store): void {
  for (const name of numberedTables(from)) countFrom(to, name, highestKey(from, name));
}

/** An import keeps a record's own number if it is free, so the numbers that vanish are marked as used. */
export function preserveSpentIds(from: Store, to: Store): void {
  const spentIn = (store: Store) =>
    new Map(
      RecordTable.all
        .filter(({ schema }) => 'uid' in schema.fields)
        .flatMap((table) => [...spentIds(store, table, 'import.run')]),
    );
  const known = spentIn(to);
  const uids = new Set(known.values());
  for (const [id, uid] of spentIn(from)) {
    if (known.has(id)) continue;
    // The backup may hold the same record under an earlier id, and that one is not gone.
    const gone = !uid || uids.has(uid) ? derivedUid(`purged ${id}`) : uid;
    to.run('INSERT OR IGNORE INTO purged VALUES (:id, :gone)', { id, gone });
  }
}

/**
 * Keeps the current sync state. With the backup's, everything that Tend has since written to the Markdown
 * folder would look like outside edits. With the current one, the files are merely out of date, and the next
 * pass rewrites them.
 */
export function preserveOutsideState(from: Store, to: Store): void {
  copyRows(from, to, 'state', OUTSIDE_STATE);
  for (const table of [...FOLDER_TABLES, 'phone_links']) copyRows(from, to, table);
}

/**
 * After a restore, a task that the phone's server lacks is sent again instead of counting as deleted, and one whose
 * record the backup lacks is read as new.
 */
export function doubtPhoneLinks(store: Store): void {
  store.run(`DELETE FROM phone_links
    WHERE missing OR record NOT IN (SELECT uid FROM items UNION ALL SELECT uid FROM list_items)`);
  store.run('UPDATE phone_links SET etag = NULL');
}

/** Replaces the rows of `to` that meet the condition with those of `from`. */
export function copyRows(from: Store, to: Store, table: string, where = 'true'): void {
  to.run(`DELETE FROM ${table} WHERE ${where}`);
  for (const row of from.all(`SELECT * FROM ${table} WHERE ${where}`)) {
    const values = Object.keys(row).map((column) => `:${column}`);
    to.run(`INSERT INTO ${table} VALUES (${values.join()})`, row);
  }
}

/**
 * Advances the journal's counter and resets the folder's position in it, so that everything is read and
 * written anew.
 */
export function markChanged(store: Store): void {
  countFrom(store, 'journal', highestKey(store, 'journal') + 1);
  updateFolderState(store, { shown: null });
}
