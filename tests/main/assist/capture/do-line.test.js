import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli';
import { openGitHubApp } from '../../../support/github-app';

const say = (app, text, more) => app.call('capture.do', { text, ...more });
const count = (app) => app.run('todos.list', { show: 'all' }).total;

async function openWithPull() {
  const opened = await openGitHubApp();
  opened.github.pull('acme/api#12', { title: 'Rate limit logins' });
  await opened.paste('https://github.com/acme/api/pull/12');
  return opened;
}

test.each([
  'acme/api#12 has been merged',
  'api#12 merged',
  'I closed TODO-1',
  'the rate limit PR was merged',
])('“%s” closes the todo only once GitHub agrees', async (line) => {
  const { app, github } = await openWithPull();
  const early = await say(app, line);
  expect(early).toMatchObject({ did: 'fact', outcome: 'disagrees', ids: ['TODO-1'] });
  expect(early.message).toMatch(/^GitHub disagrees: api#12 is open\. TODO-1 is open/);
  expect(app.get('TODO-1').done).toBeNull();

  github.pull('acme/api#12', { state: 'merged' });
  expect((await say(app, line)).message).toBe('GitHub agrees: api#12 is merged. TODO-1 is done (Merged).');
  expect(count(app)).toBe(1);
});

test('Undo reverses what a stated fact has changed, and not the work before it', async () => {
  const { app, github } = await openWithPull();
  const { id } = app.run('items.add', { description: 'Unrelated' });
  github.pull('acme/api#12', { state: 'merged' });
  await say(app, 'api#12 merged');
  await app.call('history.undo');
  expect([app.get('TODO-1').done, app.get(id).title]).toEqual([null, 'Unrelated']);
});

test('an approval is checked, and another’s is not taken for the user’s own', async () => {
  const { app, github } = await openWithPull();
  expect((await say(app, 'TODO-1 got approved')).message).toMatch(/api#12 is open and not approved/);
  github.pull('acme/api#12', { decision: 'APPROVED', reviews: [{ by: 'sam', state: 'APPROVED' }] });
  expect(await say(app, 'TODO-1 got approved')).toMatchObject({ outcome: 'confirmed' });
  expect(await say(app, 'I approved TODO-1')).toMatchObject({ outcome: 'disagrees' });
});

test('a fact wakes the todo that waits for it', async () => {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/sdk#55', {});
  const { id } = await paste('announce once acme/sdk#55 merges');
  github.pull('acme/sdk#55', { state: 'merged' });
  expect(await say(app, 'sdk#55 has been merged')).toMatchObject({ outcome: 'confirmed', ids: [id] });
  expect(app.get(id)).toMatchObject({ done: null, why: 'Ready: sdk#55 merged' });
});

test('a fact that is untracked, ambiguous or cannot be checked changes nothing', async () => {
  const { app, github, paste } = await openWithPull();
  github.pull('acme/web#12', {});
  await paste('https://github.com/acme/web/pull/12');
  expect(await say(app, 'acme/api#99 has been merged')).toMatchObject({ outcome: 'untracked' });
  await expect(say(app, '#12 merged')).rejects.toThrow('acme/api#12 or acme/web#12');
  await github.close();
  expect(await say(app, 'I closed TODO-1')).toMatchObject({ outcome: 'unchecked' });
  expect([count(app), app.get('TODO-1').done]).toEqual([2, null]);
});

test('the user’s word is enough for a todo that follows nothing', async () => {
  const app = await openTestApp();
  await say(app, 'expense report');
  await say(app, 'TODO-1 got approved');
  expect(app.get('TODO-1')).toMatchObject({ status: 'Approved', done: null });
  expect(await say(app, 'I closed TODO-1')).toMatchObject({ outcome: 'recorded' });
  expect(app.get('TODO-1').done).not.toBeNull();
});

test('views, a refresh, a scan and the folder add no todo', async () => {
  const { app, github } = await openWithPull();
  app.run('items.add', { description: 'Pay rent', due: '2027-03-11' });
  github.issue('acme/api#7', { title: 'Slow search', assignees: ['me'] });
  expect(await say(app, "what's due soon?")).toEqual({ did: 'view', view: 'due-soon' });
  expect(await say(app, 'show todos')).toEqual({ did: 'view', view: 'todos' });
  github.pull('acme/api#12', { state: 'merged' });
  expect(await say(app, 'update')).toMatchObject({ did: 'refresh', changed: [{ id: 'TODO-1' }] });
  expect((await say(app, 'scan my assigned issues')).proposals).toHaveLength(1);
  await expect(say(app, 'add a todo')).rejects.toMatchObject({ code: 'needs-answer' });
  const path = scratchFolder();
  await say(app, `set todo path to ${path}`);
  expect(existsSync(join(path, 'TODO.md'))).toBe(true);
  expect(count(app)).toBe(2);
});

test('the lines about one todo or a list do what they say', async () => {
  const app = await openTestApp();
  for (const name of ['films-to-watch', 'books', 'workout', 'shopping']) app.run('lists.create', { name });
  for (const [line, done] of [
    ['add task call Jo', { did: 'add', kind: 'todo', title: 'call Jo' }],
    ['throw the report on my to-do', { did: 'add', kind: 'todo', title: 'the report' }],
    ['add task ring Sam to my todo list', { did: 'add', kind: 'todo', title: 'ring Sam' }],
    ['update the docs', { did: 'add', kind: 'todo', title: 'update the docs' }],
    ['mark TODO-1 done', { did: 'check' }],
    ['undo TODO-1', { did: 'uncheck' }],
    ['complete TODO-1', { did: 'check' }],
    ['mark TODO-1 not done', { did: 'uncheck' }],
    ['work on TODO-1', { did: 'show', id: 'TODO-1' }],
    ["what's next for TODO-1?", { did: 'show', id: 'TODO-1' }],
    ['in films-to-watch — Dune Part Two', { did: 'add', list: 'films-to-watch', title: 'Dune Part Two' }],
    ['mark Dune Part Two as done', { did: 'check', list: 'films-to-watch' }],
    ['show my books', { did: 'show', list: 'books' }],
    ['add exercise squats to my workout', { list: 'workout', title: 'squats' }],
    ['add exercise bike to my workout', { list: 'workout', title: 'exercise bike' }],
    ['add exercise book to my shopping list', { list: 'shopping', title: 'exercise book' }],
  ])
    expect(await say(app, line), line).toMatchObject(done);
  await expect(say(app, 'remove TODO-2')).rejects.toMatchObject({ code: 'needs-answer' });
  expect(await say(app, 'delete TODO-2', { confirmed: true })).toMatchObject({ did: 'remove' });
});

test('“work on” gives the next step and changes nothing', async () => {
  const { app } = await openWithPull();
  const before = app.get('TODO-1');
  expect((await say(app, 'work on TODO-1')).next).toBe(before.next.text);
  expect(app.get('TODO-1')).toEqual(before);
});

test('tend do follows a phrase that tend add keeps as text', async () => {
  const tend = commandLine(scratchFolder());
  expect(await tend.json('add', 'update')).toEqual({ kind: 'todo', id: 'TODO-1', title: 'update' });
  expect(await tend.json('do', 'show todos')).toMatchObject({ did: 'view', rows: [{ id: 'TODO-1' }] });
  expect(await tend.json('do', 'pay rent')).toMatchObject({ did: 'add', id: 'TODO-2' });
  expect(await tend('do', 'acme/api#12 has been merged')).toMatchObject({
    code: 2,
    stdout: 'No todo tracks acme/api#12, so nothing has changed.\n',
  });
  await tend('list', 'create', 'books', '--format', 'Title — Author (year)');
  expect((await tend('do', 'books: Piranesi, I only read fantasy')).stdout).toMatch(
    /Format: Title — Author \(year\)\nRemember “I only read fantasy”\?/,
  );
  expect((await tend('lists', 'books')).stdout).toContain('Format: Title — Author (year)');
});

test('asking for a review of the reminders runs the sweep, and adds no todo', async () => {
  const { app } = await openGitHubApp();
  await app.call('items.add', {
    kind: 'reminder',
    description: 'Ski trip paperwork',
    checklist: [{ title: 'Sign', done: true }],
  });
  expect(await say(app, 'review my reminders')).toMatchObject({ did: 'sweep', reviewed: 1 });
  expect([count(app), stateOf(app.get('REM-1'))]).toEqual([0, 'done']);
  expect(await say(app, 'review the reminders design')).toMatchObject({ did: 'add', kind: 'todo' });
});
