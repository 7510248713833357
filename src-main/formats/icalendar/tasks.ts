import { AppError } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { plural } from '../../../src-shared/text';
import { dayOf, timeOf, type Due } from '../../../src-shared/time/day';
import { instantOf, localOf, type Moment } from '../../../src-shared/time/moment';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { propertyIn, readParts, timeReader, type Part, type Time } from './parts';
import { applyStart, setSeries, skipSettled, type Reader } from './task-series';
import { itemsOf, Projects } from '../common/projects';
import { Task } from '../common/task';
import { repeatSetter } from '../common/task-time';

/**
 * The properties that stay out of the notes: those that Tend has a field for, then calendar apps' internal
 * ones.
 */
const READ = new Set([
  ...['summary', 'description', 'categories', 'priority', 'status', 'completed', 'percent-complete'],
  ...['due', 'dtstart', 'duration', 'rrule', 'recurrence-id', 'created', 'last-modified', 'related-to'],
  ...['uid', 'dtstamp', 'sequence', 'x-apple-sort-order', 'x-moz-generation', 'x-moz-lastack'],
]);
const DURATION = /^\+?P(?=T?\d)(?:\d{1,4}[WD]){0,2}(?:T(?:\d{1,7}[HMS]){1,3})?$/;
const STATUSES = ['', 'NEEDS-ACTION', 'IN-PROCESS', 'COMPLETED', 'CANCELLED'];

const textIn = (part: Part, name: string) => propertyIn(part, name)?.texts.join(', ') ?? '';
const priorityOf = (rank: number): Priority => (rank < 5 ? 'P1' : rank === 5 ? 'P2' : 'P4');

function timeIn(task: Task, part: Part, name: string, { readTime }: Reader): Time | undefined {
  const property = propertyIn(part, name);
  if (!property) return undefined;
  const time = readTime(property.raw, property.parameters.tzid);
  if (time?.unknownZone)
    task.refuse('time zone', time.unknownZone, `is unknown, so ${name} is read as local time`);
  return time ?? task.refuse(name, property.raw, 'is not a date that exists');
}

function alarmOf(alarm: Part, due: Due | undefined, { readTime }: Reader): string {
  const proximity = textIn(alarm, 'x-apple-proximity');
  const place = propertyIn(alarm, 'x-apple-structured-location');
  if (proximity)
    return ['on', proximity.toLowerCase(), place?.parameters['x-title'], place?.raw]
      .filter(Boolean)
      .join(' ');
  const trigger = propertyIn(alarm, 'trigger');
  if (!trigger) return '';
  const at = readTime(trigger.raw)?.due;
  if (at) return at === due ? '' : at;
  return `${trigger.raw} from the ${/end/i.test(String(trigger.parameters.related)) ? 'due date' : 'start'}`;
}

/** A task may give its length instead of a due date. */
function dueByDuration(task: Task, part: Part, start: Time | undefined, { ical }: Reader): Due | undefined {
  const length = propertyIn(part, 'duration')?.raw.toUpperCase();
  if (!length) return undefined;
  if (task.due || !start) return void task.keep('duration', length);
  if (!DURATION.test(length)) return task.refuse('duration', length, 'is not a length of time');
  const seconds = ical.Duration.fromString(length).toSeconds();
  const time = timeOf(start.due);
  const end = localOf(Date.parse(`${dayOf(start.due)}T${time ?? '00:00'}Z`) + seconds * 1000, 'UTC');
  return time ? end : dayOf(end);
}

function fill(task: Task, part: Part, reader: Reader): void {
  const { now } = reader;
  const time = (name: string) => timeIn(task, part, name, reader);
  const instant = (due: Due | undefined) => due && instantOf(due, now.zone);
  task.title = textIn(part, 'summary');
  task.notes = [textIn(part, 'description')].filter(Boolean);
  const [due, start, changed] = [time('due'), time('dtstart'), time('last-modified')];
  task.createdAt = instant(time('created')?.due);
  task.updatedAt = instant(changed?.due);
  task.due = due?.due;
  task.due = dueByDuration(task, part, start, reader) ?? task.due;

  const rank = textIn(part, 'priority');
  if (/^0?[1-9]$/.test(rank)) task.priority = priorityOf(Number(rank));
  else if (!/^0*$/.test(rank)) task.refuse('priority', rank, 'is not 0 to 9');

  const [status, percent] = [textIn(part, 'status').toUpperCase(), textIn(part, 'percent-complete')];
  if (!STATUSES.includes(status)) task.refuse('status', status, 'is unknown');
  if (status === 'CANCELLED') task.cancelled = true;
  else if (status === 'COMPLETED' || propertyIn(part, 'completed') || (!status && percent === '100')) {
    task.done = dayOf((time('completed') ?? changed ?? time('dtstamp'))?.due ?? now.today);
  } else if (status === 'IN-PROCESS') task.status = 'In progress';
  if (!task.done && Number(percent) > 0) task.keep('percent complete', percent);

  const rule = propertyIn(part, 'rrule');
  if (rule) setSeries(task, rule.raw, start ?? due, reader);
  for (const property of part.properties) {
    const { name, texts, raw } = property;
    if (name === 'categories') task.labels = task.labels.concat(texts);
    else if (!name) task.refuse('line', raw, 'is not an iCalendar property');
    else if (!READ.has(name)) task.keep(name, texts.join(', '));
    else if (raw && name !== 'related-to' && property !== propertyIn(part, name)) task.keep(name, raw);
    if (name === 'rdate') task.warn('Tend cannot add single dates to a repeat. They are kept in the notes.');
  }
  for (const each of part.parts) {
    if (each.name === 'VALARM') task.keep('alarm', alarmOf(each, task.due, reader));
    else task.keep(each.name.toLowerCase(), each.properties.map(({ written }) => written).join('\n'));
  }
}

async function read(input: InputFile, now: Moment): Promise<Bundle> {
  const { default: ical } = await import('ical.js');
  const parts = readParts(input, ical);
  const reader = { now, ical, readTime: timeReader(parts, now.zone, ical), setRepeat: repeatSetter() };
  const others = parts.filter(({ name }) => !['VTODO', 'VTIMEZONE', 'VCALENDAR'].includes(name)).length;
  const leftOut = plural(others, 'event or other entry', 'events or other entries');
  const warnings = others > 0 ? [`Left out: ${leftOut}. Only tasks are imported.`] : [];
  const originOf = originMaker('icalendar');
  const byUid = new Map<string, Task>();
  const occurrences = new Map<string, Due[]>();
  const rows: { part: Part; task: Task; uid: string }[] = [];
  const projects = new Projects('icalendar', warnings);
  let calendar = '';

  for (const part of parts) {
    if (part.name === 'VCALENDAR') calendar = textIn(part, 'x-wr-calname');
    if (part.name !== 'VTODO') continue;
    const task = new Task(`${input.name} line ${part.line}`, warnings);
    // An account's own calendar is named after its address.
    task.project = /^[^\s@]+@\S+$/.test(calendar) ? undefined : projects.named(calendar);
    fill(task, part, reader);
    const uid = textIn(part, 'uid');
    const occurrence = timeIn(task, part, 'recurrence-id', reader);
    task.origin = originOf(uid || task.title, occurrence?.written ?? '');
    if (occurrence && !occurrences.get(uid)?.push(occurrence.due)) occurrences.set(uid, [occurrence.due]);
    if (uid && !occurrence) byUid.set(uid, task);
    rows.push({ part, task, uid });
  }
  if (rows.length === 0) {
    throw new AppError(
      'bad-input',
      `${input.name} holds no tasks (VTODO)${others > 0 ? `, only ${leftOut}` : ''}.`,
    );
  }
  for (const { part, task, uid } of rows) {
    task.title ||= byUid.get(uid)?.title ?? '';
    skipSettled(task, part, occurrences.get(uid) ?? [], reader);
    applyStart(task, part, reader);
    for (const { name, texts, parameters } of part.properties) {
      if (name !== 'related-to') continue;
      const other = byUid.get(texts[0] ?? '');
      const relation = typeof parameters.reltype === 'string' ? parameters.reltype.toLowerCase() : 'parent';
      if (other && relation === 'parent') task.parent = other;
      else if (other && relation === 'child') other.parent = task;
      else task.keep(relation, other?.title ?? texts[0]);
    }
  }
  const rank = (part: Part) => Number(textIn(part, 'x-apple-sort-order')) || 0;
  const tasks = rows.toSorted((a, b) => rank(a.part) - rank(b.part)).map(({ task }) => task);
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

export const icalendar: Format = {
  name: 'iCalendar',
  description: 'iCalendar tasks (.ics)',
  detect: ({ text }) => /^[ \t]*BEGIN:V(?:CALENDAR|TODO)\b/im.test(text.trimStart().slice(0, 500)),
  read,
};
