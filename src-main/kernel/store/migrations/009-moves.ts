export default `
  ALTER TABLE todos ADD COLUMN seen_moves TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE todos ADD COLUMN priority_by_hand INTEGER NOT NULL DEFAULT 0;
  -- The ids of the moves that have been notified, as JSON.
  ALTER TABLE todos ADD COLUMN alerted_moves TEXT;

  CREATE INDEX todos_followed ON todos (id) WHERE observed IS NOT NULL AND done IS NULL AND trashed_at IS NULL;
`;
