import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';

const SAMPLES = join(import.meta.dirname, '../../../fixtures/other-apps');

function fileWith(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('a folder of several exports names those that are left out', async () => {
  const path = scratchFolder();
  for (const name of ['House.csv', 'reminders.ics', 'taskwarrior.json', 'todo.txt'])
    copyFileSync(join(SAMPLES, name), join(path, name));
  writeFileSync(join(path, 'package.json'), '{"name":"x"}');
  writeFileSync(join(path, 'done.txt'), 'x 2027-03-01 Paid\n');
  const { warnings } = await (await openTestApp()).call('import.preview', { path });
  const named = warnings.filter((each) => each.includes('was not read')).map((each) => each.split(' ')[0]);
  expect(named).toEqual(['House.csv', 'reminders.ics', 'taskwarrior.json']);
});

test('the preview shows priorities and due dates', async () => {
  const path = fileWith(
    'TODO.md',
    '| ID | Description | Priority | Due |\n|-|-|-|-|\n| 1 | Pay | P1 | 2027-04-01 |\n',
  );
  const { stdout } = await commandLine(scratchFolder())('import', path);
  expect(stdout).toContain('TODO-1  P1  2027-04-01  Pay\n');
});

test.each([
  ['Mar 20', 'has no year, so'],
  ['tomorrow', '” counts from a day that the file does not give, so'],
])('the Todoist date “%s” is warned of with its own cause', async (date, cause) => {
  const path = fileWith('Home.csv', `TYPE,CONTENT,PRIORITY,INDENT,DATE,DATE_LANG\ntask,Pay,1,1,${date},en\n`);
  const { warnings } = await (await openTestApp()).call('import.preview', { path });
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

test('a pull request named in a description gains no issue link on the way through an export', async () => {
  const githuburl = 'https://github.com/acme/api/pull/412';
  const thread = 'https://example.com/thread';
  const annotations = [{ entry: '20261225T084807Z', description: thread }];
  const task = { uuid: 'e75460fa-4b30-4b6c-b79e-f1205ea62816', status: 'pending', entry: '20261225T084806Z' };
  let path = fileWith(
    'tasks.json',
    JSON.stringify([{ ...task, description: 'Review acme/api#412', githuburl, annotations }]),
  );
  const exports = [];
  for (const app of [await openTestApp(), await openTestApp()]) {
    await app.call('import.run', { path });
    expect(app.get('TODO-1').links).toEqual([thread, githuburl]);
    ({ path } = await app.call('folder.export', { path: scratchFolder() }));
    exports.push(readdirSync(path).map((name) => readFileSync(join(path, name), 'utf8')));
  }
  expect(exports[1]).toEqual(exports[0]);
  const follower = await openTestApp();
  await follower.call('folder.choose', { path });
  expect(follower.get('TODO-1').links).toEqual([thread, githuburl]);
});

test.each([
  ['# TODO\n## Work\n', ['Work']],
  ['# My to-do list\n', []],
  ['# Monday\n## Flat\n', ['Monday', 'Flat']],
  ['## Doing\n## Todo\n', ['Todo']],
])('under the headings %j, the preview shows the labels %j', async (headings, labels) => {
  const path = fileWith('TODO.md', `${headings}- [ ] Write the guide\n`);
  const { sample } = await (await openTestApp()).call('import.preview', { path });
  expect(sample).toMatchObject([{ labels }]);
});

test('a date in a checklist line’s own words is named, and other words are not', async () => {
  const lines = [
    'Guide (due 2027-03-15)',
    'Rent due Friday',
    'Tax, deadline: March 5',
    'Do due diligence',
    'Pay 📅 2027-03-15',
  ];
  const path = fileWith('TODO.md', lines.map((line) => `- [ ] ${line}\n`).join(''));
  const { warnings } = await (await openTestApp()).call('import.preview', { path });
  expect(warnings.map((warning) => /“(.*)” stays in the title/.exec(warning)[1])).toEqual([
    'due 2027-03-15',
    'due Friday',
    'deadline: March 5',
  ]);
});

test('a checklist is known again whatever labels its headings gave it before', async () => {
  const app = await openTestApp();
  const take = (title) =>
    app.call('import.run', {
      path: fileWith('TODO.md', `# ${title}\n## Work\n- [ ] Guide (due 2027-03-15)\n`),
    });
  await take('Labelled');
  expect(await take('TODO')).toMatchObject({ added: 0, skipped: 1 });
});
