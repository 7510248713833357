import { schema as published } from '@octokit/graphql-schema';
import { buildClientSchema, graphql } from 'graphql';
import { checkAccess, itemNode, repositoryNode } from './nodes.js';
import { searchItems } from './search.js';
import { isProtected, mergeStateOf } from './protection.js';
import { actor, paged, problem } from './values.js';
import { commitId } from './world.js';

const NOT_ON_OLD_SERVERS = {
  PullRequest: ['mergeQueueEntry', 'isMergeQueueEnabled', 'totalCommentsCount', 'stack', 'stackEntry'],
  Issue: ['stateReason', 'closedByPullRequestsReferences'],
  Query: ['rateLimit'],
  Mutation: ['enqueuePullRequest'],
};

const schemas = new Map();

function loadSchema(enterprise) {
  const introspection = enterprise ? structuredClone(published.json) : published.json;
  for (const type of enterprise ? introspection.__schema.types : []) {
    type.fields &&= type.fields.filter(({ name }) => !NOT_ON_OLD_SERVERS[type.name]?.includes(name));
    type.enumValues &&= type.enumValues.filter(({ name }) => !name.endsWith('MERGE_QUEUE_EVENT'));
  }
  return buildClientSchema(introspection, { assumeValid: true });
}

function root(world, scopes) {
  const item = (id) => {
    if (!world.items.has(id)) throw problem('NOT_FOUND', `Could not resolve to a node with the id '${id}'.`);
    checkAccess(world.items.get(id).repo);
    return world.items.get(id);
  };
  const refuseIf = (condition, message) => {
    if (condition) throw problem('UNPROCESSABLE', message);
  };
  /** `change` returns the fields to set, and what to add to the record of the write. */
  const mutation =
    (action, change) =>
    ({ input }) => {
      const pull = item(input.pullRequestId);
      refuseIf(pull.state !== 'open', 'Pull request is not open');
      refuseIf((input.expectedHeadOid ?? pull.head) !== pull.head, 'Head branch was modified');
      const [fields, details] = change(pull, input);
      world.update(pull, fields);
      world.writes.push({ action, ref: pull.ref, ...details });
      return { pullRequest: () => itemNode(world, pull) };
    };
  const checkMergeable = (pull) =>
    refuseIf(pull.draft || pull.mergeable === 'CONFLICTING', 'Pull Request is not mergeable');

  return {
    viewer: {
      ...actor(world.viewer),
      organizations: paged(() =>
        [...new Set(world.teams.map((name) => name.split('/')[0]))].map((owner) => ({
          teams: paged(() => world.teams.filter((name) => name.startsWith(`${owner}/`)).map(actor)),
        })),
      ),
    },
    user({ login }) {
      if (!/^[\w-]+$/.test(login)) throw problem('NOT_FOUND', `Could not resolve to a User '${login}'.`);
      return actor(login);
    },
    node: ({ id }) => itemNode(world, item(id)),
    nodes({ ids }) {
      if (ids.length > 100) throw problem('ARGUMENT_LIMIT', 'You may not provide more than 100 node ids.');
      return ids.map(async (id) => itemNode(world, item(id)));
    },
    search({ query, first, after }) {
      if (!(first >= 1 && first <= 100)) throw problem('EXCESSIVE_PAGINATION', 'Give first, 1 to 100.');
      // Unlike REST, GraphQL answers a search that it cannot run with no results.
      const all = searchItems(world, query, ({ saml }) => saml !== 'silent') ?? [];
      const page = paged(() => all.map((found) => async () => itemNode(world, found)));
      return { issueCount: all.length, ...page({ first, after }) };
    },
    repository({ owner, name }) {
      const repo = world.repo(`${owner}/${name}`);
      if (!repo) throw problem('NOT_FOUND', `Could not resolve to a Repository '${owner}/${name}'.`);
      return repositoryNode(world, repo);
    },
    markPullRequestReadyForReview: mutation('ready', () => [{ draft: false }]),
    requestReviews: mutation('request-review', (pull, { userIds, union }) => {
      const logins = userIds.map((id) => id.slice('U_'.length));
      refuseIf(logins.includes(pull.author), 'Review cannot be requested from pull request author');
      return [{ requested: [...new Set([...(union ? pull.requested : []), ...logins])] }, { logins }];
    }),
    mergePullRequest: mutation('merge', (pull, { mergeMethod = 'MERGE', expectedHeadOid }) => {
      checkMergeable(pull);
      refuseIf(pull.usesQueue, 'Changes must be made through the merge queue');
      refuseIf(pull.stack, 'Stacked pull requests cannot be merged with this mutation');
      // An admin's merge goes through branch protection, without being asked to.
      const bypassed = isProtected(pull);
      refuseIf(bypassed && !pull.repo.admin, 'Repository rule violations found');
      return [
        { state: 'merged' },
        { method: mergeMethod, head: expectedHeadOid, ...(bypassed && { bypassed }) },
      ];
    }),
    updatePullRequestBranch: mutation(
      'update-branch',
      (pull, { updateMethod = 'MERGE', expectedHeadOid }) => {
        refuseIf(pull.mergeable === 'CONFLICTING', 'merge conflict between base and head');
        refuseIf(mergeStateOf(pull) !== 'BEHIND', 'There are no new commits on the base branch.');
        refuseIf(
          pull.repo.changedWorkflows && !scopes?.includes('workflow'),
          'refusing to allow a Personal Access Token to create or update workflow `.github/workflows/ci.yml` without `workflow` scope',
        );
        const fields = {
          head: commitId(`update ${pull.head}`),
          mergesBase: true,
          behind: false,
          mergeState: null,
          checks: 'pending',
        };
        return [fields, { method: updateMethod, head: expectedHeadOid }];
      },
    ),
    enqueuePullRequest: mutation('enqueue', (pull, { expectedHeadOid }) => {
      checkMergeable(pull);
      refuseIf(!pull.usesQueue, 'The base branch has no merge queue');
      refuseIf(mergeStateOf(pull) === 'BLOCKED', 'Pull request has not met its requirements');
      return [{ queue: 'queued' }, { head: expectedHeadOid }];
    }),
  };
}

export async function runQuery(world, { query, variables }, enterprise, scopes) {
  if (!schemas.has(enterprise)) schemas.set(enterprise, loadSchema(enterprise));
  const timelines = new Set();
  const eventsOf = (item) => {
    timelines.add(item);
    const pulls = [...timelines].filter(({ kind }) => kind === 'pull');
    return pulls.indexOf(item) < world.mostTimelines ? item.events : [];
  };
  const { data, errors } = await graphql({
    schema: schemas.get(enterprise),
    source: query,
    variableValues: variables,
    rootValue: root(world, scopes),
    contextValue: { eventsOf },
  });
  if (world.choking.some((item) => timelines.has(item)))
    return {
      errors: [{ message: 'Something went wrong while executing your query on 2027-03-10T15:00:00Z.' }],
    };
  return { data, errors: errors?.map((error) => ({ ...error.toJSON(), type: error.originalError?.type })) };
}
