/**
 * A GitHub on 127.0.0.1. GraphQL runs against GitHub's published schema, so a wrong field fails.
 *
 *   const github = await startGitHub({ viewer: 'me', token, scopes: 'repo, read:org', enterprise: false });
 *   github.api, github.token, await github.close()
 *   github.requests   [{ method, path, operation, variables, body, authorization }]; empty it with `length = 0`
 *   github.writes     [{ action: 'ready' | 'request-review' | 'merge' | 'enqueue' | 'rerun' | 'update-branch'
 *                     | 'create-issue', ref, ... }]; a merge past branch protection has `bypassed: true`
 *
 * `clock` gives the time of each event in milliseconds. It must not go back.
 * `enterprise` serves /api/v3 as an old server: no merge queue, stacks, stateReason, linked pull requests or rate limit.
 *
 * pull('acme/api#4', fields) and issue(ref, fields) create an item or merge fields into it, and return its record
 * (with `url` and `id`). Without fields they only read. A list replaces the old one. An entry without `at` gets
 * the time at which it first appears. `by` is a login; null is a deleted account, and 'name[bot]' a bot.
 *
 *   Both   title, author (default: the viewer), state ('open' | 'closed' | 'merged'), closedAt, updatedAt,
 *          createdAt, body, assignees: [login], comments: [{ by, text, at }]
 *   Pull   draft, head (a commit id), mergeable ('MERGEABLE' | 'CONFLICTING' | 'UNKNOWN'),
 *          checks: 'passing' | 'failing' | 'pending' | 'none' | a rollup state | [check]
 *            check: { name, conclusion, workflow, event, run (its id; null outside Actions), at, required,
 *              status (true for a commit status) }; a later one of the same name supersedes it
 *          decision (the raw reviewDecision; default null), reviews: [{ by, state: 'APPROVED' | ..., text, at }]
 *          requested: [login | 'org/team'] (a new name is a request made now, or at `requestedAt`;
 *            a new review clears its author's request unless `requested` is given with it)
 *          threads: [[{ by, text, at, pending, path }]], resolved: [a thread's index], closes: [ref], suggested: [login]
 *          usesQueue, queue ('queued' | 'ejected' | null), queueChecks: [check] (on the queue's commit)
 *            with 'ejected': queueReason ('failed_checks' | 'manual' | 'merge_conflict' | ...), queueBy, queueAt
 *          branch, base, additions, deletions, changedFiles, stack: [ref] (nearest to the base first)
 *          committedAt (the head's own date; now, for a new head), forced and pushedBy (with a new head)
 *          behind (its base requires it to be up to date), mergeState (overrides the derived mergeStateStatus)
 *   Issue  stateReason ('COMPLETED' | 'NOT_PLANNED' | 'DUPLICATE')
 *
 *   repo('acme/api', { mergeMethod, canPush, saml (true, or 'silent' to be left out of GraphQL's searches), changedWorkflows, admin, requiresResolution, readers: [login without write access],
 *     forbids: 'rollup' | 'contexts' (what a fine-grained token cannot read) })
 *   teams(['acme/core'])   the viewer's teams
 *   file('acme/api', 'docs/run.md', text, branch = 'main')
 *   log('acme/api', job, text)   a job's id is its place among the checks, from 1; null text has expired
 *     It is served by another host, whose requests are in github.downloads: [{ url, authorization }]
 *   rename('acme/api', 'acme/core')    transfer('acme/api#4', 'acme/web#9')    remove(ref)
 *
 * Trouble lasts until recover():
 *   offline()    hang()    rejectToken()    incompleteSearch()    redirect(address)
 *   rateLimit('RATE_LIMITED' | 'RATE_LIMIT' | 'secondary', seconds = 600)
 *   tooHeavy(most, 502 | 504 | 'hang')     fails any query about more than `most` items, as the time limit does
 *   choke(ref)                             fails any query that reads its timeline, with an error that has no type
 *   dropTimelines(most)                    empties, in silence, a query's timelines after the first `most`
 *   expireToken(next)                      accepts only the token `next` from now on
 *   announceExpiry(header)                 sends the header of a token that will expire
 *   breakField(ref, 'mergeQueueEntry')     answers partly: that field is null, with an error
 *   intercept((request) => reply)          a reply is { status, headers, body } or 'hang'; undefined passes
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { runQuery } from './graphql.js';
import { logStorage } from './logs.js';
import { answerRest } from './rest.js';
import { World } from './world.js';

const LIMIT = 5000;
/** GitHub takes extra points for a request that runs out of time, and does not say how many. */
const TIMEOUT_PENALTY = 50;

const limitHeaders = (remaining, seconds, resource = 'graphql') => ({
  'x-ratelimit-limit': LIMIT,
  'x-ratelimit-remaining': remaining,
  'x-ratelimit-reset': Math.floor(Date.now() / 1000) + seconds,
  'x-ratelimit-resource': resource,
});

function limited({ path }, kind, seconds) {
  if (kind === 'secondary') {
    const body = { message: 'You have exceeded a secondary rate limit.' };
    return { status: 403, headers: { 'retry-after': seconds }, body };
  }
  return path === '/graphql'
    ? {
        headers: limitHeaders(0, seconds),
        body: { errors: [{ type: kind, message: 'No points are left.' }] },
      }
    : {
        status: 403,
        headers: limitHeaders(0, seconds, 'core'),
        body: { message: 'API rate limit exceeded' },
      };
}

const itemCount = ({ variables = {} }) =>
  variables.ids?.length ?? Object.keys(variables).filter((name) => /^n\d+$/.test(name)).length;

export async function startGitHub(options = {}) {
  const { viewer = 'me', token = 'tend-test-token', scopes = 'repo, read:org', enterprise = false } = options;
  const world = new World(viewer, options.clock);
  const requests = [];
  const logs = logStorage();
  let interceptors = [];
  let remaining = LIMIT;
  let accepted = token;
  let tokenHeaders = {};

  async function answer(request) {
    for (const interceptor of interceptors) {
      const reply = await interceptor(request);
      if (reply) return reply;
    }
    if (request.authorization?.split(' ')[1] !== accepted)
      return { status: 401, body: { message: 'Bad credentials' } };
    if (request.path !== '/graphql') return (await logs.redirect(request)) ?? answerRest(world, request, api);
    if (scopes !== null && !/:org/.test(scopes) && /\bslug\b/.test(request.body.query)) {
      const message = "The 'slug' field requires one of the following scopes: ['read:org'].";
      return { body: { errors: [{ type: 'INSUFFICIENT_SCOPES', message }] } };
    }
    const body = await runQuery(world, request.body, enterprise, scopes);
    const headers = enterprise ? {} : limitHeaders(--remaining, 3600);
    if (scopes !== null) headers['x-oauth-scopes'] = scopes;
    if (body.errors?.some((error) => error.extensions?.saml_failure)) {
      headers['x-github-sso'] = 'required; url=https://github.com/orgs/acme/sso';
    }
    return { headers, body };
  }

  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, 'http://127.0.0.1');
    const sent = await text(incoming).catch(() => '');
    const body = sent ? JSON.parse(sent) : undefined;
    const prefix = enterprise ? /^\/api(?=\/graphql$)|^\/api\/v3(?!\/graphql$)/ : /^/;
    const request = {
      method: incoming.method,
      path: prefix.test(url.pathname) ? url.pathname.replace(prefix, '') : '/unknown',
      query: Object.fromEntries(url.searchParams),
      operation: /^(?:query|mutation) (\w+)/.exec(body?.query ?? '')?.[1],
      variables: body?.variables,
      body,
      authorization: incoming.headers.authorization,
    };
    requests.push(request);
    const reply = await answer(request);
    if (reply === 'hang') return;
    if (reply === 'drop') return void incoming.socket.destroy();
    response.writeHead(reply.status ?? 200, {
      'content-type': 'application/json',
      ...tokenHeaders,
      ...reply.headers,
    });
    response.end(JSON.stringify(reply.body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const api = `http://127.0.0.1:${server.address().port}${enterprise ? '/api/v3' : ''}`;
  const intercept = (interceptor) => void interceptors.push(interceptor);

  return {
    api,
    token,
    requests,
    writes: world.writes,
    items: world.items,
    pull: (ref, fields) => world.put('pull', ref, fields),
    issue: (ref, fields) => world.put('issue', ref, fields),
    repo: (name, fields) => Object.assign(world.addRepo(name), fields),
    file: (name, path, content, branch = 'main') =>
      void world.addRepo(name).files.set(`${branch}:${path}`, content),
    log: logs.put,
    downloads: logs.downloads,
    teams: (names) => (world.teams = names),
    rename: (from, to) => world.rename(from, to),
    transfer: (from, to) => world.transfer(from, to),
    remove: (ref) => world.remove(ref),
    intercept,
    offline: () => intercept(() => 'drop'),
    hang: () => intercept(() => 'hang'),
    rejectToken: () => intercept(() => ({ status: 401, body: { message: 'Bad credentials' } })),
    redirect: (location) => intercept(() => ({ status: 307, headers: { location } })),
    rateLimit: (kind = 'RATE_LIMITED', seconds = 600) =>
      intercept((request) => limited(request, kind, seconds)),
    tooHeavy: (most, how = 502) =>
      intercept((request) => {
        if (itemCount(request) <= most) return undefined;
        remaining -= TIMEOUT_PENALTY;
        return how === 'hang' ? how : { status: how };
      }),
    choke: (ref) => void world.choking.push(world.find(ref)),
    dropTimelines: (most) => void (world.mostTimelines = most),
    expireToken: (next) => void (accepted = next),
    announceExpiry: (header) => void (tokenHeaders = { 'github-authentication-token-expiration': header }),
    breakField: (ref, field) => void world.broken.push({ item: world.find(ref), field }),
    incompleteSearch: () => void (world.incomplete = true),
    recover() {
      interceptors = [];
      world.broken = [];
      world.choking = [];
      world.mostTimelines = Infinity;
      world.incomplete = false;
    },
    async close() {
      logs.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
