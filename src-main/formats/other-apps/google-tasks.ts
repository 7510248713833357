import { shorten } from '../../../src-shared/text';
import { dayOf, timeOf } from '../../../src-shared/time/day';
import { instantOf, localOf, type Moment } from '../../../src-shared/time/moment';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import { dateReader, exactInstant } from '../common/dates';
import { UnknownFormat, type InputFile } from '../common/input-file';
import { isBlank, isObject, listOf, parseJson, textOf, type JsonObject } from '../common/json';
import { flagOf } from '../common/json-record';
import { areaNamed, itemsOf, Projects } from '../common/projects';
import { checkTaskCount, keptWarnings, keywordOf, Task } from '../common/task';
import { seriesJoiner, type DueReader } from './google-repeat';

/** The keys that stay out of the notes: those that Tend has a field for, then Google's internal ones. */
const READ = new Set([
  ...['title', 'notes', 'status', 'due', 'scheduled_time', 'completed', 'created', 'updated', 'deleted'],
  ...['starred', 'links', 'parent', 'position', 'task_recurrence_id', 'schedule', 'stopped'],
  ...['id', 'kind', 'etag', 'selfLink', 'webViewLink', 'hidden', 'task_type'],
]);

/** A plain day is written as midnight, either in UTC or where the user is. */
function dueReader(zone: string): DueReader {
  const readDate = dateReader([], zone);
  return (task, name, value) => {
    const instant = exactInstant(value);
    if (!instant) return task.date(name, textOf(value) || undefined, readDate);
    if (instant.includes('T00:00:00')) return dayOf(instant);
    const local = localOf(instant, zone);
    return timeOf(local) === '00:00' ? dayOf(local) : local;
  };
}

function fill(task: Task, values: JsonObject, readDue: DueReader, now: Moment): void {
  const instantIn = (name: string) => {
    const exact = exactInstant(values[name]);
    const written = exact ? undefined : readDue(task, name, values[name]);
    return written ? instantOf(written, now.zone) : exact;
  };
  task.title = textOf(values.title);
  const links = listOf(values.links).map((each) =>
    isObject(each) ? `${textOf(each.description ?? each.desc)} ${textOf(each.link)}`.trim() : textOf(each),
  );
  task.notes = [textOf(values.notes), links.join('\n')].filter(Boolean);
  task.createdAt = instantIn('created');
  task.updatedAt = instantIn('updated');
  task.starred = flagOf(values.starred) ?? false;
  task.trashed = flagOf(values.deleted) ?? false;
  const status = keywordOf(textOf(values.status));
  if (status === 'completed')
    task.done = dayOf(localOf(instantIn('completed') ?? task.updatedAt ?? now.instant, now.zone));
  else if (status && status !== 'needsaction')
    task.refuse('status', status, 'is unknown, so the task is open');

  const times = listOf(values.scheduled_time);
  const time = times.find((each) => isObject(each) && each.current) ?? times.at(-1);
  const due = readDue(task, 'due', values.due);
  task.due = readDue(task, 'scheduled time', isObject(time) ? time.start : time) ?? due;
  if (due && task.due && dayOf(due) !== dayOf(task.due)) task.keep('due', due);
  for (const [key, value] of Object.entries(values))
    if (!READ.has(key) && !isBlank(value)) task.keep(key, value);
}

/** The list that every account starts with has an id that ends in `:0:0`, in any language. */
const isFirstList = (id: string) => Buffer.from(id, 'base64').toString().endsWith(':0:0');

function read(input: InputFile, now: Moment): Bundle {
  const file = parseJson(input);
  if (!isObject(file)) throw new UnknownFormat(`${input.name} is JSON, but has no lists of tasks.`);
  const lists = file.kind === 'tasks#taskLists' ? listOf(file.items) : [file];
  const entriesOf = (list: unknown) => (isObject(list) ? listOf(list.items ?? list.tasks) : [list]);
  checkTaskCount(input.name, lists.flatMap(entriesOf).length);
  const warnings: string[] = [];
  const projects = new Projects('google-tasks', warnings);
  const originOf = originMaker('google-tasks');
  const readDue = dueReader(now.zone);
  const join = seriesJoiner(readDue, now);

  const tasks = lists.flatMap((given, listAt) => {
    const list = isObject(given) ? given : {};
    const [id, title] = [textOf(list.id), textOf(list.title)];
    const project = isFirstList(id) ? undefined : projects.named(title, id || title);
    const rowsOf = (entries: unknown[], noun: string) =>
      entries.flatMap((values, at) => {
        const task = new Task(`${input.name} list ${listAt + 1}, ${noun} ${at + 1}`, warnings);
        if (!isObject(values)) {
          task.warn(`Not imported, because it is no ${noun}: ${shorten(textOf(values), 200)}`);
          return [];
        }
        fill(task, values, readDue, now);
        task.project = project;
        if (isFirstList(id)) task.domain = areaNamed(title);
        task.origin = originOf(noun, textOf(values.id) || `${title}\n${task.title}`);
        return { task, values, position: textOf(values.position).padStart(20, '0') };
      });
    const rows = rowsOf(entriesOf(given), 'task').sort((a, b) => a.position.localeCompare(b.position));
    const byId = new Map(rows.map(({ task, values }) => [textOf(values.id), task]));
    for (const { task, values } of rows)
      if (!isBlank(values.parent)) task.parent = byId.get(textOf(values.parent));

    const all = new Set(rows.map(({ task }) => task));
    const bySeries = Map.groupBy(rows, ({ values }) => values.task_recurrence_id ?? null);
    for (const { task, values } of rowsOf(listOf(list.recurrences), 'repeat')) {
      const own = (bySeries.get(textOf(values.id)) ?? []).map((row) => row.task);
      const left = new Set(join(task, values, own));
      for (const each of own) if (!left.has(each)) all.delete(each);
      if (left.has(task)) all.add(task);
    }
    for (const task of all) if (task.parent && !all.has(task.parent)) task.parent = undefined;
    return [...all];
  });
  warnings.push(...keptWarnings(tasks));
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

export const googleTasks: Format = {
  name: 'Google Tasks',
  description: 'Google Tasks (Takeout)',
  mainFiles: ['Tasks.json', 'Tasks/Tasks.json', 'Takeout/Tasks/Tasks.json'],
  detect: ({ text }) =>
    text.trimStart().startsWith('{') && /"kind"\s*:\s*"tasks#task(?:Lists?|s)"/.test(text),
  read,
};
