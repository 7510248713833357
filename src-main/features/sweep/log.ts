// The work log and the life log: what the sweep closed, and what came back afterwards.
import type { Item } from '../../../src-shared/records';
import type { LogLine } from '../../../src-shared/records/sweep';
import type { Context } from '../../kernel/core/feature';
import { areaOf } from '../../kernel/records/areas';
import { latestLogLines, log } from '../../kernel/records/sweep';
import { uidFor } from '../../kernel/store/free-uid';
import { deletedRows } from '../../kernel/store/journal';
import { items } from '../../kernel/records/items';

export function addLogLine(
  { store, now }: Context,
  reminder: Item,
  line: Pick<LogLine, 'verb' | 'approved' | 'why'>,
): void {
  const { id, description: title, todoId } = reminder;
  const todo = items.get(store, todoId ?? '');
  // A line has to go in one of the two logs, and the work log holds only what is known to be Work.
  const logged = areaOf(store, reminder) ?? (todo && areaOf(store, todo)) ?? 'life';
  const uid = uidFor(store, log, `log ${reminder.uid} ${line.verb} ${reminder.occurrence?.scheduled ?? ''}`);
  log.insert(store, {
    ...line,
    uid,
    sequence: 0,
    day: now.today,
    domain: logged,
    reminderId: id,
    todoId,
    title,
  });
}

/** Logs the return of those reopened reminders that the log last knew as closed. */
export function logRestores(context: Context, reopened: Item[]): void {
  const { store, actor } = context;
  if (reopened.length === 0) return;
  // Undo has just deleted the line of the close that it reverses, but the folder's log still has that line.
  const rows = store.all(
    `SELECT reminder_uid FROM log WHERE verb != 'restore' AND id IN (${latestLogLines('true')})`,
  );
  const closed = new Set([...rows, ...deletedRows(store, log.name)].map((row) => row.reminder_uid));
  const why = actor === 'user' ? 'You restored it' : 'It was reopened';
  for (const reminder of reopened) {
    if (closed.has(reminder.uid)) addLogLine(context, reminder, { verb: 'restore', approved: true, why });
  }
}
