// What follows when tasks are no longer on the server.
import { isDeepStrictEqual } from 'node:util';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { batches } from '../../platform/pace';
import { isWhollyDeleted, skipTurns, trash } from './deletions';
import { isAnswered, isProposalOutdated, propose, releaseHeld } from './held';
import { dropLink, HELD, linkAt, linksOf, markMissing, SKIPPED, type Link } from './links';
import { findCarried, tasksOf, type Choice } from './wanted';

/** This many deletions at once may be an accident, so they wait in Approvals. */
const MANY = 5;
const HEADER = { command: 'phone.run', actor: 'phone' } as const;
const GUARDED = ['list', 'title', 'notes', 'steps', 'due', 'state'] as const;

/** The vanished tasks of one record. Those that are neither deleted nor forgotten go on waiting. */
interface Verdict {
  uid: string;
  isWhole: boolean;
  deleted: Link[];
  /** The next sending decides whether the record gets these again. */
  forgotten: Link[];
}

function verdictOn(context: Context, uid: string, vanished: Link[], choice: Choice): Verdict {
  const { store } = context;
  const [record, links] = [findCarried(store, uid), linksOf(store, uid)];
  const tasks = record ? tasksOf(context, record, choice, links) : [];
  const wantedAt = (link: Link) => tasks.find(({ turn }) => turn === link.turn)?.fields;
  const isWhole = isWhollyDeleted(links, (link) => vanished.some(({ href }) => href === link.href));
  const { open = [], forgotten = [] } = Object.groupBy(vanished, (link) =>
    wantedAt(link)?.state === 'open' && (link.missing || link.etag !== null) ? 'open' : 'forgotten',
  );
  const fresh = open.filter((link) => !link.missing);
  // An edit that the phone never saw survives the deletion. Only its date is a turn's own.
  const edited = fresh.filter((link) =>
    (isWhole ? GUARDED : (['due'] as const)).some(
      (field) => !isDeepStrictEqual(wantedAt(link)?.[field], link.agreed?.[field]),
    ),
  );
  const kept = isWhole && edited.length > 0 ? fresh : edited;
  const deleted = fresh.filter((link) => !kept.includes(link));
  const waiting = open.filter((link) => link.missing === SKIPPED);
  const mayHaveCome = deleted.length > 0 || waiting.some((link) => !wantedAt(link)?.isLater);
  return {
    uid,
    isWhole: isWhole && deleted.length > 0,
    deleted: mayHaveCome ? [...deleted, ...waiting] : [],
    forgotten: [...forgotten, ...kept],
  };
}

function carryOut(context: Context, { uid, isWhole, deleted }: Verdict): void {
  const { store } = context;
  const record = findCarried(store, uid);
  store.because('Deleted on the phone', () => {
    if (isWhole && record) trash(context, record);
    else skipTurns(context, uid, deleted);
  });
  // The link of a turn that waits to be skipped stays until the record no longer wants that turn.
  for (const { href } of deleted) if (linkAt(store, href)?.missing !== SKIPPED) dropLink(store, href);
}

/**
 * Settles the links whose tasks have vanished and have not turned up elsewhere. `emptied` has the task lists that
 * are empty, and `lost` those that are missing. It gives the uids of the records that it changed.
 */
export async function settleMissing(
  core: Core,
  choice: Choice,
  gone: Set<string>,
  { emptied, lost }: { emptied: string[]; lost: string[] },
): Promise<string[]> {
  const { store } = core;
  // The user has answered, and whatever is still open is to be sent again.
  if (isAnswered(store)) await core.write({ ...HEADER, action: '' }, releaseHeld);
  const vanished = Map.groupBy(
    [...gone].flatMap((href) => linkAt(store, href) ?? []),
    ({ record }) => record ?? '',
  );
  const judge = (context: Context, uid: string) => verdictOn(context, uid, vanished.get(uid) ?? [], choice);
  const verdicts = [...vanished.keys()].map((uid) => core.read('phone', (context) => judge(context, uid)));
  const deletions = verdicts.filter(({ deleted }) => deleted.length > 0);
  const isIn = (urls: string[]) => (verdict: Verdict) =>
    verdict.deleted.some(({ collection }) => urls.includes(collection));
  const isMany =
    deletions.length >= MANY || deletions.some(isIn(lost)) || deletions.filter(isIn(emptied)).length > 1;

  const changed: string[] = [];
  for (const { uid, isWhole } of isMany ? [] : deletions) {
    await core.write({ ...HEADER, action: isWhole ? 'Removed' : 'Skipped' }, (context) => {
      // The record may have been edited while this waited for its turn to write.
      const verdict = judge(context, uid);
      if (verdict.deleted.length === 0) return;
      carryOut(context, verdict);
      changed.push(uid);
    });
  }
  const forgotten = verdicts.flatMap((verdict) => verdict.forgotten);
  for (const group of batches(forgotten, 200))
    await core.bookkeep(() => group.forEach(({ href }) => dropLink(store, href)));
  if (isMany || isProposalOutdated(store)) {
    await core.write({ ...HEADER, action: 'Proposed' }, (context) => {
      if (isMany)
        for (const { href } of deletions.flatMap(({ deleted }) => deleted)) markMissing(store, href, HELD);
      propose(context);
    });
  }
  return changed;
}
