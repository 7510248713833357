import { DEFAULT_SETTINGS, LATEST_DAY_END, type Settings } from '../../src-shared/settings';
import { addDays } from '../../src-shared/time/day';
import type { Store } from '../store/store';
import { Table } from '../store/table';
import type { Clock } from './clock';
import type { Feature } from './feature';

const stored = new Table<{ id: string; value: unknown }>({ name: 'settings', fields: { value: 'json' } });

export function readSettings(store: Store): Settings {
  const chosen = stored.where(store, 'true').map(({ id, value }) => [id, value] as const);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen) };
}

export const coreFeature: Feature = {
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
};

export function withDayEnd(clock: Clock, store: Store): Clock {
  return () => {
    const now = clock();
    const hour = Number(now.local.slice(11, 13));
    if (hour < LATEST_DAY_END && hour < readSettings(store).dayEndsAt) now.today = addDays(now.today, -1);
    return now;
  };
}
