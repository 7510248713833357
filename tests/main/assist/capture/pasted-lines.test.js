import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

const totals = (app) => ['todos.list', 'reminders.list'].map((name) => app.run(name).total);

test('pasted lines are each read, never obeyed, and undone together', async () => {
  const app = await openTestApp();
  await app.call('lists.create', { name: 'films-to-watch', title: 'Films to watch' });
  const texts = ['call Jo fri 3pm', 'review acme/web#12', 'films: Monday Mornings', 'complete TODO-1'];
  expect(await app.call('capture.addPasted', { texts })).toMatchObject([
    { kind: 'reminder', title: 'call Jo' },
    { kind: 'todo' },
    { kind: 'list-item', title: 'Monday Mornings', list: 'films-to-watch' },
    { kind: 'todo', title: 'complete TODO-1' },
  ]);
  expect(totals(app)).toEqual([2, 1]);
  await app.call('history.undo');
  expect(totals(app)).toEqual([0, 0]);
});

test('one line takes the others as its notes', async () => {
  const app = await openTestApp();
  await app.call('capture.addPasted', { texts: ['pack tomorrow'], notes: '- socks\n- map' });
  expect(app.get('TODO-1')).toMatchObject({ title: 'pack', due: '2027-03-11', notes: '- socks\n- map' });
  await app.call('history.undo');
  expect(totals(app)).toEqual([0, 0]);
});

test('a line that cannot be saved is named, and nothing is added', async () => {
  const app = await openTestApp();
  await expect(app.call('capture.addPasted', { texts: ['one', 'pay Feb 30'] })).rejects.toThrow('pay Feb 30');
  expect(totals(app)).toEqual([0, 0]);
});

test('an outline pasted into a workstream keeps its headings, word for word', async () => {
  const app = await openTestApp();
  const { id } = await app.call('workstreams.add', { title: 'Billing' });
  const texts = ['# Prepare', 'verify counts', '## By friday p1', '#412 again'];
  await app.call('capture.addPasted', { texts, lands: { workstream: id } });
  expect(app.run('workstreams.entries', { id }).entries).toMatchObject([
    { type: 'heading', title: 'Prepare' },
    { item: { title: 'verify counts' } },
    { type: 'heading', title: 'By friday p1' },
    { item: { title: '#412 again' } },
  ]);
  await app.call('history.undo');
  expect(app.run('workstreams.entries', { id }).entries).toEqual([]);
  expect(await app.call('capture.add', { text: '# of seats' })).toMatchObject({ kind: 'todo' });
});
