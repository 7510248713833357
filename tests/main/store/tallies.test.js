import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTestApp } from '../../support/app.js';

const due = fc.constantFrom(null, '2027-03-09', '2027-03-10', '2027-03-10T16:00', '2027-03-12', '2027-06-01');
const priority = fc.constantFrom('P0', 'P1', 'P3');
const ids = fc
  .tuple(fc.constantFrom('TODO', 'REM'), fc.integer({ min: 1, max: 6 }))
  .map((parts) => [parts.join('-')]);
const command = (name, fields) => fc.tuple(fc.constant(name), fc.record(fields));

const commands = fc.oneof(
  command('todos.add', {
    description: fc.constant('Todo'),
    due,
    priority,
    status: fc.constantFrom('', '[BLOCKED] x'),
  }),
  command('reminders.add', { title: fc.constant('Reminder'), dueAt: due }),
  command('items.reschedule', { ids, due }),
  command('items.prioritise', { ids, priority }),
  command('items.snooze', { ids, until: fc.constantFrom(null, '2027-03-11') }),
  ...['items.complete', 'items.reopen', 'items.remove', 'items.restore'].map((name) =>
    command(name, { ids }),
  ),
  command('history.undo', {}),
  command('history.redo', {}),
);

test('after any commands, the tallies count what the tables hold', async () => {
  const { call, store } = await openTestApp();
  await fc.assert(
    fc.asyncProperty(fc.array(commands, { minLength: 5 }), async (sequence) => {
      for (const [name, input] of sequence)
        await call(name, input).catch(({ name }) => expect(name).toBe('AppError'));
      for (const [table, open] of Object.entries({ todos: 'done IS NULL', reminders: `status = 'open'` })) {
        expect(
          store.all(`SELECT due_key, rank, snoozed_until, sum(n) AS n FROM ${table}_tally GROUP BY 1, 2, 3`),
        ).toEqual(
          store.all(`SELECT due_key, rank, ifnull(snoozed_until, '') AS snoozed_until, count(*) AS n FROM ${table}
            WHERE ${open} AND trashed_at IS NULL GROUP BY 1, 2, 3`),
        );
      }
    }),
    { seed: 8, numRuns: 40 },
  );
});
