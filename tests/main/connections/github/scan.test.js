import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';

const APPROVED = [{ by: 'ana', state: 'APPROVED' }];
const waiting = (app) => app.run('proposals.list').rows;
const approveAll = (app) =>
  app.run('proposals.approve', { ids: waiting(app).map(({ id }) => id) }).map(({ item }) => item);

test.each([
  [{ reviews: APPROVED, checks: 'failing' }, 'Fix CI'],
  [{ reviews: APPROVED }, 'Merge'],
  [{ mergeable: 'CONFLICTING' }, 'Fix conflicts'],
  [{ draft: true }, 'Finish draft'],
])('a scanned pull request with %j reads %s, also when it was already waiting', async (fields, hint) => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1');
  await app.call('sources.scan', { source: 'github' });
  for (const ref of ['acme/api#1', 'acme/api#2']) github.pull(ref, fields);
  await app.call('sources.scan', { source: 'github' });
  expect(waiting(app).map(({ todo }) => todo.hint)).toEqual([hint, hint]);
  expect(approveAll(app).map((item) => item.hint)).toEqual([hint, hint]);
});

test('a priority from the guidelines follows a draft, and one that the user chose does not', async () => {
  const { app, github, paste } = await openGitHubApp();
  const refs = [1, 2, 3, 4].map((number) => `acme/api#${number}`);
  for (const ref of refs) github.pull(ref, { draft: true });
  const pasted = [await paste(refs[2]), await paste(`${refs[3]} p3`)];
  await app.call('sources.scan', { source: 'github' });
  const ids = [...approveAll(app), ...pasted].map(({ id }) => id);
  app.run('items.prioritise', { ids: [ids[1]], priority: 'P4' });
  async function prioritiesWhen(draft) {
    for (const ref of refs) github.pull(ref, { draft });
    await app.call('github.refresh');
    return ids.map((id) => app.get(id).priority);
  }
  expect(await prioritiesWhen(false)).toEqual(['P2', 'P4', 'P2', 'P3']);
  expect(await prioritiesWhen(true)).toEqual(['P3', 'P4', 'P3', 'P3']);
});

test('an issue and my pull request that closes it become one todo, whichever was found first', async () => {
  const { app, github, after } = await openGitHubApp();
  github.pull('acme/api#2', { closes: ['acme/api#1'] });
  await app.call('sources.scan', { source: 'github' });
  github.issue('acme/api#1', { assignees: ['me'] });
  expect((await app.call('sources.scan', { source: 'github' })).skipped).toMatchObject([
    { why: 'Part of api#1, which it closes' },
  ]);
  const added = approveAll(app);
  expect(added).toMatchObject([{ type: 'Issue' }]);
  expect((await after(added[0].id)).status).toContain('0/1 PRs merged');
  expect((await app.call('sources.scan', { source: 'github' })).proposals).toEqual([]);
});

test('the pull request is proposed when its issue is refused, and folded in when the issue is tracked later', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.issue('acme/api#1', { assignees: ['me'] });
  github.pull('acme/api#2', { closes: ['acme/api#1'] });
  app.run('proposals.reject', {
    ids: (await app.call('sources.scan', { source: 'github' })).proposals.map(({ id }) => id),
  });
  await app.call('sources.scan', { source: 'github' });
  const [pull] = approveAll(app);
  await paste('acme/api#1');
  expect(waiting(app)).toMatchObject([{ verb: 'remove', target: pull.id }]);
});

test('what a scan skips can be added anyway, but only one todo follows it', async () => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1');
  app.run('proposals.reject', {
    ids: [(await app.call('sources.scan', { source: 'github' })).proposals[0].id],
  });
  const [{ id }] = (await app.call('sources.scan', { source: 'github' })).skipped;
  const add = (actor) => app.call('sources.addSkipped', { source: 'github', id }, actor);
  await expect(add('agent')).rejects.toThrow(/may not/);
  expect([await add(), await add()].flat().map(({ type }) => type)).toEqual(['PR', 'General']);
  github.pull('acme/api#1', { state: 'merged' });
  await expect(add()).rejects.toThrow('no longer finds');
});
