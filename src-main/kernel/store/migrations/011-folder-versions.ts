export default `
  ALTER TABLE folder_files ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';

  -- The earlier versions of each file. A delta rebuilds its version from the next newer one.
  CREATE TABLE folder_versions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    marks TEXT NOT NULL,
    size INTEGER NOT NULL,
    delta TEXT NOT NULL
  ) STRICT;
  CREATE INDEX folder_versions_name ON folder_versions (name, id, marks, size);

  -- The files that were edited outside, and so have the same marks as an earlier version.
  CREATE TABLE folder_files_to_mark (name TEXT PRIMARY KEY) STRICT;

  -- The cells of the user's own columns, as JSON, for each todo whose row has left TODO.md.
  CREATE TABLE folder_cells (todo_id TEXT PRIMARY KEY, cells TEXT NOT NULL) STRICT;
`;
