import type { CheckedInput } from '../../src-shared/contract';
import { PRIORITIES, TODO_TYPES, type TodoType } from '../../src-shared/records';
import type { Page, TodoView } from '../../src-shared/views';
import { viewTodo } from '../../src-shared/views/item';
import type { Context } from '../core/feature';
import { BY_DUE, come, dateParams } from '../records/due-dates';
import { BLOCKED, OPEN_TODO, todos } from '../records/todos';
import { readPage, type Run } from '../store/pages';
import { textCondition } from '../store/search';

type Query = CheckedInput<'todos.list'>;

const DUE_SOON = 'due_key >= :tomorrow AND due_key < :later';

/** `effectivePriority`, then due, as runs: within a level, the raised rows are always the sooner ones. */
const BY_EFFECTIVE_PRIORITY = PRIORITIES.flatMap((level, index) => [
  ...(index === 0 ? [{ section: level, where: 'due_key < :tomorrow' }] : []),
  { section: level, where: `${DUE_SOON} AND rank ${index === 0 ? `IN ('P0', 'P1')` : `= 'P${index + 1}'`}` },
  { section: level, where: `due_key >= :later AND rank = '${level}'` },
]);

/** The second half lets SQLite use the index that leaves out the commonest type. */
const ofType = (type: TodoType) => `type = '${type}'${type === 'General' ? '' : ` AND type != 'General'`}`;

const SORTS: Record<Query['sort'], { section: string; where: string; order?: string[] }[]> = {
  priority: BY_EFFECTIVE_PRIORITY,
  due: [
    { section: 'Overdue', where: 'due_key < :today' },
    { section: 'Today', where: 'due_key >= :today AND due_key < :tomorrow' },
    { section: 'Due soon', where: DUE_SOON },
    { section: 'Later', where: `due_key >= :later AND due_key < '~'` },
    { section: 'No date', where: `due_key = '~'` },
  ],
  newest: [{ section: '', where: 'true', order: ['id DESC'] }],
  title: [{ section: '', where: 'true', order: ['lower(description)', 'id'] }],
  type: TODO_TYPES.map((type) => ({
    section: type,
    where: ofType(type),
    order: ['rank', 'due_key', 'id'],
  })),
};

const FILTERS: Partial<Record<Query['show'], string>> = {
  'due-soon': 'due_key < :later',
  starred: 'starred',
  blocked: BLOCKED,
  snoozed: `NOT ${come('snoozed_until')}`,
};

export function listTodos({ store, now }: Context, query: Query): Page<TodoView> {
  const text = query.text ? textCondition('todos', 'description || notes', query.text) : undefined;
  const filter = [FILTERS[query.show], query.type && ofType(query.type), text?.where].filter(Boolean);
  const from = (where: string, tallied = false) => [
    { table: 'todos', where: [where, ...filter].join(' AND '), tallied },
  ];
  const tallied = !FILTERS[query.show] && !text;

  const runs: Run[] = [];
  if (query.show !== 'done') {
    for (const { section, where, order = BY_DUE } of SORTS[query.sort]) {
      runs.push({ section, from: from(`${OPEN_TODO} AND ${where}`, tallied), order });
    }
  }
  if (query.show === 'done' || query.show === 'all') {
    runs.push({
      section: 'Done',
      from: from('done IS NOT NULL AND trashed_at IS NULL'),
      order: ['done DESC', 'id DESC'],
    });
  }
  const params = { ...dateParams(now), ...text?.params };
  return readPage(store, runs, params, query, (_table, row) => viewTodo(todos.fromRow(row), now.today));
}
