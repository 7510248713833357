import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { PlannedAction } from '../../../src-shared/contract/github';
import { AppError } from '../../../src-shared/errors';
import { keyOf, refIn } from '../../../src-shared/github-ref';
import type { PullSummary } from '../../../src-shared/records/github';
import { pullStep } from '../../../src-shared/todos/pull-step';
import { pullStatus } from '../../../src-shared/todos/pulls';
import { needEditable, findTodo } from '../../records/todos';
import type { GitHub } from './api/client';
import { isOnHost } from './links';
import { refresh } from './refresh';
import type { Session } from './session';

const METHODS = { MERGE: 'a merge commit', SQUASH: 'a squash', REBASE: 'a rebase' };

async function lookUp(session: Session, client: GitHub, url: string) {
  const ref = refIn(url);
  if (!ref || !isOnHost(ref, session.account.api()))
    throw new AppError('bad-input', `${url} is not on the connected GitHub.`);
  const key = keyOf(ref);
  const { found, failed } = await client.fetch([{ key, ...ref, known: null }]);
  const snapshot = found.get(key);
  if (snapshot?.facts.kind !== 'pull')
    throw new AppError('unavailable', failed.get(key) ?? `${url} is not a pull request.`);
  return { nodeId: snapshot.nodeId, pull: snapshot.facts, name: `${ref.owner}/${ref.repo}#${ref.number}` };
}

async function checkStillWanted(
  session: Session,
  { id, kind }: Pick<PlannedAction, 'id' | 'kind'>,
  pull: PullSummary,
  name: string,
) {
  if (pull.state === 'open' && pullStep(pull).action === kind) return;
  await refresh(session, [id]);
  throw new AppError('conflict', `${name} has moved on: ${pullStatus(pull)}. Nothing was done.`);
}

export async function plan(
  session: Session,
  input: CheckedInput<'github.plan'>,
): Promise<Output<'github.plan'>> {
  const client = await session.client();
  const { nodeId, pull, name } = await lookUp(session, client, input.url);
  await checkStillWanted(session, input, pull, name);
  const planned: PlannedAction = { ...input, headOid: pull.headOid };
  const subject = `${name} “${pull.title}”`;
  const seen = todoHead(session, input);
  const commit = `commit ${pull.headOid.slice(0, 7)}${seen && seen !== pull.headOid ? ', which was pushed after Tend last looked,' : ''}`;
  switch (input.kind) {
    case 'ready':
      return { planned, sentence: `Mark ${subject} as ready for review. Its reviewers will be notified.` };
    case 'request-review':
      planned.reviewers = await client.suggestedReviewers(nodeId);
      return { planned, sentence: `Ask these people to review ${subject}. Requests already made stay.` };
    case 'enqueue':
      return {
        planned,
        sentence: `Add ${commit} of ${subject} to the merge queue. It merges if its checks pass.`,
      };
    case 'merge':
      planned.method = await client.mergeMethod(nodeId);
      return {
        planned,
        sentence: `Merge ${commit} of ${subject} with ${METHODS[planned.method]}. This cannot be undone from Tend.`,
      };
    case 'update-branch':
      return {
        planned,
        sentence: `Merge the base branch into ${subject}. This adds a commit, and its checks run again.`,
      };
    case 'rerun':
      planned.runs = await client.failedRuns(nodeId);
      if (planned.runs.length === 0)
        throw new AppError(
          'failed',
          `No failed GitHub Actions job was found on ${name}. Other checks are re-run from their own pages.`,
        );
      return {
        planned,
        sentence: `Re-run the failed jobs of ${planned.runs.map((run) => `“${run.name}”`).join(', ')} on ${subject}.`,
      };
  }
}

function todoHead({ core }: Session, { id, url }: { id: string; url: string }): string | undefined {
  return findTodo(core.store, id)?.observed?.pulls.find((pull) => pull.url === url)?.headOid;
}

export async function perform(
  session: Session,
  { id, url, kind, headOid, method, reviewers = [], runs = [] }: PlannedAction,
): Promise<null> {
  if (kind === 'request-review' && reviewers.length === 0)
    throw new AppError('bad-input', 'Name at least one reviewer.');
  const client = await session.client();
  const { nodeId, pull, name } = await lookUp(session, client, url);
  if ((kind === 'merge' || kind === 'enqueue') && pull.headOid !== headOid) {
    await refresh(session, [id]);
    throw new AppError(
      'conflict',
      `${name} has a new commit since you confirmed, so it was not merged. Look at it again.`,
    );
  }
  await checkStillWanted(session, { id, kind }, pull, name);
  if (kind === 'ready') await client.markReady(nodeId);
  if (kind === 'request-review') await client.requestReview(nodeId, reviewers);
  if (kind === 'enqueue') await client.enqueue(nodeId, headOid);
  if (kind === 'merge') await client.merge(nodeId, headOid, method ?? (await client.mergeMethod(nodeId)));
  if (kind === 'update-branch') await client.updateBranch(nodeId, headOid);
  if (kind === 'rerun') for (const run of runs) await client.rerun(run);
  await refresh(session, [id]);
  return null;
}

export async function createIssue(
  session: Session,
  { id, repository, title, body }: CheckedInput<'github.createIssue'>,
) {
  const { core } = session;
  const current = () => needEditable(findTodo(core.store, id), id).work;
  if (current()?.issue) throw new AppError('conflict', `${id} already has an issue.`);
  const [owner = '', repo = ''] = repository.split('/');
  const created = await (await session.client()).createIssue({ owner, repo, title, body });
  await core.call(
    'todos.update',
    { id, work: { goal: '', pulls: [], ...current(), issue: created.url } },
    'user',
  );
  return created;
}
