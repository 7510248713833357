import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readlinkSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';
import { commandLine } from '../support/cli.js';
import { expect, needsLinux, test } from '../support/electron.js';
import { connectAssistant } from '../support/mcp.js';

const titles = async (tend) => (await tend.call('todos.list')).rows.map(({ title }) => title).sort();

test('commands, an assistant and the app write at once, while it starts and quits, and nothing is lost', async ({
  tend,
}) => {
  const cli = commandLine(tend.home);
  const assistant = await connectAssistant({
    command: process.execPath,
    args: [join(root, 'scripts', 'tend.cjs')],
    env: tend.env,
  });
  const acknowledged = new Map();
  let sent = 0;
  let stopped = false;
  async function write(add) {
    const description = `write n${++sent}`;
    const id = await add(description).catch((error) => {
      if (!/stopped before it answered/.test(error.message)) throw error;
    });
    if (id) acknowledged.set(description, id);
  }
  async function keepWriting(add) {
    while (!stopped) await write(add);
  }
  const byCommand = async (text) => (await cli.json('add', text, '--as', 'todo')).id;
  async function byAssistant(description) {
    const { text, isError } = await assistant.use('add_todo', { description });
    if (isError) throw new Error(text);
    await new Promise((resolve) => setTimeout(resolve, 30));
    return /TODO-\d+/.exec(text)[0];
  }
  const byApp = async (description) => (await tend.call('items.add', { description })).id;

  const writers = Promise.all([byCommand, byCommand, byAssistant].map(keepWriting));
  try {
    await tend.launch({ args: ['--show=today'] });
    for (let n = 0; n < 10; n++) await write(byApp);
    await tend.quit();
  } finally {
    stopped = true;
    await writers.finally(assistant.close);
  }

  const stored = (await cli.json('todos')).map(({ id, description }) => [description, id]);
  expect(acknowledged.size).toBeGreaterThan(12);
  expect(stored).toEqual(expect.arrayContaining([...acknowledged]));
  expect(new Map(stored).size).toBe(stored.length);
});

test('a command that opens the store beside the starting app shows in the window, and sees its writes', async ({
  tend,
}) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  // As for a command that looked a moment before the socket was there.
  rmSync(join(tend.home, 'tend.sock'));
  const cli = commandLine(tend.home);
  await cli.json('add', 'Written directly', '--as', 'todo');
  await expect(page.getByText('Written directly')).toBeVisible();

  const { id } = await tend.call('items.add', { description: 'After' });
  expect(await cli.json('get', id)).toMatchObject({ description: 'After' });
});

test('Settings backs up, restores after asking, and undoes the restore', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Backups' });
  const group = page.getByRole('region', { name: 'Backups' });
  await expect(group).toContainText('Daily');
  await tend.call('items.add', { description: 'saved' });
  await group.getByRole('button', { name: 'Back up now' }).click();
  await expect(group).toContainText('Made by you');
  await tend.call('items.add', { description: 'later' });

  await group.getByRole('button', { name: /Restore.*Made by you/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(group).toContainText('Before a restore');
  expect(await titles(tend)).toEqual(['saved']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => titles(tend)).toEqual(['later', 'saved']);
});

test('lines typed while an earlier one waits to be saved are all kept', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  const box = page.getByRole('textbox', { name: 'Quick add' });
  const letThrough = await tend.holdCalls();

  for (const line of ['first', 'second']) {
    await box.pressSequentially(line);
    await box.press('Enter');
  }
  await box.pressSequentially('half a li');
  await letThrough();

  await expect.poll(() => titles(tend)).toEqual(['first', 'second']);
  await expect(page.getByRole('row').filter({ hasText: 'second' })).toBeVisible();
  await expect(box).toHaveValue('half a li');
});

test('a change made while a page is first read shows on that page', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'today' });
  const todosPage = page.getByRole('button', { name: 'Todos' });
  await expect(todosPage).toBeVisible();
  const letThrough = await tend.holdCalls();

  await todosPage.click();
  await page.getByRole('textbox', { name: 'Quick add' }).fill('added meanwhile');
  await page.keyboard.press('Enter');
  await letThrough();

  await expect(page.getByRole('row').filter({ hasText: 'added meanwhile' })).toBeVisible();
});

test('on a full disk the write fails visibly, the typed text stays, and it works once there is room', async ({
  tend,
}) => {
  needsLinux('prlimit');
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  await tend.call('items.add', { description: 'kept' });
  const pid = String(await tend.electron.evaluate(() => process.pid));
  const limit = (bytes) => execFileSync('prlimit', ['--pid', pid, `--fsize=${bytes}:`]);
  limit(statSync(join(tend.home, 'tend.db-wal')).size + 5000);

  const box = page.getByRole('textbox', { name: 'Quick add' });
  await box.fill('typed with care');
  await box.press('Enter');
  await expect(page.getByText(/disk.*full/)).toBeVisible();
  await expect(box).toHaveValue('typed with care');
  expect(await titles(tend)).toEqual(['kept']);

  limit('unlimited');
  await box.press('Enter');
  await expect.poll(() => titles(tend)).toEqual(['kept', 'typed with care']);
  expect(await tend.call('backups.create')).toMatchObject({ kind: 'manual' });
});

test('with a store that was cut to nothing, the start-up dialog restores the latest backup', async ({
  tend,
  desktop,
}) => {
  const cli = commandLine(tend.home);
  await cli.json('add', 'saved', '--as', 'todo');
  await cli.json('backups', '--now');
  truncateSync(join(tend.home, 'tend.db'));

  const child = spawn(...tend.command(), { env: tend.env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  try {
    await expect.poll(desktop.focusedTitle).toBe('Tend cannot start');
    desktop.press('Tab');
    desktop.press('Return');
    expect(await exited).toEqual([0, null]);
    await expect.poll(() => desktop.hasWindow('Tend'), { timeout: 20_000 }).toBe(true);
    expect(await cli.json('todos')).toMatchObject([{ description: 'saved' }]);
    expect(readdirSync(tend.home).filter((name) => name.startsWith('unusable-'))).toHaveLength(1);
  } finally {
    child.kill('SIGKILL');
    // The app has started itself again. Its lock in this test's data folder ends in its process id.
    const lock = join(tend.home, 'electron', 'SingletonLock');
    const pid = child.exitCode === 0 && Number(readlinkSync(lock).split('-').at(-1));
    if (pid) process.kill(pid, 'SIGKILL');
    await expect.poll(() => desktop.hasWindow('Tend')).toBe(false);
  }
});
