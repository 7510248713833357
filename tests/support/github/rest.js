import { checksOf } from './checks.js';
import { searchItems } from './search.js';

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const INVALID = { status: 422, body: { message: 'Validation Failed' } };

const issueJson = (item) => ({
  node_id: item.id,
  html_url: item.url,
  number: item.number,
  title: item.title,
  user: item.author && { login: item.author, type: item.author.endsWith('[bot]') ? 'Bot' : 'User' },
  assignees: item.assignees.map((login) => ({ login })),
  ...(item.kind === 'pull' && { draft: item.draft }),
});

function search(world, { q, page = 1, per_page: size = 30 }) {
  const all = searchItems(world, q);
  if (!all || size > 100 || page * size > 1000) return INVALID;
  const items = all.slice((page - 1) * size, page * size).map(issueJson);
  const hides = [...world.repos.values()].some(({ saml }) => saml);
  const headers = hides ? { 'x-github-sso': 'partial-results; organizations=21955855' } : {};
  return { headers, body: { total_count: all.length, incomplete_results: world.incomplete, items } };
}

function getIssue(repo, number, api) {
  if (repo.numbers.has(number)) return { body: issueJson(repo.numbers.get(number)) };
  if (!repo.moved.has(number)) return NOT_FOUND;
  const moved = repo.moved.get(number);
  if (!moved) return { status: 410, body: { message: 'This issue was deleted' } };
  return { status: 301, headers: { location: `${api}/repos/${moved.repo.name}/issues/${moved.number}` } };
}

function createIssue(world, repo, { title, body, assignees = [] }) {
  if (!title) return INVALID;
  const ref = `${repo.name}#${Math.max(0, ...repo.numbers.keys(), ...repo.moved.keys()) + 1}`;
  const item = world.put('issue', ref, { title, body, assignees: repo.canPush ? assignees : [] });
  world.writes.push({ action: 'create-issue', ref, title, body });
  return { status: 201, body: issueJson(item) };
}

/** A head in a fork is written `owner:branch`. GitHub refuses a second open pull request for one head and base. */
function createPull(world, repo, { title, body = '', head, base, draft = false, head_repo: fork }) {
  if (!title || !head || !base) return INVALID;
  // A fork of the same owner can only be named by `head_repo`.
  if (head.startsWith(`${repo.name.split('/')[0]}:`) && !fork) {
    const errors = [{ resource: 'PullRequest', field: 'head', code: 'invalid' }];
    return { ...INVALID, body: { ...INVALID.body, errors } };
  }
  const branch = head.split(':').at(-1);
  const items = [...repo.numbers.values()];
  if (items.some((item) => item.state === 'open' && item.branch === branch && item.base === base)) {
    const errors = [
      { resource: 'PullRequest', code: 'custom', message: `A pull request already exists for ${head}.` },
    ];
    return { ...INVALID, body: { ...INVALID.body, errors } };
  }
  const ref = `${repo.name}#${Math.max(0, ...repo.numbers.keys(), ...repo.moved.keys()) + 1}`;
  const item = world.put('pull', ref, { title, body, branch, base, draft });
  world.writes.push({ action: 'create-pull', ref, title, body, head, base, draft });
  return { status: 201, body: issueJson(item) };
}

function rerun(world, repo, id) {
  if (!repo.canPush) return { status: 403, body: { message: 'Must have write access to the repository' } };
  for (const pull of [...repo.numbers.values()].filter((item) => item.kind === 'pull')) {
    for (const field of ['checks', 'queueChecks']) {
      const checks = checksOf(pull, field);
      if (!checks.some(({ run }) => run === id)) continue;
      if (checks.some(({ run, conclusion }) => run === id && !conclusion))
        return { status: 403, body: { message: 'This workflow is already running' } };
      pull[field] = checks.map((check) =>
        check.run === id && check.conclusion !== 'SUCCESS' ? { ...check, conclusion: null } : check,
      );
      world.writes.push({ action: 'rerun', ref: pull.ref, id });
      return { status: 201 };
    }
  }
  return NOT_FOUND;
}

function getFile(repo, path, branch) {
  const text = repo.files.get(`${branch}:${path}`);
  if (text === undefined) return NOT_FOUND;
  const bytes = Buffer.from(text);
  const content =
    bytes.length > 2 ** 20
      ? { encoding: 'none', content: '' }
      : { encoding: 'base64', content: bytes.toString('base64') };
  return { body: { type: 'file', ...content } };
}

export function answerRest(world, { method, path, query, body }, api) {
  if (path === '/search/issues') return search(world, query);
  const [, root, owner, name, ...rest] = decodeURIComponent(path).split('/');
  const repo = root === 'repos' && world.repo(`${owner}/${name}`);
  if (!repo) return NOT_FOUND;
  const route = `${method} ${rest.join('/')}`;
  if (route === 'POST pulls') return createPull(world, repo, body);
  if (route === 'POST issues') return createIssue(world, repo, body);
  if (/^GET issues\/\d+$/.test(route)) return getIssue(repo, Number(rest[1]), api);
  if (/^POST actions\/runs\/\d+\/rerun-failed-jobs$/.test(route)) return rerun(world, repo, Number(rest[2]));
  if (route.startsWith('GET contents/')) return getFile(repo, rest.slice(1).join('/'), query.ref ?? 'main');
  return NOT_FOUND;
}
