import type { Priority } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { dayOf } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { nextOccurrence } from '../../../src-shared/time/repeat';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { isBlank, isObject, parseJson, textOf, type JsonObject } from '../common/json';
import { areaNamed, itemsOf, Projects } from '../common/projects';
import { keywordOf, Task } from '../common/task';
import { deferUntil, remembered, repeatSetter, setLead } from '../common/task-time';
import { ruleOf, stampReader, type StampReader } from './taskwarrior-time';

const PRIORITIES: Record<string, Priority> = { H: 'P1', M: 'P2', L: 'P4' };
const OPEN = new Set(['', 'pending', 'waiting', 'recurring']);
/** The keys that stay out of the notes: those that Tend has a field for, then Taskwarrior's internal ones. */
const READ = new Set([
  ...['description', 'status', 'priority', 'project', 'tags', 'annotations', 'depends', 'recur'],
  ...['entry', 'modified', 'due', 'wait', 'end'],
  ...['uuid', 'id', 'urgency', 'parent', 'mask', 'imask', 'rtype'],
]);
const OTHER_DATES = new Set(['start', 'scheduled', 'until']);

const listOf = (value: unknown): string[] =>
  Array.isArray(value) ? value.map(textOf) : isBlank(value) ? [] : textOf(value).split(',');
const statusOf = (values: JsonObject) => keywordOf(textOf(values.status));

function entriesOf(input: InputFile): { entries: unknown[]; unit: string } {
  const text = input.text.trim();
  const first = text.slice(0, Math.max(0, text.indexOf('\n'))).trim();
  if (!/^\{.*\},?$/.test(first)) {
    const parsed = parseJson(input);
    return { entries: Array.isArray(parsed) ? parsed : [parsed], unit: 'task' };
  }
  const entries = input.text.split('\n').map((whole, at): unknown => {
    const line = whole.trim();
    if (line === '') return undefined;
    return parseJson({ name: `${input.name} line ${at + 1}`, text: line.replace(/,$/, '') });
  });
  return { entries, unit: 'line' };
}

function fill(task: Task, values: JsonObject, stamps: StampReader, now: Moment): void {
  task.title = textOf(values.description);
  task.createdAt = stamps.instant(task, 'entry', values.entry);
  task.updatedAt = stamps.instant(task, 'modified', values.modified);
  task.due = stamps.due(task, 'due', values.due);
  task.snoozedUntil = stamps.due(task, 'wait', values.wait);
  task.labels = listOf(values.tags);
  const [priority, status] = [textOf(values.priority), statusOf(values)];
  if (priority) {
    task.priority =
      PRIORITIES[keywordOf(priority).toUpperCase()] ?? task.refuse('priority', priority, 'is not H, M or L');
  }

  const end = stamps.due(task, 'end', values.end);
  if (status === 'completed') task.done = dayOf(end ?? now.today);
  else task.keep('ended', end);
  if (status === 'deleted') task.cancelled = true;
  else if (!task.done && !OPEN.has(status)) task.refuse('status', status, 'is unknown, so the task is open');
  if (values.start && task.isOpen) task.status = 'In progress';

  if (!isBlank(values.annotations)) {
    for (const note of Array.isArray(values.annotations) ? values.annotations : [values.annotations]) {
      const when = isObject(note) && stamps.due(task, 'annotation date', note.entry);
      const text = textOf(isObject(note) ? note.description : note);
      if (text) task.notes.push(when ? `${dayOf(when)}: ${text}` : text);
    }
  }
  for (const key in values) {
    if (READ.has(key) || isBlank(values[key])) continue;
    const date = OTHER_DATES.has(key) ? stamps.due(task, key, values[key]) : undefined;
    task.keep(key, OTHER_DATES.has(key) ? date : values[key]);
    if (key === 'scheduled' && date && !task.snoozedUntil) deferUntil(task, date, now);
  }
}

/** `Home.Garden` is the heading Garden in the project Home, but `Work.Billing` is the project Billing. */
function fileByPath(task: Task, written: string, projects: Projects): void {
  // A dot before a digit is part of a version, as in `release-2.1`.
  const path = written.split(/\.(?=\D)/);
  const domain = path.length > 1 ? areaNamed(path[0] ?? '') : undefined;
  const [name = '', ...inner] = path.slice(domain ? 1 : 0);
  const project = projects.named(name, `${domain ?? ''} ${name.toLowerCase()}`);
  projects.file(task, project, inner.join(' / '));
  if (domain) (project ?? task).domain = domain;
}

type Row = { task: Task; values: JsonObject };

/** A template and its open occurrences are one reminder, due when the oldest of those is. */
function seriesJoiner(stamps: StampReader, now: Moment): (rows: Row[]) => Task[] {
  const setRepeat = repeatSetter();
  return (rows) => {
    rows.sort((a, b) => (a.task.due ?? '').localeCompare(b.task.due ?? ''));
    const open = rows.filter(({ values }) => !isBlank(values.parent));
    const head = rows.find(({ values }) => isBlank(values.parent)) ?? open[0];
    if (!head) return [];
    const { task, values } = head;
    const recur = textOf(values.recur);
    const until = stamps.due(new Task('', []), 'until', values.until);
    const rule = ruleOf(recur) + (until ? `;UNTIL=${dayOf(until).replaceAll('-', '')}` : '');
    setRepeat(task, { rule, start: task.due ?? now.today }, recur);
    if (task.snoozedUntil && task.due) setLead(task, task.snoozedUntil, task.due);
    const { repeat } = task;
    if (!repeat) return rows.map((row) => row.task);

    if (!isBlank(values.parent)) task.origin = `taskwarrior:${textOf(values.parent).toLowerCase()}`;
    if (open[0]) {
      task.due = open[0].task.due;
      task.snoozedUntil = open[0].task.snoozedUntil;
    } else {
      // The mask has one character for each occurrence so far, and + or X once that is closed.
      const closed = /^[+X]{0,5000}/.exec(textOf(values.mask))?.[0].length ?? 0;
      let due: string | null = repeat.start;
      for (let count = 0; count < closed && due; count++) due = nextOccurrence(repeat, due);
      if (due) task.due = due;
      else task.done = dayOf(until ?? now.today);
    }
    if (open.length > 1)
      task.keep(
        'open occurrences',
        open.map((row) => row.task.due),
      );
    for (const { task: each } of open.filter((row) => row !== head)) {
      if (each.title !== task.title) task.keep(`title on ${each.due}`, each.title);
      if (each.priority !== task.priority) task.keep(`priority on ${each.due}`, each.priority);
      task.notes = [...new Set([...task.notes, ...each.notes])];
      task.kept = [...new Set([...task.kept, ...each.kept])];
      task.labels = [...new Set([...task.labels, ...each.labels])];
    }
    return [task];
  };
}

function read(input: InputFile, now: Moment): Bundle {
  const { entries, unit } = entriesOf(input);
  const warnings: string[] = [];
  const tasks: Task[] = [];
  const projects = new Projects('taskwarrior', warnings);
  const stamps = stampReader(now.zone);
  const originOf = originMaker('taskwarrior');
  const byUuid = new Map<string, JsonObject>();
  const series = new Map<string, Row[]>();
  const titles = remembered(
    () => new Map(entries.filter(isObject).map((each) => [each.uuid, textOf(each.description)])),
  );

  entries.forEach((values, at) => {
    if (values === undefined) return;
    const task = new Task(`${input.name} ${unit} ${at + 1}`, warnings);
    if (!isObject(values))
      return task.warn(`Not imported, because it is no task: ${shorten(textOf(values), 200)}`);
    const uuid = textOf(values.uuid).toLowerCase();
    const twin = byUuid.get(uuid);
    if (twin && JSON.stringify(twin) === JSON.stringify(values)) {
      return task.warn('Not imported, because it is a copy of an earlier task.');
    }
    if (uuid && !twin) byUuid.set(uuid, values);
    fill(task, values, stamps, now);
    fileByPath(task, textOf(values.project), projects);
    task.origin = uuid && !twin ? `taskwarrior:${uuid}` : originOf(uuid, task.title, task.createdAt ?? '');
    for (const other of listOf(values.depends)) task.keep('depends on', titles(null).get(other) ?? other);

    if (isBlank(values.recur) || !task.isOpen) {
      task.keep('repeated', textOf(values.recur));
      tasks.push(task);
      return;
    }
    const key = isBlank(values.parent) ? task.origin : `taskwarrior:${textOf(values.parent).toLowerCase()}`;
    if (!series.get(key)?.push({ task, values })) series.set(key, [{ task, values }]);
  });

  const join = seriesJoiner(stamps, now);
  for (const rows of series.values()) {
    const template = byUuid.get(textOf(rows[0]?.values.parent).toLowerCase());
    // What is left open of a series that was ended does not repeat.
    const ended = template && !OPEN.has(statusOf(template));
    if (ended) for (const { task, values } of rows) task.keep('repeated', values.recur);
    for (const task of ended ? rows.map((row) => row.task) : join(rows)) tasks.push(task);
  }
  projects.closeFinished(tasks);
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

export const taskwarrior: Format = {
  name: 'Taskwarrior',
  description: 'Taskwarrior (task export)',
  detect: ({ text }) => {
    const start = text.slice(0, 50_000).trimStart();
    return (
      /^(?:\[\s*)?\{/.test(start) &&
      /"description"\s*:/.test(start) &&
      /"(?:uuid|entry)"\s*:/.test(start) &&
      !/"(?:schemaVersion|cases|reminders|todos)"\s*:\s*[[\d]/.test(start)
    );
  },
  read,
};
