import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRIORITIES } from '../../../../src-shared/records';
import { addDays } from '../../../../src-shared/time/day';
import { openTestApp } from '../../../support/app';

test('the Done date is the only sign of done, and finishing leaves the status alone', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Ship it', status: 'Done' });
  expect(app.run('todos.list').total).toBe(1);

  app.run('items.update', { id, status: 'In review' });
  expect(app.run('items.complete', { ids: [id] })[0]).toMatchObject({
    done: '2027-03-10',
    status: 'In review',
  });
  expect(app.run('todos.list').total).toBe(0);
  expect(app.run('items.reopen', { ids: [id] })[0].done).toBeNull();
});

test('blocking lowers a todo to P5 until it is unblocked, unless the user chooses otherwise', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Wait for legal', priority: 'P1' });
  const update = (fields) => app.run('items.update', { id, ...fields });

  expect(update({ status: '[BLOCKED] legal' })).toMatchObject({
    blocked: true,
    priority: 'P5',
    ownPriority: 'P1',
  });
  expect(update({ status: 'legal' })).toMatchObject({ blocked: false, priority: 'P1' });
  update({ status: '[BLOCKED] legal' });
  expect(update({ priority: 'P2' })).toMatchObject({ blocked: true, priority: 'P2' });
});

test('a date that does not exist is refused by name', async () => {
  const app = await openTestApp();
  expect(() => app.run('items.add', { description: 'x', due: '2027-02-31' })).toThrow(/2027-02-31/);
  await expect(app.call('capture.add', { text: 'file taxes 2027-02-31' })).rejects.toThrow(/2027-02-31/);
  expect(app.run('todos.list').total).toBe(0);
});

test('“today” typed at 23:30 is this day', async () => {
  const app = await openTestApp({ now: '2027-03-11T04:30:00Z' });
  const { id } = await app.call('capture.add', { text: 'send the notes today' });
  expect(app.get(id).due).toBe('2027-03-10');
});

test('the lists agree with the priority rule, whole or a page at a time', async () => {
  const app = await openTestApp();
  const due = fc
    .tuple(fc.integer({ min: -3, max: 5 }), fc.constantFrom('', 'T08:00', 'T18:00'))
    .map(([days, time]) => addDays('2027-03-10', days) + time);
  const fields = fc.record({ priority: fc.constantFrom(...PRIORITIES), due: fc.option(due) });
  const added = (await fc.sample(fields, { seed: 1, numRuns: 150 })).map((each) =>
    app.run('items.add', { description: 'x', ...each }),
  );
  const key = (todo) => `${todo.effectivePriority} ${(todo.due ?? '9').padEnd(16)}`;

  const { rows } = app.run('todos.list');
  expect(rows.map(key)).toEqual(added.map(key).sort());
  const paged = [0, 40, 80, 120].flatMap((offset) => app.run('todos.list', { offset, limit: 40 }).rows);
  expect(paged).toEqual(rows);

  const inToday = added.filter((todo) => todo.priority <= 'P1' || (todo.due ?? '9') < '2027-03-11');
  expect(app.run('today.list').rows.map(key)).toEqual(inToday.map(key).sort());
  expect(app.run('today.counts').today).toBe(inToday.length);
});

test('Today holds due reminders, hides what is snoozed, and rolls over at midnight', async () => {
  const app = await openTestApp();
  const titles = () => app.run('today.list', { grouped: true }).rows.map(({ title }) => title);
  app.run('items.add', { kind: 'reminder', description: 'later', due: '2027-03-10T15:30' });
  app.run('items.add', { kind: 'reminder', description: 'tomorrow', due: '2027-03-11' });
  const { id } = app.run('items.add', { description: 'pressing', priority: 'P1' });
  expect(titles()).toEqual(['pressing', 'later']);

  app.run('items.snooze', { ids: [id], until: '2027-03-11' });
  expect(titles()).toEqual(['later']);
  app.setNow('2027-03-11T05:00:00Z');
  expect(titles()).toEqual(['later', 'tomorrow', 'pressing']);
});

test('search takes any text as text', async () => {
  const app = await openTestApp();
  for (const description of [
    'Return Vec<String>',
    'a || b',
    'Réserver le café',
    '牛乳を買う',
    'say "NOT" OR else',
  ]) {
    app.run('items.add', { description });
  }
  app.run('items.add', { kind: 'reminder', description: 'Trip', checklist: [{ title: 'passports' }] });
  const found = (text) => app.run('items.search', { text }).map(({ id }) => id);

  expect(['vec<str', '||', 'cafe', '買う', '"NOT" OR', 'passp', 'todo-2'].map(found)).toEqual(
    ['TODO-1', 'TODO-2', 'TODO-3', 'TODO-4', 'TODO-5', 'REM-1', 'TODO-2'].map((id) => [id]),
  );
  expect(found('title')).toEqual([]);
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => Array.isArray(found(text))),
    { seed: 2 },
  );
  app.run('items.remove', { ids: ['TODO-1'] });
  expect(found('vec')).toEqual([]);
});

test('a priority can be given in words, unless the words are part of the title', async () => {
  const app = await openTestApp();
  const add = async (text) => app.get((await app.call('capture.add', { text })).id);
  expect(await add('reply to legal tomorrow high priority')).toMatchObject({
    title: 'reply to legal',
    priority: 'P1',
    due: '2027-03-11',
  });
  for (const title of ['triage high priority bugs', 'mark the ticket as low priority']) {
    expect(await add(title)).toMatchObject({ title, priority: 'P3' });
  }
});
