import { checkAccessibility } from '../support/axe.js';
import { SECRET, startFeed } from '../support/calendar.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { connectAssistant } from '../support/mcp.js';

const test = base.extend({
  feed: async ({}, use) => {
    const feed = await startFeed();
    await use(feed);
    feed.close();
  },
});

test('a subscribed calendar shows in Today and the popover, and outlasts a failing feed', async ({
  tend,
  feed,
}) => {
  needsLinux('the throwaway keyring');
  test.slow();
  await tend.launch();
  await tend.call('items.add', { description: 'Draft the summary', priority: 'P1' });
  const page = await tend.show('window', { page: 'today' });
  await expect(page.getByText('Draft the summary')).toBeVisible();
  await expect(page.locator('.meetings')).toHaveCount(0);

  await tend.show('window', { page: 'settings', id: 'Calendars' });
  await page.getByLabel('Calendar address').fill(feed.address);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Its address is in the system keychain')).toBeVisible({ timeout: 20_000 });
  expect(await page.content()).not.toContain(SECRET);
  await page.getByLabel('Work ends').fill('18:00');
  await checkAccessibility(page, 'Settings');

  await tend.show('window', { page: 'today' });
  await expect(page.getByText('5 h 50 free until 6:00')).toBeVisible();
  await page.getByRole('button', { name: /Design review/ }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(6);
  await checkAccessibility(page, 'the list of meetings');
  await page.keyboard.press('Escape');

  feed.answer = (response) => response.writeHead(503).end();
  await tend.call('calendar.refresh');
  await expect(page.getByText('was last read just now. The server answered with error 503.')).toBeVisible();
  await expect(page.locator('.meeting')).toHaveCount(4);
  await expect(page.locator('.meeting-strip')).toContainText(/11:30.* Interview/);
  await checkAccessibility(page, 'Today');

  const popover = await tend.show('today');
  await expect(popover.locator('header')).toContainText('Design review, café in 50 min');
  await expect(popover.getByRole('button', { name: /^Join/ })).toHaveAttribute('title', /acme\.zoom\.us/);
  await checkAccessibility(popover, 'the popover');

  const { commandLine } = await tend.desktop('status');
  const assistant = await connectAssistant({ ...commandLine, env: { ...tend.env, ...commandLine.env } });
  const { text } = await assistant.use('list_meetings', {});
  await assistant.close();
  expect(text).toContain('11:30–12:30  Interview');
});
