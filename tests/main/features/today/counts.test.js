import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

const due = fc.constantFrom(null, '2027-03-09', '2027-03-10', '2027-03-10T16:00', '2027-03-12', '2027-06-01');
const priority = fc.constantFrom('P0', 'P1', 'P3');
const ids = fc
  .tuple(fc.constantFrom('TODO', 'REM'), fc.integer({ min: 1, max: 6 }))
  .map((parts) => [parts.join('-')]);
const command = (name, fields) => fc.tuple(fc.constant(name), fc.record(fields));

const commands = fc.oneof(
  command('items.add', {
    description: fc.constant('Todo'),
    due,
    priority,
    status: fc.constantFrom('', '[BLOCKED] x'),
  }),
  command('items.add', { kind: fc.constant('reminder'), description: fc.constant('Reminder'), due }),
  command('items.reschedule', { ids, due }),
  command('items.changeKind', { ids, kind: fc.constantFrom('todo', 'reminder') }),
  command('items.prioritise', { ids, priority }),
  command('items.snooze', { ids, until: fc.constantFrom(null, '2027-03-11') }),
  ...['items.complete', 'items.dismiss', 'items.reopen', 'items.remove', 'items.restore'].map((name) =>
    command(name, { ids }),
  ),
  command('history.undo', {}),
  command('history.redo', {}),
);

test('after any commands, every count agrees with the rows of its list', async () => {
  const { call, store } = await openTestApp();
  const read = async (name, input) => {
    const page = await call(name, input);
    expect(new Set(page.rows.map(({ id }) => id)).size).toBe(page.total);
    expect(page.sections.reduce((sum, { count }) => sum + count, 0)).toBe(page.total);
    return page;
  };
  const countOf = (page, section) => page.sections.find(({ name }) => name === section)?.count ?? 0;
  await fc.assert(
    fc.asyncProperty(fc.array(commands, { minLength: 5 }), async (sequence) => {
      for (const [name, input] of sequence)
        await call(name, input).catch(({ name }) => expect(name).toBe('AppError'));
      const today = await read('today.list', { grouped: true });
      const todos = await read('todos.list', { sort: 'priority' });
      const reminders = await read('reminders.list', { status: 'open' });
      expect(await call('today.counts')).toEqual({
        today: today.total,
        overdue: today.rows.filter(({ due }) => due === '2027-03-09').length,
        todos: todos.total,
        reminders: reminders.total,
      });
      expect(todos.total).toBe(
        store.count(`items WHERE kind = 'todo' AND done IS NULL AND trashed_at IS NULL`),
      );
      expect(reminders.total).toBe(
        store.count(`items WHERE kind = 'reminder' AND done IS NULL AND trashed_at IS NULL`),
      );
      expect((await read('today.list', { grouped: false })).total).toBe(today.total);
      for (const sort of ['due', 'type'])
        expect((await read('todos.list', { sort })).total).toBe(todos.total);
      for (const level of ['P0', 'P1', 'P2', 'P3']) {
        expect(countOf(todos, level)).toBe(
          todos.rows.filter((todo) => todo.effectivePriority === level).length,
        );
      }
      const ahead = [...todos.rows, ...reminders.rows].filter((item) =>
        [item.due, item.snoozedUntil].some((day) => day >= '2027-03-11'),
      );
      expect((await read('upcoming.list')).total).toBe(ahead.length);
    }),
    { seed: 8, numRuns: 40 },
  );
});

test('Waiting counts every wait, however many there are', async () => {
  const app = await openTestApp();
  await app.core.write({ command: 'items.add', action: 'Added', actor: 'user' }, ({ run }) => {
    for (let at = 0; at < 2001; at++) run('items.add', { description: `Form ${at}`, status: 'waiting on Legal' });
  });
  expect(app.run('waiting.count')).toBe(2001);
});
