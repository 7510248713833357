// Reads who has reviewed a pull request, and who is still asked to.
import type { Opinion, PullFacts, PullSummary, ReviewRequest } from '../../../../src-shared/records/github';
import type { Reviewer } from '../../../../src-shared/records/github-details';
import { excerpt } from './excerpts';
import { instant, isBot, latest, listed, loginOf, type Actor, type PullNode } from './nodes';

const VERDICTS: Record<string, Opinion['verdict']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
};

export const opinionsOn = (pull: PullNode): Opinion[] =>
  listed(pull.latestOpinionatedReviews).flatMap(({ state, author, submittedAt, body }) => {
    const verdict = VERDICTS[state];
    if (!verdict) return [];
    return [
      { by: loginOf(author), bot: isBot(author), verdict, at: instant(submittedAt), text: excerpt(body) },
    ];
  });

/** `reviewDecision` is null, even after an approval, on a branch that requires no review. */
export function decisionOn(pull: PullNode): PullSummary['decision'] {
  if (pull.reviewDecision) return VERDICTS[pull.reviewDecision] ?? null;
  const verdicts = opinionsOn(pull).map(({ verdict }) => verdict);
  return verdicts.includes('changes-requested') ? 'changes-requested' : (verdicts[0] ?? null);
}

/** A reply in a thread counts as a comment review, so comments never outrank an opinion. */
export function myReviews(pull: PullNode): Pick<PullFacts, 'myReview' | 'lastReviewedAt' | 'dismissedAt'> {
  const opinion = listed(pull.myOpinion)[0];
  const opinionAt = instant(opinion?.submittedAt);
  const commentAt = instant(listed(pull.myComment)[0]?.submittedAt);
  const standing = { lastReviewedAt: latest([opinionAt, commentAt]), dismissedAt: null };
  const verdict = opinion && VERDICTS[opinion.state];
  if (verdict && opinionAt) return { ...standing, myReview: { verdict, at: opinionAt } };
  // A dismissal also ends what was said before it.
  const dismissal = listed(pull.events).findLast(({ review }) => review?.viewerDidAuthor);
  const dismissedAt = opinionAt && latest([opinionAt, dismissal?.createdAt]);
  return commentAt && commentAt > (dismissedAt ?? '')
    ? { ...standing, myReview: { verdict: 'commented', at: commentAt } }
    : { ...standing, myReview: null, dismissedAt };
}

/** A team belongs to the organisation that owns the repository. */
const nameOf = (who: Actor | undefined, pull: PullNode) =>
  who?.slug ? `${new URL(pull.url).pathname.split('/')[1]}/${who.slug}` : who?.login;

/** Only the timeline says when a review was requested, and by whom. */
export const lastRequestTo = (name: string, pull: PullNode) =>
  listed(pull.events).findLast(({ requestedReviewer }) => nameOf(requestedReviewer, pull) === name);

export const teamRequestsOn = (pull: PullNode): PullFacts['teamRequests'] =>
  listed(pull.events).flatMap(({ requestedReviewer: who, createdAt }) => {
    const [name, at] = [who?.slug && nameOf(who, pull), instant(createdAt)];
    return name && at ? { name, at } : [];
  });

const hasReviewed = (login: string, pull: PullNode) =>
  [...listed(pull.latestOpinionatedReviews), ...listed(pull.recentReviews)].some(
    ({ author, submittedAt }) => submittedAt && author?.login === login,
  );

/** A team that the token may not see is left out. */
export const requestsOn = (pull: PullNode): ReviewRequest[] =>
  listed(pull.reviewRequests).flatMap(({ requestedReviewer: who }) => {
    const name = nameOf(who, pull);
    if (!name) return [];
    const event = lastRequestTo(name, pull);
    const kind = who?.slug ? 'team' : isBot(who) ? 'bot' : 'user';
    const by = event?.actor?.login ?? null;
    return [
      { name, kind, at: instant(event?.createdAt), by, ...(hasReviewed(name, pull) && { again: true }) },
    ];
  });

/** A new request outranks an opinion. The review of someone without write access counts as a comment. */
export function reviewersOf(pull: PullNode): Reviewer[] {
  const commented = listed(pull.recentReviews)
    .filter(({ submittedAt, author }) => submittedAt && loginOf(author) !== pull.author?.login)
    .map(({ author, submittedAt }): Reviewer => {
      return { name: loginOf(author), bot: isBot(author), state: 'commented', at: instant(submittedAt) };
    });
  const decided = opinionsOn(pull).map(({ by, bot, verdict, at }): Reviewer => ({
    name: by,
    bot,
    state: verdict,
    at,
  }));
  const requested = requestsOn(pull).map(({ name, kind, at }): Reviewer => ({
    name,
    bot: kind === 'bot',
    state: 'requested',
    at,
  }));
  return [...new Map([...commented, ...decided, ...requested].map((one) => [one.name, one])).values()];
}
