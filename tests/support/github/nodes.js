import { checksOf, commitId } from './world.js';

export const problem = (type, message, extensions) => Object.assign(new Error(message), { type, extensions });

export function checkAccess(repo) {
  if (!repo.saml) return;
  throw problem('FORBIDDEN', 'Resource protected by organization SAML enforcement.', { saml_failure: true });
}

/** Pages as GitHub does, and like GitHub refuses to list without a limit of 1 to 100. */
function connection(all, { first, last, after, before }) {
  const from = after ? Number(after) + 1 : 0;
  const to = before ? Number(before) : all.length;
  const start = last ? Math.max(from, to - last) : from;
  const end = first ? Math.min(to, from + first) : to;
  return {
    totalCount: all.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      startCursor: `${start}`,
      endCursor: `${end - 1}`,
    },
    nodes() {
      const size = first ?? last;
      if (!(size >= 1 && size <= 100)) throw problem('EXCESSIVE_PAGINATION', 'Give first or last, 1 to 100.');
      return all.slice(start, end).map((node) => (typeof node === 'function' ? node() : node));
    },
  };
}

const paged = (list) => (args) => connection(list(args), args);

export function actor(login) {
  if (login === null) return null;
  if (login.includes('/')) return { __typename: 'Team', slug: login.split('/')[1] };
  if (login.endsWith('[bot]')) return { __typename: 'Bot', login: login.slice(0, -5) };
  return { __typename: 'User', id: `U_${login}`, login };
}

const said = (world, { by, text = '', at, pending }) => ({
  author: actor(by),
  viewerDidAuthor: by === world.viewer,
  body: text,
  publishedAt: pending ? null : at,
  state: pending ? 'PENDING' : 'SUBMITTED',
});

const review = ({ by, state, at }) => ({
  author: actor(by),
  state,
  submittedAt: state === 'PENDING' ? null : at,
});

const typeName = (name) => name.replace(/(?<!^)[A-Z]/g, '_$&').toUpperCase();

function rollup(item, field) {
  const checks = checksOf(item, field);
  if (checks.length === 0) return null;
  const failed = checks.some(
    ({ conclusion }) => conclusion && !/SUCCESS|NEUTRAL|SKIPPED|STALE/.test(conclusion),
  );
  const derived = failed ? 'FAILURE' : checks.some(({ conclusion }) => !conclusion) ? 'PENDING' : 'SUCCESS';
  const context = ({ name, conclusion, at, run, event, workflow }) => ({
    __typename: 'CheckRun',
    name,
    conclusion,
    startedAt: at ?? item.updatedAt,
    checkSuite: { workflowRun: run && { databaseId: run, event, workflow: { name: workflow } } },
  });
  return {
    state: item[field] === 'ERROR' || item[field] === 'EXPECTED' ? item[field] : derived,
    contexts: paged(() => checks.map(context)),
  };
}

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
        const field = item.head === oid ? 'checks' : commitId(`queue ${item.id}`) === oid && 'queueChecks';
        if (field) return { __typename: 'Commit', statusCheckRollup: rollup(item, field) };
      }
      return null;
    },
  };
}

function pullFields(world, item) {
  const opinions = item.reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const latest = [...new Map(opinions.map((one) => [one.by, one])).values()];
  return {
    __typename: 'PullRequest',
    isDraft: item.draft,
    headRefOid: item.head,
    mergedAt: item.state === 'merged' ? item.closedAt : null,
    mergeable: item.state === 'open' ? item.mergeable : 'UNKNOWN',
    reviewDecision: item.decision,
    isMergeQueueEnabled: item.usesQueue,
    mergeQueueEntry: item.queue === 'queued' ? { state: 'AWAITING_CHECKS', position: 1 } : null,
    totalCommentsCount: item.comments.length + item.threads.flat().length,
    commits: paged(() => [{ commit: { oid: item.head, statusCheckRollup: rollup(item, 'checks') } }]),
    reviews: paged(({ author, states }) =>
      item.reviews
        .filter(({ by, state }) => (!author || by === author) && (!states || states.includes(state)))
        .map(review),
    ),
    latestOpinionatedReviews: paged(() => latest.filter(({ state }) => state !== 'DISMISSED').map(review)),
    reviewRequests: paged(() => item.requested.map((name) => ({ requestedReviewer: actor(name) }))),
    reviewThreads: paged(() =>
      item.threads.map((thread) => ({ comments: paged(() => thread.map((one) => said(world, one))) })),
    ),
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
  const { id, url, title, number, updatedAt, closedAt } = item;
  const node = {
    ...{ id, url, title, number, updatedAt, closedAt },
    state: item.state.toUpperCase(),
    author: actor(item.author),
    viewerDidAuthor: item.author === world.viewer,
    repository: () => repositoryNode(world, item.repo),
    comments: paged(() => item.comments.map((one) => said(world, one))),
    timelineItems: paged(({ itemTypes }) =>
      item.events
        .filter((event) => !itemTypes || itemTypes.includes(typeName(event.__typename)))
        .map((event) => ({ ...event, requestedReviewer: actor(event.name ?? null) })),
    ),
    ...(item.kind === 'pull' ? pullFields(world, item) : issueFields(world, item)),
  };
  for (const { field } of world.broken.filter((broken) => broken.item === item)) {
    node[field] = problem('SERVICE_UNAVAILABLE', `${field} is not available just now.`);
  }
  return node;
}
