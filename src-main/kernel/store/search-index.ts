import type Database from 'better-sqlite3';
import { foldLetters } from '../../../src-shared/text/fold';

/** A row's key in the search index is `id * 8 + slot`, plus `TRASH_OFFSET` while the row is in Trash. */
export const SEARCH_SLOTS = { items: 0, logbook: 1, list_items: 2 } as const;
export const TRASH_OFFSET = 4;

export const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]+/gu;

/** Spaces are put around a script that is written without them, so that the "PDF" in "このPDF" is a word. */
const indexedForm = (text: string) => foldLetters(text).replace(UNSPACED_SCRIPT, ' $& ');

/** These are for Tend's own queries. A trigger must not use them, or no other program could write the store. */
export function addSearchFunctions(db: Database.Database): void {
  db.function('fold_letters', { deterministic: true }, foldLetters);
  db.function('indexed_form', { deterministic: true }, indexedForm);
}

/**
 * Triggers index a row as it is written, and queue it in `search_unfolded` if it is not plain ASCII.
 * Every transaction ends with these statements, which also take in what another program has queued.
 */
export const FOLD_QUEUED_ROWS = [
  'REPLACE INTO search (rowid, title, body) SELECT key, indexed_form(title), indexed_form(body) FROM search_unfolded',
  'DELETE FROM search_unfolded',
];
