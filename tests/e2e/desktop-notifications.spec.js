import { expect, test } from '../support/electron.js';

const LATER = '2027-03-10T17:00:00Z';

test('an overdue item notifies once, also across a restart, and leaves the focus alone', async ({
  tend,
  desktop,
  otherApp,
}) => {
  await tend.launch();
  await tend.show('window');
  await otherApp.focus();
  desktop.type('typing ');

  await tend.call('items.add', { description: 'Return Vec<String>', due: '2027-03-08' });

  await expect.poll(desktop.shownNotifications).toBe(1);
  desktop.type('on');
  await expect(otherApp.field).toHaveValue('typing on');
  expect(desktop.focusedTitle()).toBe(otherApp.title);
  expect(desktop.takeNotifications()).toEqual([
    { title: 'Return Vec<String>', body: 'Overdue: it was due 2 days ago' },
  ]);

  // A second item falls due while the app is closed. When it has been announced, so would the first have been.
  await tend.call('items.add', { kind: 'reminder', description: 'Stand up', due: '2027-03-10T11:00' });
  await tend.relaunch({ now: LATER });
  await expect.poll(desktop.shownNotifications).toBeGreaterThan(0);
  expect(desktop.takeNotifications()).toEqual([{ title: 'Stand up', body: 'Due at 11:00 AM' }]);
  expect(desktop.focusedTitle()).toBe(otherApp.title);
});

test('a click on a notification opens its item', async ({ tend, desktop }) => {
  await tend.launch();
  const { id } = await tend.call('items.add', {
    kind: 'reminder',
    description: 'Stand up',
    due: '2027-03-10T11:00',
  });
  await tend.relaunch({ now: LATER });
  expect(await tend.window('window')).toBeNull();

  await desktop.clickNotification();

  const window = await tend.page('window');
  expect(Object.fromEntries(new URL(window.url()).searchParams)).toMatchObject({ page: 'reminders', id });
  await expect(window.getByText('Stand up').first()).toBeVisible();
  await expect.poll(desktop.focusedTitle).toBe('Tend');
});

test('three days away make one notification, with its text as typed, that opens Today', async ({
  tend,
  desktop,
}) => {
  await tend.launch();
  for (const title of ['<b>a</b> && b', 'An <img> tag', 'a || b']) {
    await tend.call('items.add', { kind: 'reminder', description: title, due: '2027-03-11T09:00' });
  }
  await tend.relaunch({ now: '2027-03-13T15:00:00Z' });

  await desktop.clickNotification();

  expect((await tend.page('window')).url()).toContain('page=today');
  const { title, body } = desktop.lastNotification();
  expect(title).toBe('3 items overdue');
  expect(body.split('\n').sort()).toEqual([
    '&lt;b&gt;a&lt;/b&gt; &amp;&amp; b',
    'An &lt;img&gt; tag',
    'a || b',
  ]);
});

test('waking from sleep announces what fell due meanwhile', async ({ tend, desktop }) => {
  await tend.launch({ now: '', zone: 'UTC' });
  const DAY = 86_400_000;
  const due = new Date(Date.now() + DAY).toISOString().slice(0, 16);
  await tend.call('items.add', { kind: 'reminder', description: 'Water the ferns', due });

  await tend.electron.evaluate(({ powerMonitor }, slept) => {
    const realNow = Date.now;
    Date.now = () => realNow() + slept;
    powerMonitor.emit('resume');
  }, 3 * DAY);

  await expect.poll(desktop.shownNotifications).toBe(1);
  expect(desktop.takeNotifications()).toMatchObject([{ title: 'Water the ferns' }]);
});

test('a notification that the system does not show stays pending, and the window says why', async ({
  tend,
  desktop,
}) => {
  const { DBUS_SESSION_BUS_ADDRESS } = desktop.env;
  // Nothing listens at this address, so there is no notification service.
  await tend.launch({ env: { DBUS_SESSION_BUS_ADDRESS: `unix:path=${tend.home}/no-bus` } });
  const window = await tend.show('window', { page: 'today' });
  await tend.call('items.add', { description: 'File taxes', due: '2027-03-08' });
  await expect(window.getByRole('alert')).toContainText(/did not show a notification.*notification service/);

  await tend.relaunch({ env: { DBUS_SESSION_BUS_ADDRESS } });

  await expect.poll(desktop.shownNotifications).toBe(1);
  expect(desktop.takeNotifications()).toMatchObject([{ title: 'File taxes' }]);
  expect((await tend.desktop('status')).notificationProblem).toBeNull();
});

test('the demo opens under one notification', async ({ tend, desktop }) => {
  test.slow();
  await tend.launchDemo();
  await expect.poll(desktop.shownNotifications).toBe(1);
  const [{ body }, ...others] = desktop.takeNotifications();
  expect(others).toEqual([]);
  expect(body).not.toContain('TODO-');
});
