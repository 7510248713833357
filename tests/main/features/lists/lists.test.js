import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';

async function withLists() {
  const app = await openTestApp();
  app.run('lists.create', { name: 'films', triggers: ['watch X'], items: ['Alien', 'Aliens', 'Heat'] });
  app.run('lists.create', { name: 'books', triggers: ['novel'] });
  const texts = (list, show) => app.run('lists.items', { list, show }).rows.map(({ text }) => text);
  const say = (text, more) => app.call('capture.add', { text, ...more });
  const idOf = (text) => app.run('lists.find', { text })[0].id;
  return { ...app, texts, say, idOf };
}

test('checking hides an item, and unchecking puts it back in its place', async () => {
  const { say, texts } = await withLists();
  await say('mark alien as done');
  expect([texts('films'), texts('films', 'done')]).toEqual([['Aliens', 'Heat'], ['Alien']]);
  await say('uncheck Alien');
  expect(texts('films')).toEqual(['Alien', 'Aliens', 'Heat']);
});

test('what is unclear is asked, and changes nothing', async () => {
  const { run, say, store } = await withLists();
  run('lists.add', { list: 'books', texts: ['Heat'] });
  const entries = store.count('journal');
  for (const text of ['mark Heat as done', 'watch the novel', 'add milk to my shopping list'])
    await expect(say(text)).rejects.toMatchObject({ code: 'needs-answer' });
  expect(store.count('journal')).toBe(entries);
  expect(await say('add milk to my shopping list', { list: 'books' })).toMatchObject({
    title: 'milk',
    list: 'books',
  });
});

test('edit, reorder, move and remove are each one undo', async () => {
  const { run, call, texts, idOf } = await withLists();
  run('lists.edit', { id: idOf('Aliens'), text: 'Up' });
  run('lists.reorder', { id: idOf('Heat'), before: idOf('Alien') });
  expect(texts('films')).toEqual(['Heat', 'Alien', 'Up']);
  run('lists.move', { ids: [idOf('Up')], list: 'books' });
  run('lists.remove', { ids: [idOf('Alien')] });
  expect([texts('films'), texts('books')]).toEqual([['Heat'], ['Up']]);
  for (let times = 0; times < 4; times++) await call('history.undo');
  expect([texts('films'), texts('books')]).toEqual([['Alien', 'Aliens', 'Heat'], []]);
});

test('a removed list waits in Trash with its items, out of search', async () => {
  const { run, texts } = await withLists();
  const { id } = run('lists.get', { list: 'films' });
  const found = () => run('items.search', { text: 'heat' }).length;
  expect(found()).toBe(1);
  run('lists.remove', { ids: [id] });
  expect(found()).toBe(0);
  run('lists.restore', { ids: [id] });
  expect(texts('films')).toEqual(['Alien', 'Aliens', 'Heat']);
});

test.each(['../films', 'a/b', 'index', 'FILMS'])('“%s” is refused as a new list’s name', async (name) => {
  const { run } = await withLists();
  expect(() => run('lists.create', { name })).toThrow(/name|already/);
});

test('three moves that share a word propose a trigger, which waits for a yes', async () => {
  const { run, say } = await withLists();
  for (const topic of ['Rome', 'jazz', 'sleep']) {
    const { id } = await say(`watch biography of ${topic}`);
    run('lists.move', { ids: [id], list: 'books' });
  }
  const [proposal] = run('proposals.list').rows;
  expect(proposal.title).toMatch(/“biography”/);
  expect(run('lists.get', { list: 'books' }).triggers).toEqual(['novel']);
  run('proposals.approve', { ids: [proposal.id] });
  expect(run('lists.get', { list: 'books' }).triggers).toEqual(['novel', 'biography']);
});

test('the same todo three weeks running proposes a repeat', async () => {
  const { run, advance } = await openTestApp();
  for (let week = 0; week < 3; week++) {
    expect(run('proposals.list').rows).toEqual([]);
    advance({ days: 7 });
    run('items.add', { description: 'Water the plants' });
  }
  run('proposals.approve', { ids: [run('proposals.list').rows[0].id] });
  expect(run('reminders.list').rows).toMatchObject([
    { title: 'Water the plants', repeat: { rule: 'FREQ=WEEKLY;BYDAY=WE' } },
  ]);
});

test('the command line creates, routes, checks and removes', async () => {
  const tend = commandLine(scratchFolder());
  expect((await tend('add', 'in films-to-watch — Dune Part Two')).code).toBe(3);
  await tend.json('list', 'create', 'films-to-watch', '--trigger', 'watch X');
  const added = await tend.json('add', 'watch Dune Part Two');
  expect(added).toMatchObject({ kind: 'list-item', title: 'Dune Part Two', list: 'films-to-watch' });
  await tend.json('done', added.id);
  expect((await tend('remove', added.id)).code).toBe(3);
  expect(await tend.json('lists')).toMatchObject([
    {
      name: 'films-to-watch',
      triggers: ['watch X'],
      items: [{ id: added.id, text: 'Dune Part Two', done: true }],
    },
  ]);
});

test('a ticked line arrives checked, a todo can be marked by its title, and “it” is not an item', async () => {
  const { run, get, say, texts } = await withLists();
  run('lists.add', { list: 'books', texts: ['[x] Emma'] });
  expect(texts('books', 'done')).toEqual(['Emma']);
  const { id } = await say('add task call the bank');
  await expect(say('mark bank as done')).rejects.toMatchObject({ code: 'needs-answer' });
  await say('mark call the bank as done');
  expect(get(id).done).toBe('2027-03-10');
  await expect(say('throw it on my to-do')).rejects.toThrow(/in place of “it”/);
});

test('a line completes, reopens and shows a todo by its id, and adds nothing', async () => {
  const { run, get, say } = await withLists();
  const { id } = await say('call the bank');
  await say('complete todo-1');
  expect(get(id).done).toBe('2027-03-10');
  await say('undo TODO-1');
  expect(get(id).done).toBeNull();
  for (const text of ['work on TODO-1', 'what’s next for TODO-1?'])
    expect(await say(text)).toMatchObject({ kind: 'todo', id, did: 'show' });
  await expect(say('work on TODO-9')).rejects.toThrow(/no TODO-9/);
  expect(run('todos.list').total).toBe(1);
});

test('a line removes only after a yes, and only one item', async () => {
  const { run, call, say, texts } = await withLists();
  await say('call the bank');
  for (const text of ['delete TODO-1', 'remove Heat from films'])
    await expect(say(text)).rejects.toMatchObject({ code: 'needs-answer' });
  await expect(say('remove Ali from films', { confirmed: true })).rejects.toThrow(/Which one/);
  expect([run('todos.list').total, texts('films').length]).toEqual([1, 3]);
  await say('delete TODO-1', { confirmed: true });
  await say('remove Heat from films', { confirmed: true });
  expect([run('todos.list').total, texts('films')]).toEqual([0, ['Alien', 'Aliens']]);
  await call('history.undo');
  expect(texts('films')).toContain('Heat');
});

test('the command line shows a next step, what is due soon and a proposal’s age, and asks before removing', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Soon', due: '2027-03-12' });
  app.run('items.add', { description: 'Later', due: '2027-03-13' });
  app.run('items.add', {
    kind: 'reminder',
    description: 'Review the LinkedIn job alert, decide whether to apply',
  });
  const tend = commandLine(app.home);
  expect(await tend.json('todos', '--due-soon')).toMatchObject([{ description: 'Soon' }]);
  expect((await tend('add', 'work on TODO-1')).stdout).toMatch(/Next: Do it/);
  expect((await tend('add', 'remove TODO-1')).code).toBe(3);
  expect((await tend('add', 'remove TODO-1', '--yes')).stdout).toBe('Removed TODO-1 Soon\n');
  const later = commandLine(app.home, { env: { TEND_NOW: '2027-03-25T15:00:00Z' } });
  await later('sweep');
  expect((await later('proposals')).stdout).toMatch(/apply · 15 days old · /);
});

test('moving a line that a trigger filed restores what was typed, unless it was reworded', async () => {
  const app = await openTestApp();
  app.run('lists.create', { name: 'films', triggers: ['watch X'] });
  app.run('lists.create', { name: 'chores' });
  const file = async (text) => (await app.call('capture.add', { text })).id;

  const todo = app.run('lists.toTodo', { id: await file('Watch the deploy') });
  expect(app.get(todo.id).description).toBe('Watch the deploy');
  expect(app.run('lists.move', { ids: [await file('watch the oven')], list: 'chores' })[0].text).toBe(
    'watch the oven',
  );

  const id = await file('watch Dune Two');
  app.run('lists.edit', { id, text: 'Dune' });
  expect(app.run('lists.move', { ids: [id], list: 'chores' })[0].text).toBe('Dune');
});
