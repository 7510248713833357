import { existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';

const env = { TEND_SYNC_PASSPHRASE: 'walnut lantern river stone' };
const SLOW = 90_000;

test(
  'previews, connects, syncs and stops without the app',
  async () => {
    const cwd = realpathSync(scratchFolder());
    const place = join(cwd, 'place');
    const [desk, laptop] = [0, 1].map(() => commandLine(scratchFolder(), { env, cwd }));
    await desk.json('add', 'Write the plan');

    const preview = await desk('sync', 'connect', 'place');
    expect(preview).toMatchObject({ code: 3, stdout: expect.stringContaining('1 item from this computer') });
    expect(existsSync(place)).toBe(false);
    await desk.json('sync', 'connect', 'place', '--yes');
    await laptop.json('sync', 'connect', place, '--yes');
    await laptop.json('add', 'Book the room');
    expect(await laptop.json('sync')).toEqual({ sent: 1, received: 0 });
    expect(await desk.json('sync')).toEqual({ sent: 0, received: 1 });
    expect(await desk.json('sync', 'status')).toMatchObject({
      place,
      computers: [{ isThis: true }, { isThis: false }],
      problem: null,
    });

    for (const name of readdirSync(place)) rmSync(join(place, name), { recursive: true });
    expect(await desk('sync')).toMatchObject({ code: 1, stderr: expect.stringContaining('connect again') });
    expect((await desk('doctor', '--details')).stdout).toMatch(
      /Problem +Sync .*\n.*connect again.*Computers:/,
    );
    expect(await desk.json('sync', 'stop')).toMatchObject({ place: null, computers: [], problem: null });
    expect(await desk.json('todos')).toHaveLength(2);
  },
  SLOW,
);

test(
  'passes its own passphrase to a running app that has none',
  async () => {
    const app = await openTestApp();
    const server = await serveApp(app.core);
    onTestFinished(() => server.close());
    const place = scratchFolder();

    const without = await commandLine(app.home)('sync', 'connect', place, '--yes');
    expect(without).toMatchObject({ code: 3, stderr: expect.stringContaining('TEND_SYNC_PASSPHRASE') });
    await commandLine(app.home, { env }).json('sync', 'connect', place, '--yes');
    expect(await app.call('sync.run')).toEqual({ sent: 0, received: 0 });
    const wrong = commandLine(app.home, { env: { TEND_SYNC_PASSPHRASE: 'not the passphrase' } });
    expect(await wrong('sync')).toMatchObject({ code: 1, stderr: expect.stringContaining('wrong') });
  },
  SLOW,
);

test(
  'only a round loads age, and only a round or a synced change loads Automerge',
  async () => {
    const spy = join(scratchFolder(), 'spy.cjs');
    writeFileSync(
      spy,
      `process.on('exit', () => {
      const code = Object.keys(require.cache).map((file) => require('node:fs').readFileSync(file, 'latin1')).join();
      for (const mark of ['automerge_wasm' + '_bg.wasm', 'age-encryption' + '.org/v1', 'tend' + '-sync'])
        if (code.includes(mark)) console.error('loaded', mark);
    });`,
    );
    const tend = commandLine(scratchFolder(), {
      env: { ...env, NODE_OPTIONS: `--require ${JSON.stringify(spy)}` },
    });
    for (const args of [['add', 'Write the plan'], ['sync', 'status'], ['doctor']])
      expect((await tend(...args)).stderr).not.toContain('loaded');
    expect((await tend('sync', 'connect', scratchFolder(), '--yes')).stderr).toMatch(
      /automerge[^]*age-[^]*tend-sync/,
    );
    expect((await tend('add', 'Book the room')).stderr).toBe('loaded automerge_wasm_bg.wasm\n');
    expect((await tend('today')).stderr).not.toContain('loaded');
  },
  SLOW,
);
