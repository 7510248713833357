const LISTED = `created_at, number, kind, snoozed_until, snoozed_until_activity, planned, hand_order, domain, done, trashed_at`;
const OPEN = 'WHERE done IS NULL AND trashed_at IS NULL';

const withSequence = (table: string) => `
  ALTER TABLE ${table} ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
  UPDATE ${table} SET sequence = id;
  CREATE INDEX ${table}_sequence ON ${table} (sequence);`;

export default `
  -- The name of the computer from which an entry's changes arrived.
  ALTER TABLE journal ADD COLUMN computer TEXT;

  -- A row's key no longer tells its age, because rows arrive from other computers.
  ${withSequence('logbook')}
  ${withSequence('log')}
  DROP INDEX items_by_rank;
  DROP INDEX items_by_due;
  CREATE INDEX items_by_rank ON items (rank, due_key, ${LISTED}) ${OPEN};
  CREATE INDEX items_by_due ON items (due_key, rank, ${LISTED}) ${OPEN};

  ALTER TABLE items ADD COLUMN acted_on_state TEXT;
  ALTER TABLE items ADD COLUMN acted_on_wait TEXT;
  UPDATE items SET acted_on_state = progress FROM github_progress WHERE github_progress.id = items.uid;

  -- Ids that another computer gave to a record which two computers made for the same reason.
  CREATE TABLE other_ids (id TEXT PRIMARY KEY, uid TEXT NOT NULL) STRICT;

  CREATE TABLE sync_records (
    uid TEXT PRIMARY KEY,
    "table" TEXT NOT NULL,
    -- Its Automerge document. A record that has been deleted for good has none.
    document BLOB,
    -- What those who deleted it for good knew of it, as JSON.
    tombstone TEXT,
    -- A digest of the two columns above.
    version TEXT NOT NULL,
    -- The shared values that its row had when row and document last agreed, as JSON. Null means no row.
    agreed TEXT,
    -- A file in the place that holds this version. Null means that it is still to be sent.
    file TEXT,
    -- Its row does not show all of the document yet, because a record that it refers to has not arrived.
    incomplete INTEGER NOT NULL DEFAULT 0,
    -- Trash has deleted its row since the last round.
    purged INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX sync_records_file ON sync_records (file);
  CREATE INDEX sync_records_incomplete ON sync_records (uid) WHERE incomplete;

  -- The files of the place that this computer has read or written.
  CREATE TABLE sync_files (
    name TEXT PRIMARY KEY,
    -- A file has a higher generation than every file that its writer had read.
    generation INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    is_own INTEGER NOT NULL,
    -- When every record in it was first known to be in another file.
    redundant_since TEXT
  ) STRICT;
`;
