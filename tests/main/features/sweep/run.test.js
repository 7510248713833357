import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSweepDue } from '../../../../src-main/features/sweep/schedule';
import { momentAt } from '../../../../src-shared/time/moment';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app';

const TICKED = [{ title: 'step', done: true }];
const pending = (app) => app.run('proposals.list').rows.filter(({ row }) => row === 'proposal');
const outcomes = async (app) =>
  Object.fromEntries((await app.call('sweep.run')).items.map(({ id, outcome }) => [id, outcome]));

/** REM-1 is proven done, REM-2 and REM-3 are noise, and REM-4 is owed. */
async function staleBoard() {
  const app = await openTestApp();
  const todoId = app.run('items.add', { description: 'Ski trip' }).id;
  app.run('items.add', {
    kind: 'reminder',
    description: 'Ski trip paperwork',
    checklist: TICKED,
    todoId,
    domain: 'life',
  });
  app.run('items.add', { kind: 'reminder', description: 'Your weekly newsletter is ready to view' });
  app.run('items.add', { kind: 'reminder', description: 'Maybe look into standing desks' });
  app.run('items.add', { kind: 'reminder', description: 'Pay the plumber', due: '2027-03-12' });
  app.advance({ days: 20 });
  return app;
}

test('a run closes what is proven, logs it, asks about the rest, and a second run changes nothing', async () => {
  const app = await staleBoard();
  expect(await outcomes(app)).toEqual({
    'REM-1': 'auto-complete',
    'REM-2': 'propose-dismiss',
    'REM-3': 'propose-dismiss',
    'REM-4': 'needs-you',
  });
  expect(app.get('REM-1').completedAt).not.toBeNull();
  expect(app.run('sweep.log', { todoId: 'TODO-1' })).toMatchObject([
    { reminderId: 'REM-1', domain: 'life', approved: false },
  ]);
  expect(app.run('sweep.report')).toMatchObject({
    mode: 'auto',
    reviewed: 4,
    tally: { 'propose-dismiss': 2 },
  });

  const changes = app.store.count('changes');
  await app.call('sweep.run');
  expect(app.store.count('changes')).toBe(changes);
});

test('with autoSync off, even proof is a proposal', async () => {
  const app = await staleBoard();
  app.run('settings.update', { autoSync: false });
  expect(await app.call('sweep.run')).toMatchObject({
    mode: 'approval',
    tally: { 'auto-complete': 0, 'propose-complete': 1 },
  });
  expect(stateOf(app.get('REM-1'))).toBe('open');
});

test('a batch is approved with each row’s own verb, and one undo brings it all back', async () => {
  const app = await staleBoard();
  await app.call('sweep.run');
  app.run('proposals.edit', { id: 'REM-3', verb: 'complete' });
  await app.call('sweep.run');
  const before = pending(app);

  const decided = app.run('proposals.approve', { ids: app.run('proposals.batch').map(({ id }) => id) });
  expect(decided.map(({ item }) => [item.id, stateOf(item), item.completedAt !== null])).toEqual([
    ['REM-2', 'dismissed', false],
    ['REM-3', 'done', true],
  ]);
  await app.call('history.undo');
  expect(pending(app)).toEqual(before);
  expect(app.run('sweep.log')).toHaveLength(1);
});

test('a question cannot be approved, only answered', async () => {
  const app = await staleBoard();
  await app.call('sweep.run');
  expect(() => app.run('proposals.approve', { ids: ['REM-2', 'REM-4'] })).toThrow(/REM-4 is a question/);
  expect(stateOf(app.get('REM-2'))).toBe('open');
  expect(app.run('sweep.answer', { id: 'REM-4', answer: { due: '2027-04-20' } })).toMatchObject({
    done: null,
    due: '2027-04-20',
  });
  expect(pending(app).map(({ target }) => target)).not.toContain('REM-4');
});

test('a proposal is withdrawn when its reminder, or its reminder’s todo, changes', async () => {
  const app = await staleBoard();
  app.run('settings.update', { autoSync: false });
  await app.call('sweep.run');
  const { id } = pending(app).find(({ target }) => target === 'REM-2');
  app.run('items.update', { id: 'REM-2', notes: 'I do want this' });
  app.run('items.update', { id: 'TODO-1', starred: true });
  expect(pending(app).map(({ target }) => target)).toEqual(['REM-4', 'REM-3']);
  expect(() => app.run('proposals.approve', { ids: [id] })).toThrow(/withdrawn/);
});

test.each([
  ['restored', (app) => app.run('items.restore', { ids: ['REM-1'] })],
  ['brought back by Undo', (app) => app.call('history.undo')],
])('what was %s or kept is left alone until its evidence changes', async (_how, bringBack) => {
  const app = await staleBoard();
  await app.call('sweep.run');
  await bringBack(app);
  app.run('proposals.reject', { ids: ['REM-2'] });
  app.advance({ days: 60 });
  expect(await outcomes(app)).toMatchObject({ 'REM-1': 'keep', 'REM-2': 'keep' });

  app.run('items.complete', { ids: ['TODO-1'] });
  expect(await outcomes(app)).toMatchObject({ 'REM-1': 'auto-complete', 'REM-2': 'keep' });
});

test('an edit made while the sweep is running is respected', async () => {
  const app = await staleBoard();
  for (let n = 0; n < 150; n++)
    app.run('items.add', { kind: 'reminder', description: `Box ${n}`, checklist: TICKED });
  const openBoxes = () => app.run('reminders.list', { text: 'box' }).rows.map(({ id }) => id);
  let unticked;
  const stop = app.core.onEvent(() => {
    stop();
    [unticked] = openBoxes();
    app.run('items.update', { id: unticked, checklist: [{ title: 'step', done: false }] });
  });
  await app.call('sweep.run');
  expect(openBoxes()).toEqual([unticked]);
});

test('a scheduled run notifies once, and only with news', async () => {
  const app = await staleBoard();
  const news = async () => {
    await app.core.scheduler.runIfDue('sweep');
    return app.run('alerts.take', {}, 'system').filter(({ title }) => title.startsWith('Swept'));
  };
  expect(await news()).toMatchObject([{ body: '1 to close tomorrow, 2 to approve', page: 'today' }]);
  app.advance({ days: 1 });
  expect(await news()).toEqual([]);
  expect(app.run('sweep.runs')).toHaveLength(2);
});

test.each([
  ['day', '03-09T08:00', '03-10T07:59', false],
  ['day', '03-09T08:00', '03-10T08:00', true],
  ['day', '03-06T08:00', '03-10T06:00', true],
  ['week', '03-04T08:00', '03-10T09:00', false],
  ['week', '03-03T08:00', '03-10T09:00', true],
  ['never', '01-01T08:00', '03-10T09:00', false],
])('every %s, last at %s, now %s: due is %s', (sweepEvery, last, now, due) => {
  const [from, to] = [last, now].map((time) => momentAt(`2027-${time}Z`, 'UTC'));
  expect(isSweepDue({ sweepEvery, sweepTime: '08:00' }, from, to)).toBe(due);
});

test('emptying Trash leaves the lesson but none of the proposal’s text', async () => {
  const app = await staleBoard();
  const { uid } = app.get('REM-2');
  await app.call('sweep.run');
  app.run('proposals.approve', { ids: ['REM-2'] });
  await app.call('trash.empty');
  const [kept] = app.store.all('SELECT * FROM proposals WHERE target = :uid', { uid });
  expect(kept).toMatchObject({ title: '', command: null, status: 'approved' });
  expect(JSON.parse(kept.traits)).not.toEqual([]);
});

test('quick-add has a word about noise and duplicates, and none about a real reminder', async () => {
  const app = await staleBoard();
  const advice = (title, dueAt = null) => app.call('sweep.advise', { title, dueAt });
  expect(await advice('pay the plumber', '2027-03-12')).toMatch(/REM-4/);
  expect(await advice('keep an eye on flight prices')).not.toBeNull();
  expect(await advice('call the dentist', '2027-04-02T15:00')).toBeNull();
});

test('on any board, the sweep only completes, and only with proof', async () => {
  const reminder = fc.record({
    description: fc.constantFrom(
      'Pay the rent',
      'Dinner with the team',
      'Your order has shipped',
      'Waiting to hear from the bank',
      'Maybe learn Rust',
    ),
    due: fc.constantFrom(null, '2027-03-01', '2027-05-01'),
    checklist: fc.array(fc.record({ title: fc.constant('step'), done: fc.boolean() }), { maxLength: 2 }),
    dismissed: fc.constantFrom(false, false, true),
  });
  const property = fc.asyncProperty(fc.array(reminder, { maxLength: 12 }), async (board) => {
    const app = await openTestApp();
    const before = board.map(({ dismissed, ...fields }) => {
      const added = app.run('items.add', { kind: 'reminder', ...fields });
      return dismissed ? app.run('items.dismiss', { ids: [added.id] })[0] : added;
    });
    app.advance({ days: 20 });
    await app.call('sweep.run');
    for (const was of before) {
      const proven =
        stateOf(was) === 'open' && was.checklist.length > 0 && was.checklist.every(({ done }) => done);
      expect(proven ? ['open', 'done'] : [stateOf(was)]).toContain(stateOf(app.get(was.id)));
    }
    expect(app.run('reminders.list', { status: 'all' }).total).toBe(board.length);
    const changes = app.store.count('changes');
    await app.call('sweep.run');
    expect(app.store.count('changes')).toBe(changes);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test('editing a restored reminder does not hand it back to the same proof', async () => {
  const app = await staleBoard();
  await app.call('sweep.run');
  app.run('items.restore', { ids: ['REM-1'] });
  app.run('items.update', { id: 'REM-1', description: 'Paperwork for the ski trip' });
  expect(await outcomes(app)).toMatchObject({ 'REM-1': 'propose-complete' });
});

test('a new priority note pins what is already proposed', async () => {
  const app = await staleBoard();
  await app.call('sweep.run');
  app.run('priorities.save', { text: 'Standing desks' });
  await app.call('sweep.repin');
  expect(app.run('proposals.batch').map(({ pinned }) => pinned)).toEqual([false, true]);
});

test('the titles of labels that an import noted do not hold up a close, but an unknown field does', async () => {
  const app = await openTestApp();
  const path = join(scratchFolder(), 'cases.json');
  const done = { status: 'open', labels: ['money'], tasks: TICKED };
  const reminders = [
    { id: 'REM-1', title: 'Ski trip paperwork', ...done },
    { id: 'REM-2', title: 'Visa paperwork', ...done, followUp: 'post the originals' },
  ];
  const labels = [{ id: 'money', title: 'Bills to pay' }];
  writeFileSync(path, JSON.stringify({ schemaVersion: 15, cases: [], labels, reminders }));
  await app.call('import.run', { path });
  expect(app.get('REM-1').notes).toContain('Bills to pay');
  expect(await outcomes(app)).toEqual({ 'REM-1': 'auto-complete', 'REM-2': 'needs-you' });
});
