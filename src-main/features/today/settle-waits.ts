// Acts on the verdicts of `judge-wait.ts`: a todo comes into Today, or Tend asks what to do with it.
import type { Todo } from '../../../src-shared/records';
import type { Wait } from '../../../src-shared/records/wait-fields';
import { judgeTodoWait, ready, type WaitVerdict } from '../../../src-shared/rules/judge-wait';
import { labelOf } from '../../../src-shared/rules/label';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { awaitedRef, isParked } from '../../../src-shared/rules/wait';
import type { Context } from '../../kernel/core/feature';
import { commandOf, decide, offer } from '../proposals/offer';
import { completionsOf, logbook } from '../../kernel/records/logbook';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { todos, WITH_WAIT } from '../../kernel/records/todos';
import type { Store } from '../../kernel/store/store';

/** Stores a verdict. A todo that is ready is planned for today, unless the user has chosen a later day. */
export function recordVerdict({ store, now }: Context, todo: Todo, verdict: WaitVerdict): Todo {
  const { id, waitState, createdAt } = todo;
  if (verdict.status === waitState?.status) return todo;
  const startsLater = todo.planned !== null && todo.planned !== SOMEDAY && todo.planned > now.today;
  const unlessLater = verdict.status === 'ready' ? now.today : isParked(todo) ? todo.planned : null;
  const planned = startsLater ? todo.planned : unlessLater;
  return store.because(verdict.evidence ?? 'It is waiting again', () =>
    todos.update(store, id, { planned, waitState: { ...verdict, since: waitState?.since ?? createdAt } }),
  );
}

const wasJustReopened = (store: Store, id: string): boolean =>
  store.count(
    `changes WHERE entry = :entry AND "table" = 'todos' AND record = :key AND old ->> 'done' IS NOT NULL AND new IS NOT NULL`,
    { entry: store.entry.id, key: todos.keyOf(id) },
  ) > 0;

/** Whether the running write has completed an occurrence of a repeating todo. */
function hasJustRecurred(store: Store, id: string): boolean {
  const [latest] = completionsOf(store, id, 1);
  return latest !== undefined && logbook.touched(store).includes(latest.id);
}

function settleTodoWait(context: Context, todo: Todo, wait: Wait): Todo {
  const { store } = context;
  const { on } = wait;
  if (!isParked(todo) && !wasJustReopened(store, on)) return todo;
  const awaited = todos.get(store, on);
  // An import brings old completions, together with the todo that waits for the next one.
  const recurred = awaited?.repeat && hasJustRecurred(store, on) && !todos.touched(store).includes(todo.id);
  return recordVerdict(context, todo, recurred ? ready(`${on} was completed`) : judgeTodoWait(wait, awaited));
}

function askAbout(context: Context, todo: Todo): void {
  const { id, wait, waitState } = todo;
  const isNeedless = wait?.event === 'unreviewed';
  offer(context, {
    source: 'wait',
    key: `wait:${id}`,
    fingerprint: `${waitState?.since} ${wait?.event} ${waitState?.at}`,
    target: id,
    title: labelOf(todo).title,
    why: `${waitState?.evidence}. Approve to ${isNeedless ? 'remove this todo' : 'stop waiting and plan it for today'}.`,
    verb: isNeedless ? 'remove' : 'change',
    pinned: true,
    command: isNeedless ? commandOf('items.remove', { ids: [id] }) : commandOf('waits.end', { id }),
  });
}

/** Runs at the end of a write, so one Undo takes back both a completion and what it set free. */
export function settleWaits(context: Context): void {
  const { store } = context;
  if (!store.entry.touched.has(todos.name)) return;
  const stuck = todos
    .where(store, WITH_WAIT)
    .map((todo) => (todo.wait && !awaitedRef(todo.wait) ? settleTodoWait(context, todo, todo.wait) : todo))
    .filter(({ waitState }) => waitState?.status === 'impossible');
  for (const proposal of proposals.where(store, `${PENDING} AND source = 'wait'`))
    if (!stuck.some(({ id }) => id === proposal.target)) decide(context, proposal, 'withdrawn');
  for (const todo of stuck) askAbout(context, todo);
}
