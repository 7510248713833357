// Alerts that the system failed to show. They wait in the store, so they also outlast a restart.
import { shorten } from '../../../src-shared/text';
import type { Alert } from '../../../src-shared/rules/views';
import { isClosed, isInTrash } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { findItem } from '../items/find';

const UNSHOWN = 'alerts.unshown';
const MOST_SEPARATE = 3;

interface Unshown {
  alert: Alert;
  /** Its item's due date and snooze when it failed. */
  timing: string | null;
}

/** Null for an item that is finished or gone. */
function timingOf(context: Context, { item: about }: Alert): string | null {
  if (!about) return '';
  const item = findItem(context, about.id);
  return item && !isClosed(item) && !isInTrash(item)
    ? `${item.due} ${item.snoozedUntil} ${item.snoozedUntilActivity}`
    : null;
}

export function putBackAlerts(context: Context, alerts: Alert[]): null {
  const { store } = context;
  const added = alerts.map((alert) => ({ alert, timing: timingOf(context, alert) }));
  store.remember(UNSHOWN, [...(store.recall<Unshown[]>(UNSHOWN) ?? []), ...added]);
  return null;
}

/** Leaves out an alert whose item was finished, moved or snoozed meanwhile. Many alerts become one. */
export function takeUnshownAlerts(context: Context): Alert[] {
  const unshown = context.store.recall<Unshown[]>(UNSHOWN);
  if (!unshown) return [];
  context.store.remember(UNSHOWN, undefined);
  const alerts = unshown
    .filter(({ alert, timing }) => timing !== null && timing === timingOf(context, alert))
    .map(({ alert }) => alert);
  if (alerts.length <= MOST_SEPARATE) return alerts;
  const lines = alerts.slice(-MOST_SEPARATE).map(({ title }) => shorten(title, 70));
  return [{ title: 'Some notifications could not be shown earlier', body: lines.join('\n'), item: null }];
}
