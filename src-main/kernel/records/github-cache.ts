import type { Priority } from '../../../src-shared/records';
import type { Snapshot } from '../../../src-shared/records/github';
import type { Instant } from '../../../src-shared/time/day';
import type { GuidelineKind } from '../../../src-shared/rules/guidelines';
import type { Store } from '../store/store';

/** What Tend has already done about GitHub's state for one todo. Tend acts only when the state differs from this. */
export interface Progress {
  /** Identifies the todo's type and link. When it changes, the rest of this record is ignored. */
  subject: string;
  state: string;
  finished: boolean;
  revivedAt: Instant | null;
  revivedUndated?: boolean;
  blockedBy: Instant | null;
  cleared: Instant | null;
  activity: string;
}

/** A table of one JSON value for each id. It is a cache, so its writes are not in the journal. */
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
/** By the uid of the item. */
export const progress = jsonTable<Progress>('github_progress', 'progress');

/** A todo made from a bare link has a guessed type, and perhaps a guessed priority, until GitHub is asked. */
export const guessKey = ({ uid }: { uid: string }): string => `github.guess:${uid}`;

/** A priority that came from the guidelines rather than from the user, with the kind of item that it was for. */
export interface DefaultPriority {
  kind: GuidelineKind;
  priority: Priority;
}

export const defaultPriorityKey = ({ uid }: { uid: string }): string => `github.defaultPriority:${uid}`;
