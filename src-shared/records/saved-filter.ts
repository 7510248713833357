import type { Domain, TodoType } from './index';

export const TODO_SHOWS = [
  'open',
  'due-soon',
  'starred',
  'blocked',
  'snoozed',
  'someday',
  'done',
  'all',
] as const;
export const TODO_SORTS = ['priority', 'due', 'newest', 'title', 'type'] as const;

/** What the Todos page is narrowed to. An empty text stands for any. */
export interface TodoFilter {
  show: (typeof TODO_SHOWS)[number];
  sort: (typeof TODO_SORTS)[number];
  type: TodoType | '';
  area?: Domain;
  label: string;
  text: string;
}

export interface SavedFilter extends TodoFilter {
  name: string;
}
