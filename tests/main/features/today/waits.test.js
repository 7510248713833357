import { join } from 'node:path';
import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { openTestApp, scratchFolder } from '../../../support/app';
import { openGitHubApp } from '../../../support/github-app';

const idsIn = (app, list) => app.run(list).rows.map(({ id }) => id);
const places = (app) => ({ today: idsIn(app, 'today.list'), waiting: idsIn(app, 'waiting.list') });
const alerts = (app) => app.run('alerts.take', {}, 'system');
const questions = (app) => app.run('proposals.list').rows;
const after = (on) => ({ event: 'done', on });

/** TODO-2 waits for TODO-1. */
async function openWithWait(first = {}) {
  const app = await openTestApp();
  app.run('items.add', { description: 'Cut the branch', ...first });
  await app.call('capture.add', { text: 'tag the release after TODO-1 p1' });
  return app;
}

test('a merge brings the todo into Today with its evidence and one notification', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/sdk#55', {});
  const { id } = await paste('announce SDK 4.0 once acme/sdk#55 merges p0');
  expect(await after(id)).toMatchObject({ description: 'announce SDK 4.0', observed: null });
  expect(places(app)).toEqual({ today: [], waiting: [id] });
  expect(alerts(app)).toEqual([]);

  github.pull('acme/sdk#55', { state: 'merged' });
  expect(await after(id)).toMatchObject({ done: null, why: 'Ready: sdk#55 merged' });
  expect(places(app)).toEqual({ today: [id], waiting: [] });
  expect(alerts(app)).toMatchObject([{ title: 'announce SDK 4.0', body: 'Ready: sdk#55 merged' }]);
  await after(id);
  expect(alerts(app)).toEqual([]);
});

test('an event that has already happened ends the wait at once', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/sdk#55', { state: 'merged' });
  const { id } = await paste('announce once acme/sdk#55 merges');
  expect(places(app).today).toEqual([id]);
});

test('awaited pull requests share the requests of the refresh', async () => {
  const { app, github, paste } = await openGitHubApp();
  async function requestsOfRefresh() {
    const before = github.requests.length;
    await app.call('github.refresh');
    return github.requests.length - before;
  }
  for (const number of [1, 2, 3]) github.pull(`acme/sdk#${number}`, {});
  await paste('https://github.com/acme/sdk/pull/1');
  await requestsOfRefresh();
  const usual = await requestsOfRefresh();
  for (const number of [2, 3]) await paste(`announce once acme/sdk#${number} merges`);
  expect(await requestsOfRefresh()).toBe(usual);
});

test('a closed pull request makes Tend ask once, until it is reopened', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/sdk#55', { state: 'closed' });
  const { id } = await paste('announce once acme/sdk#55 merges');
  await after(id);
  app.run('items.update', { id, notes: 'An edit keeps the question.' });
  expect(questions(app)).toMatchObject([
    { target: id, why: expect.stringContaining('closed without merging') },
  ]);
  expect(places(app)).toEqual({ today: [], waiting: [id] });
  github.pull('acme/sdk#55', { state: 'open' });
  await after(id);
  expect(questions(app)).toEqual([]);
});

test('a deadline for a review needs an answer from GitHub after it has passed', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/api#12', {});
  github.pull('acme/api#13', { reviews: [{ by: 'bo', state: 'COMMENTED', at: '2027-03-10T14:00:00Z' }] });
  const { id } = await paste('ping Bo if acme/api#12 has no review by Thursday');
  const needless = await paste('ping Al if acme/api#13 has no review by Thursday');
  app.advance({ days: 1 });
  expect(await after(id)).toMatchObject({ due: null, move: 'theirs' });
  app.advance({ days: 1 });
  expect(places(app).today).toEqual([]);
  await after(id);
  expect(places(app).today).toEqual([id]);
  expect(questions(app)).toMatchObject([{ target: needless.id, verb: 'remove' }]);
});

test('no answer from GitHub changes nothing, and a deleted pull request is a question', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/api#12', {});
  const { id } = await paste('ping Bo if acme/api#12 has no review by Thursday');
  const gone = await paste('announce once acme/api#99 merges');
  await github.close();
  app.advance({ days: 3 });
  expect((await after(id)).waitState.status).toBe('waiting');
  expect(questions(app)).toMatchObject([{ target: gone.id }]);
});

test('completing the awaited todo frees the other, and Undo or Reopen parks it again', async () => {
  const app = await openWithWait();
  const parked = { today: [], waiting: ['TODO-2'] };
  for (const takeBack of [
    () => app.call('history.undo'),
    () => app.run('items.reopen', { ids: ['TODO-1'] }),
  ]) {
    app.run('items.complete', { ids: ['TODO-1'] });
    expect(places(app)).toEqual({ today: ['TODO-2'], waiting: [] });
    await takeBack();
    expect(places(app)).toEqual(parked);
    expect(app.get('TODO-2').planned).toBeNull();
    expect(alerts(app)).toEqual([]);
  }
});

test('a deadline brings a waiting todo into Today', async () => {
  const app = await openWithWait();
  app.run('items.update', { id: 'TODO-2', due: '2027-03-10' });
  expect(places(app)).toEqual({ today: ['TODO-2'], waiting: ['TODO-2'] });
});

test('a completed occurrence ends the wait for a repeating todo, and a skipped one does not', async () => {
  const app = await openWithWait({ repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-15' } });
  app.run('items.skip', { ids: ['TODO-1'] });
  expect(places(app).today).toEqual([]);
  app.run('items.complete', { ids: ['TODO-1'] });
  app.run('items.endSeries', { ids: ['TODO-1'] });
  expect(places(app).today).toEqual(['TODO-2']);
});

test('removing the awaited todo asks, and each answer is kept', async () => {
  const app = await openWithWait();
  app.run('items.remove', { ids: ['TODO-1'] });
  app.run('proposals.reject', { ids: ['TODO-2'] });
  app.run('items.update', { id: 'TODO-2', notes: 'Later' });
  expect(questions(app)).toEqual([]);
  await app.call('history.undo');
  await app.call('history.undo');
  app.run('proposals.approve', { ids: ['TODO-2'] });
  expect(app.get('TODO-2')).toMatchObject({ wait: null, planned: '2027-03-10' });
});

test('a circle of waits and a todo that does not exist are refused', async () => {
  const app = await openWithWait();
  app.run('items.add', { description: 'Announce', wait: after('todo-2') });
  const waitFor = (on) => () => app.run('items.update', { id: 'TODO-1', wait: after(on) });
  expect(waitFor('TODO-3')).toThrow('TODO-1 → TODO-3 → TODO-2 → TODO-1');
  expect(waitFor('TODO-1')).toThrow('TODO-1 → TODO-1');
  expect(waitFor('TODO-9')).toThrow('There is no item TODO-9');
});

test('a condition follows its todo when an import renumbers it', async () => {
  const app = await openTestApp();
  for (const description of ['Waits', 'Awaited']) app.run('items.add', { description });
  app.run('items.update', { id: 'TODO-1', wait: after('TODO-2') });
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  const other = await openTestApp();
  for (const description of ['One', 'Two']) other.run('items.add', { description });
  await other.call('import.run', { path });
  const [{ wait }] = other.run('waiting.list').rows;
  expect(other.get(wait.on).description).toBe('Awaited');
});

test('a condition and its history follow a todo that is renumbered', async () => {
  const app = await openWithWait();
  app.run('items.complete', { ids: ['TODO-1'] });
  app.run('items.update', { id: 'TODO-2', wait: null });
  app.run('items.add', { description: 'Announce', wait: after('TODO-1') });
  await app.core.write({ command: 'folder.sync', action: 'Edited', actor: 'file' }, ({ store }) =>
    items.renumber(store, 'TODO-1', 'TODO-8'),
  );
  expect(app.get('TODO-3')).toMatchObject({ wait: after('TODO-8'), why: 'Ready: TODO-8 is done' });
  for (let step = 0; step < 3; step++) await app.call('history.undo');
  expect(app.get('TODO-2')).toMatchObject({ wait: after('TODO-8'), move: 'theirs' });
});

test('an undone release stands until the evidence changes', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/sdk#55', {});
  const { id } = await paste('announce once acme/sdk#55 closes');
  github.pull('acme/sdk#55', { state: 'closed' });
  await after(id);
  await app.call('history.undo', { entry: app.run('history.list')[0].id });
  await after(id);
  expect(places(app)).toEqual({ today: [], waiting: [id] });
  github.pull('acme/sdk#55', { state: 'merged' });
  await after(id);
  expect(places(app)).toEqual({ today: [id], waiting: [] });
});

test('a plan for a later day outlasts the end of the wait, and its return', async () => {
  const app = await openWithWait();
  app.run('items.plan', { ids: ['TODO-2'], planned: '2027-03-18' });
  for (const command of ['items.complete', 'items.reopen']) {
    app.run(command, { ids: ['TODO-1'] });
    expect(app.get('TODO-2').planned).toBe('2027-03-18');
    expect(places(app).today).toEqual([]);
  }
});

test('a todo that is imported ready is not notified again', async () => {
  const app = await openWithWait();
  app.run('items.complete', { ids: ['TODO-1'] });
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  const other = await openTestApp();
  await other.call('import.run', { path });
  expect(places(other).today).toEqual(['TODO-2']);
  expect(alerts(other)).toEqual([]);
});

test('a label may stand anywhere among a plan, a deadline and a condition', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Agree the role', labels: ['hiring'] });
  const phrases = ['start thu', 'due mar 19', 'after TODO-1'];
  for (const turn of [0, 1, 2])
    for (const at of [0, 1, 2, 3, 4]) {
      const words = ['write the ad', ...phrases.slice(turn), ...phrases.slice(0, turn)];
      const text = words.toSpliced(at, 0, '#hiring').join(' ');
      const { id } = await app.call('capture.add', { text });
      expect(app.get(id), text).toMatchObject({
        description: 'write the ad',
        labels: ['hiring'],
        planned: '2027-03-11',
        due: '2027-03-19',
        wait: after('TODO-1'),
      });
    }
});
