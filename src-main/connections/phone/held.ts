// Tasks that vanish in numbers may be a server's fault, so they wait for the user's answer in one proposal.
import { plural, shorten } from '../../../src-shared/text';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { pendingFor } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { HELD } from './links';

const KEY = 'phone:missing';
const NAMED = 5;

export const heldRecords = (store: Store) =>
  store.all<{ uid: string; title: string }>(
    `SELECT record AS uid, agreed ->> 'title' AS title FROM phone_links WHERE missing = ${HELD}
     GROUP BY record ORDER BY record`,
  );

export const isAnswered = (store: Store): boolean => heldRecords(store).length > 0 && !pendingFor(store, KEY);

export const isProposalOutdated = (store: Store): boolean =>
  digest(pendingFor(store, KEY)?.command?.input.uids ?? []) !==
  digest(heldRecords(store).map(({ uid }) => uid));

/** Lets the next sending put back every task that is held. */
export function releaseHeld(context: Context): void {
  context.store.run(`DELETE FROM phone_links WHERE missing = ${HELD}`);
  withdraw(context, KEY);
}

/** Keeps the one proposal in step with the tasks that are held. */
export function propose(context: Context): void {
  const held = heldRecords(context.store);
  if (held.length === 0) return withdraw(context, KEY);
  const titles = held.slice(0, NAMED).map(({ title }) => `“${shorten(title, 40)}”`);
  const uids = held.map(({ uid }) => uid);
  offer(context, {
    source: 'phone',
    key: KEY,
    fingerprint: crypto.randomUUID(),
    verb: 'remove',
    pinned: true,
    title: `${plural(held.length, 'task')} that vanished from the phone`,
    why: `${titles.join(', ')}${held.length > NAMED ? ' and more' : ''}. Approve to move them to Trash, or decline to send them again. A single turn of a repeat is only skipped`,
    command: commandOf('phone.removeMissing', { uids }),
  });
}
