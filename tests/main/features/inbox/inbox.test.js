import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AREA } from '../../../../src-main/kernel/records/areas';
import { openTestApp, scratchFolder } from '../../../support/app.js';

async function openInbox() {
  const app = await openTestApp();
  return {
    ...app,
    add: async (text, more) => (await app.call('capture.add', { text, wait: false, ...more })).id,
    inbox: () => app.run('inbox.list').rows.map(({ title }) => title),
  };
}

test.each([
  'call Jo friday',
  'learn Zig someday',
  'call Jo p3',
  'water the plants every sunday',
  'deploy once acme/sdk#55 merges',
  'life: buy a lamp',
  'review acme/web#12',
  'read https://acme.slack.com/archives/C01/p1700000000000100',
  'order tiles +kitchen',
  'order tiles #home',
])('“%s” is filed already', async (text) => {
  const { run, add, inbox } = await openInbox();
  run('workstreams.add', { title: 'Kitchen' });
  await add(text, { labels: ['home'] });
  expect(inbox()).toEqual([]);
});

test('it holds what the user or an assistant captured, the oldest first', async () => {
  const { run, add, inbox } = await openInbox();
  await add('buy a lamp');
  await add('remind me to call Jo');
  run('items.add', { description: 'From an assistant' }, 'agent');
  run('board.create', { title: 'From the board' }, 'agent');
  run('items.add', { description: 'Dated', due: '2027-04-01' }, 'agent');
  run('workstreams.add', { title: 'Kitchen' }, 'agent');
  run('items.add', { description: 'From a file' }, 'file');
  expect(inbox()).toEqual(['buy a lamp', 'call Jo', 'From an assistant', 'From the board']);
});

test.each([
  [{ due: '2027-04-01' }, { due: null }],
  [{ planned: 'someday' }, { planned: null }],
  [{ priority: 'P3' }, { priority: null }],
  [{ labels: ['home'] }, { labels: [] }],
  [{ domain: 'life' }, { domain: null }],
  [{ status: '[BLOCKED] Legal' }, { status: '' }],
  [{ links: ['https://github.com/acme/web'] }, { links: [] }],
])('%j takes an item out for good, and only Undo brings it back', async (filing, clearing) => {
  const { run, call, add, inbox } = await openInbox();
  const id = await add('buy a lamp');
  run('items.update', { id, notes: 'Brass' });
  expect(inbox()).toEqual(['buy a lamp']);
  run('items.update', { id, ...filing });
  run('items.update', { id, ...clearing });
  expect(inbox()).toEqual([]);
  await call('history.undo');
  await call('history.undo');
  expect(inbox()).toEqual(['buy a lamp']);
});

test('keeping changes nothing else, and adding a filed line can be undone and redone', async () => {
  const { run, call, get, add, inbox } = await openInbox();
  const id = await add('buy a lamp');
  const before = get(id);
  expect(run('inbox.keep', { ids: [id] })).toEqual([{ ...before, captured: false }]);
  await add('call Jo friday');
  await call('history.undo');
  await call('history.redo');
  expect(inbox()).toEqual([]);
  expect(run('todos.list').total).toBe(2);
});

test('an import puts nothing there', async () => {
  const [from, to] = [await openInbox(), await openInbox()];
  const path = join(scratchFolder(), 'tend.json');
  await from.add('buy a lamp');
  await from.call('export.json', { path });
  await to.call('import.run', { path });
  expect(to.run('todos.list').total).toBe(1);
  expect(to.inbox()).toEqual([]);
});

test('an area comes from the user, a link or the workstream, in views as in SQL', async () => {
  const { run, get, store } = await openInbox();
  const add = (description, fields) => run('items.add', { description, ...fields }).id;
  const kitchen = add('Kitchen', { type: 'Workstream', domain: 'life' });
  const work = { goal: '', issue: null, pulls: [{ ref: 'acme/api#3' }] };
  const billing = add('Billing', { type: 'Workstream', work });
  const expected = {
    [kitchen]: 'life',
    [billing]: 'work',
    [add('A todo')]: null,
    [add('A reminder', { kind: 'reminder' })]: null,
    [add('In notes', { notes: 'acme/web#1' })]: null,
    [add('Alike', { links: ['https://github.com.example.org/a', 'https://notslack.com'] })]: null,
    [add('See acme/web#1')]: 'work',
    [add('Hobby acme/web#2', { domain: 'life' })]: 'life',
    [add('Thread', { kind: 'reminder', links: ['https://acme.slack.com/archives/C1'] })]: 'work',
    [add('Deploy', { wait: { event: 'merged', on: 'acme/sdk#55' } })]: 'work',
    [add('Tiles', { workstream: kitchen })]: 'life',
    [add('Claim it', { workstream: kitchen, domain: 'work' })]: 'work',
    [add('Plan', { workstream: billing })]: 'work',
  };
  const rows = store.all(`SELECT public_id AS id, ${AREA} AS area FROM items`);
  expect(Object.fromEntries(rows.map(({ id, area }) => [id, area]))).toEqual(expected);
  expect(Object.fromEntries(rows.map(({ id }) => [id, get(id).area]))).toEqual(expected);
  const reminders = (area) => run('reminders.list', { area }).rows.map(({ title }) => title);
  expect([reminders('work'), reminders('life')]).toEqual([['A reminder', 'Thread'], ['A reminder']]);
});
