// One pull request as its author and its reviewer see it, each through their own Tend.
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { startGitHub } from '../../../support/github/server.js';
import { commitId } from '../../../support/github/world.js';

const review =
  (by, state, text = '') =>
  (pull) => ({ reviews: [...pull.reviews, { by, state, text }] });
const comment = (by, text) => (pull) => ({ comments: [...pull.comments, { by, text }] });
const push = (more) => (pull) => ({ head: commitId(pull.head), ...more });

/** GitHub sends each comment in a thread as a review with no text. */
const inThread = (by, text, which) => (pull) => {
  const at =
    which === 'new' ? pull.threads.length : which === 'first' ? 0 : Math.max(0, pull.threads.length - 1);
  const threads = [...pull.threads];
  threads[at] = [...(threads[at] ?? []), { by, text }];
  return { ...review(by, 'COMMENTED')(pull), threads };
};

/** The author is ana, the reviewer is bo, and cy is another reviewer. */
const EVENTS = {
  'bo opens a thread': inThread('bo', 'Please add a test', 'new'),
  'bo replies': inThread('bo', 'Not enough.', 'last'),
  'bo comments in a review': review('bo', 'COMMENTED', 'The naming is off.'),
  'bo comments': comment('bo', 'Also the docs.'),
  'bo wants changes': review('bo', 'CHANGES_REQUESTED'),
  'bo approves': review('bo', 'APPROVED'),
  'cy opens a thread': inThread('cy', 'Why a lock?', 'new'),
  'cy agrees': inThread('cy', '+1', 'first'),
  'cy says PTAL': comment('cy', 'PTAL'),
  'cy rebases': push({ forced: true, pushedBy: 'cy' }),
  'a bot commits': push({ pushedBy: 'format[bot]' }),
  'ana replies in the first thread': inThread('ana', 'Done.', 'first'),
  'ana replies in the last thread': inThread('ana', 'For speed.', 'last'),
  'ana answers': comment('ana', 'It follows the spec.'),
  'ana promises': comment('ana', 'will fix tomorrow'),
  'ana says PTAL': comment('ana', 'PTAL'),
  'ana pushes': push(),
  'ana rebases': push({ forced: true }),
  'ana resolves': (pull) => ({ resolved: [...pull.threads.keys()] }),
  'ana asks': () => ({ requested: ['bo'] }),
  'ana withdraws': () => ({ requested: [] }),
  'ana dismisses': (pull) => ({
    reviews: pull.reviews.map((one) => (one.state === 'COMMENTED' ? one : { ...one, state: 'DISMISSED' })),
  }),
  'CI flips': (pull) => ({ checks: pull.checks === 'passing' ? 'failing' : 'passing' }),
};

async function openSide(viewer, type, count) {
  const github = await startGitHub({ viewer });
  onTestFinished(() => github.close());
  const app = await openTestApp({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
  const refs = Array.from({ length: count }, (_, n) => `acme/api#${n + 1}`);
  const ids = refs.map((ref) => {
    github.pull(ref, { author: 'ana', requested: ['bo'] });
    return app.run('items.add', { description: `${ref} Retry`, type }).id;
  });
  await app.call('github.refresh');
  /** Plays one event on each pull request, and gives the todos. */
  async function play(names) {
    names.forEach((name, n) => github.pull(refs[n], EVENTS[name](github.pull(refs[n]))));
    app.summary = await app.call('github.refresh');
    expect(app.summary.failed).toEqual([]);
    return ids.map((id) => app.get(id));
  }
  return { app, play };
}

const openBoth = (count) => Promise.all([openSide('ana', 'PR', count), openSide('bo', 'Review', count)]);

const WAITS = 'Waiting for ana: you reviewed it';
const ASKED_AGAIN = ['Waiting for a review from bo', 'ana asked for your review again'];

// prettier-ignore
const STORIES = [
  [['bo opens a thread'], 'bo commented: “Please add a test”', WAITS],
  [['bo opens a thread', 'bo comments in a review'], 'bo left 2 comments: “The naming is off.”', WAITS],
  [['bo opens a thread', 'ana answers'], 'bo commented: “Please add a test”', WAITS],
  [['bo opens a thread', 'cy opens a thread', 'ana replies in the last thread'], 'bo commented: “Please add a test”', WAITS],
  [['bo comments in a review', 'cy opens a thread', 'ana replies in the last thread'], 'bo commented: “The naming is off.”', WAITS],
  [['bo opens a thread', 'cy agrees', 'cy says PTAL'], 'bo and cy left 3 comments: “PTAL”', WAITS],
  [['bo opens a thread', 'ana replies in the first thread'], 'Waiting for bo to look again', 'ana replied to your comments'],
  [['bo opens a thread', 'ana replies in the first thread', 'bo replies'], 'bo commented: “Not enough.”', WAITS],
  [['bo opens a thread', 'ana resolves'], 'Ask bo to look again', WAITS],
  [['bo opens a thread', 'ana pushes'], 'You have pushed, so ask bo to look again', `${WAITS}, and they have pushed since`],
  [['bo opens a thread', 'ana asks'], ...ASKED_AGAIN],
  [['bo comments in a review', 'ana answers'], 'Waiting for bo to look again', 'ana wrote: “It follows the spec.”'],
  [['bo comments in a review', 'ana promises'], 'bo commented: “The naming is off.”', WAITS],
  [['bo wants changes', 'ana promises', 'ana answers'], 'bo requested changes', WAITS],
  [['bo wants changes', 'cy rebases', 'a bot commits'], 'bo requested changes', WAITS],
  [['bo wants changes', 'ana rebases'], 'You have pushed, so ask bo to look again', `${WAITS}, and they have pushed since`],
  [['bo wants changes', 'ana pushes', 'ana asks'], ...ASKED_AGAIN],
  [['bo approves', 'ana pushes', 'ana asks'], ...ASKED_AGAIN],
  [['bo approves', 'ana dismisses'], 'Ask bo to look again', 'Your review was dismissed'],
  [['bo wants changes', 'ana dismisses', 'bo opens a thread'], 'bo commented: “Please add a test”', WAITS],
];

test.each(STORIES)('%j', async (events, ...reasons) => {
  const sides = await openBoth(1);
  let todos;
  for (const name of events) todos = await Promise.all(sides.map(({ play }) => play([name])));
  expect(todos.map(([{ why }]) => why)).toEqual(reasons);
});

test('a withdrawn request is said so and proposed for closing, until the review is requested again', async () => {
  const { app, play } = await openSide('bo', 'Review', 1);
  const proposed = () => app.run('proposals.list').rows;
  expect(await play(['ana withdraws'])).toMatchObject([
    {
      status: 'Review request withdrawn',
      move: null,
      done: null,
      priority: 'P3',
      next: { text: expect.stringMatching(/^Close it/) },
    },
  ]);
  expect(proposed()).toMatchObject([{ why: 'The request for your review was withdrawn' }]);
  expect(await play(['ana asks'])).toMatchObject([{ move: 'mine', priority: 'P1' }]);
  expect(proposed()).toEqual([]);

  await play(['ana withdraws']);
  app.run('proposals.reject', { ids: [proposed()[0].id] });
  await play(['ana pushes']);
  expect(proposed()).toEqual([]);
});

test.each(['bo wants changes', 'bo opens a thread'])(
  'after %s, a second request that is withdrawn is never chased',
  async (first) => {
    const { app, play } = await openSide('bo', 'Review', 1);
    for (const name of [first, 'ana pushes', 'ana asks', 'ana withdraws']) await play([name]);
    app.advance({ minutes: 30 * 24 * 60 });
    expect(app.get('TODO-1')).toMatchObject({ move: null, status: 'Review request withdrawn' });
    expect(app.run('proposals.list').rows).toHaveLength(1);
  },
);

test('a pull request has been without a reviewer since the last one was removed', async () => {
  const { play } = await openSide('ana', 'PR', 1);
  const [{ moveDetail: asked }] = await play(['cy rebases']);
  const [{ why, moveDetail, observed }] = await play(['ana withdraws']);
  expect([why, moveDetail.since]).toEqual([
    'Nobody is asked to review it',
    observed.pulls[0].requestRemovedAt,
  ]);
  expect(moveDetail.since > asked.since).toBe(true);
});

test('a refresh names a new comment, and what is left after an answer is no news', async () => {
  const { app, play } = await openSide('ana', 'PR', 1);
  await play(['bo opens a thread']);
  expect(app.summary.requests).toEqual([
    { id: 'TODO-1', title: 'Retry', what: 'bo commented: “Please add a test”' },
  ]);
  await play(['cy opens a thread']);
  await play(['ana replies in the last thread']);
  expect(app.summary.requests).toBeUndefined();
});

test('whatever happens, whoever is waited for has the move', async () => {
  const [count, length] = [40, 12];
  const game = fc.array(fc.constantFrom(...Object.keys(EVENTS)), { minLength: length, maxLength: length });
  const games = await fc.sample(game, { seed: 27, numRuns: count, unbiased: true });
  const sides = await openBoth(count);
  const waits = { author: 0, reviewer: 0 };
  for (let turn = 0; turn < length; turn++) {
    const names = games.map((events) => events[turn]);
    const [authors, reviewers] = await Promise.all(sides.map(({ play }) => play(names)));
    games.forEach((events, n) => {
      const story = events.slice(0, turn + 1).join(', ');
      const [author, reviewer] = [authors[n], reviewers[n]];
      if (author.move === 'theirs' && author.moveDetail.who.includes('bo')) {
        waits.author++;
        expect(reviewer.move, story).toBe('mine');
      }
      if (reviewer.move === 'theirs') {
        waits.reviewer++;
        expect(author.move, story).toBe('mine');
      }
      if (/^bo (opens|comments in|wants)/.test(names[n])) expect(author.move, story).toBe('mine');
    });
  }
  expect(Math.min(waits.author, waits.reviewer)).toBeGreaterThan(30);
}, 120_000);
