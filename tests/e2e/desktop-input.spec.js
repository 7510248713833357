import { startDesktop } from '../../scripts/lib/throwaway-desktop.js';
import { expect, needsLinux, test } from '../support/electron.js';
import { x11Desktop } from '../support/x11.js';

const HOTKEY = 'ctrl+shift+space';
const input = (page) => page.getByRole('textbox', { name: 'Quick add' });

/** Launches, and closes the window that a first launch opens. */
async function launchIntoTray(tend, options) {
  await tend.launch(options);
  const window = await tend.show('window');
  await window.evaluate(() => void setTimeout(() => globalThis.tend.desktop('hide')));
  await expect.poll(() => tend.window('window')).toBeNull();
}

test('the hotkey, pressed in another app, captures a line and gives the focus back', async ({
  tend,
  desktop,
  otherApp,
}) => {
  await launchIntoTray(tend);
  await otherApp.focus();

  desktop.press(HOTKEY);
  await expect.poll(desktop.focusedTitle).toBe('Tend Quick add');
  await expect(input(await tend.page('add'))).toBeFocused();
  desktop.type('call the dentist fri 3pm');
  desktop.press('Return');

  await expect.poll(desktop.focusedTitle).toBe(otherApp.title);
  await tend.relaunch();
  const { rows } = await tend.call('reminders.list');
  expect(rows).toMatchObject([
    { title: expect.stringMatching(/^call the dentist$/i), due: '2027-03-12T15:00' },
  ]);
  await expect(otherApp.field).toHaveValue('');
});

test('quick-add hides when it loses the focus, and keeps its draft', async ({ tend, desktop, otherApp }) => {
  await launchIntoTray(tend);
  const page = await tend.show('add');
  await input(page).fill('half a thought');

  await otherApp.focus();
  await expect.poll(() => tend.isVisible('add')).toBe(false);
  desktop.press(HOTKEY);

  await expect.poll(desktop.focusedTitle).toBe('Tend Quick add');
  await expect(input(page)).toHaveValue('half a thought');
});

test('a tray click opens Today by the pointer, inside the work area; Escape or another click hides it', async ({
  tend,
  desktop,
}) => {
  await launchIntoTray(tend);
  await tend.call('items.add', { description: 'Return Vec<String>', priority: 'P0' });

  const pointer = await desktop.clickTray();
  await expect.poll(desktop.focusedTitle).toBe('Tend Today');
  await expect((await tend.page('today')).getByText('Return Vec<String>')).toBeVisible();
  const { bounds } = await tend.window('today');
  const area = await tend.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(bounds.width).toBe(380);
  expect(bounds.x).toBeLessThan(pointer.x);
  expect(bounds.x + bounds.width).toBeLessThanOrEqual(area.x + area.width);
  expect(bounds.y + bounds.height).toBeLessThanOrEqual(area.y + area.height);
  expect(bounds.y + bounds.height).toBeGreaterThan(pointer.y - 60);

  desktop.press('Escape');
  await expect.poll(() => tend.isVisible('today')).toBe(false);
  await tend.show('today');
  await desktop.clickTray();
  await expect.poll(() => tend.isVisible('today')).toBe(false);
});

test('a taken hotkey is said plainly, and another one works at once', async ({ tend, desktop, otherApp }) => {
  expect(await otherApp.takeHotkey('Control+Shift+Space')).toBe(true);
  await launchIntoTray(tend);

  const { hotkeyProblem } = await tend.desktop('status');
  expect(hotkeyProblem).toMatch(/Ctrl\+Shift\+Space is taken.*tend show add/);
  await expect.poll(desktop.shownNotifications).toBe(1);
  expect(desktop.takeNotifications()).toEqual([{ title: 'Tend has no hotkey', body: hotkeyProblem }]);

  await tend.call('settings.update', { hotkey: 'Control+Alt+J' });
  expect(await tend.desktop('status')).toMatchObject({ hotkeyProblem: null, trayProblem: null });
  await otherApp.focus();
  desktop.press('ctrl+alt+j');
  await expect.poll(desktop.focusedTitle).toBe('Tend Quick add');
});

test('a free hotkey is offered in place of a taken one, and one click takes it', async ({
  tend,
  desktop,
  otherApp,
}) => {
  for (const keys of ['Control+Shift+Space', 'Alt+Shift+Space'])
    expect(await otherApp.takeHotkey(keys)).toBe(true);
  await tend.launch();
  const window = await tend.show('window', { page: 'today' });

  await window.getByRole('button', { name: /^Use Ctrl.Alt.Shift.Space$/ }).click();

  await expect(window.getByText('is taken by another app')).toHaveCount(0);
  await otherApp.focus();
  desktop.press('ctrl+alt+shift+space');
  await expect.poll(desktop.focusedTitle).toBe('Tend Quick add');
});

test('a paused hotkey comes back when the window that paused it loses the focus', async ({
  tend,
  otherApp,
}) => {
  await tend.launch();
  const registered = () =>
    tend.electron.evaluate(({ globalShortcut }) =>
      globalShortcut.isRegistered('CommandOrControl+Shift+Space'),
    );
  const window = await tend.show('window');

  await window.evaluate(() => globalThis.tend.desktop('pauseHotkey', true));
  expect(await registered()).toBe(false);
  await otherApp.focus();

  await expect.poll(registered).toBe(true);
});

test('with no tray, every launch opens the window and says why', async ({ tend }) => {
  needsLinux('an X server without a tray');
  const bare = await startDesktop({ tray: false });
  try {
    const desktop = x11Desktop(bare.env);
    await launchIntoTray(tend, { env: bare.env });
    await expect.poll(desktop.shownNotifications).toBe(1);
    expect(desktop.takeNotifications()).toMatchObject([{ title: 'Tend has no tray icon' }]);

    await tend.relaunch();

    await expect.poll(() => tend.isVisible('window')).toBe(true);
    await expect
      .poll(async () => (await tend.desktop('status')).trayProblem)
      .toMatch(/no tray.*tend show window/);
  } finally {
    await tend.quit();
    await bare.stop();
  }
});

test('the tray menu opens Settings', async ({ tend, desktop }) => {
  await launchIntoTray(tend);

  await desktop.clickTray(3);
  await expect.poll(desktop.hasMenu).toBe(true);
  // Settings is the last item but one.
  for (const key of ['Up', 'Up', 'Return']) desktop.press(key);

  expect((await tend.page('window')).url()).toContain('page=settings');
});
