import { createHash } from 'node:crypto';
import type {
  Checks,
  Facts,
  IssueFacts,
  PullFacts,
  PullSummary,
  Snapshot,
} from '../../../../src-shared/records/github';
import {
  listed,
  type Actor,
  type IssueNode,
  type Item,
  type Look,
  type PullBrief,
  type PullLook,
  type PullNode,
  type QueueEvent,
  type Said,
  type ThreadsNode,
} from './nodes';

const LONGEST_COMMENT = 2000;
const REASONS: Record<string, IssueFacts['stateReason']> = {
  COMPLETED: 'completed',
  NOT_PLANNED: 'not-planned',
  DUPLICATE: 'duplicate',
  REOPENED: 'reopened',
};
const OPINIONS: Record<string, PullSummary['decision']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
};

const hash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);
const instant = (time: string | null | undefined) => (time ? new Date(time).toISOString() : null);
const rollup = (pull: PullLook) => listed(pull.commits)[0]?.commit.statusCheckRollup?.state;
const summaries = (facts?: Facts): PullSummary[] => (facts?.kind === 'pull' ? [facts] : (facts?.pulls ?? []));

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

export const isUnchanged = (look: Look, me: string, known: Snapshot) =>
  known.signature.split(' ')[0] === digest(look, me);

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

function checks(pull: PullLook): Checks {
  const state = rollup(pull);
  if (!state) return 'none';
  if (state === 'SUCCESS') return 'passing';
  return state === 'FAILURE' || state === 'ERROR' ? 'failing' : 'pending';
}

/** `reviewDecision` is null, even after an approval, on a branch that requires no review. */
function decision(pull: PullBrief): PullSummary['decision'] {
  if (pull.reviewDecision) return OPINIONS[pull.reviewDecision] ?? null;
  const states = listed(pull.latestOpinionatedReviews).map((review) => review.state);
  if (states.includes('CHANGES_REQUESTED')) return 'changes-requested';
  return states.includes('APPROVED') ? 'approved' : null;
}

function summary(pull: PullBrief, known: Snapshot | null): PullSummary {
  const state = pull.state === 'MERGED' ? 'merged' : pull.state === 'CLOSED' ? 'closed' : 'open';
  const ejected = ejectionWord(pull, known)?.endsWith(`=${pull.headRefOid}`);
  const before =
    known?.nodeId === pull.id
      ? summaries(known.facts)[0]
      : summaries(known?.facts).find(({ url }) => url === pull.url);
  return {
    url: pull.url,
    title: pull.title,
    state,
    draft: pull.isDraft,
    mine: pull.viewerDidAuthor,
    headOid: pull.headRefOid,
    conflicts: before?.conflicts ?? false,
    checks: checks(pull),
    decision: decision(pull),
    reviewersAsked: pull.requestCount?.totalCount ?? 0,
    queue: state === 'open' && pull.mergeQueueEntry ? 'queued' : ejected ? 'ejected' : null,
    usesQueue: pull.isMergeQueueEnabled ?? false,
  };
}

/** A reply in a thread counts as a comment review, so comments never outrank an opinion. */
function myReview(pull: PullNode): PullFacts['myReview'] {
  const opinion = listed(pull.myOpinion)[0];
  const opinionAt = instant(opinion?.submittedAt);
  const verdict = opinion && OPINIONS[opinion.state];
  if (verdict && opinionAt) return { verdict, at: opinionAt };
  const at = instant(listed(pull.myComment)[0]?.submittedAt);
  // A dismissal also ends what was said before the dismissed review.
  return at && at > (opinionAt ?? '') ? { verdict: 'commented', at } : null;
}

/** A deleted account has no author, and GitHub shows it as "ghost". */
function byOther(said: Said): { by: string; at: string } | null {
  const at = instant(said.publishedAt);
  if (!at || said.viewerDidAuthor || said.author?.__typename === 'Bot') return null;
  return { by: said.author?.login ?? 'ghost', at };
}

export function latestReply(pages: ThreadsNode[]): PullFacts['reply'] {
  let latest: PullFacts['reply'] = null;
  for (const thread of pages.flatMap((page) => listed(page.reviewThreads))) {
    const sent = (list: typeof thread.comments) => listed(list).filter(({ state }) => state !== 'PENDING');
    let afterMine = sent(thread.opening).some((said) => said.viewerDidAuthor);
    for (const said of sent(thread.comments)) {
      afterMine ||= said.viewerDidAuthor;
      const reply = afterMine ? byOther(said) : null;
      if (reply && reply.at > (latest?.at ?? '')) latest = reply;
    }
  }
  return latest;
}

function pullFacts(pull: PullNode, me: string, known: Snapshot | null): PullFacts {
  const isMe = ({ requestedReviewer: who }: { requestedReviewer: Actor }) =>
    who?.__typename === 'User' && who.login === me;
  return {
    kind: 'pull',
    ...summary(pull, known),
    author: pull.author?.login ?? null,
    closedAt: pull.state === 'OPEN' ? null : instant(pull.mergedAt ?? pull.closedAt),
    myReview: myReview(pull),
    reviewers: listed(pull.reviewRequests).flatMap(({ requestedReviewer }) => requestedReviewer?.login ?? []),
    requested: listed(pull.reviewRequests).some(isMe),
    requestedAt: instant(listed(pull.asked).findLast(isMe)?.createdAt),
    reply: null,
    comments: listed(pull.comments).flatMap((said) => {
      const other = byOther(said);
      return other ? [{ ...other, text: said.body.slice(0, LONGEST_COMMENT) }] : [];
    }),
    activity: '',
  };
}

function issueFacts(issue: IssueNode, known: Snapshot | null): IssueFacts {
  const closed = issue.issueState === 'CLOSED';
  return {
    kind: 'issue',
    url: issue.url,
    title: issue.title,
    state: closed ? 'closed' : 'open',
    stateReason: REASONS[issue.stateReason ?? ''] ?? null,
    closedAt: closed ? instant(issue.closedAt) : null,
    reopenedAt: instant(listed(issue.reopened)[0]?.createdAt),
    pulls: listed(issue.linked).map((pull) => summary(pull, known)),
    activity: '',
  };
}

/** Its `conflicts` and `activity` are final only after `settle`. */
export function toSnapshot(item: Item, me: string, known: Snapshot | null): Snapshot {
  const ejections = pullsOf(item).flatMap((pull) => ejectionWord(pull, known) ?? []);
  return {
    nodeId: item.id,
    signature: [digest(item, me), ...ejections].join(' '),
    facts: item.__typename === 'Issue' ? issueFacts(item, known) : pullFacts(item, me, known),
  };
}

/** Applies the mergeability that GitHub has worked out, by address. Any other pull request keeps its own. */
export function settle(snapshot: Snapshot, conflicting: Map<string, boolean>): Snapshot {
  const apply = <T extends PullSummary>(pull: T): T => ({
    ...pull,
    conflicts: pull.state === 'open' && (conflicting.get(pull.url) ?? pull.conflicts),
  });
  const old = snapshot.facts;
  const facts = old.kind === 'pull' ? apply(old) : { ...old, pulls: old.pulls.map(apply) };
  const activity = hash([snapshot.signature, summaries(facts).map((pull) => pull.conflicts)]);
  return { ...snapshot, facts: { ...facts, activity } };
}
