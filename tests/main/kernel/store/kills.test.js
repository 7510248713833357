// TEND_KILLS=200 makes the long run.
import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { storeFile } from '../../../../src-main/platform/environment';
import { MIGRATIONS } from '../../../../src-main/kernel/store/migrations';
import { openTestApp, scratchFolder } from '../../../support/app';
import { HEAD } from '../../../support/folder';
import { connectAssistant } from '../../../support/mcp';
import { titlesOf, writeOldStore, writeStoreWithHistory } from '../../../support/stores';

const EACH = Math.ceil(Number(process.env.TEND_KILLS ?? 10) / 5);
const OPTIONS = { timeout: 60_000 + EACH * 10_000 };
const ROWS = 2000;

/** The program itself and not its launcher, so that the signal reaches the process that writes. */
const CLI = join(root, 'dist', 'main', 'cli.cjs');
const envOf = (home) => ({ ...process.env, TEND_HOME: home, TEND_NOW: '2027-03-10T15:00:00Z', TZ: 'UTC' });

/** How far through its work each process is killed. */
const fractions = () =>
  Array.from({ length: EACH * 10 }, (_, n) => hash('sha256', `kill ${n}`, 'buffer').readUInt16BE() / 2 ** 16);

/** Kills the command `after` milliseconds from when it opens the store, unless it has ended by then. */
async function runCommand(home, args, after) {
  const child = spawn(process.execPath, [CLI, ...args, '--json'], { env: envOf(home) });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  while (!existsSync(`${storeFile(home)}-wal`) && child.exitCode === null) await sleep(1);
  const opened = performance.now();
  const timer = after === undefined ? undefined : setTimeout(() => child.kill('SIGKILL'), after);
  const [stdout, stderr, [, signal]] = await ended;
  clearTimeout(timer);
  expect(stderr).toBe('');
  return { killed: signal === 'SIGKILL', acknowledged: stdout !== '', took: performance.now() - opened };
}

async function inspect(home, check) {
  const app = await openTestApp({ home });
  expect(app.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(app.run('todos.list').total).toBe(app.store.count(`items WHERE kind = 'todo' AND done IS NULL`));
  for (const { path } of app.run('backups.list')) {
    const backup = new Database(path, { readonly: true });
    expect(backup.pragma('integrity_check', { simple: true })).toBe('ok');
    backup.close();
  }
  await check(app);
  await app.core.close();
}

/** Each run starts from a copy of `start`. The first is left to finish, which shows how long the work takes. */
async function killDuring(start, args, check) {
  const home = join(scratchFolder(), 'home');
  async function round(after) {
    rmSync(home, { recursive: true, force: true });
    cpSync(start, home, { recursive: true });
    const run = await runCommand(home, args, after);
    await inspect(home, (app) => check(app, run.acknowledged));
    return run;
  }
  let { took } = await round();
  let kills = 0;
  for (const fraction of fractions()) {
    const run = await round(took * fraction);
    if (!run.killed) took = run.took;
    else if (++kills === EACH) break;
  }
  expect(kills).toBe(EACH);
}

async function closedStore(fill) {
  const app = await openTestApp();
  await fill(app);
  await app.core.close();
  return app.home;
}

function manyTodos() {
  const path = join(scratchFolder(), 'TODO.md');
  const rows = Array.from({ length: ROWS }, (_, n) => `| TODO-${n + 10} | row ${n} | General | | P3 | | |\n`);
  writeFileSync(path, HEAD + rows.join(''));
  return path;
}

test('killed amid a stream of writes, the store holds each one that was acknowledged', OPTIONS, async () => {
  const home = scratchFolder();
  const acknowledged = [];
  let sent = 0;
  for (const fraction of fractions().slice(0, EACH)) {
    const { client, use } = await connectAssistant({
      command: process.execPath,
      args: [CLI],
      env: envOf(home),
    });
    async function write() {
      const description = `write ${++sent}`;
      expect((await use('add_todo', { description })).isError).toBe(false);
      acknowledged.push(description);
    }
    await write();
    const { pid } = client.transport;
    setTimeout(() => process.kill(pid, 'SIGKILL'), 200 * fraction);
    await expect(async () => {
      for (;;) await write();
    }).rejects.toThrow(/closed|not connected/i);
    await inspect(home, ({ store }) => {
      expect(titlesOf(store)).toEqual(expect.arrayContaining(acknowledged));
      expect(store.count(`changes WHERE "table" = 'items'`)).toBe(store.count('items'));
    });
  }
});

test('a killed import is there whole or not at all', OPTIONS, async () => {
  const start = await closedStore((app) => app.run('items.add', { description: 'earlier' }));
  await killDuring(start, ['import', manyTodos(), '--yes'], (app, acknowledged) => {
    expect(acknowledged ? [ROWS + 1] : [1, ROWS + 1]).toContain(app.store.count('items'));
    expect(app.run('items.search', { text: 'earlier' })).toHaveLength(1);
  });
});

test(
  'a killed sweep has logged all that it closed, and the next one finishes the work',
  OPTIONS,
  async () => {
    const count = 300;
    const start = await closedStore(({ core }) =>
      core.write({ command: 'items.add', action: 'Added', actor: 'user' }, ({ run }) => {
        for (let n = 0; n < count; n++)
          run('items.add', {
            kind: 'reminder',
            description: `Paperwork ${n}`,
            checklist: [{ title: 'Sign', done: true }],
          });
      }),
    );
    await killDuring(start, ['sweep'], async ({ store, call }, acknowledged) => {
      const closed = () => store.count(`items WHERE done IS NOT NULL`);
      expect(store.count('log')).toBe(closed());
      if (!acknowledged) await call('sweep.run');
      expect([closed(), store.count('log')]).toEqual([count, count]);
    });
  },
);

test('a killed upgrade is made again, and has its backup', OPTIONS, async () => {
  const start = scratchFolder();
  writeOldStore(storeFile(start), ROWS * 3);
  await killDuring(start, ['settings'], (app) => {
    expect(app.store.db.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
    expect(app.store.count('items')).toBe(ROWS * 3);
    expect(app.run('backups.list')[0].kind).toBe('upgrade');
  });
});

test('a killed upgrade of the last release loses no item and no history', OPTIONS, async () => {
  const start = scratchFolder();
  writeStoreWithHistory(storeFile(start), ROWS);
  await killDuring(start, ['settings'], async (app) => {
    expect(app.store.count(`changes WHERE "table" = 'items'`)).toBe(ROWS * 3);
    expect(app.store.count('items WHERE done IS NOT NULL')).toBe(ROWS);
    await app.call('history.undo');
    expect(app.store.count('items WHERE done IS NULL')).toBe(ROWS);
  });
});

test('a killed restore leaves the old state, or the new one with the old backed up', OPTIONS, async () => {
  const start = await closedStore(async (app) => {
    await app.call('import.run', { path: manyTodos() });
    await app.call('backups.create');
    app.run('items.add', { description: 'later' });
  });
  await killDuring(start, ['restore-backup', '1', '--yes'], (app, acknowledged) => {
    const count = app.store.count('items');
    expect(acknowledged ? [ROWS] : [ROWS, ROWS + 1]).toContain(count);
    if (count === ROWS) expect(app.run('backups.list')[0].kind).toBe('restore');
  });
});
