import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commandLine } from '../support/cli.js';
import { expect, needsLinux, test as base } from '../support/electron.js';

needsLinux('the throwaway keyring');

const PASSPHRASE = 'walnut lantern river stone';

const test = base.extend({
  place: async ({}, use) => {
    const place = mkdtempSync(join(tmpdir(), 'tend-place-'));
    await use(place);
    rmSync(place, { recursive: true, force: true });
  },
  /** The command line of a second computer. */
  laptop: ({ newTend }, use) =>
    use(commandLine(newTend().home, { env: { TEND_SYNC_PASSPHRASE: PASSPHRASE } })),
});

const titlesOn = async (laptop) => {
  await laptop.json('sync');
  return (await laptop.json('todos')).map(({ description }) => description).sort();
};

async function fillIn(tend, place, passphrase = PASSPHRASE) {
  const page = await tend.show('window', { page: 'settings', id: 'Sync' });
  await page.getByRole('button', { name: /^(Set up sync|Connect again)/ }).click();
  await tend.answerFilePicker(place);
  await page.getByRole('button', { name: 'Choose a folder…' }).click();
  await expect(page.getByLabel('Folder or git address')).toHaveValue(place);
  await page.getByLabel(/^Passphrase/).fill(passphrase);
  await page.getByRole('button', { name: 'Continue' }).click();
  return page;
}

async function startPlace(tend, place) {
  const page = await fillIn(tend, place);
  await page.getByLabel('The passphrase again').fill(PASSPHRASE);
  await page.getByRole('button', { name: 'Connect', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 30_000 });
  return page;
}

test('the app starts a place, and then sends and receives by itself, also after a restart', async ({
  tend,
  laptop,
  place,
}) => {
  test.slow();
  await tend.launch();
  await tend.call('capture.add', { text: 'Write the plan' });
  await startPlace(tend, place);
  const keychain = await promisify(execFile)('secret-tool', ['search', '--all', 'service', 'Tend']);
  expect(keychain.stdout).toContain('AGE-SECRET-KEY');

  await laptop.json('sync', 'connect', place, '--yes');
  const page = await tend.show('window', { page: 'todos' });
  await laptop.json('add', 'Book the room');
  await laptop.json('sync');
  await expect(page.getByRole('grid')).toContainText('Book the room');

  await tend.call('capture.add', { text: 'Made just before quitting' });
  await tend.quit();
  expect(await titlesOn(laptop)).toEqual(['Book the room', 'Made just before quitting', 'Write the plan']);
  for (const file of ['tend.db', 'logs/tend.log'])
    expect(readFileSync(join(tend.home, file), 'latin1')).not.toMatch(/walnut|AGE-SECRET-KEY/);

  await tend.launch();
  await tend.call('capture.add', { text: 'Made after a restart' });
  await expect.poll(() => titlesOn(laptop), { timeout: 30_000 }).toContain('Made after a restart');

  const settings = await tend.show('window', { page: 'settings', id: 'Sync' });
  await expect(settings.getByRole('region', { name: 'Computers' })).toContainText(
    /This computer.*Last heard/,
  );
  await settings.getByRole('button', { name: 'Stop…' }).click();
  await settings.getByRole('button', { name: 'Stop syncing' }).click();
  await expect(settings.getByRole('button', { name: 'Set up sync…' })).toBeVisible();
});

test('the app joins a place, offers a value that lost, and says when the place is emptied', async ({
  tend,
  laptop,
  place,
}) => {
  test.slow();
  const { id } = await laptop.json('add', 'Write the plan');
  await laptop.json('sync', 'connect', place, '--yes');
  await tend.launch();
  await tend.call('capture.add', { text: 'Book the room' });

  const page = await fillIn(tend, place, 'not the passphrase');
  await expect(page.getByRole('alert')).toContainText('passphrase is wrong', { timeout: 30_000 });
  await page.getByLabel(/^Passphrase/).fill(PASSPHRASE);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText(/1 item will come.*another id.*backup/, {
    timeout: 30_000,
  });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Last synced just now')).toBeVisible({ timeout: 30_000 });

  const titles = ['here', 'there'].map((where) => `Write the plan ${'at great length '.repeat(9)}${where}`);
  await laptop.json('edit', id, '--title', titles[1]);
  await tend.call('items.update', { id, description: titles[0] });
  await tend.call('sync.run');
  await laptop.json('sync');
  await tend.show('window', { page: 'approvals' });
  await page.getByRole('button', { name: 'Use this one' }).waitFor();
  const current = async () => (await tend.call('items.get', { id })).item.description;
  const won = await current();
  const lost = titles.find((title) => title !== won);
  await expect(page.getByRole('grid')).toContainText(lost);
  await page.getByRole('button', { name: 'Use this one' }).click();
  await expect.poll(current).toBe(lost);

  await tend.call('sync.run');
  for (const name of readdirSync(place)) rmSync(join(place, name), { recursive: true });
  await expect(tend.call('sync.run')).rejects.toThrow('connect again');
  await expect((await tend.page('today')).getByText('Sync needs attention')).toBeAttached();
  await tend.show('window', { page: 'today' });
  await page.getByRole('button', { name: 'Sync settings' }).click();
  await startPlace(tend, place);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a git remote that hangs does not keep the app from quitting', async ({ tend, place }) => {
  const remote = join(place, 'remote.git');
  await promisify(execFile)('git', ['init', '--bare', remote]);
  await tend.launch({ env: { TEND_SYNC_PASSPHRASE: PASSPHRASE } });
  await tend.call('sync.connect', { place: remote });
  const reached = join(place, 'reached');
  const hook = `#!/bin/sh\ntouch '${reached}'\nwhile [ -e '${reached}' ]; do sleep 1; done\nexit 1\n`;
  writeFileSync(join(remote, 'hooks', 'pre-receive'), hook, { mode: 0o755 });
  await tend.call('capture.add', { text: 'Write the plan' });
  await expect.poll(() => existsSync(reached), { timeout: 20_000 }).toBe(true);
  const app = tend.electron.process();
  await tend.quit();
  await expect.poll(() => app.exitCode).toBe(0);
});
