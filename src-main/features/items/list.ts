// The pages of todos and of reminders.
import type { CheckedInput } from '../../../src-shared/contract';
import { PRIORITIES, TODO_TYPES } from '../../../src-shared/records';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import { SOMEDAY } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { inArea } from '../../kernel/records/areas';
import { BY_DUE, dateParams, EFFECTIVE_PRIORITY, NOT_SNOOZED } from '../../kernel/records/due-dates';
import {
  BLOCKED,
  IS_REMINDER,
  IS_TODO,
  items,
  OPEN,
  OLDEST_FIRST,
  NEWEST_FIRST,
} from '../../kernel/records/items';
import { HAS_LABEL } from '../../kernel/records/labels';
import { locateRow, readPage, type Slice } from '../../kernel/store/pages';
import { guessQuery, matches, textCondition, type Condition } from '../../kernel/store/search';
import type { Params } from '../../kernel/store/store';
import { rowViewer } from './find';

export interface ItemSection {
  name: string;
  where: string;
  /** By default, the soonest due come first. */
  order?: string[];
}

/**
 * Reads the items that meet all the `filters` and hold the query's text. With `guess`, it forgives one slip when
 * nothing in the list matches exactly.
 */
export function readItemPage(
  context: Context,
  sections: ItemSection[],
  { text, guess, locate, ...slice }: Slice & { text?: string; guess?: boolean; locate?: string },
  filters: (string | false | undefined)[] = [],
  params: Params = {},
): Page<ItemView> {
  const { store } = context;
  function read(matching?: Condition) {
    const narrowed = sections.map(({ name, where, order = BY_DUE }) => ({
      name,
      table: items.name,
      where: [[where, ...filters, matching?.where].filter(Boolean).join(' AND ')],
      order,
    }));
    const values = { ...params, ...matching?.params };
    const page = readPage(store, narrowed, values, slice, rowViewer(context));
    if (locate === undefined) return page;
    return { ...page, located: locateRow(store, narrowed, values, items.findKey(store, locate)) };
  }
  if (!text) return read();
  const exact = read(textCondition('items', text));
  const match = guess && exact.total === 0 && guessQuery(store, text);
  return match ? read(matches('items', match)) : exact;
}

const whileOpen = (section: ItemSection): ItemSection => ({
  ...section,
  where: `${OPEN} AND ${section.where}`,
});

const byDue = (...upcoming: ItemSection[]): ItemSection[] => [
  { name: 'Overdue', where: 'due_key < :today' },
  { name: 'Today', where: 'due_key >= :today AND due_key < :tomorrow' },
  ...upcoming,
  { name: 'No date', where: `due_key = '~'` },
];

export const DONE: ItemSection = {
  name: 'Done',
  where: 'done IS NOT NULL AND trashed_at IS NULL',
  order: ['done DESC', ...NEWEST_FIRST],
};

type TodoQuery = CheckedInput<'todos.list'>;

const SORTS: Record<TodoQuery['sort'], ItemSection[]> = {
  priority: PRIORITIES.map((level) => ({ name: level, where: `${EFFECTIVE_PRIORITY} = '${level}'` })),
  due: byDue(
    { name: 'Due soon', where: 'due_key >= :tomorrow AND due_key < :later' },
    { name: 'Later', where: `due_key >= :later AND due_key < '~'` },
  ),
  newest: [{ name: '', where: 'true', order: NEWEST_FIRST }],
  title: [{ name: '', where: 'true', order: ['lower(description)', ...OLDEST_FIRST] }],
  type: TODO_TYPES.map((type) => ({
    name: type,
    where: `type = '${type}'`,
    order: ['rank', 'due_key', ...OLDEST_FIRST],
  })),
};

const FILTERS: Partial<Record<TodoQuery['show'], string>> = {
  'due-soon': 'due_key < :later',
  starred: 'starred',
  blocked: BLOCKED,
  someday: `planned = '${SOMEDAY}'`,
  snoozed: `NOT ${NOT_SNOOZED}`,
};

export function listTodos(context: Context, query: TodoQuery): Page<ItemView> {
  const { show, sort, type, label } = query;
  const sections = show === 'done' ? [] : SORTS[sort].map(whileOpen);
  if (show === 'done' || show === 'all') sections.push(DONE);
  // Someday has a page of its own, which holds both kinds.
  const filters = [
    show !== 'someday' && IS_TODO,
    FILTERS[show],
    inArea(query.area),
    type && 'type = :type',
    label && HAS_LABEL,
  ];
  return readItemPage(context, sections, query, filters, { ...dateParams(context.now), type, label });
}

const closedReminders = (name: string, dismissed: boolean): ItemSection => ({
  name,
  where: `done IS NOT NULL AND dismissed = ${dismissed} AND trashed_at IS NULL`,
  order: ['closed_at DESC', ...NEWEST_FIRST],
});

const BY_STATUS = {
  open: byDue({ name: 'Upcoming', where: `due_key >= :tomorrow AND due_key < '~'` }).map(whileOpen),
  done: [closedReminders('Completed', false)],
  dismissed: [closedReminders('Dismissed', true)],
};

export function listReminders(context: Context, query: CheckedInput<'reminders.list'>): Page<ItemView> {
  const { status, domain, todoId } = query;
  const sections = status === 'all' ? Object.values(BY_STATUS).flat() : BY_STATUS[status];
  const filters = [
    IS_REMINDER,
    inArea(query.area),
    domain && 'domain = :domain',
    todoId && 'todo_uid = :todoUid',
  ];
  const todoUid = items.get(context.store, todoId ?? '')?.uid ?? '';
  return readItemPage(context, sections, query, filters, { ...dateParams(context.now), domain, todoUid });
}
