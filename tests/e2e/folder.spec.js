import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAccessibility } from '../support/axe.js';
import { commandLine } from '../support/cli.js';
import { expect, test } from '../support/electron.js';
import { gitAt, gitEnvironment } from '../support/git.js';

test('a folder chosen in Settings follows the window, and the window follows it', async ({ tend }) => {
  const folder = join(tend.home, 'notes');
  const books = join(folder, 'lists', 'books.md');
  mkdirSync(folder);
  await tend.launch();
  await tend.call('lists.create', { name: 'books', items: ['Emma'] });
  const window = await tend.show('window', { page: 'settings', id: 'Markdown folder' });
  await tend.answerFilePicker(folder);
  await window
    .getByRole('region', { name: 'Markdown folder' })
    .getByRole('button', { name: 'Choose…' })
    .click();
  await expect(window.getByText('Last synced')).toBeVisible();
  await tend.desktop('choosePath', 'file');
  expect(await tend.electron.evaluate(() => globalThis.pickerOpenedIn)).toBe(tend.home);

  await tend.show('window', { page: 'list:books' });
  appendFileSync(books, '- Ulysses\n');
  await window.getByText('Ulysses', { exact: true }).click();
  await window.keyboard.press('Space');
  await expect.poll(() => readFileSync(books, 'utf8')).toMatch(/\n- Emma\n$/);
});

test('a paused folder says why on any page, resumes by itself and offers the other branch', async ({
  tend,
}) => {
  const folder = join(tend.home, 'notes');
  const books = () => readFileSync(join(folder, 'lists', 'books.md'), 'utf8');
  mkdirSync(folder);
  const git = gitAt(folder, gitEnvironment(tend.home));
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  await tend.launch();
  await tend.call('lists.create', { name: 'books', items: ['Emma'] });
  await tend.call('folder.choose', { path: folder });
  const window = await tend.show('window', { page: 'list:books' });
  const notice = window.getByRole('status').filter({ hasText: 'The Markdown folder is paused' });

  git('checkout', '-b', 'team-docs');
  await expect(notice).toContainText('on the branch team-docs');
  await tend.call('lists.add', { list: 'books', texts: ['Kim'] });
  await tend.call('folder.sync', {});
  expect(books()).not.toContain('Kim');
  git('checkout', 'main');
  await expect(notice).toBeHidden();
  expect(books()).toContain('Kim');

  git('checkout', 'team-docs');
  await notice.getByRole('button', { name: 'Use this branch…' }).click();
  await window.getByRole('dialog').waitFor();
  await checkAccessibility(window, 'the question about the branch');
  await window.getByRole('dialog').getByRole('button', { name: 'Use this branch' }).click();
  await expect(notice).toBeHidden();
  expect(await tend.call('folder.status', {})).toMatchObject({ branch: 'team-docs', paused: null });

  appendFileSync(join(folder, 'lists', 'books (conflicted copy).md'), books());
  await expect(window.getByText('looks like a conflict copy')).toBeVisible();
});

test('a folder that another Tend keeps is paused until it is taken over', async ({ tend }) => {
  const path = join(tend.home, 'notes');
  mkdirSync(path);
  writeFileSync(
    join(path, 'TODO.md'),
    '<!-- tend-version k1234567 4 -->\n\n| ID | Description |\n|-|-|\n| TODO-1 | Pay |\n',
  );
  await tend.launch();
  await tend.call('folder.choose', { path });
  const run = commandLine(tend.home);
  expect(await run('folder')).toMatchObject({ code: 1, stdout: expect.stringContaining('folder take-over') });
  expect((await run('doctor')).stdout).toContain('another Tend');
  const window = await tend.show('window', { page: 'today' });
  const notice = window.getByRole('status').filter({ hasText: 'Another Tend keeps it' });
  await expect(notice).toBeVisible();
  await tend.show('window', { page: 'settings', id: 'Markdown folder' });
  await notice.getByRole('button', { name: 'Take over…' }).click();
  await window.getByRole('dialog').waitFor();
  await checkAccessibility(window, 'the question about taking over');
  await window.getByRole('dialog').getByRole('button', { name: 'Take over' }).click();
  await expect(notice).toBeHidden();
  expect((await run('todos')).stdout).toContain('Pay');
});

test('Settings and the command line say what the folder holds that is no todo', async ({ tend }) => {
  const path = join(tend.home, 'notes');
  mkdirSync(path);
  writeFileSync(
    join(path, 'TODO.md'),
    '| ID | Description | Due |\n|-|-|-|\n| TODO-1 | Pay | friday |\n\n- [ ] call mum\n',
  );
  await tend.launch();
  await tend.call('folder.choose', { path });
  const said = /“Due: friday” in the row of TODO-1[^]*“- \[ \] call mum” stays in TODO.md/;
  const page = await tend.show('window', { page: 'settings', id: 'Markdown folder' });
  await expect(page.getByRole('region', { name: 'Markdown folder' })).toContainText(said);
  expect(await commandLine(tend.home)('folder')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(said),
  });
});

test('the window says which file will move to done/, and which line is never closed', async ({ tend }) => {
  const path = join(tend.home, 'notes');
  mkdirSync(join(path, 'lists'), { recursive: true });
  writeFileSync(
    join(path, 'TODO.md'),
    '| ID | Description | Done |\n|-|-|-|\n| TODO-2 | Pay | 2020-01-01 |\n',
  );
  writeFileSync(join(path, 'TODO-2.md'), 'My own words\n');
  writeFileSync(join(path, 'lists/shop.md'), '- Milk\n```\n- Eggs\n');
  await tend.launch();
  await tend.call('folder.choose', { path });
  const page = await tend.show('window', { page: 'settings', id: 'Markdown folder' });
  await expect(page.getByRole('region', { name: 'Markdown folder' })).toContainText(
    'TODO-2.md will move to done/',
  );
  await tend.show('window', { page: 'today' });
  await expect(page.locator('.folder-notice')).toContainText('the code fence on line 2 is never closed');
});
