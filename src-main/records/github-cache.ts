import type { Snapshot } from '../../src-shared/records/github';
import type { Instant } from '../../src-shared/time/day';
import type { Store } from '../store/store';

/** What Tend has already done about GitHub's state for one todo. It acts on changes from this, and only on those. */
export interface Progress {
  /** Stands for the todo's type and link. With another, Tend starts afresh. */
  subject: string;
  state: string;
  finished: boolean;
  revivedAt: Instant | null;
  blockedBy: Instant | null;
  cleared: Instant | null;
  move: string | null;
  activity: string;
}

function jsonTable<T>(table: string, column: string) {
  return {
    get(store: Store, id: string): T | undefined {
      const row = store.get<{ json: string }>(`SELECT ${column} AS json FROM ${table} WHERE id = :id`, {
        id,
      });
      return row && (JSON.parse(row.json) as T);
    },
    set(store: Store, id: string, value: T): void {
      store.run(
        `INSERT INTO ${table} VALUES (:id, :json) ON CONFLICT DO UPDATE SET ${column} = :json WHERE ${column} != :json`,
        { id, json: JSON.stringify(value) },
      );
    },
  };
}

export const snapshots = jsonTable<Snapshot>('github_snapshots', 'snapshot');
export const progress = jsonTable<Progress>('github_progress', 'progress');

/** A todo made from a bare link has a guessed type, and perhaps a guessed priority, until GitHub is asked. */
export const guessKey = (todoId: string): string => `github.guess:${todoId}`;
