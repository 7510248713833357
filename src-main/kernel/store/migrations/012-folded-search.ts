/** Puts one table in the search index, Trash included. `store/search-index.ts` explains the keys and the queue. */
function index(table: string, slot: number, titleColumn: string, bodyColumns: string[]): string {
  const keyOf = (row: string) => `${row}.id * 8 + ${slot} + 4 * (${row}.trashed_at IS NOT NULL)`;
  const bodyOf = (row: string) => bodyColumns.map((column) => `${row}.${column}`).join(` || ' ' || `) || `''`;
  const values = `${keyOf('new')}, new.${titleColumn}, ${bodyOf('new')}`;
  const text = `new.${titleColumn} || ${bodyOf('new')}`;
  const add = `
    INSERT INTO search (rowid, title, body) VALUES (${values});
    INSERT INTO search_unfolded SELECT ${values} WHERE length(${text}) != length(CAST(${text} AS BLOB));`;
  const drop = `
    DELETE FROM search WHERE rowid = ${keyOf('old')};
    DELETE FROM search_unfolded WHERE key = ${keyOf('old')};`;
  const sources = bodyColumns.flatMap((column) => (column === 'keywords' ? ['labels', 'checklist'] : column));
  return `
    DROP TRIGGER ${table}_search_add;
    DROP TRIGGER ${table}_search_drop;
    DROP TRIGGER ${table}_search_change;
    CREATE TRIGGER ${table}_search_add AFTER INSERT ON ${table} BEGIN ${add} END;
    CREATE TRIGGER ${table}_search_drop AFTER DELETE ON ${table} BEGIN ${drop} END;
    CREATE TRIGGER ${table}_search_change AFTER UPDATE OF ${[titleColumn, ...sources].join()}, trashed_at
      ON ${table} BEGIN ${drop} ${add} END;
    INSERT INTO search (rowid, title, body)
      SELECT ${keyOf(table)}, indexed_form(${titleColumn}), indexed_form(${bodyOf(table)}) FROM ${table};`;
}

export default `
  INSERT INTO search (search) VALUES ('delete-all');
  CREATE TABLE search_unfolded (key INTEGER PRIMARY KEY, title TEXT NOT NULL, body TEXT NOT NULL) STRICT;
  -- Every word in the index, among which a slip is looked up.
  CREATE VIRTUAL TABLE search_words USING fts5vocab (search, row);
  ${index('todos', 0, 'description', ['status', 'notes', 'keywords', 'links'])}
  ${index('reminders', 1, 'title', ['detail', 'keywords'])}
  ${index('list_items', 2, 'text', [])}
`;
