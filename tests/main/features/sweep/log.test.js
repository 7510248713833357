import { expect, test } from 'vitest';
import { sweepSummary } from '../../../../src-shared/rules/views/sweep-summary';
import { openWithFolder } from '../../../support/folder';

const verbs = (app) => app.run('sweep.log').map(({ verb }) => verb);
const closedForYou = (app) => app.run('proposals.list').rows.filter(({ row }) => row === 'closed');
const setState = (app, state, id = 'REM-1') =>
  app.run(state === 'done' ? 'items.complete' : 'items.reopen', { ids: [id] });

async function afterClose() {
  const app = await openWithFolder();
  await app.follow();
  app.run('items.add', {
    kind: 'reminder',
    description: 'Ski trip paperwork',
    checklist: [{ title: 'step', done: true }],
  });
  app.advance({ days: 2 });
  await app.call('sweep.run');
  await app.sync();
  expect(closedForYou(app)).toHaveLength(1);
  return app;
}

test('a restore is logged once, and what the user then completes was not closed for them', async () => {
  const app = await afterClose();
  setState(app, 'open');
  setState(app, 'done');
  expect(closedForYou(app)).toEqual([]);
  setState(app, 'open');
  expect(verbs(app)).toEqual(['restore', 'complete']);
  await app.sync();
  expect(app.read('life/log.md')).toMatch(
    /Closed REM-1.*\nRestored REM-1 — Ski trip paperwork: You restored it\n$/,
  );
});

test('undoing a restore takes its line back', async () => {
  const app = await afterClose();
  setState(app, 'open');
  await app.call('history.undo');
  expect(verbs(app)).toEqual(['complete']);
  expect(closedForYou(app)).toHaveLength(1);
});

test('undoing the sweep’s close is a restore too', async () => {
  const app = await afterClose();
  await app.call('history.undo');
  await app.sync();
  expect(app.read('life/log.md')).toContain('Restored REM-1');
  await app.call('history.redo');
  expect(verbs(app)).toEqual(['complete']);
});

test('reopening what the sweep never closed is not logged', async () => {
  const app = await afterClose();
  const { id } = app.run('items.add', { kind: 'reminder', description: 'Call Ana' });
  for (const state of ['done', 'open']) setState(app, state, id);
  expect(verbs(app)).toEqual(['complete']);
});

test('the summary of a run names everything that waits for the user', async () => {
  const app = await openWithFolder();
  app.run('items.add', { kind: 'reminder', description: 'Your weekly newsletter is ready to view' });
  app.run('items.add', { kind: 'reminder', description: 'Pay the plumber', due: '2027-03-12' });
  const summary = async () => sweepSummary(await app.call('sweep.run'));
  expect(await summary()).toBe('Swept 2 reminders: 0 closed, 1 to approve, 1 kept.');
  app.advance({ days: 31 });
  expect(await summary()).toBe('Swept 2 reminders: 0 closed, 1 to approve, 1 question, 0 kept.');
});
