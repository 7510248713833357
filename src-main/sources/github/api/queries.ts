import type { Account } from './account';

/** How many of an issue's pull requests are asked for at first, and for an issue that has more. */
export const LINKED = { usual: 20, most: 100 };

const optional = (fields: Set<string>, name: string, selection = name) => (fields.has(name) ? selection : '');

/** The last thing that happened in the queue or to the head: a push after an ejection ends it. */
export const queueFields = ({ pullFields }: Account) =>
  optional(
    pullFields,
    'mergeQueueEntry',
    `mergeQueueEntry { state }
    queue: timelineItems(last: 1, itemTypes: [
      ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT, PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT
    ]) { nodes { __typename ... on RemovedFromMergeQueueEvent { createdAt reason beforeCommit { oid } } } }`,
  );

const pullLook = (account: Account) => `fragment PullLook on PullRequest {
  __typename id url title state isDraft updatedAt headRefOid mergeable reviewDecision
  ${optional(account.pullFields, 'totalCommentsCount')}
  ${optional(account.pullFields, 'isMergeQueueEnabled')}
  ${queueFields(account)}
  commits(last: 1) { nodes { commit { statusCheckRollup { state } } } }
  reviewCount: reviews(states: [APPROVED, CHANGES_REQUESTED, COMMENTED]) { totalCount }
  dismissedCount: reviews(states: [DISMISSED]) { totalCount }
  requestCount: reviewRequests { totalCount }
  commentCount: comments { totalCount }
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

/** GitHub charges for what a query could return, so the part about issues is left out when there are none. */
export const lookQuery = (account: Account, issues: boolean) => `query Look($ids: [ID!]!) {
  nodes(ids: $ids) { ...PullLook ${issues ? '...IssueLook' : ''} }
}
${pullLook(account)}
${issues ? issueLook(account, 'PullLook', LINKED.usual) : ''}`;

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
fragment Pull on PullRequest {
  ...PullBrief mergedAt closedAt author { __typename login }
  myOpinion: reviews(last: 1, author: $me, states: [APPROVED, CHANGES_REQUESTED, DISMISSED]) {
    nodes { state submittedAt }
  }
  myComment: reviews(last: 1, author: $me, states: [COMMENTED]) { nodes { state submittedAt } }
  reviewRequests(first: 100) { nodes { requestedReviewer { ...Who } } }
  asked: timelineItems(last: 50, itemTypes: [REVIEW_REQUESTED_EVENT]) {
    nodes { ... on ReviewRequestedEvent { createdAt requestedReviewer { ...Who } } }
  }
  comments(last: 20) { nodes { ...Said body } }
}
fragment Issue on Issue {
  ...IssueLook
  reopened: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } }
}
fragment PullBrief on PullRequest {
  ...PullLook viewerDidAuthor latestOpinionatedReviews(first: 30) { nodes { state } }
}
fragment Who on RequestedReviewer { __typename ... on User { login } }
${SAID}
${pullLook(account)}
${issueLook(account, 'PullBrief', linked)}`;
}

export const THREADS = `query Threads($ids: [ID!]!, $count: Int!, $before: String) {
  nodes(ids: $ids) { ... on PullRequest {
    reviewThreads(last: $count, before: $before) {
      pageInfo { hasPreviousPage startCursor }
      nodes {
        opening: comments(first: 1) { nodes { ...Said state } }
        comments(last: 10) { nodes { ...Said state } }
      }
    }
  } }
}
${SAID}`;

/** `nodes` takes 100 ids at most, so this asks twice in one request. */
export const MERGEABLE = `query Mergeable($ids: [ID!]!, $more: [ID!]!) {
  nodes(ids: $ids) { ... on PullRequest { url mergeable } }
  more: nodes(ids: $more) { ... on PullRequest { url mergeable } }
}`;
