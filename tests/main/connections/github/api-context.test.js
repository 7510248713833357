import { expect, test } from 'vitest';
import { connectedClient } from '../../../support/github/client.js';

const PR = 'acme/api#4';
const ISSUE = 'acme/api#1';
const day = (number) => `2026-03-${String(number).padStart(2, '0')}T10:00:00.000Z`;
const says = (by, text, number, more) => ({ by, text, at: day(number), ...more });
const asks = (text) => ({ comments: [says('ana', text, 2)] });
const NOTHING = { question: null, mention: null };

test.each([
  [
    { author: 'renovate[bot]', additions: 120, deletions: 7, changedFiles: 3, createdAt: day(1) },
    { author: 'renovate', authorIsBot: true, additions: 120, deletions: 7, changedFiles: 3, readyAt: day(1) },
  ],
  [{ behind: true }, { mergeState: 'behind' }],
  [{ mergeState: 'HAS_HOOKS' }, { mergeState: 'clean' }],
  [{ reviews: [says('passer-by', '', 2, { state: 'APPROVED' })] }, { decision: null, opinions: [] }],
  [
    { reviews: [says('ana', 'Split it.', 2, { state: 'CHANGES_REQUESTED' })] },
    { opinions: [{ by: 'ana', bot: false, verdict: 'changes-requested', at: day(2), text: 'Split it.' }] },
  ],
  [
    { requested: ['bo', 'acme/core', 'copilot[bot]'], requestedAt: day(3) },
    {
      asked: [
        { name: 'bo', kind: 'user', at: day(3), by: 'me' },
        { name: 'acme/core', kind: 'team', at: day(3) },
        { name: 'copilot', kind: 'bot' },
      ],
    },
  ],
  [
    {
      checks: [
        { conclusion: 'FAILURE', at: day(1) },
        { conclusion: 'SUCCESS', at: day(2) },
      ],
    },
    { checks: 'passing', failingJobs: [] },
  ],
  [
    {
      checks: [
        { name: 'lint', conclusion: 'FAILURE', at: day(1) },
        { name: 'lint', conclusion: 'SUCCESS', at: day(2) },
        { name: 'unit', conclusion: 'TIMED_OUT', at: day(2) },
        { name: 'deploy', conclusion: 'ERROR', status: true, at: day(3) },
      ],
    },
    { checks: 'failing', failingJobs: ['unit', 'deploy'], failedAt: day(3) },
  ],
  ...Object.entries({
    failed_checks: 'checks',
    CI_TIMEOUT: 'checks',
    merge_conflict: 'conflicts',
    manual: 'manual',
    queue_cleared: 'other',
  }).map(([queueReason, reason]) => [
    { queue: 'ejected', queueReason, queueAt: day(4) },
    {
      leftQueue: { reason, at: day(4), by: reason === 'manual' ? 'me' : null },
      failingJobs: reason === 'checks' ? ['test'] : [],
    },
  ]),
  [
    { reviews: [says('ana', 'Why a lock?', 2, { state: 'COMMENTED' })] },
    {
      question: {
        by: 'ana',
        at: day(2),
        text: 'Why a lock?',
        url: expect.stringContaining('#pullrequestreview'),
      },
    },
  ],
  [asks('@ME is this safe?'), { question: { by: 'ana' }, mention: { text: '@ME is this safe?' } }],
  [asks('Could you add a test'), { question: { by: 'ana' } }],
  [asks(`${'Some context. '.repeat(40)}Is it safe? Thanks.`), { question: { text: 'Is it safe?' } }],
  [asks('@bo can you look?'), NOTHING],
  [asks('See https://a.example/?q=1, `a ? b : @me` and you@me.example, cc @me-too @me/team'), NOTHING],
  [asks('> @me why?\n\n```\nwhy? @me\n```\n<!-- @me? -->Agreed.'), NOTHING],
  [{ comments: [says('ci[bot]', '@me retry?', 2), says('merge-bot', '@me ready?', 2)] }, NOTHING],
  [{ comments: [says('ana', '@me why?', 2), says('me', 'Speed.', 3)] }, { ...NOTHING, myLastWordAt: day(3) }],
  [{ comments: [says('ana', 'Why?', 2), says('bo', 'Nice.', 3)] }, { question: { by: 'ana' } }],
  [
    { threads: [[says('ana', 'Why?', 2)], [says('bo', 'How?', 3), says('me', 'So.', 4)]] },
    { question: { by: 'ana' } },
  ],
  [
    { threads: [[says('ana', 'Why?', 2), says('me', 'Unsent', 3, { pending: true })]] },
    { question: { by: 'ana' } },
  ],
  [{ threads: [[says('ana', '@me why?', 2)]], resolved: [0] }, NOTHING],
  [{ author: 'ana', ...asks('Any thoughts?') }, NOTHING],
  [{ author: 'ana', body: 'cc @me', createdAt: day(1) }, { mention: { by: 'ana', at: day(1) } }],
  [
    {
      author: 'ana',
      body: 'cc @me',
      createdAt: day(1),
      comments: [says('me', 'OK', 2), ...Array(20).fill(says('bo', '+1', 3))],
    },
    NOTHING,
  ],
])('%j is read the same alone and inside an issue', async (fields, expected) => {
  const { github, facts } = await connectedClient();
  github.repo('acme/api', { readers: ['passer-by'] });
  github.issue(ISSUE);
  github.pull(PR, { closes: [ISSUE], ...fields });
  expect(await facts(PR)).toMatchObject(expected);
  expect((await facts(ISSUE)).pulls).toMatchObject([expected]);
});

test('a mention on an issue lasts until the user comments', async () => {
  const { github, facts } = await connectedClient();
  const mention = says('ana', 'Over to @me.', 2);
  github.issue(ISSUE, { comments: [mention] });
  expect((await facts(ISSUE)).mention).toMatchObject(mention);
  github.issue(ISSUE, { comments: [mention, says('me', 'On it.', 3)] });
  expect((await facts(ISSUE)).mention).toBe(null);
});

test('falling behind and resolving a thread are seen, and are not activity', async () => {
  const { github, facts } = await connectedClient();
  github.pull(PR, { threads: [[says('ana', 'Why?', 2)]] });
  const { activity } = await facts(PR);
  github.pull(PR, { behind: true, resolved: [0] });
  expect(await facts(PR)).toMatchObject({ mergeState: 'behind', question: null, activity });
  github.pull(PR, { mergeState: 'UNKNOWN' });
  expect((await facts(PR)).mergeState).toBe('behind');
});

test('a commit that was made before a question and pushed after it counts as later', async () => {
  const { github, facts } = await connectedClient();
  github.pull(PR, { ...asks('Why?'), committedAt: day(1) });
  expect((await facts(PR)).pushedAt).toBe(day(1));
  github.pull(PR, { head: 'b'.repeat(40), committedAt: day(1) });
  expect((await facts(PR)).pushedAt > day(2)).toBe(true);
});

test.each([
  ['rollup', 'unavailable'],
  ['contexts', 'failing'],
])(
  'a token that may not read the %s leaves the checks %s, and the rest readable',
  async (forbids, checks) => {
    const { github, facts } = await connectedClient();
    github.repo('acme/api', { forbids });
    github.issue(ISSUE);
    github.pull(PR, { checks: 'failing', closes: [ISSUE], threads: [[says('ana', 'Why?', 2)]] });
    const expected = { checks, failingJobs: [], question: { by: 'ana' } };
    expect((await facts(ISSUE)).pulls).toMatchObject([expected]);
    expect(await facts(PR)).toMatchObject(expected);
    await facts(PR);
    expect(github.requests).toHaveLength(1);
  },
);

test('a token without read:org is never asked for a team’s name', async () => {
  const { github, facts } = await connectedClient({ scopes: 'repo' });
  github.pull(PR, { requested: ['acme/core'] });
  expect(await facts(PR)).toMatchObject({ reviewersAsked: 1, asked: [] });
});
