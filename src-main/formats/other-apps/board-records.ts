import { LIMITS } from '../../../src-shared/limits';
import { findLinks, isWebUrl } from '../../../src-shared/text/links';
import {
  DEFAULT_PRIORITY,
  DOMAINS,
  PRIORITIES,
  REMINDER_STATUSES,
  type ChecklistItem,
} from '../../../src-shared/records';
import { dayOf } from '../../../src-shared/time/day';
import { localOf, type Moment } from '../../../src-shared/time/moment';
import { isBlank, isObject, type JsonObject } from '../common/json';
import { flagOf, lineOf, type JsonRecord } from '../common/json-record';

export interface BoardContext {
  now: Moment;
  /** The catalogue's title for a label id, where it says more than the id. */
  labelTitle: (id: string) => string | undefined;
}

/** A task's subtasks follow it. One without a title still counts, or the list could look finished. */
function flatten(tasks: unknown[]): JsonObject[] {
  return tasks.flatMap((task) => {
    if (!isObject(task)) return isBlank(task) ? [] : [{ title: task }];
    const { subtasks, ...own } = task;
    return Array.isArray(subtasks) ? [own, ...flatten(subtasks)] : [task];
  });
}

function checklistOf(record: JsonRecord): ChecklistItem[] {
  const tasks = record.take('tasks', `a list of up to ${LIMITS.checklist} tasks`, (value) => {
    const all = Array.isArray(value) ? flatten(value) : undefined;
    return all && all.length <= LIMITS.checklist ? all : undefined;
  });
  const more: JsonObject[] = [];
  const checklist = (tasks ?? []).map((task) => {
    const title = lineOf(task.title);
    const done = flagOf(task.done);
    const status = lineOf(task.status)?.toLowerCase();
    const shown = ['id', 'createdAt', 'position', title && 'title', done !== undefined && 'done'];
    if (status === 'open' || status === 'done') shown.push('status');
    const extra = Object.entries(task).filter(([key, value]) => !shown.includes(key) && !isBlank(value));
    if (extra.length > 0) more.push({ title, ...Object.fromEntries(extra) });
    return { title: title ?? 'Untitled task', done: done ?? status === 'done' };
  });
  record.keep('tasks', more);
  return checklist;
}

function timesOf(record: JsonRecord, now: Moment) {
  const [created, updated] = [record.instant('createdAt'), record.instant('updatedAt')];
  return { createdAt: created ?? updated ?? now.instant, updatedAt: updated ?? created ?? now.instant };
}

function trackedOf(record: JsonRecord, { now, labelTitle }: BoardContext) {
  const labels = [...new Set([...record.lines('labels'), ...record.lines('tags')])];
  record.keep(
    'label titles',
    labels.flatMap((id) => labelTitle(id) ?? []),
  );
  record.keep('more labels', labels.splice(LIMITS.labels));
  return {
    labels,
    checklist: checklistOf(record),
    domain: record.choice('domain', DOMAINS) ?? null,
    snoozedUntil: record.due('snoozeUntil') ?? null,
    ...timesOf(record, now),
  };
}

export function reminderFields(record: JsonRecord, description: string, context: BoardContext) {
  const { instant, zone } = context.now;
  const tracked = trackedOf(record, context);
  const status = record.choice('status', REMINDER_STATUSES) ?? 'open';
  const due = record.due('dueAt') ?? null;
  const completedAt = status === 'done' ? (record.instant('completedAt') ?? tracked.updatedAt) : null;
  return {
    ...tracked,
    description,
    due,
    ownPriority: DEFAULT_PRIORITY,
    done: status === 'open' ? null : dayOf(localOf(completedAt ?? instant, zone)),
    dismissed: status === 'dismissed',
    completedAt,
    // These times are those of the import, or the next clean-up would delete the board's history from Trash.
    closedAt: status === 'open' ? null : instant,
    trashedAt: record.instant('archivedAt') ? instant : null,
    notes: record.rest(record.text('detail')),
  };
}

export function caseFields(record: JsonRecord, description: string, context: BoardContext) {
  const tracked = trackedOf(record, context);
  const status = record.line('status') ?? '';
  const archivedAt = record.instant('archivedAt');
  // The board does not record when a case was finished. Its last change is the nearest thing.
  const closed = archivedAt ?? (status.toLowerCase() === 'done' ? tracked.updatedAt : null);
  const summary = record.text('summary');
  record.drop('position', 'messageIds');
  return {
    ...tracked,
    description,
    status,
    // The guidelines' default is not used, because it could be P1, which would pin the case's reminders.
    ownPriority: record.choice('priority', PRIORITIES) ?? DEFAULT_PRIORITY,
    starred: record.flag('starred') ?? false,
    due: record.due('dueAt') ?? null,
    done: closed && dayOf(localOf(closed, context.now.zone)),
    links: findLinks(`${description} ${summary}`).slice(0, LIMITS.labels),
    notes: record.rest(summary),
  };
}

export function noteFields(record: JsonRecord, text: string, { now }: BoardContext) {
  const position = record.take('position', 'a number', (value) => {
    const number = Number(lineOf(value));
    return Number.isFinite(number) ? number : undefined;
  });
  return { text, position: position ?? null, ...timesOf(record, now) };
}

export function messageFields(record: JsonRecord, { now }: BoardContext) {
  const [body, preview] = [record.text('body'), record.text('preview')];
  const address = (value: unknown) => (typeof value === 'string' && isWebUrl(value) ? value : undefined);
  return {
    source: record.line('source') ?? 'note',
    from: record.line('from') ?? '',
    to: record.lines('to'),
    cc: record.lines('cc'),
    outbound: record.flag('outbound') ?? false,
    read: record.flag('read') ?? true,
    subject: record.line('subject') ?? '',
    url: record.take('url', 'an http(s) address', address) ?? null,
    receivedAt: record.instant('receivedAt') ?? now.instant,
    body: record.rest(body || preview),
    mail: null,
  };
}
