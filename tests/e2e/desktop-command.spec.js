import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/lib/project.js';
import { expect, test } from '../support/electron.js';

const BIN = join(root, 'scripts', 'tend.cjs');
const command = (tend, ...args) => promisify(execFile)(process.execPath, [BIN, ...args], { env: tend.env });

test('what the command line adds appears in the open popover', async ({ tend }) => {
  await tend.launch({ args: ['--show=add'] });
  await expect.poll(() => tend.isVisible('add')).toBe(true);

  await command(tend, 'show', 'today');
  await expect.poll(() => tend.isVisible('today')).toBe(true);
  await command(tend, 'add', 'Renew passport today');

  await expect((await tend.page('today')).getByText('Renew passport')).toBeVisible();
});

test('`tend app` runs in the foreground until it is told to end', async ({ tend, desktop }) => {
  const child = spawn(process.execPath, [BIN, 'app'], { env: tend.env });
  const closed = once(child, 'close');
  try {
    await expect.poll(desktop.focusedTitle).toBe('Tend');
  } finally {
    child.kill('SIGTERM');
  }

  expect(await closed).toEqual([0, null]);
  await expect.poll(() => desktop.hasWindow('Tend')).toBe(false);
});
