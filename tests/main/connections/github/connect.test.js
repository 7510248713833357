import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

async function withCli(script) {
  const PATH = scratchFolder();
  const world = await openGitHubApp({ TEND_GITHUB_TOKEN: '', PATH });
  writeFileSync(join(PATH, 'gh'), `#!/bin/sh\n${script(world.github)}\n`, { mode: 0o755 });
  return { ...world, PATH };
}

const onUnix = test.runIf(process.platform !== 'win32');

onUnix('takes the token that the GitHub CLI prints for that host', async () => {
  const { app } = await withCli(
    ({ token }) => `[ "$*" = "auth token --hostname=github.com" ] && echo ${token}`,
  );
  await app.call('github.connect', { keeping: 'memory' });
  expect(app.run('github.status').account).toEqual({ login: 'me', keeping: 'memory' });
});

onUnix('says so when the GitHub CLI is signed out', async () => {
  const { app } = await withCli(() => 'exit 1');
  await expect(app.call('github.connect', { keeping: 'memory' })).rejects.toThrow(/not signed in/);
});

async function withExpiringCli(input) {
  const { app, github, PATH } = await withCli(() => 'read token < "${0%/*}/token"; echo $token');
  const cliGives = (token) => writeFileSync(join(PATH, 'token'), `${token}\n`);
  cliGives(github.token);
  github.announceExpiry('2027-03-10 23:00:00 UTC');
  await app.call('github.connect', { keeping: 'memory', ...input?.(github) });
  app.run('items.add', { description: github.pull('acme/api#1').ref, type: 'PR' });
  github.expireToken('renewed');
  const problem = async () => (await app.call('github.refresh'), app.run('github.status').problem);
  return { app, github, cliGives, problem };
}

onUnix('a token from the GitHub CLI is renewed when it expires, and is not warned of', async () => {
  const { app, github, cliGives, problem } = await withExpiringCli();
  expect(await problem()).toMatch(/rejected the token/);
  cliGives('renewed');
  expect(await problem()).toBe(null);
  github.requests.length = 0;
  await problem();
  expect(github.requests.map(({ authorization }) => authorization)).toEqual(['token renewed']);
  expect(app.run('github.status').warnings.expiry).toBe(null);
});

onUnix('the GitHub CLI’s token never replaces a pasted one', async () => {
  const { cliGives, problem } = await withExpiringCli(({ token }) => ({ token }));
  cliGives('renewed');
  expect(await problem()).toMatch(/rejected the token/);
});

onUnix('another user’s token from the GitHub CLI is not taken', async () => {
  const { github, cliGives, problem } = await withExpiringCli();
  cliGives('of-ana');
  const data = { viewer: { login: 'ana' }, pull: { fields: [] }, issue: { fields: [] } };
  github.intercept(({ authorization }) => authorization === 'token of-ana' && { body: { data } });
  expect(await problem()).toMatch(/rejected the token/);
});

test.each([
  ['2027-03-13 15:00:00 UTC', expect.stringContaining('expires in 3 days')],
  ['2027-03-11 07:00:00 -0800', expect.stringContaining('expires tomorrow')],
  ['2027-04-30 15:00:00 UTC', null],
  ['soon', null],
])('a pasted token that expires at %s is warned of in its last week', async (header, expiry) => {
  const { app, github } = await openGitHubApp({ TEND_GITHUB_TOKEN: '' });
  github.announceExpiry(header);
  expect(await app.call('github.connect', { token: github.token, keeping: 'memory' })).toEqual(expiry);
  expect(app.run('github.status').warnings.expiry).toEqual(expiry);
});

test('connecting says that single sign-on hides an organisation, until the token is authorised', async () => {
  const { app, github } = await openGitHubApp({ TEND_GITHUB_TOKEN: '' });
  github.repo('acme/api', { saml: 'silent' });
  const connected = app.call('github.connect', { token: github.token, keeping: 'memory' });
  expect(await connected).toMatch(/Configure SSO/);
  await app.call('github.refresh');
  expect(app.run('github.status').warnings.signOn).toMatch(/Configure SSO/);
  github.repo('acme/api', { saml: false });
  await app.call('github.refresh');
  expect(app.run('github.status').warnings.signOn).toBe(null);
});

test.each([
  [true, 0],
  ['silent', 1],
])('single sign-on that begins later (%s) is noticed after %i days', async (saml, days) => {
  const { app, github } = await openGitHubApp();
  app.run('settings.update', { githubWatch: true });
  await app.call('github.refresh');
  github.pull('acme/api#1', { author: 'ana', requested: ['me'] });
  github.repo('acme/api', { saml });
  app.advance({ days });
  await app.call('github.refresh');
  expect(app.run('github.status').warnings.signOn).toMatch(/single sign-on/);
});
