// What deleting tasks on the phone does to their record.
import type { Item } from '../../../src-shared/records';
import { dayOf } from '../../../src-shared/time/day';
import { skip } from '../../features/items/close';
import { occurrenceOf } from '../../features/items/occurrence';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { listItems } from '../../kernel/records/lists';
import { HELD, isTurn, linksOf, markMissing, scheduledOf, SKIPPED, type LinkHead } from './links';
import type { Carried } from './wanted';

export function trash({ run }: Context, { id }: Carried): void {
  run(listItems.owns(id) ? 'lists.remove' : 'items.remove', { ids: [id] });
}

/** Whether the record itself was deleted, and not just turns of it. A repeat's only task is just one turn. */
export function isWhollyDeleted(links: LinkHead[], isGone: (link: LinkHead) => boolean): boolean {
  const shown = links.filter(({ missing }) => missing !== SKIPPED);
  return (
    shown.some((link) => isGone(link) && !isTurn(link.turn)) || (shown.length > 1 && shown.every(isGone))
  );
}

function skipTurn(context: Context, item: Item, { href, turn }: Pick<LinkHead, 'href' | 'turn'>): void {
  const { repeat } = item;
  if (!repeat || item.done) return;
  const [current, scheduled] = [occurrenceOf(context, item, repeat), scheduledOf(turn)];
  if (scheduled < current.scheduled) return;
  if (scheduled === current.scheduled) skip(context, item);
  // An occurrence can leave out a day, but not one of a day's several times. Such a turn is skipped when it comes.
  else if (repeat.times) markMissing(context.store, href, SKIPPED);
  else {
    const passedEarly = [...(current.passedEarly ?? []), dayOf(scheduled)];
    items.update(context.store, item.id, { occurrence: { ...current, passedEarly } });
  }
}

export function skipTurns(context: Context, uid: string, links: Pick<LinkHead, 'href' | 'turn'>[]): void {
  for (const link of links.toSorted((a, b) => a.turn.localeCompare(b.turn))) {
    const item = items.withUid(context.store, uid);
    if (item) skipTurn(context, item, link);
  }
}

/** The user has approved the deletions that were held. */
export function removeHeld(context: Context, uids: string[]): null {
  const { store, now } = context;
  const isHeld = ({ missing }: LinkHead) => missing === HELD;
  for (const uid of uids) {
    const links = linksOf(store, uid);
    if (links.length > 0 && !isWhollyDeleted(links, isHeld)) skipTurns(context, uid, links.filter(isHeld));
    else
      for (const table of [items, listItems]) {
        const record = table.withUid(store, uid);
        if (record?.trashedAt === null) table.update(store, record.id, { trashedAt: now.instant });
      }
  }
  return null;
}
