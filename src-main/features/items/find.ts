import { AppError } from '../../../src-shared/errors';
import type { Day } from '../../../src-shared/time/day';
import type { ItemView } from '../../../src-shared/rules/views';
import { viewReminder, viewTodo } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { reminders } from '../../kernel/records/reminders';
import { findTodo, todos } from '../../kernel/records/todos';
import type { Row } from '../../kernel/store/store';

export function findItem({ store, now }: Context, id: string): ItemView | undefined {
  const reminder = reminders.get(store, id);
  if (reminder) return viewReminder(reminder, now.today);
  const todo = findTodo(store, id);
  return todo && viewTodo(todo, now.today);
}

export function needItem(context: Context, id: string): ItemView {
  const item = findItem(context, id);
  if (!item) throw new AppError('not-found', `There is no ${id}. Ids look like TODO-7 or REM-7.`);
  return item;
}

export const rowViewer =
  (today: Day) =>
  (table: string, row: Row): ItemView =>
    table === todos.name ? viewTodo(todos.fromRow(row), today) : viewReminder(reminders.fromRow(row), today);
