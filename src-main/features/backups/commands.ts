import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { daily } from '../../kernel/core/scheduler';
import { backUp, listBackups } from '../../kernel/store/backups';
import { describeBackup } from './describe';

export const backupFeature = (core: Core) =>
  ({
    longRunning: {
      'backups.create': true,
      'backups.restore': true,
      'backups.search': true,
      'backups.take': true,
    },
    handlers: {
      'backups.list': () => listBackups(core.home).map(describeBackup),
      'backups.search': async (context, input) => (await import('./search')).searchBackup(context, input),
      'backups.take': async (context, input) => (await import('./take')).takeFromBackup(context, input),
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
