export default `
  CREATE TABLE proposals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    target TEXT,
    witness TEXT,
    basis TEXT NOT NULL,
    title TEXT NOT NULL,
    reason TEXT,
    why TEXT NOT NULL,
    verb TEXT NOT NULL,
    command TEXT,
    pinned INTEGER NOT NULL,
    traits TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at TEXT NOT NULL,
    decided_at TEXT
  ) STRICT;
  CREATE INDEX proposals_key ON proposals (key, status);
  CREATE INDEX proposals_target ON proposals (target) WHERE status = 'pending';
  CREATE INDEX proposals_witness ON proposals (witness) WHERE status = 'pending';
  CREATE INDEX proposals_pending ON proposals (source, id, verb, pinned) WHERE status = 'pending';

  CREATE TABLE priority_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    position REAL,
    origin TEXT,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    day TEXT NOT NULL,
    domain TEXT NOT NULL,
    reminder_id TEXT NOT NULL,
    todo_id TEXT,
    verb TEXT NOT NULL,
    approved INTEGER NOT NULL,
    title TEXT NOT NULL,
    why TEXT NOT NULL
  ) STRICT;
  CREATE INDEX log_todo ON log (todo_id) WHERE todo_id IS NOT NULL;

  -- Reminders that the user restored, with their evidence at that moment.
  CREATE TABLE holds (id TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, at TEXT NOT NULL) STRICT;

  CREATE TABLE sweep_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    mode TEXT NOT NULL,
    reviewed INTEGER NOT NULL,
    tally TEXT NOT NULL
  ) STRICT;
  CREATE TABLE sweep_verdicts (
    run INTEGER NOT NULL,
    id INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT,
    why TEXT NOT NULL,
    PRIMARY KEY (run, id)
  ) STRICT, WITHOUT ROWID;
`;
