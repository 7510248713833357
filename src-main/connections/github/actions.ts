import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { PlannedAction } from '../../../src-shared/contract/github';
import { AppError } from '../../../src-shared/errors';
import { reviewersToAskAgain } from '../../../src-shared/rules/pull-needs';
import { refIn } from '../../../src-shared/text/github-ref';
import { items, needEditable } from '../../kernel/records/items';
import { mergeWarning, refusalOf, type FreshPull } from './action-guards';
import type { GitHub } from './api/client';
import { keyOf } from './keys';
import { isOnHost } from './links';
import { refresh } from './refresh';
import { planReruns, rerunEach, rerunRefusal } from './reruns';
import type { Session } from './session';

const METHODS = { MERGE: 'a merge commit', SQUASH: 'a squash', REBASE: 'a rebase' };

async function lookUp(session: Session, client: GitHub, { url, kind }: Pick<PlannedAction, 'url' | 'kind'>) {
  const ref = refIn(url);
  if (!ref || !isOnHost(ref, session.account.api()))
    throw new AppError('bad-input', `${url} is not on the connected GitHub.`);
  const key = keyOf(session.core.store, ref);
  const { found, failed } = await client.fetch([{ key, ...ref, known: null, force: kind === 'rerun' }]);
  const snapshot = found.get(key);
  const details = snapshot?.details?.[0];
  if (snapshot?.facts.kind !== 'pull' || !details)
    throw new AppError('unavailable', failed.get(key) ?? `${url} is not a pull request.`);
  const name = `${ref.owner}/${ref.repo}#${ref.number}`;
  return { nodeId: snapshot.nodeId, pull: snapshot.facts, details, name };
}

/** Refreshes the todo first, so that it no longer offers what has just been refused. */
async function refuseIf(session: Session, id: string, refusal: string | null): Promise<void> {
  if (refusal === null) return;
  await refresh(session, [id]);
  throw new AppError('conflict', `${refusal} Nothing was done.`);
}

/** How the pull request differs from the one that the user confirmed, or null. */
function changeSince(
  { kind, headOid, base }: PlannedAction,
  { name, pull, details }: FreshPull,
): string | null {
  if (kind !== 'merge' && kind !== 'enqueue' && kind !== 'update-branch') return null;
  if (pull.headOid !== headOid) return `${name} has a new commit since you confirmed. Look at it again.`;
  return base !== undefined && base !== details.base
    ? `${name} now goes into ${details.base}, not ${base}. Look at it again.`
    : null;
}

function unreadWarning({ kind, warning }: PlannedAction, { name, pull }: FreshPull): string | null {
  const current = mergeWarning(kind, pull);
  return current && current !== warning ? `${name} has changed since you confirmed. ${current}` : null;
}

export async function plan(
  session: Session,
  input: CheckedInput<'github.plan'>,
): Promise<Output<'github.plan'>> {
  const client = await session.client();
  const fresh = await lookUp(session, client, input);
  await refuseIf(session, input.id, refusalOf(input.kind, fresh));
  const { nodeId, pull, name, details } = fresh;
  const planned: PlannedAction = { ...input, headOid: pull.headOid, base: details.base };
  const warning = mergeWarning(input.kind, pull);
  if (warning) planned.warning = warning;
  const subject = `${name} “${pull.title}”`;
  const seen = todoHead(session, input);
  const commit = `commit ${pull.headOid.slice(0, 7)}${seen && seen !== pull.headOid ? ', which was pushed after Tend last looked,' : ''}`;
  switch (input.kind) {
    case 'ready':
      return { planned, sentence: `Mark ${subject} as ready for review. Its reviewers will be notified.` };
    case 'request-review':
      planned.reviewers = reviewersToAskAgain(pull);
      if (planned.reviewers.length === 0) planned.reviewers = await client.suggestedReviewers(nodeId);
      return { planned, sentence: `Ask these people to review ${subject}. Requests already made stay.` };
    case 'enqueue':
      return {
        planned,
        sentence: `Add ${commit} of ${subject} to the merge queue${pull.queue === 'ejected' ? ' again' : ''}. It merges if its checks pass.`,
      };
    case 'merge': {
      planned.method = await client.mergeMethod(nodeId);
      const merge = `Merge ${commit} of ${subject} into ${details.base} with ${METHODS[planned.method]}.`;
      return { planned, sentence: `${merge} This cannot be undone from Tend.` };
    }
    case 'update-branch':
      return {
        planned,
        sentence: `Update the branch of ${subject} by merging ${details.base} into it. This adds a commit, and its checks run again.`,
      };
    case 'rerun': {
      await refuseIf(session, input.id, rerunRefusal(fresh));
      const { runs, sentence } = planReruns(fresh, subject);
      return { planned: { ...planned, runs }, sentence };
    }
  }
}

function todoHead({ core }: Session, { id, url }: { id: string; url: string }): string | undefined {
  return items.get(core.store, id)?.observed?.pulls.find((pull) => pull.url === url)?.headOid;
}

export async function perform(session: Session, planned: PlannedAction): Promise<null> {
  const { id, kind, headOid, method, reviewers = [], runs = [] } = planned;
  if (kind === 'request-review' && reviewers.length === 0)
    throw new AppError('bad-input', 'Name at least one reviewer.');
  const client = await session.client();
  const fresh = await lookUp(session, client, planned);
  const { nodeId } = fresh;
  await refuseIf(
    session,
    id,
    changeSince(planned, fresh) ?? refusalOf(kind, fresh) ?? unreadWarning(planned, fresh),
  );
  if (kind === 'ready') await client.markReady(nodeId);
  if (kind === 'request-review') await client.requestReview(nodeId, reviewers);
  if (kind === 'enqueue') await client.enqueue(nodeId, headOid);
  if (kind === 'merge') await client.merge(nodeId, headOid, method ?? (await client.mergeMethod(nodeId)));
  if (kind === 'update-branch') await client.updateBranch(nodeId, headOid);
  try {
    if (kind === 'rerun') await rerunEach(client, runs);
  } finally {
    // Some runs may have started although others were refused.
    await refresh(session, [id]);
  }
  return null;
}

export async function createIssue(
  session: Session,
  { id, repository, title, body }: CheckedInput<'github.createIssue'>,
) {
  const { core } = session;
  const current = () => needEditable(items.get(core.store, id), id).work;
  if (current()?.issue) throw new AppError('conflict', `${id} already has an issue.`);
  const [owner = '', repo = ''] = repository.split('/');
  const created = await (await session.client()).createIssue({ owner, repo, title, body });
  await core.call(
    'items.update',
    { id, work: { goal: '', pulls: [], ...current(), issue: created.url } },
    'user',
  );
  return created;
}
