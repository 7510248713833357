import * as z from 'zod';
import { contract, isCommandName } from '../../../src-shared/contract';
import * as field from '../../../src-shared/contract/fields';
import { listFields } from '../../../src-shared/contract/lists';
import {
  REMINDER_STATUSES,
  TODO_TYPES,
  type Message,
  type Reminder,
  type Todo,
} from '../../../src-shared/records';
import type { PullSummary } from '../../../src-shared/records/github';
import type { List, ListItem } from '../../../src-shared/records/lists';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { LogLine, PriorityNote } from '../../../src-shared/records/sweep';
import { repeatProblem } from '../../../src-shared/time/repeat';
import { DEFAULT_PRIORITY } from '../../../src-shared/todos/priority';

const id = (prefix: string) =>
  z.string().regex(new RegExp(`^(?:${prefix})-(?:0|[1-9]\\d{0,11})$`), 'is not an id of this kind');
const optional = <T extends z.ZodType>(schema: T) => schema.nullable().default(null);
const text = field.longText().default('');
const flag = z.boolean().default(false);
const instant = field.instant();
const origin = optional(z.string().min(1));
const stamps = { origin, createdAt: instant, updatedAt: instant };
const kept = { ...stamps, trashedAt: optional(instant) };
const tracked = {
  checklist: field.checklist().default([]),
  labels: field.labels().default([]),
  domain: optional(field.domain()),
  snoozedUntil: optional(field.due()),
  ...kept,
};

const pull = z.object({
  url: field.url(),
  title: text,
  state: z.enum(['open', 'merged', 'closed']),
  draft: flag,
  mine: flag,
  headOid: text,
  conflicts: flag,
  checks: z.enum(['passing', 'failing', 'pending', 'none']),
  decision: optional(z.enum(['approved', 'changes-requested'])),
  reviewersAsked: z.int().min(0),
  queue: optional(z.enum(['queued', 'ejected'])),
  usesQueue: flag,
}) satisfies z.ZodType<PullSummary>;

const todo = z.object({
  id: id('TODO'),
  description: field.title(),
  type: z.enum(TODO_TYPES).default('General'),
  status: field.line().default(''),
  ownPriority: field.priority().default(DEFAULT_PRIORITY),
  adjustment: optional(z.object({ priority: field.priority(), reason: text })),
  due: optional(field.due()),
  done: optional(field.day()),
  notes: text,
  starred: flag,
  links: z.array(field.url()).default([]),
  alias: optional(field.title()),
  restoredAt: optional(instant),
  work: optional(
    z.object({
      goal: text,
      issue: optional(field.url()),
      pulls: z.array(z.object({ ref: text, title: text, status: text })).default([]),
    }),
  ),
  observed: optional(
    z.object({ status: optional(z.string()), pulls: z.array(pull).default([]), note: optional(z.string()) }),
  ),
  ...tracked,
}) satisfies z.ZodType<Todo>;

const rule = z
  .string()
  .max(500)
  .pipe(z.string().refine((rule) => repeatProblem(rule) === null, 'is not a rule that Tend can follow'));

const reminder = z.object({
  id: id('REM'),
  title: field.title(),
  detail: text,
  status: z.enum(REMINDER_STATUSES).default('open'),
  dueAt: optional(field.due()),
  repeat: optional(z.object({ rule, start: field.due(), fromCompletion: z.boolean().optional() })),
  priority: optional(field.priority()),
  todoId: optional(id('TODO')),
  completedAt: optional(instant),
  closedAt: optional(instant),
  ...tracked,
}) satisfies z.ZodType<Reminder>;

const message = z.object({
  id: id('M'),
  reminderId: optional(id('REM')),
  todoId: optional(id('TODO')),
  source: text,
  from: text,
  to: z.array(z.string()).default([]),
  cc: z.array(z.string()).default([]),
  outbound: flag,
  read: flag,
  subject: text,
  body: text,
  url: optional(field.url()),
  receivedAt: instant,
  origin,
}) satisfies z.ZodType<Message>;

const note = z.object({
  id: id('PRI'),
  text: field.longText().min(1),
  position: optional(z.number()),
  ...stamps,
}) satisfies z.ZodType<PriorityNote>;

const list = z.object({
  id: id('LIST'),
  name: listFields().shape.name,
  title: field.title(),
  description: field.line().default(''),
  triggers: field.labels().default([]),
  formatNotes: field.line().default(''),
  ...kept,
}) satisfies z.ZodType<List>;

const item = z.object({
  id: id('ITEM'),
  listId: id('LIST'),
  text: field.title(),
  position: z.number().min(-1e12).max(1e12),
  doneAt: optional(instant),
  ...kept,
}) satisfies z.ZodType<ListItem>;

const line = z.object({
  id: id('LOG'),
  day: field.day(),
  domain: field.domain(),
  reminderId: id('REM'),
  todoId: optional(id('TODO')),
  verb: z.enum(['complete', 'dismiss']),
  approved: flag,
  title: text,
  why: text,
}) satisfies z.ZodType<LogLine>;

const inputs = new Map<string, z.ZodType>();

/** Approval runs it as the user, so a file may offer only a change to records. */
function isProposable({ name, input }: NonNullable<Proposal['command']>): boolean {
  if (!isCommandName(name) || contract[name].kind !== 'write' || /^(?:settings|proposals)\./.test(name))
    return false;
  const schema = inputs.get(name) ?? contract[name].input();
  inputs.set(name, schema);
  return schema.safeParse(input).success;
}

const proposal = z
  .object({
    id: id('PROP'),
    source: z.enum(['sweep', 'github', 'slack', 'file', 'agent', 'habit']),
    key: z.string().min(1),
    fingerprint: text,
    target: optional(id('TODO|REM|LIST|ITEM')),
    witness: optional(id('TODO|REM|LIST|ITEM')),
    basis: text,
    title: text,
    reason: optional(
      z.enum([
        'Notification',
        'Watch',
        'No-stakes',
        'Open-loop',
        'Want/courtesy',
        'done',
        'moment-passed',
        'superseded',
      ]),
    ),
    why: text,
    verb: z.enum(['complete', 'dismiss', 'add', 'change', 'remove', 'ask']),
    command: optional(
      z
        .object({ name: z.string(), input: z.record(z.string(), z.unknown()) })
        .refine(isProposable, 'is not one that Tend proposes'),
    ),
    pinned: flag,
    traits: z.array(z.string()).default([]),
    status: z.enum(['pending', 'approved', 'rejected', 'withdrawn']),
    createdAt: instant,
    decidedAt: optional(instant),
  })
  .refine(({ status, decidedAt }) => status === 'pending' || decidedAt !== null, {
    path: ['decidedAt'],
    error: 'is missing',
  }) satisfies z.ZodType<Proposal>;

export const RECORDS = {
  todo,
  reminder,
  'priority note': note,
  message,
  list,
  'list item': item,
  'log line': line,
  proposal,
};

export const hold = z.object({ id: id('REM'), fingerprint: z.string(), at: instant });
