import { checkAccessibility } from '../support/axe.js';
import { SECRET, startFeed } from '../support/calendar.js';
import { commandLine } from '../support/cli.js';
import { expect, needsLinux, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

needsLinux('a tray and a keyring');

async function findings(cli) {
  const { checks } = JSON.parse((await cli('doctor', '--json')).stdout);
  return Object.fromEntries(checks.map(({ id, finding }) => [id, finding]));
}

test('a new user’s desktop is well, and a test notification arrives', async ({ tend, desktop }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Doctor' });
  await expect(page.getByText('Nothing needs mending')).toBeVisible();
  await page.getByRole('button', { name: 'Send a test' }).click();
  await expect.poll(desktop.shownNotifications).toBe(1);
  expect(desktop.takeNotifications()).toMatchObject([{ title: 'Tend’s notifications work' }]);

  const cli = commandLine(tend.home);
  expect((await cli('doctor', '--notify')).code).toBe(0);
  await expect.poll(desktop.shownNotifications).toBe(1);
  expect(await findings(cli)).toMatchObject({
    hotkey: 'hotkey-registered',
    tray: 'tray-shown',
    notifications: 'notifications-on',
    keychain: 'keychain-answers',
  });
});

test('a test notification that the system does not show becomes a problem', async ({ tend }) => {
  await tend.launch({ env: { DBUS_SESSION_BUS_ADDRESS: `unix:path=${tend.home}/no-bus` } });
  const cli = commandLine(tend.home);
  expect(await cli('doctor', '--notify')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('did not show'),
  });
  expect(await findings(cli)).toMatchObject({
    notifications: 'notifications-failing',
    keychain: 'keychain-unneeded',
  });
});

test('problems show with their remedies, and the copied report holds no secret', async ({
  tend,
  newTend,
}) => {
  test.slow();
  const github = await startGitHub({ viewer: 'canary-login', token: 'ghp_canary' });
  const feed = await startFeed();
  try {
    // Another Tend takes the hotkey first.
    await newTend().launch();
    await tend.launch({ env: { TEND_GITHUB_API: github.api } });
    await tend.call('github.connect', { token: github.token });
    await tend.call('calendar.subscribe', { address: feed.address, name: 'canary calendar' });
    github.intercept(() => ({ status: 422, body: { message: 'canary-says' } }));
    feed.answer = (response) => response.writeHead(404).end();

    const page = await tend.show('window', { page: 'settings', id: 'Doctor' });
    const row = (name) => page.getByRole('group', { name });
    await expect(page.getByText('3 things need mending')).toBeVisible();
    await expect(page.locator('.doctor-name').nth(2)).toHaveText('Calendars');
    await expect(page.getByRole('region', { name: 'To mend' }).getByRole('group')).toHaveCount(3);
    await expect(row('Hotkey')).toContainText('Choose other keys');
    await expect(row('GitHub')).toContainText('canary-says');
    await expect(row('Calendars')).toContainText('refused');
    await checkAccessibility(page, 'the doctor, with problems');

    await page.getByRole('button', { name: 'Copy the report' }).click();
    await expect(page.getByText('Copied the report')).toBeVisible();
    const copied = await tend.electron.evaluate(({ clipboard }) => clipboard.readText());
    expect(await commandLine(tend.home)('doctor')).toMatchObject({ code: 1, stdout: `${copied}\n` });
    for (const secret of ['canary', SECRET, '127.0.0.1', tend.home]) expect(copied).not.toContain(secret);

    github.recover();
    await page.getByRole('button', { name: 'Check again' }).click();
    await expect(page.getByText('2 things need mending')).toBeVisible();
    await row('Calendars').getByRole('button').click();
    await expect(page.getByRole('button', { name: 'Remove canary calendar' })).toBeVisible();

    await tend.quit();
    const noKeyring = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${tend.home}/no-bus` };
    expect(await findings(commandLine(tend.home, { env: noKeyring }))).toMatchObject({
      keychain: 'keychain-unusable',
      github: 'secret-unreadable',
      calendar: 'secret-unreadable',
    });
  } finally {
    feed.close();
    await github.close();
  }
});
