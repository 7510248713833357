import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { workerRunner } from '../../../../src-main/doors/desktop/run-in-worker';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const runInWorker = workerRunner(join(root, 'dist/main/worker.cjs'));

test('every kind of write waits for a worker’s transaction at the gate, never on SQLite’s lock', async () => {
  const app = await openTestApp({ runInWorker });
  const { core } = app;
  // With no timeout, a write that reached SQLite while the worker held the lock would fail.
  app.store.db.pragma('busy_timeout = 0');
  const path = join(scratchFolder(), 'todo.txt');
  writeFileSync(path, Array.from({ length: 5000 }, (_, n) => `(A) Task ${n} @home\n`).join(''));
  core.scheduler.add({ name: 'job', isDue: () => true, run: () => {} });
  const failures = [];
  const writing = Promise.withResolvers();
  core.onEvent((event) => {
    if (event.type === 'job-failed') failures.push(event.error);
    // An import knows its total only inside its transaction.
    if (event.type === 'progress' && event.total !== null) writing.resolve();
  });

  const importing = app.call('import.run', { path });
  await writing.promise;
  const [added, captured] = await Promise.all([
    app.call('items.add', { description: 'A write command' }),
    app.call('capture.add', { text: 'A task' }),
    core.write({ command: 'items.add', action: 'Added', actor: 'user' }, ({ run }) =>
      run('items.add', { kind: 'reminder', description: 'The end of a task' }),
    ),
    core.bookkeep((store) => store.remember('note', 1)),
    core.scheduler.runIfDue('job'),
    importing,
  ]);

  expect([added.id, captured.id, failures]).toEqual(['TODO-5001', 'TODO-5002', []]);
  expect(app.run('today.counts')).toMatchObject({ todos: 5002, reminders: 1 });
});

test('a worker that dies while it holds the gate lets go of it', async () => {
  const file = join(scratchFolder(), 'dying.cjs');
  writeFileSync(
    file,
    `const { parentPort } = require('node:worker_threads');
     parentPort.once('message', () => process.exit(1)).postMessage({ gate: 'enter' });`,
  );
  const app = await openTestApp({ runInWorker: workerRunner(file) });
  await expect(app.call('backups.create')).rejects.toThrow('stopped before it had finished');
  expect((await app.call('items.add', { description: 'Still writable' })).id).toBe('TODO-1');
});

test('the store refuses a write that has not come through the gate', async () => {
  const { store } = await openTestApp();
  expect(() => store.remember('note', 1)).toThrow('core.write or core.bookkeep');
});

test.each([
  `UPDATE items SET starred = 1`,
  `UPDATE OR REPLACE items SET starred = 1`,
  `WITH chosen AS (SELECT 1) UPDATE items SET starred = 1`,
  `/* a comment */ update main."items" set starred = 1`,
  `DELETE FROM [items]`,
  `INSERT OR IGNORE INTO settings VALUES ('a', '1')`,
])('bookkeeping cannot change a record behind the journal: %s', async (sql) => {
  const { core, run } = await openTestApp();
  run('items.add', { description: 'Write the report' });
  run('items.add', { kind: 'reminder', description: 'Pay the rent' });
  await expect(core.bookkeep((store) => store.run(sql))).rejects.toThrow('outside the journal');
  await expect(core.bookkeep((store) => store.all(`${sql} RETURNING id`))).rejects.toThrow(
    'outside the journal',
  );
});
