// Works out when a pull request's author last pushed. GitHub records no such time.
import type { PullSummary } from '../../../../src-shared/records/github';
import { isLater } from '../../../../src-shared/time/day';
import { isBot, latest, listed, type CommitNode, type GitActor, type PullNode } from './nodes';

/** An address that GitHub links to no account is taken for the author's, unless its name is a bot's. */
const isAuthors = (actor: GitActor, { author }: PullNode): boolean =>
  actor?.user ? actor.user.login === author?.login : !isBot({ __typename: 'User', login: actor?.name ?? '' });

/**
 * A commit can be dated long before its push, but a new head came after all that was seen with the old one.
 * Other people's commits and rebases answer nobody, and nor does a merge commit, such as Update branch adds.
 */
export function pushedAt(pull: PullNode, before: PullSummary | undefined): string | null {
  const forced = listed(pull.events).filter(({ __typename }) => __typename === 'HeadRefForcePushedEvent');
  const own = forced.filter(({ actor }) => actor?.login === pull.author?.login);
  const rebasedAt = latest(forced.filter((event) => !own.includes(event)).map(({ createdAt }) => createdAt));
  const isRebased = ({ committer, committedDate }: CommitNode) =>
    !isAuthors(committer, pull) || (rebasedAt !== null && !isLater(committedDate, rebasedAt));
  const commits = listed(pull.latestCommits).map(({ commit }) => commit);
  const changes = commits.filter(
    ({ parents, author, committer }) =>
      parents.totalCount <= 1 && (isAuthors(author, pull) || (committer?.user && isAuthors(committer, pull))),
  );
  const head = commits.at(-1);
  const moved =
    before && before.headOid !== pull.headRefOid && head && changes.includes(head) && !isRebased(head);
  const seen =
    moved &&
    latest(
      [before.question, before.mention, ...(before.opinions ?? []), ...(before.exchanges ?? [])].map(
        (one) => one?.at,
      ),
    );
  return latest([
    // A rebase gives a commit a new date, and keeps the one on which it was written.
    ...changes.map((commit) => (isRebased(commit) ? commit.authoredDate : commit.committedDate)),
    ...own.map(({ createdAt }) => createdAt),
    before?.pushedAt,
    seen ? new Date(Date.parse(seen) + 1).toISOString() : null,
  ]);
}
