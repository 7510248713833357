import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { commandOf, offer, wasRejected } from '../../../../src-main/features/proposals/offer';
import { migrate } from '../../../../src-main/kernel/store/open';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

const PUBLIC = 'https://github.com/acme/api/pull/1';
const ENTERPRISE = 'https://git.example.test/acme/api/pull/1';

test.each([{ description: ENTERPRISE }, { description: 'acme/api#1 Elsewhere', links: [ENTERPRISE] }])(
  'a todo for another host does not stand for the connected one’s pull request: %j',
  async (fields) => {
    const { app, github, after } = await openGitHubApp();
    const { id } = app.run('items.add', { ...fields, type: 'PR' });
    github.pull('acme/api#1');
    expect((await app.call('sources.scan', { source: 'github' })).proposals).toHaveLength(1);
    github.pull('acme/api#1', { state: 'merged' });
    expect((await after(id)).done).toBeNull();
  },
);

test.each([
  ['github.com', PUBLIC],
  ['git.example.test', ENTERPRISE],
])('on %s, a short name is the same as %s', async (host, url) => {
  const app = await openTestApp();
  await app.core.bookkeep((store) => store.remember('github.host', host));
  const ids = {};
  for (const text of [PUBLIC, ENTERPRISE]) ids[text] = (await app.call('capture.add', { text })).id;
  expect(app.get(ids[ENTERPRISE]).type).toBe('PR');
  expect(ids[PUBLIC]).not.toBe(ids[ENTERPRISE]);
  expect(await app.call('capture.add', { text: 'acme/api#1' })).toMatchObject({
    id: ids[url],
    existing: true,
  });
});

/** A refusal under a key that names no host. */
async function appWithRefusal(url) {
  const app = await openTestApp();
  const command = commandOf('items.add', { description: 'acme/api#1 Fix', type: 'PR', links: [url] });
  const { id } = await app.core.write({ command: 'sources.scan', action: '', actor: 'github' }, (context) =>
    offer(context, {
      source: 'github',
      key: 'link:acme/api#1',
      title: 'Fix',
      why: 'Yours',
      verb: 'add',
      command,
    }),
  );
  app.run('proposals.reject', { ids: [id] });
  return app;
}

const KEYS = [
  [PUBLIC, 'link:acme/api#1'],
  [ENTERPRISE, 'link:git.example.test/acme/api#1'],
];

test.each(KEYS)('an older export’s refusal of %s is kept', async (url, key) => {
  const { path } = await (
    await appWithRefusal(url)
  ).call('export.json', { path: join(scratchFolder(), 'tend.json') });
  const app = await openTestApp();
  await app.call('import.run', { path });
  expect(wasRejected(app.store, key)).toBe(true);
});

test.each([
  ['https://api.github.com', PUBLIC, ''],
  ['http://127.0.0.1:8000', PUBLIC, ''],
  ['https://git.example.test/api/v3', null, 'git.example.test/'],
  ['https://api.acme.ghe.com', null, 'acme.ghe.com/'],
  [null, ENTERPRISE, 'git.example.test/'],
])('upgrading a store with the account %s and the snapshot %s', async (api, url, host) => {
  const { store } = await appWithRefusal(PUBLIC);
  const db = new Database(':memory:');
  migrate(db, 22);
  const columns = db.prepare(`SELECT name FROM pragma_table_info('proposals')`).pluck().all();
  const row = store.get('SELECT * FROM proposals');
  db.prepare(`INSERT INTO proposals VALUES (${columns.map((name) => `:${name}`)})`).run(row);
  const remember = db.prepare('INSERT INTO state VALUES (?, ?)');
  remember.run('github.flakes:acme/api', '[]');
  if (api) remember.run('github.account', JSON.stringify({ api }));
  if (url)
    db.prepare(`INSERT INTO github_snapshots VALUES ('acme/api#1', ?)`).run(
      JSON.stringify({ facts: { url } }),
    );
  migrate(db, 23);
  const column = (sql) => db.prepare(sql).pluck().all();
  expect(column('SELECT key FROM proposals')).toEqual([`link:${host}acme/api#1`]);
  expect(column('SELECT id FROM github_snapshots')).toEqual(url ? [`${host}acme/api#1`] : []);
  expect(column('SELECT id FROM state')).toContain(`github.flakes:${host}acme/api`);
});
