import { cpSync, existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/electron.js';

/** What Electron needs of /etc. */
const SYSTEM_FILES = ['fonts', 'group', 'hosts', 'ld.so.cache', 'machine-id', 'nsswitch.conf', 'passwd'];

/** Has the app run in a mount namespace with an /etc of its own. Gives the function that sets the zone there. */
function withOwnSystemZone(tend) {
  const etc = join(tend.home, 'etc');
  mkdirSync(etc);
  for (const name of SYSTEM_FILES.filter((each) => existsSync(join('/etc', each))))
    cpSync(join('/etc', name), join(etc, name), { recursive: true, verbatimSymlinks: true });
  const [electron, args] = tend.command(['--no-sandbox']);
  const wrapper = join(tend.home, 'electron-with-own-etc');
  const inside = 'mount --bind "$TEND_HOME/etc" /etc && exec "$0" "$@"';
  const script = `#!/bin/sh\nexec unshare --map-current-user --keep-caps --mount sh -c '${inside}' "$ELECTRON" "$@"\n`;
  writeFileSync(wrapper, script, { mode: 0o755 });
  tend.command = () => [wrapper, args];
  tend.env.ELECTRON = electron;
  delete tend.env.TZ;
  // This is how timedatectl changes the zone.
  return (zone) => {
    symlinkSync(join('/usr/share/zoneinfo', zone), join(etc, 'next'));
    renameSync(join(etc, 'next'), join(etc, 'localtime'));
  };
}

test('after travel, alerts, windows and the worker use the new zone', async ({ tend, desktop }) => {
  const setZone = withOwnSystemZone(tend);
  setZone('America/New_York');
  await tend.launch();
  const window = await tend.show('window', { page: 'today' });
  await tend.call('items.add', { kind: 'reminder', description: 'Check in', due: '2027-03-11T04:30' });
  expect(await tend.call('clock.now')).toMatchObject({ zone: 'America/New_York', local: '2027-03-10T10:00' });
  await expect(window.getByRole('main')).toContainText('March 10');

  setZone('Pacific/Kiritimati');

  // Nothing asks Tend to look. It notices at one of its next ticks.
  await expect.poll(desktop.shownNotifications, { timeout: 60_000 }).toBe(1);
  expect(desktop.takeNotifications()).toEqual([{ title: 'Check in', body: 'Due at 4:30 AM' }]);
  await expect(window.getByRole('main')).toContainText('March 11');
  expect(await tend.call('clock.now')).toMatchObject({
    zone: 'Pacific/Kiritimati',
    local: '2027-03-11T05:00',
  });
  // The date pickers take their “today” from the page's own zone.
  await expect.poll(() => window.evaluate(() => new Date(2027, 2).getTimezoneOffset())).toBe(-14 * 60);

  // An import runs in the worker.
  const path = join(tend.home, 'tasks.json');
  const task = { uuid: crypto.randomUUID(), status: 'pending', entry: '20270301T000000Z' };
  writeFileSync(path, JSON.stringify([{ ...task, description: 'Fly home', due: '20270320T123000Z' }]));
  await tend.call('import.run', { path });
  expect((await tend.call('todos.list')).rows).toMatchObject([{ due: '2027-03-21T02:30' }]);
});
