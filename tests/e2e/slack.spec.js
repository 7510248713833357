import { checkAccessibility } from '../support/axe.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { startSlack } from '../support/slack/server.ts';

const test = base.extend({
  slack: async ({}, use) => {
    const slack = await startSlack();
    await use(slack);
    await slack.close();
  },
});

test('a saved message goes from connecting to an approved todo', async ({ tend, slack }) => {
  needsLinux('the throwaway keyring');
  slack.save(slack.post({ text: 'Can you send the &lt;b&gt;Q3 numbers to finance?' }));
  await tend.launch({ env: { TEND_SLACK_API: slack.api } });
  const page = await tend.show('window', { page: 'settings', id: 'Slack' });
  await page.getByLabel('Slack token').fill(slack.token);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Connected as me in Acme')).toBeVisible();

  await tend.show('window', { page: 'todos' });
  await page.getByRole('button', { name: 'Scan Slack' }).click();
  await expect(page.getByRole('dialog')).toContainText('never writes to Slack');
  expect(slack.calls.map(({ method }) => method)).toEqual(['auth.test']);
  await checkAccessibility(page, 'the consent');
  await page.getByRole('button', { name: 'Allow and import' }).click();
  await page.getByRole('button', { name: 'Go to Approvals' }).waitFor();
  await checkAccessibility(page, 'what was found');
  await page.getByRole('button', { name: 'Go to Approvals' }).click();

  await expect(page.getByRole('row').getByText('<b>Q3 numbers')).toBeVisible();
  await page.getByRole('button', { name: 'Edit…' }).click();
  await page.getByLabel('Title').fill('Send the Q3 numbers');
  await page.getByLabel('Priority').selectOption('P1');
  await page.getByRole('button', { name: 'Save' }).click();
  expect((await tend.call('todos.list')).total).toBe(0);
  await page.getByRole('button', { name: /^Approve 1/ }).click();
  await expect
    .poll(async () => (await tend.call('todos.list')).rows)
    .toMatchObject([
      { description: 'Send the Q3 numbers', priority: 'P1', notes: expect.stringContaining('Slack saved') },
    ]);
});

test('a skipped message is added anyway, with a token that no other program can inherit', async ({
  tend,
  slack,
}) => {
  slack.save(slack.post({ text: 'Please renew the staging certificate' }));
  const deleted = slack.post({ text: 'Book the offsite' });
  slack.save(deleted);
  slack.remove(deleted);
  await tend.launch({ env: { TEND_SLACK_API: slack.api, TEND_SLACK_TOKEN: slack.token } });
  await tend.call('sources.consent', { source: 'slack' });
  await tend.call('items.add', { description: 'Renew the staging certificate' });
  const page = await tend.show('window', { page: 'todos' });
  await page.getByRole('button', { name: 'Scan Slack' }).click();
  const row = page.getByRole('group', { name: 'Renew the staging certificate' });
  await row.getByRole('button', { name: 'Add anyway' }).click();
  await expect(row).toContainText('Added as TODO-2');
  await checkAccessibility(page, 'what was skipped');
  const inherited = await tend.electron.evaluate(() =>
    process.getBuiltinModule('node:child_process').execSync('env').toString(),
  );
  expect(inherited).toContain('TEND_HOME');
  expect(inherited).not.toContain(slack.token);
});
