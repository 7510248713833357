// A sweep that the user did not start announces a close first. The announcement is a proposal, so it is
// withdrawn when its reminder changes, and Keep open is its refusal.
import type { Closing, TodaysCloses } from '../../../src-shared/contract/sweep';
import type { Instant } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { ANNOUNCED, pendingFor, proposals } from '../../kernel/records/proposals';
import { closedBySweep, log } from '../../kernel/records/sweep';
import type { Store } from '../../kernel/store/store';
import { proposalKey } from './overrides';
import { withTitles } from '../../kernel/records/titles';

/** Short of a day, so that a row seen just after one daily sweep closes at the next. */
const NOTICE_HOURS = 20;

const SEEN = 'closes-seen';

/** When each announcement was first on screen, by its uid. No export or import carries this. */
const readSeen = (store: Store) => store.recall<Partial<Record<string, Instant>>>(SEEN) ?? {};

export function markSeen(store: Store, ids: string[], at: Instant): void {
  const seen = readSeen(store);
  const entries = proposals
    .where(store, ANNOUNCED)
    .map(({ id, uid }) => [uid, seen[uid] ?? (ids.includes(id) ? at : undefined)]);
  store.remember(SEEN, Object.fromEntries(entries));
}

/** Whether the user saw this reminder's close announced, long enough ago to have stopped it. */
export function hasHadNotice({ store, now }: Context, reminderId: string): boolean {
  const pending = pendingFor(store, proposalKey(items.need(store, reminderId)));
  const seenAt = pending?.source === 'closing' && readSeen(store)[pending.uid];
  return Boolean(seenAt && Date.parse(now.instant) - Date.parse(seenAt) >= NOTICE_HOURS * 3_600_000);
}

export function listTodaysCloses({ store, now }: Context): TodaysCloses {
  const seen = readSeen(store);
  return {
    closing: proposals
      .where(store, `${ANNOUNCED} ORDER BY id`)
      .map(({ id, uid, target, title, why }): Closing => ({
        id,
        reminderId: target ?? '',
        title,
        why: withTitles(store, why),
        seen: seen[uid] !== undefined,
      })),
    closed: log.where(store, `${closedBySweep('day = :today')} ORDER BY sequence, uid`, { today: now.today }),
  };
}
