import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectedClient } from '../../../support/github/client.js';
import { startGitHub } from '../../../support/github/server.js';

const PR = 'acme/api#4';
const pulls = (github, count) =>
  Array.from({ length: count }, (_, index) => github.pull(`acme/api#${index + 1}`).ref);

test('each item that cannot be read fails alone, with its cause', async () => {
  const { github, refresh } = await connectedClient();
  const good = pulls(github, 2);
  const causes = {
    'acme/timeout#1': /cannot find/,
    'acme/api#99': /cannot find/,
    'acme/api#99999999999': /cannot find/,
    [github.issue('acme/api#7').ref]: /deleted/,
    [github.pull('locked/api#1').ref]: /single sign-on.*https:/,
    [github.pull(PR, { queue: 'queued' }).ref]: /mergeQueueEntry is not available/,
  };
  const refs = [...Object.keys(causes), ...good];
  await refresh(refs);
  github.remove('acme/api#7');
  github.repo('locked/api', { saml: true });
  github.breakField(PR, 'mergeQueueEntry');
  for (const round of ['first', 'second']) {
    const { found, failed, stopped } = await refresh(refs);
    expect([[...found.keys()], stopped], round).toEqual([good, null]);
    for (const [ref, cause] of Object.entries(causes)) expect(failed.get(ref)).toMatch(cause);
  }
  expect(github.requests).toHaveLength(2);
});

test.each([
  ['offline', [], 'offline', null],
  ['rejectToken', [], 'token', null],
  ['rateLimit', ['RATE_LIMITED', 600], 'rate-limit', expect.closeTo(600, -2)],
  ['rateLimit', ['RATE_LIMIT', 600], 'rate-limit', expect.closeTo(600, -2)],
  ['rateLimit', ['secondary', 90], 'rate-limit', 90],
  [
    'intercept',
    [() => ({ body: { message: 'You have exceeded a secondary rate limit' } })],
    'rate-limit',
    60,
  ],
  ['intercept', [() => ({ body: '<html>Sign in to this network</html>' })], 'offline', null],
])(
  '%s %j stops a refresh at once, and the next one recovers',
  async (how, args, trouble, retryAfterSeconds) => {
    const { github, client, refresh } = await connectedClient();
    const refs = pulls(github, 30);
    await client.viewer();
    github[how](...args);
    const { stopped, failed } = await refresh(refs);
    expect(stopped).toMatchObject({ trouble, retryAfterSeconds });
    expect([failed.size, github.requests.length]).toEqual([30, 1]);
    github.recover();
    expect((await refresh(refs)).found.size).toBe(30);
  },
);

test('a blocked review whose threads were not read is not reported as unanswered', async () => {
  const { github, refresh, facts } = await connectedClient();
  github.pull(PR, {
    author: 'ana',
    reviews: [{ by: 'me', state: 'COMMENTED' }],
    threads: [[{ by: 'me' }, { by: 'ana' }]],
  });
  github.intercept(({ operation }) => operation === 'ThreadsAndJobs' && { status: 503 });
  expect((await refresh([PR])).found.size).toBe(0);
  github.recover();
  expect((await facts(PR)).exchanges[0].answer.by).toBe('ana');
});

test.each([502, 504])('%i halves the batch', async (status) => {
  const { github, refresh } = await connectedClient();
  github.tooHeavy(5, status);
  expect((await refresh(pulls(github, 40))).found.size).toBe(40);
  expect(github.requests).toHaveLength(12);
});

test('halving is bounded when GitHub never answers', async () => {
  const { github, refresh } = await connectedClient();
  github.tooHeavy(0);
  const { stopped, failed } = await refresh(pulls(github, 200));
  expect([stopped.message, failed.size, github.requests.length]).toEqual([
    expect.stringMatching(/too long/),
    200,
    9,
  ]);
});

test('a request that hangs times out, and one that is cancelled ends', async () => {
  const slow = await connectedClient({}, { timeoutMs: 50 });
  slow.github.hang();
  await expect(slow.client.viewer()).rejects.toMatchObject({ trouble: 'offline', slow: true });
  const stop = new AbortController();
  const { github, refresh } = await connectedClient({}, { signal: stop.signal });
  github.intercept(() => (stop.abort(), 'hang'));
  expect((await refresh([PR])).stopped.message).toMatch(/cancelled/);
});

test('requests go one at a time', async () => {
  const { github, client } = await connectedClient();
  const order = [];
  github.intercept(async () => {
    order.push('in');
    await new Promise((resolve) => setTimeout(resolve, 20));
    order.push('out');
  });
  await Promise.all([client.viewer(), client.viewer()]);
  expect(order).toEqual(['in', 'out', 'in', 'out']);
});

test('the token reaches no other host, no error and no log', async () => {
  const { github, client } = await connectedClient();
  const other = await startGitHub();
  const logs = ['warn', 'error', 'info', 'log'].map((level) => vi.spyOn(console, level));
  onTestFinished(() => (vi.restoreAllMocks(), other.close()));
  github.redirect(`${other.api}/graphql`);
  await expect(client.viewer()).rejects.toThrow(/another host/);
  expect(other.requests).toEqual([]);
  github.recover();
  github.intercept(() => ({
    status: 400,
    headers: { deprecation: 'true' },
    body: { message: `Bad ${github.token}` },
  }));
  const error = await client.viewer().catch((thrown) => thrown);
  expect(error.message).toBe('GitHub said: Bad [token].');
  expect(inspect(error, { depth: 9 })).not.toContain(github.token);
  for (const log of logs) expect(log).not.toHaveBeenCalled();
});

test.each([
  ['repo, admin:org', []],
  ['gist', ['repo', 'read:org']],
  ['', ['repo', 'read:org']],
  [null, []],
])('a token with the scopes %j lacks %j', async (scopes, missingScopes) => {
  const { client } = await connectedClient({ scopes });
  expect(await client.viewer()).toEqual({ login: 'me', missingScopes });
});

test('the test server refuses a field that GitHub does not have', async () => {
  const { github } = await connectedClient();
  const response = await fetch(`${github.api}/graphql`, {
    method: 'POST',
    headers: { authorization: `token ${github.token}` },
    body: JSON.stringify({ query: '{ viewer { nickname } }' }),
  });
  expect((await response.json()).errors[0].message).toMatch(/nickname/);
});
