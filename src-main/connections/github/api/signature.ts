// Decides from a cheap look whether an item has changed, and remembers each ejection from the merge queue.
import { createHash } from 'node:crypto';
import type { Snapshot } from '../../../../src-shared/records/github';
import { listed, type Look, type PullLook, type QueueEvent } from './nodes';

export const hash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

export const rollup = (pull: PullLook) => listed(pull.commits)[0]?.commit.statusCheckRollup?.state;

export const pullsOf = (look: Look): PullLook[] =>
  look.__typename === 'PullRequest' ? [look] : listed(look.linked);

/** Mergeability is left out: it turns UNKNOWN whenever the base branch moves. */
function marks(look: Look): unknown[] {
  const common = [look.id, look.url, look.title, look.updatedAt, look.commentCount];
  if (look.__typename === 'Issue') {
    return [common, look.issueState, look.stateReason, look.closedAt, listed(look.linked).map(marks)];
  }
  return [
    common,
    [look.state, look.isDraft, look.headRefOid, rollup(look), look.reviewDecision],
    [look.isMergeQueueEnabled, Boolean(look.mergeQueueEntry), look.queue],
    [look.reviewCount, look.dismissedCount, look.requestCount, look.totalCommentsCount],
  ];
}

/** A signature is this digest, followed by a word `ID@TIME=HEAD` for each ejection that has been seen. */
const digest = (look: Look, me: string) => hash([me, marks(look)]);

/** Raise this when snapshots gain a fact, so that each stored one is fetched again. */
const FACTS_VERSION = 2;

/** Resolving a thread or joining a stack needs a new fetch, but does not wake a todo that waits for activity. */
export const detailSignature = (look: Look) =>
  hash(
    pullsOf(look).map((pull) => [
      FACTS_VERSION,
      pull.threadStates,
      pull.stack,
      pull.stackEntry,
      pull.checksForbidden,
    ]),
  );

export const isUnchanged = (look: Look, me: string, known: Snapshot) =>
  known.signature.split(' ')[0] === digest(look, me) && known.detailSignature === detailSignature(look);

/** A successful merge leaves the queue with the same event as an ejection. */
export function ejection(pull: Pick<PullLook, 'state' | 'mergeQueueEntry' | 'queue'>): QueueEvent | null {
  const last = listed(pull.queue)[0];
  if (pull.state !== 'OPEN' || pull.mergeQueueEntry) return null;
  return last?.__typename === 'RemovedFromMergeQueueEvent' && !/^merged?$/i.test(last.reason ?? '')
    ? last
    : null;
}

/** The timeline sorts commits by their own dates, so only the remembered head shows a push of older ones. */
function ejectionWord(pull: PullLook, known: Snapshot | null): string | null {
  const event = ejection(pull);
  if (!event) return null;
  const prefix = `${pull.id}@${event.createdAt}=`;
  return known?.signature.split(' ').find((word) => word.startsWith(prefix)) ?? prefix + pull.headRefOid;
}

export const isEjected = (pull: PullLook, known: Snapshot | null): boolean =>
  ejectionWord(pull, known)?.endsWith(`=${pull.headRefOid}`) ?? false;

export const signatureOf = (look: Look, me: string, known: Snapshot | null): string =>
  [digest(look, me), ...pullsOf(look).flatMap((pull) => ejectionWord(pull, known) ?? [])].join(' ');
