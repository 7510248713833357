import {
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { FINDINGS } from '../../../../src-shared/rules/doctor/findings';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { calendarFixture } from '../../../support/calendar.js';
import { commandLine } from '../../../support/cli.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { testModelServer } from '../../../support/model-app.js';
import { PLAIN_NETWORK, PROXY_PASSWORD, startCompanyNetwork } from '../../../support/network.js';
import { openSlackApp } from '../../../support/slack-app.js';

async function doctor(tend) {
  const { code, stdout } = await tend('doctor', '--json');
  const { ok, checks } = JSON.parse(stdout);
  return { code, ok, ...Object.fromEntries(checks.map(({ id, finding }) => [id, finding])) };
}

test('a new data folder is well, without the app', async () => {
  const tend = commandLine(scratchFolder());
  expect(await doctor(tend)).toMatchObject({
    code: 0,
    ok: true,
    hotkey: 'app-not-running',
    store: 'store-sound',
  });
  expect((await tend('doctor')).stdout).toMatch(/^OK +Store +No damage[^]*Nothing needs mending\.\n$/m);
  expect(await tend('doctor', '--notify')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Only the app'),
  });
});

function change(file, work) {
  const db = new Database(file);
  work(db);
  db.close();
}

function spoilLogbook(file) {
  change(file, (db) => {
    const page = db.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'logbook'`).pluck().get();
    const descriptor = openSync(file, 'r+');
    writeSync(descriptor, 'x'.repeat(100), (page - 1) * db.pragma('page_size', { simple: true }));
    closeSync(descriptor);
  });
}

test.each([
  [
    'overwritten',
    'store-damaged',
    (file) => writeFileSync(file, 'not a database, but long enough to be read'),
  ],
  ['empty', 'store-damaged', (file) => writeFileSync(file, '')],
  ['damaged in one table', 'store-damaged', spoilLogbook],
  ['too new', 'store-too-new', (file) => change(file, (db) => db.pragma('user_version = 9999'))],
])('a store that is %s is reported, and left alone', async (_how, store, spoil) => {
  const home = scratchFolder();
  const tend = commandLine(home);
  await tend.json('doctor');
  await tend.json('backups', '--now');
  const file = join(home, 'tend.db');
  spoil(file);
  const before = readFileSync(file);
  expect(await doctor(tend)).toMatchObject({ code: 1, ok: false, store, backup: 'backup-today' });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a data folder that is a file is reported without its path', async () => {
  const home = join(scratchFolder(), 'canary');
  writeFileSync(home, '');
  const tend = commandLine(home);
  expect(await doctor(tend)).toMatchObject({ code: 1, store: 'store-unopened' });
  expect(JSON.stringify(await tend('doctor'))).not.toContain('canary');
});

test('a proxy and a private authority are each named as the obstacle', async () => {
  const { github } = await openGitHubApp();
  const company = await startCompanyNetwork(scratchFolder(), { needsPassword: true });
  onTestFinished(company.close);
  const account = {
    TEND_GITHUB_API: await company.publish('github.corp.test', github.api),
    TEND_GITHUB_TOKEN: github.token,
  };
  const home = scratchFolder();
  const given = (env) => doctor(commandLine(home, { env: { ...PLAIN_NETWORK, ...env } }));
  const throughProxy = { ...account, HTTPS_PROXY: company.proxyWith(PROXY_PASSWORD) };
  const missingFile = { TEND_EXTRA_CA_CERTS: join(home, 'missing.pem') };

  expect(await given({ ...account, HTTPS_PROXY: company.proxyWith('wrong') })).toMatchObject({
    github: 'proxy-failed',
  });
  expect(await given(throughProxy)).toMatchObject({ github: 'certificate-untrusted' });
  expect(await given({ ...throughProxy, TEND_EXTRA_CA_CERTS: company.authority })).toMatchObject({
    code: 0,
    network: 'network-usable',
    github: 'connected',
  });
  expect(await given({ ...throughProxy, ...missingFile })).toMatchObject({
    code: 1,
    network: 'network-misconfigured',
  });
  expect(await given(missingFile)).toMatchObject({ code: 0, network: 'network-unneeded' });
});

test('the report holds none of the secrets planted in everything that it checks', async () => {
  const root = scratchFolder();
  const [home, folder, calendar] = ['data', 'notes', 'work.ics'].map((name) => join(root, `canary-${name}`));
  const { github } = await openGitHubApp();
  const { slack } = await openSlackApp();
  const model = await testModelServer();
  const hungUp = await testModelServer();
  await hungUp.close();
  github.intercept(() => ({ status: 422, body: { message: 'canary-github-says' } }));
  slack.token = 'xoxp-canary-token';
  slack.scopes.splice(0, Infinity, 'canary:read');
  model.respond = ({ fail }) => fail(500, 'canary-model-says');
  const env = {
    ...PLAIN_NETWORK,
    TEND_GITHUB_API: github.api,
    TEND_GITHUB_TOKEN: 'ghp_canary',
    TEND_SLACK_API: slack.api,
    TEND_SLACK_TOKEN: slack.token,
    TEND_MAIL_URL: `imap://canary-user@${new URL(hungUp.api).host}`,
    TEND_MAIL_PASSWORD: 'canary-password',
    TEND_MODEL_API: model.api,
    TEND_MODEL_NAME: 'canary-model',
    TEND_MODEL_TOKEN: 'canary-key',
    HTTPS_PROXY: `http://canary-proxy:canary-password@${new URL(hungUp.api).host}`,
  };
  const app = await openTestApp({ home, env });
  app.run('items.add', { description: 'canary todo', notes: 'canary notes' });
  app.run('items.add', { kind: 'reminder', description: 'canary reminder' });
  await app.call('sources.consent', { source: 'mail' });
  await app.call('backups.create');
  copyFileSync(calendarFixture('google'), calendar);
  await app.call('calendar.addFile', { path: calendar, name: 'canary calendar' });
  rmSync(calendar);
  mkdirSync(join(folder, 'lists'), { recursive: true });
  writeFileSync(join(folder, 'lists', 'canary.sync-conflict-20270310-100000-ABCDEFG.md'), '- canary item\n');
  await app.call('folder.choose', { path: folder });
  const tend = commandLine(home, { env });

  // The secrets do reach the doctor, or the rest of this test would prove nothing.
  const { stdout: detailed } = await tend('doctor', '--details');
  for (const planted of ['canary-github-says', 'canary-model-says', 'canary.sync', calendar, '127.0.0.1'])
    expect(detailed).toContain(planted);

  const [plain, json] = [await tend('doctor'), await tend('doctor', '--json')];
  expect([plain.code, json.code]).toEqual([1, 1]);
  for (const { stdout, stderr } of [plain, json]) {
    expect(stdout + stderr).not.toMatch(/canary|127\.0\.0\.1|@|:\/\//i);
    expect(stdout + stderr).not.toContain(root);
  }
  const { checks } = JSON.parse(json.stdout);
  for (const { id, name, finding, ...words } of checks.filter(({ id }) => id !== 'network'))
    expect(words, `${id}, ${name}`).toEqual(FINDINGS[finding]);
  expect(checks.filter(({ state }) => state === 'problem').map(({ id }) => id)).toEqual([
    'github',
    'slack',
    'calendar',
    'mail',
    'model',
    'folder',
  ]);
});
