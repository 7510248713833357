// Triggers keep the search index and the tallies true when a row changes or goes. New rows are added by
// these statements instead, many at a time, which halves the cost of a large import.

const NEW = 'id IN (SELECT value FROM json_each(:keys)) AND trashed_at IS NULL';

const indexed = (table: string, slot: number, title: string, body: string) =>
  `INSERT INTO search (rowid, title, body) SELECT id * 8 + ${slot}, ${title}, ${body} FROM ${table} WHERE ${NEW}`;

const tallied = (table: string, open: string, type: string) =>
  `INSERT INTO ${table}_tally SELECT due_key, rank, ifnull(snoozed_until, ''), ${type}, count(*) FROM ${table}
   WHERE ${NEW} AND +${open} GROUP BY 1, 2, 3, 4 ON CONFLICT DO UPDATE SET n = n + excluded.n`;

export const AFTER_INSERT: Record<string, string[] | undefined> = {
  todos: [
    indexed('todos', 0, 'description', `concat_ws(' ', status, notes, keywords, links)`),
    tallied('todos', 'done IS NULL', 'type'),
  ],
  reminders: [
    indexed('reminders', 1, 'title', `concat_ws(' ', detail, keywords)`),
    tallied('reminders', `status = 'open'`, `''`),
  ],
  list_items: [indexed('list_items', 2, 'text', `''`)],
};
