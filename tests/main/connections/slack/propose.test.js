import { expect, onTestFinished, test } from 'vitest';
import { startGitHub } from '../../../support/github/server.js';
import { openSlackApp } from '../../../support/slack-app.js';

const pull = (number) => `https://github.com/acme/api/pull/${number}`;
const DUE = { due: '2027-03-12T20:00:00Z' };
const LOCAL_DUE = '2027-03-12T15:00';
const approve = (app, { proposals }) =>
  proposals.map(({ id }) => app.run('proposals.approve', { ids: [id] })[0].item);

async function openWithGitHub() {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  return {
    github,
    ...(await openSlackApp({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } })),
  };
}

test.each(['APPROVED', 'CHANGES_REQUESTED'])(
  'asking again after a review that %s brings that todo back',
  async (state) => {
    const { app, github, save, scan } = await openWithGitHub();
    github.pull('acme/api#12', { author: 'ana', reviews: [{ by: 'me', state, at: '2027-03-10T14:00:00Z' }] });
    const { id } = await app.call('capture.add', { text: pull(12) });
    save(`Can you review <${pull(12)}>?`, { at: '2027-03-09T10:00:00Z' });
    expect((await scan()).proposals).toEqual([]);

    const { permalink } = save(`Can you review <${pull(12)}>?`, { at: '2027-03-10T16:00:00Z', ...DUE });
    approve(app, await scan());
    await app.call('github.refresh');
    expect(app.get(id)).toMatchObject({ done: null, blocked: false, priority: 'P1', due: LOCAL_DUE });
    expect(app.get(id).links).toContain(permalink);
    expect(app.run('todos.list').total).toBe(1);
    expect((await scan()).proposals).toEqual([]);
  },
);

test('a reminder time is offered to the todo that tracks the pull request, and a refusal is remembered', async () => {
  const { app, save, scan } = await openSlackApp();
  app.run('items.add', { description: 'acme/api#12 Retry', type: 'Review' });
  save(`PTAL <${pull(12)}>`, DUE);
  const first = await scan();
  app.run('proposals.reject', { ids: [first.proposals[0].id] });
  expect((await scan()).proposals).toEqual([]);
  await app.call('history.undo');
  expect(approve(app, first)).toMatchObject([{ id: 'TODO-1', due: LOCAL_DUE }]);
});

test.each([
  [`Can you review <${pull(1)}> and <${pull(2)}>?`, ['api#1', 'api#2']],
  [`Two for review:\n• <${pull(1)}|retries>\n• <${pull(2)}|tokens>`, ['api#1', 'api#2']],
  [`Please review <${pull(1)}>. It depends on <${pull(2)}|the token fix>`, ['api#1']],
  ['Bugs: <https://github.com/acme/api/issues/3> <https://github.com/acme/api/issues/4>', ['api#3', 'api#4']],
])('%j gives a todo for each of %j', async (text, refs) => {
  const { app, save, scan } = await openSlackApp();
  save(text, DUE);
  expect(approve(app, await scan())).toMatchObject(refs.map((ref) => ({ ref, due: LOCAL_DUE })));
});

test('a pasted message that asks for two reviews becomes one, and proposes the other', async () => {
  const { app, slack } = await openSlackApp();
  const { permalink } = slack.post({ text: `Can you review <${pull(1)}> and <${pull(2)}>?` });
  expect(app.get((await app.call('capture.add', { text: permalink })).id).ref).toBe('api#1');
  expect(app.run('proposals.list').rows).toMatchObject([{ todo: { ref: 'api#2' } }]);
});

test.each([
  ['another person', { user: 'U0BO' }, [{ due: null }]],
  ['a due time', DUE, [{ due: LOCAL_DUE }]],
  ['nothing new', {}, []],
])('the same words with %s', async (_name, message, added) => {
  const { app, save, scan } = await openSlackApp();
  save('Please send me the usage report');
  approve(app, await scan());
  save('Please send me the usage report', message);
  expect(approve(app, await scan())).toMatchObject(added);
});

test('a Review or an Issue from Slack takes its title from GitHub, unless the user wrote one', async () => {
  const { app, github, save, scan } = await openWithGitHub();
  for (const number of [1, 2]) {
    github.pull(`acme/api#${number}`, { title: 'Retry uploads', author: 'ana' });
    save(`Can you review <${pull(number)}>? Blocks the release`);
  }
  save(`This bug hurts: <${github.issue('acme/api#3', { title: 'Uploads crash' }).url}>`);
  const found = await scan();
  app.run('proposals.edit', { id: found.proposals[1].id, description: 'acme/api#2 My words' });
  const added = approve(app, found);
  expect(found.proposals.map(({ title }) => title)).toEqual([
    'Retry uploads',
    'Retry uploads',
    'Uploads crash',
  ]);
  await app.call('github.refresh');
  expect(added.map(({ id }) => app.get(id).title)).toEqual(['Retry uploads', 'My words', 'Uploads crash']);
});

test('a bare request has a readable title until GitHub gives one', async () => {
  const { app, github, save, scan } = await openWithGitHub();
  save(`PTAL <${pull(110)}>`);
  const [{ id, title }] = approve(app, await scan());
  github.pull('acme/api#110', { title: 'Retry uploads', author: 'ana' });
  await app.call('github.refresh');
  expect([title, app.get(id).title]).toEqual(['Pull request from Slack', 'Retry uploads']);
});

test.each([
  ['my own ask, without GitHub', 'U0ME', null, 'PR'],
  ['my own ask', 'U0ME', 'me', 'PR'],
  ['a colleague’s ask for my pull request', 'U0ANA', 'me', 'PR'],
  ['a colleague’s ask', 'U0ANA', 'ana', 'Review'],
])('%s, saved or pasted, has the right type', async (_name, user, author, type) => {
  const { app, github, slack, save, scan } = await (author ? openWithGitHub() : openSlackApp());
  for (const number of [1, 2]) github?.pull(`acme/api#${number}`, { author });
  save(`Can someone review <${pull(1)}>?`, { user });
  expect(approve(app, await scan())).toMatchObject([{ type }]);
  const { permalink } = slack.post({ text: `Can someone review <${pull(2)}>?`, user });
  expect(app.get((await app.call('capture.add', { text: permalink })).id).type).toBe(type);
});

test('a saved ask for a tracked review is attached to it, and its thread is then read', async () => {
  const { app, slack, save, scan } = await openSlackApp();
  const { id } = app.run('items.add', { description: 'acme/api#12 Retry', type: 'Review' });
  const ask = save(`Can you review <${pull(12)}>?`);
  expect(await scan()).toMatchObject({
    proposals: [],
    skipped: [{ why: expect.stringContaining('now links') }],
  });
  expect(app.get(id).links).toEqual([pull(12), ask.permalink]);
  app.run('items.update', { id, status: '[BLOCKED] Changes requested' });
  slack.post({
    thread: ask,
    text: 'Addressed the comments, ready for another look',
    at: '2027-03-11T15:00:00Z',
  });
  await app.call('slack.refresh', {});
  expect(app.get(id).blocked).toBe(false);

  app.run('items.update', { id, links: [] });
  await scan();
  expect(app.get(id).links).toEqual([]);
});

test('what only a search finds is marked, unticked, and limited by age and number', async () => {
  const { app, slack, save, scan } = await openSlackApp();
  const archive = (text, at) => slack.save(slack.post({ text, at }), { unlisted: true });
  save('Book the offsite');
  archive('Order monitors');
  archive('Renew the lease', '2025-01-10T10:00:00Z');
  expect(await scan()).toMatchObject({
    proposals: [{ title: 'Book the offsite' }, { why: expect.stringContaining('perhaps archived') }],
    skipped: [{ title: 'Renew the lease', why: expect.stringContaining('older') }],
  });
  expect(app.run('proposals.batch').map(({ ticked }) => ticked)).toEqual([true, false]);
  for (let number = 1; number <= 600; number++) archive(`Check server ${number}`);
  const { proposals, skipped } = await scan();
  expect([proposals.length, proposals[0].title, skipped.length]).toEqual([50, 'Check server 600', 451]);
  expect((await scan()).proposals).toEqual([]);
});

test('saves that only a search finds are proposed too, and completed ones are not', async () => {
  const { slack, save, scan } = await openSlackApp();
  save('Book the offsite', DUE);
  slack.save(slack.post({ text: 'Order monitors' }), { unlisted: true });
  slack.save(slack.post({ text: 'Renew the lease' }), { status: 'completed' });
  slack.fail('search.messages', { times: 1 });
  expect(await scan()).toMatchObject({
    proposals: [{ title: 'Book the offsite', todo: { due: LOCAL_DUE } }],
    warnings: [expect.stringContaining('could not be listed')],
  });
  expect(await scan()).toMatchObject({ proposals: [{ title: 'Order monitors' }], warnings: [] });
});

test.each(['<!DOCTYPE html><h1>Sign in to the Wi-Fi</h1>', 'Bad gateway', '{}'])(
  'the answer %j gets a plain cause',
  async (html) => {
    const { app, slack, scan } = await openSlackApp();
    slack.fail('todos.list', { html });
    await expect(scan()).rejects.toThrow(/^The answer did not look like Slack’s\. [\w ,-]+\.$/);
    expect(app.run('slack.status').problem).not.toContain(html);
  },
);
