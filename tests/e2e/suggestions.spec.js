import { expect, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

test('following my pull requests and a team’s requests are offered on connecting', async ({ tend }) => {
  const github = await startGitHub();
  try {
    github.teams(['acme/core', 'acme/payments', 'acme/web-platform']);
    github.pull('acme/api#1', {
      title: 'Cap retries',
      threads: [[{ by: 'ana', text: 'Please add a test' }]],
    });
    github.pull('acme/api#2', { title: 'Rotate keys', author: 'kim', requested: ['acme/core'] });
    await tend.launch({ env: { TEND_GITHUB_API: github.api } });
    const page = await tend.show('window', { page: 'settings', id: 'GitHub' });
    await page.getByLabel('GitHub token').fill(github.token);
    await page.keyboard.press('Enter');
    for (const name of ['Follow my pull requests', 'Suggest my teams’ review requests'])
      await page.getByRole('switch', { name, checked: false }).click();
    await page.getByLabel('acme/core').click();
    await expect(page.getByLabel('acme/core')).toBeChecked();

    await tend.show('window', { page: 'today' });
    await expect(page.getByRole('row').filter({ hasText: 'Cap retries' })).toContainText('Please add a test');
    await expect(page.getByRole('row').filter({ hasText: 'Rotate keys' })).toContainText(
      'kim asked acme/core',
    );
  } finally {
    await github.close();
  }
});

test('new requests are offered on connecting, answered with one key, and muted by a rule', async ({
  tend,
}) => {
  const github = await startGitHub();
  try {
    const ask = (ref, time, fields) =>
      github.pull(ref, {
        author: 'kim',
        requested: ['me'],
        requestedAt: `2027-03-10T${time}:00Z`,
        ...fields,
      });
    ask('acme/web#910', '09:00', {
      title: 'Rewrite the router',
      author: 'ana',
      additions: 1840,
      deletions: 960,
    });
    ask('acme/api#1203', '14:55', { title: 'Hotfix: null tenant in webhook', additions: 4, deletions: 1 });
    ask('acme/api#1204', '14:58', { title: 'Bump zod', author: 'dependabot[bot]' });
    await tend.launch({ env: { TEND_GITHUB_API: github.api } });
    await tend.call('items.add', { description: 'Send the meter reading', due: '2027-03-08' });
    const page = await tend.show('window', { page: 'settings', id: 'GitHub' });
    await page.getByLabel('GitHub token').fill(github.token);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await expect.poll(() => tend.call('proposals.count')).toBe(3);

    const rule = page.getByRole('form', { name: 'New rule' });
    await rule.getByLabel('Name').fill('api');
    await page.keyboard.press('Enter');
    await expect(rule).toContainText('The name must look like owner/repo.');
    await rule.getByLabel('Rule for').selectOption('bot');
    await rule.getByRole('button', { name: 'Add rule' }).click();
    await expect(page.getByLabel('Effect for Any bot')).toHaveValue('mute');

    const popover = await tend.show('today');
    const suggested = (surface) => surface.getByRole('row').filter({ hasText: 'asked you' });
    await expect(suggested(popover)).toHaveText([/web#910.*ana asked you.*\+1,840 −960/, /kim asked you/]);
    await popover.keyboard.press('ArrowDown');
    await popover.keyboard.press('Backspace');
    await expect(suggested(popover)).toHaveText([/Hotfix/]);
    await popover.keyboard.press('ControlOrMeta+z');
    await expect(suggested(popover)).toHaveCount(2);

    await tend.show('window', { page: 'today' });
    await page.getByRole('grid').focus();
    for (const key of ['Home', 'ArrowDown']) await page.keyboard.press(key);
    await page.keyboard.press('a');
    await expect(
      page.getByRole('checkbox', { name: 'Complete Hotfix: null tenant in webhook' }),
    ).toBeVisible();
    expect((await tend.call('today.list')).rows.map(({ ref }) => ref)).toEqual([null, 'api#1203']);
  } finally {
    await github.close();
  }
});
