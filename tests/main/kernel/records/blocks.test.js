import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { lists } from '../../../../src-main/kernel/records/lists';
import { becomeComputer } from '../../../../src-main/kernel/store/computer';
import { uidFor } from '../../../../src-main/kernel/store/free-uid';
import { uidOf } from '../../../../src-main/kernel/store/references';
import { derivedUid } from '../../../../src-main/kernel/store/uids';
import { openTestApp, scratchFolder } from '../../../support/app';
import { HEAD, openWithFolder } from '../../../support/folder';

const inBlock = (app, block = 57) =>
  app.core.bookkeep((store) => becomeComputer(store, { block, takenBlocks: [], counters: {} }));
const add = (app, description, fields) => app.run('items.add', { description, ...fields });
const table = (...rows) =>
  HEAD + rows.map(([id, title]) => `| ${id} | ${title} | General | | P2 | | |\n`).join('');

test('records are numbered in the block, and lines of the Logbook are not', async () => {
  const app = await openTestApp();
  await inBlock(app);
  expect(add(app, 'One').id).toBe('TODO-57000');
  expect(add(app, 'Two', { kind: 'reminder' }).id).toBe('REM-57000');
  expect(app.run('lists.create', { name: 'shop', items: ['Milk'] }).id).toBe('LIST-57000');
  expect(app.run('lists.items', { list: 'shop' }).rows[0].id).toBe('ITEM-57000');
  expect(app.run('priorities.save', { text: 'Launch' }).id).toBe('PRI-57000');
  app.run('items.complete', { ids: ['TODO-57000'] });
  expect(app.run('items.completions', { id: 'TODO-57000' })[0].id).toBe('DONE-1');
  const changed = await app.core.write({ command: 'test', action: '', actor: 'user' }, ({ store }) =>
    items.changeKind(store, items.need(store, 'REM-57000'), 'todo'),
  );
  expect(changed.id).toBe('TODO-57001');
});

test('an id that is purged, known from elsewhere or undone is not given out, and the second finds its item', async () => {
  const app = await openTestApp();
  await inBlock(app);
  const { id, uid } = add(app, 'One');
  await app.core.bookkeep((store) => {
    store.run(`INSERT INTO purged VALUES ('TODO-57001', 'gone')`);
    store.run(`INSERT INTO other_ids VALUES ('TODO-57002', :uid)`, { uid });
  });
  expect(add(app, 'Two').id).toBe('TODO-57003');
  await app.call('history.undo');
  expect(add(app, 'Three').id).toBe('TODO-57004');
  expect(app.get('TODO-57002').id).toBe(id);
  expect(uidOf(app.store, 'TODO-57002')).toBe(uid);
});

test.each([
  [false, ['REM-1', 'REM-2', 'LIST-1', 'LIST-2']],
  [true, ['REM-57000', 'REM-57001', 'LIST-57000', 'LIST-57001']],
])('nextId spends its id (with a block: %s)', async (hasBlock, expected) => {
  const app = await openTestApp();
  if (hasBlock) await inBlock(app);
  const next = (of, like) => app.core.bookkeep((store) => of.nextId(store, like));
  expect([
    await next(items, 'REM-9'),
    add(app, 'One', { kind: 'reminder' }).id,
    await next(lists, 'LIST-9'),
    app.run('lists.create', { name: 'shop' }).id,
  ]).toEqual(expected);
});

const ROWS = table(['TODO-3', 'Foreign'], ['TODO-57005', 'Own'], ['TODO-58000', 'Neighbour']);

test('an import keeps only the numbers of the block, and says so beforehand', async () => {
  const app = await openTestApp();
  await inBlock(app);
  const path = join(scratchFolder(), 'TODO.md');
  writeFileSync(path, ROWS);
  const { warnings } = await app.call('import.preview', { path });
  expect(warnings.join()).toMatch(/TODO-3 “Foreign” is renumbered to TODO-57006.*TODO-58000.*TODO-57007/);
  expect((await app.call('import.run', { path })).warnings).toEqual(warnings);
  expect(app.get('TODO-57005').description).toBe('Own');
  await app.call('history.undo');
  expect(add(app, 'Next').id).toBe('TODO-57008');
});

test('a row in the folder keeps only a number of the block, and has the uid that its import would', async () => {
  const app = await openWithFolder({ 'TODO.md': ROWS });
  const other = await openTestApp();
  await other.call('import.run', { path: app.path('TODO.md') });
  await inBlock(app);
  await app.follow();
  expect(app.todos()).toEqual(['57005 Own', '57006 Foreign', '57007 Neighbour']);
  expect(app.read()).toContain('TODO-57006');
  expect(app.get('TODO-57006').uid).toBe(other.get('TODO-3').uid);
});

test('a reason gives the first uid of its series that no row and no purged record has', async () => {
  const app = await openTestApp();
  const fields = { type: 'PR', links: ['https://github.com/Acme/api/pull/1'] };
  const reason = 'item following github.com/acme/api#1';
  expect(add(app, 'Mine', fields).uid).toBe(derivedUid(reason));
  await app.core.bookkeep((store) =>
    store.run(`INSERT INTO purged VALUES ('TODO-9', :uid)`, { uid: derivedUid(`${reason} 2`) }),
  );
  expect(uidFor(app.store, items, reason)).toBe(derivedUid(`${reason} 3`));
  const elsewhere = add(app, 'Other host', { type: 'PR', links: ['https://git.acme.com/acme/api/pull/1'] });
  expect(elsewhere.uid).toBe(derivedUid('item following git.acme.com/acme/api#1'));
});
