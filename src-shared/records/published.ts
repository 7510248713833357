// The JSON export, the command line and MCP show two things in another way than Tend holds them: an order has a
// numeric `position`, and a snooze until activity has a date that never comes.
import type { Item } from './index';
import { isOrderKey, keyAt, positionOf } from './order-keys';

const NEVER = '9999-12-31';

export const MOST_POSITION = 1e12;

type Json = Record<string, unknown>;

export const withPosition = <Row extends { orderKey: string }>(row: Row) => ({
  ...row,
  position: positionOf(row.orderKey),
});

export const publishedItem = <Shown extends Item>(item: Shown) => ({
  ...item,
  snoozedUntil: item.snoozedUntil ?? (item.snoozedUntilActivity ? NEVER : null),
  handOrder: item.handOrder && withPosition(item.handOrder),
});

/** The position decides where the key is missing, as in an older export, or where the two disagree. */
export function fromPosition(row: Json): Json {
  const { position, orderKey = keyAt(0) } = row;
  // A value that is not valid stays, so that the import reports it.
  if (typeof position !== 'number' || Math.abs(position) > MOST_POSITION) return row;
  if (typeof orderKey !== 'string' || !isOrderKey(orderKey)) return row;
  return { ...row, orderKey: positionOf(orderKey) === position ? orderKey : keyAt(position) };
}

export function fromPublishedItem(item: Json): Json {
  const { handOrder, snoozedUntil, snoozedUntilActivity = snoozedUntil === NEVER } = item;
  return {
    ...item,
    snoozedUntil: snoozedUntilActivity && snoozedUntil === NEVER ? null : snoozedUntil,
    snoozedUntilActivity: snoozedUntilActivity === true ? Boolean(snoozedUntil) : snoozedUntilActivity,
    handOrder: handOrder && typeof handOrder === 'object' ? fromPosition(handOrder as Json) : handOrder,
  };
}
