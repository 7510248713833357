import { addField } from '../support/details.js';
import { expect, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

test('a typed condition parks a todo until the merge, and the details set a wait and a repeat', async ({
  tend,
}) => {
  const github = await startGitHub();
  try {
    github.pull('acme/sdk#55', {});
    await tend.launch({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
    await tend.call('items.add', { description: 'Update the docs', priority: 'P1' });
    const page = await tend.show('window', { page: 'today' });
    const box = page.getByLabel('Quick add');
    await box.fill('Announce SDK 4.0 once acme/sdk#55 merges into main');
    await expect(page.getByText(/It will not wait/)).toBeVisible();
    await box.fill('Announce SDK 4.0 once acme/sdk#55 merges');
    await expect(page.getByText('Waits until sdk#55 merges')).toBeVisible();
    await box.press('Enter');

    await row(page, 'Update the docs').click();
    await addField(page, 'Repeat');
    await page.getByRole('combobox', { name: /repeat/i }).fill('every year on 3 January');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/^Next: /)).toBeVisible();
    await addField(page, 'When');
    await page.getByRole('combobox', { name: 'When' }).fill('announce');
    await page.getByRole('option', { name: /After “Announce SDK/ }).click();
    await expect(page.getByRole('button', { name: 'When: After “Announce SDK 4.0”' })).toBeVisible();

    await tend.show('window', { page: 'waiting' });
    await expect(row(page, 'Update the docs')).toContainText('Waits until “Announce SDK 4.0” is done');
    await expect(page.getByRole('rowheader')).toContainText(['Your other todos']);
    await page.getByRole('row').getByText('Announce SDK 4.0', { exact: true }).click();
    await expect(page.getByRole('region', { name: 'Wait' })).toContainText('Waits until sdk#55 merges');

    github.pull('acme/sdk#55', { state: 'merged' });
    await tend.show('window', { page: 'today' });
    await page.getByRole('button', { name: 'Refresh from GitHub' }).click();
    await expect(row(page, 'Announce SDK 4.0')).toContainText('Ready: sdk#55 merged');
    await expect(row(page, 'Update the docs')).toHaveCount(0);
  } finally {
    await github.close();
  }
});
