import type { Settings } from '../../../src-shared/records/settings';
import { firstLines, plural, shorten } from '../../../src-shared/text';
import { dayOf, daysBetween, timeOf } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { formatTime } from '../../../src-shared/time/date-words';
import type { Alert, ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { dateParams, hasComeSql, NOT_SNOOZED } from '../../kernel/records/due-dates';
import { viewOf } from '../../kernel/records/item-views';
import { items, OPEN } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { followSpans } from '../items/due-spans';
import { takeMoveAlerts } from './move-alerts';
import { takeUnshownAlerts } from './unshown-alerts';
import { takeWaitAlerts } from './wait-alerts';

/** More than this many at once become one notification. */
const MOST_SEPARATE = 2;
const NAMED_IN_GROUP = 3;
const NAMED_IN_COMBINED = 5;

export function isQuiet({ notifications, quietHours }: Settings, now: Moment): boolean {
  if (!notifications) return true;
  if (!quietHours) return false;
  const time = now.local.slice(11);
  const { from, to } = quietHours;
  return from <= to ? time >= from && time < to : time >= from || time < to;
}

const nameOf = (item: ItemView) => shorten(item.label, 200);

function alertFor(item: ItemView, now: Moment): Alert {
  const due = item.due ?? now.today;
  const days = daysBetween(dayOf(due), now.today);
  const body =
    days <= 0
      ? `Due at ${formatTime(timeOf(due) ?? '00:00')}`
      : `Overdue: it was due ${days === 1 ? 'yesterday' : `${days} days ago`}`;
  return { title: nameOf(item), body, item: { kind: item.kind, id: item.id } };
}

const ALERT_MARK = `due || ifnull(snoozed_until, '')`;
const UNALERTED = `${OPEN} AND alerted IS NOT ${ALERT_MARK} AND ${hasComeSql('due_key')} AND due_key != :today AND ${NOT_SNOOZED}`;

/**
 * Returns alerts for newly overdue items and marks them as alerted. An item alerts once for each due date and
 * snooze.
 */
function takeOverdue({ store, now }: Context): Alert[] {
  const params = dateParams(now);
  const named = items
    .where(store, `${UNALERTED} ORDER BY due_key DESC LIMIT ${NAMED_IN_GROUP}`, params)
    .map((item) => viewOf({ store, now }, item));
  if (named.length === 0) return [];
  const count = store.runUnjournalled(
    `UPDATE items SET alerted = ${ALERT_MARK} WHERE ${UNALERTED}`,
    params,
  ).changes;
  if (count <= MOST_SEPARATE) return named.map((item) => alertFor(item, now));
  const lines = named.map((item) => shorten(nameOf(item), 70));
  const body = firstLines(lines, NAMED_IN_GROUP, count).join('\n');
  return [{ title: `${plural(count, 'item')} overdue`, body, item: null }];
}

const QUEUE = 'alerts.queued';

/**
 * Queues an alert from background work. It is held during quiet hours, and a later alert on the same topic
 * replaces it.
 */
export function queueAlert(store: Store, topic: string, alert: Alert): void {
  if (readSettings(store).notifications)
    store.remember(QUEUE, { ...store.recall<object>(QUEUE), [topic]: alert });
}

/** Alerts of several kinds can fall due together, above all when Tend starts. */
function combine(alerts: Alert[]): Alert[] {
  if (alerts.length <= MOST_SEPARATE) return alerts;
  // The title of an alert about several items already counts them.
  const lines = alerts.map(({ title, body, item, page }) =>
    shorten(item || page ? `${title} · ${body.split('\n')[0]}` : title, 90),
  );
  const body = firstLines(lines, NAMED_IN_COMBINED).join('\n');
  const page = alerts.every((alert) => alert.page === 'approvals') ? 'approvals' : 'today';
  return [{ title: 'Several things need you', body, item: null, page }];
}

export function takeAlerts(context: Context): Alert[] {
  const { store, now } = context;
  if (isQuiet(readSettings(store), now)) return [];
  // After a sleep, this can run before the job that does the same.
  followSpans(context);
  const queued = store.recall<Record<string, Alert>>(QUEUE);
  if (queued) store.remember(QUEUE, undefined);
  return combine([
    ...takeUnshownAlerts(context),
    ...takeOverdue(context),
    ...takeMoveAlerts(context),
    ...takeWaitAlerts(context),
    ...Object.values(queued ?? {}),
  ]);
}
