// tests/support/released-history.js says how version 0.2.0 made the fixtures that these tests compare with.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { originMaker } from '../../../../src-main/formats/common/bundle';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';
import { replay } from '../../../support/released-history';
import { listIn } from '../../../support/workstreams';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const unpack = (name) => gunzipSync(readFileSync(join(FIXTURES, `${name}.gz`)));
const { now, exported, folder, replayed } = JSON.parse(unpack('upgrades/0.2.0.json'));

/** Opens a released store, after `sql` has been run on it as it was. */
function openOld(name, { sql = '', ...options } = {}) {
  const home = scratchFolder();
  writeFileSync(storeFile(home), unpack(`${name}.db`));
  new Database(storeFile(home)).exec(sql).close();
  return openTestApp({ home, ...options });
}

const openUpgraded = () => openOld('upgrades/0.2.0', { now });

test('a password that 0.3.0 saved in sync’s git address is taken out', async () => {
  const place = 'http://127.0.0.1:1/list.git';
  const sql = `REPLACE INTO state VALUES ('sync', '{"place":"${place.replace('//', '//me:hunter2@')}","entry":0}'),
    ('sync.account', '{"shown":"${place}","keeping":"memory","keyDigests":[]}')`;
  const app = await openOld('stores/0.3.0', { sql });
  expect(app.run('sync.status').place).toBe(place);
  expect(JSON.stringify(app.store.all('SELECT * FROM state'))).not.toContain('hunter2');
});

function writeFiles(files) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const importExport = (app, file) =>
  app.call('import.run', { path: join(writeFiles({ 'tend.json': JSON.stringify(file) }), 'tend.json') });

async function exportOf(app) {
  const { path } = await app.call('export.json', { path: join(scratchFolder(), 'tend.json') });
  return JSON.parse(readFileSync(path, 'utf8'));
}

const recordsIn = ({ todos, reminders, messages, priorityNotes, lists, listItems, log, logbook }) => ({
  todos,
  reminders,
  messages,
  priorityNotes,
  lists,
  listItems,
  log,
  logbook,
});

const answersIn = ({ proposals }) => proposals.map(({ id, target, status }) => ({ id, target, status }));

test('after the upgrade, history, Undo, Redo, the sweep and approvals do what they did in the release', async () => {
  const { history, steps } = await replay(await openUpgraded());
  expect(history).toEqual(replayed.history);
  for (const [at, expected] of replayed.steps.entries())
    expect(steps[at], expected.step).toMatchObject(expected);
});

test('the release’s export gives the same store as its upgrade, with the sweep’s memory', async () => {
  const [upgraded, imported] = [await openUpgraded(), await openTestApp({ now })];
  expect((await importExport(imported, exported)).warnings).toEqual([]);
  expect(recordsIn(await exportOf(imported))).toMatchObject(recordsIn(exported));
  expect((await importExport(upgraded, exported)).added).toBe(0);
  const [one, other] = [await exportOf(imported), await exportOf(upgraded)];
  // Only the journal shows that it was the user who removed TODO-2, 40 days after it was done.
  const cleanedUp = ({ todos }) => todos.filter((todo) => todo.cleanedUp).map(({ id }) => id);
  expect([one, other].map(cleanedUp)).toEqual([['TODO-1', 'TODO-2'], ['TODO-1']]);
  expect(one.todos.slice(2)).toEqual(other.todos.slice(2));
  expect(one.holds).toEqual(other.holds);
  const standing = ({ proposals }) =>
    proposals.filter(({ status }) => status === 'pending' || status === 'rejected');
  const memoryIn = (file) =>
    standing(file).map(({ key, fingerprint, command, traits }) => [key, fingerprint, command, traits]);
  expect(memoryIn(one)).toEqual(memoryIn(other));
  for (const app of [imported, upgraded]) await app.call('sweep.run');
  expect(answersIn(await exportOf(imported))).toEqual(answersIn(await exportOf(upgraded)));
});

test.each(['0.1.0', '0.2.0'])('the export and a backup of version %s open whole', async (release) => {
  const {
    history: _,
    counts,
    ...file
  } = JSON.parse(readFileSync(join(FIXTURES, `stores/${release}.json`), 'utf8'));
  const imported = await openTestApp();
  expect((await importExport(imported, { ...file, version: 1 })).warnings).toEqual([]);
  const restored = await openOld(`stores/${release}`);
  const [backup] = restored.run('backups.list');
  expect(backup.holds).toMatchObject({ todos: counts.todos, lastAction: 'Added “Undo me”' });
  restored.run('items.add', { description: 'Later' });
  await restored.call('backups.restore', { id: backup.id });
  for (const app of [imported, restored]) {
    const { todos, reminders, messages, lists, listItems, log } = file;
    const found = await exportOf(app);
    expect(found).toMatchObject({ todos, reminders, messages, lists, listItems, log });
    expect(answersIn(found)).toEqual(answersIn(file));
  }
});

test('the release’s Markdown folder stays as it is after the upgrade, and imports into a new store', async () => {
  const [upgraded, fresh, path] = [await openUpgraded(), await openTestApp({ now }), writeFiles(folder)];
  await fresh.call('import.run', { path });
  const titles = (app) =>
    app
      .run('todos.list', { show: 'all' })
      .rows.map(({ id, title, done }) => `${id} ${title} ${done}`)
      .sort();
  expect(titles(fresh)).toEqual(titles(upgraded));
  await upgraded.core.bookkeep((store) => store.remember('folder', { ...store.recall('folder'), path }));
  writeFileSync(join(path, 'TODO.md'), folder['TODO.md'].replace('Paint the attic', 'Paint the loft'));
  await upgraded.call('folder.sync');
  const found = await exportOf(upgraded);
  expect(found.todos.map(({ description }) => description)).toEqual(
    exported.todos.map(({ description }) => description.replace('the attic', 'the loft')),
  );
  expect(answersIn(found)).toEqual(answersIn(exported));
});

test('a repeat that the first release moved off its schedule goes on from where it was scheduled', async () => {
  const moves = [
    ['2027-03-14T09:00', '2027-03-16T09:00'],
    ['2027-03-16T09:00', '2027-03-12T09:00'],
  ];
  const sql = moves.map(
    ([from, to]) => `
      INSERT INTO journal (at, actor, command, action, direction, stacked)
        VALUES ('2027-03-10T15:00:00.000Z', 'user', 'reminders.update', 'Edited', 'do', 1);
      INSERT INTO changes (entry, "table", record, old, new) SELECT (SELECT max(id) FROM journal), 'reminders', id,
        json_object('due_at', '${from}'), json_object('due_at', '${to}') FROM reminders WHERE repeat IS NOT NULL;
      UPDATE reminders SET due_at = '${to}' WHERE repeat IS NOT NULL;`,
  );
  const app = await openOld('stores/0.1.0', { sql: sql.join('') });
  const [{ id }] = app.run('items.search', { text: 'plants' });
  expect(app.run('items.complete', { ids: [id] })[0].due).toBe('2027-03-21T09:00');
  for (let count = 0; count < 3; count++) await app.call('history.undo');
  expect(app.get(id)).toMatchObject({ due: '2027-03-14T09:00', occurrence: null });
});

test('a checklist line that the first release took whole is not imported again', async () => {
  const line = 'Renew the permit 📅 2027-04-01';
  const origin = originMaker('checklist')(line.toLowerCase());
  const sql = `UPDATE todos SET description = '${line}', origin = '${origin}' WHERE id = (SELECT max(id) FROM todos)`;
  const app = await openOld('stores/0.1.0', { sql });
  const path = join(writeFiles({ 'tasks.md': `- [ ] ${line}\n- [ ] Another\n` }), 'tasks.md');
  expect(await app.call('import.run', { path })).toMatchObject({ added: 1, skipped: 1 });
});

test('a wait of the release counts from its last change of status', async () => {
  const sql = `UPDATE todos SET status = 'waiting on Legal', done = NULL, trashed_at = NULL, observed = NULL WHERE id = 3;
    INSERT INTO journal (at, actor, command, action, stacked) VALUES ('2020-01-06T12:00:00.000Z', 'user', 'todos.update', 'Edited', 1);
    DELETE FROM changes WHERE "table" = 'todos' AND record = 3 AND old IS NOT NULL;
    INSERT INTO changes (entry, "table", record, old, new)
      SELECT max(id), 'todos', 3, '{"status":""}', '{"status":"waiting on Legal"}' FROM journal`;
  const app = await openOld('upgrades/0.2.0', { now, sql });
  expect(app.get('TODO-3')).toMatchObject({ waitStatedAt: '2020-01-06T12:00:00.000Z', move: 'mine' });
});

describe('an open workstream of the release', () => {
  const [kitchen, grouped] = ['TODO-8', 'TODO-7'];
  const { uid } = exported.todos.find(({ id }) => id === kitchen);
  const checklist = [
    { title: 'Measure', done: true },
    { title: 'Order tiles for the', done: false },
    { title: 'Count boxes', done: false },
  ];
  const work = { goal: 'Cook', issue: null, pulls: [{ ref: 'acme/api#7', title: 'Oven', status: 'Open' }] };
  const proposed = [
    checklist[0],
    { ...checklist[1], done: true },
    checklist[2],
    { title: 'Seal', done: false },
  ];
  const command = { name: 'todos.update', input: { checklist: proposed, id: kitchen } };
  const FILE = `# An assistant edits this\n\n## Goal\nCook\n\n## GitHub Issue\nNone — consider creating one

## PRs\n| PR | Title | Status |\n|----|-------|--------|\n| acme/api#7 | Oven | Open |

## Remaining Work\n- [x] Measure\n- [ ] Order tiles for the\n- [ ] Count boxes\n`;
  const table = folder['TODO.md'].replace('edits this | General', 'edits this | Workstream');
  const sqlWith = (file) => `
    UPDATE todos SET type = 'Workstream', checklist = '${JSON.stringify(checklist)}', work = '${JSON.stringify(work)}' WHERE id = 8;
    UPDATE todos SET workstream_uid = '${uid}' WHERE id = 7;
    UPDATE proposals SET command = '${JSON.stringify(command)}' WHERE id = 9;
    UPDATE folder_files SET text = replace(text, 'edits this | General', 'edits this | Workstream');
    INSERT INTO folder_files (name, stamp, about, text)
      VALUES ('TODO-8.md', '', '{"type":"Workstream","description":"An assistant edits this"}', '${file}');`;
  const LIST = ['Order tiles for the', 'Count boxes', 'A case', 'api#7', 'x Measure'];
  const changed = {
    [kitchen]: { type: 'Workstream', checklist, work },
    [grouped]: { workstreamUid: uid },
    'PROP-9': { command },
  };
  const edited = (records) => records.map((record) => ({ ...record, ...changed[record.id] }));

  async function imported() {
    const app = await openTestApp({ now });
    const file = { ...exported, todos: edited(exported.todos), proposals: edited(exported.proposals) };
    expect((await importExport(app, file)).warnings).toEqual([]);
    expect((await importExport(app, file)).added).toBe(0);
    return app;
  }

  test.each([
    ['store', () => openOld('upgrades/0.2.0', { now, sql: sqlWith(FILE) })],
    ['export', imported],
  ])('opens whole from its %s, and the proposal about its checklist still works', async (_from, open) => {
    const app = await open();
    app.run('items.add', { description: 'Any write checks the proposals' });
    expect(listIn(app, kitchen)).toEqual(LIST);
    expect(app.get(kitchen).work).toEqual(work);
    expect(answersIn(await exportOf(app))).toEqual(answersIn(exported));
    await app.call('proposals.approve', { ids: ['PROP-9'] });
    expect(listIn(app, kitchen)).toEqual([
      'Count boxes',
      'Seal',
      'A case',
      'api#7',
      'x Measure',
      'x Order tiles for the',
    ]);
    expect((await exportOf(app)).todos).toHaveLength(exported.todos.length + 5);
  });

  const indented = FILE.replace('- [ ] Count', '  back wall\n  - [ ] Count');
  test.each([
    ['as it was', FILE, FILE, LIST],
    ['with indented lines', indented, indented, LIST],
    [
      'with indented lines that were ticked before the first sync',
      indented,
      indented.replaceAll('[ ]', '[x]'),
      ['A case', 'api#7', 'x Measure', 'x Order tiles for the', 'x Count boxes'],
    ],
  ])('has a Markdown folder, %s, that doubles nothing', async (_how, base, file, list) => {
    const app = await openOld('upgrades/0.2.0', { now, sql: sqlWith(base) });
    const path = writeFiles({ ...folder, 'TODO.md': table, 'TODO-8.md': file });
    await app.core.bookkeep((store) => store.remember('folder', { ...store.recall('folder'), path }));
    for (let pass = 0; pass < 2; pass++) expect((await app.call('folder.sync')).problem).toBeNull();
    expect(listIn(app, kitchen)).toEqual(list);
    const found = await exportOf(app);
    expect(found.todos).toHaveLength(exported.todos.length + 3);
    expect(found.proposals).toHaveLength(exported.proposals.length);
    for (const name of ['TODO.md', 'TODO-8.md'])
      expect(
        readFileSync(join(path, name), 'utf8').match(/Measure|Order tiles|Count boxes|A case/g),
      ).toHaveLength(4);
  });
});
