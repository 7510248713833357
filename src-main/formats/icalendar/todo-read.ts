// Reads one task of a CalDAV list. Unlike an import, it refuses a task that it cannot read in full.
import ical from 'ical.js';
import { AppError } from '../../../src-shared/errors';
import { shorten } from '../../../src-shared/text';
import { isWebUrl } from '../../../src-shared/text/links';
import { timeOf, type Due, type Instant } from '../../../src-shared/time/day';
import { instantOf, type Moment } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { Task } from '../common/task';
import { repeatSetter } from '../common/task-time';
import { propertyIn, readParts, timeReader, type Part, type Time } from './parts';
import { setSeries, skipSettled, type Reader } from './task-series';
import { plainLine, readDescription, type Description } from './todo-description';

export interface TodoFields extends Description {
  title: string;
  /** A day or an instant. Of a task that repeats, it is that of the first turn that is still open. */
  due: string | null;
  priority: 'high' | 'medium' | 'low' | null;
  state: 'open' | 'done' | 'cancelled';
}

export interface Todo extends TodoFields {
  uid: string;
  repeat: Repeat | null;
  completedAt: Instant | null;
  modifiedAt: Instant | null;
  /** The value of `X-TEND`, which a client may drop. */
  stamp: string;
}

const STATUSES = ['', 'NEEDS-ACTION', 'IN-PROCESS', 'COMPLETED', 'CANCELLED'];

const textIn = (part: Part, name: string) => propertyIn(part, name)?.texts.join(', ') ?? '';
const isOverride = (part: Part) => propertyIn(part, 'recurrence-id') !== undefined;

export const dayOrInstant = (due: Due, zone: string): string => (timeOf(due) ? instantOf(due, zone) : due);

/** The calendar first, and then its parts. */
export const partsOf = (text: string): Part[] =>
  readParts({ name: 'Its text', text: text.trimStart().replace(/\r\n?/g, '\n') }, ical);

export const mainTodo = (parts: Part[]): Part | undefined =>
  parts.find((part) => part.name === 'VTODO' && !isOverride(part));

function refuse(cause: string): never {
  throw new AppError('bad-input', cause);
}

function stateOf(part: Part): TodoFields['state'] {
  const status = textIn(part, 'status').toUpperCase();
  if (!STATUSES.includes(status)) refuse(`Its status “${shorten(status, 40)}” is unknown.`);
  if (status === 'CANCELLED') return 'cancelled';
  const isDone =
    status === 'COMPLETED' ||
    textIn(part, 'percent-complete') === '100' ||
    (!status && propertyIn(part, 'completed'));
  return isDone ? 'done' : 'open';
}

function priorityOf(part: Part): TodoFields['priority'] {
  const rank = Number(textIn(part, 'priority'));
  if (!(rank >= 1 && rank <= 9)) return null;
  return rank < 5 ? 'high' : rank === 5 ? 'medium' : 'low';
}

function timeIn(part: Part, name: string, { readTime }: Reader): Time | undefined {
  const property = propertyIn(part, name);
  if (!property) return undefined;
  const time = readTime(property.raw, property.parameters.tzid);
  if (!time) refuse(`Its date “${shorten(property.raw, 40)}” does not exist.`);
  if (time.unknownZone) refuse(`Its time zone “${shorten(time.unknownZone, 60)}” is unknown.`);
  return time;
}

/** Where the series of a task with an RRULE stands. */
function seriesOf(part: Part, overrides: Part[], rule: string, reader: Reader): Task {
  const [due, start] = [timeIn(part, 'due', reader), timeIn(part, 'dtstart', reader)];
  if (!due && !start) refuse('It repeats, but has no date.');
  if (propertyIn(part, 'rdate') || overrides.some((each) => stateOf(each) === 'open'))
    refuse('Single turns of its repeat have been added or changed.');
  const warnings: string[] = [];
  const series = new Task('', warnings);
  series.due = due?.due;
  setSeries(series, rule, start ?? due, reader);
  const finished = overrides.flatMap((each) => timeIn(each, 'recurrence-id', reader)?.due ?? []);
  skipSettled(series, part, finished, reader);
  if (warnings.length > 0) refuse(`Tend cannot follow its repeat, ${shorten(rule, 80)}.`);
  return series;
}

const setRepeat = repeatSetter();

/** Gives null for what is no task, such as an event. The error for an unreadable one is a sentence about "it". */
export function readTodo(text: string, now: Moment): Todo | null {
  const parts = partsOf(text);
  if (parts[0]?.name !== 'VCALENDAR') refuse('It is not iCalendar.');
  const todos = parts.filter(({ name }) => name === 'VTODO');
  if (todos.length === 0) return null;
  const [part, overrides] = [mainTodo(todos), todos.filter(isOverride)];
  if (!part || todos.length > overrides.length + 1) refuse('Its file does not hold exactly one task.');
  if (part.properties.some(({ name }) => !name)) refuse('One of its lines is not iCalendar.');
  const reader = { now, ical, readTime: timeReader(parts, now.zone, ical), setRepeat };
  const rule = propertyIn(part, 'rrule')?.raw;
  const series = rule ? seriesOf(part, overrides, rule, reader) : undefined;
  const due = series?.due ?? timeIn(part, 'due', reader)?.due;
  const instant = (name: string) => {
    const seconds = /T\d{4}(\d\d)Z$/.exec(propertyIn(part, name)?.raw ?? '')?.[1] ?? 0;
    const time = reader.readTime(propertyIn(part, name)?.raw ?? '')?.due;
    return time
      ? new Date(Date.parse(instantOf(time, now.zone)) + Number(seconds) * 1000).toISOString()
      : null;
  };
  const description = readDescription(textIn(part, 'description'));
  const url = propertyIn(part, 'url')?.raw.replace(/\\(?=[,;])/g, '') ?? '';
  return {
    uid: textIn(part, 'uid') || refuse('It has no UID.'),
    title: plainLine(textIn(part, 'summary')),
    ...description,
    link: description.link ?? (isWebUrl(url) ? url : null),
    due: due ? dayOrInstant(due, now.zone) : null,
    priority: priorityOf(part),
    state: series?.done ? 'done' : stateOf(part),
    repeat: series?.repeat ?? null,
    completedAt: instant('completed'),
    modifiedAt: instant('last-modified') ?? instant('dtstamp'),
    stamp: textIn(part, 'x-tend'),
  };
}
