export default `
  ALTER TABLE todos ADD COLUMN planned TEXT;
  ALTER TABLE todos ADD COLUMN hand_order TEXT;
  ALTER TABLE reminders ADD COLUMN hand_order TEXT;
  CREATE INDEX todos_by_plan ON todos (planned) WHERE planned IS NOT NULL;

  -- Today and Upcoming read these indexes alone, so they have to hold every column that those lists test.
  DROP INDEX todos_by_rank;
  DROP INDEX todos_by_due;
  CREATE INDEX todos_by_rank ON todos (rank, due_key, id, snoozed_until, planned, hand_order, domain, done, trashed_at)
    WHERE done IS NULL AND trashed_at IS NULL;
  CREATE INDEX todos_by_due ON todos (due_key, rank, id, snoozed_until, planned, hand_order, domain, done, trashed_at)
    WHERE done IS NULL AND trashed_at IS NULL;
`;
