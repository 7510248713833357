// Works out, from comments, reviews and threads, what other people have said that the user has not answered.
import type { PullContext, Remark } from '../../../../src-shared/records/github';
import { quoteMention, quoteQuestion } from './excerpts';
import {
  instant,
  isBot,
  latest,
  listed,
  loginOf,
  type Discussed,
  type PullNode,
  type Said,
  type ThreadNode,
} from './nodes';

/** A comment with its whole text, or null if it is the user's own, a bot's or not yet sent. */
function byOther({ publishedAt, viewerDidAuthor, author, body, url }: Said): Remark | null {
  const at = instant(publishedAt);
  if (!at || viewerDidAuthor || isBot(author)) return null;
  return { by: loginOf(author), at, text: body ?? '', url };
}

/** A thread's opening comment and its latest ones, each once, without the user's unsent drafts. */
export function sentIn({ opening, comments }: ThreadNode): Said[] {
  const isCut = comments.totalCount > listed(comments).length;
  return [...(isCut ? listed(opening) : []), ...listed(comments)].filter(({ state }) => state !== 'PENDING');
}

/** A comment that is only a command for a bot, such as `/retest`, answers nobody. */
export const isBotCommand = ({ body }: Said) => /^\/[a-z][\w-]*(?: [^\n]*)?$/.test(body?.trim() ?? '');

const myLatest = (all: Said[]) =>
  latest(all.filter((said) => said.viewerDidAuthor && !isBotCommand(said)).map((said) => said.publishedAt));

const othersAfter = (time: string | null, all: Said[]): Remark[] =>
  all.flatMap((said) => byOther(said) ?? []).filter(({ at }) => at > (time ?? ''));

export const oldestFirst = <T extends Remark>(remarks: T[]) =>
  remarks.toSorted((a, b) => a.at.localeCompare(b.at));

function latestQuoted(remarks: Remark[], quote: (text: string) => string | null): Remark | null {
  const quoted = remarks.flatMap((remark) => {
    const text = quote(remark.text);
    return text === null ? [] : [{ ...remark, text }];
  });
  return oldestFirst(quoted).at(-1) ?? null;
}

/** What was said outside threads since the user's last word. */
function unansweredOutsideThreads(item: Discussed, reviews: Said[], myLastWordAt: string | null): Remark[] {
  const comments = listed(item.comments);
  // The user may have answered in a comment that is too old to have been fetched.
  const isCut = (item.commentCount?.totalCount ?? 0) > comments.length;
  const knownSince = latest([myLastWordAt, isCut ? comments[0]?.publishedAt : null]);
  const description = { ...item, publishedAt: item.createdAt };
  return [...othersAfter(knownSince, [description, ...reviews]), ...othersAfter(myLastWordAt, comments)];
}

export function mentionOnIssue(issue: Discussed, me: string): Remark | null {
  const unanswered = unansweredOutsideThreads(issue, [], myLatest(listed(issue.comments)));
  return latestQuoted(unanswered, (text) => quoteMention(text, me));
}

/** An author answers each remark where it was made. For a reviewer, a comment or a verdict answers the threads too. */
export function conversationOn(
  pull: PullNode,
  threads: ThreadNode[],
  me: string,
): Pick<PullContext, 'myLastWordAt' | 'question' | 'mention'> {
  const myCommentAt = myLatest(listed(pull.comments));
  const myOpinionAt = listed(pull.myOpinion)[0]?.submittedAt;
  const myLastWordAt = latest([
    myCommentAt,
    myOpinionAt,
    listed(pull.myComment)[0]?.submittedAt,
    myLatest(threads.flatMap(sentIn)),
  ]);
  const reviews = listed(pull.recentReviews)
    .filter(({ state }) => state !== 'DISMISSED')
    .map((review) => ({ ...review, publishedAt: review.submittedAt }));
  const isMine = pull.viewerDidAuthor;
  const outsideAt = isMine
    ? latest([myCommentAt, myLatest(reviews.filter(({ body }) => body))])
    : myLastWordAt;
  const everywhereAt = isMine ? null : latest([myCommentAt, myOpinionAt]);
  const inThreads = threads
    .filter(({ isResolved }) => !isResolved)
    .map(sentIn)
    .flatMap((sent) => othersAfter(latest([myLatest(sent), everywhereAt]), sent));
  const unanswered = [...unansweredOutsideThreads(pull, reviews, outsideAt), ...inThreads];
  return {
    myLastWordAt,
    question: isMine ? latestQuoted(unanswered, (text) => quoteQuestion(text, me)) : null,
    mention: latestQuoted(unanswered, (text) => quoteMention(text, me)),
  };
}
