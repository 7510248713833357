import type { CheckedInput } from '../../../../src-shared/contract';
import { PRIORITIES, TODO_TYPES } from '../../../../src-shared/records';
import { SOMEDAY } from '../../../../src-shared/rules/plan';
import type { Page, TodoView } from '../../../../src-shared/rules/views';
import { viewTodo } from '../../../../src-shared/rules/views/item';
import type { Context } from '../../../kernel/core/feature';
import { BY_DUE, dateParams, EFFECTIVE_PRIORITY, hasComeSql } from '../../../kernel/records/due-dates';
import { HAS_LABEL } from '../../../kernel/records/labels';
import { BLOCKED, OPEN_TODO, todos } from '../../../kernel/records/todos';
import { readPage, type Section } from '../../../kernel/store/pages';
import { readFiltered, type TextFilter } from '../../../kernel/store/search';

type Query = CheckedInput<'todos.list'>;

const SORTS: Record<Query['sort'], { name: string; where: string; order?: string[] }[]> = {
  priority: PRIORITIES.map((level) => ({ name: level, where: `${EFFECTIVE_PRIORITY} = '${level}'` })),
  due: [
    { name: 'Overdue', where: 'due_key < :today' },
    { name: 'Today', where: 'due_key >= :today AND due_key < :tomorrow' },
    { name: 'Due soon', where: 'due_key >= :tomorrow AND due_key < :later' },
    { name: 'Later', where: `due_key >= :later AND due_key < '~'` },
    { name: 'No date', where: `due_key = '~'` },
  ],
  newest: [{ name: '', where: 'true', order: ['id DESC'] }],
  title: [{ name: '', where: 'true', order: ['lower(description)', 'id'] }],
  type: TODO_TYPES.map((type) => ({
    name: type,
    where: `type = '${type}'`,
    order: ['rank', 'due_key', 'id'],
  })),
};

const FILTERS: Partial<Record<Query['show'], string>> = {
  'due-soon': 'due_key < :later',
  starred: 'starred',
  blocked: BLOCKED,
  someday: `planned = '${SOMEDAY}'`,
  snoozed: `NOT ${hasComeSql('snoozed_until')}`,
};

function readTodos({ store, now }: Context, query: Query, textFilter: TextFilter): Page<TodoView> {
  const text = textFilter('todos');
  const filter = [
    FILTERS[query.show],
    query.type && 'type = :type',
    query.label && HAS_LABEL,
    text.where,
  ].filter(Boolean);
  const from = (where: string) => [{ table: 'todos', where: [where, ...filter].join(' AND ') }];

  const sections: Section[] = [];
  if (query.show !== 'done') {
    for (const { name, where, order = BY_DUE } of SORTS[query.sort]) {
      sections.push({ name, from: from(`${OPEN_TODO} AND ${where}`), order });
    }
  }
  if (query.show === 'done' || query.show === 'all') {
    sections.push({
      name: 'Done',
      from: from('done IS NOT NULL AND trashed_at IS NULL'),
      order: ['done DESC', 'id DESC'],
    });
  }
  const params = { ...dateParams(now), type: query.type, label: query.label, ...text.params };
  return readPage(store, sections, params, query, (_table, row) => viewTodo(todos.fromRow(row), now.today));
}

export const listTodos = (context: Context, query: Query): Page<TodoView> =>
  readFiltered(context.store, query, (filter) => readTodos(context, query, filter));
