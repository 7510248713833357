import { expect, onTestFinished, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';
import { startGitHub } from '../../../support/github/server.js';
import { twoComputers } from '../../../support/two-computers.js';

const openTitles = (app) =>
  app.core.store
    .all('SELECT description FROM items WHERE done IS NULL AND trashed_at IS NULL ORDER BY description')
    .map(({ description }) => description.split(' ')[0]);
const refreshed = (app) => app.call('github.refresh').then(() => openTitles(app));
const follow = (app) => app.run('settings.update', { githubFollow: true });

test('once it is chosen, my open pull requests become todos, unless another todo holds them', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/api#1', { title: 'Retry', checks: 'failing' });
  github.pull('acme/api#2', { draft: true });
  github.pull('acme/api#3', { author: 'kim' });
  github.pull('acme/api#4', { state: 'merged' });
  github.issue('acme/api#5');
  github.pull('acme/api#6', { closes: ['acme/api#5'] });
  github.pull('hobby/site#7');
  await paste('acme/api#5');
  expect(await refreshed(app)).toEqual(['acme/api#5']);

  app.run('settings.update', { githubFollow: true, githubOwners: ['Acme'] });
  const { changed } = await app.call('github.refresh');
  expect(openTitles(app)).toEqual(['acme/api#1', 'acme/api#2', 'acme/api#5']);
  expect(changed.map(({ id }) => app.get(id))).toMatchObject([
    { type: 'PR', move: 'mine', hint: 'Fix CI', priority: 'P2' },
    { type: 'PR', move: null, priority: 'P3' },
  ]);
  expect(app.run('proposals.count')).toBe(0);
});

test.each(['items.remove', 'items.complete'])(
  'a todo does not come back after %s, or once it is purged',
  async (command) => {
    const { app, github } = await openGitHubApp();
    github.pull('acme/api#1');
    follow(app);
    await refreshed(app);
    app.run(command, { ids: ['TODO-1'] });
    expect(await refreshed(app)).toEqual([]);
    app.run('items.remove', { ids: ['TODO-1'] });
    await app.call('trash.empty');
    expect(await refreshed(app)).toEqual([]);
  },
);

test('130 at once are one entry in Activity, whose Undo lasts', async () => {
  const { app, github } = await openGitHubApp();
  for (let n = 1; n <= 130; n++) github.pull(`acme/api#${n}`);
  follow(app);
  expect(await refreshed(app)).toHaveLength(130);
  await refreshed(app);
  const { rows } = app.run('history.activity', { actor: 'github' });
  expect(rows).toMatchObject([{ action: 'Added' }]);

  github.pull('acme/api#7', { checks: 'failing' });
  await refreshed(app);
  await app.call('history.undo', { entry: rows[0].id });
  github.pull('acme/web#1');
  expect(await refreshed(app)).toEqual(['acme/web#1']);
}, 60_000);

test('two computers make one record, and an Undo on one holds on the other', async () => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const { a, b, sync } = await twoComputers({
    env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token },
  });
  github.pull('acme/api#1');
  for (const app of [a, b]) await (follow(app), refreshed(app));
  await sync();
  expect([a, b].map(openTitles)).toEqual([['acme/api#1'], ['acme/api#1']]);

  github.pull('acme/api#2');
  await refreshed(a);
  const [{ id }] = a.run('history.activity', { actor: 'github' }).rows;
  await sync();
  await a.call('history.undo', { entry: id });
  await sync();
  expect([await refreshed(a), await refreshed(b)]).toEqual([['acme/api#1'], ['acme/api#1']]);
});

test('a chosen team’s request is only suggested, and once accepted is my move until it ends', async () => {
  const { app, github, after } = await openGitHubApp();
  github.teams(['acme/web', 'acme/core']);
  expect(await app.call('github.teams')).toEqual(['acme/core', 'acme/web']);
  const ask = (n, team, fields) =>
    github.pull(`acme/api#${n}`, { author: 'kim', requested: [team], ...fields });
  ask(1, 'acme/core', { title: 'Rotate keys' });
  ask(2, 'acme/web');
  ask(3, 'acme/core', { draft: true });
  ask(4, 'acme/core', { author: 'me' });
  ask(5, 'me');
  expect((await app.call('github.refresh')).requests).toBeUndefined();

  app.run('settings.update', { githubTeams: ['acme/Core', 'acme/web'] });
  const { requests } = await app.call('sources.refresh');
  expect(requests).toMatchObject([{ title: 'Rotate keys', what: 'kim asked acme/core for a review' }, {}]);
  app.run('settings.update', { githubTeams: ['acme/Core'] });
  expect([app.run('proposals.count'), openTitles(app)]).toEqual([1, []]);

  const [{ item }] = app.run('proposals.approve', { ids: [requests[0].id] });
  expect(await after(item.id)).toMatchObject({ type: 'Review', move: 'mine' });
  github.pull('acme/api#1', { reviews: [{ by: 'bo', state: 'APPROVED' }], requested: [] });
  expect(await after(item.id)).toMatchObject({ move: null, status: 'Review request withdrawn' });
  expect(() => app.run('settings.update', { githubTeams: ['core is:closed'] })).toThrow(/org\/team/);
});
