import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';
import { openGitHubApp } from '../../../support/github-app';

const texts = (lines) => lines.map(({ text }) => text);

test('Monday’s standup reaches back to Friday, holds only Work, and offers what has no area', async () => {
  const { run } = await openTestApp({ now: '2027-03-15T14:00:00Z' });
  const add = (description, fields) => run('items.add', { description, domain: 'work', ...fields });
  add('Thursday', { done: '2027-03-11' });
  add('Friday', { done: '2027-03-12', kind: 'reminder' });
  add('Haircut', { done: '2027-03-13', domain: 'life' });
  add('Ship', { priority: 'P1' });
  add('Sign', { status: 'waiting on Legal' });
  add('waiting on Finance for the budget');
  add('Deploy', { status: 'waiting on CI' });
  add('See the doctor', { planned: '2027-03-15', domain: null });
  add('Send board deck', { done: '2027-03-15', domain: null, kind: 'reminder' });
  add('Some day', { domain: null });
  expect(run('standup.get')).toMatchObject({
    text: 'Done since Friday\n- Friday\n\nNext\n- Ship\n\nBlocked\n- Sign: waiting on Legal\n- waiting on Finance for the budget',
    unsorted: [
      { id: 'REM-2', text: 'Send board deck', section: 'done' },
      { text: 'See the doctor', section: 'next' },
    ],
  });
  expect(texts(run('logbook.note').unsorted)).toEqual(['Send board deck', 'See the doctor']);
  expect(run('logbook.note').markdown).not.toMatch(/deck|doctor|Haircut/);
});

test('Now and every plan for today lead Next, however much is overdue', async () => {
  const { run } = await openTestApp();
  const add = (description, fields) => run('items.add', { description, domain: 'work', ...fields }).id;
  for (let count = 0; count < 9; count++) add('Chore', { due: '2027-03-01' });
  for (let count = 0; count < 7; count++) add('Planned', { planned: '2027-03-10' });
  run('work.makeNow', { id: add('Now') });
  expect(texts(run('standup.get').next)).toEqual(['Now', ...Array(7).fill('Planned')]);
});

test('a pull request that was closed unmerged says so', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/web#9', { title: 'New router', author: 'me' });
  const { id } = await paste('acme/web#9');
  github.pull('acme/web#9', { state: 'closed' });
  await after(id);
  expect(texts(app.run('standup.get').done)).toEqual(['Closed without merging: web#9 New router']);
});

test('a request for changes is a review given, and blocks nothing', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/web#9', { title: 'New router', author: 'ana', requested: ['me'] });
  const { id } = await paste('acme/web#9');
  github.pull('acme/web#9', { requested: [], reviews: [{ by: 'me', state: 'CHANGES_REQUESTED' }] });
  await after(id);
  expect(app.run('standup.get')).toMatchObject({
    done: [{ text: 'Reviewed web#9 New router' }],
    next: [],
    blocked: [],
  });
  expect(app.run('logbook.note').sections).toMatchObject([{ title: 'Reviews given' }]);
  app.advance({ days: 2 });
  expect(app.run('standup.get').done).toEqual([]);
});

test.each([
  ['merged', { state: 'MERGED', reviews: [{ by: 'bob', state: 'APPROVED' }] }],
  ['closed', { state: 'CLOSED' }],
  ['withdrawn', { requested: [] }],
])('a review that was %s before the user gave it is in no note', async (_name, change) => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/web#9', { title: 'New router', author: 'ana', requested: ['me'] });
  const { id } = await paste('acme/web#9');
  github.pull('acme/web#9', change);
  await after(id);
  for (const proposal of app.run('proposals.list').rows)
    await app.call('proposals.approve', { ids: [proposal.id] });
  expect(app.run('items.get', { id }).item.done).not.toBeNull();
  expect([app.run('standup.get').done, app.run('logbook.note').sections]).toEqual([[], []]);
});

test('both notes say that a pull request was closed without merging', async () => {
  const { app, github, paste, after } = await openGitHubApp();
  github.pull('acme/web#9', { title: 'New router' });
  const { id } = await paste('acme/web#9');
  github.pull('acme/web#9', { state: 'CLOSED' });
  await after(id);
  expect(app.run('standup.get').text).toContain('Closed without merging: web#9 New router');
  expect(app.run('logbook.note').slack).toContain('Closed without merging:');
});

test('including a repeat reaches its earlier turns, and Undo takes it out again', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', {
    description: 'Triage',
    repeat: { rule: 'FREQ=DAILY', start: '2027-03-10' },
  });
  app.run('items.complete', { ids: [id] });
  app.run('logbook.setArea', { id, domain: 'work' });
  expect(app.run('logbook.list').rows).toMatchObject([{ domain: 'work' }]);
  expect(texts(app.run('standup.get').done)).toEqual(['Triage']);
  await app.call('history.undo');
  expect(app.run('standup.get')).toMatchObject({ done: [], unsorted: [{ id, section: 'done' }] });
});

test('a line keeps the area that its workstream gave it', async () => {
  const { run } = await openTestApp();
  const workstream = run('items.add', { description: 'Billing', type: 'Workstream', domain: 'work' }).id;
  run('items.complete', { ids: [run('items.add', { description: 'Count rows', workstream }).id] });
  run('items.setArea', { ids: [workstream], domain: null });
  expect(run('logbook.note').markdown).toContain('- Count rows');
});
