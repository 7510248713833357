import { searchTriggers } from './001-todos-and-reminders';

const KEPT = `
  origin TEXT,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  trashed_at TEXT`;

export default `
  CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    triggers TEXT NOT NULL,
    format_notes TEXT NOT NULL,
    ${KEPT}
  ) STRICT;
  CREATE UNIQUE INDEX lists_name ON lists (name COLLATE NOCASE) WHERE trashed_at IS NULL;

  CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id TEXT NOT NULL,
    text TEXT NOT NULL,
    position REAL NOT NULL,
    done_at TEXT,
    ${KEPT}
  ) STRICT;
  CREATE INDEX list_items_in_order ON list_items (list_id, position, id, done_at, trashed_at);
  CREATE INDEX list_items_text ON list_items (text COLLATE NOCASE);
  CREATE INDEX list_items_trashed ON list_items (trashed_at) WHERE trashed_at IS NOT NULL;
  CREATE INDEX list_items_origin ON list_items (origin) WHERE origin IS NOT NULL;
  ${searchTriggers('list_items', 2, 'text', [])}
`;
