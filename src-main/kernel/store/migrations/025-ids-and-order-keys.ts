// Steps get ids, hand orders get keys, and two dates in the year 9999 become flags. Each row is converted from
// its own values alone, so two computers that hold the same record get the same result.
import type Database from 'better-sqlite3';
import type { ChecklistItem } from '../../../../src-shared/records';
import { keyAt } from '../../../../src-shared/records/order-keys';
import { firstSteps } from '../../steps/step-ids';
import { convertRows, writeRows, type StoredRow } from './convert-rows';

const UNTIL_ACTIVITY = '9999-12-31';

/** Today and Upcoming read two indexes alone, so those hold every column that these lists test. */
const LISTED = `id, kind, snoozed_until, snoozed_until_activity, planned, hand_order, domain, done, trashed_at`;
const OPEN = 'WHERE done IS NULL AND trashed_at IS NULL';

function convertItem(row: StoredRow): StoredRow {
  const steps = JSON.parse(String(row.checklist ?? '[]')) as ChecklistItem[];
  const order = JSON.parse(String(row.hand_order)) as { section: string; position: number } | null;
  return {
    ...row,
    checklist: JSON.stringify(firstSteps(String(row.uid), steps)),
    hand_order: order && JSON.stringify({ section: order.section, orderKey: keyAt(order.position) }),
    ...(row.snoozed_until === UNTIL_ACTIVITY && { snoozed_until: null, snoozed_until_activity: 1 }),
  };
}

const convertListItem = ({ position, ...row }: StoredRow): StoredRow => ({
  ...row,
  order_key: keyAt(Number(position)),
});

export default function idsAndOrderKeys(db: Database.Database): void {
  db.exec(`
    DROP INDEX items_by_rank;
    DROP INDEX items_by_due;
    ALTER TABLE items ADD COLUMN snoozed_until_activity INTEGER NOT NULL DEFAULT 0;`);
  // Writing a row indexes its text again, so those with nothing to convert are left out.
  const changed = convertRows(db, 'items', convertItem).filter(
    (row) => row.checklist !== '[]' || row.hand_order !== null || row.snoozed_until_activity === 1,
  );
  writeRows(db, 'items', changed);

  convertRows(db, 'list_items', convertListItem);
  db.function('key_at', keyAt);
  db.exec(`
    CREATE INDEX items_by_rank ON items (rank, due_key, ${LISTED}) ${OPEN};
    CREATE INDEX items_by_due ON items (due_key, rank, ${LISTED}) ${OPEN};

    DROP INDEX list_items_in_order;
    ALTER TABLE list_items ADD COLUMN order_key TEXT NOT NULL DEFAULT '';
    UPDATE list_items SET order_key = key_at(position);
    ALTER TABLE list_items DROP COLUMN position;
    CREATE INDEX list_items_in_order ON list_items (list_uid, order_key, id, done_at, trashed_at);

    UPDATE github_progress SET progress = json_set(progress, '$.revivedAt', NULL, '$.revivedUndated', json('true'))
      WHERE progress ->> 'revivedAt' = '9999-01-01T00:00:00Z';`);
}
