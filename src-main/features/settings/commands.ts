import { LATEST_DAY_END } from '../../../src-shared/records/settings';
import { addDays } from '../../../src-shared/time/day';
import type { Clock } from '../../kernel/core/clock';
import type { Feature } from '../../kernel/core/feature';
import { readSettings, settings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';

export const settingsFeature = {
  handlers: {
    'clock.now': ({ now }) => now,
    'settings.get': ({ store }) => readSettings(store),
    'settings.update': ({ store }, changes) => {
      for (const [id, value] of Object.entries<unknown>(changes)) {
        if (value !== undefined) settings.put(store, { id, value });
      }
      return readSettings(store);
    },
  },
} satisfies Feature;

export function withDayEnd(clock: Clock, store: Store): Clock {
  return () => {
    const now = clock();
    const hour = Number(now.local.slice(11, 13));
    if (hour < LATEST_DAY_END && hour < readSettings(store).dayEndsAt) now.today = addDays(now.today, -1);
    return now;
  };
}
