// What the rest of Tend does, and must not do, when changes arrive from another computer.
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../support/app';
import { startGitHub } from '../../../support/github/server.js';
import { saveEml } from '../../../support/mail';
import { twoComputers } from '../../../support/two-computers';

const add = (app, description, fields) => app.run('items.add', { description, ...fields }).id;
const titles = ({ rows }) => rows.map(({ description }) => description);
const pending = (app) => app.run('proposals.list').rows.filter(({ row }) => row === 'proposal');
const arrivals = (app) => app.run('history.activity', { actor: 'sync' }).rows;
const TICKED = { kind: 'reminder', checklist: [{ title: 'step', done: true }] };

test('both computers list items by their age, whatever their ids and the order of arrival', async () => {
  const { a, b, sync, advance } = await twoComputers();
  for (const [app, title] of [
    [b, 'First'],
    [a, 'Second'],
    [b, 'Third'],
  ]) {
    await app.call('capture.add', { text: title });
    app.run('lists.create', { name: title.toLowerCase() });
    advance({ minutes: 1 });
  }
  await sync();
  for (const app of [a, b]) {
    expect(titles(app.run('todos.list', { sort: 'newest' }))).toEqual(['Third', 'Second', 'First']);
    expect(titles(app.run('todos.list'))).toEqual(['First', 'Second', 'Third']);
    expect(titles(app.run('inbox.list'))).toEqual(['First', 'Second', 'Third']);
    expect(app.store.count('lists')).toBe(3);
  }
});

test('what both make for the same reason stays one record', async () => {
  const { a, b, sync } = await twoComputers();
  const repeat = { rule: 'FREQ=DAILY', start: '2027-03-10' };
  const [daily, ticked] = [add(a, 'Water', { repeat }), add(a, 'Ski trip paperwork', TICKED)];
  const workstream = a.run('workstreams.add', { title: 'Launch' }).id;
  const path = saveEml(scratchFolder(), { id: 'lease' });
  await sync();
  for (const app of [a, b]) {
    app.advance({ days: 2 });
    app.run('lists.create', { name: 'shop' });
    await app.call('capture.add', { text: 'https://github.com/acme/api/pull/1' });
    await app.call('capture.add', { text: 'https://acme.slack.com/archives/C0123456/p1700000000000100' });
    app.run('items.update', { id: workstream, checklist: [{ title: 'Write the post', done: false }] });
    app.run('items.complete', { ids: [daily] });
    await app.call('sweep.run');
    const { email } = await app.call('mail.readFile', { path }).then((read) => read.draft ?? read);
    app.run('mail.add', { title: 'Sign the lease', dueAt: null, email });
  }
  const counts = ({ store }) =>
    ['items', 'lists', 'messages', 'logbook', 'log'].map((table) => store.count(table));
  expect(a.get(ticked).done).not.toBeNull();
  expect(counts(a)).toEqual([7, 1, 1, 2, 1]);
  await sync();
  expect([counts(a), counts(b)]).toEqual([
    [7, 1, 1, 2, 1],
    [7, 1, 1, 2, 1],
  ]);
});

test('an arrival asks nothing, adds no line and keeps the times', async () => {
  const { a, b, sync } = await twoComputers({}, { zone: 'Asia/Tokyo', now: '2027-03-12T15:00:00Z' });
  const [todo, awaited] = [add(a, 'Claim'), add(a, 'Awaited')];
  add(a, 'Chase the claim', { kind: 'reminder', todoId: todo });
  add(a, 'Waiting', { wait: { event: 'done', on: awaited } });
  await sync();
  a.run('items.complete', { ids: [todo] });
  a.run('items.remove', { ids: [awaited] });
  a.run('logbook.clear');
  expect(pending(a)).toHaveLength(2);
  await sync();
  const times = ({ store }) => store.all('SELECT public_id, updated_at FROM items ORDER BY 1');
  expect(times(b)).toEqual(times(a));
  expect([pending(b), b.store.count('logbook')]).toEqual([[], 0]);
});

test('the latest line is the same on both, also under a clock that is behind', async () => {
  const { a, b, sync } = await twoComputers({}, { now: '2027-03-10T14:00:00Z' });
  const ids = ['One', 'Two', 'Three'].map((title) => add(a, title));
  for (const [at, app] of [a, b, a].entries()) {
    await sync();
    app.run('items.complete', { ids: [ids[at]] });
  }
  await sync();
  for (const app of [a, b])
    expect(app.run('logbook.list').rows.map(({ title }) => title)).toEqual(['Three', 'Two', 'One']);
});

test.each([
  ['the sweep’s close', (a) => a.call('sweep.run')],
  ['the user’s own close', (a, id) => a.run('items.complete', { ids: [id] })],
])('a Restore after %s holds on a computer that never saw it closed', async (_name, close) => {
  const { a, b, sync, advance } = await twoComputers();
  const id = add(a, 'Ski trip paperwork', TICKED);
  await sync();
  advance({ days: 2 });
  await close(a, id);
  expect(a.get(id).done).not.toBeNull();
  a.run('items.restore', { ids: [id] });
  await sync();
  await b.call('sweep.run');
  expect([b.get(id).done, pending(b)]).toEqual([null, []]);
  expect(b.run('sweep.log').map(({ verb }) => verb)).toEqual(a.run('sweep.log').map(({ verb }) => verb));
});

test('a Keep holds on the other computer, where its answer is no blank row', async () => {
  const { a, b, sync, advance } = await twoComputers();
  const id = add(a, 'Ski trip paperwork', TICKED);
  await sync();
  advance({ days: 2 });
  await a.call('sweep.run', { unattended: true });
  a.run('proposals.reject', { ids: [id] });
  await sync();
  await b.call('sweep.run');
  expect(b.get(id).done).toBeNull();
  expect(arrivals(b)[0].subjects[0].title).toBe('An answer about Ski trip paperwork');
});

test('a value that lost outlasts later edits, and is in no batch', async () => {
  const { a, b, sync } = await twoComputers();
  const id = add(a, 'Title');
  await sync();
  a.run('items.update', { id, description: 'From a' });
  b.advance({ minutes: 1 });
  b.run('items.update', { id, description: 'From b' });
  await sync();
  a.run('items.update', { id, description: 'Third', starred: true });
  expect(a.run('proposals.batch')).toEqual([]);
  const [lost] = a.run('proposals.list').rows;
  a.run('proposals.approve', { ids: [lost.id] });
  expect(a.get(id).description).toBe('From a');
});

test('an arrival is listed under its computer, can be undone, and keeps an add from being undone', async () => {
  const { a, b, sync } = await twoComputers();
  const id = add(a, 'Title');
  await sync();
  b.run('items.update', { id, notes: 'Typed elsewhere' });
  await sync();
  const [arrival, added] = a.run('history.list', { subject: id });
  expect([arrival.computer, added.computer]).toEqual([expect.stringMatching(/./), null]);
  await expect(a.call('history.undo')).rejects.toThrow('has changed since');
  await a.call('history.undo', { entry: arrival.id });
  expect(a.get(id).notes).toBe('');
});

async function withGitHub() {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const both = await twoComputers({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
  github.pull('acme/api#1', { title: 'Fix' });
  return { ...both, github };
}
const PULL = { type: 'PR', links: ['https://github.com/acme/api/pull/1'] };
const refresh = (app) => app.call('github.refresh');

test.each([
  ['never asked GitHub, after a reopening', false, (a, _b, id) => a.run('items.reopen', { ids: [id] })],
  [
    'has an old answer, after an Undo',
    true,
    (a) => a.call('history.undo', { entry: a.run('history.activity').rows[0].id }),
  ],
  [
    'undid the arrival',
    true,
    async (_a, b, _id, sync) => {
      await sync();
      await b.call('history.undo', { entry: arrivals(b)[0].id });
    },
  ],
])('a merged pull request stays open on a computer that %s', async (_name, hasAsked, reopen) => {
  const { a, b, sync, github } = await withGitHub();
  const id = add(a, 'acme/api#1 Fix', PULL);
  await refresh(a);
  await sync();
  if (hasAsked) await refresh(b);
  await sync();
  github.pull('acme/api#1', { state: 'merged' });
  await refresh(a);
  expect(a.get(id).done).not.toBeNull();
  await reopen(a, b, id, sync);
  await sync();
  for (const app of [b, a]) await refresh(app);
  await sync();
  expect([a.get(id).done, b.get(id).done]).toEqual([null, null]);
});

test('a priority and a status that the user set stand on the other computer, until GitHub has news', async () => {
  const { a, b, sync, github } = await withGitHub();
  github.pull('acme/api#1', { reviews: [{ by: 'ana', state: 'APPROVED' }], checks: 'passing' });
  const id = add(a, 'acme/api#1 Fix', { ...PULL, priority: 'P3' });
  await refresh(a);
  expect(a.get(id).adjustment).not.toBeNull();
  a.run('items.update', { id, priority: 'P4', status: 'After the freeze' });
  await sync();
  await refresh(b);
  expect(b.get(id)).toMatchObject({ adjustment: null, status: 'After the freeze' });
  a.run('items.update', { id, status: 'Next week' });
  await sync();
  expect(b.get(id).status).toBe('Next week');
  github.pull('acme/api#1', { state: 'merged' });
  await refresh(b);
  expect(b.get(id).done).not.toBeNull();
});

test('the end of a wait that the user undid is not redone by the other computer', async () => {
  const { a, b, sync, github } = await withGitHub();
  const id = add(a, 'Deploy', { wait: { event: 'merged', on: 'acme/api#1' } });
  await sync();
  github.pull('acme/api#1', { state: 'merged' });
  await refresh(a);
  expect(a.get(id).waitState.status).toBe('ready');
  await a.call('history.undo', { entry: a.run('history.activity').rows[0].id });
  await sync();
  await refresh(b);
  expect(b.get(id).waitState.status).toBe('waiting');
});

test('a pull request that is added again after an Undo is judged afresh', async () => {
  const { a, github } = await withGitHub();
  github.pull('acme/api#1', { state: 'merged' });
  add(a, 'acme/api#1 Fix', PULL);
  await refresh(a);
  await a.call('history.undo');
  const id = add(a, 'acme/api#1 Fix', PULL);
  await refresh(a);
  expect(a.get(id).done).not.toBeNull();
});

test.each([
  [
    'https://github.com/acme/api/pull/2',
    'Review',
    (github) => github.pull('acme/api#2', { title: 'Cache', author: 'ana', requested: ['me'] }),
  ],
  ['acme/api#2', 'Issue', (github) => github.issue('acme/api#2', { title: 'Cache', assignees: ['me'] })],
])('%s, guessed on one computer and scanned on the other, is one %s', async (text, type, create) => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const env = { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
  const { a, b, sync, advance } = await twoComputers({}, { env });
  create(github);
  const { proposals } = await b.call('sources.scan', { source: 'github' });
  await b.call('proposals.approve', { ids: [proposals[0].id] });
  const [{ priority }] = b.run('todos.list').rows;
  advance({ minutes: 1 });
  await a.call('capture.add', { text });
  await sync();
  for (const app of [a, b]) {
    expect(app.run('todos.list').rows).toMatchObject([{ type, title: 'Cache', priority }]);
    expect(pending(app)).toEqual([]);
  }
});
