// A wait that the user has stated began with the last change of status, other than the rewording of a block.
// Quiet todos leave Approvals, and the weekly review finds them again.
export default `
  ALTER TABLE items ADD COLUMN wait_stated_at TEXT;
  ALTER TABLE items ADD COLUMN chased_at TEXT;
  UPDATE items SET wait_stated_at = (
    SELECT max(at) FROM changes JOIN journal ON journal.id = entry
    WHERE record = items.id AND "table" = 'items' AND NOT undone AND direction != 'undo'
      AND old ->> 'status' != new ->> 'status'
      AND NOT (old ->> 'status' LIKE '[BLOCKED]%' AND new ->> 'status' LIKE '[BLOCKED]%')
  ) WHERE done IS NULL AND (status LIKE '%wait%' OR status LIKE '%blocked%');
  UPDATE proposals SET status = 'withdrawn', decided_at = created_at WHERE source = 'review' AND status = 'pending';
`;
