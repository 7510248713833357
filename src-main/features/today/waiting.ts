import type { CheckedInput } from '../../../src-shared/contract';
import type { Reminder, Todo } from '../../../src-shared/records';
import type { MoveKind } from '../../../src-shared/records/move';
import { whoseMove } from '../../../src-shared/rules/move';
import { nudgeFor } from '../../../src-shared/rules/nudge';
import { awaitedLabel, awaitedRef, isParked } from '../../../src-shared/rules/wait';
import { saysWaiting, whoIsAwaited } from '../../../src-shared/rules/waiting';
import type { Page, TodoView, WaitingView } from '../../../src-shared/rules/views';
import { viewReminder, viewTodo } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { OPEN_REMINDER, reminders } from '../../kernel/records/reminders';
import { BLOCKED, FOLLOWED, OPEN_TODO, todos, WITH_WAIT } from '../../kernel/records/todos';
import type { Store } from '../../kernel/store/store';

const MOST = 2000;
const NOBODY_NAMED = 'Someone else';
const OTHER_TODOS = 'Your other todos';

const mentioning = (slot: number) =>
  `SELECT rowid / 8 FROM search WHERE search MATCH 'wait OR waiting OR awaiting' AND rowid % 8 = ${slot}`;

const MACHINES: Partial<Record<MoveKind, string>> = { 'await-ci': 'CI', 'await-queue': 'Merge queue' };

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

function whoHasToAct({ moveDetail, status, ownStatus, title }: TodoView): string | null {
  if (moveDetail)
    return MACHINES[moveDetail.kind] ?? (moveDetail.who.map((login) => `@${login}`).join(', ') || null);
  return whoIsAwaited(status) ?? whoIsAwaited(ownStatus) ?? (saysWaiting(title) ? whoIsAwaited(title) : null);
}

function viewWait(store: Store, todo: TodoView): WaitingView {
  if (todo.wait && isParked(todo)) {
    const waitingSince = todo.waitState?.since ?? todo.createdAt;
    return { ...todo, waitingOn: awaitedLabel(todo.wait), waitingSince, nudge: null };
  }
  const waitingOn = whoHasToAct(todo);
  return {
    ...todo,
    waitingOn,
    waitingSince: todo.moveDetail?.since ?? statusChangedAt(store, todo) ?? todo.createdAt,
    nudge: nudgeFor(waitingOn, todo.title, todo.moveDetail),
  };
}

/** The todos whose move is the other side's. */
function waitingTodos(store: Store): Todo[] {
  const candidates = `SELECT id FROM todos WHERE ${BLOCKED} AND ${OPEN_TODO}
    UNION ALL SELECT id FROM todos WHERE ${FOLLOWED} UNION ALL SELECT id FROM todos WHERE ${WITH_WAIT}
    UNION ALL ${mentioning(0)}`;
  return todos
    .where(store, `id IN (${candidates}) AND done IS NULL LIMIT ${MOST}`)
    .filter((todo) => whoseMove(todo).move === 'theirs');
}

/** The reminders that say that they wait, and have had no reply. */
const waitingReminders = (store: Store): Reminder[] =>
  reminders
    .where(store, `id IN (${mentioning(1)}) AND ${OPEN_REMINDER} LIMIT ${MOST}`)
    .filter(({ title, reply }) => saysWaiting(title) && !reply);

export const countWaiting = ({ store }: Context): number =>
  waitingTodos(store).length + waitingReminders(store).length;

export function waitingItems({ store, now }: Context): WaitingView[] {
  const ofTodos = waitingTodos(store).map((todo) => viewWait(store, viewTodo(todo, now.today)));
  const ofReminders = waitingReminders(store).map((reminder) => ({
    ...viewReminder(reminder, now.today),
    waitingOn: whoIsAwaited(reminder.title),
    waitingSince: reminder.createdAt,
    nudge: nudgeFor(whoIsAwaited(reminder.title), reminder.title, null),
  }));
  return [...ofTodos, ...ofReminders].sort((a, b) => a.waitingSince.localeCompare(b.waitingSince));
}

function headingOf(item: WaitingView): string {
  const awaitsTodo = item.kind === 'todo' && isParked(item) && !awaitedRef(item.wait);
  return awaitsTodo ? OTHER_TODOS : (item.waitingOn ?? NOBODY_NAMED);
}

export function listWaiting(
  context: Context,
  { offset, limit = Infinity }: CheckedInput<'waiting.list'>,
): Page<WaitingView> {
  const groups = [...Map.groupBy(waitingItems(context), headingOf)].sort(
    ([a], [b]) => Number(a === NOBODY_NAMED) - Number(b === NOBODY_NAMED),
  );
  const rows = groups.flatMap(([, items]) => items);
  const sections = groups.map(([name, items]) => ({ name, count: items.length }));
  return { total: rows.length, sections, rows: rows.slice(offset, offset + limit) };
}
