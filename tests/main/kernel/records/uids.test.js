import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { storeFile } from '../../../../src-main/platform/environment';
import { listBackups } from '../../../../src-main/kernel/store/backups';
import { TABLES } from '../../../../src-main/connections/transfer/common/tables';
import { openTestApp, scratchFolder } from '../../../support/app';
import { addEveryRecord } from '../../../support/every-record';

const uidsOf = ({ store }) =>
  [...new Set(Object.values(TABLES))].flatMap((table) =>
    table.where(store, 'true ORDER BY id').map(({ uid }) => uid),
  );

async function exportOf(app, edit = () => {}) {
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  const file = JSON.parse(readFileSync(path, 'utf8'));
  edit(file);
  writeFileSync(path, JSON.stringify(file));
  return path;
}

/** Opens the store of the first release, after `sql` has been run on it as it was. */
function openReleased(sql = '') {
  const home = scratchFolder();
  writeFileSync(storeFile(home), gunzipSync(readFileSync('tests/fixtures/stores/0.1.0.db.gz')));
  new Database(storeFile(home)).exec(sql).close();
  return openTestApp({ home });
}

test('uids survive an import that renumbers, and no later import doubles a record', async () => {
  const [one, other] = [await openTestApp(), await openTestApp()];
  await addEveryRecord(one);
  other.run('items.add', { description: 'Takes the first id' });
  const [own, original] = [uidsOf(other), uidsOf(one)];
  const path = await exportOf(one);
  await other.call('import.run', { path });
  await other.call('import.run', { path });
  expect(uidsOf(other).sort()).toEqual([...own, ...original].sort());

  const renumbered = TABLES.todo.where(other.store, 'uid = :uid', { uid: original[0] })[0];
  other.run('items.update', { id: renumbered.id, description: 'Retitled elsewhere' });
  await one.call('import.run', { path: await exportOf(other) });
  expect(uidsOf(one).sort()).toEqual([...own, ...original].sort());
});

test('records without a uid, or with a copied one, are imported once', async () => {
  const [one, other] = [await openTestApp(), await openTestApp()];
  for (const description of ['a', 'b', 'c']) one.run('items.add', { description });
  const path = await exportOf(one, ({ todos }) => {
    todos[1].uid = todos[0].uid;
    delete todos[2].uid;
  });
  for (const app of [other, other, one]) {
    await app.call('import.run', { path });
    expect(new Set(uidsOf(app)).size).toBe(3);
  }
});

test('an undone import cannot be redone over the same records', async () => {
  const [one, other] = [await openTestApp(), await openTestApp()];
  one.run('items.add', { description: 'Theirs' });
  other.run('items.add', { description: 'Mine' });
  const path = await exportOf(one);
  await other.call('import.run', { path });
  await other.call('history.undo');
  const [undo] = other.run('history.list');
  await other.call('import.run', { path });
  await expect(other.call('history.undo', { entry: undo.id })).rejects.toThrow('has changed since');
});

test('a released store keeps its new uids through undo, redo and the restore of an older backup', async () => {
  const app = await openReleased();
  const uids = uidsOf(app);
  expect(new Set(uids).size).toBe(uids.length);
  await app.call('history.undo');
  await app.call('history.redo');
  expect(uidsOf(app)).toEqual(uids);
  await app.call('backups.restore', { id: listBackups(app.home)[0].id });
  expect(uidsOf(app)).toEqual(uids);
});

test('a record that was undone before the migration is redone with the uid that it would have had', async () => {
  const kept = await openReleased();
  const columns = kept.store.all(`SELECT name FROM pragma_table_info('priority_notes') WHERE name != 'uid'`);
  const undone = await openReleased(`
    INSERT INTO journal (at, actor, command, action, direction, stacked)
      VALUES ('2027-03-10T15:00:00.000Z', 'user', 'history.undo', 'Added', 'undo', 1);
    INSERT INTO changes (entry, "table", record, old)
      SELECT (SELECT max(id) FROM journal), 'priority_notes', id,
        json_object(${columns.map(({ name }) => `'${name}', ${name}`).join()}) FROM priority_notes;
    DELETE FROM priority_notes;`);
  expect(uidsOf(undone)).not.toEqual(uidsOf(kept));
  await undone.call('history.redo');
  expect(uidsOf(undone)).toEqual(uidsOf(kept));
});
