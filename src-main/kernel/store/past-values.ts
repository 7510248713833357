// Questions about what rows held in the past, which only the journal can answer.
import type { Store } from './store';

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
