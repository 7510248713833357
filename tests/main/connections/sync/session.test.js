import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const passphrase = 'walnut lantern river stone';
const env = { TEND_SYNC_PASSPHRASE: passphrase };
const SLOW = 60_000;

const add = (app, text) => app.call('capture.add', { text });
const titles = ({ store }) =>
  store
    .all('SELECT description FROM items')
    .map((row) => row.description)
    .sort();
const status = (app) => app.run('sync.status');
const empty = (place) => readdirSync(place).forEach((name) => rmSync(join(place, name), { recursive: true }));

async function connected(place = scratchFolder(), options = { env }) {
  const app = await openTestApp(options);
  await app.call('sync.connect', { place, ...(!options.env && { passphrase, keeping: 'memory' }) });
  return Object.assign(app, { place });
}

/** Notes the commands that the app would hand to a worker. */
function noteWorkers({ core }) {
  const started = [];
  core.runInWorker = ({ name, input, actor }) => (
    started.push(name),
    core.invoke(name, { core, actor }, input)
  );
  return started;
}

test('an address with a password is refused, and leaves no trace in the store', async () => {
  const app = await openTestApp({ env });
  for (const name of ['sync.preview', 'sync.connect'])
    await expect(app.call(name, { place: 'http://me:hunter2@127.0.0.1:1/list.git' })).rejects.toThrow(
      'holds a sign-in',
    );
  expect(app.store.db.serialize().toString('latin1')).not.toContain('hunter2');
});

test('an assistant can run no command of sync, and the user none that is handed the key', async () => {
  const app = await openTestApp({ env });
  const withKey = ['sync.openPlace', 'sync.joinPlace', 'sync.exchange'];
  for (const name of [
    'sync.status',
    'sync.preview',
    'sync.connect',
    'sync.run',
    'sync.stop',
    'sync.check',
    ...withKey,
  ])
    await expect(app.call(name, {}, 'agent'), name).rejects.toMatchObject({ code: 'forbidden' });
  for (const name of withKey) await expect(app.call(name), name).rejects.toMatchObject({ code: 'forbidden' });
});

test(
  'running apps exchange changes by themselves, and an idle look neither writes nor starts a worker',
  async () => {
    const desk = await connected();
    const laptop = await connected(desk.place);
    for (const { core } of [desk, laptop]) core.scheduler.start();
    await Promise.all([desk, laptop].map(({ core }) => core.scheduler.wake()));
    await add(desk, 'Write the plan');
    await expect.poll(() => titles(laptop), { timeout: 20_000 }).toEqual(['Write the plan']);
    for (const app of [laptop, desk, laptop]) await app.call('sync.run');

    const workers = noteWorkers(desk);
    const events = [];
    desk.core.onEvent((event) => events.push(event));
    const writes = () => desk.store.get('SELECT total_changes() AS count').count;
    const before = writes();
    desk.advance({ minutes: 5 });
    for (const cause of ['poll', 'arrival', 'change', 'retry'])
      await desk.call('sync.check', { cause }, 'sync');
    expect({ workers, events, writes: writes() }).toEqual({ workers: [], events: [], writes: before });
    expect(status(desk).syncedAt).toBe(desk.core.clock().instant);
  },
  SLOW,
);

test(
  'a problem keeps its age, holds changes back until the retry, and goes with the next good round',
  async () => {
    const desk = await connected(join(scratchFolder(), 'place'));
    renameSync(desk.place, `${desk.place}-away`);
    await expect(desk.call('sync.run')).rejects.toThrow('is missing');
    const { problemSince } = status(desk);

    desk.advance({ minutes: 30 });
    await add(desk, 'Made meanwhile');
    const workers = noteWorkers(desk);
    for (const cause of ['change', 'poll']) await desk.call('sync.check', { cause }, 'sync');
    expect(workers).toEqual([]);
    await desk.call('sync.check', { cause: 'retry' }, 'sync');
    expect(status(desk)).toMatchObject({ problem: expect.stringContaining('is missing'), problemSince });

    renameSync(`${desk.place}-away`, desk.place);
    await desk.call('sync.check', { cause: 'arrival' }, 'sync');
    expect(status(desk)).toMatchObject({ problem: null, problemSince: null });
    expect(titles(await connected(desk.place))).toEqual(['Made meanwhile']);
  },
  SLOW,
);

test(
  'an emptied or replaced place removes nothing, and connecting again uploads everything',
  async () => {
    const desk = await connected();
    await add(desk, 'Write the plan');
    await desk.call('sync.run');
    empty(desk.place);
    await expect(desk.call('sync.run')).rejects.toThrow('connect again');
    expect(status(desk).remedy).toBe('connect');

    const laptop = await connected(desk.place);
    const restarted = await openTestApp({ home: desk.home, env });
    for (const app of [desk, restarted]) await expect(app.call('sync.run')).rejects.toThrow('replaced');
    await desk.call('sync.connect', { place: desk.place });
    await laptop.call('sync.run');
    expect([titles(desk), titles(laptop)]).toEqual([['Write the plan'], ['Write the plan']]);
  },
  SLOW,
);

test(
  'the key is in no store, so a copy of the data folder asks for the passphrase',
  async () => {
    const desk = await connected(scratchFolder(), {});
    expect(desk.store.db.serialize().toString('latin1')).not.toMatch(/walnut|AGE-SECRET-KEY/);
    const home = scratchFolder();
    cpSync(desk.home, home, { recursive: true });
    const copy = await openTestApp({ home });

    await expect(copy.call('sync.run')).rejects.toThrow('Enter the passphrase');
    await expect(copy.call('sync.run', { passphrase: 'wrong', keeping: 'memory' })).rejects.toThrow('wrong');
    expect(status(copy).remedy).toBe('passphrase');
    await copy.call('sync.run', { passphrase, keeping: 'memory' });
    await copy.call('sync.run');
    expect(status(copy).problem).toBeNull();
  },
  SLOW,
);

test(
  'a wrong passphrase for another place leaves the present connection working',
  async () => {
    const desk = await connected(scratchFolder(), {});
    const { place } = await connected();
    await expect(
      desk.call('sync.connect', { place, passphrase: 'not the one', keeping: 'memory' }),
    ).rejects.toThrow('wrong');
    await desk.call('sync.run');
    expect(status(desk)).toMatchObject({ place: desk.place, problem: null });
  },
  SLOW,
);

test(
  'a large arrival gives one notification, which opens Activity',
  async () => {
    const desk = await connected();
    const laptop = await connected(desk.place);
    const ids = [];
    for (let number = 0; number < 25; number++) ids.push((await add(desk, `Read chapter ${number}`)).id);
    for (const app of [desk, laptop]) await app.call('sync.run');
    desk.run('items.complete', { ids });
    for (const app of [desk, laptop, laptop]) await app.call('sync.run');
    expect(laptop.run('alerts.take', {}, 'system')).toMatchObject([
      { title: expect.stringContaining('25 records'), page: 'activity' },
    ]);
    await laptop.call('sync.run');
    expect(laptop.run('alerts.take', {}, 'system')).toEqual([]);
  },
  SLOW,
);
