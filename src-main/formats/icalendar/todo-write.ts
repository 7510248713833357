// Changes some fields of a task's text, and keeps every other line as its writer left it.
import { tzOffset, tzScan } from '@date-fns/tz';
import ical from 'ical.js';
import {
  addDays,
  dayOf,
  daysBetween,
  dueOf,
  timeOf,
  type Due,
  type Instant,
} from '../../../src-shared/time/day';
import { instantOf, localOf, type Moment } from '../../../src-shared/time/moment';
import { remembered } from '../common/task-time';
import { linesOf, propertyIn, timeReader, type Part } from './parts';
import { writeDescription } from './todo-description';
import { mainTodo, partsOf, readTodo, type TodoFields } from './todo-read';

export interface TodoChanges extends Partial<TodoFields> {
  /** Tend's own alarm is known by its time, because no mark on it is sure to survive. */
  ring?: { from: Instant | null; to: Instant | null };
}

const RANKS = { high: 1, medium: 5, low: 9 };
const STATUSES = { open: 'NEEDS-ACTION', done: 'COMPLETED', cancelled: 'CANCELLED' };
/** Apple gives an alarm for a place this trigger. */
const PLACEHOLDER = '19760401T005545Z';
const LINE_BYTES = 75;

const escaped = (text: string) => text.replace(/[\\;,]/g, '\\$&').replaceAll('\n', '\\n');
const compact = (time: string) => time.replace(/[-:]|\.\d+/g, '');

function folded(line: string): string {
  let [text, bytes] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (bytes + size > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += size;
  }
  return text;
}

const textOf = (lines: string[]) => lines.map((line) => `${folded(line)}\r\n`).join('');
const partOf = (lines: string[]) => partsOf(lines.join('\n'))[0] as Part;

/** Replaces a property. `rest` is what follows its name, and nothing removes it. */
function set(part: Part, name: string, rest: string | null | false): void {
  part.properties = part.properties.filter((property) => property.name !== name.toLowerCase());
  if (rest) part.properties.push(...partOf(['BEGIN:X', name + rest, 'END:X']).properties);
}

const offsetText = (minutes: number) =>
  (minutes < 0 ? '-' : '+') + compact(new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16));

/** Describes a zone from the year before a date to some years after. The key is as in `Europe/Oslo 2027`. */
const zoneLines = remembered((key: string): string[] => {
  const [zone = '', year] = key.split(' ');
  const [start, end] = [new Date(Date.UTC(Number(year) - 1, 0)), new Date(Date.UTC(Number(year) + 3, 0))];
  const first = { date: start, change: 0, offset: tzOffset(zone, start) };
  const periods = [first, ...tzScan(zone, { start, end })].flatMap(({ date, change, offset }) => {
    const [kind, before] = [change > 0 ? 'DAYLIGHT' : 'STANDARD', offset - change];
    return [
      `BEGIN:${kind}`,
      `DTSTART:${compact(localOf(date.getTime() + before * 60_000, 'UTC'))}00`,
      `TZOFFSETFROM:${offsetText(before)}`,
      `TZOFFSETTO:${offsetText(offset)}`,
      `END:${kind}`,
    ];
  });
  return ['BEGIN:VTIMEZONE', `TZID:${zone}`, ...periods, 'END:VTIMEZONE'];
});

function setDate(calendar: Part, todo: Part, name: string, due: Due | null, zone: string): void {
  if (!due || !timeOf(due)) return set(todo, name, due && `;VALUE=DATE:${compact(due)}`);
  if (!zone.includes('/')) return set(todo, name, `:${compact(instantOf(due, zone))}`);
  set(todo, name, `;TZID=${zone}:${compact(due)}00`);
  const known = calendar.parts.find((part) => propertyIn(part, 'tzid')?.raw === zone);
  // A description with rules holds for every year.
  if (known?.parts.some((period) => propertyIn(period, 'rrule'))) return;
  const others = calendar.parts.filter((part) => part !== known);
  calendar.parts = [partOf(zoneLines(`${zone} ${due.slice(0, 4)}`)), ...others];
}

/** The start keeps its distance in days. A timed task without one gets its due time, as Apple's do. */
function setDue(calendar: Part, todo: Part, due: Due | null, zone: string): void {
  const readTime = timeReader(calendar.parts, zone, ical);
  const [oldStart, oldDue] = ['dtstart', 'due'].map((name) => {
    const property = propertyIn(todo, name);
    return property && readTime(property.raw, property.parameters.tzid)?.due;
  });
  const lead = oldStart && oldDue ? Math.max(0, daysBetween(oldStart, oldDue)) : 0;
  const hasStart = due && (timeOf(due) ?? oldStart);
  setDate(calendar, todo, 'DTSTART', hasStart ? dueOf(addDays(dayOf(due), -lead), timeOf(due)) : null, zone);
  setDate(calendar, todo, 'DUE', due, zone);
  set(todo, 'DURATION', null);
}

function alarmTime(alarm: Part): Instant | undefined {
  const raw = propertyIn(alarm, 'trigger')?.raw ?? '';
  const time = raw.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)Z$/, '$1-$2-$3:$4:$5.000Z');
  return time !== raw && raw !== PLACEHOLDER && Date.parse(time) ? time : undefined;
}

/** Moves Tend's alarm. The others stay as far from the due date as they were. */
function setAlarms(todo: Part, old: TodoFields, { ring, due = old.due }: TodoChanges, zone: string): void {
  const epochOf = (time: string) => Date.parse(timeOf(time) ? time : instantOf(time, zone));
  const isStale = (time?: Instant) =>
    ring && time && time !== ring.to && (time === ring.from || (time === old.due && due !== old.due));
  todo.parts = todo.parts.filter((alarm) => !isStale(alarmTime(alarm)));
  if (due && old.due && due !== old.due) {
    const bothTimed = timeOf(due) && timeOf(old.due);
    const [from, to] = [old.due, due].map((time) =>
      epochOf(bothTimed || !timeOf(time) ? time : dayOf(localOf(time, zone))),
    ) as [number, number];
    for (const alarm of todo.parts) {
      const time = alarmTime(alarm);
      if (!time || time === ring?.to) continue;
      const moved = new Date(Date.parse(time) + to - from).toISOString();
      set(alarm, 'TRIGGER', `;VALUE=DATE-TIME:${compact(moved)}`);
    }
  }
  if (!ring?.to) return;
  const ringsThen = (alarm: Part) =>
    alarmTime(alarm) === ring.to ||
    (ring.to === due && /^[+-]?PT?0[SMD]$/.test(propertyIn(alarm, 'trigger')?.raw ?? ''));
  if (todo.parts.some(ringsThen)) return;
  const trigger = `TRIGGER;VALUE=DATE-TIME:${compact(ring.to)}`;
  todo.parts.push(partOf(['BEGIN:VALARM', 'ACTION:DISPLAY', 'DESCRIPTION:Reminder', trigger, 'END:VALARM']));
}

/** A task with nothing in it, to be patched. */
export const blankTodo = (uid: string): string =>
  textOf([
    ...['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Tend//Tend//EN'],
    ...['BEGIN:VTODO', `UID:${uid}`, 'STATUS:NEEDS-ACTION', 'END:VTODO', 'END:VCALENDAR'],
  ]);

/** The text of a task that `readTodo` accepts, with these changes. It is null when the task already has them. */
export function patchTodo(text: string, given: TodoChanges, stamp: string, now: Moment): string | null {
  const calendar = partsOf(text)[0] as Part;
  const [todo, old] = [mainTodo(calendar.parts) as Part, readTodo(text, now) as TodoFields];
  const before = linesOf(todo).join('\n');
  const next = { ...old, ...given };
  const differs = (...names: (keyof TodoFields)[]) =>
    names.some((name) => JSON.stringify(next[name]) !== JSON.stringify(old[name]));
  const { title, link, due, priority, state } = next;
  const stamped = `:${compact(now.instant)}`;

  if (differs('title')) set(todo, 'SUMMARY', `:${escaped(title)}`);
  if (differs('notes', 'steps', 'link', 'isTurn')) {
    const description = writeDescription(next);
    set(todo, 'DESCRIPTION', description && `:${escaped(description)}`);
  }
  if (differs('link')) set(todo, 'URL', link && `:${link}`);
  if (differs('priority')) set(todo, 'PRIORITY', priority && `:${RANKS[priority]}`);
  if (differs('due')) setDue(calendar, todo, due && timeOf(due) ? localOf(due, now.zone) : due, now.zone);
  setAlarms(todo, old, given, now.zone);
  if (differs('state')) {
    set(todo, 'STATUS', `:${STATUSES[state]}`);
    set(todo, 'COMPLETED', state === 'done' && stamped);
    set(todo, 'PERCENT-COMPLETE', state === 'done' && ':100');
  }
  if (linesOf(todo).join('\n') === before) return null;

  set(todo, 'SEQUENCE', `:${(Number(propertyIn(todo, 'sequence')?.raw) || 0) + 1}`);
  for (const name of ['DTSTAMP', 'LAST-MODIFIED']) set(todo, name, stamped);
  set(todo, 'X-TEND', `:${stamp}`);
  return textOf(linesOf(calendar));
}
