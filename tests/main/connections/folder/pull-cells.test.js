import { expect, onTestFinished, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';
import { startGitHub } from '../../../support/github/server.js';

const FILE = 'TODO-1.md';

async function openWithWorkstream() {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const options = { env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } };
  const app = await openWithFolder({}, options);
  github.pull('acme/api#1', { title: 'Split | merge', state: 'merged' });
  github.pull('acme/api#2', { title: 'Invoices', draft: true });
  const pulls = [{ ref: 'acme/api#1' }, { ref: 'acme/api#2' }];
  app.add('Billing', { type: 'Workstream', work: { goal: 'Bill monthly', issue: null, pulls } });
  await app.follow();
  await app.call('github.refresh');
  await app.sync();
  return { app, github, options };
}

test('a workstream’s file follows its pull requests, and the stored plan stays as it was', async () => {
  const { app, github } = await openWithWorkstream();
  expect(app.read(FILE)).toContain('| acme/api#1 | Split \\| merge | Merged |');
  expect(app.read(FILE)).toContain('| acme/api#2 | Invoices | Draft, CI passing |');

  github.pull('acme/api#2', { draft: false, reviews: [{ by: 'ana', state: 'APPROVED' }] });
  await app.call('github.refresh');
  await app.sync();
  expect(app.read(FILE)).toContain('| acme/api#2 | Invoices | Approved, CI passing |');
  expect(app.get('TODO-1').work.pulls[1]).toEqual({ ref: 'acme/api#2', title: '', status: '' });
  expect(app.entries()).toEqual([]);
});

test('an edit of the file and a refresh at the same time are no conflict', async () => {
  const { app, github } = await openWithWorkstream();
  app.edit(FILE, 'Bill monthly', 'Bill weekly');
  app.edit(FILE, 'Split \\| merge', 'My own words');
  github.pull('acme/api#2', { title: 'Receipts', state: 'closed' });
  await app.call('github.refresh');
  await app.sync();
  expect(app.pending()).toEqual([]);
  expect(app.read(FILE)).toContain('| acme/api#1 | My own words | Merged |');
  expect(app.read(FILE)).toContain('| acme/api#2 | Receipts | Closed |');
  expect(app.get('TODO-1').work).toMatchObject({
    goal: 'Bill weekly',
    pulls: [
      { title: 'My own words', status: '' },
      { title: '', status: '' },
    ],
  });
});

const ISSUE = 'https://github.com/acme/api/issues/7';

test.each([
  ['Issue', { links: [ISSUE] }],
  ['Workstream', { work: { goal: 'Bill monthly', issue: ISSUE, pulls: [] } }],
])('the file of an %s lists what GitHub links to the issue, and only while it does', async (type, fields) => {
  const { app, github } = await openWithWorkstream();
  const refreshed = async () => (await app.call('github.refresh'), await app.sync(), app.read('TODO-2.md'));
  github.issue('acme/api#7');
  github.pull('acme/api#8', { title: 'First half', closes: ['acme/api#7'] });
  github.pull('acme/api#9', { title: 'Second half', closes: ['acme/api#7'] });
  app.add('acme/api#7 Export', { type, notes: 'Ask Kim', ...fields });
  const { work } = app.get('TODO-2');
  expect(await refreshed()).toContain('| acme/api#8 | First half | Open, CI passing |');
  expect(app.read('TODO-2.md')).not.toContain('consider creating');

  app.edit('TODO-2.md', 'Ask Kim', 'Ask Bo');
  github.pull('acme/api#8', { closes: [] });
  expect(await refreshed()).not.toContain('acme/api#8');
  expect(app.get('TODO-2')).toMatchObject({ notes: 'Ask Bo', work });

  app.edit('TODO-2.md', 'Second half', 'The risky part');
  expect(await refreshed()).toContain('| acme/api#9 | The risky part | Open, CI passing |');
  expect(app.pending()).toEqual([]);
});
