import type { Priority, TodoType } from '../../../src-shared/records';
import type { Progress } from '../../../src-shared/records/acted-fields';
import type { Snapshot } from '../../../src-shared/records/github';
import type { GuidelineKind } from '../../../src-shared/rules/guidelines';
import type { Store } from '../store/store';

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
/** What this computer last saw, by the uid of the item. The item's `actedOnState` may be another computer's. */
export const progress = jsonTable<Progress>('github_progress', 'progress');

/** A todo made from a bare link has a guessed type, and perhaps a guessed priority, until GitHub is asked. */
export const guessKey = ({ uid }: { uid: string }): string => `github.guess:${uid}`;

export interface Guess {
  type: TodoType;
  /** This is null if the user gave one. */
  priority: Priority | null;
  /** The user gave no words of their own, so GitHub's title is awaited. */
  isUntitled?: boolean;
}

/** A priority that came from the guidelines rather than from the user, with the kind of item that it was for. */
export interface DefaultPriority {
  kind: GuidelineKind;
  priority: Priority;
}

export const defaultPriorityKey = ({ uid }: { uid: string }): string => `github.defaultPriority:${uid}`;

/** A new item can have the uid of one that Undo has deleted, and must start afresh. */
export function forgetProgress(store: Store, { uid }: { uid: string }): void {
  store.run('DELETE FROM github_progress WHERE id = :uid', { uid });
  for (const key of [guessKey({ uid }), defaultPriorityKey({ uid })]) store.remember(key, undefined);
}
