import { spawnSync } from 'node:child_process';
import { readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { messageOf } from '../../src-shared/errors';
import { scratchFolder } from '../support/app.js';

test('an error of the operating system is told in words, without its code', async () => {
  const folder = scratchFolder();
  const missing = join(folder, 'missing');
  expect(await readFile(missing).catch(messageOf)).toBe(
    `${missing} could not be used, because it is missing or its folder does not exist.`,
  );
  for (const message of [await readlink(folder).catch(messageOf), messageOf(spawnSync(folder).error)]) {
    expect(message).toContain(`${folder} could not be used, because `);
    expect(message.replace(folder, '')).not.toMatch(/E[A-Z]{3}/);
  }
});
