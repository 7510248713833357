import { AppError } from '../../../src-shared/errors';
import type { GitHubDetails, PullDetails } from '../../../src-shared/records/github-details';
import { minutesPassed } from '../../kernel/core/scheduler';
import { snapshots } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import { failingFlakes } from './flakes';
import { keyOf } from './keys';
import { isOnHost, refsOf } from './links';
import { refresh } from './refresh';
import type { Session } from './session';

const FRESH_MINUTES = 1;

/** While a job runs or fails, the others can change without any sign in the pull request's own state. */
const mayChangeUnseen = ({ jobs }: PullDetails) =>
  jobs.some(({ result }) => result === 'running' || result === 'failed');

/** What the last refresh found about a todo's pull requests and its issue. */
export function readDetails({ core, account, detailsLoaded }: Session, id: string): GitHubDetails {
  const todo = items.get(core.store, id);
  if (!todo) throw new AppError('not-found', `There is no todo ${id}.`);
  const refs = refsOf(todo).filter((ref) => isOnHost(ref, account.api()));
  const cached = refs.map((ref) => snapshots.get(core.store, keyOf(core.store, ref)));
  const all = cached.flatMap((snapshot) => snapshot?.details ?? []);
  const pulls = [...new Map(all.map((pull) => [pull.url, pull])).values()];
  const issue = cached.find((snapshot) => snapshot?.body !== undefined);
  const openUrls = todo.observed?.pulls.filter(({ state }) => state === 'open').map(({ url }) => url);

  const incomplete = cached.some((snapshot) => !snapshot?.details) || pulls.some((pull) => !pull.hasAllJobs);
  const canAsk = account.status() !== null && todo.trashedAt === null;
  const askedLately = !minutesPassed(FRESH_MINUTES, detailsLoaded.get(todo.id), core.clock());
  return {
    pulls,
    issue: issue ? { url: issue.facts.url, body: issue.body ?? '' } : null,
    flakes: failingFlakes(
      core.store,
      pulls.filter(({ url }) => openUrls?.includes(url)),
    ),
    stale: canAsk && (incomplete || (!askedLately && pulls.some(mayChangeUnseen))),
  };
}

export async function loadDetails(session: Session, id: string): Promise<GitHubDetails> {
  if (!readDetails(session, id).stale) return readDetails(session, id);
  return session.inTurn(async () => {
    // The same details may have been opened twice while an earlier request had the turn.
    if (readDetails(session, id).stale) {
      const { problem } = session.health;
      if (problem && session.isPaused()) throw new AppError('unavailable', problem);
      const [failure] = (await refresh(session, [id])).failed;
      if (failure) throw new AppError('unavailable', failure.error);
      session.detailsLoaded.set(id, session.core.clock());
    }
    return readDetails(session, id);
  });
}
