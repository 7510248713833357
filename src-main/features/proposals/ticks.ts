// The ticks that the user has set or cleared in Approvals. A tick is not yet an answer, so it is no step of Undo.
import type { Proposal } from '../../../src-shared/records/proposals';
import type { Store } from '../../kernel/store/store';

const KEY = 'approval-ticks';

/** By uid, because a proposal's id can be given out again after a restore. */
type Ticks = Partial<Record<string, boolean>>;

export const readTicks = (store: Store): Ticks => store.recall<Ticks>(KEY) ?? {};

export function setTicks(store: Store, chosen: Proposal[], ticked: boolean): void {
  const before = readTicks(store);
  // The tick of an answered proposal stays, since Undo can bring the proposal back.
  const kept = store.all<{ uid: string }>(
    `SELECT uid FROM proposals WHERE uid IN (SELECT key FROM json_each(:ticks))`,
    { ticks: JSON.stringify(before) },
  );
  store.remember(KEY, {
    ...Object.fromEntries(kept.map(({ uid }) => [uid, before[uid]])),
    ...Object.fromEntries(chosen.map(({ uid }) => [uid, ticked])),
  });
}

/** A row that the user left out stays out when newer evidence replaces its proposal. */
export function keepUnticked(store: Store, replaced: Proposal, replacement: Proposal): void {
  if (readTicks(store)[replaced.uid] === false) setTicks(store, [replacement], false);
}
