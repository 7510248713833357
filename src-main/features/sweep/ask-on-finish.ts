// Words cannot tell whether a reminder ends with its last step or its todo. The user knows, and knows best at
// the moment of finishing, so that is when Tend asks.
import type { CheckedInput } from '../../../src-shared/contract';
import type { CloseQuestion } from '../../../src-shared/contract/sweep';
import { isTicked, type Reminder } from '../../../src-shared/records';
import type { Context } from '../../kernel/core/feature';
import { offer } from '../proposals/offer';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { OPEN_REMINDER, reminders } from '../../kernel/records/reminders';
import { todos } from '../../kernel/records/todos';
import { changedValues, isReversal } from '../../kernel/store/journal';
import { evidenceFingerprint, proposalKey } from './overrides';

/** After this long a question is no longer about what the user has just done, and waits in Approvals. */
const FRESH_MINUTES = 10;

function ask(context: Context, reminder: Reminder, why: string, witness: string | null): void {
  // Closing a repeat would only move it on, and the next turn needs the same steps and todo.
  if (reminder.repeat) return;
  offer(context, {
    source: 'sweep',
    key: proposalKey(reminder.id),
    target: reminder.id,
    title: reminder.title,
    verb: 'ask',
    reason: 'done',
    command: null,
    fingerprint: evidenceFingerprint(context.store, reminder),
    why,
    witness,
  });
}

/** Runs after every write, so the question is asked however the user finished the work. */
export function askOnFinish(context: Context): void {
  const { store, actor } = context;
  if ((actor !== 'user' && actor !== 'agent') || isReversal(store)) return;
  for (const { key, old } of changedValues(store, todos.name, 'done')) {
    const todo = todos.need(store, todos.idOf(key));
    if (old !== null || !todo.done) continue;
    for (const reminder of reminders.where(store, `todo_id = :id AND ${OPEN_REMINDER}`, { id: todo.id }))
      ask(context, reminder, `Its todo ${todo.alias ?? todo.id} is done`, todo.id);
  }
  for (const { key, old } of changedValues(store, reminders.name, 'checklist')) {
    const [reminder] = reminders.where(store, `id = :key AND ${OPEN_REMINDER}`, { key });
    const checklist = JSON.parse(String(old)) as Reminder['checklist'];
    if (reminder && isTicked(reminder) && !isTicked({ checklist }))
      ask(context, reminder, 'Every step is ticked', null);
  }
}

export function listCloseQuestions(
  { store, now }: Context,
  { about }: CheckedInput<'sweep.closeQuestions'>,
): CloseQuestion[] {
  const since = new Date(Date.parse(now.instant) - FRESH_MINUTES * 60_000).toISOString();
  return proposals
    .where(
      store,
      `${PENDING} AND source = 'sweep' AND verb = 'ask' AND reason = 'done' AND created_at > :since`,
      {
        since,
      },
    )
    .filter(({ target, witness }) => !about || about.some((id) => id === target || id === witness))
    .map(({ id, target, title, why }) => {
      const { id: reminderId, dueAt } = reminders.need(store, target ?? '');
      return { id, reminderId, title, why, dueAt };
    });
}
