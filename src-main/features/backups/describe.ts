import Database from 'better-sqlite3';
import type { Backup, DescribedBackup } from '../../../src-shared/records/backups';
import { shorten } from '../../../src-shared/text';
import { OPEN_ITEM, IN_LIVE_LIST } from '../../kernel/records/lists';
import { OPEN } from '../../kernel/records/items';
import { Store } from '../../kernel/store/store';

/** A backup never changes, and Settings asks for the list again after every change to the store. */
const known = new Map<string, DescribedBackup['holds']>();

function lastActionIn(store: Store): string | null {
  const last = store.get<{ action: string; direction: string; title: string | null }>(
    `SELECT action, direction, CASE "table"
       WHEN 'todos' THEN (SELECT description FROM todos WHERE id = record)
       WHEN 'reminders' THEN (SELECT title FROM reminders WHERE id = record)
       WHEN 'lists' THEN (SELECT title FROM lists WHERE id = record)
       WHEN 'list_items' THEN (SELECT text FROM list_items WHERE id = record) END AS title
     FROM journal JOIN changes ON entry = journal.id
     WHERE journal.id = (SELECT max(id) FROM journal WHERE action != '' AND actor IN ('user', 'agent', 'file'))
     ORDER BY changes.id LIMIT 1`,
  );
  if (!last) return null;
  const action = last.title === null ? last.action : `${last.action} “${shorten(last.title, 40)}”`;
  return last.direction === 'undo' ? `${action}, undone` : action;
}

function readContents(path: string): DescribedBackup['holds'] {
  let db: Database.Database | undefined;
  try {
    const store = new Store((db = new Database(path, { readonly: true })));
    return {
      todos: store.count(`todos WHERE ${OPEN}`),
      reminders: store.count(`reminders WHERE ${OPEN}`),
      listItems: store.count(`list_items WHERE ${OPEN_ITEM} AND ${IN_LIVE_LIST}`),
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
