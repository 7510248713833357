import { SECTION_NAMES, SECTIONS } from '../../src-renderer/pages/settings/sections';
import { checkAccessibility } from '../support/axe.js';
import { calendarFixture } from '../support/calendar.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';
import { startModelServer } from '../support/model-server.js';
import { startSlack } from '../support/slack/server';

const test = base.extend({
  /** Gives the function that launches Tend and connects it, with every secret kept in memory. */
  launchConnected: async ({ tend }, use) => {
    const [github, slack, model] = await Promise.all([startGitHub(), startSlack(), startModelServer()]);
    await use(async () => {
      await tend.launch({ env: { TEND_GITHUB_API: github.api, TEND_SLACK_API: slack.api } });
      const keeping = 'memory';
      await tend.call('github.connect', { token: github.token, keeping });
      await tend.call('slack.connect', { token: slack.token, keeping });
      await tend.call('model.connect', {
        server: 'llama.cpp',
        api: model.api,
        name: 'small',
        token: 'key',
        keeping,
      });
      return { github };
    });
    await Promise.all([github, slack, model].map((server) => server.close()));
  },
});

/** Connections leads to these sections until they are set up. */
const DEVICES = ['Sync', 'Phone'];

async function openSection(page, name) {
  const entry = page.getByRole('navigation', { name: 'Sections of Settings' }).getByRole('button', { name });
  if (DEVICES.includes(name)) {
    await openSection(page, 'Connections');
    await expect(entry).toHaveCount(0);
    await page.getByRole('button', { name: `Set up ${name}` }).click();
  } else await entry.click();
  await expect(entry).toHaveAttribute('aria-current', 'page');
  await page
    .getByRole('region', { name: name === 'Doctor' ? 'Services' : Object.keys(SECTIONS[name]).at(-1) })
    .waitFor();
}

async function expectNothingCutOff(page, screen) {
  const cutOff = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.settings-index *, .setting *, .sheet :is(button, select, input)')]
        .filter((element) => {
          const { left, right, width } = element.getBoundingClientRect();
          const frame = element.closest('.settings-index, .setting, .sheet').getBoundingClientRect();
          return width > 0 && (left < frame.left - 1 || right > Math.min(frame.right, innerWidth) + 1);
        })
        .map((element) => element.outerHTML.slice(0, 100)),
    );
  await expect.soft.poll(cutOff, screen).toEqual([]);
}

const shrinkAndZoom = (tend) =>
  tend.electron.evaluate(({ BrowserWindow }) => {
    const window = BrowserWindow.getAllWindows().find((each) =>
      each.webContents.getURL().includes('surface=window'),
    );
    window.setSize(...window.getMinimumSize());
    window.webContents.setZoomFactor(2);
  });

test('the index leads to every group, and a form shows only when it is asked for', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings' });
  for (const name of SECTION_NAMES) {
    await openSection(page, name);
    if (name !== 'Doctor')
      await expect(page.locator('.settings-group > h2')).toHaveText([
        ...Object.keys(SECTIONS[name]),
        ...(name === 'Connections' ? DEVICES : []),
      ]);
    await checkAccessibility(page, name);
  }

  await openSection(page, 'Connections');
  await expect(page.locator('main input')).toHaveCount(0);
  const firstFields = {
    GitHub: 'GitHub token',
    Slack: 'Slack token',
    Calendars: 'Calendar address',
    Mail: 'Mail user name',
  };
  await shrinkAndZoom(tend);
  for (const [group, field] of Object.entries(firstFields)) {
    await page.getByRole('button', { name: `Connect ${group}` }).press('Enter');
    await expect(page.getByLabel(field)).toBeFocused();
    await checkAccessibility(page, group);
    await expectNothingCutOff(page, group);
  }
});

test('with everything set up, no section or dialog has an axe violation or is cut off at 200%', async ({
  tend,
  launchConnected,
}) => {
  test.slow();
  await launchConnected();
  const { id } = await tend.call('items.add', { description: 'Renew passport' });
  await tend.call('items.complete', { ids: [id] });
  await tend.call('calendar.addFile', { path: calendarFixture('google') });
  await tend.call('settings.update', {
    quietHours: { from: '22:00', to: '08:00' },
    githubWatch: true,
    githubRules: [{ kind: 'repository', name: 'acme/api', effect: 'mute' }],
  });
  await tend.call('work.setLauncher', { kind: 'default', launcher: ['code', '{worktree}'] });
  await tend.call('backups.create');
  const page = await tend.show('window', { page: 'settings' });
  const dialogs = {
    Connections: [/^Remove (?!the rule)/, 'What is sent…', 'Import now…'],
    Rules: ['Edit…'],
    Tools: ['Edit the command'],
    Data: ['Look inside', 'Restore backup', 'Clear the Logbook…'],
  };

  async function visitAll(check) {
    for (const section of SECTION_NAMES) {
      await openSection(page, section);
      await check(page, section);
      for (const name of dialogs[section] ?? []) {
        await page.getByRole('button', { name }).first().click();
        await page.getByRole('dialog').waitFor();
        await check(page, `the dialog of ${name}`);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toBeHidden();
      }
    }
  }
  await visitAll(checkAccessibility);
  await shrinkAndZoom(tend);
  await visitAll(expectNothingCutOff);
});

test('a token kept in memory is not called connected after a restart', async ({ tend, launchConnected }) => {
  const { github } = await launchConnected();
  const place = { page: 'settings', id: 'Connections' };
  let page = await tend.show('window', place);
  await expect(page.getByText(/^Connected/)).toHaveCount(2);

  await tend.relaunch();
  page = await tend.show('window', place);
  await expect(page.getByText(/^Connect again/)).toHaveCount(3);
  await expect(page.getByText(/^Connected/)).toHaveCount(0);
  await expect(page.getByLabel('GitHub token')).toBeVisible();
  await page.getByRole('region', { name: 'Model' }).getByRole('button', { name: 'Connect…' }).click();
  await expect(page.getByRole('dialog').locator('[name=name]')).toHaveValue('small');
  await checkAccessibility(page, 'connecting the model again');
  await page.getByRole('button', { name: 'Show what is sent' }).click();
  await page.getByLabel('What is sent').waitFor();
  await checkAccessibility(page, 'the model’s consent');
  await page.keyboard.press('Escape');

  await tend.call('github.connect', { token: github.token, keeping: 'memory' });
  await expect(page.getByRole('region', { name: 'GitHub' })).toContainText('Connected to');
});

test('backups made in the same second are told apart', async ({ tend }) => {
  await tend.launch();
  const ids = [];
  for (const description of ['Renew passport', 'Book flights']) {
    await tend.call('items.add', { description });
    ids.push((await tend.call('backups.create')).id);
  }
  const page = await tend.show('window', { page: 'settings', id: 'Backups' });
  const row = (id) => page.locator('.setting', { hasText: `Backup ${id} ·` });
  await expect(row(ids[0])).toContainText(/1 open todo.*Renew passport/);
  await expect(row(ids[1])).toContainText(/2 open todos.*Book flights/);
  await row(ids[0]).getByRole('button', { name: 'Look inside' }).click();
  await expect(page.getByRole('dialog')).toContainText(`Backup ${ids[0]}, of`);
});

test('the tray’s menu offers a refresh only while GitHub is connected', async ({ tend, launchConnected }) => {
  needsLinux('a tray whose menu is attached');
  await launchConnected();
  await tend.electron.evaluate(({ Tray }) => {
    const { setContextMenu } = Tray.prototype;
    Tray.prototype.setContextMenu = function (menu) {
      globalThis.trayLabels = menu.items.map(({ label }) => label);
      setContextMenu.call(this, menu);
    };
  });
  const labels = () => tend.electron.evaluate(() => globalThis.trayLabels ?? []);
  await tend.call('items.add', { description: 'Change the count', priority: 'P1' });
  await expect.poll(labels).toContain('Refresh from GitHub');
  await tend.call('sources.disconnect', { source: 'github' });
  await expect.poll(labels).not.toContain('Refresh from GitHub');
});

test('Welcome leads to sync, for a second computer', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'welcome' });
  await page.getByRole('button', { name: 'Sync with it…' }).click();
  await expect(page.getByRole('button', { name: 'Set up sync…' })).toBeVisible();
});

test('Welcome does not tick a service whose token was kept only until Tend quit', async ({
  tend,
  launchConnected,
}) => {
  await launchConnected();
  const step = (page) => page.getByRole('listitem').filter({ hasText: 'GitHub' });
  await expect(step(await tend.show('window', { page: 'welcome' }))).toHaveAttribute('data-done', 'true');
  await tend.relaunch();
  const page = await tend.show('window', { page: 'welcome' });
  await step(page).getByRole('button', { name: 'Connect GitHub' }).click();
  await expect(page.getByText('The token was kept only until Tend quit.').first()).toBeVisible();
});

test('a half-filled mail form outlasts a visit to another section, but its password does not', async ({
  tend,
}) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Mail' });
  await page.getByLabel('Mail user name').fill('ana@example.com');
  await page.getByLabel('IMAP server').fill('imap.example.com');
  await page.getByLabel('Mail password').fill('hunter2');
  for (const name of ['Rules', 'Connections']) await openSection(page, name);
  await expect(page.getByLabel('Mail user name')).toHaveValue('ana@example.com');
  await expect(page.getByLabel('IMAP server')).toHaveValue('imap.example.com');
  await expect(page.getByLabel('Mail password')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('hunter2');

  await page.getByRole('button', { name: 'Cancel connecting Mail' }).click();
  await page.getByRole('button', { name: 'Connect Mail' }).click();
  await expect(page.getByLabel('Mail user name')).toHaveValue('');
});

test('the model form keeps what was typed, except the key, and a stray click leaves it open', async ({
  tend,
}) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Model' });
  const open = () => page.getByRole('button', { name: 'Connect a model…' }).click();
  const dialog = page.getByRole('dialog');
  const field = (name) => dialog.locator(`[name=${name}]`);
  const values = () =>
    Promise.all(['server', 'api', 'name', 'token'].map((name) => field(name).inputValue()));
  const typed = ['llama.cpp', 'http://127.0.0.1:4321/v1', 'small'];
  await open();
  await field('api').fill(typed[1]);
  await field('name').fill('small');
  await field('token').fill('key for another server');
  await field('server').selectOption('llama.cpp');
  await expect.poll(values).toEqual([...typed, '']);

  await field('token').fill('sk-test');
  await page.mouse.click(20, 400);
  await expect.poll(values).toEqual([...typed, 'sk-test']);
  await expect(field('token')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await open();
  await expect.poll(values).toEqual([...typed, '']);
});

test('the tabs are in line with the cards at any width', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings' });
  const leftOf = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  for (const width of [1500, 900, 640]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await leftOf('.settings-index')).toBeCloseTo(await leftOf('.settings-group'), 0);
  }
});
