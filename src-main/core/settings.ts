import { DEFAULT_SETTINGS, type Settings } from '../../src-shared/settings';
import { backUp } from '../store/backups';
import type { Store } from '../store/store';
import { Table } from '../store/table';
import type { Core } from './core';
import type { Feature } from './feature';
import { daily } from './scheduler';

const stored = new Table<{ id: string; value: unknown }>({ name: 'settings', fields: { value: 'json' } });

export function readSettings(store: Store): Settings {
  const chosen = stored.where(store, 'true').map(({ id, value }) => [id, value] as const);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen) };
}

export const coreFeature = ({ store, home, clock }: Core): Feature => ({
  handlers: {
    'clock.now': ({ now }) => now,
    'settings.get': ({ store }) => readSettings(store),
    'settings.update': ({ store }, changes) => {
      for (const [id, value] of Object.entries<unknown>(changes)) {
        if (value !== undefined) stored.put(store, { id, value });
      }
      return readSettings(store);
    },
  },
  jobs: [
    { name: 'backup', isDue: daily, run: () => backUp(store.db, home, 'daily', new Date(clock().instant)) },
  ],
});
