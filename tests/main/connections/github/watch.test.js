import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';

/** The test's clock stands at 15:00 on this day. */
const at = (time) => `2027-03-10T${time}:00.000Z`;

async function openWatching() {
  const opened = await openGitHubApp();
  const { app, github } = opened;
  app.run('settings.update', { githubWatch: true });
  const shown = () => app.run('today.withSuggestions').rows.filter(({ kind }) => kind === 'suggestion');
  return {
    ...opened,
    shown,
    refreshed: () => app.call('github.refresh').then(shown),
    ask(ref, time = '14:00', fields = {}) {
      github.pull(ref, { author: 'kim', requested: [] });
      return github.pull(ref, { requested: ['me'], requestedAt: at(time), updatedAt: at(time), ...fields });
    },
    skip: ({ id }) => app.run('proposals.reject', { ids: [id] }),
    accept: ({ id }) => app.run('proposals.approve', { ids: [id] })[0].item,
  };
}

test('nothing is searched for until the user agrees, which an assistant cannot do', async () => {
  const { app, github } = await openGitHubApp();
  github.pull('acme/api#1', { author: 'kim', requested: ['me'] });
  await app.call('github.refresh');
  expect(github.requests.filter(({ operation }) => operation?.startsWith('Watch'))).toEqual([]);
  expect(() => app.run('settings.update', { githubWatch: true }, 'agent')).toThrow(/may not/);
});

test('a request is a suggestion and no todo until it is accepted, and that can be undone', async () => {
  const { app, github, ask, refreshed, shown, accept } = await openWatching();
  ask('acme/api#1', '14:55', { title: 'Hotfix', additions: 4, deletions: 1 });
  ask('acme/api#2', '14:55', { draft: true });
  github.pull('acme/api#3', { author: 'kim', requested: ['acme/core'] });
  const found = await refreshed();
  expect(found).toMatchObject([
    { title: 'Hotfix', ref: 'api#1', by: 'kim', since: at('14:55'), size: { additions: 4, deletions: 1 } },
  ]);
  expect([app.run('today.list').total, app.run('todos.list').total]).toEqual([0, 0]);

  expect(accept(found[0])).toMatchObject({ type: 'Review', priority: 'P1', ref: 'api#1' });
  expect(await refreshed()).toEqual([]);
  await app.call('history.undo');
  expect([shown(), await refreshed()]).toEqual([found, found]);
  expect(app.run('todos.list').total).toBe(0);
});

test('a skip is remembered, by scans too, until there is a new request', async () => {
  const { app, github, ask, refreshed, shown, skip } = await openWatching();
  ask('acme/api#1');
  const found = await refreshed();
  expect((await app.call('sources.scan', { source: 'github' })).proposals).toEqual([]);
  skip(found[0]);
  await app.call('history.undo');
  expect(shown()).toEqual(found);

  skip(found[0]);
  github.pull('acme/api#1', { head: 'b'.repeat(40), comments: [{ by: 'bo', text: 'Nice' }] });
  expect([await refreshed(), (await app.call('sources.scan', { source: 'github' })).proposals]).toEqual([
    [],
    [],
  ]);
  ask('acme/api#1', '14:30');
  expect(await refreshed()).toMatchObject([{ since: at('14:30') }]);
});

test('a new request reopens a review that was finished by hand', async () => {
  const { app, ask, refreshed, accept } = await openWatching();
  ask('acme/api#1');
  const { id } = accept((await refreshed())[0]);
  app.run('items.complete', { ids: [id] });
  expect(await refreshed()).toEqual([]);
  ask('acme/api#1', '16:00');
  expect(accept((await refreshed())[0])).toMatchObject({ id, done: null });
});

test.each([
  ['merges', ({ github }) => github.pull('acme/api#1', { state: 'merged' })],
  ['becomes a draft', ({ github }) => github.pull('acme/api#1', { draft: true })],
  ['is reviewed', ({ github }) => github.pull('acme/api#1', { reviews: [{ by: 'me', state: 'APPROVED' }] })],
  ['is deleted', ({ github }) => github.remove('acme/api#1')],
  ['is tracked', ({ paste }) => paste('acme/api#1')],
  ['is no longer watched', ({ app }) => app.run('settings.update', { githubWatch: false })],
])('a suggestion goes away when its pull request %s', async (_name, change) => {
  const watching = await openWatching();
  watching.ask('acme/api#1');
  expect(await watching.refreshed()).toHaveLength(1);
  await change(watching);
  expect([await watching.refreshed(), watching.app.run('proposals.count')]).toEqual([[], 0]);
});

test('a search that fails or finds too little takes nothing away', async () => {
  const { app, github, ask, refreshed } = await openWatching();
  ask('acme/api#1');
  const found = await refreshed();
  const onSearch = (reply) => github.intercept(({ operation }) => operation === 'WatchSearch' && reply);
  onSearch({ status: 502 });
  expect(await refreshed()).toEqual(found);
  expect(app.run('github.status').problem).toMatch(/^New requests could not be read/);
  github.recover();
  const none = { nodes: [] };
  onSearch({ body: { data: { viewer: { login: 'me' }, reviews: none, pulls: none, issues: none } } });
  expect(await refreshed()).toEqual(found);
  expect(app.run('github.status').problem).toBeNull();
});

test('only a person’s recent, unanswered mention is suggested', async () => {
  const { github, refreshed, accept } = await openWatching();
  const said = (text, by = 'bo', time = at('14:00')) => ({ by, text, at: time });
  const common = { author: 'ana', updatedAt: at('14:30') };
  [
    [said('Looks odd.\n@me is this safe?')],
    [said('@me is this safe?'), said('Yes', 'me', at('14:10'))],
    [said('@me, coverage fell', 'codecov[bot]')],
    [said('> @me said so\nRun `@me`, or mail a@me')],
    [said('@me long ago', 'bo', '2027-01-01T00:00:00Z')],
  ].forEach((comments, index) => github.issue(`acme/api#${index + 1}`, { ...common, comments }));
  github.pull('acme/api#9', { ...common, threads: [[said('cc @Me', 'cy', at('14:20'))]] });
  const found = await refreshed();
  expect(found).toMatchObject([
    { ref: 'api#1', asks: 'mention', by: 'bo', quote: 'Looks odd. @me is this safe?' },
    { ref: 'api#9', by: 'cy' },
  ]);
  expect(accept(found[0])).toMatchObject({
    title: expect.stringMatching(/^Reply to bo on api#1/),
    link: 'https://github.com/acme/api/issues/1#issuecomment-1',
  });
  github.pull('acme/api#9', { comments: [said('Seen', 'me', at('14:40'))], updatedAt: at('14:40') });
  expect(await refreshed()).toEqual([]);
});

test('rules mute a request or set its priority at once, and the most particular decides', async () => {
  const { app, ask, refreshed, shown, accept } = await openWatching();
  ask('acme/api#1');
  ask('acme/web#2');
  ask('acme/web#3', '14:00', { author: 'dependabot[bot]' });
  ask('acme/web#4', '14:00', { author: 'renovate[bot]' });
  ask('other/lib#5');
  expect(await refreshed()).toHaveLength(5);
  const githubRules = [
    { kind: 'owner', name: 'Acme', effect: 'mute' },
    { kind: 'repository', name: 'acme/web', effect: 'P0' },
    { kind: 'bot', effect: 'mute' },
    { kind: 'author', name: 'renovate[bot]', effect: 'P4' },
  ];
  app.run('settings.update', { githubRules });
  expect((await app.call('sources.scan', { source: 'github' })).proposals).toEqual([]);
  const priorities = shown()
    .map(accept)
    .map(({ ref, priority }) => [ref, priority]);
  expect(Object.fromEntries(priorities)).toEqual({ 'web#2': 'P0', 'web#4': 'P4', 'lib#5': 'P1' });
  app.run('settings.update', { githubRules: [] });
  expect(shown()).toHaveLength(2);
  expect(() =>
    app.run('settings.update', { githubRules: [{ kind: 'repository', name: 'api', effect: 'mute' }] }),
  ).toThrow(/owner\/repo/);
});

test('watching adds a search to a refresh, and a request for each 20 items that changed', async () => {
  const { github, ask, refreshed } = await openWatching();
  for (let number = 1; number <= 60; number++) ask(`acme/api#${number}`);
  const comments = [{ by: 'bo', text: '@me?', at: at('14:00') }];
  for (let number = 1; number <= 20; number++)
    github.issue(`acme/web#${number}`, { author: 'bo', comments, updatedAt: at('14:00') });
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    github.requests.length = 0;
    rounds.push([(await refreshed()).length, github.requests.length]);
  }
  expect(rounds).toEqual([
    [65, 5],
    [80, 2],
    [80, 1],
  ]);
});

test('every slice of Today has the suggestions in the same place', async () => {
  const { app, ask, refreshed } = await openWatching();
  for (const number of [1, 2, 3]) {
    app.run('items.add', { description: `Late ${number}`, due: '2027-03-01' });
    app.run('items.add', { description: `Urgent ${number}`, priority: 'P0' });
  }
  for (const ref of ['acme/api#1', 'acme/api#2']) ask(ref);
  await refreshed();
  const { rows, sections } = app.run('today.withSuggestions');
  expect(sections.slice(0, 2)).toEqual([
    { name: 'Your move', count: 2 },
    { name: 'Today', count: 6 },
  ]);
  expect(rows.map(({ kind }) => kind[0]).join('')).toBe('sstttttt');
  for (let offset = 0; offset <= 9; offset++)
    for (let limit = 0; limit <= 9; limit++)
      expect(app.run('today.withSuggestions', { offset, limit }).rows).toEqual(
        rows.slice(offset, offset + limit),
      );
});

test('Activity names the suggestion that was skipped, and only the todo of one that was accepted', async () => {
  const { app, ask, refreshed, skip, accept } = await openWatching();
  ask('acme/api#1', '14:00', { title: 'Hotfix' });
  ask('acme/api#2', '14:30');
  const [first, second] = await refreshed();
  skip(first);
  const { id } = accept(second);
  expect(app.run('history.activity', { actor: 'user' }).rows.slice(0, 2)).toMatchObject([
    { count: 1, subjects: [{ id }] },
    { action: 'Declined the proposal for', count: 1, subjects: [{ title: 'Hotfix', edits: [] }] },
  ]);
});
