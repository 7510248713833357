import { expect, test } from 'vitest';
import { connectedClient } from '../../../support/github/client.js';

const PR = 'acme/api#4';
const ISSUE = 'acme/api#1';
const day = (number) => `2026-03-${String(number).padStart(2, '0')}T10:00:00.000Z`;
const mine = (state, number) => ({ by: 'me', state, at: day(number) });

test.each([
  [
    { title: 'a || <img>', draft: true },
    { title: 'a || <img>', draft: true, mine: true, state: 'open' },
  ],
  [{ checks: 'none' }, { checks: 'none' }],
  [{ checks: 'ERROR' }, { checks: 'failing' }],
  [{ checks: 'EXPECTED' }, { checks: 'pending' }],
  [{ checks: [{ conclusion: 'TIMED_OUT' }] }, { checks: 'failing' }],
  [{ mergeable: 'CONFLICTING' }, { conflicts: true }],
  [
    { state: 'merged', closedAt: day(2) },
    { state: 'merged', closedAt: day(2) },
  ],
  [{ author: null }, { author: null, mine: false }],
  [{ reviews: [{ by: 'ana', state: 'APPROVED' }] }, { decision: 'approved', myReview: null }],
  [{ reviews: [{ by: 'ana', state: 'APPROVED' }], decision: 'REVIEW_REQUIRED' }, { decision: null }],
  [
    { reviews: [mine('APPROVED', 1), { by: 'bo', state: 'CHANGES_REQUESTED' }] },
    { decision: 'changes-requested' },
  ],
  [{ reviews: [mine('PENDING', 1)] }, { myReview: null }],
  [{ reviews: [mine('COMMENTED', 1), mine('DISMISSED', 2)] }, { myReview: null, decision: null }],
  [
    { reviews: [mine('DISMISSED', 1), mine('COMMENTED', 2)] },
    { myReview: { verdict: 'commented', at: day(2) } },
  ],
  [
    { reviews: [mine('APPROVED', 1), ...Array(25).fill(mine('COMMENTED', 2))] },
    { myReview: { verdict: 'approved', at: day(1) } },
  ],
  [{ requested: ['acme/me', 'bo'] }, { requested: false, requestedAt: null, reviewersAsked: 2 }],
  [
    { requested: ['me'], requestedAt: day(3) },
    { requested: true, requestedAt: day(3) },
  ],
  [
    {
      comments: [
        { by: 'ci[bot]', text: 'Why?' },
        { by: null, text: 'How?', at: day(4) },
      ],
    },
    { question: { by: 'ghost', text: 'How?', at: day(4) } },
  ],
])('a change is seen though updatedAt stands still, or on a first fetch: %j', async (fields, expected) => {
  const { github, facts } = await connectedClient();
  github.pull(PR, { updatedAt: day(1), ...('author' in fields && fields) });
  await facts(PR);
  github.pull(PR, { ...fields, updatedAt: day(1) });
  expect(await facts(PR)).toMatchObject(expected);
});

test('unknown mergeability keeps the known value, is no activity, and is asked again', async () => {
  const { github, facts } = await connectedClient();
  github.pull(PR, { mergeable: 'CONFLICTING' });
  const before = await facts(PR);
  github.pull(PR, { mergeable: 'UNKNOWN' });
  expect(await facts(PR)).toEqual(before);
  github.pull(PR, { title: 'Renamed' });
  expect(await facts(PR)).toMatchObject({ title: 'Renamed', conflicts: true });
  github.intercept(
    ({ operation }) => void (operation === 'Mergeable' && github.pull(PR, { mergeable: 'MERGEABLE' })),
  );
  expect((await facts(PR)).conflicts).toBe(false);
});

test('an ejection lasts until the head changes, and a merge is not one', async () => {
  const { github, facts } = await connectedClient();
  const queueAfter = async (fields) => (github.pull(PR, fields), (await facts(PR)).queue);
  expect(await queueAfter({ queue: 'queued' })).toBe('queued');
  expect(await queueAfter({ queue: 'ejected' })).toBe('ejected');
  expect(await queueAfter({ title: 'Renamed' })).toBe('ejected');
  expect(await queueAfter({ head: 'b'.repeat(40) })).toBe(null);
  expect(await queueAfter({ queue: 'queued' })).toBe('queued');
  expect(await queueAfter({ queue: 'ejected' })).toBe('ejected');
  // A commit dated before the ejection does not come last in the timeline.
  github.pull(PR).head = 'c'.repeat(40);
  expect(await queueAfter({})).toBe(null);
  expect(await queueAfter({ title: 'Again' })).toBe(null);
  expect(await queueAfter({ queue: 'queued' })).toBe('queued');
  expect(await queueAfter({ state: 'merged' })).toBe(null);
});

test('an answer is the author’s comment after mine, even in an old thread of many', async () => {
  const { github, facts } = await connectedClient();
  const said = { by: 'me', at: day(3) };
  const others = [
    [{ by: 'ana', at: day(2) }, said, { by: 'bo' }, { by: 'lint[bot]' }],
    [{ by: 'me', pending: true }, { by: 'ana' }],
    ...Array(60).fill([{ by: 'bo' }, { by: 'ana' }]),
  ];
  const fields = { author: 'ana', reviews: [mine('CHANGES_REQUESTED', 1)], updatedAt: day(1) };
  github.pull(PR, { ...fields, threads: [[said], ...others] });
  const before = await facts(PR);
  expect(before.exchanges[0].answer).toBe(null);
  github.pull(PR, { ...fields, threads: [[said, { by: 'ana', at: day(5) }], ...others] });
  const after = await facts(PR);
  expect(after.exchanges[0].answer).toMatchObject({ by: 'ana', at: day(5) });
  expect(after.activity).not.toBe(before.activity);
});

test('an issue shows why it closed, when it reopened, and its pull requests', async () => {
  const { github, facts } = await connectedClient();
  github.issue(ISSUE, { state: 'closed', stateReason: 'NOT_PLANNED', closedAt: day(2) });
  github.pull(PR, { closes: [ISSUE] });
  github.pull('acme/api#5', { closes: [ISSUE], state: 'merged' });
  expect(await facts(ISSUE)).toMatchObject({ state: 'closed', stateReason: 'not-planned', closedAt: day(2) });
  github.issue(ISSUE, { state: 'open' });
  expect(await facts(ISSUE)).toMatchObject({ state: 'open', closedAt: null, reopenedAt: expect.any(String) });
  github.pull(PR, { checks: 'failing' });
  expect((await facts(ISSUE)).pulls).toMatchObject([{ checks: 'failing' }, { state: 'merged' }]);
  for (let number = 10; number < 40; number++) github.pull(`acme/api#${number}`, { closes: [ISSUE] });
  expect((await facts(ISSUE)).pulls).toHaveLength(32);
});

test('renamed repositories and transferred issues give their new address', async () => {
  const { github, facts } = await connectedClient();
  github.pull(PR);
  github.issue(ISSUE);
  await facts(PR);
  await facts(ISSUE);
  github.rename('acme/api', 'acme/core');
  github.transfer(ISSUE, 'acme/web#9');
  expect((await facts(PR)).url).toBe('https://github.com/acme/core/pull/4');
  expect((await facts(ISSUE)).url).toBe('https://github.com/acme/web/issues/9');
  await facts(ISSUE);
  expect(github.requests).toHaveLength(1);
});

test('an old Enterprise server answers without the fields that it lacks', async () => {
  const { github, client, facts } = await connectedClient({ enterprise: true });
  github.issue(ISSUE, { state: 'closed' });
  github.pull(PR, { checks: 'failing' });
  expect(await facts(PR)).toMatchObject({ checks: 'failing', canRerun: true, queue: null, usesQueue: false });
  expect(await facts(ISSUE)).toMatchObject({ state: 'closed', stateReason: null, pulls: [] });
  expect(client.budget).toBe(null);
});

const blocked = {
  author: 'ana',
  reviews: [mine('COMMENTED', 1)],
  threads: [[{ by: 'me' }]],
  mergeable: 'UNKNOWN',
};
test.each([
  ['blocked reviews of unknown mergeability', (github, ref) => github.pull(ref, blocked), 16, 12],
  ['own pull requests', (github, ref) => github.pull(ref), 11, 11],
  [
    'issues with pull requests',
    (github, ref) => [github.issue(ref), github.pull(ref.replace('acme', 'fork'), { closes: [ref] })],
    11,
    11,
  ],
])('200 %s keep to the request budget', async (_, create, first, later) => {
  const { github, connect, refresh } = await connectedClient();
  const refs = Array.from({ length: 200 }, (_, index) => `acme/repo${index % 37}#${index + 1}`);
  for (const ref of refs) create(github, ref);
  const before = await refresh(refs);
  expect([before.found.size, github.requests.length]).toEqual([200, first]);
  expect(before.budget).toMatchObject({ limit: 5000, remaining: 5000 - first });
  const after = await refresh(refs, connect());
  expect(after.found).toEqual(before.found);
  expect(github.requests).toHaveLength(later);
});
