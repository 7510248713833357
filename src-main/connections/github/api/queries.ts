import type { Account } from './account';

/** How many of an issue's pull requests are asked for at first, and for an issue that has more. */
export const LINKED = { usual: 20, most: 100 };

const optional = (fields: Set<string>, name: string, selection = name) => (fields.has(name) ? selection : '');

/** The last thing that happened in the queue or to the head: a push after an ejection ends it. */
const queueFields = ({ pullFields }: Account) =>
  optional(
    pullFields,
    'mergeQueueEntry',
    `mergeQueueEntry { state }
    queue: timelineItems(last: 1, itemTypes: [
      ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT, PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT
    ]) { nodes { __typename ... on RemovedFromMergeQueueEvent {
      createdAt reason beforeCommit { oid } actor { __typename login }
    } } }`,
  );

/** The rollup's `state` counts superseded runs when `contexts` is beside it, so jobs have a query of their own. */
const pullLook = (account: Account) => `fragment PullLook on PullRequest {
  __typename id url title state isDraft updatedAt headRefOid mergeable reviewDecision
  ${optional(account.pullFields, 'mergeStateStatus')}
  ${optional(account.pullFields, 'stack', 'stack { size } stackEntry { position }')}
  ${optional(account.pullFields, 'totalCommentsCount')}
  ${optional(account.pullFields, 'isMergeQueueEnabled')}
  ${queueFields(account)}
  commits(last: 1) { nodes { commit { statusCheckRollup { state } } } }
  reviewCount: reviews(states: [APPROVED, CHANGES_REQUESTED, COMMENTED]) { totalCount }
  dismissedCount: reviews(states: [DISMISSED]) { totalCount }
  requestCount: reviewRequests { totalCount }
  commentCount: comments { totalCount }
  threadStates: reviewThreads(last: 50) { totalCount nodes { isResolved } }
}`;

const issueLook = ({ issueFields }: Account, pull: string, linked: number) => `fragment IssueLook on Issue {
  __typename id url title issueState: state updatedAt closedAt
  ${optional(issueFields, 'stateReason')}
  commentCount: comments { totalCount }
  ${optional(
    issueFields,
    'closedByPullRequestsReferences',
    `linked: closedByPullRequestsReferences(first: ${linked}, includeClosedPrs: true) {
      totalCount nodes { ...${pull} }
    }`,
  )}
}`;

const SAID = 'fragment Said on Comment { publishedAt viewerDidAuthor author { __typename login } }';

/** Without `read:org`, asking for a team's name fails the whole query. */
const who = ({ missingScopes }: Account) => `fragment Who on RequestedReviewer {
  __typename ... on User { login } ... on Bot { login }
  ${missingScopes.includes('read:org') ? '' : '... on Team { slug }'}
}`;

/** GitHub charges for what a query could return, so the part about issues is left out when there are none. */
export const lookQuery = (account: Account, issues: boolean) => `query Look($ids: [ID!]!) {
  nodes(ids: $ids) { ...PullLook ${issues ? '...IssueLook' : ''} }
}
${pullLook(account)}
${issues ? issueLook(account, 'PullLook', LINKED.usual) : ''}`;

const EVENTS = `events: timelineItems(last: 50, itemTypes: [
    REVIEW_REQUESTED_EVENT, REVIEW_REQUEST_REMOVED_EVENT, READY_FOR_REVIEW_EVENT, HEAD_REF_FORCE_PUSHED_EVENT,
    REVIEW_DISMISSED_EVENT
  ]) { nodes {
    __typename
    ... on ReviewRequestedEvent { createdAt actor { __typename login } requestedReviewer { ...Who } }
    ... on ReviewRequestRemovedEvent { createdAt removed: requestedReviewer { __typename } }
    ... on ReadyForReviewEvent { createdAt }
    ... on HeadRefForcePushedEvent { createdAt actor { __typename login } }
    ... on ReviewDismissedEvent { createdAt review { viewerDidAuthor } }
  } }`;

export const timelinesQuery = (account: Account) => `query Timelines($ids: [ID!]!) {
  nodes(ids: $ids) { ... on PullRequest { ${queueFields(account)} ${EVENTS} } }
}
${who(account)}`;

/** Row N takes the variables oN, rN and nN, and answers under the alias iN. */
export function itemsQuery(account: Account, count: number, linked: number): string {
  const rows = Array.from({ length: count }, (_, row) => row);
  const variables = rows.map((row) => `$o${row}: String!, $r${row}: String!, $n${row}: Int!`);
  const fields = rows.map(
    (row) => `i${row}: repository(owner: $o${row}, name: $r${row}) {
      item: issueOrPullRequest(number: $n${row}) { ...Pull ...Issue }
    }`,
  );
  return `query Items($me: String!, ${variables.join(', ')}) { ${fields.join('\n')} }
fragment Issue on Issue {
  ...IssueLook createdAt body viewerDidAuthor author { __typename login }
  reopened: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } }
  comments(last: 20) { nodes { ...Said body url } }
}
fragment Pull on PullRequest {
  ...PullLook createdAt body viewerDidAuthor author { __typename login }
  mergedAt closedAt headRefName baseRefName additions deletions changedFiles
  latestCommits: commits(last: 5) { nodes { commit {
    authoredDate committedDate parents { totalCount }
    author { name user { login } } committer { name user { login } }
  } } }
  latestOpinionatedReviews(first: 30, writersOnly: true) { nodes { ...Review } }
  recentReviews: reviews(last: 30) { nodes { ...Review } }
  myOpinion: reviews(last: 1, author: $me, states: [APPROVED, CHANGES_REQUESTED, DISMISSED]) {
    nodes { state submittedAt }
  }
  myComment: reviews(last: 1, author: $me, states: [COMMENTED]) { nodes { state submittedAt } }
  reviewRequests(first: 100) { nodes { requestedReviewer { ...Who } } }
  ${EVENTS}
  comments(last: 20) { nodes { ...Said body url } }
}
fragment Review on PullRequestReview { state submittedAt body url viewerDidAuthor author { __typename login } }
${who(account)}
${SAID}
${pullLook(account)}
${issueLook(account, 'Pull', linked)}`;
}

const THREADS = `fragment Threads on PullRequestReviewThreadConnection {
  pageInfo { hasPreviousPage startCursor }
  nodes {
    isResolved path
    opening: comments(first: 1) { nodes { ...Said body url state } }
    comments(last: 10) { totalCount nodes { ...Said body url state } }
  }
}
${SAID}`;

const CHECKS = `fragment Checks on StatusCheckRollupContextConnection {
  pageInfo { hasPreviousPage startCursor }
  nodes {
    __typename
    ... on CheckRun {
      name conclusion startedAt completedAt detailsUrl
      checkSuite { workflowRun { databaseId event workflow { name } } }
    }
    ... on StatusContext { context state targetUrl createdAt }
  }
}`;

const COMMIT_CHECKS = 'oid statusCheckRollup { contexts(last: 100) { ...Checks } }';

const REMOVAL = `removal: timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
  nodes { ... on RemovedFromMergeQueueEvent { beforeCommit { ${COMMIT_CHECKS} } } }
}`;

/** The queue's commit comes from the timeline, so it is asked for only after an ejection. */
export const threadsAndJobsQuery = (ejected: boolean) => `query ThreadsAndJobs($ids: [ID!]!) {
  nodes(ids: $ids) { ... on PullRequest {
    reviewThreads(last: 50) { ...Threads }
    commits(last: 1) { nodes { commit { ${COMMIT_CHECKS} } } }
    ${ejected ? REMOVAL : ''}
  } }
}
${THREADS}
${CHECKS}`;

export const EARLIER_THREADS = `query EarlierThreads($ids: [ID!]!, $before: String) {
  nodes(ids: $ids) { ... on PullRequest { reviewThreads(last: 100, before: $before) { ...Threads } } }
}
${THREADS}`;

export const CHECKS_OF_COMMIT = `query Checks($owner: String!, $repo: String!, $oid: GitObjectID!, $before: String) {
  repository(owner: $owner, name: $repo) { object(oid: $oid) { ... on Commit {
    statusCheckRollup { contexts(last: 100, before: $before) { ...Checks } }
  } } }
}
${CHECKS}`;

/** `nodes` takes 100 ids at most, so this asks twice in one request. */
export const mergeableQuery = ({ pullFields }: Account) => `query Mergeable($ids: [ID!]!, $more: [ID!]!) {
  nodes(ids: $ids) { ...Mergeability }
  more: nodes(ids: $more) { ...Mergeability }
}
fragment Mergeability on PullRequest { url mergeable ${optional(pullFields, 'mergeStateStatus')} }`;
