import { paged, problem } from './values.js';
import { commitId } from './world.js';

const CONCLUSIONS = { passing: 'SUCCESS', SUCCESS: 'SUCCESS', failing: 'FAILURE', FAILURE: 'FAILURE' };

/** The checks on a pull request's head, or on its commit in the merge queue. */
export function checksOf(item, field) {
  const value = item[field];
  if (value === 'none' || value === null) return [];
  const run = item.serial * 100 + (field === 'checks' ? 1 : 2);
  const checks = Array.isArray(value) ? value : [{ conclusion: CONCLUSIONS[value] ?? null }];
  return checks.map((check) => ({ name: 'test', workflow: 'CI', event: 'pull_request', run, ...check }));
}

export const queueCommitOf = (item) => commitId(`queue ${item.id}`);

export const isGreen = ({ conclusion }) => /SUCCESS|NEUTRAL|SKIPPED/.test(conclusion);

/** A check is superseded by a later one of the same name, workflow and event. */
export function newestChecks(checks) {
  const oldestFirst = checks.toSorted((a, b) => (a.at ?? '9').localeCompare(b.at ?? '9'));
  return [...new Map(oldestFirst.map((one) => [[one.name, one.workflow, one.event].join(), one])).values()];
}

function stateOf(checks) {
  if (checks.some((check) => check.conclusion && check.conclusion !== 'STALE' && !isGreen(check)))
    return 'FAILURE';
  return checks.some(({ conclusion }) => !conclusion) ? 'PENDING' : 'SUCCESS';
}

function contextNode(item, { name, conclusion, run, event, workflow, status, at = item.updatedAt }, index) {
  if (status) {
    const targetUrl = `https://ci.example/builds/${index + 1}`;
    return {
      __typename: 'StatusContext',
      context: name,
      state: conclusion ?? 'PENDING',
      targetUrl,
      createdAt: at,
    };
  }
  return {
    __typename: 'CheckRun',
    name,
    conclusion,
    status: conclusion ? 'COMPLETED' : 'IN_PROGRESS',
    startedAt: at,
    completedAt: conclusion ? at : null,
    detailsUrl: run && `https://github.com/${item.repo.name}/actions/runs/${run}/job/${index + 1}`,
    checkSuite: { workflowRun: run && { databaseId: run, event, workflow: { name: workflow } } },
  };
}

const forbidden = () => problem('FORBIDDEN', 'Resource not accessible by personal access token');

function rollup(item, field, { fieldNodes }) {
  const { forbids } = item.repo;
  if (forbids === 'rollup') throw forbidden();
  const checks = checksOf(item, field);
  if (checks.length === 0) return null;
  // Asked for beside `contexts`, GitHub's `state` counts superseded runs too.
  const listsContexts = fieldNodes.some(({ selectionSet }) =>
    selectionSet.selections.some(({ name }) => name?.value === 'contexts'),
  );
  const given = item[field] === 'ERROR' || item[field] === 'EXPECTED';
  return {
    state: given ? item[field] : stateOf(listsContexts ? checks : newestChecks(checks)),
    contexts: paged(() =>
      checks.map((check, index) => (forbids === 'contexts' ? forbidden() : contextNode(item, check, index))),
    ),
  };
}

/** The head of a pull request for `checks`, and its commit in the merge queue for `queueChecks`. */
export const commitNode = (item, field) => ({
  __typename: 'Commit',
  oid: field === 'checks' ? item.head : queueCommitOf(item),
  committedDate: item.committedAt,
  statusCheckRollup: (_args, _context, info) => rollup(item, field, info),
});
