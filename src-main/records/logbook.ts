import { logbookLineSchema, type LogbookLine } from '../../src-shared/records/logbook-schema';
import type { Day } from '../../src-shared/time/day';
import type { ItemView } from '../../src-shared/views';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const logbook = new Table<LogbookLine>(logbookLineSchema);

/** The lines of what the user has removed. They are hidden, and are deleted together with their record. */
export const OF_REMOVED_ITEM = `item_id IN (SELECT 'REM-' || id FROM reminders WHERE trashed_at IS NOT NULL
  UNION ALL SELECT 'TODO-' || id FROM todos WHERE trashed_at IS NOT NULL AND done IS NULL)`;

export function logCompletion(store: Store, { id, kind, title, link, domain }: ItemView, day: Day): void {
  logbook.insert(store, { itemId: id, kind, title, link, domain, day });
}

/** An item's completions, the latest first. */
export const completionsOf = (store: Store, id: string, limit: number): LogbookLine[] =>
  logbook.where(store, 'item_id = :id ORDER BY id DESC LIMIT :limit', { id, limit });
