import { once } from 'node:events';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, needsLinux, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';
import { PLAIN_NETWORK, startCompanyNetwork } from '../support/network.js';

test('with no account set up, ordinary use makes no network request', async ({ tend }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const outside = `http://127.0.0.1:${server.address().port}`;
  const netLog = join(tend.home, 'net-log.json');
  chmodSync(tend.home, 0o755);
  try {
    // The net log shows Chromium's requests. Should there be one, it gets no further than this proxy.
    await tend.launch({ args: [`--log-net-log=${netLog}`, `--proxy-server=${outside}`] });
    // Node's own connections do not pass through Chromium.
    await tend.electron.evaluate(() => {
      globalThis.reached = [];
      process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', ({ socket }) => {
        socket.on('lookup', (_error, _address, _family, host) => globalThis.reached.push(host));
        // A Unix socket, such as the display's, has no port.
        socket.on(
          'connectionAttempt',
          (address, port) => port && globalThis.reached.push(`${address}:${port}`),
        );
      });
    });
    const notes = `![Plan](${outside}/a.png) <img src="${outside}/b.png"> ${outside}/page`;
    const { id } = await tend.call('items.add', { description: 'Plan', notes, links: [`${outside}/link`] });
    await tend.call('capture.add', { text: `review ${outside}/a/b/pull/1` });
    await tend.call('sweep.run');
    const window = await tend.show('window', { page: 'todos', id });
    await expect(window.locator('.markdown')).toContainText('Plan');
    await expect(window.locator('.markdown img')).toHaveCount(0);
    await window.getByRole('button', { name: 'Edit notes' }).click();
    await window.getByRole('textbox', { name: 'Notes' }).pressSequentially(' mispeled ');
    expect(connections).toBe(0);

    // One request of each kind shows that the watches work. They must be the only ones.
    await tend.electron.evaluate(async ({ net }, outside) => {
      await fetch(outside);
      await net.fetch(outside);
    }, outside);
    expect(await tend.electron.evaluate(() => globalThis.reached)).toEqual([new URL(outside).host]);
    await tend.quit();
  } finally {
    server.close();
  }

  const log = readFileSync(netLog, 'utf8');
  const urls = [...log.matchAll(/"url":"([^"]*)"/g)].map(([, url]) => url);
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([outside]));
  if (process.platform !== 'win32') expect(statSync(tend.home).mode & 0o077).toBe(0);
});

test('the app follows the system’s proxy, and Settings names an untrusted certificate', async ({ tend }) => {
  needsLinux('openssl');
  const [network, github] = await Promise.all([startCompanyNetwork(tend.home), startGitHub()]);
  try {
    const env = { ...PLAIN_NETWORK, TEND_GITHUB_API: await network.publish('github.corp.test', github.api) };
    // This switch takes the place of the system's settings in Chromium, which is what Tend asks.
    const args = [`--proxy-server=${network.proxyHost}`];
    async function connect() {
      const window = await tend.show('window', { page: 'settings', id: 'GitHub' });
      await window.getByLabel('GitHub token').fill(github.token);
      await window.keyboard.press('Enter');
      return window;
    }

    await tend.launch({ env, args });
    await expect((await connect()).getByText(/certificate of github.corp.test .*not trust/)).toBeVisible();

    await tend.relaunch({ env: { SSL_CERT_FILE: network.authority }, args });
    await expect((await connect()).getByText(/Connected to .* as me/)).toBeVisible();
  } finally {
    network.close();
    await github.close();
  }
});
