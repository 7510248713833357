import type { CheckedInput } from '../../src-shared/contract';
import { keyOf, refIn } from '../../src-shared/github-ref';
import { subjectOf } from '../../src-shared/todos/label';
import { saysWaiting, whoIsAwaited } from '../../src-shared/todos/waiting';
import type { Page, TodoView, WaitingView } from '../../src-shared/views';
import { viewReminder, viewTodo } from '../../src-shared/views/item';
import type { Context } from '../core/feature';
import { snapshots } from '../records/github-cache';
import { OPEN_REMINDER, reminders } from '../records/reminders';
import { BLOCKED, OPEN_TODO, todos } from '../records/todos';
import type { Store } from '../store/store';

const MOST = 2000;
const NOBODY_NAMED = 'Someone else';

const mentioning = (slot: number) =>
  `SELECT rowid / 8 FROM search WHERE search MATCH 'wait OR waiting OR awaiting' AND rowid % 8 = ${slot}`;

/** A review waits for the author, and one's own pull request for its reviewers. */
function whoOnGitHub(store: Store, todo: TodoView): string | null {
  const ref = refIn(todo.next?.action?.url) ?? subjectOf(todo);
  const facts = ref && snapshots.get(store, keyOf(ref))?.facts;
  if (facts?.kind !== 'pull') return null;
  const logins = todo.type === 'Review' ? [facts.author] : (facts.reviewers ?? []);
  return logins.flatMap((login) => (login ? `@${login}` : [])).join(', ') || null;
}

const statusIn = (side: string) => `coalesce(${side} ->> 'observed' ->> 'status', ${side} ->> 'status')`;

/** When its status last changed. Rewording a block does not start the wait again. */
function statusChangedAt(store: Store, { id }: TodoView): string | undefined {
  return store.get<{ at: string }>(
    `SELECT at FROM changes JOIN journal ON journal.id = entry
     WHERE "table" = 'todos' AND record = :key AND NOT undone AND direction != 'undo'
       AND ${statusIn('new')} IS NOT ${statusIn('old')}
       AND NOT ifnull(${statusIn('new')} LIKE '[BLOCKED]%' AND ${statusIn('old')} LIKE '[BLOCKED]%', false)
     ORDER BY changes.id DESC`,
    { key: todos.keyOf(id) },
  )?.at;
}

/** Waiting for reviewers counts as waiting for people. Waiting for CI or the merge queue does not. */
const waitsForPeople = ({ blocked, status, title, next }: TodoView) =>
  blocked || saysWaiting(status) || saysWaiting(title) || Boolean(next?.waiting && next.action);

export function waitingItems({ store, now }: Context): WaitingView[] {
  const candidates = `SELECT id FROM todos WHERE ${BLOCKED} AND ${OPEN_TODO}
    UNION SELECT id FROM todos WHERE type != 'General' AND ${OPEN_TODO} AND observed IS NOT NULL UNION ${mentioning(0)}`;
  const ofTodos = todos
    .where(store, `id IN (${candidates}) AND done IS NULL LIMIT ${MOST}`)
    .map((todo) => viewTodo(todo, now.today))
    .filter(waitsForPeople)
    .map((todo) => ({
      ...todo,
      waitingOn:
        whoIsAwaited(todo.status) ??
        whoOnGitHub(store, todo) ??
        (saysWaiting(todo.title) ? whoIsAwaited(todo.title) : null),
      waitingSince: statusChangedAt(store, todo) ?? todo.createdAt,
      nudge: null,
    }));
  const ofReminders = reminders
    .where(store, `id IN (${mentioning(1)}) AND ${OPEN_REMINDER} LIMIT ${MOST}`)
    .filter(({ title }) => saysWaiting(title))
    .map((reminder) => ({
      ...viewReminder(reminder, now.today),
      waitingOn: whoIsAwaited(reminder.title),
      waitingSince: reminder.createdAt,
      nudge: null,
    }));
  return [...ofTodos, ...ofReminders].sort((a, b) => a.waitingSince.localeCompare(b.waitingSince));
}

export function listWaiting(
  context: Context,
  { offset, limit = Infinity }: CheckedInput<'waiting.list'>,
): Page<WaitingView> {
  const groups = [...Map.groupBy(waitingItems(context), ({ waitingOn }) => waitingOn ?? NOBODY_NAMED)].sort(
    ([a], [b]) => Number(a === NOBODY_NAMED) - Number(b === NOBODY_NAMED),
  );
  const rows = groups.flatMap(([, items]) => items);
  const sections = groups.map(([name, items]) => ({ name, count: items.length }));
  return { total: rows.length, sections, rows: rows.slice(offset, offset + limit) };
}
