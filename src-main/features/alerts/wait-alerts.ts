import type { Item } from '../../../src-shared/records';
import { firstLines, plural, shorten } from '../../../src-shared/text';
import { labelOf } from '../../../src-shared/rules/label';
import { awaitedRef, waitLine, waitMark } from '../../../src-shared/rules/wait';
import type { Alert } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { dateParams, NOT_SNOOZED } from '../../kernel/records/due-dates';
import { alertedMoves, items, PARKED, WITH_WAIT } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const NAMED_IN_GROUP = 3;

/** The line about a wait, with an awaited item's title in place of its id. */
function lineOf(store: Store, item: Item): string {
  const line = waitLine(item) ?? '';
  const awaited = item.wait && !awaitedRef(item.wait) && items.get(store, item.wait.on);
  return awaited ? line.replace(awaited.id, () => `“${shorten(labelOf(awaited).title, 48)}”`) : line;
}

/** Returns one alert for the waits that have ended and not been notified yet, and marks them as notified. */
export function takeWaitAlerts({ store, now }: Context): Alert[] {
  const alerts: Alert[] = [];
  for (const item of items.where(
    store,
    `${WITH_WAIT} AND NOT ${PARKED} AND ${NOT_SNOOZED}`,
    dateParams(now),
  )) {
    const mark = waitMark(item);
    const alerted = alertedMoves.get(store, item.id);
    if (alerted.includes(mark)) continue;
    alertedMoves.set(store, item.id, [...alerted, mark]);
    const title = shorten(labelOf(item).title, 80);
    alerts.push({ title, body: lineOf(store, item), item: { kind: item.kind, id: item.id } });
  }
  if (alerts.length <= 1) return alerts;
  const lines = alerts.map(({ title, body }) => `${title} · ${body}`);
  const body = firstLines(lines, NAMED_IN_GROUP).join('\n');
  return [{ title: `${plural(alerts.length, 'item')} are ready`, body, item: null }];
}
