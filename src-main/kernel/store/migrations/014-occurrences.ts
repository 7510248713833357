export default `
  ALTER TABLE reminders ADD COLUMN occurrence TEXT;

  CREATE TABLE logbook (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    item_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    link TEXT,
    domain TEXT,
    day TEXT NOT NULL
  ) STRICT;
  CREATE INDEX logbook_day ON logbook (day);
  CREATE INDEX logbook_item ON logbook (item_id);
`;
