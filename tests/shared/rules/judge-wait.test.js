import { expect, test } from 'vitest';
import { momentAt } from '../../../src-shared/time/moment';
import { judgeGitHubWait, judgeItemWait } from '../../../src-shared/rules/judge-wait';

// It is Friday 12 March, 10:00 in New York.
const now = momentAt('2027-03-12T15:00:00Z', 'America/New_York');
const pull = (facts, reviewers = []) => ({
  facts: { kind: 'pull', state: 'open', checks: 'pending', decision: null, closedAt: null, ...facts },
  details: [{ reviewers }],
});
const issue = (state, stateReason = null) => ({
  facts: { kind: 'issue', state, stateReason, closedAt: null },
});
const reviewed = (at, more) => pull({}, [{ name: 'bo', bot: false, state: 'commented', at, ...more }]);
const THURSDAY_NIGHT = '2027-03-12T04:00:00Z';

test.each([
  ['merged', pull({}), 'waiting'],
  ['merged', pull({ state: 'merged' }), 'ready'],
  ['merged', pull({ state: 'closed' }), 'impossible'],
  ['merged', issue('closed', 'completed'), 'impossible'],
  ['closed', pull({ state: 'closed' }), 'ready'],
  ['closed', pull({ state: 'merged' }), 'ready'],
  ['closed', issue('open'), 'waiting'],
  ['closed', issue('closed', 'not-planned'), 'ready'],
  ['done', issue('closed', 'completed'), 'ready'],
  ['done', issue('closed', 'duplicate'), 'impossible'],
  ['done', pull({ state: 'closed' }), 'impossible'],
  ['green', pull({ checks: 'passing' }), 'ready'],
  ['green', pull({ checks: 'failing' }), 'waiting'],
  ['green', pull({ checks: 'none' }), 'waiting'],
  ['green', pull({ checks: 'unavailable', state: 'merged' }), undefined],
  ['green', pull({ checks: 'failing', state: 'merged' }), 'impossible'],
  ['green', pull({ checks: 'passing', state: 'closed' }), 'impossible'],
  ['approved', pull({ decision: 'approved' }), 'ready'],
  ['approved', pull({ decision: 'changes-requested' }), 'waiting'],
  ['approved', pull({ state: 'merged' }), 'impossible'],
  ['reviewed', reviewed(THURSDAY_NIGHT), 'ready'],
  ['reviewed', reviewed(THURSDAY_NIGHT, { state: 'requested' }), 'waiting'],
  ['unreviewed 2027-03-11', pull({}), 'ready'],
  ['unreviewed 2027-03-12', pull({}), 'waiting'],
  ['unreviewed 2027-03-12T09:00', pull({}), 'ready'],
  ['unreviewed 2027-03-11', reviewed(THURSDAY_NIGHT), 'impossible'],
  ['unreviewed 2027-03-15', reviewed(THURSDAY_NIGHT), 'impossible'],
  ['unreviewed 2027-03-10', reviewed(THURSDAY_NIGHT), 'ready'],
  ['unreviewed 2027-03-11', reviewed(THURSDAY_NIGHT, { bot: true }), 'ready'],
  ['unreviewed 2027-03-11', pull({ state: 'merged' }), 'impossible'],
])('%s, case %#', (condition, snapshot, status) => {
  const [event, by] = condition.split(' ');
  expect(judgeGitHubWait({ event, by, on: 'acme/api#9' }, snapshot, now)?.status).toBe(status);
});

test.each([
  [{ done: null, trashedAt: null }, 'waiting'],
  [{ done: '2027-03-12', trashedAt: null }, 'ready'],
  [{ done: '2027-01-12', trashedAt: now.instant }, 'ready'],
  [{ done: null, trashedAt: now.instant }, 'impossible'],
  [undefined, 'impossible'],
])('a wait for the todo %j is %s', (awaited, status) => {
  expect(judgeItemWait({ event: 'done', on: 'TODO-7' }, awaited).status).toBe(status);
});
