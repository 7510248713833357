import { expect, onTestFinished, test } from 'vitest';
import { CalDav } from '../../../../src-main/connections/phone/caldav/client';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { faultyProxy, useCalDav } from '../../../support/caldav.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';

const newAccount = useCalDav();
const SLOW = 90_000;

const variablesFor = ({ url, user, password }) => ({
  TEND_CALDAV_URL: url.replace('//', `//${user}@`),
  TEND_CALDAV_PASSWORD: password,
});

const clientOf = (account) => new CalDav({ ...account, env: {}, signal: new AbortController().signal });

test(
  'previews, connects, syncs, reports a problem and stops without the app',
  async () => {
    const account = await newAccount();
    const proxy = await faultyProxy(account.url);
    const home = scratchFolder();
    const tend = commandLine(home, { env: variablesFor({ ...account, url: proxy.url }) });
    await tend.json('add', 'Buy stamps');

    expect(await tend('phone', 'connect')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('1 item will go to the new task list “Tend”.\n  Buy stamps'),
    });
    expect(await clientOf(account).collections()).toEqual([]);
    expect(await tend.json('phone', 'connect', '--yes')).toMatchObject({ sent: 1 });
    await tend.json('add', 'Book the room');
    expect(await tend.json('phone', 'sync')).toEqual({ sent: 1, received: 0 });

    proxy.fault = 503;
    expect(await tend('phone', 'sync')).toMatchObject({ code: 1, stderr: expect.stringContaining('503') });
    expect((await tend('doctor', '--details')).stdout).toMatch(/Problem +Phone .*\n.*began to fail.*503/);

    const other = await newAccount();
    const moved = commandLine(home, { env: variablesFor(other) });
    expect(await moved.json('phone', 'connect', '--yes')).toMatchObject({ sent: 2 });
    const [{ url }] = await clientOf(other).collections();
    await fetch(url, {
      method: 'DELETE',
      headers: { authorization: `Basic ${btoa(`${other.user}:${other.password}`)}` },
    });
    expect(await moved('phone', 'sync')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('phone upload'),
    });
    expect((await tend('today')).stdout).toMatch(/^Sync with the phone began to fail .*phone upload”\.\n/);
    expect(await tend.json('today')).toEqual([]);
    expect(await moved.json('phone', 'upload')).toMatchObject({ sent: 2 });
    expect((await tend('today')).stdout).not.toContain('phone');
    expect((await tend('phone', 'stop')).stdout).toMatch(/^Stopped .* the tasks stay on the account/);
    expect(await tend.json('phone', 'stop')).toMatchObject({ account: null, problem: null });
    expect(await tend.json('todos')).toHaveLength(2);
  },
  SLOW,
);

test(
  'hands its own variables to a running app, and keeps the chosen areas when it connects again',
  async () => {
    const [account, app] = await Promise.all([newAccount(), openTestApp()]);
    const server = await serveApp(app.core);
    onTestFinished(() => server.close());
    const env = variablesFor(account);
    const tend = commandLine(app.home, { env });
    for (const domain of ['work', 'life']) app.run('items.add', { description: `For ${domain}`, domain });

    const without = await commandLine(app.home)('phone', 'connect', env.TEND_CALDAV_URL, '--yes');
    expect(without).toMatchObject({ code: 3, stderr: expect.stringContaining('TEND_CALDAV_PASSWORD') });
    const elsewhere = await faultyProxy(account.url);
    expect(await tend('phone', 'connect', elsewhere.url, '--user', account.user)).toMatchObject({ code: 3 });
    expect(elsewhere.requests).toEqual([]);
    expect(await tend.json('phone', 'connect', '--area', 'life', '--yes')).toMatchObject({ sent: 1 });
    expect(await tend.json('phone', 'connect', '--yes')).toMatchObject({ sent: 0 });
    await server.close();
    await app.core.close();

    const restarted = await openTestApp({ home: app.home });
    const again = await serveApp(restarted.core);
    onTestFinished(() => again.close());
    expect(await tend.json('phone', 'sync')).toEqual({ sent: 0, received: 0 });
    expect(await tend.json('phone', 'take-over')).toEqual({ sent: 0, received: 0 });
    for (const name of ['status', 'collections', 'preview', 'connect', 'run', 'takeOver', 'upload', 'stop'])
      await expect(restarted.call(`phone.${name}`, {}, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
  },
  SLOW,
);
