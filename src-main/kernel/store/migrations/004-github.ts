export default `
  ALTER TABLE todos ADD COLUMN work TEXT;
  ALTER TABLE todos ADD COLUMN observed TEXT;

  -- What GitHub last said about each pull request and issue.
  CREATE TABLE github_snapshots (id TEXT PRIMARY KEY, snapshot TEXT NOT NULL) STRICT;

  -- What has been done about it for each todo. Outside the journal, so that an undone change is not made again.
  CREATE TABLE github_progress (id TEXT PRIMARY KEY, progress TEXT NOT NULL) STRICT;
`;
