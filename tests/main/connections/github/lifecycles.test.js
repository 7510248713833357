import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';

const APPROVAL = { by: 'ana', state: 'APPROVED' };
const at = (day) => `2027-03-0${day}T15:00:00Z`;

test('a pasted link fills in the title, the type and the priority, once', async () => {
  const { app, github, paste } = await openGitHubApp();
  const mine = github.pull('acme/api#1', { title: 'Return Vec<String> <img src=x>', draft: true });
  github.pull('acme/api#2', { title: 'Theirs', author: 'ana', requested: ['me'] });
  github.issue('acme/api#3', { title: 'A bug' });

  expect(await paste(mine.url)).toMatchObject({
    type: 'PR',
    priority: 'P3',
    label: 'Finish draft: api#1 Return Vec<String> <img src=x>',
  });
  expect(await paste('acme/api#2')).toMatchObject({
    type: 'Review',
    priority: 'P1',
    label: 'Review: api#2 Theirs',
  });
  expect(await paste('acme/api#3 p4')).toMatchObject({
    type: 'Issue',
    priority: 'P4',
    label: 'Implement: api#3 A bug',
  });
  await app.call('history.undo');
  expect(await app.call('capture.add', { text: 'ACME/api#1' })).toMatchObject({
    id: 'TODO-1',
    existing: true,
  });
  expect(app.run('todos.list').total).toBe(2);
});

test('a pull request is followed from draft to merged', async () => {
  const { github, paste, after } = await openGitHubApp();
  github.pull('acme/api#1', { draft: true, usesQueue: true });
  const { id } = await paste('acme/api#1 p2');
  for (const [change, hint, priority, action] of [
    [{ draft: false, checks: [{ name: 'test', conclusion: 'TIMED_OUT' }] }, 'Fix CI', 'P2', 'rerun'],
    [{ checks: 'passing', mergeable: 'CONFLICTING' }, 'Fix conflicts', 'P2', undefined],
    [{ mergeable: 'MERGEABLE' }, 'Get reviews', 'P2', 'request-review'],
    [{ reviews: [APPROVAL] }, 'Merge', 'P1', 'enqueue'],
    [{ queue: 'queued' }, 'Queued', 'P2', undefined],
    [{ queue: 'ejected' }, 'Fix CI', 'P2', 'rerun'],
  ]) {
    github.pull('acme/api#1', change);
    const todo = await after(id);
    expect([todo.hint, todo.priority, todo.next.action?.kind, todo.done]).toEqual([
      hint,
      priority,
      action,
      null,
    ]);
  }
  github.pull('acme/api#1', { state: 'merged', closedAt: at(9) });
  expect(await after(id)).toMatchObject({
    status: 'Merged',
    done: '2027-03-09',
    ownPriority: 'P2',
    ownStatus: '',
  });
});

test('a review is done on the day of my approval, and pending again when re-requested', async () => {
  const { github, paste, after } = await openGitHubApp();
  github.pull('acme/web#9', { author: 'ana', requested: ['me'], requestedAt: at(1), checks: 'failing' });
  const { id, priority } = await paste('acme/web#9');
  expect(priority).toBe('P3');
  github.pull('acme/web#9', { checks: 'passing', reviews: [{ by: 'me', state: 'APPROVED', at: at(5) }] });
  expect(await after(id)).toMatchObject({ done: '2027-03-05', status: 'Approved' });
  github.pull('acme/web#9', { requested: ['me'], requestedAt: at(8) });
  expect(await after(id)).toMatchObject({ done: null, status: 'Pending', priority: 'P1' });
});

const MINE = { by: 'me', text: 'Why?', at: at(5) };
async function blockedReview() {
  const world = await openGitHubApp();
  const reviews = [{ by: 'me', state: 'CHANGES_REQUESTED', at: at(5) }];
  world.github.pull('acme/web#9', { author: 'ana', reviews, threads: [[MINE]] });
  const todo = await world.paste('acme/web#9');
  expect(todo).toMatchObject({ status: '[BLOCKED] Reviewed, awaiting author', priority: 'P5' });
  return { ...world, reviews, id: todo.id };
}

test.each([
  ['a reply to my comment', { threads: [[MINE, { by: 'ana', text: 'Because.', at: at(6) }]] }, 'P1'],
  ['a new request', { requested: ['me'], requestedAt: at(6) }, 'P1'],
  ['a comment asking for another look', { comments: [{ by: 'ana', text: 'PTAL', at: at(6) }] }, 'P1'],
  ['such a comment from before my review', { comments: [{ by: 'ana', text: 'PTAL', at: at(4) }] }, 'P5'],
  ['a promise', { comments: [{ by: 'ana', text: 'Will address tomorrow', at: at(6) }] }, 'P5'],
  ['a bot', { threads: [[MINE, { by: 'lint[bot]', text: 'Fixed', at: at(6) }]] }, 'P5'],
])('after %s, a blocked review is %s', async (_what, change, priority) => {
  const { github, after, id } = await blockedReview();
  github.pull('acme/web#9', change);
  expect(await after(id)).toMatchObject({ priority, blocked: priority === 'P5' });
});

test('a review unblocked by hand stays so until I review again', async () => {
  const { app, github, after, id, reviews } = await blockedReview();
  app.run('items.update', { id, status: 'Looking again' });
  github.pull('acme/web#9', { checks: 'passing' });
  expect(await after(id)).toMatchObject({ blocked: false, priority: 'P1' });
  github.pull('acme/web#9', { reviews: [...reviews, { by: 'me', state: 'CHANGES_REQUESTED', at: at(9) }] });
  expect((await after(id)).blocked).toBe(true);
});

test('a priority set by hand wins until the state changes again', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/api#1', { reviews: [APPROVAL], checks: 'passing' });
  const { id } = await paste('acme/api#1');
  app.run('items.update', { id, priority: 'P4' });
  expect((await after(id)).priority).toBe('P4');
  github.pull('acme/api#1', { checks: 'pending' });
  await after(id);
  github.pull('acme/api#1', { checks: 'passing' });
  expect((await after(id)).priority).toBe('P1');
});

test('an issue stays open when reassigned, closes with GitHub, and the same todo reopens', async () => {
  const { github, paste, after } = await openGitHubApp();
  github.issue('acme/api#3', { assignees: ['me'] });
  github.pull('acme/api#4', { closes: ['acme/api#3'], checks: 'failing' });
  const { id } = await paste('acme/api#3');
  github.issue('acme/api#3', { assignees: ['ana'] });
  expect(await after(id)).toMatchObject({
    done: null,
    next: { text: expect.stringMatching(/^api#4: Fix CI/) },
  });
  github.issue('acme/api#3', { state: 'closed', closedAt: at(9) });
  expect((await after(id)).done).toBe('2027-03-09');
  github.issue('acme/api#3', { state: 'open' });
  expect((await after(id)).done).toBeNull();
});

test('a workstream is done only when every PR is finished and no work remains', async () => {
  const { app, github, after } = await openGitHubApp();
  github.pull('acme/api#1', { state: 'merged' });
  github.pull('acme/api#2', { reviews: [APPROVAL], checks: 'passing' });
  const work = (...refs) => ({ goal: 'Move billing', issue: null, pulls: refs.map((ref) => ({ ref })) });
  const { id } = app.run('items.add', {
    description: 'Billing',
    type: 'Workstream',
    work: work('acme/api#1', 'acme/api#2'),
    checklist: [{ title: 'Backfill' }],
  });
  expect(await after(id)).toMatchObject({
    label: 'Workstream: Billing (1/2 PRs merged)',
    priority: 'P1',
    next: { action: { kind: 'merge' } },
  });

  github.pull('acme/api#2', { state: 'merged' });
  expect(await after(id)).toMatchObject({ done: null, next: { text: 'Backfill' } });
  app.run('items.update', {
    id,
    checklist: [{ title: 'Backfill', done: true }],
    work: work('acme/api#1', 'acme/api#2', 'acme/gone#5'),
  });
  expect(await after(id)).toMatchObject({ done: null, status: '2/3 PRs merged' });
  app.run('items.update', { id, work: work('acme/api#1', 'acme/api#2') });
  expect((await after(id)).done).toBe('2027-03-10');
});

test('a process takes its steps from a linked runbook, and from no other host', async () => {
  const { app, github } = await openGitHubApp();
  github.file('acme/ops', 'release.md', '# Release\n\n1. Tag it\n2. Deploy it\n');
  const { id } = app.run('items.add', { description: 'Release', type: 'Process' });
  const todo = await app.call('todos.useRunbook', {
    id,
    runbook: 'https://github.com/acme/ops/blob/main/release.md',
  });
  expect(todo).toMatchObject({
    checklist: [{ title: 'Tag it' }, { title: 'Deploy it' }],
    next: { text: 'Tag it' },
  });
  await expect(app.call('todos.useRunbook', { id, runbook: 'http://127.0.0.1:1/run.md' })).rejects.toThrow(
    /only from github.com/,
  );
});

test('a snooze until activity ends with the first comment', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/api#1', {});
  const { id } = await paste('acme/api#1');
  app.run('items.snooze', { ids: [id], until: null, untilActivity: true });
  expect((await after(id)).snoozedUntilActivity).toBe(true);
  github.pull('acme/api#1', { comments: [{ by: 'ana', text: 'Nice' }] });
  expect((await after(id)).snoozedUntilActivity).toBe(false);
});

test.each([
  ['Revert acme/api#1', 'General'],
  ['Write the blog post once acme/api#1 ships', 'General'],
  ['Tell the team about https://github.com/acme/api/pull/1', 'General'],
  ['Merge acme/api#1 before the freeze', 'PR'],
  ['Cache the sessions https://github.com/acme/api/pull/1', 'PR'],
])('“%s” is a %s todo', async (line, type) => {
  const { github, paste, after } = await openGitHubApp();
  github.pull('acme/api#1', { state: 'merged' });
  const todo = await after((await paste(line)).id);
  expect([todo.type, todo.done !== null]).toEqual([type, type === 'PR']);
});

test('another’s pull request for my issue is theirs to merge, and mine to review', async () => {
  const { github, paste } = await openGitHubApp();
  github.issue('acme/api#3', { assignees: ['me'] });
  github.pull('acme/api#4', { author: 'bo', closes: ['acme/api#3'], reviews: [APPROVAL], requested: ['me'] });
  expect(await paste('acme/api#3')).toMatchObject({ priority: 'P2', next: { action: null } });
  expect(await paste('acme/api#4')).toMatchObject({ id: 'TODO-2', type: 'Review' });
});

test('a workstream whose only PRs are those of an open issue stays open', async () => {
  const { app, github, after } = await openGitHubApp();
  const issue = github.issue('acme/api#3', {});
  github.pull('acme/api#4', { closes: ['acme/api#3'], state: 'merged' });
  const work = { goal: '', issue: issue.url, pulls: [] };
  const { id } = app.run('items.add', { description: 'Billing', type: 'Workstream', work });
  expect(await after(id)).toMatchObject({ status: '1/1 PRs merged', done: null });
});

test('putting a tracked PR under a workstream proposes to remove its own todo', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/api#1', {});
  const own = await paste('acme/api#1');
  const { id } = app.run('items.add', { description: 'Billing', type: 'Workstream' });
  app.run('items.update', { id, work: { goal: '', issue: null, pulls: [{ ref: 'acme/api#1' }] } });
  expect(app.run('proposals.list').rows).toMatchObject([{ target: own.id, verb: 'remove' }]);
  expect(app.get(own.id).trashedAt).toBeNull();
});

test('steps that share a title keep their own ticks when the runbook is applied again', async () => {
  const { app } = await openGitHubApp();
  const checklist = [
    { title: 'Check', done: true },
    { title: 'Deploy', done: false },
    { title: 'Check', done: false },
  ];
  const { id } = app.run('items.add', { description: 'Release', type: 'Process', checklist });
  const todo = await app.call('todos.useRunbook', { id, runbook: '1. Check\n2. Deploy\n3. Check' });
  expect(todo.checklist).toMatchObject(checklist);
});

test.each([
  ['merged', 'Merged: api#90 Retry uploads'],
  ['closed', 'Closed: api#90 Retry uploads'],
])('a %s pull request no longer asks for reviews', async (state, label) => {
  const { github, paste, after } = await openGitHubApp();
  const { id } = await paste(github.pull('acme/api#90', { title: 'Retry uploads' }).url);
  github.pull('acme/api#90', { state });
  expect((await after(id)).label).toBe(label);
});

test('a new issue begins with a brainstorm', async () => {
  const { github, paste } = await openGitHubApp();
  expect((await paste(github.issue('acme/api#91', {}).url)).next.text).toMatch(/^Brainstorm/);
});

async function workstreamWith(...states) {
  const opened = await openGitHubApp();
  const pulls = states.map((state, at) => ({ ref: opened.github.pull(`acme/api#${at + 1}`, { state }).url }));
  const work = { goal: '', issue: null, pulls };
  const { id } = opened.app.run('items.add', { description: 'Billing', type: 'Workstream', work });
  function addTodo() {
    const todo = opened.app.run('items.add', { description: 'Tell support' });
    opened.app.run('workstreams.group', { ids: [todo.id], under: { id } });
    return todo.id;
  }
  return { ...opened, id, addTodo, waiting: () => opened.app.run('proposals.list').rows };
}

test('a workstream stays open while a todo under it is', async () => {
  const { app, after, id, addTodo } = await workstreamWith('merged', 'merged');
  const [first, second] = [addTodo(), addTodo()];
  app.run('items.complete', { ids: [first] });
  expect((await after(id)).done).toBeNull();
  app.run('items.remove', { ids: [second] });
  expect((await after(id)).done).toBe('2027-03-10');
});

test.each([[['merged', 'closed', 'closed']], [['closed']]])('with %j, Tend asks', async (states) => {
  const { app, after, id, waiting } = await workstreamWith(...states);
  expect((await after(id)).done).toBeNull();
  await after(id);
  expect(waiting()).toMatchObject([{ target: id, why: expect.stringContaining('closed without merging') }]);
  app.run('proposals.approve', { ids: [id] });
  expect([(await after(id)).done, waiting()]).toEqual(['2027-03-10', []]);
});

test('the question about a workstream goes when work opens in it, and a refusal is remembered', async () => {
  const { app, github, after, id, addTodo, waiting } = await workstreamWith('merged', 'closed');
  async function askedWhen(state) {
    github.pull('acme/api#2', { state });
    await after(id);
    return waiting().length;
  }
  expect([await askedWhen('closed'), await askedWhen('open'), await askedWhen('closed')]).toEqual([1, 0, 1]);
  const todo = addTodo();
  expect([waiting().length, await askedWhen('closed')]).toEqual([0, 0]);
  app.run('items.complete', { ids: [todo] });
  expect(await askedWhen('closed')).toBe(1);
  app.run('proposals.reject', { ids: [id] });
  expect([await askedWhen('closed'), app.get(id).done]).toEqual([0, null]);
});

test('pull requests never finish an issue, and one that outlives its issue is proposed', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  const { id } = await paste(github.issue('acme/api#9', {}).url);
  github.pull('acme/api#1', { closes: ['acme/api#9'], state: 'merged' });
  github.pull('acme/api#2', { closes: ['acme/api#9'], state: 'closed' });
  expect((await after(id)).done).toBeNull();
  github.pull('acme/api#3', { closes: ['acme/api#9'] });
  github.issue('acme/api#9', { state: 'closed' });
  expect((await after(id)).done).not.toBeNull();
  await app.call('sources.scan', { source: 'github' });
  expect(app.run('proposals.list').rows).toMatchObject([{ todo: { type: 'PR', ref: 'api#3' } }]);
});

test('a pull request that is removed from a workstream leaves its list before any refresh', async () => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1', { checks: 'failing' });
  const { id, work } = app.run('workstreams.add', { title: 'Launch', goal: 'Ship' });
  app.run('todos.addPulls', { id, text: 'acme/api#1' });
  await app.call('github.refresh');
  expect(app.get(id).move).toBe('mine');
  app.run('items.update', { id, work });
  expect([app.run('workstreams.entries', { id }).entries, app.get(id).move]).toEqual([[], null]);
});

test.each([
  ['was merged before it was entered waits for more', '2027-03-09T15:00:00Z', null],
  ['is merged a moment after it was entered completes at once', '2027-03-10T15:00:30Z', '2027-03-10'],
])('a workstream whose only PR %s', async (_what, closedAt, done) => {
  const { app, github, after } = await openGitHubApp();
  const { url } = github.pull('acme/api#4', { state: 'merged', closedAt });
  app.core.scheduler.start();
  const work = { goal: '', issue: null, pulls: [{ ref: url, title: '', status: '' }] };
  const { id } = app.run('items.add', { description: 'Billing', type: 'Workstream', work });
  expect(await after(id)).toMatchObject({ status: '1/1 PRs merged', done });
});
