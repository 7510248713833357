// Version 0.1.0 kept no occurrence. If one of its repeats was moved off its schedule, the journal shows from where.
import type Database from 'better-sqlite3';
import type { Repeat } from '../../../../src-shared/time/repeat';
import { fallsOnSchedule, occurrenceAt } from '../../../../src-shared/time/series';
import type { StoredRow } from './convert-rows';

/** Returns what gives a row of `reminders`, as it is or as it once was, its occurrence. */
export function occurrenceFinder(db: Database.Database, zone: string): (row: StoredRow) => StoredRow[string] {
  const moves = db.prepare<[], { id: number; repeat: string; from: string; to: string }>(
    `SELECT reminders.id, repeat, old ->> 'due_at' AS "from", new ->> 'due_at' AS "to"
     FROM reminders JOIN changes ON "table" = 'reminders' AND record = reminders.id
     WHERE repeat IS NOT NULL AND occurrence IS NULL AND NOT ifnull(repeat ->> 'fromCompletion', 0)
       AND "from" IS NOT NULL AND "to" IS NOT NULL AND changes.id > (
         SELECT ifnull(max(id), 0) FROM changes AS earlier
         WHERE earlier."table" = 'reminders' AND earlier.record = reminders.id AND earlier.new -> 'repeat' IS NOT NULL)
     ORDER BY changes.id`,
  );
  const moved = new Map<string, string | undefined>();
  for (const { id, repeat, from, to } of moves.all()) {
    const series = JSON.parse(repeat) as Repeat;
    if (fallsOnSchedule(series, to, zone)) continue;
    const occurrence = fallsOnSchedule(series, from, zone)
      ? JSON.stringify({ ...occurrenceAt(series, from, zone), moved: true })
      : moved.get([id, repeat, from].join());
    moved.set([id, repeat, to].join(), occurrence);
  }
  return (row) => row.occurrence ?? moved.get([row.id, row.repeat, row.due_at].join()) ?? null;
}
