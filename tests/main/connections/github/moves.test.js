import { expect, test } from 'vitest';
import { offeredActions } from '../../../../src-shared/rules/pull-step';
import { openGitHubApp } from '../../../support/github-app.js';

const APPROVAL = { by: 'ana', state: 'APPROVED' };
const QUESTION = { by: 'bo', state: 'COMMENTED', text: 'Is this safe for rotated keys?' };

/** A tracked pull request. `change` alters it on GitHub, refreshes, and gives the todo. */
async function tracking(fields, line = 'acme/api#1') {
  const world = await openGitHubApp();
  const { app, github, paste, after } = world;
  github.pull('acme/api#1', { title: 'Retry uploads', ...fields });
  const { id } = await paste(line);
  return {
    ...world,
    id,
    change: (more) => (github.pull('acme/api#1', more), after(id)),
    sections: () => app.run('today.list', { grouped: true }).sections.map(({ name }) => name),
    alerts: () => app.run('alerts.take', {}, 'system').map(({ body }) => body),
  };
}

test('a queued pull request leaves Today, and comes back with one notification when ejected', async () => {
  const { app, change, sections, alerts } = await tracking({ reviews: [APPROVAL], usesQueue: true });
  expect([sections(), alerts()]).toEqual([['Your move'], []]);

  expect(await change({ queue: 'queued' })).toMatchObject({ move: 'theirs', priority: 'P2' });
  expect([sections(), alerts()]).toEqual([[], []]);
  expect(app.run('waiting.list').rows).toMatchObject([{ waitingOn: 'Merge queue', nudge: null }]);

  expect(await change({ queue: 'ejected' })).toMatchObject({
    move: 'mine',
    hint: 'Fix CI',
    ownPriority: 'P2',
  });
  expect([sections(), alerts()]).toEqual([['Your move'], [expect.stringMatching(/^Left the merge queue/)]]);
  await change({ title: 'Retry all uploads' });
  expect(alerts()).toEqual([]);
  expect(app.run('today.list').total).toBe(1);
});

test('what only waits is in Today by its date or a priority set by hand, not by a guideline', async () => {
  const { app, github, paste } = await openGitHubApp();
  app.run('settings.update', { guidelines: '- P1: active PRs' });
  github.pull('acme/api#1', { reviews: [APPROVAL], queue: 'queued' });
  const { id, priority } = await paste('acme/api#1');
  const count = () => app.run('today.counts').today;
  expect([priority, count()]).toEqual(['P1', 0]);
  app.run('items.update', { id, due: '2027-03-10' });
  expect(count()).toBe(1);
  app.run('items.update', { id, due: null, priority: 'P1' });
  expect(count()).toBe(1);
});

test.each(['2027-02-01', '2027-03-10T08:00', '2027-03-10', '2027-03-10T18:00', '2027-04-01'])(
  'a move that is due %s is listed once, under Your move',
  async (due) => {
    const { app, id, sections } = await tracking({ checks: 'failing' });
    app.run('items.update', { id, due, priority: 'P1' });
    expect([sections(), app.run('today.list').total, app.run('today.counts').today]).toEqual([
      ['Your move'],
      1,
      1,
    ]);
  },
);

test('a question in a comment review is quoted, notifies once, and ends with my answer', async () => {
  const { app, change, alerts } = await tracking({ requested: ['bo'] });
  expect(await change({ reviews: [QUESTION] })).toMatchObject({
    move: 'mine',
    label: 'Reply: api#1 Retry uploads',
    moveDetail: { who: ['bo'], quote: QUESTION.text },
    next: { text: 'Reply to bo', action: null },
  });
  expect([alerts(), alerts()]).toEqual([[`bo asked: “${QUESTION.text}”`], []]);

  expect((await change({ comments: [{ by: 'me', text: 'Yes.' }] })).move).toBe('theirs');
  expect(alerts()).toEqual([]);
  expect(app.run('waiting.list').rows).toMatchObject([
    {
      waitingOn: '@bo',
      nudge: 'Hi @bo, could you take another look at “Retry uploads”? https://github.com/acme/api/pull/1',
    },
  ]);
  expect(app.run('standup.get')).toMatchObject({
    next: [],
    blocked: [{ text: 'api#1 Retry uploads: Waiting for bo to look again' }],
  });
});

test.each([
  ['a question', QUESTION],
  ['a request for changes', { by: 'bo', state: 'CHANGES_REQUESTED' }],
])('after a push that ends %s, the reviewer is to be asked again', async (_name, review) => {
  const { change } = await tracking({ requested: ['bo'] });
  expect((await change({ reviews: [review] })).move).toBe('mine');
  expect(await change({ head: 'b'.repeat(40) })).toMatchObject({
    move: 'mine',
    moveDetail: { kind: 'ask-review', who: ['bo'] },
  });
});

test('a bot’s question, mention and request for changes are not my move', async () => {
  const { change, alerts } = await tracking({ requested: ['ana'] });
  const todo = await change({
    comments: [{ by: 'lint[bot]', text: '@me is this right?' }],
    reviews: [{ by: 'lint[bot]', state: 'CHANGES_REQUESTED', text: 'Why?' }],
  });
  expect([todo.move, alerts()]).toEqual(['theirs', []]);
});

test('a move that is seen stays away until something new happens, and Undo brings it back', async () => {
  const { app, id, change, sections, alerts } = await tracking({ requested: ['ana'], checks: 'failing' });
  expect(app.run('moves.markSeen', { ids: [id] })).toMatchObject([{ move: null, why: null }]);
  await change({ comments: [{ by: 'ana', text: 'Nice.' }] });
  expect(sections()).toEqual([]);
  await app.call('history.undo');
  expect([sections(), alerts()]).toEqual([['Your move'], []]);

  app.run('moves.markSeen', { ids: [id] });
  await change({ checks: 'pending' });
  expect((await change({ checks: 'failing' })).move).toBe('mine');
  expect(alerts()).toHaveLength(1);
});

test('a pull request that is behind says so after its move is seen', async () => {
  const { app, id, change } = await tracking({ requested: ['ana'] });
  expect(await change({ behind: true })).toMatchObject({ move: 'mine', hint: 'Update branch' });
  expect(app.run('moves.markSeen', { ids: [id] })).toMatchObject([{ move: null, hint: 'Update branch' }]);
});

test('a request for review notifies once, however often its build goes red', async () => {
  const { change, alerts } = await tracking({ author: 'ana', requested: ['me'], checks: 'failing' });
  const heard = [];
  for (const checks of ['passing', 'failing', 'passing']) {
    await change({ checks });
    heard.push(...alerts());
  }
  expect(heard).toEqual(['ana asked for your review']);
});

test('a move waits out quiet hours, and is dropped if it has ended', async () => {
  const { app, change, alerts } = await tracking({ requested: ['ana'] });
  app.run('settings.update', { quietHours: { from: '09:00', to: '11:00' } });
  await change({ checks: 'failing' });
  await change({ checks: 'passing', mergeable: 'CONFLICTING' });
  expect(alerts()).toEqual([]);
  app.advance({ minutes: 120 });
  expect(alerts()).toEqual(['Merge conflicts']);
});

test('a mention on an issue, and its pull request, are moves of that issue', async () => {
  const { github, paste, after } = await openGitHubApp();
  github.issue('acme/api#3', {});
  const { id, move } = await paste('acme/api#3');
  expect(move).toBeNull();
  const mention = { by: 'bo', text: '@me is this safe?' };
  github.issue('acme/api#3', { comments: [mention] });
  expect(await after(id)).toMatchObject({ move: 'mine', why: 'bo mentioned you: “@me is this safe?”' });
  github.issue('acme/api#3', { comments: [mention, { by: 'me', text: 'Yes.' }] });
  github.pull('acme/api#4', { closes: ['acme/api#3'], mergeable: 'CONFLICTING' });
  expect(await after(id)).toMatchObject({ move: 'mine', why: 'api#4: Merge conflicts' });
});

test.each([
  [{ behind: true }, 'Update branch', 'update-branch'],
  [{ mergeState: 'BLOCKED' }, 'Unblock', undefined],
  [{ queue: 'ejected', queueReason: 'manual', queueBy: 'cy' }, 'Queue again', 'enqueue'],
])('an approved pull request with %o says %s', async (fields, hint, action) => {
  const { change } = await tracking({ reviews: [APPROVAL] });
  const todo = await change(fields);
  expect([todo.move, todo.hint, todo.next.action?.kind]).toEqual(['mine', hint, action]);
});

test.each([
  ['acme/api#1', 'P2'],
  ['acme/api#1 p3', 'P3'],
])('a draft added as “%s” is %s once it is ready', async (line, priority) => {
  const { app, id, change } = await tracking({ draft: true }, line);
  expect(app.get(id)).toMatchObject({ priority: 'P3', move: null });
  expect((await change({ draft: false })).priority).toBe(priority);
});

test.each([
  ['a question', QUESTION, 'reply'],
  ['a request for changes', { by: 'bo', state: 'CHANGES_REQUESTED' }, 'address-review'],
])('updating the branch does not answer %s, but a fix pushed with a merge does', async (_, review, kind) => {
  const { app, github, id, change } = await tracking({ reviews: [review], behind: true });
  const { url } = github.pull('acme/api#1');
  const { planned } = await app.call('github.plan', { id, url, kind: 'update-branch' });
  await app.call('github.perform', planned);
  expect(app.get(id)).toMatchObject({ move: 'mine', moveDetail: { kind } });

  github.pull('acme/api#1', { head: 'a'.repeat(40) });
  expect(await change({ head: 'b'.repeat(40), mergesBase: true })).toMatchObject({
    moveDetail: { kind: 'ask-review' },
  });
});

test('a reviewer is chased after five working days, with one notification, and CI is not', async () => {
  const { app, id, change, alerts, sections } = await tracking({ requested: ['bo'] });
  app.advance({ days: 6 });
  expect(app.get(id)).toMatchObject({ move: 'mine', why: '@bo has had it for 5 working days' });
  expect([sections(), alerts().length]).toEqual([['Your move'], 1]);
  await change({});
  expect(alerts()).toEqual([]);

  const building = await tracking({ reviews: [APPROVAL], checks: 'PENDING' });
  building.app.advance({ days: 30 });
  expect(building.app.get(building.id).moveDetail.kind).toBe('await-ci');
});

test('a command for a bot does not answer a question', async () => {
  const { change } = await tracking({ reviews: [QUESTION] });
  const command = { by: 'me', text: '/retest e2e' };
  expect(await change({ comments: [command] })).toMatchObject({ moveDetail: { kind: 'reply' } });
  const answer = { by: 'me', text: '/keys/rotate covers that.' };
  expect(await change({ comments: [command, answer] })).toMatchObject({ move: 'theirs' });
});

test.each([
  [{ checks: 'failing', mergeState: 'UNSTABLE' }, ['rerun', 'merge']],
  [{ checks: 'pending', mergeState: 'UNSTABLE' }, ['merge']],
  [{ checks: 'failing', mergeState: 'BLOCKED' }, ['rerun']],
  [{ checks: 'failing', mergeState: 'UNSTABLE', reviews: [] }, ['rerun']],
])('Merge is offered past checks only when they are optional: %j', async (fields, offered) => {
  const { app, id } = await tracking({ reviews: [APPROVAL], ...fields });
  expect(offeredActions(app.get(id).observed.pulls[0])).toEqual(offered);
});
