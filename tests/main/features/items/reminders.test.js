import { expect, test } from 'vitest';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp } from '../../../support/app';

test('completing stamps completedAt, dismissing does not, and both can be restored from Trash', async () => {
  const app = await openTestApp();
  const [a, b] = ['a', 'b'].map((title) => app.run('items.add', { kind: 'reminder', description: title }).id);
  expect(app.run('items.complete', { ids: [a] })[0].completedAt).toBe('2027-03-10T15:00:00.000Z');
  expect(app.run('items.dismiss', { ids: [b] })[0]).toMatchObject({
    dismissed: true,
    completedAt: null,
  });
  expect(app.run('trash.list').total).toBe(2);

  for (const reminder of app.run('items.restore', { ids: [a, b] })) {
    expect(reminder).toMatchObject({ done: null, dismissed: false, completedAt: null });
  }
  expect(app.run('trash.list').total).toBe(0);
});

test('a repeat moves on with a fresh checklist, skipping what was missed, until its series ends', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', {
    kind: 'reminder',
    description: 'Bins',
    repeat: { rule: 'FREQ=WEEKLY;BYDAY=TU;COUNT=4', start: '2027-02-23T07:00' },
    checklist: [{ title: 'glass', done: true }],
  });
  const complete = () => app.run('items.complete', { ids: [id] })[0];
  expect(complete()).toMatchObject({
    done: null,
    due: '2027-03-16T07:00',
    checklist: [{ done: false }],
  });
  expect(stateOf(complete())).toBe('done');
});

test('a reminder links to a todo that exists, and keeps its messages', async () => {
  const app = await openTestApp();
  expect(() => app.run('items.add', { kind: 'reminder', description: 'x', todoId: 'TODO-9' })).toThrow(
    /no todo TODO-9/,
  );
  const todo = app.run('items.add', { description: 'Boiler' });
  const { id } = app.run('items.add', { kind: 'reminder', description: 'Pay', todoId: todo.id });
  app.run('messages.link', { id, from: 'the plumber', body: 'Invoice attached' });
  expect(app.run('items.get', { id })).toMatchObject({
    related: [{ id: todo.id }],
    messages: [{ body: 'Invoice attached' }],
  });
});
