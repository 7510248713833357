import { expect, test } from 'vitest';
import { connectedClient } from '../../../support/github/client.js';

const PR = 'acme/api#4';

test('a scan finds personal requests, assigned issues and own pull requests, to the last page', async () => {
  const { github, client } = await connectedClient();
  const review = github.pull('acme/api#1', { author: 'ana', requested: ['me'] });
  github.pull('acme/api#2', { author: 'ana', requested: ['me'], draft: true });
  github.pull('acme/api#3', { author: 'ana', requested: ['acme/core'] });
  const own = github.pull(PR, { draft: true, closes: ['acme/web#1'] });
  github.pull('other/api#1');
  for (let number = 1; number <= 230; number++) github.issue(`acme/web#${number}`, { assignees: ['me'] });
  const { hits, warnings } = await client.scan(['hidden', 'acme']);
  expect(hits.filter(({ kind }) => kind === 'issue')).toHaveLength(230);
  expect(hits.filter(({ kind }) => kind !== 'issue')).toMatchObject([
    { kind: 'review', url: review.url },
    { kind: 'pull', url: own.url, draft: true, closes: ['https://github.com/acme/web/issues/1'] },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^hidden could not be searched/)]);
  github.incompleteSearch();
  const everywhere = await client.scan([]);
  expect([everywhere.hits.length, everywhere.warnings.length]).toEqual([233, 3]);
  github.rateLimit();
  await expect(client.scan(['acme'])).rejects.toMatchObject({ trouble: 'rate-limit' });
});

test('a pull request goes from draft to merged, but only at the commit that was seen', async () => {
  const { github, client } = await connectedClient();
  const pull = github.pull(PR, { draft: true, requested: ['bo'], suggested: ['ana'] });
  await client.markReady(pull.id);
  await expect(client.requestReview(pull.id, ['ana', 'no one'])).rejects.toThrow('no user named no one');
  await client.requestReview(pull.id, await client.suggestedReviewers(pull.id));
  expect(pull).toMatchObject({ draft: false, requested: ['bo', 'ana'] });
  await expect(client.merge(pull.id, 'f'.repeat(40), 'SQUASH')).rejects.toThrow(/Head branch was modified/);
  await client.merge(pull.id, pull.head, await client.mergeMethod(pull.id));
  expect(github.writes.at(-1)).toEqual({ action: 'merge', ref: PR, method: 'SQUASH', head: pull.head });
});

test('a write is never sent twice, and says so when its fate is unknown', async () => {
  const { github, client } = await connectedClient();
  const pull = github.pull(PR, { usesQueue: true });
  github.intercept(() => ({ status: 502 }));
  await expect(client.enqueue(pull.id, pull.head)).rejects.toThrow(/did not confirm/);
  expect(github.requests).toHaveLength(1);
  github.recover();
  await expect(client.enqueue(pull.id, 'f'.repeat(40))).rejects.toMatchObject({ trouble: 'refused' });
  await client.enqueue(pull.id, pull.head);
  expect(pull.queue).toBe('queued');
});

test.each([true, false])('a new issue reports whether it was assigned (push access: %s)', async (canPush) => {
  const { github, client } = await connectedClient();
  github.repo('acme/api', { canPush });
  expect(await client.createIssue({ owner: 'acme', repo: 'api', title: 'Plan', body: '' })).toEqual({
    url: 'https://github.com/acme/api/issues/1',
    assigned: canPush,
  });
});

test('a runbook is read from its link', async () => {
  const { github, client } = await connectedClient();
  const blob = 'https://github.com/acme/api/blob';
  github.file('acme/api', 'docs/run book.md', '1. Tag ✓', 'release/2.0');
  github.file('acme/api', 'big.md', 'x'.repeat(2 ** 21));
  expect(await client.readFile(`${blob}/release/2.0/docs/run%20book.md?plain=1#L2`)).toBe('1. Tag ✓');
  await expect(client.readFile(`${blob}/main/big.md`)).rejects.toThrow(/too large/);
  await expect(client.readFile(`${blob}/main/docs/none.md`)).rejects.toThrow(/cannot find/);
  await expect(client.readFile('acme/api')).rejects.toThrow(/not a link to a file/);
});
