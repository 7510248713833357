import type { CheckedInput } from '../../../src-shared/contract';
import { PRIORITIES, TODO_TYPES } from '../../../src-shared/records';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { Page, ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { BY_DUE, dateParams, EFFECTIVE_PRIORITY, NOT_SNOOZED } from '../../kernel/records/due-dates';
import { HAS_LABEL } from '../../kernel/records/labels';
import { BLOCKED, IS_TODO, OPEN } from '../../kernel/records/items';
import { readPage, type Section } from '../../kernel/store/pages';
import { readFiltered, type TextFilter } from '../../kernel/store/search';
import { rowViewer } from './find';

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
  snoozed: `NOT ${NOT_SNOOZED}`,
};

function readTodos(context: Context, query: Query, textFilter: TextFilter): Page<ItemView> {
  const { store, now } = context;
  const text = textFilter('items');
  const filter = [
    // Someday has a page of its own, which holds both kinds.
    query.show !== 'someday' && IS_TODO,
    FILTERS[query.show],
    query.type && 'type = :type',
    query.label && HAS_LABEL,
    text.where,
  ].filter(Boolean);
  const from = (where: string) => ({ table: 'items', where: [[where, ...filter].join(' AND ')] });

  const sections: Section[] = [];
  if (query.show !== 'done') {
    for (const { name, where, order = BY_DUE } of SORTS[query.sort]) {
      sections.push({ name, ...from(`${OPEN} AND ${where}`), order });
    }
  }
  if (query.show === 'done' || query.show === 'all') {
    sections.push({
      name: 'Done',
      ...from('done IS NOT NULL AND trashed_at IS NULL'),
      order: ['done DESC', 'id DESC'],
    });
  }
  const params = { ...dateParams(now), type: query.type, label: query.label, ...text.params };
  return readPage(store, sections, params, query, rowViewer(context));
}

export const listTodos = (context: Context, query: Query): Page<ItemView> =>
  readFiltered(context.store, query, (filter) => readTodos(context, query, filter));
