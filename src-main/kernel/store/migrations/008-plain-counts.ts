import { searchTriggers } from './001-todos-and-reminders';

const dropTally = (table: string) => `
  DROP TRIGGER ${table}_tally_drop;
  DROP TRIGGER ${table}_tally_change;
  DROP TABLE ${table}_tally;`;

const replaceSearchTriggers = (table: string, slot: number, title: string, body: string[]) => `
  DROP TRIGGER ${table}_search_drop;
  DROP TRIGGER ${table}_search_change;
  ${searchTriggers(table, slot, title, body)}`;

// Reverses migration 7. Lists are counted from their own rows, and triggers add new rows to the search index.
export default `
  ${dropTally('todos')}
  ${dropTally('reminders')}
  DROP INDEX todos_typed;
  DROP INDEX todos_starred;
  DROP INDEX todos_blocked;
  ${replaceSearchTriggers('todos', 0, 'description', ['status', 'notes', 'keywords', 'links'])}
  ${replaceSearchTriggers('reminders', 1, 'title', ['detail', 'keywords'])}
  ${replaceSearchTriggers('list_items', 2, 'text', [])}

  -- With "table" first, SQLite chose this index to find one entry's changes, and read a table's whole history.
  DROP INDEX changes_record;
  CREATE INDEX changes_record ON changes (record, "table");
`;
