import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

/** Everything that can cost a further request: failed jobs, threads and undecided mergeability. */
const BUSY = { checks: 'failing', threads: [[{ by: 'ana', text: 'Why?' }]], mergeable: 'UNKNOWN' };

async function openTracking(count, create) {
  const { app, github } = await openGitHubApp();
  for (let n = 1; n <= count; n++) {
    const ref = `acme/api#${n}`;
    app.run('items.add', { description: `${ref} Something`, type: create(github, ref, n) });
  }
  async function requestsOfRefresh(through = app) {
    github.requests.length = 0;
    expect(await through.call('github.refresh')).toMatchObject({ fetched: count, failed: [] });
    return [...github.requests];
  }
  return { app, github, requestsOfRefresh };
}

const plainPull = (github, ref) => (github.pull(ref), 'PR');

test('200 busy items take at most 31 requests, then 16, and only what changed is fetched again', async () => {
  const { github, requestsOfRefresh } = await openTracking(200, (github, ref, n) => {
    if (n % 2) return (github.pull(ref, BUSY), 'PR');
    github.issue(ref);
    for (const repo of ['web', 'cli']) github.pull(`acme/${repo}#${n}`, { ...BUSY, closes: [ref] });
    return 'Issue';
  });
  expect((await requestsOfRefresh()).length).toBeLessThanOrEqual(31);
  expect((await requestsOfRefresh()).map(({ operation }) => operation)).toEqual([
    ...Array(15).fill('Look'),
    'Mergeable',
  ]);

  const { id } = github.pull('acme/api#7', { title: 'Renamed' });
  const details = (await requestsOfRefresh()).filter(({ operation }) => /Items|Threads/.test(operation));
  expect(details.map(({ variables }) => variables)).toEqual([
    { me: 'me', o0: 'acme', r0: 'api', n0: 7 },
    { ids: [id] },
  ]);
});

test('a batch size that the time limit forced is kept across a restart, for a day', async () => {
  const { app, github, requestsOfRefresh } = await openTracking(40, plainPull);
  const looks = async (through) =>
    (await requestsOfRefresh(through))
      .filter(({ operation }) => operation === 'Look')
      .map(({ variables }) => variables.ids.length);
  await requestsOfRefresh();
  github.tooHeavy(12);
  expect(await looks()).toEqual([20, 10, 10, 10, 10]);
  expect(await looks()).toEqual([10, 10, 10, 10]);
  const env = { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
  expect(await looks(await openTestApp({ home: app.home, env }))).toEqual([10, 10, 10, 10]);
  github.recover();
  app.advance({ minutes: 24 * 60 });
  expect(await looks()).toEqual([20, 20]);
});

test.each([
  ['times out', (github) => github.tooHeavy(0), [0, 1, 3, 7, 15]],
  ['is down', (github) => github.intercept(() => ({ status: 503 })), [0, 1, 3, 7, 15]],
  ['cannot be reached', (github) => github.offline(), [...Array(16).keys()]],
])('while GitHub %s, Tend tries again after the right waits', async (_, fail, expected) => {
  const { app, github, requestsOfRefresh } = await openTracking(130, plainPull);
  await requestsOfRefresh();
  fail(github);
  const tried = [];
  for (let minute = 0; minute < 16; minute++, app.advance({ minutes: 1 })) {
    github.requests.length = 0;
    await app.core.scheduler.runIfDue('github');
    if (github.requests.length > 0) tried.push(minute);
  }
  expect(tried).toEqual(expected);
  github.recover();
  expect(await requestsOfRefresh()).toHaveLength(7);
});
