import type { Item } from '../../../src-shared/records';
import { firstLines, plural, shorten } from '../../../src-shared/text';
import { labelOf } from '../../../src-shared/rules/label';
import { moveLine, myMoves } from '../../../src-shared/rules/move';
import type { Alert } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { dateParams, NOT_SNOOZED } from '../../kernel/records/due-dates';
import { alertedMoves, FOLLOWED, items } from '../../kernel/records/items';

const NAMED_IN_GROUP = 3;

const titleOf = (item: Item) => shorten(labelOf(item).title, 80);

/**
 * Returns one alert for the moves that have not been notified yet, and marks them as notified. It reads the
 * moves as they are now, so one that ended during quiet hours or a snooze is never announced.
 */
export function takeMoveAlerts({ store, now }: Context): Alert[] {
  const news: { item: Item; lines: string[] }[] = [];
  for (const item of items.where(store, `${FOLLOWED} AND ${NOT_SNOOZED}`, dateParams(now))) {
    const mine = myMoves(item);
    const alerted = mine.length > 0 ? alertedMoves.get(store, item.id) : [];
    const fresh = mine.filter(({ id }) => !alerted.includes(id));
    if (fresh.length === 0) continue;
    alertedMoves.set(store, item.id, [...alerted, ...fresh.map(({ id }) => id)]);
    news.push({ item, lines: fresh.map((move) => moveLine(move, item)) });
  }
  if (news.length <= 1) {
    return news.map(({ item, lines }) => ({
      title: titleOf(item),
      body: lines.slice(0, NAMED_IN_GROUP).join('\n'),
      item: { kind: item.kind, id: item.id },
    }));
  }
  const lines = news.map(({ item, lines }) => `${titleOf(item)}: ${lines[0]}`);
  const body = firstLines(lines, NAMED_IN_GROUP).join('\n');
  return [{ title: `Your move on ${plural(news.length, 'item')}`, body, item: null }];
}
