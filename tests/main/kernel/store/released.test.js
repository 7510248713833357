// `node scripts/store-fixture.js` sets TEND_WRITE_STORE, which adds this release's store to the fixtures.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { version } from '../../../../package.json';
import { root } from '../../../../scripts/lib/project.js';
import { DEFAULT_GUIDELINES } from '../../../../src-shared/records/settings';
import { join as joinPlace } from '../../../../src-main/connections/sync/join';
import { saveLink } from '../../../../src-main/connections/phone/links';
import { blankTodo } from '../../../../src-main/formats/icalendar/todo-write';
import { runRound } from '../../../../src-main/connections/sync/round';
import { stopSync } from '../../../../src-main/connections/sync/state';
import { savedComputer } from '../../../../src-main/kernel/store/computer';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';
import { addEveryRecord } from '../../../support/every-record';
import { openGitHubApp } from '../../../support/github-app';
import { testModelServer } from '../../../support/model-app';
import { memoryPlace } from '../../../support/two-computers';

const STORES = join(root, 'tests', 'fixtures', 'stores');

/** In the export's words, which stay the same when the tables change. */
async function contentOf(app) {
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  const { version: _version, evidence: _evidence, ...records } = JSON.parse(readFileSync(path, 'utf8'));
  const history = app.run('history.list').map(({ id, action }) => ({ id, action }));
  return { ...records, history, counts: app.run('today.counts') };
}

/** An upgrade may make keys, digests and commands anew. upgrade.test.js shows that they still do their work. */
const withoutBookkeeping = ({ holds, proposals, settings, ...records }) => ({
  ...records,
  // An export lists defaults too. The first releases' guidelines were a default, which their stores do not hold.
  settings: {
    ...settings,
    guidelines: settings.guidelines.replace(/^- P0: Urgent, or[^]*/, DEFAULT_GUIDELINES),
  },
  holds: holds.map(({ id, at }) => ({ id, at })),
  proposals: proposals.map(
    ({ key: _key, fingerprint: _print, basis: _basis, command: _command, ...rest }) => rest,
  ),
});

/** Keeps a Markdown folder in which the user has added a column of their own, and removed a row that used it. */
async function keepEditedFolder(app) {
  const path = scratchFolder();
  const file = join(path, 'TODO.md');
  const edit = async (change) => {
    writeFileSync(file, change(readFileSync(file, 'utf8')));
    await app.call('folder.sync');
  };
  const { id } = app.run('items.add', { description: 'Owned' });
  await app.call('folder.choose', { path });
  await edit((text) =>
    text
      .replace(/^\| ID .*/m, '$& Owner |')
      .replace(/^\|[ -]+\|.*/m, '$&---|')
      .replace(/^.* Owned .*/m, '$& ana |'),
  );
  app.run('items.remove', { ids: [id] });
  await app.call('folder.sync');
}

/** The model is disconnected again, so that the kept store names no server. */
async function sweepWithModel(app) {
  const { api } = await testModelServer();
  app.run('items.add', { kind: 'reminder', description: 'Oddać wiertarkę' });
  await app.call('model.connect', { server: 'llama.cpp', name: 'small', api });
  await app.call('sweep.run');
  await app.call('model.disconnect');
}

/** Both computers make the same list, which then has two ids. Sync is stopped again, so that the kept store names no place. */
async function syncForAWhile(app) {
  const [open, other] = [memoryPlace(), await openTestApp()];
  for (const { core } of [app, other]) await joinPlace(core, open(), '/place');
  for (const { run } of [app, other]) run('lists.create', { name: 'books' });
  for (const { core } of [other, app]) await runRound(core, open());
  await app.core.bookkeep(stopSync);
}

/** The kept store names no account, so the link is made without a server. */
function linkATask({ core, run }) {
  const { uid } = run('items.add', { description: 'On the phone' });
  const collection = 'https://dav.example/tend/';
  const place = { href: `${collection}a.ics`, collection, etag: '"1"', missing: 0, problem: null };
  return core.bookkeep((store) =>
    saveLink(store, { ...place, record: uid, turn: '', task: 'a', text: blankTodo('a'), agreed: null }),
  );
}

async function storeWithEverything() {
  const { app, github, paste } = await openGitHubApp();
  app.run('items.remove', { ids: [app.run('items.add', { description: 'Purged' }).id] });
  await app.call('trash.empty');
  await addEveryRecord(app);
  await sweepWithModel(app);
  github.pull('acme/api#7', {});
  await paste('https://github.com/acme/api/pull/7');
  await syncForAWhile(app);
  await linkATask(app);
  await keepEditedFolder(app);
  await app.core.bookkeep((store) =>
    store.remember('folder', { ...store.recall('folder'), path: '/no/such/folder' }),
  );
  app.run('items.add', { description: 'Undo me' });
  return app;
}

test('the store that is kept for a release has rows in every table', async () => {
  const app = await storeWithEverything();
  // Two tables are queues of pending work, which are empty once Tend has caught up.
  const tables = app.store.all(
    `SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT IN ('search_unfolded', 'folder_files_to_mark')`,
  );
  expect(tables.map(({ name }) => name).filter((name) => app.store.count(name) === 0)).toEqual([]);
  if (!process.env.TEND_WRITE_STORE) return;
  writeFileSync(join(STORES, `${version}.json`), `${JSON.stringify(await contentOf(app))}\n`);
  app.store.db.exec('VACUUM');
  await app.core.close();
  writeFileSync(join(STORES, `${version}.db.gz`), gzipSync(readFileSync(storeFile(app.home))));
});

test('the store of every release opens whole, and can be searched, undone and added to', async () => {
  const releases = readdirSync(STORES).flatMap((name) => /^(.*)\.db\.gz$/.exec(name)?.[1] ?? []);
  expect(releases).toContain(version);
  for (const release of releases) {
    const home = scratchFolder();
    writeFileSync(storeFile(home), gunzipSync(readFileSync(join(STORES, `${release}.db.gz`))));
    const app = await openTestApp({ home });
    const expected = JSON.parse(readFileSync(join(STORES, `${release}.json`), 'utf8'));
    expect(app.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(await contentOf(app), release).toMatchObject(withoutBookkeeping(expected));
    expect(app.run('items.search', { text: 'latency' })).toHaveLength(1);
    expect(await app.call('history.undo')).toMatchObject({ subjects: [{ title: 'Undo me' }] });
    const last = Number(expected.todos.at(-1).id.slice('TODO-'.length));
    const { id } = app.run('items.add', { description: 'next' });
    // A copy of a store that has synced is a new computer, which counts from the start of a block of its own.
    const block = savedComputer(app.store)?.block;
    expect(id).toBe(`TODO-${block ? block * 1000 : last + 1}`);
    expect(app.run('items.search', { text: 'next' })[0].id).toBe(id);
    expect(app.run('today.counts').todos).toBe(expected.counts.todos);
  }
});
