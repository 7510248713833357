// The work log and the life log: what the sweep closed, and what came back afterwards.
import type { Reminder } from '../../../src-shared/records';
import type { LogLine } from '../../../src-shared/records/sweep';
import type { Context } from '../../kernel/core/feature';
import { log } from '../../kernel/records/sweep';
import { todos } from '../../kernel/records/todos';

export function addLogLine(
  { store, now }: Context,
  { id, title, todoId, domain }: Reminder,
  line: Pick<LogLine, 'verb' | 'approved' | 'why'>,
): void {
  const todo = todos.get(store, todoId ?? '');
  const logged = domain ?? todo?.domain ?? (todo ? 'work' : 'life');
  log.insert(store, { ...line, day: now.today, domain: logged, reminderId: id, todoId, title });
}

/** Logs the return of those reopened reminders that the log last knew as closed. */
export function logRestores(context: Context, reopened: Reminder[]): void {
  const { store, actor } = context;
  if (reopened.length === 0) return;
  // Undo has just deleted the line of the close that it reverses, but the folder's log still has that line.
  const rows = store.all<{ id: string }>(
    `SELECT reminder_id AS id FROM log
       WHERE verb != 'restore' AND id IN (SELECT max(id) FROM log GROUP BY reminder_id)
     UNION SELECT old ->> 'reminder_id' FROM changes WHERE entry = :entry AND "table" = 'log' AND new IS NULL`,
    { entry: store.entry.id },
  );
  const closed = new Set(rows.map(({ id }) => id));
  const why = actor === 'user' ? 'You restored it' : 'It was reopened';
  for (const reminder of reopened) {
    if (closed.has(reminder.id)) addLogLine(context, reminder, { verb: 'restore', approved: true, why });
  }
}
