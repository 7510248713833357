import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { checkAccessibility } from '../support/axe.js';
import { commandLine } from '../support/cli.js';
import { makeClone } from '../support/clone.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

const test = base.extend({
  github: async ({}, use) => {
    const github = await startGitHub();
    await use(github);
    await github.close();
  },
});

test('a plain todo asks for its repository once, and offers a choice of branches', async ({ tend }, info) => {
  mkdirSync(info.outputPath('git'), { recursive: true });
  const { env, clone, git } = makeClone(info.outputPath('git'));
  await tend.launch({ env });
  const { id } = await tend.call('items.add', { description: 'Tidy the logs', priority: 'P1' });
  git()('branch', `${id.toLowerCase()}-first-try`);
  const page = await tend.show('window', { page: 'today' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('row').getByText('Tidy the logs').click();
  await page.keyboard.press('w');
  await expect(dialog).toContainText('Which repository is this for?');
  await checkAccessibility(page, 'the question about the repository');
  await page.keyboard.press('Enter');
  await dialog.getByRole('button', { name: 'Choose a repository' }).waitFor();
  await dialog.getByRole('button', { name: 'Choose a repository' }).click();
  await dialog.getByLabel('Folder').fill(clone);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('for your branch todo-1-first-try');
  await dialog.getByLabel('Branch').selectOption('todo-1-tidy-the-logs');
  await expect(dialog).toContainText('on a new branch todo-1-tidy-the-logs');
  await checkAccessibility(page, 'the choice of branches');
  await dialog.getByRole('button', { name: 'Start' }).click();
  await expect(dialog).toContainText('Ready to work');
  expect(await tend.call('work.preview', { id })).toMatchObject({
    asksForClone: false,
    branch: 'todo-1-tidy-the-logs',
  });
});

test('a launched program holds none of the app’s files and sockets', async ({ tend }, info) => {
  needsLinux('/proc');
  mkdirSync(info.outputPath('git'), { recursive: true });
  const { env, clone, log } = makeClone(info.outputPath('git'));
  await tend.launch({ env });
  // The list is taken by a child of the shell, so that the redirection is not among the shell's files.
  const launcher = ['sh', '-c', '(readlink /proc/$$/fd/* > "$0.new"); mv "$0.new" "$0"', log];
  await tend.call('work.setLauncher', { kind: 'default', launcher });
  const { id } = await tend.call('items.add', { description: 'Tidy the logs' });
  const { steps } = await tend.call('work.preview', { id, clone });
  await tend.call('work.start', { id, clone, agreed: steps });
  await expect.poll(() => existsSync(log)).toBe(true);
  expect(new Set(readFileSync(log, 'utf8').trim().split('\n'))).toEqual(new Set(['/dev/null']));
});

test('an issue goes from Work on it to a draft pull request and a removed worktree', async ({
  tend,
  github,
}, info) => {
  test.slow();
  mkdirSync(info.outputPath('git'), { recursive: true });
  const { env, clone, git, commit, launcher, log } = makeClone(info.outputPath('git'));
  const { url } = github.issue('acme/api#7', { title: 'Rate-limit the export endpoint' });
  await tend.launch({ env: { ...env, TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
  const { id } = await tend.call('capture.add', { text: url });
  await tend.call('items.update', { id, priority: 'P1' });
  await tend.call('github.refresh');

  const page = await tend.show('window', { page: 'settings', id: 'Work on it' });
  const dialog = page.getByRole('dialog');
  await page.getByLabel('Open work in').waitFor();
  const forReviewing = page.getByRole('combobox', { name: 'For reviewing' });
  await expect(forReviewing).toBeHidden();
  await tend.call('work.setLauncher', { kind: 'review', launcher: ['true'] });
  await forReviewing.selectOption('Claude Code in kitty');
  await page.getByLabel('Open work in').selectOption('Another command…');
  await dialog.getByLabel('Command').fill(`${launcher.map((word) => `"${word}"`).join(' ')} {worktree}`);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await checkAccessibility(page, 'Settings');

  await tend.show('window', { page: 'today' });
  await page.getByRole('row').getByText('Rate-limit the export endpoint').click();
  await page.keyboard.press('w');
  await dialog.waitFor();
  await checkAccessibility(page, 'the question about the clone');
  await dialog.getByLabel('Folder').fill(clone);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('on a new branch 7-rate-limit-the-export-endpoint, starting at main');
  await checkAccessibility(page, 'the confirmation');
  expect(existsSync(log)).toBe(false);
  await dialog.getByRole('button', { name: 'Start' }).click();
  await expect.poll(() => existsSync(log), { timeout: 20_000 }).toBe(true);
  const [worktree] = JSON.parse(readFileSync(log, 'utf8')).args;

  const now = page.getByRole('region', { name: 'Now' });
  await page.getByRole('button', { name: 'Execute', exact: true }).click();
  await expect(now).toContainText('api#7 · Execute');
  commit(worktree, 'limits');
  git(worktree)('push', 'origin', 'HEAD');
  await now.getByLabel('Where I left off').fill('the burst test is still red');
  await page.keyboard.press('Enter');
  await expect(now).toContainText('The branch is pushed');
  await checkAccessibility(page, 'Today');
  await now.getByRole('button', { name: 'Open draft PR' }).click();
  await dialog.waitFor();
  await checkAccessibility(page, 'the draft');
  await dialog.getByRole('button', { name: 'Open draft' }).click();
  await expect(now).toContainText('Draft PR');
  expect(github.writes).toMatchObject([{ action: 'create-pull', draft: true }]);

  const cli = commandLine(tend.env.TEND_HOME);
  expect(await cli('work', id)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining(`Use ${worktree} as it is`),
  });
  await cli.json('launcher', 'remove', 'default');
  expect(await cli.json('work', id, '--yes')).toMatchObject({
    id,
    worktree,
    branch: '7-rate-limit-the-export-endpoint',
    launched: false,
  });

  const popover = await tend.show('today');
  await expect(popover.getByLabel('Where I left off')).toHaveValue('Left off: the burst test is still red');
  await checkAccessibility(popover, 'the popover');

  await tend.show('window', { page: 'today' });
  await tend.call('items.complete', { ids: [id] });
  await page
    .getByRole('region', { name: 'Finished work' })
    .getByRole('button', { name: 'Remove worktree' })
    .click();
  await dialog.waitFor();
  await checkAccessibility(page, 'removing the worktree');
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect.poll(() => existsSync(worktree)).toBe(false);
});
