// The JSON export, the command line and MCP show two things in another way than Tend holds them: an order has a
// numeric `position`, and a snooze until activity has a date that never comes.
import type { Item } from './index';
import { keyAt, positionOf } from './order-keys';

const NEVER = '9999-12-31';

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
export function fromPosition({ position, ...row }: Json): Json {
  if (typeof position !== 'number' || Math.abs(position) > 1e12) return row;
  const agrees = typeof row.orderKey === 'string' && positionOf(row.orderKey) === position;
  return agrees ? row : { ...row, orderKey: keyAt(position) };
}

export function fromPublishedItem(item: Json): Json {
  const { handOrder, snoozedUntil, snoozedUntilActivity = snoozedUntil === NEVER } = item;
  return {
    ...item,
    snoozedUntil: snoozedUntilActivity && snoozedUntil === NEVER ? null : snoozedUntil,
    snoozedUntilActivity: Boolean(snoozedUntil) && snoozedUntilActivity,
    handOrder: handOrder && typeof handOrder === 'object' ? fromPosition(handOrder as Json) : handOrder,
  };
}
