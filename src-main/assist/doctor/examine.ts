import { version } from '../../../package.json';
import type { Check, Examination } from '../../../src-shared/rules/doctor/report';
import { messageOf } from '../../../src-shared/errors';
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { folderStatus } from '../../connections/folder/state';
import { keychainAnswers } from '../../platform/keychain';
import { checkConnections, checkNetwork, type Sources } from './connections';
import { checkBackup, checkFolder, storeFailure } from './data';
import { checkDesktop, WITHOUT_DESKTOP, type DesktopProbe } from './desktop';
import { checkPhone } from './phone';
import { checkSync } from './sync';

const systemOf = (appRunning: boolean): Examination['system'] => ({
  tend: version,
  electron: process.versions.electron ?? 'unknown',
  platform: process.platform,
  arch: process.arch,
  appRunning,
});

/** One check that throws must not cost the others. */
function attempt(check: () => Check): Check {
  try {
    return check();
  } catch (error) {
    return { finding: 'check-failed', detail: messageOf(error) };
  }
}

export async function examine(core: Core, sources: Sources, desktop?: DesktopProbe): Promise<Examination> {
  const { home, store } = core;
  const [onDesktop, connections, storeCheck] = await Promise.all([
    desktop ? checkDesktop(core, desktop) : WITHOUT_DESKTOP,
    checkConnections(core, sources),
    core.call('doctor.checkStore', {}, 'system').catch((error: unknown) => storeFailure(home, error)),
  ]);
  return {
    system: systemOf(desktop !== undefined),
    checks: {
      ...onDesktop,
      ...connections,
      store: storeCheck,
      backup: attempt(() => checkBackup(home, core.clock().instant, store)),
      folder: attempt(() => checkFolder(folderStatus(store))),
      sync: attempt(() => checkSync(core.query('sync.status', {}, 'system'), core.clock())),
      phone: attempt(() => checkPhone(core.query('phone.status', {}, 'system'), core.clock())),
    },
  };
}

/** What can still be checked when opening or reading the store has failed with `error`. */
export async function examineWithoutStore(home: string, now: Instant, error: unknown): Promise<Examination> {
  const unchecked: Check = { finding: 'needs-store' };
  return {
    system: systemOf(false),
    checks: {
      ...WITHOUT_DESKTOP,
      keychain: (await keychainAnswers()) ? { finding: 'keychain-answers' } : unchecked,
      network: await checkNetwork(true),
      github: unchecked,
      slack: unchecked,
      calendar: unchecked,
      mail: unchecked,
      model: unchecked,
      store: attempt(() => storeFailure(home, error)),
      backup: attempt(() => checkBackup(home, now)),
      folder: unchecked,
      sync: unchecked,
      phone: unchecked,
    },
  };
}
