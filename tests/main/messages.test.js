import { expect, test } from 'vitest';
import { openTestApp } from '../support/app';

const LONG = 'x'.repeat(10_001);
const TOO_LONG = 'is longer than the limit of 10,000 characters.';

test.each([
  ['items.add', { description: ' ' }, 'The title cannot be empty.'],
  ['items.add', { description: 'a', checklist: [{ title: '' }] }, 'The step cannot be empty.'],
  ['items.add', { description: 'a', labels: ['a', LONG] }, `The label ${TOO_LONG}`],
  ['items.add', { description: 'a', links: ['two words'] }, '“two words” is not an http(s) address.'],
  ['items.add', { description: 'a', priority: 'P9' }, 'The priority must be one of P0, P1, P2, P3, P4, P5.'],
  ['items.add', {}, 'The description is missing.'],
  ['lists.add', { list: 'books', texts: [LONG] }, `The item ${TOO_LONG}`],
  ['settings.update', { githubMinutes: 2000 }, 'The number of minutes cannot be more than 1,440.'],
])('%s names a wrong field as the window does (%#)', async (name, input, message) => {
  const app = await openTestApp();
  await expect(app.call(name, input)).rejects.toMatchObject({ code: 'bad-input', message });
});

test('an assistant is told the name of the field that it has to send', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { kind: 'reminder', description: 'a' });
  expect(() => app.run('items.update', { id, labels: [''] }, 'agent')).toThrow('The labels.0 cannot');
});

test('proposals and list items are named by their words', async () => {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Maybe look into standing desks' });
  app.advance({ days: 20 });
  await app.call('sweep.run');
  app.run('proposals.reject', { ids: ['PROP-1'] });
  expect(() => app.run('proposals.approve', { ids: ['PROP-1'] })).toThrow(
    'The proposal “Maybe look into standing desks” was already rejected.',
  );

  app.run('lists.create', { name: 'books', items: ['Emma'] });
  app.run('lists.edit', { id: 'ITEM-1', text: 'Persuasion' });
  const entry = app.run('history.next');
  app.run('lists.edit', { id: 'ITEM-1', text: 'Ulysses' });
  await expect(app.call('history.undo', { entry })).rejects.toThrow(/^“Ulysses” has changed since/);
});
