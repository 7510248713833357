import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

async function openPlanner(options) {
  const app = await openTestApp(options);
  const add = (description, fields) => app.run('items.add', { description, ...fields }).id;
  /** Today as `{heading: titles}`. */
  function today(query) {
    const { sections, rows } = app.run('today.list', { grouped: true, ...query });
    const titles = rows.map(({ title }) => title);
    return Object.fromEntries(sections.map(({ name, count }) => [name, titles.splice(0, count)]));
  }
  return { ...app, add, today };
}

describe('a plan', () => {
  test('puts a todo in Today and carries over, without raising its priority or notifying', async () => {
    const { run, add, get, today, advance } = await openPlanner();
    const id = add('Write');
    run('items.plan', { ids: [id], planned: '2027-03-10' });
    advance({ days: 5 });
    expect(today()).toEqual({ Today: ['Write'] });
    expect(get(id)).toMatchObject({ effectivePriority: get(id).ownPriority, due: null });
    expect(run('today.counts')).toMatchObject({ today: 1, overdue: 0 });
    expect(run('alerts.take', {}, 'system')).toEqual([]);
  });

  test.each(['2027-03-20', 'someday'])('for %s keeps a P0 out until its deadline comes', async (planned) => {
    const { add, today, advance } = await openPlanner();
    add('Write', { priority: 'P0', planned, due: '2027-03-11' });
    expect(today()).toEqual({});
    advance({ days: 1 });
    expect(today()).toEqual({ Today: ['Write'] });
  });

  test('is in Upcoming on its day, and then on its deadline; Someday has a list of its own', async () => {
    const { run, add, advance } = await openPlanner();
    add('Write', { planned: '2027-03-12', due: '2027-03-19' });
    const id = add('Learn Zig', { planned: 'someday' });
    expect(run('upcoming.list').sections).toEqual([{ name: '2027-03-12', count: 1 }]);
    expect(run('todos.list', { show: 'someday' }).rows).toMatchObject([{ id }]);
    expect(run('standup.get').next).toEqual([]);
    advance({ days: 2 });
    expect(run('upcoming.list').sections).toEqual([{ name: '2027-03-19', count: 1 }]);
  });

  test('ends a snooze that would hide it, shows in the history and can be undone', async () => {
    const { run, call, add, get, today } = await openPlanner();
    const ids = [add('Write')];
    run('items.snooze', { ids, until: '2027-03-15' });
    run('items.plan', { ids, planned: '2027-03-10' });
    expect(today()).toEqual({ Today: ['Write'] });
    expect(JSON.stringify(run('history.list', { subject: ids[0] }))).toContain('Planned: none → 10 Mar 2027');
    await call('history.undo');
    expect(get(ids[0])).toMatchObject({ planned: null, snoozedUntil: '2027-03-15' });
  });

  test('is refused for a finished item and a day that does not exist', async () => {
    const { run, add } = await openPlanner();
    const plan = (id, planned) => () => run('items.plan', { ids: [id], planned });
    expect(plan(add('Old', { done: '2027-03-09' }), 'someday')).toThrow(/is done/);
    expect(plan(add('Write'), '2027-02-30')).toThrow(/not a date that exists/);
  });

  test('comes from a typed line, with or without a link', async () => {
    const { call, get } = await openPlanner();
    for (const text of ['write the report start thu due mar 19', 'review acme/api#9 start thu due mar 19']) {
      const { id } = await call('capture.add', { text });
      expect(get(id)).toMatchObject({ planned: '2027-03-11', due: '2027-03-19' });
    }
  });

  test('never makes Today list an item twice, or differ between its two orders', async () => {
    const { run, add } = await openPlanner();
    const days = [null, '2027-03-09', '2027-03-10', '2027-03-11'];
    const expected = [];
    for (const planned of [...days, 'someday'])
      for (const due of [...days, '2027-03-10T08:00', '2027-03-10T18:00'])
        for (const priority of ['P1', 'P3']) {
          const id = add('Write', { planned, due, priority });
          const isDue = due !== null && due < '2027-03-11';
          if (isDue || (planned ? planned <= '2027-03-10' : priority === 'P1')) expected.push(id);
        }
    for (const grouped of [true, false]) {
      const ids = run('today.list', { grouped }).rows.map(({ id }) => id);
      expect(ids.toSorted()).toEqual(expected.toSorted());
    }
  });
});

describe('ordering Today by hand', () => {
  test('gives the order that the same moves give to a plain list', async () => {
    const { run, add, today } = await openPlanner();
    const titles = ['a', 'b', 'c', 'd', 'e'];
    const ids = Object.fromEntries(titles.map((title) => [title, add(title, { planned: '2027-03-10' })]));
    const pair = fc.shuffledSubarray(titles, { minLength: 2, maxLength: 2 });
    const moves = await fc.sample(fc.tuple(pair, fc.constantFrom('before', 'after')), {
      seed: 1,
      numRuns: 40,
    });
    let expected = titles;
    for (const [[moved, other], side] of moves) {
      run('today.move', { id: ids[moved], side, other: ids[other] });
      const rest = expected.filter((title) => title !== moved);
      expected = rest.toSpliced(rest.indexOf(other) + Number(side === 'after'), 0, moved);
      expect(today().Today).toEqual(expected);
    }
  });

  test('mixes todos and reminders, is no edit, stays within a section and can be undone', async () => {
    const { run, call, add, get, today, advance } = await openPlanner();
    const reminder = run('items.add', { kind: 'reminder', description: 'Call', due: '2027-03-10' });
    const other = add('Fix', { priority: 'P1' });
    const [folded] = [1, 2, 3, 4].map((day) => add('Old', { due: `2027-03-0${day}` }));
    advance({ minutes: 5 });
    run('today.move', { id: reminder.id, side: 'after', other });
    expect(today().Today).toEqual(['Fix', 'Call']);
    expect(get(reminder.id).updatedAt).toBe(reminder.updatedAt);
    expect(() => run('today.move', { id: folded, side: 'before', other })).toThrow(/under “Overdue”/);
    await call('history.undo');
    expect(today().Today).toEqual(['Call', 'Fix']);
  });
});

describe('the day’s pick', () => {
  const offered = (run) =>
    run('today.candidates')?.flatMap(({ reason, todos }) => todos.map(({ title }) => `${reason} ${title}`));

  test('offers what carried over, is nearly due or is new, once a day', async () => {
    const { run, call, add, today, advance } = await openPlanner();
    const carried = add('Write', { planned: '2027-03-10' });
    add('Renew', { due: '2027-03-13' });
    const fresh = add('Read');
    add('Learn Zig', { planned: 'someday' });
    add('Fix', { priority: 'P1' });
    add('Sign', { status: '[BLOCKED] Legal' });
    expect(offered(run)).toEqual([]);
    advance({ days: 1 });
    expect(offered(run)).toEqual(['carried Write', 'due Renew', 'new Read']);
    run('today.pick', { plan: [fresh], unplan: [carried] });
    expect(today().Today).toEqual(['Fix', 'Read']);
    expect(run('today.candidates')).toBeNull();
    await call('history.undo');
    expect(today().Today).toEqual(['Fix', 'Write']);
    advance({ days: 1 });
    expect(offered(run)).toEqual(['carried Write', 'due Renew']);
  });

  test('counts all that it could offer, and skipping it changes nothing', async () => {
    const { run, add, advance } = await openPlanner();
    for (let count = 0; count < 8; count++) add('Write', { planned: '2027-03-10' });
    for (let count = 0; count < 5; count++) add('Read');
    advance({ days: 1 });
    expect(run('today.candidates').map(({ reason, total, todos }) => [reason, total, todos.length])).toEqual([
      ['carried', 8, 8],
      ['new', 5, 3],
    ]);
    expect(run('today.candidates', { limit: 103 }).map(({ todos }) => todos.length)).toEqual([8, 5]);
    const entry = run('history.next');
    run('today.pick');
    expect(run('history.next')).toBe(entry);
  });
});

test('Today and what was finished today can be narrowed to work or life', async () => {
  const { run, add, today, advance } = await openPlanner();
  const finished = (area) => run('today.finished', { area }).rows.map(({ title }) => title);
  const ids = [
    add('Write', { planned: '2027-03-10', domain: 'work' }),
    add('Shop', { planned: '2027-03-10', domain: 'life' }),
    run('items.add', { kind: 'reminder', description: 'Call', due: '2027-03-10' }).id,
    run('items.add', {
      kind: 'reminder',
      description: 'Stand up',
      domain: 'work',
      repeat: { rule: 'FREQ=DAILY', start: '2027-03-10' },
    }).id,
  ];
  expect(today({ area: 'work' })).toEqual({ Today: ['Call', 'Stand up', 'Write'] });
  expect(today({ area: 'life' })).toEqual({ Today: ['Call', 'Shop'] });
  run('items.complete', { ids });
  expect(finished('work').toSorted()).toEqual(['Call', 'Stand up', 'Write']);
  expect(finished('life').toSorted()).toEqual(['Call', 'Shop']);

  run('settings.update', { dayEndsAt: 3 });
  advance({ minutes: 16 * 60 });
  expect(finished()).toHaveLength(4);
  advance({ minutes: 120 });
  expect(finished()).toEqual([]);
});
