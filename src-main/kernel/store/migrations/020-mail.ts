export default `
  ALTER TABLE messages ADD COLUMN mail TEXT;
  CREATE INDEX messages_mail ON messages (mail ->> 'key') WHERE mail IS NOT NULL;

  ALTER TABLE todos ADD COLUMN reply TEXT;
  ALTER TABLE reminders ADD COLUMN reply TEXT;
  CREATE INDEX reminders_reply ON reminders (id) WHERE reply IS NOT NULL;
`;
