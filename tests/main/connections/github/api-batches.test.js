import { expect, test } from 'vitest';
import { connectedClient } from '../../../support/github/client.js';

const ASKED_AT = '2027-03-10T12:00:00.000Z';
const REQUEST = { author: 'ana', requested: ['me'], requestedAt: ASKED_AT };
const pulls = (github, count, fields) =>
  Array.from({ length: count }, (_, index) => github.pull(`acme/api#${index + 1}`, fields).ref);
const watch = (client, before) => client.watch(before, '2027-03-01', { personal: true, teams: [] });

test.each([[[0]], [[0, 1, 2, 3]], [[7, 29]]])(
  'pull requests %j that break a query fail alone',
  async (rows) => {
    const { github, refresh } = await connectedClient();
    const refs = pulls(github, 30);
    const broken = rows.map((row) => refs[row]);
    broken.forEach(github.choke);
    for (const round of ['first', 'second']) {
      const { failed, stopped } = await refresh(refs);
      expect([[...failed.keys()], stopped], round).toEqual([broken, null]);
      expect(failed.get(broken[0])).toMatch(/Something went wrong/);
    }
    github.recover();
    await refresh(refs);
    expect(github.requests.map(({ operation }) => operation)).toEqual(['Look', 'Look', 'Items']);
  },
);

test('a pull request that breaks a query with status 500 fails alone', async () => {
  const { github, refresh } = await connectedClient();
  const refs = pulls(github, 8);
  await refresh(refs);
  const { id } = github.pull(refs[3]);
  const body = { errors: [{ message: 'Something went wrong while executing your query.' }] };
  github.intercept(({ variables }) => variables?.ids?.includes(id) && { status: 500, body });
  const { failed, stopped } = await refresh(refs);
  expect([[...failed.keys()], stopped]).toEqual([[refs[3]], null]);
});

test('halving ends when every query breaks', async () => {
  const { github, refresh } = await connectedClient();
  const refs = pulls(github, 200);
  refs.forEach(github.choke);
  expect((await refresh(refs)).stopped.message).toMatch(/Something went wrong/);
  expect(github.requests.length).toBeLessThan(25);
});

test('one request that breaks the query hides no other, and is read later', async () => {
  const { github, client } = await connectedClient();
  github.choke(pulls(github, 12, REQUEST)[4]);
  const first = await watch(client);
  expect([first.reviews.length, first.fault]).toEqual([11, expect.stringMatching(/went wrong/)]);
  github.recover();
  const second = await watch(client, first);
  expect([second.reviews.length, second.fault]).toEqual([12, undefined]);
});

test.each([20, 5])('requests keep their times when GitHub gives only %i timelines', async (most) => {
  const { github, client, refresh } = await connectedClient();
  const refs = pulls(github, 30, REQUEST);
  github.dropTimelines(most);
  const whole = Array(30).fill(ASKED_AT);
  expect((await watch(client)).reviews.map(({ request }) => request.since)).toEqual(whole);
  expect([...(await refresh(refs)).found.values()].map(({ facts }) => facts.requestedAt)).toEqual(whole);
});

test('no ejection is missed among the many pull requests of a few issues', async () => {
  const { github, refresh } = await connectedClient();
  const issues = [1, 2, 3].map((n) => github.issue(`acme/plans#${n}`).ref);
  pulls(github, 45).forEach((ref, n) =>
    github.pull(ref, {
      closes: [issues[n % 3]],
      queue: 'ejected',
      queueChecks: [{ conclusion: 'FAILURE', run: null }],
    }),
  );
  github.dropTimelines(20);
  for (const round of ['first', 'second']) {
    const linked = [...(await refresh(issues)).found.values()].flatMap(({ facts }) => facts.pulls);
    expect(
      linked.map(({ queue, failingJobs }) => [queue, failingJobs]),
      round,
    ).toEqual(Array(45).fill(['ejected', ['test']]));
  }
  expect(github.requests.map(({ operation }) => operation)).toEqual(['Look', 'Look', 'Look']);
});
