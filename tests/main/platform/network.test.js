import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DOVECOT_PASSWORD } from '../../../scripts/lib/dovecot.js';
import { describeNetwork } from '../../../src-main/platform/network/describe';
import { proxyFor, setSystemProxy } from '../../../src-main/platform/network/proxy';
import { openTestApp, scratchFolder } from '../../support/app.js';
import { startFeed } from '../../support/calendar.js';
import { commandLine } from '../../support/cli.js';
import { startGitHub } from '../../support/github/server.js';
import { useDovecot } from '../../support/mail-app.js';
import { testModelServer } from '../../support/model-app.js';
import { PLAIN_NETWORK, PROXY_PASSWORD, startCompanyNetwork } from '../../support/network.js';
import { startSlack } from '../../support/slack/server';
import { needsThrowawayKeyring } from '../../support/system.js';

const setEnv = (env) => Object.entries(env).forEach(([name, value]) => vi.stubEnv(name, value));
beforeEach(() => setEnv(PLAIN_NETWORK));
afterEach(() => {
  vi.unstubAllEnvs();
  setSystemProxy(null);
});

function closing(server) {
  onTestFinished(() => server.close());
  return server;
}
const companyNetwork = async (options) => closing(await startCompanyNetwork(scratchFolder(), options));
const failureOf = (work) => work.then(() => 'It worked.').catch(({ message }) => message);

describe('behind a company proxy with a private authority', () => {
  const openMailApp = useDovecot();

  /** Each starts its service under `publish`, and gives the function that connects to it as Settings does. */
  const SERVICES = {
    async github(publish) {
      const { api, token } = closing(await startGitHub());
      const app = await openTestApp({ env: { TEND_GITHUB_API: await publish(api) } });
      return () => app.call('github.connect', { token, keeping: 'memory' });
    },
    async slack(publish) {
      const { api, token } = closing(await startSlack());
      const app = await openTestApp({ env: { TEND_SLACK_API: await publish(api) } });
      return () => app.call('slack.connect', { token, keeping: 'memory' });
    },
    async calendar(publish) {
      needsThrowawayKeyring();
      const address = await publish(closing(await startFeed()).address);
      return async () => (await openTestApp()).call('calendar.subscribe', { address });
    },
    async mail(publish) {
      const { box, dovecot, call } = await openMailApp({ TEND_MAIL_URL: '', TEND_MAIL_PASSWORD: '' });
      const url = await publish(box.urlAt(dovecot.port));
      return () => call('mail.connect', { url, password: DOVECOT_PASSWORD, keeping: 'memory' });
    },
    async model(publish) {
      const api = await publish((await testModelServer()).api);
      const app = await openTestApp();
      return () => app.call('model.connect', { server: 'llama.cpp', name: 'small', api });
    },
  };

  test.each(Object.keys(SERVICES))('%s names each obstacle, then connects', async (name) => {
    const network = await companyNetwork({ needsPassword: true });
    const host = `${name}.corp.test`;
    const connect = await SERVICES[name]((address) => network.publish(host, address));
    const attempt = (env) => (setEnv(env), failureOf(connect()));
    const gone = await companyNetwork();
    gone.close();

    const messages = [
      await attempt({ HTTPS_PROXY: gone.proxyWith(PROXY_PASSWORD) }),
      await attempt({ HTTPS_PROXY: network.proxyHost }),
      await attempt({ HTTPS_PROXY: network.proxyWith('wrong-word') }),
      await attempt({ HTTPS_PROXY: network.proxyWith(PROXY_PASSWORD) }),
      await attempt({ NODE_EXTRA_CA_CERTS: network.authority }),
      await attempt({ HTTPS_PROXY: `socks5://${network.socksHost}` }),
    ];

    expect(messages).toEqual([
      expect.stringContaining(`The proxy ${gone.proxyHost} cannot be reached`),
      expect.stringMatching(/asks for a password.*HTTPS_PROXY/),
      expect.stringContaining('did not accept the user name and password'),
      expect.stringMatching(new RegExp(`certificate of ${host} .*does not trust.*TEND_EXTRA_CA_CERTS`)),
      'It worked.',
      'It worked.',
    ]);
    expect(messages.join()).not.toMatch(/ana:|p@ss|p%40ss|wrong-word/);
    expect(new Set(network.asked)).toEqual(new Set([host]));
  });

  test('a host that the proxy forbids and a certificate for another name are told apart', async () => {
    const network = await companyNetwork();
    setEnv({ HTTPS_PROXY: network.proxyHost, TEND_EXTRA_CA_CERTS: network.authority });
    for (const service of [SERVICES.calendar, SERVICES.mail]) {
      const misnamed = await service((address) => network.publish('other.test', address));
      expect(await failureOf(misnamed())).toContain('certificate of other.test was made for another name');
      const hidden = async (address) =>
        (await network.publish('a.test', address)).replace('a.test', 'b.test');
      expect(await failureOf((await service(hidden))())).toMatch(
        /refused to connect to b.test \(403\).*NO_PROXY/,
      );
    }
  });

  test('a plain http address goes through HTTP_PROXY, and a loopback one through no proxy', async () => {
    const network = await companyNetwork({ needsPassword: true });
    const plain = async (address) => (await network.publish('gpu.test', address)).replace('https', 'http');
    const connect = await SERVICES.model(plain);
    setEnv({ HTTP_PROXY: network.proxyHost });
    expect(await failureOf(connect())).toContain('asks for a password');
    setEnv({ HTTP_PROXY: network.proxyWith(PROXY_PASSWORD) });
    await connect();

    network.asked.length = 0;
    setEnv({ HTTPS_PROXY: network.proxyHost });
    for (const service of Object.values(SERVICES)) await (await service((address) => address))();
    expect(network.asked).toEqual([]);
  });

  test('the command line trusts an authority that only the system has', async () => {
    const network = await companyNetwork();
    const { api, token } = closing(await startGitHub());
    const TEND_GITHUB_API = await network.publish('github.corp.test', api);
    const env = { TEND_GITHUB_API, TEND_GITHUB_TOKEN: token, HTTPS_PROXY: network.proxyHost };
    const scan = (more) => commandLine(scratchFolder(), { env: { ...env, ...more } })('scan', 'github');

    expect(await scan()).toMatchObject({ code: 1, stderr: expect.stringContaining('does not trust') });
    // On Linux, this variable names the system's bundle.
    expect(await scan({ SSL_CERT_FILE: network.authority })).toMatchObject({ code: 0, stderr: '' });
  });
});

const routeOf = async (address) => (await proxyFor(new URL(address)))?.href ?? 'direct';

test.each([
  ['corp.test', 'https://corp.test', true],
  ['other.test, corp.test', 'https://git.corp.test', true],
  ['.corp.test', 'https://git.corp.test', true],
  ['*.CORP.test', 'https://git.corp.test', true],
  ['corp.test', 'https://notcorp.test', false],
  ['corp.test:993', 'https://mail.corp.test:993', true],
  ['corp.test:993', 'https://mail.corp.test', false],
  ['corp.test:443', 'https://corp.test', true],
  ['*', 'https://corp.test', true],
  [',', 'https://corp.test.', false],
  ['', 'https://localhost', true],
  ['', 'https://127.0.0.2', true],
  ['', 'https://[::1]:993', true],
])('with NO_PROXY “%s”, %s is direct: %s', async (NO_PROXY, address, isDirect) => {
  setEnv({ HTTPS_PROXY: 'proxy.test:8080', NO_PROXY });
  expect(await routeOf(address)).toBe(isDirect ? 'direct' : 'http://proxy.test:8080/');
});

test('the system is asked only about the host, and only when no variable decides', async () => {
  const system = vi.fn(async () => 'SOCKS old.test:1080; PROXY system.test:3128; DIRECT');
  setSystemProxy(system);
  expect(await routeOf('https://corp.test/secret.ics?key=1')).toBe('http://system.test:3128/');
  setEnv({ ALL_PROXY: 'socks5h://all.test:1080' });
  expect(await routeOf('https://corp.test')).toBe('socks5://all.test:1080');
  expect(system.mock.calls).toEqual([['https://corp.test/']]);
});

test('the description has fixed words, and names a bad setting without quoting it', async () => {
  const { authority, proxyWith } = await companyNetwork();
  const described = (env) => (setEnv(env), describeNetwork());
  expect(await described({})).toEqual({
    summary: 'No proxy is in use. The system’s certificates are trusted, with no extra ones.',
    problem: null,
  });
  expect(await described({ HTTPS_PROXY: proxyWith('secret'), NODE_EXTRA_CA_CERTS: authority })).toEqual({
    summary: 'A proxy is set in the environment. The system’s certificates are trusted, and extra ones.',
    problem: null,
  });

  for (const HTTPS_PROXY of [
    'http://ana:1234/secret@proxy.test',
    'ftp://ana:secret@proxy.test',
    'ana:secret',
  ]) {
    const { problem } = await described({ HTTPS_PROXY });
    expect(problem).toContain('HTTPS_PROXY is not a proxy address');
    expect(problem).not.toMatch(/1234|secret/);
  }
  const file = join(scratchFolder(), 'extra.pem');
  expect((await described({ TEND_EXTRA_CA_CERTS: file })).problem).toContain('it is missing');
  writeFileSync(file, 'Not a certificate');
  expect((await described({})).problem).toContain('holds no certificate');
});
