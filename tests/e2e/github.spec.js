import { execFileSync } from 'node:child_process';
import { checkAccessibility } from '../support/axe.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

const test = base.extend({
  github: async ({}, use) => {
    const github = await startGitHub({ token: `token-${crypto.randomUUID()}` });
    await use(github);
    await github.close();
  },
});

async function connect(tend, github, env) {
  await tend.launch({ env: { TEND_GITHUB_API: github.api, ...env } });
  const page = await tend.show('window', { page: 'settings', id: 'GitHub' });
  await page.getByLabel('GitHub token').fill(github.token);
  await page.keyboard.press('Enter');
  return page;
}

test('a pull request goes from draft to merged, with the token in the keyring', async ({
  tend,
  github,
  desktop,
}) => {
  const { url } = github.pull('acme/api#4', {
    title: 'Retry <img src=x> uploads',
    draft: true,
    checks: 'passing',
    suggested: ['ana'],
  });
  await expect((await connect(tend, github)).getByText('Connected to github.com as me')).toBeVisible();
  expect(
    execFileSync('secret-tool', ['search', '--all', 'service', 'Tend'], { encoding: 'utf8', stdio: 'pipe' }),
  ).toContain(github.token);

  await tend.relaunch();
  const page = await tend.show('window', { page: 'todos' });
  await page.getByRole('textbox', { name: 'Quick add' }).fill(url);
  await page.keyboard.press('Enter');
  await page.getByRole('row').getByText('Retry <img src=x> uploads').click();
  const step = page.getByRole('region', { name: 'Next step' });
  async function take(verb, says) {
    await step.getByRole('button', { name: verb }).click();
    await expect(page.getByRole('dialog')).toContainText(says);
    await checkAccessibility(page, 'a step on GitHub');
    await page.getByRole('dialog').getByRole('button', { name: verb }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await take('Mark ready', 'acme/api#4');
  await take('Request review', 'Ask these people');

  desktop.takeNotifications();
  github.pull('acme/api#4', { reviews: [{ by: 'ana', state: 'APPROVED' }] });
  await page.getByRole('button', { name: 'Refresh from GitHub' }).click();
  await expect
    .poll(desktop.takeNotifications)
    .toMatchObject([{ title: 'Retry <img src=x> uploads', body: 'Approved by ana, CI passing' }]);
  await take('Merge', /Merge commit \w{7}/);
  await expect(page.getByText('No open todos')).toBeVisible();
  expect(github.writes.map(({ action }) => action)).toEqual(['ready', 'request-review', 'merge']);
});

test('without a keychain, the token can be kept until Tend quits', async ({ tend, github }) => {
  needsLinux('D-Bus, to take the keychain away');
  const page = await connect(tend, github, { DBUS_SESSION_BUS_ADDRESS: `unix:path=${tend.home}/no-bus` });
  await expect(page.getByText('The system keychain is missing or locked')).toBeVisible();
  await page.getByRole('button', { name: 'Keep it until Tend quits' }).click();
  await expect(page.getByText('The token is kept until Tend quits.')).toBeVisible();
});
