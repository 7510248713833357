import type { CheckedInput } from '../../../src-shared/contract';
import type { Page, ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { BY_DUE, dateParams } from '../../kernel/records/due-dates';
import { IS_REMINDER, items, OPEN } from '../../kernel/records/items';
import { readPage, type Section } from '../../kernel/store/pages';
import { readFiltered, type TextFilter } from '../../kernel/store/search';
import { rowViewer } from './find';

type Query = CheckedInput<'reminders.list'>;

const OPEN_SECTIONS = {
  Overdue: 'due_key < :today',
  Today: 'due_key >= :today AND due_key < :tomorrow',
  Upcoming: `due_key >= :tomorrow AND due_key < '~'`,
  'No date': `due_key = '~'`,
};

const CLOSED_SECTIONS = { done: 'Completed', dismissed: 'Dismissed' };

function readReminders(context: Context, query: Query, textFilter: TextFilter): Page<ItemView> {
  const { store, now } = context;
  const text = textFilter('items');
  const filter = [
    IS_REMINDER,
    query.domain && 'domain = :domain',
    query.todoId && 'todo_uid = :todoUid',
    text.where,
  ].filter(Boolean);
  const from = (where: string) => ({ table: 'items', where: [[where, ...filter].join(' AND ')] });
  const wanted = (status: string) => query.status === status || query.status === 'all';

  const sections: Section[] = [];
  for (const [name, where] of wanted('open') ? Object.entries(OPEN_SECTIONS) : []) {
    sections.push({ name, ...from(`${OPEN} AND ${where}`), order: BY_DUE });
  }
  for (const [status, name] of Object.entries(CLOSED_SECTIONS)) {
    if (!wanted(status)) continue;
    sections.push({
      name,
      ...from(`done IS NOT NULL AND dismissed = ${status === 'dismissed'} AND trashed_at IS NULL`),
      order: ['closed_at DESC', 'id DESC'],
    });
  }
  const todoUid = items.get(store, query.todoId ?? '')?.uid ?? '';
  const params = { ...dateParams(now), domain: query.domain, todoUid, ...text.params };
  return readPage(store, sections, params, query, rowViewer(context));
}

export const listReminders = (context: Context, query: Query): Page<ItemView> =>
  readFiltered(context.store, query, (filter) => readReminders(context, query, filter));
