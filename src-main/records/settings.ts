import { DEFAULT_SETTINGS, type Settings } from '../../src-shared/records/settings';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const settings = new Table<{ id: string; value: unknown }>({
  name: 'settings',
  fields: { value: 'json' },
});

export function readSettings(store: Store): Settings {
  const chosen = settings.where(store, 'true').map(({ id, value }) => [id, value] as const);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen) };
}
