import { expect, test } from 'vitest';
import { proposals } from '../../../../src-main/kernel/records/proposals';
import { openTestApp } from '../../../support/app';

const stepsOf = (app) =>
  Object.fromEntries(
    app.run('week.review').steps.map(({ name, rows }) => [name, rows.map(({ title }) => title)]),
  );

function quietAfter(app, days) {
  app.advance({ days });
  return stepsOf(app).quiet ?? [];
}

async function appWith(...todos) {
  const app = await openTestApp();
  for (const todo of todos) app.run('items.add', typeof todo === 'string' ? { description: todo } : todo);
  return app;
}

test('each step holds its own items, in order, and empty steps and days are left out', async () => {
  const app = await appWith(
    { description: 'Learn Welsh', planned: 'someday' },
    'Standing desks',
    { description: 'Contract', status: 'waiting on Legal' },
    { description: 'Kitchen', type: 'Workstream' },
    { description: 'Tax', due: '2027-03-12' },
    { description: 'Offsite', planned: '2027-04-13' },
    { description: 'Too far', planned: '2027-04-17' },
  );
  expect(Object.keys(stepsOf(app))).toEqual(['workstreams', 'someday']);
  app.advance({ days: 30 });
  await app.call('capture.add', { text: 'buy stamps' });
  expect(Object.entries(stepsOf(app))).toEqual([
    ['inbox', [expect.stringMatching(/stamps/)]],
    ['overdue', ['Tax']],
    ['workstreams', ['Kitchen']],
    ['waits', ['Contract']],
    ['quiet', ['Standing desks']],
    ['someday', ['Learn Welsh']],
  ]);
  expect(app.run('week.review').days).toMatchObject([{ day: '2027-04-13', items: [{ title: 'Offsite' }] }]);
});

test('it is offered after the first week, and an answer lasts until a later Friday', async () => {
  const app = await appWith({ description: 'Learn Welsh', planned: 'someday' });
  const isOfferedOn = (day) => (app.setNow(`2027-03-${day}T15:00:00Z`), app.run('week.isOffered'));
  expect([12, 16, 19].map(isOfferedOn)).toEqual([false, false, true]);
  await app.call('week.endOffer');
  expect([19, 25, 26, 29].map(isOfferedOn)).toEqual([false, false, true, true]);
  app.run('items.complete', { ids: ['TODO-1'] });
  expect(isOfferedOn(29)).toBe(false);
});

test('a todo is quiet after 30 days, unless it has a time, a rank or something that follows it', async () => {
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
    { description: 'Is a step', workstream: 'TODO-5' },
  );
  app.run('items.add', { kind: 'reminder', description: 'Ring them', todoId: 'TODO-7' });
  app.run('items.snooze', { ids: ['TODO-8'], until: '2027-04-15' });
  expect([quietAfter(app, 29), quietAfter(app, 1)]).toEqual([[], ['Is plain']]);
  await app.call('sweep.run');
  expect(app.run('proposals.list').rows.filter(({ source }) => source === 'review')).toEqual([]);
  app.run('settings.update', { todoReview: false });
  expect(quietAfter(app, 0)).toEqual([]);
});

test('each answer acts on the todo, and one that is kept returns only after it has changed', async () => {
  const app = await appWith('One', 'Two', 'Three', 'Four');
  const answer = (id, word, actor) => app.run('week.answerQuiet', { id, answer: word }, actor);
  expect(() => answer('TODO-1', 'remove')).toThrow('not among the quiet todos');
  app.advance({ days: 30 });
  expect(() => answer('TODO-1', 'done', 'agent')).toThrow();
  expect(answer('TODO-1', 'someday').planned).toBe('someday');
  expect(answer('TODO-2', 'done').done).toBe('2027-04-09');
  expect(answer('TODO-3', 'remove').trashedAt).not.toBeNull();
  answer('TODO-4', 'keep');
  await app.call('history.undo');
  expect(quietAfter(app, 0)).toEqual(['Four']);
  answer('TODO-4', 'keep');
  expect(quietAfter(app, 90)).toEqual([]);
  app.run('items.update', { id: 'TODO-4', notes: 'Still on' });
  expect(quietAfter(app, 30)).toEqual(['Four']);
});

test('an unanswered question from an earlier Tend moves from Approvals to the review', async () => {
  const app = await appWith('One');
  app.advance({ days: 30 });
  app.run('week.answerQuiet', { id: 'TODO-1', answer: 'keep' });
  await app.core.write({ command: 'test', action: '', actor: 'user' }, ({ store }) =>
    proposals.update(store, 'PROP-1', { status: 'pending' }),
  );
  expect([proposals.need(app.store, 'PROP-1').status, quietAfter(app, 0)]).toEqual(['withdrawn', ['One']]);
});
