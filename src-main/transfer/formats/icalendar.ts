import { AppError } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { plural } from '../../../src-shared/text';
import { addDays, dayOf, daysBetween, type Due } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { nextOccurrence } from '../../../src-shared/time/repeat';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { propertyIn, readParts, timeReader, type Part, type Time } from './icalendar-parts';
import { itemsOf, Task } from './task';
import { instantOf, movedRule, repeatSetter } from './task-time';

interface Reader {
  now: Moment;
  readTime: ReturnType<typeof timeReader>;
  setRepeat: ReturnType<typeof repeatSetter>;
}

/**
 * The properties that stay out of the notes: those that Tend has a field for, then calendar apps' internal
 * ones.
 */
const READ = new Set([
  ...['summary', 'description', 'categories', 'priority', 'status', 'completed', 'percent-complete'],
  ...['due', 'dtstart', 'rrule', 'recurrence-id', 'created', 'last-modified', 'related-to'],
  ...['uid', 'dtstamp', 'sequence', 'x-apple-sort-order', 'x-moz-generation', 'x-moz-lastack'],
]);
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

function setSeries(task: Task, written: string, start: Time | undefined, reader: Reader): void {
  const due = task.due ?? start?.due ?? reader.now.today;
  const local = written.toUpperCase().replace(/(?<=UNTIL=)\d{8}T\d{6}Z/, (until) => {
    const end = reader.readTime(until)?.due;
    return end ? `${end.replace(/[-:]/g, '')}00` : until;
  });
  const rule = movedRule(local, start?.written ?? due, due);
  if (rule) reader.setRepeat(task, { rule, start: due }, written);
  else if (start) {
    reader.setRepeat(task, { rule: local, start: start.written }, written);
    task.refuse('due', due, `is not on the day that its repeat names, so it was read as ${start.written}`);
  }
  task.due = task.repeat?.start ?? task.due;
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
  if (start && start.due !== task.due) task.keep('start', start.due);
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

/** Moves a series past the occurrences that were finished, moved or struck out. */
function skipSettled(task: Task, part: Part, occurrences: Due[], { readTime, now }: Reader): void {
  if (!task.repeat || !task.isOpen) return;
  const struck = part.properties
    .filter(({ name }) => name === 'exdate')
    .flatMap(({ raw, parameters }) =>
      raw.split(',').flatMap((each) => readTime(each, parameters.tzid)?.due ?? []),
    );
  // An occurrence is named by its start, which may be days before it is due.
  const start = propertyIn(part, 'dtstart');
  const first = (start && readTime(start.raw, start.parameters.tzid)?.due) ?? task.repeat.start;
  const lead = daysBetween(first, task.repeat.start);
  const settled = new Set([...occurrences, ...struck].map((each) => addDays(dayOf(each), lead)));
  let due: Due | null = task.repeat.start;
  while (due && settled.delete(dayOf(due))) due = nextOccurrence(task.repeat, due);
  if (due) task.due = due;
  else task.done = now.today;
  const later = [...settled].filter((day) => due && day > due);
  if (later.length > 0) task.refuse('exceptions', later.join(', '), 'cannot be left out of a repeat in Tend');
}

async function read(input: InputFile, now: Moment): Promise<Bundle> {
  const { default: ical } = await import('ical.js');
  const parts = readParts(input, ical);
  const reader = { now, readTime: timeReader(parts, now.zone, ical), setRepeat: repeatSetter() };
  const others = parts.filter(({ name }) => !['VTODO', 'VTIMEZONE', 'VCALENDAR'].includes(name)).length;
  const leftOut = plural(others, 'event or other entry', 'events or other entries');
  const warnings = others > 0 ? [`Left out: ${leftOut}. Only tasks are imported.`] : [];
  const originOf = originMaker('icalendar');
  const byUid = new Map<string, Task>();
  const occurrences = new Map<string, Due[]>();
  const rows: { part: Part; task: Task; uid: string }[] = [];
  let calendar = '';

  for (const part of parts) {
    if (part.name === 'VCALENDAR') calendar = textIn(part, 'x-wr-calname');
    if (part.name !== 'VTODO') continue;
    const task = new Task(`${input.name} line ${part.line}`, warnings);
    task.labels = [calendar];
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
    for (const { name, texts, parameters } of part.properties) {
      if (name !== 'related-to') continue;
      const other = byUid.get(texts[0] ?? '');
      const relation = typeof parameters.reltype === 'string' ? parameters.reltype.toLowerCase() : 'parent';
      if (other && relation === 'parent') task.parent = other;
      else if (other && relation === 'child') other.parent = task;
      else task.keep(relation, other?.title ?? texts[0]);
    }
  }
  return {
    items: itemsOf(
      rows.map(({ task }) => task),
      now,
    ),
    warnings,
  };
}

export const icalendar: Format = {
  name: 'iCalendar',
  description: 'an iCalendar file starts with BEGIN:VCALENDAR',
  detect: ({ text }) => /^[ \t]*BEGIN:V(?:CALENDAR|TODO)\b/im.test(text.trimStart().slice(0, 500)),
  read,
};
