import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { openTestApp } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { connectAssistant } from '../../../support/mcp.js';

const NOTHING = { planned: null, wait: null, status: '' };

async function withTodos(...fields) {
  const app = await openTestApp();
  for (const each of fields) app.run('items.add', { description: 'Ship it', ...each });
  const get = (id = 'TODO-1') => app.run('items.get', { id }).item;
  const set = (when, ids = ['TODO-1']) => app.run('items.setWhen', { ids, when })[0];
  return { app, get, set };
}

const MEANINGS = {
  today: { planned: '2027-03-10' },
  fri: { planned: '2027-03-12' },
  'until Friday': { planned: '2027-03-12' },
  Someday: { planned: 'someday' },
  none: {},
  'acme/sdk#55 merges': { wait: { event: 'merged', on: 'acme/sdk#55' } },
  'waiting for acme/sdk#55': { wait: { event: 'done', on: 'acme/sdk#55' } },
  'after TODO-2': { wait: { event: 'done', on: 'TODO-2' } },
  'order tiles': { wait: { event: 'done', on: 'TODO-2' } },
  'once Order tiles is done': { wait: { event: 'done', on: 'TODO-2' } },
  'waiting on legal': { status: '[BLOCKED] Waiting on Legal' },
  'waiting for Ana, Bo and the venue': { status: '[BLOCKED] Waiting on Ana, Bo and the venue' },
  'blocked by @ana': { status: '[BLOCKED] Waiting on @ana' },
  'once the tiles arrive': { status: '[BLOCKED] Waiting until the tiles arrive' },
  'after the move': { status: '[BLOCKED] Waiting until after the move' },
  blocked: { status: '[BLOCKED]' },
};

test('each When replaces every other, and leaves the deadline and the priority alone', async () => {
  const { set } = await withTodos({ due: '2027-06-01', priority: 'P2' }, { description: 'Order tiles' });
  for (const first of Object.keys(MEANINGS))
    for (const [second, meaning] of Object.entries(MEANINGS)) {
      set(first);
      expect(set(second), `${first}, then ${second}`).toMatchObject({
        ...{ ...NOTHING, ...meaning, due: '2027-06-01', ownPriority: 'P2' },
        priority: meaning.status ? 'P5' : 'P2',
        move: meaning.status || meaning.wait ? 'theirs' : null,
      });
    }
});

test.each([
  ['Draft sent', 'Draft sent'],
  ['Draft sent, still waiting on Legal, HR', 'Draft sent'],
  ['awaiting a quote; two of three done', 'two of three done'],
  ['[BLOCKED] needs keys', 'needs keys'],
])('of the status “%s”, a wait and its end leave “%s”', async (status, rest) => {
  const { app, set } = await withTodos({ status });
  expect(set('waiting on Ana').status).toBe(`[BLOCKED] ${rest}; Waiting on Ana`);
  expect(app.run('waiting.list', {}).rows).toMatchObject([{ waitingOn: 'Ana' }]);
  expect(set('today')).toMatchObject({ status: rest, move: null });
});

test('several items change in one step of Undo', async () => {
  const { app, get, set } = await withTodos(
    { status: '[BLOCKED] waiting on Legal' },
    { wait: { event: 'merged', on: 'acme/sdk#55' } },
  );
  const before = [get(), get('TODO-2')].map(({ status, wait, planned }) => ({ status, wait, planned }));
  set('tomorrow', ['TODO-1', 'TODO-2']);
  expect([get(), get('TODO-2')]).toMatchObject(Array(2).fill({ ...NOTHING, planned: '2027-03-11' }));
  await app.call('history.undo', {});
  expect([get(), get('TODO-2')]).toMatchObject(before);
});

test.each([
  ['banana', 'does not say when'],
  ['tiles', 'does not say when'],
  ['after', 'does not say when'],
  ['fri 3pm', 'set a deadline'],
  ['every friday', 'set a deadline'],
  ['2027-03-01', 'in the past'],
  ['after TODO-9', 'no item TODO-9'],
  ['after TODO-1', 'circle'],
  ['after order tiles', 'Give an id'],
])('“%s” is refused, and changes nothing', async (words, message) => {
  const tiles = { description: 'Order tiles' };
  const { get, set } = await withTodos({ planned: 'someday' }, tiles, tiles);
  expect(() => set(words)).toThrow(message);
  expect(get()).toMatchObject({ ...NOTHING, planned: 'someday' });
});

test('a wait on a pull request, and its end, both outlast news from GitHub', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/api#1', { draft: true });
  const { id } = await paste('acme/api#1 p2');
  async function afterNews(when, news) {
    app.run('items.setWhen', { ids: [id], when });
    github.pull('acme/api#1', news);
    await app.call('github.refresh', { ids: [id] });
    return app.run('items.get', { id }).item;
  }
  expect(await afterNews('waiting on Legal', { draft: false })).toMatchObject({ blocked: true });
  expect(app.run('waiting.list', {}).rows).toMatchObject([{ waitingOn: 'Legal' }]);
  expect(await afterNews('today', { draft: true })).toMatchObject({ blocked: false, priority: 'P2' });
  expect(app.run('waiting.list', {}).rows).toEqual([]);
});

test('a priority can be taken away again', async () => {
  const { app } = await withTodos({ priority: 'P0' });
  const [item] = app.run('items.prioritise', { ids: ['TODO-1'], priority: null });
  expect(item).toMatchObject({ priority: 'P3', priorityByHand: false });
});

test('a label with a comma stays whole when the command line replaces the labels', async () => {
  const { app } = await withTodos({ labels: ['Smith, J', 'old'] });
  const { labels } = await commandLine(app.home).json('edit', 'TODO-1', '--labels', 'a, Smith, J,Smith, Jo');
  expect(labels).toEqual(['a', 'Smith, J', 'Smith', 'Jo']);
});

test('the command line and assistants say When in the same words', async () => {
  const { app } = await withTodos({});
  const tend = commandLine(app.home);
  expect(await tend.json('when', 'TODO-1', 'waiting', 'on', 'Legal')).toMatchObject({ blocked: true });
  const env = { ...process.env, TEND_HOME: app.home };
  const args = [join(root, 'scripts', 'tend.cjs')];
  const { use, close } = await connectAssistant({ command: process.execPath, args, env });
  onTestFinished(close);
  expect((await use('set_when', { ids: ['TODO-1'], when: 'someday' })).data.items).toEqual([
    { id: 'TODO-1', ...NOTHING, planned: 'someday' },
  ]);
});

test.each([
  [{ due: '2027-03-10' }, 'fri', '2027-03-12'],
  [{ due: '2027-03-10T18:00' }, 'fri', '2027-03-12T18:00'],
  [{ due: '2027-03-19' }, 'fri', '2027-03-19'],
  [{ due: '2027-03-19' }, 'someday', null],
  [{ due: '2027-03-10' }, 'waiting on Legal', '2027-03-10'],
  [{ due: '2027-03-10', repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10' } }, 'fri', '2027-03-12'],
  [{ due: '2027-03-10', repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10' } }, 'someday', '2027-03-10'],
])('the deadline of %j, taken along to “%s”, is %s', async (fields, when, due) => {
  const { app, get } = await withTodos(fields);
  app.run('items.setWhen', { ids: ['TODO-1'], when, moveDeadline: true });
  expect(get()).toMatchObject({ due, repeat: fields.repeat ?? null });
  await app.call('history.undo', {});
  expect(get()).toMatchObject({ due: fields.due, planned: null });
});

test('the command line says that an earlier deadline stands, or moves it', async () => {
  const { app } = await withTodos({ due: '2027-06-01' });
  const tend = commandLine(app.home);
  for (const command of ['when', 'plan'])
    expect((await tend(command, 'TODO-1', 'someday')).stdout).toContain('Its deadline still stands');
  expect(await tend.json('when', 'TODO-1', 'someday', '--move-deadline')).toMatchObject({ due: null });
});

test.each(['today', 'fri', 'someday', 'none'])(
  '“%s” ends a wait that only the title states',
  async (when) => {
    const { app, set } = await withTodos();
    const description = 'contract sign-off waiting on Legal';
    await app.call('capture.add', { text: description });
    const awaited = () => app.run('waiting.list', {}).rows.map(({ waitingOn }) => waitingOn);
    expect([awaited(), app.run('inbox.list', {}).total]).toEqual([['Legal'], 0]);
    expect(set(when)).toMatchObject({ description, move: null });
    await app.call('history.undo', {});
    expect(awaited()).toEqual(['Legal']);

    set(when);
    app.run('items.update', { id: 'TODO-1', description: `The ${description}`, planned: null });
    expect(awaited()).toEqual([]);
    app.run('items.update', { id: 'TODO-1', description: 'contract sign-off waiting on Finance' });
    expect(awaited()).toEqual(['Finance']);
  },
);

test.each([
  ['waiting for the parcel', 'theirs'],
  ['waiting for the landlord', 'mine'],
  ['waiting on the sweep', 'mine'],
  ['waiting', 'mine'],
])('a week after “%s”, the move is %s', async (when, move) => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Fix the stove', status: 'half done' });
  app.run('items.setWhen', { ids: [id], when });
  app.advance({ days: 7 });
  expect(app.get(id).move).toBe(move);
});
