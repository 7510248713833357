// Reads what has passed between a pull request's author and each reviewer. Both sides' moves follow from this one
// reading, so an answer that makes the author wait is always one that brings the review back.
import type { Exchange, Remark } from '../../../../src-shared/records/github';
import { isPromise, isReadyAgain } from '../../../../src-shared/rules/ready-again';
import { isLater } from '../../../../src-shared/time/day';
import { isBotCommand, oldestFirst, sentIn } from './conversation';
import { excerpt } from './excerpts';
import { instant, isBot, listed, loginOf, type PullNode, type Said, type ThreadNode } from './nodes';

const VERDICTS: Record<string, Exchange['verdict']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  DISMISSED: 'dismissed',
};

function remarksIn(all: Said[]): Remark[] {
  return all.flatMap((said) => {
    const at = instant(said.publishedAt);
    const counts = !isBot(said.author) && !isBotCommand(said);
    return at && counts ? { by: loginOf(said.author), at, text: said.body, url: said.url } : [];
  });
}

/** Everything that people have said there, by place. Each list is oldest first. */
function talkOn(pull: PullNode, threads: ThreadNode[]) {
  const nodes = [...listed(pull.latestOpinionatedReviews), ...listed(pull.recentReviews)];
  const reviews = [...new Map(nodes.map((node) => [node.url, node])).values()].flatMap((node) =>
    remarksIn([{ ...node, publishedAt: node.submittedAt }]).map((remark) => ({
      ...remark,
      verdict: VERDICTS[node.state],
    })),
  );
  return {
    author: loginOf(pull.author),
    reviews: oldestFirst(reviews),
    comments: remarksIn(listed(pull.comments)),
    threads: threads.map((thread) => ({ isResolved: thread.isResolved, said: remarksIn(sentIn(thread)) })),
  };
}

const shortened = (remark: Remark): Remark => ({
  by: remark.by,
  at: remark.at,
  text: excerpt(remark.text),
  url: remark.url,
});

function exchangeWith(reviewer: string, talk: ReturnType<typeof talkOn>): Exchange {
  const isTheirs = ({ by }: Remark) => by === reviewer;
  const isAuthors = ({ by }: Remark) => by === talk.author;
  const reviews = talk.reviews.filter(isTheirs);
  const opinion = reviews.findLast(({ verdict }) => verdict);
  const verdict = opinion?.verdict ?? 'commented';
  const reviewed = oldestFirst([...reviews, ...talk.threads.flatMap(({ said }) => said.filter(isTheirs))]);
  const comments = talk.comments.filter((one) => isTheirs(one) && isLater(one.at, reviewed[0]?.at));
  const at = oldestFirst([...reviewed, ...comments]).at(-1)?.at ?? '';

  // A verdict takes the place of what its reviewer had said outside threads, and an approval asks for nothing.
  const outside =
    verdict === 'approved'
      ? reviews.filter((review) => isLater(review.at, opinion?.at))
      : [...reviews, ...comments];
  const general = outside.filter(
    (one) =>
      one.text.trim() !== '' &&
      !isLater(opinion?.at, one.at) &&
      !(one === opinion && verdict === 'dismissed'),
  );
  const authorsWords = [...talk.comments, ...talk.reviews].filter(
    (one) => isAuthors(one) && one.text.trim() !== '',
  );
  const generalAnswers = authorsWords.filter(({ text }) => !isPromise(text));
  const answersGeneral = general.length > 0 && verdict !== 'changes-requested';
  const threadAnswers = talk.threads.flatMap(({ said }) =>
    said.filter((one) => isAuthors(one) && isLater(one.at, said.find(isTheirs)?.at)),
  );
  const answers = [
    ...threadAnswers,
    ...authorsWords.filter(
      (one) => isReadyAgain(one.text) || (answersGeneral && generalAnswers.includes(one)),
    ),
  ];
  const answer = oldestFirst(answers).findLast((one) => isLater(one.at, at));

  const unanswered = (said: Remark[], replies: Remark[]) =>
    said.filter((one) => !replies.some((reply) => isLater(reply.at, one.at)));
  const inThreads = talk.threads
    .filter(({ isResolved }) => !isResolved)
    .flatMap(({ said }) => unanswered(said.filter(isTheirs), said.filter(isAuthors)).slice(-1));
  return {
    reviewer,
    verdict,
    at,
    unanswered: oldestFirst([...unanswered(general, generalAnswers), ...inThreads]).map(shortened),
    answer: answer ? { ...shortened(answer), inThread: threadAnswers.includes(answer) } : null,
  };
}

/** One for each person who has reviewed it or written in one of its threads. */
export function exchangesOn(pull: PullNode, threads: ThreadNode[]): Exchange[] {
  const talk = talkOn(pull, threads);
  const names = [...talk.reviews, ...talk.threads.flatMap(({ said }) => said)].map(({ by }) => by);
  return [...new Set(names)].filter((name) => name !== talk.author).map((name) => exchangeWith(name, talk));
}
