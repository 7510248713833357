// Acts on the verdicts of `judge-wait.ts`: an item comes into Today, or Tend asks what to do with it.
import type { Item } from '../../../src-shared/records';
import type { Wait } from '../../../src-shared/records/wait-fields';
import { judgeItemWait, ready, type WaitVerdict } from '../../../src-shared/rules/judge-wait';
import { labelOf } from '../../../src-shared/rules/label';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { awaitedRef, evidenceOf, isParked } from '../../../src-shared/rules/wait';
import type { Context } from '../../kernel/core/feature';
import { commandOf, decide, offer } from '../proposals/offer';
import { completionsOf, logbook } from '../../kernel/records/logbook';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { items, WITH_WAIT } from '../../kernel/records/items';
import { changedValues } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';

/** Stores a verdict. An item that is ready is planned for today, unless the user has chosen a later day. */
export function recordVerdict({ store, now }: Context, item: Item, verdict: WaitVerdict): Item {
  const { id, waitState, createdAt } = item;
  if (verdict.status === waitState?.status) return item;
  const startsLater = item.planned !== null && item.planned !== SOMEDAY && item.planned > now.today;
  const unlessLater = verdict.status === 'ready' ? now.today : isParked(item) ? item.planned : null;
  const planned = startsLater ? item.planned : unlessLater;
  return store.because(verdict.evidence ?? 'It is waiting again', () =>
    items.update(store, id, { planned, waitState: { ...verdict, since: waitState?.since ?? createdAt } }),
  );
}

const wasJustReopened = (store: Store, id: string): boolean =>
  changedValues(store, items.name, 'done').some(
    ({ key, old }) => old !== null && key === items.findKey(store, id),
  );

/** Whether the running write has completed an occurrence of a repeating item. */
function hasJustRecurred(store: Store, item: Item, waiting: Item): boolean {
  const [latest] = completionsOf(store, item, 1);
  if (!latest || !logbook.touched(store).includes(latest.id)) return false;
  // A completion from before the wait began can arrive late.
  const since = waiting.waitState?.since ?? waiting.createdAt;
  return store.entry.actor !== 'sync' || latest.sequence > Date.parse(since);
}

function settleItemWait(context: Context, item: Item, wait: Wait): Item {
  const { store } = context;
  const { on } = wait;
  if (!isParked(item) && !wasJustReopened(store, on)) return item;
  const awaited = items.get(store, on);
  // An import brings old completions, together with the item that waits for the next one.
  const recurred =
    awaited?.repeat && hasJustRecurred(store, awaited, item) && !items.touched(store).includes(item.id);
  return recordVerdict(context, item, recurred ? ready(`${on} was completed`) : judgeItemWait(wait, awaited));
}

function askAbout(context: Context, item: Item): void {
  const { id, wait, waitState } = item;
  const isNeedless = wait?.event === 'unreviewed';
  offer(context, {
    source: 'wait',
    key: `wait:${item.uid}`,
    fingerprint: `${waitState?.since} ${wait?.event} ${waitState?.at}`,
    target: id,
    title: labelOf(item).title,
    why: `${evidenceOf(item)}. Approve to ${isNeedless ? 'remove it' : 'stop waiting and plan it for today'}.`,
    verb: isNeedless ? 'remove' : 'change',
    pinned: true,
    command: isNeedless ? commandOf('items.remove', { ids: [id] }) : commandOf('waits.end', { id }),
  });
}

/** Runs at the end of a write, so one Undo takes back both a completion and what it set free. */
export function settleWaits(context: Context): void {
  const { store } = context;
  if (!store.entry.touched.has(items.name)) return;
  const stuck = items
    .where(store, WITH_WAIT)
    .map((item) => (item.wait && !awaitedRef(item.wait) ? settleItemWait(context, item, item.wait) : item))
    .filter(({ waitState }) => waitState?.status === 'impossible');
  for (const proposal of proposals.where(store, `${PENDING} AND source = 'wait'`))
    if (!stuck.some(({ id }) => id === proposal.target)) decide(context, proposal, 'withdrawn');
  for (const item of stuck) askAbout(context, item);
}
