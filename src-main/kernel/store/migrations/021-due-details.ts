export default `
  ALTER TABLE todos ADD COLUMN due_through TEXT;
  ALTER TABLE todos ADD COLUMN second_pass TEXT;
  CREATE INDEX todos_due_through ON todos (id) WHERE due_through IS NOT NULL;

  ALTER TABLE reminders ADD COLUMN due_through TEXT;
  ALTER TABLE reminders ADD COLUMN second_pass TEXT;
  CREATE INDEX reminders_due_through ON reminders (id) WHERE due_through IS NOT NULL;
`;
