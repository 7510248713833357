import { commitNode, queueCommitOf } from './checks.js';
import { mergeStateOf } from './protection.js';
import { actor, paged, problem } from './values.js';

export function checkAccess(repo) {
  if (!repo.saml) return;
  throw problem('FORBIDDEN', 'Resource protected by organization SAML enforcement.', { saml_failure: true });
}

const said = (world, { by, text = '', at, pending }, url) => ({
  url,
  author: actor(by),
  viewerDidAuthor: by === world.viewer,
  body: text,
  createdAt: at,
  publishedAt: pending ? null : at,
  state: pending ? 'PENDING' : 'SUBMITTED',
});

function reviewNode(world, item, review) {
  const pending = review.state === 'PENDING';
  const url = `${item.url}#pullrequestreview-${item.reviews.indexOf(review) + 1}`;
  return {
    ...said(world, { ...review, pending }, url),
    state: review.state,
    submittedAt: pending ? null : review.at,
  };
}

const threadNode = (world, item, thread, index) => ({
  path: thread[0]?.path ?? 'src/index.ts',
  isResolved: item.resolved.includes(index),
  comments: paged(() =>
    thread.map((one, n) => said(world, one, `${item.url}#discussion_r${index * 100 + n + 1}`)),
  ),
});

function stackOf(world, item) {
  if (!item.stack) return { stack: null, stackEntry: null };
  const entries = item.stack.map((ref, index) => ({
    position: index + 1,
    pullRequest: () => itemNode(world, world.find(ref)),
  }));
  const stack = { size: entries.length, entries: paged(() => entries) };
  return { stack, stackEntry: { ...entries[item.stack.indexOf(item.ref)], stack } };
}

const typeName = (name) => name.replace(/(?<!^)[A-Z]/g, '_$&').toUpperCase();

export function repositoryNode(world, repo) {
  checkAccess(repo);
  const [owner, name] = repo.name.split('/');
  return {
    name,
    owner: { __typename: 'Organization', login: owner },
    viewerDefaultMergeMethod: repo.mergeMethod,
    issueOrPullRequest({ number }) {
      if (!repo.numbers.has(number)) throw problem('NOT_FOUND', `Could not resolve the number ${number}.`);
      return itemNode(world, repo.numbers.get(number));
    },
    object({ oid }) {
      for (const item of repo.numbers.values()) {
        const field = item.head === oid ? 'checks' : queueCommitOf(item) === oid && 'queueChecks';
        if (field) return commitNode(item, field);
      }
      return null;
    },
  };
}

/** GitHub links no account to an app's commits. */
const gitActor = (name) => ({ name, user: name?.endsWith('[bot]') ? null : actor(name) });

const originOf = (item, { committedAt, authoredAt, mergesBase, writtenBy, pushedBy }) => ({
  committedDate: committedAt,
  authoredDate: authoredAt ?? committedAt,
  author: gitActor(writtenBy ?? item.author),
  committer: gitActor(pushedBy ?? item.author),
  parents: { totalCount: mergesBase ? 2 : 1 },
});

function pullFields(world, item) {
  const opinions = item.reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const latest = [...new Map(opinions.map((one) => [one.by, one])).values()];
  const review = (one) => reviewNode(world, item, one);
  return {
    __typename: 'PullRequest',
    ...stackOf(world, item),
    headRefName: item.branch,
    baseRefName: item.base,
    additions: item.additions,
    deletions: item.deletions,
    changedFiles: item.changedFiles,
    mergeStateStatus: () => mergeStateOf(item),
    isDraft: item.draft,
    headRefOid: item.head,
    mergedAt: item.state === 'merged' ? item.closedAt : null,
    mergeable: item.state === 'open' ? item.mergeable : 'UNKNOWN',
    reviewDecision: item.decision,
    isMergeQueueEnabled: item.usesQueue,
    mergeQueueEntry: item.queue === 'queued' ? { state: 'AWAITING_CHECKS', position: 1 } : null,
    totalCommentsCount: item.comments.length + item.threads.flat().length,
    commits: paged(() => [
      ...item.earlierCommits.map((earlier) => ({ commit: originOf(item, earlier) })),
      { commit: { ...commitNode(item, 'checks'), ...originOf(item, item) } },
    ]),
    reviews: paged(({ author, states }) =>
      item.reviews
        .filter(({ by, state }) => (!author || by === author) && (!states || states.includes(state)))
        .map(review),
    ),
    latestOpinionatedReviews: paged(({ writersOnly }) =>
      latest
        .filter(({ by, state }) => state !== 'DISMISSED' && !(writersOnly && item.repo.readers.includes(by)))
        .map(review),
    ),
    reviewRequests: paged(() => item.requested.map((name) => ({ requestedReviewer: actor(name) }))),
    reviewThreads: paged(() => item.threads.map((thread, index) => threadNode(world, item, thread, index))),
    closingIssuesReferences: paged(() =>
      item.closes.flatMap((ref) => world.find(ref) ?? []).map((issue) => () => itemNode(world, issue)),
    ),
    suggestedReviewers: item.suggested.map((login) => ({ reviewer: actor(login) })),
  };
}

function issueFields(world, item) {
  return {
    __typename: 'Issue',
    stateReason: item.stateReason,
    closedByPullRequestsReferences: paged(({ includeClosedPrs }) =>
      [...world.items.values()]
        .filter((pull) => pull.closes?.some((ref) => world.find(ref) === item))
        .filter((pull) => includeClosedPrs || pull.state === 'open')
        .map((pull) => () => itemNode(world, pull)),
    ),
  };
}

export function itemNode(world, item) {
  checkAccess(item.repo);
  const { id, url, title, number, body, createdAt, updatedAt, closedAt } = item;
  const node = {
    ...{ id, url, title, number, body, createdAt, updatedAt, closedAt },
    publishedAt: createdAt,
    state: item.state.toUpperCase(),
    closed: item.state !== 'open',
    author: actor(item.author),
    viewerDidAuthor: item.author === world.viewer,
    repository: () => repositoryNode(world, item.repo),
    comments: paged(() => item.comments.map((one, n) => said(world, one, `${url}#issuecomment-${n + 1}`))),
    timelineItems: paged(({ itemTypes }, query) =>
      query
        .eventsOf(item)
        .filter((event) => !itemTypes || itemTypes.includes(typeName(event.__typename)))
        .map((event) => ({
          ...event,
          actor: actor(event.by ?? null),
          requestedReviewer: actor(event.name ?? null),
          review: { viewerDidAuthor: event.reviewer === world.viewer },
          beforeCommit: () => commitNode(item, 'queueChecks'),
        })),
    ),
    ...(item.kind === 'pull' ? pullFields(world, item) : issueFields(world, item)),
  };
  for (const { field } of world.broken.filter((broken) => broken.item === item)) {
    node[field] = problem('SERVICE_UNAVAILABLE', `${field} is not available just now.`);
  }
  return node;
}
