// The renderer imports this file, so it takes only types from the schemas.
import { SOURCE_NAMES } from '../sources';

export type { Message } from './message-schema';
export type { Adjustment, Item, Work } from './item-schema';

export const PRIORITIES = ['P0', 'P1', 'P2', 'P3', 'P4', 'P5'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** The priority of an item that no guideline covers. */
export const DEFAULT_PRIORITY: Priority = 'P3';

export const TODO_TYPES = ['General', 'Workstream', 'Issue', 'PR', 'Review', 'Process'] as const;
export type TodoType = (typeof TODO_TYPES)[number];

export const DOMAINS = ['work', 'life'] as const;
export type Domain = (typeof DOMAINS)[number];

export const REMINDER_STATUSES = ['open', 'done', 'dismissed'] as const;
export type ReminderStatus = (typeof REMINDER_STATUSES)[number];

export interface ChecklistItem {
  /** Every stored step has one, which is unique within its item. A writer may leave it out. */
  id?: string;
  title: string;
  done: boolean;
}

/** A record with only what its steps say, for comparing it with a file or with another version of itself. */
export function withoutStepIds<T extends object>(record: T): T {
  const { checklist } = record as { checklist?: ChecklistItem[] };
  return checklist ? { ...record, checklist: checklist.map(({ title, done }) => ({ title, done })) } : record;
}

/** Whether there are steps, and every one is ticked. */
export const isTicked = ({ checklist }: { checklist: ChecklistItem[] }): boolean =>
  checklist.length > 0 && checklist.every((step) => step.done);

export const ITEM_KINDS = ['todo', 'reminder'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const ITEM_PREFIXES = { todo: 'TODO', reminder: 'REM' } as const;

export const kindOfId = (id: string): ItemKind =>
  id.startsWith(`${ITEM_PREFIXES.reminder}-`) ? 'reminder' : 'todo';

/** Whether an item is open, done or dismissed, in the words of the reminder board. */
export const stateOf = ({ done, dismissed }: { done: string | null; dismissed: boolean }): ReminderStatus =>
  done === null ? 'open' : dismissed ? 'dismissed' : 'done';

/** Who made a change. */
export const ACTORS = ['user', 'agent', 'sweep', ...SOURCE_NAMES, 'file', 'sync', 'phone', 'system'] as const;
export type Actor = (typeof ACTORS)[number];
