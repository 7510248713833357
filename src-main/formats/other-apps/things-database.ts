// The tables of Things 3. Version 3.15.16 renamed several columns and changed how days and times are stored.
import type Database from 'better-sqlite3';
import { DAY_MS, isDay, isTime, type Day, type Instant, type Time } from '../../../src-shared/time/day';
import { UnknownFormat } from '../common/input-file';
import { checkTaskCount } from '../common/task';

type Values = Record<string, unknown>;

/** A day or time that cannot be read is passed on as its number, so that it can be reported. */
type Decoded<Value> = Value | number | undefined;

export interface ThingsRow {
  uuid: string;
  type: 'to-do' | 'project' | 'heading';
  status: 'open' | 'cancelled' | 'completed';
  trashed: boolean;
  title: string;
  notes: string;
  tags: string[];
  checklist: { title: string; done: boolean }[];
  createdAt?: Instant;
  updatedAt?: Instant;
  closedAt?: Instant;
  /** It is in Someday, or in Upcoming if it has a `when`. */
  isLater: boolean;
  isEvening: boolean;
  when: Decoded<Day>;
  deadline: Decoded<Day>;
  reminder: Decoded<Time>;
  area?: { title: string; tags: string[] };
  project: string;
  heading: string;
  /** The row whose repeat made this one. */
  template: string;
  /** A template's repeat. The rule is a property list. */
  repeat?: { rule: string; paused: boolean; made: number; next: Decoded<Day> };
}

const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' || Buffer.isBuffer(value) ? value.toString() : '';
const pad = (number: number, length = 2) => String(number).padStart(length, '0');

/** Things writes the years 1 and 4001 for “never”, so only the years 1970 to 3999 count. */
export const instantAt = (seconds: unknown): Instant | undefined =>
  typeof seconds === 'number' && seconds > 0 && seconds < Date.UTC(4000, 0) / 1000
    ? new Date(seconds * 1000).toISOString()
    : undefined;

/** A day was the seconds up to its start in UTC, and a time the seconds since midnight. */
const OLD_ENCODING = {
  day: (value: number): Decoded<Day> => instantAt(value)?.slice(0, 10) ?? (value > 0 ? value : undefined),
  time: (value: number): Decoded<Time> =>
    value >= 0 && value * 1000 < DAY_MS ? new Date(value * 1000).toISOString().slice(11, 16) : value,
};

/** The parts of a day, and of a time, are now packed into the bits of one number. */
const NEW_ENCODING: typeof OLD_ENCODING = {
  day(value) {
    const year = value >> 16;
    const day = `${pad(year, 4)}-${pad((value >> 12) & 15)}-${pad((value >> 7) & 31)}`;
    if (year <= 1) return undefined;
    return year < 4000 && isDay(day) ? day : value;
  },
  time(value) {
    const time = `${pad(value >> 26)}:${pad((value >> 20) & 63)}`;
    return isTime(time) ? time : value;
  },
};

/** Every to-do, project and heading, in the user's order. */
export function readThingsRows(name: string, database: Database.Database): ThingsRow[] {
  const tables = database.prepare(`SELECT name FROM sqlite_master WHERE type = 'table'`).pluck().all();
  if (!tables.includes('TMTask')) throw new UnknownFormat(`${name} is a database, but not that of Things 3.`);
  checkTaskCount(name, Number(database.prepare('SELECT count(*) FROM TMTask').pluck().get()));
  const rowsOf = (table: string) =>
    (tables.includes(table) ? database.prepare<[], Values>(`SELECT * FROM ${table}`).all() : []).sort(
      (a, b) => Number(a.index ?? 0) - Number(b.index ?? 0),
    );
  const tagTitles = new Map(rowsOf('TMTag').map(({ uuid, title }) => [uuid, textOf(title)]));
  const tagged = Map.groupBy(
    [...rowsOf('TMTaskTag'), ...rowsOf('TMAreaTag')],
    (row) => row.tasks ?? row.areas,
  );
  const tagsOf = (uuid: unknown) => (tagged.get(uuid) ?? []).flatMap(({ tags }) => tagTitles.get(tags) ?? []);
  const areas = new Map(
    rowsOf('TMArea').map(({ uuid, title }) => [uuid, { title: textOf(title), tags: tagsOf(uuid) }]),
  );
  const steps = Map.groupBy(rowsOf('TMChecklistItem'), ({ task }) => task);

  return rowsOf('TMTask').map((row) => {
    const encoding = 'dueDate' in row ? OLD_ENCODING : NEW_ENCODING;
    const dayIn = (value: unknown) => (typeof value === 'number' ? encoding.day(value) : undefined);
    const ofRepeat = (column: string) => row[`rt1_${column}`] ?? row[column];
    const [rule, reminder] = [textOf(ofRepeat('recurrenceRule')), row.reminderTime ?? row.alarmTimeOffset];
    return {
      uuid: textOf(row.uuid),
      type: row.type === 1 ? 'project' : row.type === 2 ? 'heading' : 'to-do',
      status: row.status === 3 ? 'completed' : row.status === 2 ? 'cancelled' : 'open',
      trashed: Boolean(row.trashed),
      title: textOf(row.title),
      notes: textOf(row.notes),
      tags: tagsOf(row.uuid),
      checklist: (steps.get(row.uuid) ?? []).map((step) => ({
        title: textOf(step.title),
        done: Boolean(step.status),
      })),
      createdAt: instantAt(row.creationDate),
      updatedAt: instantAt(row.userModificationDate),
      closedAt: instantAt(row.stopDate),
      isLater: row.start === 2,
      isEvening: row.startBucket === 1,
      when: dayIn(row.startDate),
      deadline: dayIn(row.deadline ?? row.dueDate),
      reminder: typeof reminder === 'number' ? encoding.time(reminder) : undefined,
      area: areas.get(row.area),
      project: textOf(row.project),
      heading: textOf(row.heading ?? row.actionGroup),
      template: textOf(ofRepeat('repeatingTemplate')),
      repeat: rule
        ? {
            rule,
            paused: Boolean(ofRepeat('instanceCreationPaused')),
            made: Number(ofRepeat('instanceCreationCount') ?? 0),
            next: dayIn(ofRepeat('nextInstanceStartDate')),
          }
        : undefined,
    };
  });
}
