import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

const inReview = (app) => app.run('proposals.list').rows.filter(({ source }) => source === 'review');

async function sweepAfter(app, days) {
  app.advance({ days });
  await app.call('sweep.run');
  return inReview(app).map(({ target }) => target);
}

async function appWith(...todos) {
  const app = await openTestApp();
  for (const todo of todos) app.run('items.add', typeof todo === 'string' ? { description: todo } : todo);
  return app;
}

test('after 30 days it suggests an answer for each todo, and changes none', async () => {
  const notice = 'Your weekly newsletter is ready to view';
  const app = await appWith(
    'Look into standing desks',
    { description: 'Move the wiki', checklist: [{ title: 'Export', done: true }] },
    notice,
    { description: notice, notes: 'It has the ballot that I must send back' },
  );
  const before = app.run('todos.list').rows.map(({ id, updatedAt }) => [id, updatedAt]);
  expect(await sweepAfter(app, 29)).toEqual([]);
  await sweepAfter(app, 1);
  expect(inReview(app).map(({ verb }) => verb)).toEqual(['change', 'complete', 'remove', 'change']);
  expect(inReview(app)[0].why).toBe('Untouched since 10 March. It could wait in Someday');
  expect(app.run('todos.list').rows.map(({ id, updatedAt }) => [id, updatedAt])).toEqual(before);
  expect(app.run('proposals.batch')).toEqual([]);
});

test('a todo with a time, a rank or something that follows it is left out', async () => {
  const app = await appWith(
    ...[
      { due: '2027-03-12' },
      { planned: 'someday' },
      { starred: true },
      { priority: 'P1' },
      { type: 'Workstream' },
      { status: '[BLOCKED] on legal' },
    ].map((fields) => ({ description: 'Tidy the shed', ...fields })),
    'Has a reminder',
    'Was snoozed',
    'Is plain',
  );
  app.run('items.add', { kind: 'reminder', description: 'Ring them', todoId: 'TODO-7' });
  app.run('items.snooze', { ids: ['TODO-8'], until: '2027-04-15' });
  expect(await sweepAfter(app, 45)).toEqual(['TODO-9']);
});

test('it asks about five at a time, once a week, and remembers what was kept', async () => {
  const app = await appWith(...Array.from({ length: 8 }, (_, at) => `Chore ${at + 1}`));
  expect(await sweepAfter(app, 30)).toEqual(['TODO-1', 'TODO-2', 'TODO-3', 'TODO-4', 'TODO-5']);
  app.run('proposals.reject', { ids: ['TODO-1', 'TODO-2'] });
  expect(await sweepAfter(app, 6)).toEqual(['TODO-3', 'TODO-4', 'TODO-5']);
  expect(await sweepAfter(app, 1)).toEqual(['TODO-3', 'TODO-4', 'TODO-5', 'TODO-6', 'TODO-7']);
});

test('each answer acts on the todo, and Undo brings back the question', async () => {
  const app = await appWith('One', 'Two', 'Three');
  await sweepAfter(app, 30);
  const answer = (id, word) => app.run('sweep.answerReview', { id, answer: word })[0].item;
  expect(answer('TODO-1', 'someday').planned).toBe('someday');
  expect(answer('TODO-2', 'done').done).toBe('2027-04-09');
  expect(answer('TODO-3', 'remove').trashedAt).not.toBeNull();
  await app.call('history.undo');
  expect(app.get('TODO-3').trashedAt).toBeNull();
  expect(inReview(app)).toMatchObject([{ target: 'TODO-3', verb: 'change' }]);
});

test('an edit withdraws the question, and a todo restored from Trash is not raised again', async () => {
  const app = await appWith('One', 'Two');
  await sweepAfter(app, 30);
  app.run('sweep.answerReview', { id: 'TODO-1', answer: 'remove' });
  app.run('items.restore', { ids: ['TODO-1'] });
  app.run('items.update', { id: 'TODO-2', notes: 'Still on' });
  expect(await sweepAfter(app, 7)).toEqual([]);
  expect(await sweepAfter(app, 30)).toEqual(['TODO-2']);
});

test('the setting turns it off, and an assistant cannot answer', async () => {
  const app = await appWith('One');
  app.run('settings.update', { todoReview: false });
  expect(await sweepAfter(app, 30)).toEqual([]);
  app.run('settings.update', { todoReview: true });
  expect(await sweepAfter(app, 0)).toEqual(['TODO-1']);
  await expect(app.call('sweep.answerReview', { id: 'TODO-1', answer: 'done' }, 'agent')).rejects.toThrow();
  expect(app.get('TODO-1').done).toBeNull();
});
