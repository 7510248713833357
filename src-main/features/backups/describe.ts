import Database from 'better-sqlite3';
import type { Backup, DescribedBackup } from '../../../src-shared/records/backups';
import { shorten } from '../../../src-shared/text';
import { OPEN_ITEM, IN_LIVE_LIST } from '../../kernel/records/lists';
import { IS_REMINDER, IS_TODO, OPEN } from '../../kernel/records/items';
import { lastAction } from '../../kernel/store/past';
import { Store } from '../../kernel/store/store';

/** A backup never changes, and Settings asks for the list again after every change to the store. */
const known = new Map<string, DescribedBackup['holds']>();

const OPEN_RECORDS = {
  todos: `items WHERE ${IS_TODO} AND ${OPEN}`,
  reminders: `items WHERE ${IS_REMINDER} AND ${OPEN}`,
  listItems: `list_items WHERE ${OPEN_ITEM} AND ${IN_LIVE_LIST}`,
};

/** A backup is described without being upgraded, and an older one has a table for each kind of item. */
const OPEN_IN_OLDER_BACKUP = {
  todos: `todos WHERE ${OPEN}`,
  reminders: `reminders WHERE status = 'open' AND trashed_at IS NULL`,
  listItems: `list_items WHERE ${OPEN_ITEM} AND list_id IN (SELECT 'LIST-' || id FROM lists WHERE trashed_at IS NULL)`,
};

const NAMED_TABLES = ['items', 'todos', 'reminders', 'lists', 'list_items'];

function lastActionIn(store: Store): string | null {
  const last = lastAction(store);
  if (!last) return null;
  const { row, table } = last;
  const title = row && NAMED_TABLES.includes(table) && (row.title ?? row.text ?? row.description);
  const action = title ? `${last.action} “${shorten(String(title), 40)}”` : last.action;
  return last.undone ? `${action}, undone` : action;
}

function readContents(path: string): DescribedBackup['holds'] {
  let db: Database.Database | undefined;
  try {
    const store = new Store((db = new Database(path, { readonly: true })));
    const open = store.count(`sqlite_schema WHERE name = 'items'`) > 0 ? OPEN_RECORDS : OPEN_IN_OLDER_BACKUP;
    return {
      todos: store.count(open.todos),
      reminders: store.count(open.reminders),
      listItems: store.count(open.listItems),
      lastAction: lastActionIn(store),
    };
  } catch (error) {
    if (error instanceof Database.SqliteError) return null;
    throw error;
  } finally {
    db?.close();
  }
}

export function describeBackup(backup: Backup): DescribedBackup {
  const holds = known.get(backup.path) ?? readContents(backup.path);
  known.set(backup.path, holds);
  return { ...backup, holds };
}
