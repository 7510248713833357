import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openApp } from '../../src-main/app';
import { momentAt } from '../../src-shared/time/moment';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tend-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real core on a real store, with a clock that the test moves. By default it is
 * Wednesday 10 March 2027, 10:00 in New York, and the user is the actor.
 */
export async function openTestApp({
  now = '2027-03-10T15:00:00Z',
  zone = 'America/New_York',
  home = scratchFolder(),
  env = {},
  runInWorker,
} = {}) {
  let instant = Date.parse(now);
  const core = await openApp({
    home,
    env: { TEND_HOME: home, ...env },
    runInWorker,
    clock: () => momentAt(instant, zone),
  });
  onTestFinished(() => core.close());
  return {
    core,
    home,
    store: core.store,
    // No worker is writing in a test, so a write can skip the gate and give its result at once.
    run: (name, input = {}, actor = 'user') => core.runNow(name, input, actor),
    call: (name, input = {}, actor = 'user') => core.call(name, input, actor),
    get: (id) => core.query('items.get', { id }, 'user').item,
    setNow: (iso) => (instant = Date.parse(iso)),
    advance: ({ days = 0, minutes = 0 }) => (instant += (days * 1440 + minutes) * 60_000),
  };
}
