import { withMarks } from '../markdown/version-marks';
import type { Store } from '../store/store';
import { baseOf } from './bases';
import { TODO_FILE, type Row } from './todo-table';

const KEY = 'folder-unread-rows';
const MOST_NAMED = 3;

type UnreadRow = Pick<Row, 'text' | 'problem'>;

export function noteUnreadRows(store: Store, rows: Row[]): void {
  const unread = rows.filter(({ problem }) => problem).map(({ text, problem }) => ({ text, problem }));
  store.remember(KEY, unread.length > 0 ? unread : undefined);
}

/** Names the rows that Tend leaves alone, by the lines on which they stand now. */
export function unreadRowsProblem(store: Store): string | null {
  const unread = store.recall<UnreadRow[]>(KEY);
  const base = unread && baseOf(store, TODO_FILE);
  if (!base) return null;
  const problems = new Map(unread.map(({ text, problem }) => [text, problem]));
  const sentences = withMarks(base.text, base.marks)
    .split('\n')
    .flatMap((line, at) => {
      const problem = problems.get(line.trim());
      return problem ? [`Line ${at + 1} of ${TODO_FILE} was not taken in, because ${problem}.`] : [];
    });
  const more = sentences.length - MOST_NAMED;
  return (
    [...sentences.slice(0, MOST_NAMED), ...(more > 0 ? [`There are ${more} more.`] : [])].join(' ') || null
  );
}
