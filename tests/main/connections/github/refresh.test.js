import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { needsThrowawayKeyring } from '../../../support/system.js';

const track = (app, ref, type = 'PR', fields = {}) =>
  app.run('items.add', { description: `${ref} Something`, type, ...fields }).id;

test('200 items of any mix take at most 16 requests, then at most 7, and the summary names only changes', async () => {
  const { app, github } = await openGitHubApp();
  for (let n = 1; n <= 200; n++) {
    const ref = `acme/repo${n % 9}#${n}`;
    const type = ['PR', 'Review', 'Issue'][n % 3];
    if (type === 'Issue') github.issue(ref, {});
    else
      github.pull(
        ref,
        type === 'Review' ? { author: 'ana', reviews: [{ by: 'me', state: 'COMMENTED' }] } : {},
      );
    track(app, ref, type);
  }
  expect((await app.call('github.refresh')).changed).toHaveLength(200);
  expect(github.requests.splice(0).length).toBeLessThanOrEqual(16);
  const changes = app.store.count('changes');
  expect(await app.call('github.refresh')).toMatchObject({ changed: [], failed: [] });
  expect(github.requests.length).toBeLessThanOrEqual(7);
  expect(app.store.count('changes')).toBe(changes);

  github.pull('acme/repo3#3', { state: 'merged' });
  expect((await app.call('github.refresh')).changed).toMatchObject([
    { id: 'TODO-3', from: 'Open, CI passing', to: 'Merged' },
  ]);
});

test.each([
  ['offline', (github) => github.offline()],
  ['rate-limited', (github) => github.rateLimit('RATE_LIMIT')],
  ['refusing the token', (github) => github.rejectToken()],
])('GitHub %s closes nothing, keeps the data’s age, and clears by itself', async (_what, fail) => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1', {});
  const id = track(app, 'acme/api#1');
  const scheduled = (minutes) => (app.advance({ minutes }), app.core.scheduler.runIfDue('github'));
  await scheduled(0);
  github.pull('acme/api#1', { state: 'merged' });
  await fail(github);
  await scheduled(10);
  expect(app.run('github.status')).toMatchObject({
    problem: expect.any(String),
    checkedAt: '2027-03-10T15:00:00.000Z',
  });
  expect(app.get(id).done).toBeNull();

  await github.recover();
  await scheduled(11);
  expect(app.run('github.status')).toMatchObject({ problem: null, budget: { limit: 5000 } });
  expect(app.get(id).status).toBe('Merged');
});

test('a missing repository, another host and a mere mention leave the rest to update', async () => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1', { state: 'merged' });
  const ids = [
    track(app, 'acme/api#1'),
    track(app, 'acme/gone#1'),
    track(app, 'https://git.example.com/acme/api/pull/1'),
    track(app, 'No link', 'PR', { notes: 'Like acme/api#1' }),
    track(app, 'acme/api#1', 'General'),
  ];
  expect((await app.call('github.refresh')).failed.map(({ id }) => id)).toEqual([ids[1], ids[2]]);
  expect(ids.map((id) => app.get(id).done !== null)).toEqual([true, false, false, false, false]);
});

test('an edit made during a refresh stays, and so does an undo of GitHub’s change', async () => {
  const { app, github, after } = await openGitHubApp();
  github.pull('acme/api#1', { reviews: [{ by: 'ana', state: 'APPROVED' }] });
  const id = track(app, 'acme/api#1');
  github.intercept(
    () =>
      void app.run('items.update', {
        id,
        description: 'acme/api#1 Mine',
        priority: 'P4',
        status: 'After the freeze',
      }),
  );
  expect(await after(id)).toMatchObject({ title: 'Mine', priority: 'P4', status: 'After the freeze' });

  await github.recover();
  github.pull('acme/api#1', { state: 'closed' });
  expect((await after(id)).done).not.toBeNull();
  await app.call('history.undo', { entry: app.run('history.list')[0].id });
  expect((await after(id)).done).toBeNull();
});

test('scans propose once, skip what is tracked, and remember a refusal', async () => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1', { title: 'Asked', author: 'ana', requested: ['me'] });
  github.pull('acme/api#2', { author: 'ana', requested: ['me'], draft: true });
  github.pull('acme/api#3', { author: 'ana', requested: ['acme/core'] });
  github.issue('acme/api#4', { title: 'Assigned', assignees: ['me'] });
  github.issue('acme/api#5', { assignees: ['me'] });
  github.pull('acme/api#6', { closes: ['acme/api#5'] });
  track(app, 'acme/api#5', 'Issue');

  const found = (
    await Promise.all([
      app.call('sources.scan', { source: 'github' }),
      app.call('sources.scan', { source: 'github' }),
    ])
  ).flatMap(({ proposals }) => proposals);
  expect(found.map(({ title, todo }) => [title, todo.type, todo.priority])).toEqual([
    ['Asked', 'Review', 'P1'],
    ['Assigned', 'Issue', 'P2'],
  ]);
  expect(app.run('todos.list').total).toBe(1);
  expect(app.run('proposals.approve', { ids: [found[0].id] })[0].item.label).toBe('Review: api#1 Asked');
  app.run('proposals.reject', { ids: [found[1].id] });
  expect((await app.call('sources.scan', { source: 'github' })).proposals).toEqual([]);
});

test('a merge takes only the commit that the user confirmed, and no assistant can ask for one', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/api#1', { reviews: [{ by: 'ana', state: 'APPROVED' }], head: 'a'.repeat(40) });
  const { id, next } = await paste('acme/api#1');
  const { planned, sentence } = await app.call('github.plan', { id, ...next.action });
  expect(sentence).toMatch(/^Merge commit aaaaaaa of acme\/api#1/);
  await expect(app.call('github.perform', planned, 'agent')).rejects.toThrow(/assistant may not/);

  github.pull('acme/api#1', { head: 'b'.repeat(40) });
  await expect(app.call('github.perform', planned)).rejects.toThrow(/new commit/);
  expect(github.writes).toEqual([]);
});

test('a token is checked, kept in the keychain only, and sent to no other address', async () => {
  needsThrowawayKeyring();
  const { app, github } = await openGitHubApp({ TEND_GITHUB_TOKEN: '' });
  await expect(app.call('github.connect', { token: 'wrong' })).rejects.toThrow(/token/);
  await app.call('github.connect', { token: github.token });
  const reopen = (api) => openTestApp({ home: app.home, env: { TEND_GITHUB_API: api } });

  expect((await (await reopen(github.api)).call('sources.scan', { source: 'github' })).warnings).toEqual([]);
  await expect(
    (await reopen('http://127.0.0.1:1')).call('sources.scan', { source: 'github' }),
  ).rejects.toThrow(/not connected/);
  for (const file of readdirSync(app.home))
    expect(readFileSync(join(app.home, file), 'latin1')).not.toContain(github.token);

  await app.call('github.connect', { token: github.token, keeping: 'memory' });
  await expect((await reopen(github.api)).call('sources.scan', { source: 'github' })).rejects.toThrow(
    /only until Tend quit/,
  );
});
