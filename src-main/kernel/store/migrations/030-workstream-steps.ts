// The steps of each open workstream become todos in it. What the journal says of its checklist is told again of
// those todos, so that Undo keeps working.
import type Database from 'better-sqlite3';
import type { ChecklistItem } from '../../../../src-shared/records';
import { keyAt } from '../../../../src-shared/records/order-keys';
import { dayOf } from '../../../../src-shared/time/day';
import { localOf } from '../../../../src-shared/time/moment';
import type { StoredRow } from './convert-rows';

interface Workstream {
  id: number;
  uid: string;
  public_id: string;
  notes: string;
  checklist: string;
  created_at: string;
  updated_at: string;
}

interface Change {
  id: number;
  entry: number;
  old: string | null;
  new: string | null;
}

const stepsIn = (json: unknown) => JSON.parse(String(json)) as ChecklistItem[];
const byId = (steps: ChecklistItem[]) => new Map(steps.map((step) => [step.id, step]));

/** `keys` holds the row key of each present step's todo, and `day` is the Done date of a ticked one. */
function retellHistory(
  db: Database.Database,
  workstream: Workstream,
  keys: Map<unknown, number>,
  day: string,
) {
  const told: [entry: number, key: bigint, old: string | null, next: string][] = [];
  const columnsOf = ({ title, done }: ChecklistItem) => ({ description: title, done: done ? day : null });
  const changes = db.prepare(`SELECT * FROM changes WHERE "table" = 'items' AND record = ? ORDER BY id DESC`);
  let after = stepsIn(workstream.checklist);
  for (const change of changes.all(BigInt(workstream.id)) as Change[]) {
    const [old = {}, next = {}] = [change.old, change.new].map(
      (json) => JSON.parse(json ?? '{}') as StoredRow,
    );
    const isStart = change.old === null || next.type === 'Workstream';
    if (!isStart && next.checklist === undefined) continue;
    const before = old.checklist === undefined ? after : stepsIn(old.checklist);
    const [had, has] = [byId(isStart ? [] : before), byId(after)];
    // A reordering stays as it was recorded, so Undo refuses it and says so.
    if (
      [...had.keys()].filter((id) => has.has(id)).join() !==
      [...has.keys()].filter((id) => had.has(id)).join()
    ) {
      after = before;
      continue;
    }
    for (const step of after) {
      const [key, was] = [keys.get(step.id), had.get(step.id)];
      const values = [
        was ? JSON.stringify(columnsOf(was)) : null,
        JSON.stringify(was ? columnsOf(step) : {}),
      ] as const;
      if (key !== undefined && values[0] !== values[1]) told.push([change.entry, BigInt(key), ...values]);
    }
    // Undo puts these back in the checklist, from which an open workstream makes items again.
    const lost = isStart ? before : before.filter(({ id }) => !has.has(id));
    if (change.old !== null)
      db.prepare('UPDATE changes SET old = ?, new = ? WHERE id = ?').run(
        JSON.stringify({ ...old, checklist: JSON.stringify(lost) }),
        JSON.stringify({ ...next, checklist: '[]' }),
        change.id,
      );
    if (isStart) break;
    after = before;
  }
  const tell = db.prepare(
    `INSERT INTO changes (entry, "table", record, old, new) VALUES (?, 'items', ?, ?, ?)`,
  );
  for (const change of told.reverse()) tell.run(change);
}

const REMAINING_WORK = /(?:^|\n+)## Remaining Work *\n([^]*?)(?=\n+## |\s*$)/i;

/**
 * The `###` headings of a file's Remaining Work were kept in the notes. They become headings if the file, as Tend
 * last saw it, still has them among the steps.
 */
function takeHeadings(db: Database.Database, { id, public_id: name, notes, checklist }: Workstream): void {
  const linesOf = (text: unknown) => REMAINING_WORK.exec(String(text))?.[1]?.match(/^.*\S/gm) ?? [];
  const file = linesOf(db.prepare('SELECT text FROM folder_files WHERE name = ?').pluck().get(`${name}.md`));
  const isHeading = (line: string) => line.startsWith('### ');
  const kept = linesOf(notes);
  if (kept.length === 0 || kept.join() !== file.filter(isHeading).join()) return;
  if (file.length - kept.length !== stepsIn(checklist).length) return;
  const headings = [...file.entries()]
    .filter(([, line]) => isHeading(line))
    .map(([at, line], count) => ({
      id: `heading-${count + 1}`,
      title: line.slice('### '.length).trim(),
      orderKey: keyAt(at - count + (count + 1) / (kept.length + 1)),
    }));
  db.prepare('UPDATE items SET headings = ?, notes = ? WHERE id = ?').run(
    JSON.stringify(headings),
    notes.replace(REMAINING_WORK, '').trim(),
    id,
  );
}

export default function workstreamSteps(db: Database.Database, zone: string): void {
  const workstreams = db
    .prepare(
      `SELECT * FROM items WHERE type = 'Workstream' AND done IS NULL AND trashed_at IS NULL ORDER BY id`,
    )
    .all() as Workstream[];
  const one = (sql: string) => db.prepare(sql).pluck().get();
  const strayKeys = JSON.parse(
    String(one(`SELECT ifnull(max(value ->> 'strayKeys'), '[]') FROM state WHERE id = 'folder'`)),
  ) as number[];
  let number = Number(one(`SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'TODO'`));
  const insert = db.prepare(
    `INSERT INTO items (uid, public_id, description, own_priority, notes, checklist, labels, done, restored_at,
       workstream_uid, order_key, origin, created_at, updated_at)
     VALUES (:uid, :id, :title, 'P3', '', '[]', '[]', :done, iif(:done, strftime('%Y-%m-%dT%H:%M:%fZ'), NULL),
       :workstream, :orderKey, :origin, :created, :updated)`,
  );
  for (const workstream of workstreams) {
    const day = dayOf(localOf(workstream.updated_at, zone));
    const keys = new Map<unknown, number>();
    stepsIn(workstream.checklist).forEach((step, at) => {
      do number++;
      while (strayKeys.includes(number));
      const uid = db
        .prepare('SELECT derived_uid(?)')
        .pluck()
        .get(`step ${workstream.uid} ${step.id}`) as string;
      const { lastInsertRowid } = insert.run({
        ...{ uid, id: `TODO-${number}`, title: step.title, done: step.done ? day : null },
        ...{ workstream: workstream.uid, orderKey: keyAt(at + 1), origin: `step:${uid}` },
        ...{ created: workstream.created_at, updated: workstream.updated_at },
      });
      keys.set(step.id, Number(lastInsertRowid));
    });
    retellHistory(db, workstream, keys, day);
    takeHeadings(db, workstream);
    db.prepare(`UPDATE items SET checklist = '[]' WHERE id = ?`).run(workstream.id);
  }
  if (workstreams.length === 0) return;
  db.exec(`
    DELETE FROM sqlite_sequence WHERE name = 'TODO';
    INSERT INTO sqlite_sequence VALUES ('TODO', ${number});
    -- The journal does not show that the folder's files are out of date.
    UPDATE state SET value = json_set(value, '$.shown', NULL) WHERE id = 'folder';`);
}
