import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

test('the box follows phrases, a format guides an entry, and a fact is remembered after a yes', async ({
  tend,
}) => {
  const github = await startGitHub();
  try {
    github.pull('acme/api#12', { title: 'Rate limit logins' });
    await tend.launch({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
    await tend.call('capture.add', { text: 'https://github.com/acme/api/pull/12' });
    await tend.call('lists.create', { name: 'books', formatNotes: 'Title — Author (year)' });
    const page = await tend.show('window', { page: 'today' });
    const box = page.getByLabel('Quick add');
    const say = async (line) => {
      await box.fill(line);
      await box.press('Enter');
    };

    await say('acme/api#12 has been merged');
    await expect(page.getByText(/GitHub disagrees: api#12 is open/)).toBeVisible();
    await expect(page.getByText('Check and update acme/api#12')).toBeVisible();
    await checkAccessibility(page, 'a stated fact');
    github.pull('acme/api#12', { state: 'merged' });
    await box.press('Enter');
    await expect(page.getByText(/GitHub agrees.*TODO-1 is done/)).toBeVisible();
    await expect(box).toHaveValue('');

    await box.fill('today');
    await box.press('Tab');
    await box.press('Enter');
    await expect
      .poll(async () => (await tend.call('todos.list')).rows)
      .toMatchObject([{ description: 'today', due: null }]);
    await say("what's due soon?");
    await expect(page.getByText('No todo matches')).toBeVisible();
    await say('mark TODO-2 done');
    await expect.poll(async () => (await tend.call('todos.list')).total).toBe(0);
    await say('scan my assigned issues');
    await expect(page.getByRole('dialog', { name: 'Found on GitHub' })).toBeVisible();
    await page.keyboard.press('Escape');

    await tend.call('items.add', {
      kind: 'reminder',
      description: 'Ski forms',
      checklist: [{ title: 'Sign', done: true }],
    });
    await tend.show('window', { page: 'today' });
    await say('review my reminders');
    await expect(page.getByRole('rowheader')).toHaveText(['Closed for you']);

    const pages = page.getByRole('navigation', { name: 'Pages' });
    await pages.getByRole('button', { name: 'Books' }).click();
    const entry = page.getByLabel('Add an item');
    await entry.fill('Emma');
    await entry.press('Tab');
    await entry.pressSequentially('Austen');
    await expect(page.locator('[aria-current=step]')).toHaveText('Author');
    await checkAccessibility(page, 'a format');
    await entry.press('Tab');
    await entry.pressSequentially('1815');
    await entry.press('Enter');
    await expect(page.getByText('Emma — Austen (1815)', { exact: true })).toBeVisible();

    await entry.fill('Piranesi, I only read fantasy on weekends');
    await entry.press('Enter');
    await expect(page.getByText('Remember “I only read fantasy on weekends”?')).toBeVisible();
    await expect(pages.getByRole('button', { name: 'About you' })).toBeHidden();
    await page.getByRole('button', { name: 'Remember', exact: true }).click();
    await pages.getByRole('button', { name: 'About you' }).click();
    const facts = page.getByLabel('Facts about you');
    await expect(facts).toHaveValue('- I only read fantasy on weekends');
    await checkAccessibility(page, 'About you');
    await facts.fill('');
    await facts.blur();
    await expect.poll(() => tend.call('aboutYou.get')).toEqual({ text: '' });
  } finally {
    await github.close();
  }
});
