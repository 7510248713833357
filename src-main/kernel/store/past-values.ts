// Questions about what rows held in the past, which only the journal can answer.
import type { Actor } from '../../../src-shared/records';
import type { Key, Store } from './store';

/** Whether a column with a JSON array held this value in any row, before a change or a deletion. */
export const arrayOnceHeld = (store: Store, table: string, column: string, value: string): boolean =>
  store.get('SELECT 1 FROM changes, json_each(old ->> :column) WHERE "table" = :table AND value = :value', {
    table,
    column,
    value,
  }) !== undefined;

/** A condition on a row of `table`: the journal has a change of it. With `command`, one by that command that stands. */
export const wasChangedSql = (table: string, command?: string): string =>
  `EXISTS (SELECT 1 FROM changes JOIN journal ON journal.id = entry WHERE "table" = '${table}' AND record = ${table}.id
     ${command ? `AND command = '${command}' AND NOT undone` : ''})`;

const STANDS = `NOT undone AND direction != 'undo'`;

/** How the user's latest `actions`, imports aside, changed a column. The latest comes first, and has the highest `id`. */
export const recentEdits = <T>(store: Store, table: string, column: string, actions: number) =>
  store.all<{ id: number; key: Key; from: T; to: T }>(
    `SELECT changes.id, record AS key, old ->> :column AS "from", new ->> :column AS "to"
     FROM (SELECT id FROM journal WHERE stacked AND actor = 'user' AND ${STANDS} AND command NOT LIKE '%import%'
           ORDER BY id DESC LIMIT :actions) AS recent
     JOIN changes ON entry = recent.id
     WHERE "table" = :table AND old ->> :column != new ->> :column ORDER BY changes.id DESC`,
    { table, column, actions },
  );

/** A setting's text before each change that stands, the latest first. `id` compares with that of `recentEdits`. */
export const earlierSettings = (store: Store, name: string) =>
  store.all<{ id: number; text: string | null }>(
    `SELECT changes.id, old ->> 'value' ->> '$' AS text FROM changes JOIN journal ON journal.id = entry
     WHERE "table" = 'settings' AND record = :name AND ${STANDS} ORDER BY changes.id DESC`,
    { name },
  );

/** When the first write after this instant was made. */
export const firstWriteAfter = (store: Store, at: string): string | undefined =>
  store.get<{ at: string }>('SELECT at FROM journal WHERE at > :at ORDER BY id LIMIT 1', { at })?.at;

/** Each write of a text column in one row, the earliest first, with who made it and by which command. */
export function writtenTexts(store: Store, table: string, key: Key | null, column: string, present: string) {
  const writes = store.all<{ actor: Actor; command: string; from: string | null; to: string | null }>(
    `SELECT actor, command, old ->> :column AS "from", iif(new IS NULL, '', new ->> :column) AS "to"
     FROM changes JOIN journal ON journal.id = entry
     WHERE record = :key AND "table" = :table AND (old IS NULL OR old ->> :column IS NOT NULL) ORDER BY changes.id`,
    { table, key, column },
  );
  // The journal does not copy an inserted row, so its text is what the next write found.
  return writes.map((write, at) => ({ ...write, to: write.to ?? writes[at + 1]?.from ?? present }));
}

/** Whether a record was added, or had this column changed, at or after an instant. */
export const hasChangedSince = (
  store: Store,
  table: string,
  uid: string,
  column: string,
  since: string,
): boolean =>
  store.get(
    `SELECT 1 FROM ${table} AS own JOIN changes ON "table" = :table AND record = own.id
     JOIN journal ON journal.id = entry
     WHERE own.uid = :uid AND journal.at >= :since AND (old IS NULL OR json_type(new, :path) IS NOT NULL)`,
    { table, uid, since, path: `$.${column}` },
  ) !== undefined;
