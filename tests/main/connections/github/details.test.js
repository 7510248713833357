import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';

const PR = 'acme/api#2';

async function openTracking(ref, type) {
  const opened = await openGitHubApp();
  const { app } = opened;
  const { id } = app.run('items.add', { description: `${ref} Something`, type });
  return {
    ...opened,
    id,
    details: () => app.run('github.details', { id }),
    load: () => app.call('github.loadDetails', { id }),
  };
}

test('what a refresh found about an issue and its pull request is readable offline', async () => {
  const { app, github, details, load } = await openTracking('acme/api#9', 'Issue');
  const issue = github.issue('acme/api#9', { body: 'Uploads <b>fail</b>.' });
  github.pull('acme/api#1');
  const { url, head } = github.pull(PR, {
    closes: [issue.ref],
    branch: 'retry',
    stack: ['acme/api#1', PR],
    checks: [
      { name: 'lint', conclusion: 'SUCCESS' },
      { name: 'unit', conclusion: 'FAILURE', run: 7 },
    ],
    reviews: [
      { by: 'ana', state: 'APPROVED' },
      { by: 'ana', state: 'COMMENTED' },
      { by: 'cy', state: 'COMMENTED' },
      { by: 'me', state: 'COMMENTED' },
    ],
    requested: ['bo'],
    threads: [[{ by: 'cy', text: 'Why?', path: 'a.ts' }, { by: 'me' }], [{ by: 'ana' }]],
    resolved: [1],
  });
  expect(details()).toEqual({ pulls: [], issue: null, flakes: [], stale: true });
  await app.call('github.refresh');
  github.offline();
  await expect(load()).rejects.toThrow(/cannot reach GitHub/);
  expect(details()).toMatchObject({
    issue: { url: issue.url, body: 'Uploads <b>fail</b>.' },
    pulls: [
      {
        url,
        branch: 'retry',
        base: 'main',
        stack: { position: 2, size: 2 },
        jobs: [
          {
            name: 'unit',
            result: 'failed',
            runId: 7,
            commit: head,
            url: expect.stringContaining('/runs/7/job/'),
          },
          { name: 'lint', result: 'passed' },
        ],
        reviewers: [
          { name: 'ana', state: 'approved' },
          { name: 'cy', state: 'commented' },
          { name: 'bo', state: 'requested' },
        ],
        threads: [{ by: 'cy', path: 'a.ts', text: 'Why?', replies: 1, url: `${url}#discussion_r1` }],
      },
    ],
  });
});

test('opening a green pull request reads all of its jobs, once', async () => {
  const { app, github, details, load } = await openTracking(PR, 'PR');
  github.pull(PR, {
    checks: Array.from({ length: 130 }, (_, n) => ({ name: `shard ${n}`, conclusion: 'SUCCESS' })),
  });
  await app.call('github.refresh');
  expect(details()).toMatchObject({ stale: true, pulls: [{ jobs: [] }] });
  expect((await load()).pulls[0].jobs).toHaveLength(130);
  await app.call('github.refresh');
  github.requests.length = 0;
  expect(await load()).toMatchObject({ stale: false });
  expect(github.requests).toEqual([]);
});

test('a job that fails and then passes on one commit keeps both results', async () => {
  const { app, github, details } = await openTracking(PR, 'PR');
  const { head } = github.pull(PR);
  for (const change of [
    { checks: 'failing' },
    { checks: 'pending' },
    { checks: 'passing' },
    { head: 'b'.repeat(40) },
  ]) {
    github.pull(PR, change);
    await app.call('github.refresh');
  }
  expect(details().pulls[0].jobHistory).toMatchObject([
    { name: 'test', commit: head, result: 'failed' },
    { name: 'test', commit: head, result: 'passed' },
  ]);
});

test('emptying Trash drops only the details of what was in it', async () => {
  const { app, github, paste, details } = await openTracking(PR, 'PR');
  github.pull(PR);
  const other = await paste(github.pull('acme/api#3').url);
  await app.call('github.refresh');
  app.run('items.remove', { ids: [other.id] });
  await app.call('trash.empty');
  expect([details().pulls.length, app.store.count('github_snapshots')]).toEqual([1, 1]);
});

test('a snapshot of an older version is fetched again, and wakes nothing', async () => {
  const { app, github, id, details } = await openTracking(PR, 'PR');
  github.pull(PR, { comments: [{ by: 'ana', text: 'Why?' }] });
  await app.call('github.refresh');
  const read = () => JSON.parse(app.store.get('SELECT snapshot FROM github_snapshots').snapshot);
  const current = read();
  await app.core.bookkeep((store) =>
    store.run(
      `UPDATE github_snapshots SET snapshot = json_remove(snapshot, '$.detailSignature', '$.details', '$.facts.question')`,
    ),
  );
  expect(details()).toMatchObject({ pulls: [], stale: true });
  await app.call('github.refresh');
  expect(read()).toEqual(current);
  expect(app.get(id).done).toBe(null);
});
