import * as z from 'zod';
import { DEFAULT_SETTINGS, PHONE_CARRIER, type Settings } from '../../../src-shared/records/settings';
import type { Store } from '../store/store';
import { Table } from '../store/table';

/** One row for each setting that the user has chosen. Its id is the setting's name, and `SETTING_SCOPES` says which rows are shared. */
export const settings = new Table<{ id: string; value: unknown }>({
  table: 'settings',
  fields: {
    value: { type: z.unknown, owner: 'user', scope: 'shared', stored: 'json', history: 'said-by-action' },
  },
});

export function readSettings(store: Store): Settings {
  const chosen = settings
    .where(store, `id != '${PHONE_CARRIER}'`)
    .map(({ id, value }) => [id, value] as const);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen) };
}
