import type { Core } from '../../kernel/core/core';
import { withMarks } from '../../formats/markdown/marks/version-marks';
import type { Store } from '../../kernel/store/store';
import { baseOf } from './bases';
import { readTable, TODO_FILE, type Row } from './todo-table';

const KEY = 'folder-unread-rows';
const MOST_NAMED = 3;

/** Notes whether there are any, so that a pass need not read the whole table to find out. */
export function noteUnreadRows(store: Store, rows: Row[]): void {
  store.remember(KEY, rows.some(({ problem }) => problem) || undefined);
}

/** Names the rows that Tend leaves alone, by the lines on which they stand now. */
export async function unreadRowsProblem({ store, clock }: Core): Promise<string | null> {
  const base = store.recall(KEY) ? baseOf(store, TODO_FILE) : undefined;
  if (!base) return null;
  const { rows } = await readTable(withMarks(base.text, base.marks), clock().zone);
  const sentences = rows.flatMap(({ line, problem }) =>
    problem ? [`Line ${line} of ${TODO_FILE} was not taken in, because ${problem}.`] : [],
  );
  const more = sentences.length - MOST_NAMED;
  return (
    [...sentences.slice(0, MOST_NAMED), ...(more > 0 ? [`There are ${more} more.`] : [])].join(' ') || null
  );
}
