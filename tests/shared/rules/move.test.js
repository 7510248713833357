import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { observed as observedSchema } from '../../../src-shared/records/observed-schema';
import { defaultsOf } from '../../../src-shared/records/schema';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { findMoves } from '../../../src-shared/rules/find-moves';
import { myMoves } from '../../../src-shared/rules/move';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { viewItem } from '../../../src-shared/rules/views/item';
import { momentAt } from '../../../src-shared/time/moment';

const NOW = momentAt('2027-03-04T15:00:00Z', 'UTC');
const day = (number) => `2027-03-0${number}T15:00:00.000Z`;
const URL = 'https://github.com/acme/api/pull/1';

const opinion = (verdict, by = 'ana') => ({ by, bot: by.endsWith('[bot]'), verdict, at: day(3), text: '' });
const asking = (name, kind = 'user') => ({
  reviewersAsked: 1,
  asked: [{ name, kind, at: day(2), by: 'me' }],
});
const ejected = (reason, by = null) => ({
  queue: 'ejected',
  usesQueue: true,
  leftQueue: { reason, by, at: day(5) },
});
const REMARK = { by: 'bo', at: day(4), text: 'Is this safe?', url: `${URL}#issuecomment-1` };
const APPROVED = { decision: 'approved', opinions: [opinion('approved')] };
const CHANGES = { decision: 'changes-requested', opinions: [opinion('changes-requested')] };
const BOT_CHANGES = { decision: 'changes-requested', opinions: [opinion('changes-requested', 'lint[bot]')] };
const RED = { checks: 'failing', failingJobs: ['e2e'], failedAt: day(4) };

/** The shape that an older version stored. The cases add context to it. */
const MY_PULL = {
  url: URL,
  title: 'Retry',
  state: 'open',
  draft: false,
  mine: true,
  headOid: 'a1',
  conflicts: false,
  checks: 'passing',
  decision: null,
  reviewersAsked: 0,
  queue: null,
  usesQueue: false,
};
const THEIR_PULL = {
  ...MY_PULL,
  kind: 'pull',
  mine: false,
  author: 'ana',
  myReview: null,
  requested: false,
};

function todoWith(type, pulls, { before = [], now = day(9), issue, ...fields } = {}) {
  const moves = findMoves({ type, pulls, issue, before, now });
  const observed = { status: type === 'PR' ? pullStatus(pulls[0]) : 'Open', pulls, note: null, moves };
  return {
    ...defaultsOf(itemSchema),
    id: 'TODO-1',
    createdAt: day(1),
    description: 'acme/api#1 Retry',
    type,
    observed,
    ...fields,
  };
}
const view = (...args) => viewItem(todoWith(...args), NOW);

describe('my pull request', () => {
  // prettier-ignore
  const STATES = [
    ['red', RED, 'mine', 'e2e failed', 'rerun', 4],
    ['approved and red', { ...APPROVED, ...RED }, 'mine', 'e2e failed', 'rerun', 4],
    ['ejected by CI', { ...APPROVED, ...ejected('checks'), failingJobs: ['e2e'] }, 'mine', 'Left the merge queue: e2e failed', 'rerun', 5],
    ['ejected, as an older version stored it', { queue: 'ejected' }, 'mine', 'Left the merge queue: CI failed', 'rerun', 9],
    ['ejected by a person', { ...APPROVED, ...ejected('manual', 'cy') }, 'mine', 'cy took it out of the merge queue', 'enqueue', 5],
    ['ejected by a conflict that is gone', { ...APPROVED, ...ejected('conflicts') }, 'mine', 'Left the merge queue: merge conflicts', 'enqueue', 5],
    ['ejected and conflicted', { ...APPROVED, ...ejected('conflicts'), conflicts: true }, 'mine', 'Left the merge queue: merge conflicts', null, 5],
    ['conflicted', { ...asking('ana'), conflicts: true }, 'mine', 'Merge conflicts', null, 9],
    ['conflicted, with changes requested', { ...CHANGES, conflicts: true }, 'mine', 'ana requested changes · Merge conflicts', 'request-review', 3],
    ['behind', { ...APPROVED, mergeState: 'behind' }, 'mine', 'Behind its base branch', 'update-branch', 9],
    ['changes requested while another is asked', { ...CHANGES, ...asking('bo') }, 'mine', 'ana requested changes', 'request-review', 3],
    ['changes requested with a question', { ...CHANGES, question: { ...REMARK, by: 'ana', at: day(3) } }, 'mine', 'ana requested changes: “Is this safe?”', 'request-review', 3],
    ['questioned', { question: REMARK }, 'mine', 'bo asked: “Is this safe?”', null, 4],
    ['questioned in the queue', { question: REMARK, queue: 'queued' }, 'mine', 'bo asked: “Is this safe?”', null, 4],
    ['a draft with a mention', { draft: true, mention: REMARK }, 'mine', 'bo mentioned you: “Is this safe?”', null, 4],
    ['without a reviewer', { readyAt: day(1) }, 'mine', 'Nobody is asked to review it', 'request-review', 1],
    ['with only a bot asked', asking('copilot', 'bot'), 'mine', 'Nobody is asked to review it', 'request-review', 9],
    ['able to merge', APPROVED, 'mine', 'Approved by ana, CI passing', 'merge', 3],
    ['able to be queued', { ...APPROVED, usesQueue: true }, 'mine', 'Approved by ana, CI passing', 'enqueue', 3],
    ['in a stack', { ...APPROVED, stacked: true }, 'mine', 'Approved by ana, CI passing', null, 3],
    ['blocked', { ...APPROVED, mergeState: 'blocked' }, 'mine', 'Approved by ana, CI passing, held by a branch rule', null, 3],
    ['blocked until an owner reviews', { ...APPROVED, ...asking('acme/owners', 'team'), mergeState: 'blocked' }, 'theirs', 'Waiting for a review from acme/owners', 'request-review', 2],
    ['in review', asking('ana'), 'theirs', 'Waiting for a review from ana', 'request-review', 2],
    ['in review after a push that answers a question', { ...asking('ana'), question: REMARK, pushedAt: day(5) }, 'theirs', 'Waiting for a review from ana', 'request-review', 2],
    ['in review, and a bot wants changes', { ...BOT_CHANGES, ...asking('ana') }, 'theirs', 'Waiting for a review from ana', 'request-review', 2],
    ['changed by a push', { ...CHANGES, pushedAt: day(5) }, 'mine', 'You have pushed, so ask ana to look again', 'request-review', 5],
    ['defended in words', { ...CHANGES, myLastWordAt: day(6) }, 'mine', 'ana requested changes', 'request-review', 3],
    ['back with its reviewer', { ...CHANGES, ...asking('ana') }, 'theirs', 'Waiting for a review from ana', 'request-review', 2],
    ['approved while CI runs', { ...APPROVED, checks: 'pending' }, 'theirs', 'CI is running', null, 9],
    ['queued', { ...APPROVED, queue: 'queued' }, 'theirs', 'In the merge queue', null, 9],
    ['a draft, whatever is wrong with it', { draft: true, ...RED, conflicts: true, question: REMARK }, null, null, 'ready', null],
  ];

  test.each(STATES)('%s', (_name, state, move, why, action, since) => {
    const todo = view('PR', [{ ...MY_PULL, ...state }]);
    expect([todo.move, todo.why, todo.next.action?.kind ?? null]).toEqual([move, why, action]);
    expect(todo.moveDetail?.since ?? null).toBe(since && day(since));
  });

  test.each(STATES)('%s, inside an issue or a workstream', (_name, state, move, why, action) => {
    for (const type of ['Issue', 'Workstream']) {
      const todo = view(type, [
        { ...MY_PULL, url: `${URL}0`, state: 'merged' },
        { ...MY_PULL, ...state },
      ]);
      expect([
        todo.move,
        todo.why?.replaceAll('api#1: ', '') ?? null,
        todo.next.action?.kind ?? null,
      ]).toEqual([move, why, action]);
    }
  });
});

const REVIEWED = { myReview: { verdict: 'changes-requested', at: day(3) } };
const answered = (inThread) => ({
  ...REVIEWED,
  exchanges: [{ reviewer: 'me', at: day(3), answer: { ...REMARK, by: 'ana', text: 'PTAL', inThread } }],
});

// prettier-ignore
test.each([
  ['requested', { requested: true }, 'mine', 'ana asked for your review'],
  ['requested while CI runs', { requested: true, checks: 'pending' }, 'mine', 'ana asked for your review'],
  ['requested again', { ...REVIEWED, requested: true }, 'mine', 'ana asked for your review again'],
  ['replied to', answered(true), 'mine', 'ana replied to your comments'],
  ['asked for in words', answered(false), 'mine', 'ana wrote: “PTAL”'],
  ['given, with a mention since', { ...REVIEWED, mention: REMARK }, 'mine', 'bo mentioned you: “Is this safe?”'],
  ['requested on a draft', { requested: true, draft: true }, 'theirs', 'Waiting for ana: draft'],
  ['requested on a red PR', { requested: true, ...RED }, 'theirs', 'Waiting for ana: CI failing'],
  ['requested on a conflicted PR', { requested: true, conflicts: true }, 'theirs', 'Waiting for ana: merge conflicts'],
  ['given', REVIEWED, 'theirs', 'Waiting for ana: you reviewed it'],
  ['requested on a bot’s PR', { requested: true, authorIsBot: true }, null, null],
  ['not requested', {}, null, null],
  ['overtaken by the merge', { requested: true, state: 'merged', mention: REMARK }, null, null],
])('a review that is %s', (_name, state, move, why) => {
  expect(view('Review', [{ ...THEIR_PULL, ...state }])).toMatchObject({ move, why });
});

test('a mention on an issue is my move, and names no pull request', () => {
  const issue = { url: 'https://github.com/acme/api/issues/2', state: 'open', mention: REMARK };
  expect(view('Issue', [], { issue })).toMatchObject({
    why: 'bo mentioned you: “Is this safe?”',
    next: { text: 'Reply to bo' },
  });
});

test('a todo with work left does not wait for its pull request', () => {
  const inReview = { ...MY_PULL, ...asking('ana') };
  expect(view('Workstream', [inReview], { checklist: [{ title: 'Backfill', done: false }] }).move).toBeNull();
  expect(view('Workstream', [inReview, { ...MY_PULL, url: `${URL}0`, draft: true }])).toMatchObject({
    move: null,
    next: { action: { kind: 'ready' } },
  });
});

test('on a todo that I have blocked, only a person’s words make it my move', () => {
  const blocked = (state) => {
    const todo = todoWith('PR', [{ ...MY_PULL, ...state }], { status: '[BLOCKED] waiting on Legal' });
    return viewItem({ ...todo, observed: { ...todo.observed, status: null } }, NOW);
  };
  expect(blocked(RED)).toMatchObject({ move: 'theirs', why: 'waiting on Legal' });
  expect(blocked({ ...RED, question: REMARK })).toMatchObject({
    move: 'mine',
    why: 'bo asked: “Is this safe?”',
  });
});

test('the rule keeps its promises for any mix of states', async () => {
  const oneOf = (...states) => fc.constantFrom({}, ...states);
  const pulls = fc
    .tuple(
      oneOf(APPROVED, CHANGES, BOT_CHANGES),
      oneOf(RED, { checks: 'pending' }, { checks: 'unavailable' }),
      oneOf({}, {}, { queue: 'queued' }, ejected('checks'), ejected('manual', 'cy'), ejected('conflicts')),
      oneOf(
        { conflicts: true },
        { mergeState: 'behind' },
        { mergeState: 'blocked' },
        { mergeState: 'clean' },
      ),
      oneOf(asking('ana'), asking('bo'), asking('copilot', 'bot')),
      oneOf({}, { question: REMARK }, { mention: REMARK }),
      oneOf({ pushedAt: day(1) }, { pushedAt: day(6) }, { myLastWordAt: day(3) }),
      oneOf({}, {}, {}, { draft: true }, { state: 'closed' }),
    )
    .map((states) => Object.assign({ ...MY_PULL }, ...states));

  await fc.assert(
    fc.property(fc.constantFrom('PR', 'Issue', 'Workstream'), pulls, (type, pull) => {
      const todo = todoWith(type, [pull]);
      const { move, why, moveDetail, next, priority } = viewItem(todo, NOW);
      const { moves } = todo.observed;

      expect(why === null).toBe(move === null);
      expect(priority).toBe(todo.ownPriority);
      expect(moveDetail?.who.filter((name) => /\[bot\]|copilot/.test(name)) ?? []).toEqual([]);
      if (pull.state === 'open' && !pull.draft) expect(move).not.toBeNull();
      if (pull.state === 'open' && !pull.draft && pull.queue === 'ejected') expect(move).toBe('mine');
      if (pull.queue === 'queued' && move === 'mine') expect(moveDetail.kind).toBe('reply');
      if (move) expect(next.waiting ?? false).toBe(move === 'theirs');
      if (['merge', 'enqueue'].includes(next.action?.kind)) {
        expect(['blocked', 'behind']).not.toContain(pull.mergeState);
        expect([pull.conflicts, pull.draft, pull.checks === 'failing']).toEqual([false, false, false]);
      }

      // The same facts, read later, hold no new move, and marking them as seen leaves none of mine.
      const later = findMoves({ type, pulls: [pull], before: moves, now: '2027-04-01T00:00:00.000Z' });
      expect(later).toEqual(moves);
      const seenMoves = myMoves(todo).map(({ id }) => id);
      expect(viewItem({ ...todo, seenMoves }, NOW).move).not.toBe('mine');
      expect(observedSchema().parse(todo.observed).moves).toEqual(moves);
    }),
    { seed: 13, numRuns: 500 },
  );
});
