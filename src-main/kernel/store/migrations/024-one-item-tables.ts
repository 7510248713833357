export const CREATE_ITEMS = `
  CREATE TABLE items (
    -- The row's key, which the journal and the search index use. It is never shown.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL,
    public_id TEXT NOT NULL,
    former_id TEXT,
    alias TEXT,
    description TEXT NOT NULL,
    type TEXT NOT NULL DEFAULT 'General',
    status TEXT NOT NULL DEFAULT '',
    own_priority TEXT NOT NULL,
    priority_by_hand INTEGER NOT NULL DEFAULT 0,
    adjustment TEXT,
    due TEXT,
    due_through TEXT,
    second_pass TEXT,
    planned TEXT,
    repeat TEXT,
    occurrence TEXT,
    done TEXT,
    dismissed INTEGER NOT NULL DEFAULT 0,
    completed_at TEXT,
    closed_at TEXT,
    notes TEXT NOT NULL,
    starred INTEGER NOT NULL DEFAULT 0,
    links TEXT NOT NULL DEFAULT '[]',
    checklist TEXT NOT NULL,
    labels TEXT NOT NULL,
    domain TEXT,
    todo_uid TEXT,
    workstream_uid TEXT,
    work TEXT,
    stage TEXT,
    work_plan TEXT NOT NULL DEFAULT '',
    left_off TEXT NOT NULL DEFAULT '',
    now_since TEXT,
    observed TEXT,
    seen_moves TEXT NOT NULL DEFAULT '[]',
    wait TEXT,
    wait_state TEXT,
    reply TEXT,
    snoozed_until TEXT,
    hand_order TEXT,
    origin TEXT,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    trashed_at TEXT,
    cleaned_up INTEGER NOT NULL DEFAULT 0,
    restored_at TEXT,
    -- The due date and snooze that the last notification was for, and the moves that have been notified.
    alerted TEXT,
    alerted_moves TEXT,
    kind TEXT GENERATED ALWAYS AS (iif(public_id LIKE 'REM-%', 'reminder', 'todo')) STORED,
    number INTEGER GENERATED ALWAYS AS (CAST(substr(public_id, instr(public_id, '-') + 1) AS INTEGER)) VIRTUAL,
    rank TEXT GENERATED ALWAYS AS (coalesce(adjustment ->> 'priority', own_priority)) STORED,
    -- Sorts undated rows last.
    due_key TEXT GENERATED ALWAYS AS (coalesce(due, '~')) STORED
  ) STRICT;`;

const OPEN = 'WHERE done IS NULL AND trashed_at IS NULL';
/** Today and Upcoming read these two indexes alone, so they hold every column that those lists test. */
const LISTED = 'id, kind, snoozed_until, planned, hand_order, domain, done, trashed_at';

const sparse = (column: string) =>
  `CREATE INDEX items_${column} ON items (${column}) WHERE ${column} IS NOT NULL;`;

// `store/search-index.ts` explains the keys and the queue.
const keyOf = (row: string) => `${row}.id * 8 + 4 * (${row}.trashed_at IS NOT NULL)`;
const bodyOf = (row: string) =>
  `${row}.status || ' ' || ${row}.notes || ' ' || ${row}.labels || ' ' || ${row}.links || ' ' ||
   ifnull((SELECT group_concat(value ->> 'title', ' ') FROM json_each(${row}.checklist)), '')`;
const INDEXED = `${keyOf('new')}, new.description, ${bodyOf('new')}`;
const TEXT = `new.description || new.status || new.notes || new.labels || new.links || new.checklist`;
const ADD = `
  INSERT INTO search (rowid, title, body) VALUES (${INDEXED});
  INSERT INTO search_unfolded SELECT ${INDEXED} WHERE length(${TEXT}) != length(CAST(${TEXT} AS BLOB));`;
const DROP = `
  DELETE FROM search WHERE rowid = ${keyOf('old')};
  DELETE FROM search_unfolded WHERE key = ${keyOf('old')};`;

/** It runs once the rows are in, which is quicker than keeping the indexes up while they are written. */
export const INDEX_ITEMS = `
  DROP TABLE todos;
  DROP TABLE reminders;
  CREATE UNIQUE INDEX items_uid ON items (uid);
  CREATE UNIQUE INDEX items_public_id ON items (public_id);
  CREATE INDEX items_by_rank ON items (rank, due_key, ${LISTED}) ${OPEN};
  CREATE INDEX items_by_due ON items (due_key, rank, ${LISTED}) ${OPEN};
  CREATE INDEX items_done ON items (done) WHERE done IS NOT NULL AND trashed_at IS NULL;
  CREATE INDEX items_unalerted ON items (due_key) ${OPEN} AND alerted IS NOT due || ifnull(snoozed_until, '');
  CREATE INDEX items_followed ON items (id) ${OPEN} AND observed IS NOT NULL;
  CREATE INDEX items_wait ON items (id) WHERE wait IS NOT NULL;
  CREATE INDEX items_workstreams ON items (id) WHERE type = 'Workstream';
  CREATE INDEX items_labelled ON items (labels, kind, done, trashed_at) WHERE labels != '[]';
  ${'former_id alias origin trashed_at planned todo_uid workstream_uid now_since due_through'.split(' ').map(sparse).join('')}

  CREATE TRIGGER items_search_add AFTER INSERT ON items BEGIN ${ADD} END;
  CREATE TRIGGER items_search_drop AFTER DELETE ON items BEGIN ${DROP} END;
  CREATE TRIGGER items_search_change AFTER UPDATE OF description, status, notes, labels, links, checklist, trashed_at
    ON items BEGIN ${DROP} ${ADD} END;
  INSERT INTO search (search) VALUES ('delete-all');
  DELETE FROM search_unfolded;
  INSERT INTO search (rowid, title, body)
    SELECT ${keyOf('items')}, indexed_form(description), indexed_form(${bodyOf('items')}) FROM items;
  INSERT INTO search (rowid, title, body)
    SELECT id * 8 + 2 + 4 * (trashed_at IS NOT NULL), indexed_form(text), '' FROM list_items;`;

/** Each table's columns that held an id, and hold a uid from now on. */
export const REFERENCE_COLUMNS = {
  messages: ['reminder', 'todo'],
  log: ['reminder', 'todo'],
  logbook: ['item'],
  list_items: ['list'],
};

/** `uid_of` and `with_uids` are functions that the migration supplies. */
export const CONVERT_BOOKKEEPING = `
  UPDATE OR REPLACE state SET id = with_uids(id) WHERE id GLOB '*[A-Z]-[0-9]*';
  UPDATE github_progress SET id = uid_of(id);
  UPDATE holds SET id = uid_of(id);
  ALTER TABLE holds RENAME COLUMN id TO uid;
  UPDATE folder_cells SET todo_id = uid_of(todo_id);
  ALTER TABLE folder_cells RENAME COLUMN todo_id TO item_uid;

  ALTER TABLE sweep_verdicts RENAME TO old_verdicts;
  CREATE TABLE sweep_verdicts (
    run INTEGER NOT NULL,
    uid TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT,
    why TEXT NOT NULL,
    by_model INTEGER NOT NULL,
    PRIMARY KEY (run, uid)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO sweep_verdicts SELECT run, uid_of('REM-' || id), outcome, reason, why, by_model FROM old_verdicts;
  DROP TABLE old_verdicts;

  ALTER TABLE model_readings RENAME TO old_readings;
  CREATE TABLE model_readings (uid TEXT PRIMARY KEY, evidence TEXT NOT NULL, holds_until TEXT, reading TEXT NOT NULL) STRICT;
  INSERT INTO model_readings SELECT uid_of('REM-' || id), evidence, holds_until, reading FROM old_readings;
  DROP TABLE old_readings;`;

/** A record that is deleted for good leaves its ids, so that none is given out again, and its uid. */
export const CONVERT_TOMBSTONES = `
  ALTER TABLE purged RENAME TO old_purged;
  CREATE TABLE purged (id TEXT PRIMARY KEY, uid TEXT NOT NULL) STRICT;
  CREATE INDEX purged_uid ON purged (uid);
  WITH prefixes (name, prefix) AS (VALUES
    ('todos', 'TODO-'), ('reminders', 'REM-'), ('messages', 'M-'), ('lists', 'LIST-'), ('list_items', 'ITEM-'),
    ('proposals', 'PROP-'), ('priority_notes', 'PRI-'), ('log', 'LOG-'), ('logbook', 'DONE-')
  ), ids (id) AS (SELECT prefix || CAST(record AS INTEGER) FROM old_purged JOIN prefixes ON name = "table")
  INSERT OR IGNORE INTO purged SELECT id, derived_uid('purged ' || id) FROM ids;
  DROP TABLE old_purged;`;
