/**
 * How many open rows share each due date, rank, snooze and type, so that counting a list does not visit its rows.
 * A tally has the columns that say "open" too, and so takes the same WHERE clause as its table.
 */
function tally(
  table: string,
  open: string,
  openColumns: string,
  sources: string,
  type: (row: string) => string,
): string {
  const of = (row: string) => `${row}.due_key, ${row}.rank, ifnull(${row}.snoozed_until, ''), ${type(row)}`;
  const isOpen = (row: string) => `${row}.${open} AND ${row}.trashed_at IS NULL`;
  const add = `INSERT INTO ${table}_tally SELECT ${of('new')}, 1 WHERE ${isOpen('new')} ON CONFLICT DO UPDATE SET n = n + 1;`;
  const old = `(due_key, rank, snoozed_until, type) = (${of('old')}) AND ${isOpen('old')}`;
  const drop = `DELETE FROM ${table}_tally WHERE ${old} AND n = 1; UPDATE ${table}_tally SET n = n - 1 WHERE ${old};`;
  return `
    CREATE TABLE ${table}_tally (
      due_key TEXT, rank TEXT, snoozed_until TEXT, type TEXT, n INTEGER NOT NULL,
      ${openColumns}, trashed_at TEXT AS (NULL),
      PRIMARY KEY (due_key, rank, snoozed_until, type)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO ${table}_tally SELECT ${of(table)}, count(*) FROM ${table} WHERE ${isOpen(table)} GROUP BY 1, 2, 3, 4;
    CREATE TRIGGER ${table}_tally_drop AFTER DELETE ON ${table} BEGIN ${drop} END;
    CREATE TRIGGER ${table}_tally_change AFTER UPDATE OF ${sources}, snoozed_until, trashed_at ON ${table}
      BEGIN ${drop} ${add} END;`;
}

// New rows reach the tallies and the search index through store/derived.ts rather than a trigger.
export default `
  DROP TRIGGER todos_search_add;
  DROP TRIGGER reminders_search_add;
  DROP TRIGGER list_items_search_add;
  ${tally('todos', 'done IS NULL', 'done TEXT AS (NULL)', 'due, own_priority, adjustment, done, type', (row) => `${row}.type`)}
  ${tally('reminders', `status = 'open'`, `status TEXT AS ('open')`, 'due_at, priority, status', () => `''`)}

  CREATE INDEX todos_typed ON todos (type, rank, due_key) WHERE type != 'General' AND trashed_at IS NULL;
  CREATE INDEX todos_starred ON todos (rank, due_key) WHERE starred AND done IS NULL AND trashed_at IS NULL;
  CREATE INDEX todos_blocked ON todos (rank, due_key)
    WHERE coalesce(observed ->> 'status', status) LIKE '[BLOCKED]%' AND done IS NULL AND trashed_at IS NULL;
`;
