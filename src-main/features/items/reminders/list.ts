import type { CheckedInput } from '../../../../src-shared/contract';
import type { Page, ReminderView } from '../../../../src-shared/rules/views';
import { viewReminder } from '../../../../src-shared/rules/views/item';
import type { Context } from '../../../kernel/core/feature';
import { BY_DUE, dateParams } from '../../../kernel/records/due-dates';
import { OPEN_REMINDER, reminders } from '../../../kernel/records/reminders';
import { findTodo } from '../../../kernel/records/todos';
import { readPage, type Section } from '../../../kernel/store/pages';
import { readFiltered, type TextFilter } from '../../../kernel/store/search';

type Query = CheckedInput<'reminders.list'>;

const OPEN_SECTIONS = {
  Overdue: 'due_key < :today',
  Today: 'due_key >= :today AND due_key < :tomorrow',
  Upcoming: `due_key >= :tomorrow AND due_key < '~'`,
  'No date': `due_key = '~'`,
};

const CLOSED_SECTIONS = { done: 'Completed', dismissed: 'Dismissed' };

function readReminders({ store, now }: Context, query: Query, textFilter: TextFilter): Page<ReminderView> {
  const text = textFilter('reminders');
  const filter = [query.domain && 'domain = :domain', query.todoId && 'todo_id = :todoId', text.where].filter(
    Boolean,
  );
  const from = (where: string) => [{ table: 'reminders', where: [where, ...filter].join(' AND ') }];
  const wanted = (status: string) => query.status === status || query.status === 'all';

  const sections: Section[] = [];
  for (const [name, where] of wanted('open') ? Object.entries(OPEN_SECTIONS) : []) {
    sections.push({ name, from: from(`${OPEN_REMINDER} AND ${where}`), order: BY_DUE });
  }
  for (const [status, name] of Object.entries(CLOSED_SECTIONS)) {
    if (!wanted(status)) continue;
    sections.push({
      name,
      from: from(`status = '${status}' AND trashed_at IS NULL`),
      order: ['closed_at DESC', 'id DESC'],
    });
  }
  const todoId = query.todoId && (findTodo(store, query.todoId)?.id ?? query.todoId);
  const params = { ...dateParams(now), domain: query.domain, todoId, ...text.params };
  return readPage(store, sections, params, query, (_table, row) =>
    viewReminder(reminders.fromRow(row), now.today),
  );
}

export const listReminders = (context: Context, query: Query): Page<ReminderView> =>
  readFiltered(context.store, query, (filter) => readReminders(context, query, filter));
