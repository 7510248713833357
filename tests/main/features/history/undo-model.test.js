import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { AppError } from '../../../../src-shared/errors';
import { openTestApp } from '../../../support/app';
import { addEveryRecord } from '../../../support/every-record';
import { recordsOf } from '../../../support/stores';

const PREFIXES = { lists: 'LIST', list_items: 'ITEM', messages: 'M' };
const SOURCES = ['todo-md', 'lists', 'checklist.md', 'other-apps/reminders.ics', 'other-apps/todo.txt'];
const WORDS = ['milk', 'pay invoice 4471', 'call the bank fri 3pm', 'buy oats', 'a | b', 'Grüße 🦷'];
const KINDS = ['todo', 'reminder'];
const DUES = ['2027-03-01', '2027-03-10T09:00', '2027-04-01'];

/** Each makes its input from the dice and the records that exist by then. */
const COMMANDS = {
  'capture.add': (d) => ({ text: d.word() }),
  'items.add': (d) => ({
    kind: d.of(KINDS),
    description: d.word(),
    due: d.of(DUES),
    todoId: d.of([null, d.item()]),
  }),
  'items.update': (d) => ({
    id: d.item(),
    ...d.of([
      { notes: d.word(), starred: d.of([true, false]) },
      { checklist: [{ title: d.word(), done: true }] },
    ]),
  }),
  'items.changeKind': (d) => ({ ids: [d.item(), d.item()], kind: d.of(KINDS) }),
  'items.dismiss': (d) => ({ ids: [d.item()] }),
  'messages.link': (d) => ({ id: d.item(), body: d.word() }),
  'messages.unlink': (d) => ({ id: d.id('messages') }),
  'items.complete': (d) => ({ ids: [d.item(), d.item()] }),
  'items.reopen': (d) => ({ ids: [d.item()] }),
  'items.snooze': (d) => ({ ids: [d.item()], until: d.of(['2027-04-01', null]) }),
  'items.reschedule': (d) => ({ ids: [d.item()], due: d.of([...DUES, null]) }),
  'items.prioritise': (d) => ({ ids: [d.item()], priority: d.of(['P0', 'P4']) }),
  'items.remove': (d) => ({ ids: [d.item()] }),
  'items.restore': (d) => ({ ids: [d.of(d.read('trash.list').rows)?.id] }),
  'lists.create': (d) => ({ name: d.of(['films', 'seeds', 'groceries']), items: [d.word()] }),
  'lists.update': (d) => ({ list: d.id('lists'), name: d.of(['films', 'shop']) }),
  'lists.add': (d) => ({ list: d.id('lists'), texts: [d.word(), d.word()] }),
  'lists.check': (d) => ({ ids: [d.id('list_items')] }),
  'lists.edit': (d) => ({ id: d.id('list_items'), text: d.word() }),
  'lists.move': (d) => ({ ids: [d.id('list_items')], list: d.id('lists') }),
  'lists.reorder': (d) => ({ id: d.id('list_items'), before: null }),
  'lists.toTodo': (d) => ({ id: d.id('list_items') }),
  'lists.remove': (d) => ({ ids: [d.id(d.of(['lists', 'list_items']))] }),
  'proposals.approve': (d) => ({ ids: [d.of(d.read('proposals.batch'))?.id] }),
  'proposals.reject': (d) => ({ ids: [d.of(d.read('proposals.batch'))?.id] }),
  'priorities.save': (d) => ({ text: d.word() }),
  'sweep.run': () => ({}),
  'import.run': (d) => ({ path: join(root, 'tests', 'fixtures', d.of(SOURCES)) }),
  'settings.update': (d) => ({ theme: d.of(['light', 'system']), githubMinutes: d.of([5, 60]) }),
};

function diceOf(app, rolls) {
  let rolled = 0;
  const of = (values) => values[rolls[rolled++ % rolls.length] % values.length];
  const id = (table) => `${PREFIXES[table]}-${of(app.store.all(`SELECT id FROM ${table} ORDER BY id`))?.id}`;
  const item = () => of(app.store.all('SELECT public_id FROM items ORDER BY id')).public_id;
  return { of, id, word: () => of(WORDS), item, read: app.run };
}

/** The rows, and what the search index and the counts make of them. */
const stateOf = (app) => ({
  ...recordsOf(app.store),
  // Undoing the sweep's close counts as a restore. It leaves a line in the log, and a hold, without which the
  // next sweep would close the reminder again.
  log: app.store.all(`SELECT * FROM log WHERE verb != 'restore' ORDER BY id`),
  holds: null,
  counts: app.run('today.counts'),
  found: WORDS.map((text) =>
    app
      .run('items.search', { text })
      .map(({ id }) => id)
      .sort(),
  ),
});

const step = fc.tuple(
  fc.constantFrom(...Object.keys(COMMANDS), 'undo', 'undo', 'undo and redo'),
  fc.array(fc.noBias(fc.nat(1000)), { minLength: 4, maxLength: 4 }),
);

test('any sequence of commands, undone, passes back through each state to the first', async () => {
  const changedSomething = new Set();
  async function walk(steps) {
    const app = await openTestApp();
    app.store.db.pragma('synchronous = OFF');
    await addEveryRecord(app);
    // With a second list, an item has somewhere to move to from the first step on.
    app.run('lists.create', { name: 'errands' });
    const newest = () => app.store.get('SELECT max(id) AS id FROM journal').id;
    // The model: for each command still in force, the state before it and the entries that it made.
    const model = [];

    async function undoLast() {
      const { before, entries } = model.pop();
      for (const entry of entries.toReversed()) await app.call('history.undo', { entry });
      expect(stateOf(app)).toEqual(before);
    }
    async function perform(name, input) {
      const [before, from] = [stateOf(app), newest()];
      await app.call(name, input).catch((error) => {
        if (!(error instanceof AppError)) throw error;
        expect(newest()).toBe(from);
      });
      const entries = app.store.all('SELECT id FROM journal WHERE id > :from', { from }).map(({ id }) => id);
      if (entries.length === 0) return expect(stateOf(app)).toEqual(before);
      model.push({ before, entries });
      changedSomething.add(name);
    }

    for (const [name, rolls] of steps) {
      app.advance({ minutes: 0.01 });
      if (name in COMMANDS) await perform(name, COMMANDS[name](diceOf(app, rolls)));
      else if (name === 'undo' && model.length > 0) await undoLast();
      else if (model.at(-1)?.entries.length === 1) {
        const after = stateOf(app);
        const { before } = model.at(-1);
        await undoLast();
        await app.call('history.redo');
        expect(stateOf(app)).toEqual(after);
        model.push({ before, entries: [newest()] });
      }
    }
    while (model.length > 0) await undoLast();
    await app.core.close();
  }

  const sequences = fc.array(step, { minLength: 1, maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(sequences, walk), {
    seed: 8,
    endOnFailure: true,
    numRuns: Number(process.env.TEND_RUNS ?? 20),
  });
  expect([...changedSomething].sort()).toEqual(Object.keys(COMMANDS).sort());
});
