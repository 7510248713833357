import * as z from 'zod';
import { LIMITS } from '../limits';
import { REMINDER_STATUSES } from '../records';
import {
  HIT_TYPES,
  LANES,
  type BoardActivity,
  type BoardCase,
  type BoardHit,
  type BoardMessage,
  type BoardReminder,
} from '../records/board';
import type { ProposalView } from '../records/proposals';
import type { ItemView } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';

/** `version` rises with every change. */
type Versioned<T> = T & { version: number };

const boardReminderFields = () =>
  z.strictObject({
    title: field.title(),
    detail: field.longText().nullable(),
    status: z.enum(REMINDER_STATUSES),
    dueAt: z
      .string()
      .max(40)
      .nullable()
      .describe('An ISO date or date-time. Without an offset it is local time.'),
    domain: field.domain().nullable(),
    caseId: field.id().nullable().describe('The case or todo to link to. Null unlinks.'),
    labels: field.labels().describe('Labels that are already in use: see list_labels.'),
    tasks: z
      .array(z.union([field.title(), z.object({ title: field.title(), done: z.boolean().default(false) })]))
      .max(LIMITS.checklist)
      .describe('Replaces the whole checklist.'),
  });

const PROPOSAL_VERBS = [
  'complete_reminder',
  'dismiss_reminder',
  'update_reminder',
  'create_reminder',
  'complete_todo',
  'update_todo',
  'add_todo',
  'add_note',
  'create_list',
] as const;

export const proposedChange = () =>
  z.strictObject({
    verb: z.enum(PROPOSAL_VERBS),
    target: field.id().optional().describe('The reminder or todo, unless the verb creates something.'),
    payload: z
      .record(z.string(), z.unknown())
      .default({})
      .describe('The fields that the tool of that name takes.'),
    reason: field.title().describe('One line for the user that names the evidence.'),
  });

/** The reminder board's operations, which assistants reach as MCP tools and as routes. */
export const boardContract = {
  'board.reminders': read<Versioned<{ reminders: BoardReminder[]; total: number }>>()('anyone', () =>
    z.strictObject({
      status: z.enum(REMINDER_STATUSES).optional(),
      caseId: field.id().optional(),
      domain: field.domain().optional(),
      ...field.slice(),
    }),
  ),
  'board.reminder': read<Versioned<{ reminder: BoardReminder; messages: BoardMessage[] }>>()(
    'anyone',
    field.oneId,
  ),
  'board.case': read<
    Versioned<{
      case: BoardCase & { activity: BoardActivity[] };
      messages: BoardMessage[];
      reminders: BoardReminder[];
    }>
  >()('anyone', field.oneId),
  /** `pressing` are the open P0 and P1 todos without a star. */
  'board.priorities': read<
    Versioned<{
      priorities: { id: string; text: string; position?: number; createdAt: string; updatedAt: string }[];
      starred: BoardCase[];
      pressing: BoardCase[];
    }>
  >()('anyone', field.nothing),
  'board.labels': read<string[]>()('anyone', field.nothing),
  /** `more` counts the hits with every word that `k` has cut off. */
  'board.search': read<{ hits: BoardHit[]; more: number }>()('anyone', () =>
    z.strictObject({
      q: field.title(),
      k: z.int().min(1).max(50).default(10),
      types: z.array(z.enum(HIT_TYPES)).optional(),
      domain: field.domain().optional(),
      status: z.enum(LANES).optional().describe('Only cases in this lane, with their tasks and messages.'),
    }),
  ),

  'board.create': write<Versioned<{ reminder: BoardReminder }>>('Added')('anyone', () =>
    boardReminderFields().partial().required({ title: true }),
  ),
  'board.update': write<Versioned<{ reminder: BoardReminder }>>('Edited')('anyone', () =>
    boardReminderFields().partial().extend({ id: field.id(), expectedVersion: z.int().optional() }),
  ),
  /** Adds a dated paragraph to a todo's notes or a reminder's detail. */
  'board.note': write<Pick<ItemView, 'id'>>('Added a note to')('anyone', () =>
    z.strictObject({ id: field.id(), body: field.longText().trim().min(1, 'cannot be empty') }),
  ),
  /** All of the changes reach Approvals, or none. */
  'board.propose': task<{ proposals: ProposalView[]; skipped: { title: string; why: string }[] }>()(
    'anyone',
    () => z.strictObject({ changes: z.array(proposedChange()).min(1).max(LIMITS.proposedAtOnce) }),
  ),
};
