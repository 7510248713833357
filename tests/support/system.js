// What a Vitest test needs from the computer. Call these inside the test, which is skipped where it cannot run.
import { symlinkSync } from 'node:fs';
import { TestRunner } from 'vitest';

const skip = (reason) => TestRunner.getCurrentTest().context.skip(reason);

/** Only the throwaway desktop has a keyring of its own. Anywhere else the test would write to the user's. */
export function needsThrowawayKeyring() {
  if (!process.env.TEND_THROWAWAY_DESKTOP) skip('Needs the throwaway keyring of `npm test` on Linux.');
}

/** Windows lets only an administrator, or a user in Developer Mode, make a symbolic link. */
export function symlinkOrSkip(target, path) {
  try {
    symlinkSync(target, path);
  } catch (error) {
    if (process.platform !== 'win32' || error.code !== 'EPERM') throw error;
    skip('Needs the right to make symbolic links.');
  }
}
