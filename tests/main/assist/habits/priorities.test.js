import { expect, test } from 'vitest';
import { DEFAULT_GUIDELINES } from '../../../../src-shared/records/settings';
import { openTestApp } from '../../../support/app';

async function correcting(...levels) {
  const app = await openTestApp();
  const add = (type = 'Review') => app.run('items.add', { description: 'Look', type });
  const correct = (priority, id = add().id, actor = 'user') =>
    app.run('items.update', { id, priority }, actor).id;
  const pending = () => app.run('proposals.batch').map(({ id }) => id);
  return { ...app, add, correct, pending, ids: levels.map((level) => correct(level)) };
}

test('three like corrections propose a guideline, which changes only on approval', async () => {
  const app = await correcting('P2', 'P2');
  expect(app.pending()).toEqual([]);
  app.correct('P2', app.correct('P3'));
  expect(app.add().ownPriority).toBe('P1');
  expect(app.run('proposals.approve', { ids: app.pending() })).toMatchObject([
    {
      proposal: {
        source: 'habit',
        title: 'Make review requests P2 by default',
        why: 'You changed 3 review requests from P1 to P2',
      },
    },
  ]);
  expect(app.pending()).toEqual([]);
  await app.call('history.undo');
  expect([app.run('settings.get').guidelines, app.pending().length]).toEqual([DEFAULT_GUIDELINES, 1]);
  await app.call('history.redo');
  expect(app.add().ownPriority).toBe('P2');
  app.run('settings.update', { guidelines: DEFAULT_GUIDELINES });
  expect(app.pending()).toEqual([]);
});

test('other kinds, assistants and repeats on one todo do not count', async () => {
  const app = await correcting('P3', 'P3');
  app.correct('P3', app.correct('P1', app.ids[1]));
  app.correct('P3', app.add('Issue').id);
  app.correct('P3', app.add().id, 'agent');
  expect(app.pending()).toEqual([]);
});

test('a contrary correction starts the count again', async () => {
  const app = await correcting('P2', 'P2', 'P0', 'P2', 'P2');
  expect(app.pending()).toEqual([]);
  app.correct('P2');
  expect(app.pending()).toHaveLength(1);
  app.correct('P1', app.ids[4]);
  expect(app.pending()).toEqual([]);
});

test('a refusal is remembered for that level', async () => {
  const app = await correcting('P2', 'P2', 'P2');
  app.run('proposals.reject', { ids: app.pending() });
  for (const level of ['P2', 'P2', 'P2']) app.correct(level);
  expect(app.pending()).toEqual([]);
  for (const level of ['P3', 'P3', 'P3']) app.correct(level);
  expect(app.pending()).toHaveLength(1);
});

test('undoing any of the corrections takes the proposal away', async () => {
  const app = await correcting('P2', 'P2', 'P2');
  await app.call('history.undo');
  expect(app.pending()).toEqual([]);
  await app.call('history.redo');
  expect(app.pending()).toHaveLength(1);
  await app.call('history.undo', { entry: app.run('history.list', { subject: app.ids[0] })[0].id });
  expect(app.pending()).toEqual([]);
});

test('editing that guideline by hand withdraws the proposal, and editing another does not', async () => {
  const app = await correcting('P2', 'P2', 'P2');
  app.run('guidelines.move', { kind: 'Issue', priority: 'P4' });
  expect(app.pending()).toHaveLength(1);
  app.run('settings.update', { guidelines: '- P0: review requests' });
  expect(app.pending()).toEqual([]);
});
