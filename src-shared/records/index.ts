// The renderer imports this file, so it takes only types from the schemas.
import { SOURCE_NAMES } from '../sources';

export type { Message } from './message-schema';
export type { Reminder } from './reminder-schema';
export type { Adjustment, Todo, Work } from './todo-schema';

export const PRIORITIES = ['P0', 'P1', 'P2', 'P3', 'P4', 'P5'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** The priority of a reminder that was given none, and of a todo that no guideline covers. */
export const DEFAULT_PRIORITY: Priority = 'P3';

export const TODO_TYPES = ['General', 'Workstream', 'Issue', 'PR', 'Review', 'Process'] as const;
export type TodoType = (typeof TODO_TYPES)[number];

export const DOMAINS = ['work', 'life'] as const;
export type Domain = (typeof DOMAINS)[number];

export const REMINDER_STATUSES = ['open', 'done', 'dismissed'] as const;
export type ReminderStatus = (typeof REMINDER_STATUSES)[number];

export interface ChecklistItem {
  title: string;
  done: boolean;
}

/** Whether there are steps, and every one is ticked. */
export const isTicked = ({ checklist }: { checklist: ChecklistItem[] }): boolean =>
  checklist.length > 0 && checklist.every((step) => step.done);

export type ItemKind = 'todo' | 'reminder';

/** Who made a change. */
export const ACTORS = ['user', 'agent', 'sweep', ...SOURCE_NAMES, 'file', 'system'] as const;
export type Actor = (typeof ACTORS)[number];
