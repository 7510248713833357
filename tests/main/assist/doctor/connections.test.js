import { describe, expect, test } from 'vitest';
import { reportOf } from '../../../../src-shared/rules/doctor/report';
import { openTestApp } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { useDovecot } from '../../../support/mail-app.js';
import { openModelApp, testModelServer } from '../../../support/model-app.js';
import { openSlackApp } from '../../../support/slack-app.js';

const finding = async (app, id) => (await app.call('doctor.examine')).checks[id].finding;

test('what the user has not set up is no problem', async () => {
  const app = await openTestApp();
  const { ok, checks } = reportOf(await app.call('doctor.examine'));
  expect(ok).toBe(true);
  expect(checks.filter(({ finding }) => finding === 'not-set-up').map(({ id }) => id)).toEqual([
    'github',
    'slack',
    'calendar',
    'mail',
    'model',
    'folder',
    'sync',
    'phone',
  ]);
});

test('an assistant cannot run the doctor', async () => {
  const app = await openTestApp();
  for (const name of ['doctor.examine', 'doctor.notify'])
    await expect(app.call(name, {}, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
});

test.each([
  ['connected', () => {}],
  ['secret-rejected', (github) => github.rejectToken()],
  ['unreachable', (github) => github.offline()],
  ['rate-limited', (github) => github.rateLimit('secondary')],
])('GitHub: %s', async (expected, trouble) => {
  const { app, github } = await openGitHubApp();
  trouble(github);
  expect(await finding(app, 'github')).toBe(expected);
  expect(github.writes).toEqual([]);
});

test('a failure that has passed is mentioned, and is no problem', async () => {
  const { app, github, paste } = await openGitHubApp();
  await paste(github.pull('acme/api#4', { title: 'Retry uploads' }).url);
  github.rejectToken();
  await app.call('github.refresh').catch(() => {});
  github.recover();
  const examination = await app.call('doctor.examine');
  expect(examination.checks.github).toMatchObject({
    finding: 'connected-again',
    detail: expect.stringContaining('rejected'),
  });
  expect(reportOf(examination).ok).toBe(true);
});

test.each([
  ['connected', () => {}],
  ['secret-rejected', (slack) => (slack.token = 'xoxp-another')],
  ['lacks-scopes', (slack) => slack.scopes.splice(1)],
  ['unreachable', (slack) => slack.close()],
])('Slack: %s', async (expected, trouble) => {
  const { app, slack } = await openSlackApp({ consent: false });
  await trouble(slack);
  expect(await finding(app, 'slack')).toBe(expected);
  expect(slack.calls.filter(({ method }) => method !== 'auth.test')).toEqual([]);
});

describe('mail', () => {
  const openMailApp = useDovecot();

  test.each([
    ['connected', {}],
    ['secret-rejected', { TEND_MAIL_PASSWORD: 'wrong' }],
  ])('%s', async (expected, env) => {
    expect(await finding(await openMailApp(env), 'mail')).toBe(expected);
  });

  test('is not signed in to before the user allows it, nor past an untrusted certificate', async () => {
    const { dovecot, box } = await openMailApp();
    const TEND_MAIL_URL = `imaps://${box.user}@localhost:${dovecot.tlsPort}`;
    const app = await openTestApp({ env: { TEND_MAIL_URL, TEND_MAIL_PASSWORD: 'unsent' } });
    expect(await finding(app, 'mail')).toBe('not-allowed-yet');
    await app.call('sources.consent', { source: 'mail' });
    expect(await finding(app, 'mail')).toBe('certificate-untrusted');
  });

  test('one variable without the other is a problem', async () => {
    for (const env of [{ TEND_MAIL_PASSWORD: 'alone' }, { TEND_MAIL_URL: 'imap://me@127.0.0.1' }])
      expect(await finding(await openTestApp({ env }), 'mail')).toBe('misconfigured');
  });
});

test('the model is sent only the test, even with every use switched off', async () => {
  const app = await openModelApp();
  app.add('Pay the plumber');
  for (const use of ['sweep', 'lists', 'titles']) await app.call('model.use', { use, on: false });
  expect(await finding(app, 'model')).toBe('connected');
  expect(app.model.requests.map(({ data }) => data)).toEqual([{ records: { check: {} } }]);
  await app.model.close();
  expect(await finding(app, 'model')).toBe('unreachable');
});

test.each([
  ['secret-rejected', { TEND_MODEL_NAME: 'small', TEND_MODEL_TOKEN: 'wrong' }],
  ['misconfigured', {}],
])('a model from the environment: %s', async (expected, env) => {
  const model = await testModelServer({ key: 'right' });
  const app = await openTestApp({ env: { TEND_MODEL_API: model.api, ...env } });
  expect(await finding(app, 'model')).toBe(expected);
});

test('a sign-in that was kept in memory is lost after a restart', async () => {
  const { app, github } = await openGitHubApp({ TEND_GITHUB_TOKEN: '' });
  const model = await testModelServer();
  await app.call('github.connect', { token: github.token, keeping: 'memory' });
  await app.call('model.connect', {
    server: 'llama.cpp',
    name: 'small',
    api: model.api,
    token: 'key',
    keeping: 'memory',
  });
  const lost = ({ run }) => [run('github.status').account.lost, run('model.status').lost];
  expect(lost(app)).toEqual([undefined, undefined]);

  const restarted = await openTestApp({ home: app.home, env: { TEND_GITHUB_API: github.api } });
  expect(lost(restarted)).toEqual([true, true]);
  expect((await restarted.call('doctor.examine')).checks).toMatchObject({
    github: { finding: 'secret-lost' },
    model: { finding: 'secret-lost' },
  });
});
