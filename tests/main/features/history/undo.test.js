import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app';
import { calendarFixture } from '../../../support/calendar';

test('undo and redo walk back and forth through the user’s changes', async () => {
  const app = await openTestApp();
  const added = app.run('items.add', { description: 'a' });
  const edited = app.run('items.update', { id: added.id, description: 'b', starred: true });

  await app.call('history.undo');
  expect(app.get(added.id)).toEqual(added);
  expect(await app.call('history.undo')).toMatchObject({
    action: 'Added',
    subjects: [{ id: added.id, title: 'a' }],
  });
  expect(() => app.get(added.id)).toThrow(/no TODO-1/);
  await expect(app.call('history.undo')).rejects.toThrow(/nothing to undo/);

  await app.call('history.redo');
  await app.call('history.redo');
  expect(app.get(added.id)).toEqual(edited);
  await app.call('history.undo');
  app.run('items.add', { description: 'c' });
  await expect(app.call('history.redo')).rejects.toThrow(/nothing to redo/);
});

test('a refusal names the change in full', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Pack' });
  app.run('items.appendNote', { id, text: 'passport' });
  app.run('items.update', { id, notes: 'tickets' }, 'phone');
  await expect(app.call('history.undo')).rejects.toThrow('this was not undone: Added a note to “Pack”.');
});

test('undo skips background work, and refuses to overwrite a later change', async () => {
  const app = await openTestApp();
  const first = app.run('items.add', { description: 'first' });
  const { id } = app.run('items.add', { description: 'a' });
  app.run('items.update', { id: first.id, starred: true });
  app.run('items.update', { id, description: 'b' });
  app.run('items.update', { id, description: 'c' }, 'agent');

  await expect(app.call('history.undo')).rejects.toThrow(/TODO-2 “.*” has changed since/);
  await app.call('history.undo');
  expect(app.get(first.id).starred).toBe(false);
  await expect(app.call('history.undo')).rejects.toThrow(/TODO-2 “.*” has changed since/);
  expect(app.get(id).description).toBe('c');
});

test('a command that fails part-way changes nothing', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'a' });
  expect(() => app.run('items.complete', { ids: [id, 'TODO-99'] })).toThrow(/no TODO-99/);
  expect(app.get(id).done).toBeNull();
  expect(app.run('history.list')).toHaveLength(1);
});

test('each command says who may call it', async () => {
  const app = await openTestApp();
  expect(() => app.run('settings.update', { theme: 'dark' }, 'agent')).toThrow(/assistant may not/);
  expect(() => app.run('trash.collect')).toThrow(/Only Tend/);
});

test('saves of one stretch of typing become one step, but never across another change', async () => {
  const app = await openTestApp();
  const [{ id }, other] = ['Pack', 'Other'].map((description) => app.run('items.add', { description }));
  const type = (description, earlier, into = id) => {
    app.run('items.update', { id: into, description });
    return app.call('history.join', { earlier });
  };
  const entry = await type('Pack the bags', await type('Pack the', await type('Pack t', null)));
  expect(app.run('history.list')[0]).toMatchObject({
    id: entry,
    count: 1,
    subjects: [{ edits: ['Title: Pack → Pack the bags'] }],
  });
  await app.call('history.undo');
  expect(app.get(id).description).toBe('Pack');
  await app.call('history.redo');
  expect(app.get(id).description).toBe('Pack the bags');

  const first = await type('One', null);
  app.run('items.update', { id, starred: true }, 'agent');
  const second = await type('One two', first);
  await type('Another', second, other.id);
  await app.call('history.undo');
  expect(app.get(id).description).toBe('One two');
  await app.call('history.undo');
  expect(app.get(id)).toMatchObject({ description: 'One', starred: true });
});

test.each([
  ['calendar.addFile', () => ({ path: calendarFixture('google') }), 'Added a calendar'],
  ['folder.choose', () => ({ path: scratchFolder() }), 'Changed the Markdown folder'],
  ['work.forgetClone', () => ({ repository: 'acme/api' }), 'Forgot a clone'],
  ['model.disconnect', () => ({}), 'Disconnected the model'],
])('Undo stops once at %s, wherever it lies, and touches nothing', async (command, input, action) => {
  const app = await openTestApp();
  const titles = () => app.run('todos.list').rows.map(({ title }) => title);
  app.run('items.add', { description: 'before' });
  await app.call(command, input());
  app.run('items.add', { description: 'after' });

  await app.call('history.undo');
  await expect(app.call('history.undo')).rejects.toThrow(
    `Nothing was undone, because Undo cannot reverse your latest change: ${action}. The next Undo reaches the change before it: Added “before”.`,
  );
  expect(titles()).toEqual(['before']);
  await app.call('history.undo');
  expect(titles()).toEqual([]);
});

test('Undo does not stop at a change that failed, nor when it is given an entry', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'a' });
  await expect(app.call('calendar.addFile', { path: scratchFolder() })).rejects.toThrow();
  await app.call('history.undo');
  await app.call('history.redo');
  await app.call('folder.choose', { path: scratchFolder() });
  await app.call('history.undo', { entry: app.run('history.next') });
  expect(app.run('todos.list').total).toBe(0);
});
