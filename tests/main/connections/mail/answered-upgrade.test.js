import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';

test('a reminder that had its reply in a released store is still in Today', async () => {
  const home = scratchFolder();
  writeFileSync(storeFile(home), gunzipSync(readFileSync(join(root, 'tests/fixtures/stores/0.2.0.db.gz'))));
  const db = new Database(storeFile(home));
  const { id } = db
    .prepare(
      `UPDATE reminders SET reply = ?, due_at = '2027-09-01', snoozed_until = NULL
       WHERE id = (SELECT min(id) FROM reminders WHERE status = 'open' AND trashed_at IS NULL) RETURNING id`,
    )
    .get(JSON.stringify({ from: 'Ana', at: '2027-03-08T12:00:00.000Z' }));
  db.close();
  const app = await openTestApp({ home });
  expect(app.run('today.list').rows.map((row) => row.id)).toContain(`REM-${id}`);
});
