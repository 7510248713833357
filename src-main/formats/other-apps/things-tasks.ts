// Turns the rows of a Things database into tasks and projects.
import { convert } from 'html-to-text';
import { addDays, dayOf, dueOf, SOMEDAY, type Day } from '../../../src-shared/time/day';
import { hasCome, localOf, type Moment } from '../../../src-shared/time/moment';
import { firstOccurrence, nextOccurrence } from '../../../src-shared/time/repeat';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { shorten } from '../../../src-shared/text';
import type { Bundle } from '../common/bundle';
import { itemsOf, putInArea } from '../common/projects';
import { keptWarnings, Task, type Heading } from '../common/task';
import { deferUntil, remembered } from '../common/task-time';
import type { ThingsRow } from './things-database';
import { readThingsRepeat, type ThingsRepeat } from './things-repeat';

const readable = (value: string | number | undefined) => (typeof value === 'string' ? value : undefined);

function fill(task: Task, row: ThingsRow, now: Moment): void {
  task.title = row.title;
  // Notes that came from Things 2 are XML.
  const notes = row.notes.startsWith('<note xml:space')
    ? convert(row.notes, { wordwrap: false, preserveNewlines: true, limits: { maxDepth: 20 } })
    : row.notes;
  task.notes = [notes.trim()].filter(Boolean);
  task.labels = [...row.tags, ...(row.area?.tags ?? [])];
  putInArea(task, row.area?.title);
  for (const { title, done } of row.checklist) task.addStep(title, done);
  task.createdAt = row.createdAt;
  task.updatedAt = row.updatedAt;
  task.trashed = row.trashed;
  task.cancelled = row.status === 'cancelled';
  if (row.status === 'completed')
    task.done = dayOf(localOf(row.closedAt ?? row.updatedAt ?? now.instant, now.zone));
}

function setDates(task: Task, row: ThingsRow, now: Moment): void {
  for (const name of ['when', 'deadline', 'reminder'] as const)
    if (typeof row[name] === 'number') task.refuse(name, row[name], 'is not a day or time that exists');
  const [when, time] = [readable(row.when), readable(row.reminder)];
  task.due = readable(row.deadline);
  if (!task.isOpen) return;
  task.planned = when ?? (row.isLater ? SOMEDAY : undefined);
  if (row.isEvening && when) task.keep('when', 'This Evening');
  const alert = when && time && dueOf(when, time);
  // Tend alerts at the due time. A reminder that has rung must not make its to-do overdue.
  if (alert && (task.due ? task.due === when : !hasCome(alert, now))) task.due = alert;
  else task.keep('reminder', alert ?? time);
}

/** The day on which the next copy is due, going by the schedule. It is null when no more will be made. */
function nextDue(template: ThingsRow, repeat: ThingsRepeat, lead: number, after: Day): Day | null {
  const { rule, anchor, until, count, fromCompletion } = repeat;
  if (count > 0 && (template.repeat?.made ?? 0) >= count) return null;
  const start = readable(template.repeat?.next);
  const first = firstOccurrence(rule, anchor ?? after) ?? after;
  const day = start
    ? addDays(start, lead)
    : fromCompletion
      ? addDays(after, 1)
      : nextOccurrence({ rule, start: first }, after);
  return day && (!until || day <= until) ? day : null;
}

/** Makes a template's task repeat. Returns true if the task now stands for the open copy too. */
function setRepeat(
  task: Task,
  template: ThingsRow,
  repeat: ThingsRepeat | undefined,
  copy: ThingsRow | undefined,
  now: Moment,
): boolean {
  const words =
    repeat && describeRepeat({ ...repeat, start: repeat.anchor ?? now.today, leadDays: undefined });
  const park = (problem: string) => {
    task.refuse('repeat', words ?? template.repeat?.rule, `${problem}, so this is in Someday`);
    task.planned = SOMEDAY;
    return false;
  };
  if (!repeat) return park('is not one that Tend can follow');
  if (template.type === 'project') return park('is a project’s, and a workstream is duplicated by hand');
  if (template.repeat?.paused) return park('is paused');

  // A template's deadline is no day. It only says that the copies have one.
  const hasDeadline = template.deadline !== undefined;
  const lead = hasDeadline ? repeat.leadDays : 0;
  const open =
    copy && ((hasDeadline ? readable(copy.deadline) : undefined) ?? readable(copy.when) ?? now.today);
  const yesterday = addDays(now.today, -1);
  const next = nextDue(template, repeat, lead, open && open > yesterday ? open : yesterday);
  if (!next) {
    task.refuse('repeat', words, 'has ended, so this is in Trash');
    task.trashed = true;
    return false;
  }
  const { fromCompletion, count, until } = repeat;
  const startsOpen = fromCompletion && open;
  const left = count - (template.repeat?.made ?? 0) + (startsOpen ? 1 : 0);
  const end = count > 0 ? `;COUNT=${left}` : until ? `;UNTIL=${until.replaceAll('-', '')}` : '';
  const time = readable(template.reminder) ?? null;
  // With a lead the reminder rings on the day of the start, and Tend would ring on that of the deadline.
  if (lead > 0) task.keep('reminder', time ?? undefined);
  const at = (day: Day) => dueOf(day, lead > 0 ? null : time);
  task.repeat = {
    rule: repeat.rule + end,
    start: at(startsOpen || next),
    ...(fromCompletion && { fromCompletion }),
    ...(lead > 0 && { leadDays: lead }),
  };
  task.due = at(open ?? next);
  if (lead > 0 && !open) deferUntil(task, addDays(next, -lead), now);
  return copy !== undefined;
}

/** The copy is what the user has been working on, so its text and its ticks come first. */
function takeOver(task: Task, template: ThingsRow, copy: ThingsRow, now: Moment): void {
  const { notes, labels } = task;
  task.checklist = [];
  fill(task, copy, now);
  task.notes = [...new Set([...task.notes, ...notes])];
  task.labels.push(...labels);
  if (copy.title !== template.title) task.keep('title of the repeat', template.title);
  const titles = new Set(copy.checklist.map(({ title }) => title));
  for (const { title } of template.checklist) if (!titles.has(title)) task.keep('step of the repeat', title);
  const [when, deadline] = [readable(copy.when), readable(copy.deadline)];
  if (deadline !== dayOf(task.due ?? '')) task.keep('deadline', deadline);
  if (when !== dayOf(task.due ?? '')) task.planned = when;
}

export function bundleOf(name: string, rows: ThingsRow[], now: Moment): Bundle {
  const warnings: string[] = [];
  const repeatIn = remembered(readThingsRepeat);
  const openCopies = Map.groupBy(
    rows.filter(({ status, trashed }) => status === 'open' && !trashed),
    ({ template }) => template,
  );
  const takenOver = new Set<ThingsRow>();
  const projects = new Map<string, Task>();
  const headings = new Map<string, { row: ThingsRow; heading: Heading }>();

  function taskOf(row: ThingsRow): Task {
    const task = new Task(`${name}, “${shorten(row.title, 60)}”`, warnings);
    const under = headings.get(row.heading);
    task.origin = `things:${row.uuid}`;
    fill(task, row, now);
    if (row.type === 'to-do') task.project = projects.get(under?.row.project ?? row.project);
    if (task.project) task.heading = under?.heading;
    // Things marks only the project or heading that was deleted, and not what it holds.
    if (task.project?.trashed || under?.row.trashed) task.trashed = true;
    if (under?.row.trashed) task.heading = undefined;
    if (!row.repeat) setDates(task, row, now);
    else if (task.isOpen) {
      const latest = openCopies
        .get(row.uuid)
        ?.reduce((a, b) => ((readable(b.when) ?? '') > (readable(a.when) ?? '') ? b : a));
      if (setRepeat(task, row, repeatIn(row.repeat.rule), latest, now) && latest) {
        takeOver(task, row, latest, now);
        takenOver.add(latest);
      }
    }
    return task;
  }

  for (const row of rows) if (row.type === 'project') projects.set(row.uuid, taskOf(row));
  for (const row of rows.filter(({ type }) => type === 'heading')) {
    const heading = { title: row.title };
    headings.set(row.uuid, { row, heading });
    if (!row.trashed) projects.get(row.project)?.headings.push(heading);
  }
  const tasks = rows
    .filter(({ type }) => type === 'to-do')
    .map((row) => ({ row, task: taskOf(row) }))
    .flatMap(({ row, task }) => (takenOver.has(row) ? [] : task));
  warnings.push(...keptWarnings([...projects.values(), ...tasks]));
  return { items: itemsOf(tasks, [...projects.values()], now), warnings };
}
