import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { items } from '../../../../src-main/kernel/records/items';
import { openTestApp, scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli.js';
import { connectAssistant } from '../../../support/mcp.js';

// It is Wednesday 10 March 2027, at 10:00.
async function openToday() {
  const app = await openTestApp();
  const add = (description, due, fields) => app.run('items.add', { description, due, ...fields }).id;
  function today(query) {
    const { sections, rows } = app.run('today.list', { grouped: true, ...query });
    const titles = rows.map(({ title }) => title);
    return Object.fromEntries(sections.map(({ name, count }) => [name, titles.splice(0, count).join(' ')]));
  }
  const sortOut = (id, answer) => app.run('today.sortOut', { ids: [id], answer })[0];
  return { ...app, add, today, sortOut };
}

describe('the Today section', () => {
  test('leads with what is starred, pressing or newly late, and folds the older once there are four', async () => {
    const { run, add, today } = await openToday();
    add('timed', '2027-03-10T18:00');
    add('planned', null, { planned: '2027-03-10' });
    add('due', '2027-03-10');
    add('morning', '2027-03-10T08:00');
    add('yesterday', '2027-03-09');
    add('starred', '2027-02-01', { starred: true });
    add('p1', '2027-02-02', { priority: 'P1' });
    for (const day of [3, 4, 5]) add(`old${day}`, `2027-03-0${day}`);
    const [leading, rest] = ['starred p1 yesterday morning', 'due planned timed'];
    expect(today({ fold: true })).toEqual({ Today: `${leading} old3 old4 old5 ${rest}` });
    expect(run('today.folded')).toBeNull();

    add('old8', '2027-03-08T23:00');
    expect(today({ fold: true })).toEqual({ Today: `${leading} ${rest}` });
    expect(today()).toEqual({ Today: `${leading} ${rest}`, Overdue: 'old3 old4 old5 old8' });
    expect(run('today.folded')).toEqual({ count: 4, total: run('today.overdue').total, oldestDays: 7 });
    expect(run('today.counts')).toMatchObject({ today: 11, overdue: 8 });
    expect([run('today.list').total, run('today.overdue').total]).toEqual([11, 8]);
  });

  test('takes any order by hand, and what becomes late afterwards still leads', async () => {
    const { run, add, today, advance } = await openToday();
    const late = add('late', '2027-03-09');
    add('later', '2027-03-09T12:00');
    const planned = add('planned', null, { planned: '2027-03-10' });
    const timed = add('timed', '2027-03-10T11:00');
    run('today.move', { id: planned, side: 'before', other: late });
    expect(today().Today).toBe('planned late later timed');
    run('today.move', { id: timed, side: 'after', other: late });
    expect(today().Today).toBe('planned late timed later');
    expect(run('today.list').rows.map(({ title }) => title)).toEqual(['late', 'later', 'timed', 'planned']);
    advance({ minutes: 90 });
    expect(today().Today).toBe('timed planned late later');
  });

  test('keeps the hand orders of the released sections, each in its part', async () => {
    const { core, add, today } = await openToday();
    const parts = {
      Planned: [null, { planned: '2027-03-10' }],
      'Later today': ['2027-03-10T18:00'],
      'To do': ['2027-03-10'],
      Overdue: ['2027-03-09'],
    };
    for (const [section, fields] of Object.entries(parts))
      for (const orderKey of ['a2', 'a1']) {
        const id = add(section[0] + orderKey[1], ...fields);
        await core.write({ command: 'today.move', action: '', actor: 'user' }, ({ store }) =>
          items.update(store, id, { handOrder: { section, orderKey } }),
        );
      }
    expect(today()).toEqual({ Today: 'O1 O2 T1 T2 P1 P2 L1 L2' });
  });
});

describe('Sort out', () => {
  test.each([
    ['2027-03-08T15:00', {}, 'done', { done: '2027-03-10', dismissed: false }],
    ['2027-03-08T15:00', {}, 'today', { due: '2027-03-10T15:00' }],
    ['2027-03-08T08:00', {}, 'today', { due: '2027-03-10' }],
    ['2027-03-08T08:00', {}, '2027-03-12', { due: '2027-03-12T08:00', planned: null }],
    ['2027-03-08', { priority: 'P1' }, '2027-03-12', { due: '2027-03-12', planned: '2027-03-12' }],
    ['2027-03-08', {}, 'someday', { due: null, planned: 'someday' }],
    ['2027-03-08', {}, 'drop', { dismissed: true }],
  ])('due %s with %j, answered %s', async (due, fields, answer, after) => {
    const { add, sortOut } = await openToday();
    expect(sortOut(add('Pay', due, fields), answer)).toMatchObject(after);
  });

  test('leaves nothing overdue, ends no series, and is undone in one step', async () => {
    const { run, call, get, add, sortOut } = await openToday();
    const cases = fc.record({
      due: fc.constantFrom('2027-02-20', '2027-03-09', '2027-03-09T08:00', '2027-03-10T08:00'),
      kind: fc.constantFrom('todo', 'reminder'),
      priority: fc.constantFrom('P0', 'P3'),
      planned: fc.constantFrom(null, '2027-03-01', 'someday'),
      rule: fc.constantFrom(null, 'FREQ=DAILY', 'FREQ=WEEKLY'),
      fromCompletion: fc.boolean(),
      answer: fc.constantFrom('done', 'today', '2027-03-15', 'someday', 'drop'),
    });
    for (const { due, rule, fromCompletion, answer, ...fields } of await fc.sample(cases, {
      seed: 3,
      numRuns: 150,
    })) {
      const repeat = rule && { rule, start: due, ...(fromCompletion && { fromCompletion }) };
      const id = add('Pay', due, { ...fields, repeat });
      const before = { ...get(id), updatedAt: expect.anything() };
      const after = sortOut(id, answer);
      expect(run('today.overdue').rows, JSON.stringify({ due, repeat, answer })).toEqual([]);
      if (repeat) expect(after).toMatchObject({ repeat: before.repeat, done: null });
      if (answer === '2027-03-15') expect(run('today.list').total).toBe(0);
      await call('history.undo');
      expect(get(id)).toEqual(before);
      run('items.remove', { ids: [id] });
    }
  });

  test('refuses a date that has passed, and an item that is not overdue', async () => {
    const { add, sortOut } = await openToday();
    expect(() => sortOut(add('Pay', '2027-03-01'), '2027-03-09')).toThrow(/has passed too/);
    expect(() => sortOut(add('Pay', '2027-03-10'), 'drop')).toThrow(/is not overdue/);
  });

  test('works from the command line and for an assistant', async () => {
    const home = scratchFolder();
    const env = { ...process.env, TEND_HOME: home, TEND_NOW: '2027-03-10T15:00:00Z' };
    const args = [join(root, 'scripts', 'tend.cjs')];
    const { use, close } = await connectAssistant({ command: process.execPath, args, env });
    onTestFinished(close);
    for (const due of ['2027-03-02', '2027-03-01']) await use('add_todo', { description: 'Pay', due });
    const tend = commandLine(home);
    expect(await tend.json('overdue')).toMatchObject([{ id: 'TODO-2' }, { id: 'TODO-1' }]);
    expect(await tend.json('sort-out', 'TODO-2', 'friday')).toMatchObject({ due: '2027-03-12' });
    expect(await tend('sort-out', 'TODO-1', 'perhaps')).toMatchObject({ code: 2 });
    expect((await use('get_overdue', {})).data.items).toMatchObject([{ id: 'TODO-1' }]);
    expect((await use('sort_out', { id: 'TODO-1', answer: 'someday' })).text).toContain('planned someday');
    expect(await tend.json('overdue')).toEqual([]);
  });
});

test('a sweep question is on its row in Today, or else in Approvals, and is counted once', async () => {
  const { run, call, add, advance } = await openToday();
  const ids = [add('Pay the council tax by 15 March', null, { kind: 'reminder', planned: '2027-03-10' })];
  advance({ days: 20 });
  await call('sweep.run', { notify: true });
  const inApprovals = () => [run('proposals.count'), run('proposals.list', { outsideToday: true }).total];
  const [{ id, why }] = run('proposals.list').rows;
  expect(run('today.list').rows).toMatchObject([{ question: { id, why } }]);
  expect(inApprovals()).toEqual([0, 0]);
  expect(run('alerts.take', {}, 'system')).toEqual([]);

  run('items.plan', { ids, planned: null });
  await call('sweep.run');
  expect([run('today.list').total, ...inApprovals()]).toEqual([0, 1, 1]);
});
