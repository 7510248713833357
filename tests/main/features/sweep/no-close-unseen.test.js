import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli';
import { startGitHub } from '../../../support/github/server.js';

const TICKED = [{ title: 'Sign', done: true }];
const HOUR = 60;

const scheduled = async (app) => (await app.call('sweep.run', {}, 'system')).items[0]?.outcome;
const closes = (app) => app.run('sweep.todaysCloses');
const look = (app) => app.call('sweep.markSeen', { ids: closes(app).closing.map(({ id }) => id) });

async function announced() {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Club form', checklist: TICKED });
  expect(await scheduled(app)).toBe('closing');
  return app;
}

describe('a scheduled sweep', () => {
  test('only announces, for as long as the user has not seen that', async () => {
    const app = await announced();
    app.advance({ days: 30 });
    expect(await scheduled(app)).toBe('closing');
    expect(closes(app)).toMatchObject({ closing: [{ reminderId: 'REM-1', seen: false }], closed: [] });
    expect(app.run('proposals.count')).toBe(0);
    expect(app.run('proposals.batch')).toEqual([]);
  });

  test('closes 20 hours after the row was seen, and the close stays in Today for that day', async () => {
    const app = await announced();
    await look(app);
    app.advance({ minutes: 20 * HOUR - 1 });
    await look(app);
    expect(await scheduled(app)).toBe('closing');
    app.advance({ minutes: 1 });
    expect(await scheduled(app)).toBe('auto-complete');
    expect(closes(app)).toMatchObject({ closing: [], closed: [{ reminderId: 'REM-1' }] });
    app.advance({ days: 1 });
    expect(closes(app).closed).toEqual([]);
  });

  test('announces afresh when the reminder has changed since it was seen', async () => {
    const app = await announced();
    await look(app);
    app.run('items.update', { id: 'REM-1', description: 'Gym form' }, 'agent');
    app.advance({ days: 2 });
    expect(await scheduled(app)).toBe('closing');
  });

  test('leaves alone what the user kept open, and after an edit only proposes', async () => {
    const app = await announced();
    await look(app);
    app.run('proposals.reject', { ids: ['REM-1'] });
    app.advance({ days: 2 });
    expect(await scheduled(app)).toBe('keep');
    app.run('items.update', { id: 'REM-1', description: 'Gym form' });
    expect((await app.call('sweep.run')).items[0].outcome).toBe('propose-complete');
  });

  test('takes an announcement back when closing is turned off', async () => {
    const app = await announced();
    app.run('settings.update', { autoSync: false });
    expect(await scheduled(app)).toBe('propose-complete');
    expect(closes(app).closing).toEqual([]);
  });
});

test('an assistant can neither close through the sweep nor mark a row as seen', async () => {
  const app = await announced();
  expect((await app.call('sweep.run', {}, 'agent')).items[0].outcome).toBe('closing');
  await expect(app.call('sweep.markSeen', { ids: ['PROP-1'] }, 'agent')).rejects.toThrow(/Only the user/);
});

test('the user’s sweep closes at once, even while a scheduled one is running', async () => {
  const app = await announced();
  const [, own] = await Promise.all([scheduled(app), app.call('sweep.run')]);
  expect(own.items[0].outcome).toBe('auto-complete');
});

test('last year’s ticks do not close a reminder when its new date has passed', async () => {
  const app = await openTestApp();
  app.run('items.add', {
    kind: 'reminder',
    description: 'Service the bike',
    checklist: TICKED,
    due: '2027-03-01',
  });
  app.run('items.reschedule', { ids: ['REM-1'], due: '2028-03-01' });
  expect((await app.call('sweep.run')).items[0].outcome).toBe('keep');
  app.advance({ days: 370 });
  expect((await app.call('sweep.run')).items[0].outcome).toBe('needs-you');
});

describe('finishing the work', () => {
  async function claim() {
    const app = await openTestApp();
    const todoId = app.run('items.add', { description: 'Submit insurance claim' }).id;
    app.run('items.add', {
      kind: 'reminder',
      description: 'Cancel the temporary cover',
      due: '2027-04-21',
      todoId,
    });
    app.run('items.add', { kind: 'reminder', description: 'Check that the insurer has paid', todoId });
    app.run('items.complete', { ids: [todoId] });
    return app;
  }
  const asked = (app) => app.run('sweep.closeQuestions').map(({ reminderId }) => reminderId);

  test('asks about each reminder of the todo, and either answer is final', async () => {
    const app = await claim();
    expect(asked(app)).toEqual(['REM-1', 'REM-2']);
    app.run('sweep.answer', { id: 'REM-1', answer: 'did-it' });
    app.run('proposals.reject', { ids: ['REM-2'] });
    expect(asked(app)).toEqual([]);
    expect((await app.call('sweep.run')).items).toMatchObject([{ id: 'REM-2', outcome: 'keep' }]);
    expect(stateOf(app.get('REM-1'))).toBe('done');
  });

  test('is undone together with its questions', async () => {
    const app = await claim();
    await app.call('history.undo');
    expect(app.run('proposals.count')).toBe(0);
  });

  test('leaves an unanswered question in Approvals', async () => {
    const app = await claim();
    app.advance({ minutes: 11 });
    expect([asked(app), app.run('proposals.count')]).toEqual([[], 2]);
  });

  test('asks at the last step only, and again when a kept reminder’s date has passed', async () => {
    const app = await openTestApp();
    const checklist = ['Outline', 'Slides'].map((title) => ({ title, done: false }));
    app.run('items.add', { kind: 'reminder', description: 'Give the talk', due: '2027-03-11', checklist });
    app.run('items.tickStep', { id: 'REM-1', step: '1', done: true });
    expect(asked(app)).toEqual([]);
    app.run('items.tickStep', { id: 'REM-1', step: '2', done: true });
    expect(asked(app)).toEqual(['REM-1']);
    app.run('proposals.reject', { ids: ['REM-1'] });
    app.advance({ days: 3 });
    expect((await app.call('sweep.run')).items[0].outcome).toBe('needs-you');
  });
});

test('the command line asks, announces, and counts only plain `today` as seen', async () => {
  const home = scratchFolder();
  const on = (day) => commandLine(home, { env: { TEND_NOW: `2027-03-${day}T15:00:00Z` } });
  const outcome = async (day) => (await on(day).json('sweep', '--unattended')).items[0].outcome;
  await on(10)('add', 'Pack the kitchen');
  await on(10)('add', '--as', 'reminder', 'Tape for the kitchen boxes');
  await on(10)('edit', 'REM-1', '--todo', 'TODO-1');
  expect((await on(10)('done', 'TODO-1')).stdout).toMatch(
    /Close this reminder\?\nREM-1 +Tape for the kitchen/,
  );

  expect(await outcome(10)).toBe('closing');
  await on(10).json('today');
  expect(await outcome(11)).toBe('closing');
  expect((await on(11)('today')).stdout).toMatch(/Closes tomorrow.*\nREM-1 +Tape/);
  expect(await outcome(12)).toBe('auto-complete');
  expect((await on(12)('today')).stdout).toMatch(/Closed for you.*\nREM-1 +Tape/);
});

test('no sequence of imports, refreshes, assistant calls and scheduled sweeps closes what the user never saw announced', async () => {
  const folder = scratchFolder();
  const github = await startGitHub();
  onTestFinished(() => github.close());
  let pulls = 0;
  const pick = (app, prefix, n) => {
    const { rows } = app.run(prefix === 'REM' ? 'reminders.list' : 'todos.list');
    return rows[n % Math.max(1, rows.length)]?.id;
  };
  const asAgent = (app, prefix, n, name, input) => {
    const id = pick(app, prefix, n);
    if (id) app.run(name, input(id), 'agent');
  };
  const STEPS = {
    importBoard(app, n) {
      const path = join(folder, 'board.json');
      const made = { createdAt: '2027-01-04T09:00:00Z', updatedAt: '2027-01-05T09:00:00Z' };
      const cases = [{ id: `CASE-${n}`, title: `Move flat ${n}`, status: 'done', ...made }];
      const reminders = [
        { id: `REM-${n}1`, title: `Form ${n}`, status: 'open', tasks: TICKED, ...made },
        { id: `REM-${n}2`, title: `Boxes ${n}`, status: 'open', caseId: `CASE-${n}`, ...made },
      ];
      writeFileSync(path, JSON.stringify({ cases, reminders }));
      return app.call('import.run', { path });
    },
    // Another computer's export brings announcements that only its user has seen.
    async importSeenElsewhere(app, n) {
      const other = await openTestApp({ now: '2027-01-05T09:00:00Z' });
      other.run('items.add', { kind: 'reminder', description: `Badge ${n}`, checklist: TICKED });
      await scheduled(other);
      await look(other);
      const path = join(scratchFolder(), 'tend.json');
      await other.call('export.json', { path });
      return app.call('import.run', { path });
    },
    async refresh(app, n) {
      const ref = `acme/api#${++pulls}`;
      github.pull(ref, { title: `Release ${n}` });
      const todoId = (await app.call('capture.add', { text: ref }, 'agent')).id;
      app.run('items.add', { kind: 'reminder', description: `Notes ${n}`, todoId }, 'agent');
      github.pull(ref, { state: 'merged' });
      await app.call('sources.refresh', {}, 'system');
    },
    addTicked: (app, n) =>
      app.run('items.add', { kind: 'reminder', description: `Permit ${n}`, checklist: TICKED }, 'agent'),
    addLinked(app, n) {
      const todoId = app.run('items.add', { description: `Trip ${n}` }, 'agent').id;
      app.run('items.add', { kind: 'reminder', description: `Map ${n}`, todoId }, 'agent');
    },
    completeTodo: (app, n) => asAgent(app, 'TODO', n, 'items.complete', (id) => ({ ids: [id] })),
    retitle: (app, n) => asAgent(app, 'REM', n, 'items.update', (id) => ({ id, description: `Card ${n}` })),
    assistantSweeps: (app) => app.call('sweep.run', {}, 'agent'),
    schedule: (app) => app.core.scheduler.runIfDue('sweep'),
    wait: (app, n) => app.advance({ minutes: n * 4 * HOUR }),
    async look(app, n, seen) {
      const rows = closes(app).closing.slice(0, n);
      for (const { reminderId, title } of rows) seen[`${reminderId} ${title}`] ??= app.core.clock().instant;
      if (rows.length > 0) await app.call('sweep.markSeen', { ids: rows.map(({ id }) => id) });
    },
  };
  const often = ['schedule', 'assistantSweeps', 'wait', 'look'];
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...often), fc.integer({ min: 1, max: 9 }));
  let closedInAll = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      const app = await openTestApp({
        env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token },
      });
      const seen = {};
      for (const [name, n] of steps) await STEPS[name](app, n, seen);
      for (const { id, title, closedAt } of app.run('reminders.list', { status: 'done' }).rows) {
        expect(Date.parse(closedAt) - Date.parse(seen[`${id} ${title}`])).toBeGreaterThanOrEqual(
          20 * 3_600_000,
        );
        closedInAll++;
      }
    }),
    { seed: 22, numRuns: 25 },
  );
  expect(closedInAll).toBeGreaterThan(0);
});
