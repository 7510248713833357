import type { Day, Due, Instant } from '../time/day';
import type { Observed } from './github';
import type { Repeat } from '../time/repeat';

export const PRIORITIES = ['P0', 'P1', 'P2', 'P3', 'P4', 'P5'] as const;
export type Priority = (typeof PRIORITIES)[number];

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

/** A priority that lies over the user's own for as long as its reason holds. */
export interface Adjustment {
  priority: Priority;
  reason: string;
}

/** A workstream's plan, or the pull requests that the user has put under an issue. Remaining work is the checklist. */
export interface Work {
  goal: string;
  /** The address of its GitHub issue. */
  issue: string | null;
  /** `ref` is an address or `owner/repo#12`. The rest is as it was written, until GitHub knows better. */
  pulls: { ref: string; title: string; status: string }[];
}

interface Tracked {
  id: string;
  checklist: ChecklistItem[];
  labels: string[];
  domain: Domain | null;
  /** Hidden from Today and silent until then. */
  snoozedUntil: Due | null;
  /** Names the imported row that this came from, so that a second import adds nothing. */
  origin: string | null;
  createdAt: Instant;
  updatedAt: Instant;
  trashedAt: Instant | null;
}

export interface Todo extends Tracked {
  description: string;
  type: TodoType;
  /** Free text. A `[BLOCKED]` prefix means that someone else has to act. */
  status: string;
  /** The user's own choice, which neither adjustments nor due dates overwrite. */
  ownPriority: Priority;
  adjustment: Adjustment | null;
  due: Due | null;
  /** The only sign that a todo is done. */
  done: Day | null;
  /** Markdown. */
  notes: string;
  starred: boolean;
  /** http(s) addresses. The first is the one that "Open link" opens. */
  links: string[];
  /** Another id that also finds this todo, such as `CASE-4`. */
  alias: string | null;
  /** When it last came back from Trash. The clean-up then gives it another 30 days. */
  restoredAt: Instant | null;
  work: Work | null;
  observed: Observed | null;
}

export interface Reminder extends Tracked {
  title: string;
  detail: string;
  status: ReminderStatus;
  dueAt: Due | null;
  repeat: Repeat | null;
  priority: Priority | null;
  todoId: string | null;
  /** Set while the status is `done`; a dismissal claims no completion. */
  completedAt: Instant | null;
  /** When Tend saw it close. Its 30 days in Trash count from here. */
  closedAt: Instant | null;
}

/** A mail or chat message, kept as context and evidence for a reminder or a todo. */
export interface Message {
  id: string;
  reminderId: string | null;
  todoId: string | null;
  source: string;
  from: string;
  to: string[];
  cc: string[];
  outbound: boolean;
  read: boolean;
  subject: string;
  body: string;
  url: string | null;
  receivedAt: Instant;
  origin: string | null;
}

export type ItemKind = 'todo' | 'reminder';

/** Who made a change. */
export const ACTORS = ['user', 'agent', 'sweep', 'github', 'slack', 'file', 'system'] as const;
export type Actor = (typeof ACTORS)[number];
