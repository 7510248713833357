import type { Core } from '../core/core';
import type { Feature } from '../core/feature';
import { daily } from '../core/scheduler';
import { backUp, listBackups } from '../store/backups';

export const backupFeature = (core: Core) =>
  ({
    longRunning: { 'backups.create': true, 'backups.restore': true },
    handlers: {
      'backups.list': () => listBackups(core.home),
      'backups.create': async ({ actor }) => {
        const kind = actor === 'system' ? 'daily' : 'manual';
        const backup = await backUp(core.store.db, core.home, kind, new Date(core.clock().instant));
        core.emit({ type: 'changed', tables: ['backups'] });
        return backup;
      },
      'backups.restore': async (_context, { id }) => (await import('./restore')).restore(core, id),
    },
    jobs: [{ name: 'backup', isDue: daily, run: () => core.call('backups.create', {}, 'system') }],
  }) satisfies Feature;
