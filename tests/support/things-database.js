// Makes a database with the tables of Things 3, in its present layout or in that before version 3.15.16.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

const seconds = (time) => Date.parse(time) / 1000;
const numbersIn = (text) => text.split(/[-:]/).map(Number);

const LAYOUTS = {
  new: {
    columns: ['deadline', 'reminderTime', 'heading'],
    prefix: 'rt1_',
    day: (day) => numbersIn(day).reduce((sum, part, at) => sum + (part << [16, 12, 7][at]), 0),
    time: (time) => numbersIn(time).reduce((sum, part, at) => sum + (part << [26, 20][at]), 0),
  },
  old: {
    columns: ['dueDate', 'alarmTimeOffset', 'actionGroup'],
    prefix: '',
    day: seconds,
    time: (time) => seconds(`1970-01-01T${time}Z`),
  },
};

const xmlOf = (value) =>
  Array.isArray(value)
    ? `<array>${value.map(xmlOf).join('')}</array>`
    : typeof value === 'number'
      ? `<integer>${value}</integer>`
      : `<dict>${Object.entries(value)
          .map(([key, each]) => `<key>${key}</key>${xmlOf(each)}`)
          .join('')}</dict>`;

/** A row's title is its id unless it has one. The database stays open, so its rows are still in the -wal file. */
export function thingsDatabase(folder, rows, layout = 'new') {
  const { columns, prefix, day, time } = LAYOUTS[layout];
  const bundle = join(folder, 'Things Database.thingsdatabase');
  mkdirSync(bundle);
  const database = new Database(join(bundle, 'main.sqlite'));
  database.pragma('journal_mode = WAL');
  const ofRepeat = ['recurrenceRule', 'repeatingTemplate', 'nextInstanceStartDate']
    .concat('instanceCreationPaused', 'instanceCreationCount')
    .map((name) => prefix + name);
  database.exec(`
    CREATE TABLE TMTask (uuid, title, notes, type, status, stopDate, trashed, start, startDate, "index", area,
      project, ${[...columns, ...ofRepeat].join()});
    CREATE TABLE TMArea (uuid, title);
    CREATE TABLE TMTag (uuid, title);
    CREATE TABLE TMTaskTag (tasks, tags);
    CREATE TABLE TMChecklistItem (task, title, status, "index");
    BEGIN`);
  const insert = (table, ...values) =>
    database
      .prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`)
      .run(values.map((each) => each ?? null));
  rows.forEach((row, at) => {
    const { title, id = title, type = 0, status = 0, start = 1, index = at, rule } = row;
    insert(
      'TMTask',
      ...[id, title, row.notes, type, status, row.closed && seconds(row.closed), row.trashed, start],
      ...[row.when && day(row.when), index, row.area, row.project, row.deadline && day(row.deadline)],
      ...[row.reminder && time(row.reminder), row.heading],
      ...[rule && Buffer.from(`<plist version="1.0">${xmlOf(rule)}</plist>`), row.template],
      ...[row.next && day(row.next), row.paused, row.made],
    );
    if (row.area) insert('TMArea', row.area, row.area);
    for (const tag of row.tags ?? []) {
      insert('TMTag', tag, tag);
      insert('TMTaskTag', id, tag);
    }
    row.steps?.forEach(([step, state], place) => insert('TMChecklistItem', id, step, state, place));
  });
  database.exec('COMMIT');
  return { bundle, close: () => database.close() };
}
