import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRIORITIES, stateOf, TODO_TYPES } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');

async function open() {
  const app = await openTestApp();
  const save = async () => (await app.call('export.json', { path: join(scratchFolder(), 'tend.json') })).path;
  const take = (path) => app.call('import.run', { path });
  return { ...app, save, take, dump: async () => JSON.parse(readFileSync(await save(), 'utf8')) };
}

function fileOf(content) {
  const path = join(scratchFolder(), 'tend.json');
  writeFileSync(path, JSON.stringify(content));
  return path;
}

/** A store with every kind of record: REM-1 is held, REM-2 was kept, and REM-3 has a pending proposal. */
async function used() {
  const app = await open();
  const { id: todoId } = app.run('items.add', { description: 'Mend the roof' });
  const checklist = [{ title: 'Ring', done: true }];
  app.run('items.add', { kind: 'reminder', description: 'Call the roofer', todoId, checklist });
  await app.call('sweep.run');
  app.run('items.restore', { ids: ['REM-1'] });
  app.run('settings.update', { autoSync: false, theme: 'dark' });
  for (const title of ['Pay for the slates', 'Return the ladder'])
    app.run('items.add', { kind: 'reminder', description: title, todoId, checklist });
  await app.call('sweep.run');
  app.run('proposals.reject', { ids: ['REM-2'] });
  const repeat = { rule: 'FREQ=WEEKLY', start: '2027-03-10' };
  app.run('items.complete', {
    ids: [app.run('items.add', { kind: 'reminder', description: 'Bins', repeat }).id],
  });
  for (const name of ['board', 'lists', 'todo-md']) await app.take(join(FIXTURES, name));
  app.run('lists.remove', { ids: ['ITEM-2', 'LIST-2'] });
  return app;
}

test('an export is private, and gives an empty store the same records in one undo', async () => {
  const [from, to] = [await used(), await open()];
  const [path, before, empty] = [await from.save(), await from.dump(), await to.dump()];
  for (const [key, value] of Object.entries(before)) expect(value, key).not.toEqual([]);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(path, '..'))).toEqual(['tend.json']);
  expect((await to.take(path)).warnings).toEqual([]);
  expect(await to.dump()).toEqual(before);
  await to.call('history.undo');
  expect({ ...(await to.dump()), holds: [] }).toEqual(empty);

  from.run('items.update', { id: 'TODO-1', description: 'Mend the shed roof' });
  expect(await from.take(path)).toMatchObject({ added: 0, warnings: [] });
});

test('in a used store, links, holds, refusals and proposals follow their records', async () => {
  const [from, to] = [await used(), await open()];
  to.run('items.add', { description: 'Mine' });
  for (const title of ['Send the form', 'Book the dentist', 'Renew the permit'])
    to.run('items.add', { kind: 'reminder', description: title });
  to.run('lists.create', { name: 'seeds', items: ['Dill', 'Basil (May)'] });
  to.run('settings.update', { theme: 'light' });
  const path = await from.save();
  await to.take(path);
  const merged = await to.dump();
  const named = (title) => merged.reminders.find((each) => each.title === title);
  const [held, kept, proposed] = ['Call the roofer', 'Pay for the slates', 'Return the ladder'].map(named);
  expect(to.get(held.todoId).description).toBe('Mend the roof');
  expect(merged.log[0]).toMatchObject({ reminderId: held.id, todoId: held.todoId });
  expect(merged.settings).toMatchObject({ theme: 'light', autoSync: false });
  expect(to.run('lists.items', { list: 'seeds' }).rows.map(({ text }) => text)).toEqual([
    'Dill',
    'Basil (May)',
    'Chard (April)',
  ]);
  expect((await to.take(path)).added).toBe(0);
  expect(await to.dump()).toEqual(merged);
  expect((await from.take(await to.save())).counts).toMatchObject({
    todos: 1,
    reminders: 3,
    lists: 0,
    listItems: 1,
  });

  to.run('proposals.approve', { ids: [proposed.id] });
  expect([to.get(proposed.id), to.get('REM-3')].map(stateOf)).toEqual(['done', 'open']);
  await to.call('sweep.run');
  const pending = (await to.dump()).proposals.filter(({ status }) => status === 'pending');
  expect(pending.filter(({ target }) => [held.id, kept.id].includes(target))).toEqual([]);
});

test('any store comes back with the same records and ids', async () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).map((each) => `a${each}`);
  const row = fc.record({
    title: text,
    notes: fc.array(text).map((lines) => lines.join('\r\n')),
    type: fc.constantFrom(...TODO_TYPES),
    priority: fc.constantFrom(...PRIORITIES),
    due: fc.constantFrom(null, '2027-03-01', '2027-11-07T01:30'),
    labels: fc.array(text, { maxLength: 2 }),
    status: fc.constantFrom('open', 'done', 'dismissed'),
    trashed: fc.boolean(),
  });
  const check = async (rows) => {
    const [from, to] = [await open(), await open()];
    from.run('lists.create', { name: 'things' });
    for (const { title, notes, type, priority, due, labels, status, trashed } of rows) {
      const todo = from.run('items.add', { description: title, notes, type, priority, due, labels });
      const repeat = due && { rule: 'FREQ=WEEKLY', start: due };
      const { id } = from.run('items.add', {
        kind: 'reminder',
        description: title,
        notes,
        due,
        repeat,
        todoId: todo.id,
      });
      const ids = from.run('lists.add', { list: 'things', texts: [title, title] }).map(({ id }) => id);
      from.run('items.plan', { ids: [id], planned: 'someday' });
      if (status !== 'open') from.run(status === 'done' ? 'items.complete' : 'items.dismiss', { ids: [id] });
      if (status === 'done') from.run('lists.check', { ids });
      if (trashed) from.run('items.remove', { ids: [todo.id] });
      if (trashed) from.run('lists.remove', { ids: ids.slice(1) });
    }
    const path = await from.save();
    expect((await to.take(path)).warnings).toEqual([]);
    expect(await to.dump()).toEqual(await from.dump());
    expect([(await to.take(path)).added, (await from.take(path)).added]).toEqual([0, 0]);
  };
  await fc.assert(fc.asyncProperty(fc.array(row, { maxLength: 6 }), check), { seed: 6, numRuns: 12 });
});

test('a wrong value in any field is a warning, and the rest arrives', async () => {
  const whole = await (await used()).dump();
  const app = await open();
  for (const [key, rows] of Object.entries(whole).filter(([, value]) => Array.isArray(value))) {
    for (const field of Object.keys(rows[0])) {
      const path = fileOf({ ...whole, [key]: [{ ...rows[0], [field]: [[7]] }, ...rows.slice(1)] });
      const { warnings } = await app.call('import.preview', { path });
      expect(warnings[0]).toMatch(new RegExp(`Record 1 of “${key}”.* ${field}`));
    }
  }
  whole.reminders[2].dueAt = '2027-02-31';
  whole.proposals[0].command = { name: 'settings.update', input: { autoSync: true } };
  whole.todos.push(null, whole.todos[0]);
  whole.settings.theme = 'plaid';
  expect((await app.take(fileOf(whole))).warnings).toHaveLength(5);
  expect((await app.dump()).proposals).toMatchObject([{ target: 'REM-3', status: 'withdrawn' }]);
});

test('the id of a record that is gone is not given to another', async () => {
  const { log } = await (await used()).dump();
  const app = await open();
  await app.take(fileOf({ format: 'tend', version: 1, log }));
  expect(app.run('items.add', { kind: 'reminder', description: 'New' }).id).toBe('REM-2');
});

test('items that changed kind, and name later ones of either kind, come back the same', async () => {
  const [from, to] = [await open(), await open()];
  for (const description of ['a', 'b', 'c']) from.run('items.add', { description, status: 'Asked' });
  from.run('items.update', { id: 'TODO-1', todoId: 'TODO-2', wait: { event: 'done', on: 'TODO-3' } });
  from.run('items.update', { id: 'TODO-3', kind: 'reminder' });
  await to.take(await from.save());
  expect(await to.dump()).toEqual(await from.dump());
  expect(to.get('TODO-1')).toMatchObject({ todoId: 'TODO-2', wait: { on: 'REM-1' } });
  expect(to.get('TODO-3')).toMatchObject({ id: 'REM-1', status: 'Asked' });
  expect(to.run('items.add', { description: 'd' }).id).toBe('TODO-4');
});

test('a proposal about a record that Undo has deleted is exported with its id', async () => {
  const [from, to] = [await open(), await open()];
  from.run('items.add', { kind: 'reminder', description: 'Drinks at the Heron', due: '2027-03-05T18:00' });
  const [added] = from.run('history.list');
  await from.call('sweep.run');
  await from.call('history.undo', { entry: added.id });
  expect((await to.take(await from.save())).warnings).toEqual([]);
  expect((await to.dump()).proposals).toMatchObject([{ target: 'REM-1', status: 'withdrawn' }]);
});

test('a newer format and an unusable path are refused', async () => {
  const app = await open();
  await expect(app.take(fileOf({ format: 'tend', version: 2 }))).rejects.toThrow('newer Tend');
  const save = (path, actor) => app.call('export.json', { path }, actor);
  await expect(save(join(app.home, 'tend.db'))).rejects.toThrow('own files');
  await expect(save(join(app.home, 'none/a.json'))).rejects.toThrow('folder does not exist');
  await expect(save(join(app.home, 'a.json'), 'agent')).rejects.toThrow('Only the user');
});
