/** The Logbook starts with everything completed that the store still holds. */
export default `
  ALTER TABLE todos ADD COLUMN workstream_uid TEXT;
  CREATE INDEX todos_grouped ON todos (workstream_uid) WHERE workstream_uid IS NOT NULL;
  CREATE INDEX todos_workstreams ON todos (id) WHERE type = 'Workstream';
  CREATE INDEX todos_labelled ON todos (labels, done, trashed_at) WHERE labels != '[]';
  CREATE INDEX reminders_labelled ON reminders (labels, status, trashed_at) WHERE labels != '[]';

  ALTER TABLE logbook ADD COLUMN type TEXT;
  ALTER TABLE logbook ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE logbook ADD COLUMN workstream TEXT;

  INSERT INTO logbook (uid, item_id, kind, title, link, domain, day, type, merged, workstream)
    SELECT derived_uid('logbook ' || uid), 'TODO-' || id, 'todo', description, links ->> 0, domain, done, type,
      type = 'PR' AND coalesce(observed ->> 'status', status) LIKE 'merged%',
      iif(type = 'Workstream', description, NULL)
    FROM todos WHERE done IS NOT NULL ORDER BY done, updated_at;

  INSERT INTO logbook (uid, item_id, kind, title, domain, day)
    SELECT derived_uid('logbook ' || uid), 'REM-' || id, 'reminder', title, domain,
      date(coalesce(completed_at, closed_at, updated_at), 'localtime')
    FROM reminders WHERE status = 'done' AND (repeat IS NULL OR 'REM-' || id NOT IN (SELECT item_id FROM logbook))
    ORDER BY completed_at;
`;
