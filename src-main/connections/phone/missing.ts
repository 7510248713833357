// What follows when tasks are no longer on the server.
import { isDeepStrictEqual } from 'node:util';
import { plural, shorten } from '../../../src-shared/text';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { pendingFor } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { batches, pacer } from '../../platform/pace';
import { dropLink, linkAt, linksOf, type Link } from './links';
import { trash } from './merge';
import { findCarried, tasksOf, type Choice } from './wanted';

const KEY = 'phone:missing';
const MANY = 5;
const NAMED = 5;
const HEADER = { command: 'phone.run', actor: 'phone' } as const;

/** The values of a link's `missing`. A held task waits for the user's answer, and a skipped turn for its own time. */
export const HELD = 1;
const SKIPPED = 2;

const heldRecords = (store: Store) =>
  store.all<{ uid: string; title: string }>(
    `SELECT record AS uid, agreed ->> 'title' AS title FROM phone_links WHERE missing = ${HELD} ORDER BY record`,
  );

const mark = (store: Store, href: string, missing: number) =>
  store.run('UPDATE phone_links SET missing = :missing WHERE href = :href', { href, missing });

/** `forget` leaves it to the next sending whether the record gets a task again. */
function verdictOn(context: Context, link: Link, choice: Choice): 'forget' | 'skip' | 'deleted' {
  const { store } = context;
  const record = findCarried(store, link.record ?? '');
  const tasks = record ? tasksOf(context, record, choice, linksOf(store, record.uid)) : [];
  const wanted = tasks.find(({ turn }) => turn === link.turn);
  if (wanted?.fields.state !== 'open' || (link.missing === SKIPPED && !wanted.fields.isLater))
    return 'forget';
  if (link.missing === HELD) return 'deleted';
  if (link.etag === null) return 'forget';
  if (wanted.fields.isLater) return 'skip';
  // An edit that the phone never saw survives the deletion.
  const isEdited = (['list', 'title', 'notes', 'steps', 'due', 'state'] as const).some(
    (field) => !isDeepStrictEqual(wanted.fields[field], link.agreed?.[field]),
  );
  return isEdited ? 'forget' : 'deleted';
}

/** Lets the next sending put back every task that is missing. */
export function releaseMissing(context: Context): void {
  context.store.run('DELETE FROM phone_links WHERE missing');
  withdraw(context, KEY);
}

/** Keeps the one proposal in step with the tasks that are held. */
function propose(context: Context): void {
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
    why: `${titles.join(', ')}${held.length > NAMED ? ' and more' : ''}. Approve to move them to Trash, or decline to send them again`,
    command: commandOf('phone.removeMissing', { uids }),
  });
}

/**
 * Settles the links whose tasks have vanished and have not turned up elsewhere. `emptied` has the task lists that
 * are empty, and `lost` those that are missing. It gives the uids of the records that went to Trash.
 */
export async function settleMissing(
  core: Core,
  choice: Choice,
  gone: Set<string>,
  { emptied, lost }: { emptied: string[]; lost: string[] },
): Promise<string[]> {
  const { store } = core;
  // The user has answered, and whatever is still open is to be sent again.
  if (store.count(`phone_links WHERE missing = ${HELD}`) > 0 && !pendingFor(store, KEY))
    await core.write({ ...HEADER, action: '' }, releaseMissing);
  const pause = pacer();
  const found = { forget: [] as Link[], skip: [] as Link[], deleted: [] as Link[] };
  for (const href of gone) {
    const link = linkAt(store, href);
    const verdict = link && core.read('phone', (context) => verdictOn(context, link, choice));
    if (verdict && (verdict === 'forget' || !link.missing)) found[verdict].push(link);
    await pause();
  }
  const { forget, skip, deleted } = found;
  const isMany =
    deleted.length >= MANY ||
    deleted.some(({ collection }) => lost.includes(collection)) ||
    deleted.filter(({ collection }) => emptied.includes(collection)).length > 1;
  for (const group of batches(forget, 200)) {
    await core.bookkeep(() => group.forEach(({ href }) => dropLink(store, href)));
    await pause();
  }
  const proposed = pendingFor(store, KEY)?.command?.input.uids ?? [];
  const isOutdated = digest(proposed) !== digest(heldRecords(store).map(({ uid }) => uid));
  if (skip.length + deleted.length === 0 && !isOutdated) return [];

  const action = isMany || deleted.length === 0 ? 'Proposed' : 'Removed';
  return core.write({ ...HEADER, action }, (context) => {
    for (const { href } of skip) mark(store, href, SKIPPED);
    if (isMany) for (const { href } of deleted) mark(store, href, HELD);
    if (isOutdated || isMany) propose(context);
    return (isMany ? [] : deleted).flatMap((link) => {
      // The record may have been edited while this waited for its turn to write.
      const record = verdictOn(context, link, choice) === 'deleted' && findCarried(store, link.record ?? '');
      dropLink(store, link.href);
      if (record) store.because('Deleted on the phone', () => trash(context, record));
      return record ? record.uid : [];
    });
  });
}
