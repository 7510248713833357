import type { Due, Instant } from '../time/day';
import type { Domain, Priority, ReminderStatus } from './index';

// Tend's records as the reminder board's clients know them. A field with no value is absent.

export const LANES = ['urgent', 'todo', 'in_progress', 'waiting_for_input', 'done'] as const;
export type Lane = (typeof LANES)[number];

export const HIT_TYPES = ['case', 'task', 'message', 'reminder'] as const;

/** The fields that the board's reminders and cases share. */
interface BoardItem {
  id: string;
  title: string;
  dueAt?: Due;
  domain?: Domain;
  labels?: string[];
  createdAt: Instant;
  updatedAt: Instant;
}

export interface BoardReminder extends BoardItem {
  detail?: string;
  status: ReminderStatus;
  caseId?: string;
  tasks?: { id: string; title: string; done: boolean }[];
  completedAt?: Instant;
  /** An RRULE value. Completing such a reminder moves it to its next date. */
  repeat?: string;
}

export interface BoardCase extends BoardItem {
  /** This differs from `id` for a case that was imported. Commands accept either id. */
  todoId: string;
  summary: string;
  status: Lane;
  /** The todo's own status, which is free text. */
  statusText: string;
  priority: Priority;
  starred: boolean;
  tasks: { id: string; title: string; status: 'open' | 'done' }[];
  messageIds: string[];
}

export interface BoardMessage {
  id: string;
  source: string;
  from: string;
  to: string[];
  cc: string[];
  outbound: boolean;
  read: boolean;
  subject: string;
  preview: string;
  body: string;
  receivedAt: Instant;
  url?: string;
  reminderId?: string;
  caseId?: string;
}

export interface BoardActivity {
  ts: string;
  verb: 'reminder_completed' | 'reminder_dismissed';
  detail: string;
}

export interface BoardHit {
  type: (typeof HIT_TYPES)[number];
  id: string;
  title: string;
  status?: string;
  /** The case or reminder that a task or a message belongs to. */
  parentId?: string;
  trashed?: true;
  /** The day of a Logbook line, which is all that is left of the case or reminder. */
  logged?: string;
  /** Nothing matched exactly, and this matches but for one slip. */
  guessed?: true;
}
