import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, needsLinux, test } from '../support/electron.js';

test('a tick shows before it is saved, and a double click completes one occurrence of a repeat', async ({
  tend,
}) => {
  await tend.launch();
  const { id } = await tend.call('capture.add', { text: 'water the ferns every day at 5pm' });
  const page = await tend.show('window', { page: 'reminders' });
  const tick = page.getByRole('checkbox', { name: 'Complete water the ferns' });
  await expect(tick).not.toBeChecked();

  const letThrough = await tend.holdCalls();
  await tick.dblclick();
  await expect(tick).toBeChecked();
  await letThrough();

  await expect(page.getByText(/Completed “water the ferns”. Next: Tomorrow/i)).toBeVisible();
  await expect(tick).not.toBeChecked();
  expect((await tend.call('items.get', { id })).item.due).toContain('2027-03-11');
});

test('a tick that cannot be saved comes off again, with the reason', async ({ tend }) => {
  needsLinux('prlimit');
  await tend.launch();
  const { id } = await tend.call('items.add', { description: 'File the report' });
  const page = await tend.show('window', { page: 'todos' });
  const tick = page.getByRole('checkbox', { name: 'Complete File the report' });
  await expect(tick).not.toBeChecked();
  const pid = String(await tend.electron.evaluate(() => process.pid));
  const limit = (bytes) => execFileSync('prlimit', ['--pid', pid, `--fsize=${bytes}:`]);
  limit(statSync(join(tend.home, 'tend.db-wal')).size + 100);

  const letThrough = await tend.holdCalls();
  await tick.click();
  await expect(tick).toBeChecked();
  await letThrough();

  await expect(page.getByText(/disk.*full/)).toBeVisible();
  await expect(tick).not.toBeChecked();
  limit('unlimited');
  expect((await tend.call('items.get', { id })).item.done).toBeNull();
});

test('a clicked row stays for a moment, in which a second click takes the tick back', async ({ tend }) => {
  await tend.launch();
  for (const description of ['First', 'Second']) await tend.call('items.add', { description });
  const done = async () =>
    Promise.all(['TODO-1', 'TODO-2'].map(async (id) => (await tend.call('items.get', { id })).item.done));
  const page = await tend.show('window', { page: 'todos' });
  const tick = page.getByRole('checkbox', { name: 'Complete First' });
  await expect(tick).not.toBeChecked();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);

  await tick.click();
  await expect(page.getByText('Completed “First”')).toBeVisible();
  expect(await done()).toEqual(['2027-03-10', null]);
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByText('Undone: Completed “First”')).toBeVisible();
  await expect(tick).not.toBeChecked();
  expect(await done()).toEqual([null, null]);

  await tick.click();
  await expect.poll(done).toEqual(['2027-03-10', null]);
  await expect(tick).toBeChecked();
  await page.clock.resume();
  await expect(tick).toBeHidden();
});

test('Space twice takes the tick back, and leaves the next row alone', async ({ tend }) => {
  await tend.launch();
  for (const description of ['First', 'Second']) await tend.call('items.add', { description });
  const done = async () => (await tend.call('todos.list', { show: 'done' })).rows.map(({ title }) => title);
  const page = await tend.show('window', { page: 'todos' });
  await page.getByText('First', { exact: true }).click();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);

  await page.keyboard.press('Space');
  await expect(page.getByText('Completed “First”')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByText('Undone: Completed “First”')).toBeVisible();
  expect(await done()).toEqual([]);

  for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect.poll(done).toEqual(['Second', 'First']);
});
