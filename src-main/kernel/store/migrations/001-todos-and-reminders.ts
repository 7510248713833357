/** Keeps one table's rows in the search index. A row's key there is `id * 8 + slot`. */
export function searchTriggers(table: string, slot: number, title: string, body: string[]): string {
  const add = `INSERT INTO search (rowid, title, body)
    SELECT new.id * 8 + ${slot}, new.${title}, ${body.map((column) => `new.${column}`).join(` || ' ' || `) || "''"}
    WHERE new.trashed_at IS NULL;`;
  const sources = body.flatMap((column) => (column === 'keywords' ? ['labels', 'checklist'] : column));
  const drop = `DELETE FROM search WHERE rowid = old.id * 8 + ${slot};`;
  return `
    CREATE TRIGGER ${table}_search_add AFTER INSERT ON ${table} BEGIN ${add} END;
    CREATE TRIGGER ${table}_search_drop AFTER DELETE ON ${table} BEGIN ${drop} END;
    CREATE TRIGGER ${table}_search_change AFTER UPDATE OF ${[title, ...sources, 'trashed_at'].join(', ')}
      ON ${table} BEGIN ${drop} ${add} END;`;
}

const TRACKED = `
  checklist TEXT NOT NULL,
  labels TEXT NOT NULL,
  domain TEXT,
  snoozed_until TEXT,
  origin TEXT,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  trashed_at TEXT,
  -- The due date and snooze that the last notification was for.
  alerted TEXT,
  -- Checklist titles and labels, without the JSON around them.
  keywords TEXT GENERATED ALWAYS AS (labels || replace(replace(replace(checklist,
    '{"title":', ''), '"done":true', ''), '"done":false', '')) VIRTUAL`;

export default `
  CREATE TABLE todos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    description TEXT NOT NULL,
    type TEXT NOT NULL,
    status TEXT NOT NULL,
    own_priority TEXT NOT NULL,
    adjustment TEXT,
    due TEXT,
    done TEXT,
    notes TEXT NOT NULL,
    starred INTEGER NOT NULL,
    links TEXT NOT NULL,
    alias TEXT,
    restored_at TEXT,
    ${TRACKED},
    rank TEXT GENERATED ALWAYS AS (coalesce(adjustment ->> 'priority', own_priority)) STORED,
    -- Sorts undated rows last.
    due_key TEXT GENERATED ALWAYS AS (coalesce(due, '~')) STORED
  ) STRICT;
  CREATE INDEX todos_by_rank ON todos (rank, due_key, id, snoozed_until, done, trashed_at)
    WHERE done IS NULL AND trashed_at IS NULL;
  CREATE INDEX todos_by_due ON todos (due_key, rank, id, snoozed_until, done, trashed_at)
    WHERE done IS NULL AND trashed_at IS NULL;
  CREATE INDEX todos_done ON todos (done) WHERE done IS NOT NULL AND trashed_at IS NULL;
  CREATE INDEX todos_trashed ON todos (trashed_at) WHERE trashed_at IS NOT NULL;
  CREATE INDEX todos_origin ON todos (origin) WHERE origin IS NOT NULL;
  CREATE INDEX todos_alias ON todos (alias) WHERE alias IS NOT NULL;
  CREATE INDEX todos_unalerted ON todos (due_key)
    WHERE done IS NULL AND trashed_at IS NULL AND alerted IS NOT due || ifnull(snoozed_until, '');

  CREATE TABLE reminders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    detail TEXT NOT NULL,
    status TEXT NOT NULL,
    due_at TEXT,
    repeat TEXT,
    priority TEXT,
    todo_id TEXT,
    completed_at TEXT,
    closed_at TEXT,
    ${TRACKED},
    rank TEXT GENERATED ALWAYS AS (coalesce(priority, 'P3')) STORED,
    due_key TEXT GENERATED ALWAYS AS (coalesce(due_at, '~')) STORED
  ) STRICT;
  CREATE INDEX reminders_by_due ON reminders (due_key, rank, id, snoozed_until, status, trashed_at)
    WHERE status = 'open' AND trashed_at IS NULL;
  CREATE INDEX reminders_todo ON reminders (todo_id) WHERE todo_id IS NOT NULL;
  CREATE INDEX reminders_origin ON reminders (origin) WHERE origin IS NOT NULL;
  CREATE INDEX reminders_unalerted ON reminders (due_key)
    WHERE status = 'open' AND trashed_at IS NULL AND alerted IS NOT due_at || ifnull(snoozed_until, '');

  CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reminder_id TEXT,
    todo_id TEXT,
    source TEXT NOT NULL,
    "from" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    cc TEXT NOT NULL,
    outbound INTEGER NOT NULL,
    read INTEGER NOT NULL,
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    url TEXT,
    received_at TEXT NOT NULL,
    origin TEXT
  ) STRICT;
  CREATE INDEX messages_reminder ON messages (reminder_id) WHERE reminder_id IS NOT NULL;
  CREATE INDEX messages_todo ON messages (todo_id) WHERE todo_id IS NOT NULL;
  CREATE INDEX messages_origin ON messages (origin) WHERE origin IS NOT NULL;

  CREATE TABLE settings (id TEXT PRIMARY KEY, value TEXT) STRICT;

  -- What Tend remembers for itself, outside the journal.
  CREATE TABLE state (id TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    action TEXT NOT NULL,
    -- 'do', 'undo' or 'redo'; the last two name the entry that they reverse.
    direction TEXT NOT NULL DEFAULT 'do',
    reverts INTEGER,
    -- Whether plain Undo stops here: not for background work, nor once it has been refused.
    stacked INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX journal_stack ON journal (id) WHERE stacked;

  -- "old" is null for an insert and "new" for a delete. An update holds only the changed columns.
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    "table" TEXT NOT NULL,
    record ANY NOT NULL,
    old TEXT,
    new TEXT,
    why TEXT
  ) STRICT;
  CREATE INDEX changes_entry ON changes (entry);
  CREATE INDEX changes_record ON changes ("table", record);

  CREATE VIRTUAL TABLE search USING fts5 (
    title, body, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );
  ${searchTriggers('todos', 0, 'description', ['status', 'notes', 'keywords', 'links'])}
  ${searchTriggers('reminders', 1, 'title', ['detail', 'keywords'])}
`;
