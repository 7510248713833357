// Works out, from comments, reviews and threads, what other people have said that the user has not answered.
import type { PullContext, PullFacts, Remark } from '../../../../src-shared/records/github';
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
export function byOther({ publishedAt, viewerDidAuthor, author, body, url }: Said): Remark | null {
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
const isBotCommand = ({ body }: Said) => /^\/[a-z][\w-]*(?: [^\n]*)?$/.test(body?.trim() ?? '');

const myLatest = (all: Said[]) =>
  latest(all.filter((said) => said.viewerDidAuthor && !isBotCommand(said)).map((said) => said.publishedAt));

const othersAfter = (time: string | null, all: Said[]): Remark[] =>
  all.flatMap((said) => byOther(said) ?? []).filter(({ at }) => at > (time ?? ''));

const oldestFirst = (remarks: Remark[]) => remarks.toSorted((a, b) => a.at.localeCompare(b.at));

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

/** A reply in one thread does not answer another thread, but a comment on the whole pull request does. */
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
  const inThreads = threads
    .filter(({ isResolved }) => !isResolved)
    .map(sentIn)
    .flatMap((sent) => othersAfter(latest([myLatest(sent), myCommentAt, myOpinionAt]), sent));
  const unanswered = [...unansweredOutsideThreads(pull, reviews, myLastWordAt), ...inThreads];
  return {
    myLastWordAt,
    question: pull.viewerDidAuthor ? latestQuoted(unanswered, (text) => quoteQuestion(text, me)) : null,
    mention: latestQuoted(unanswered, (text) => quoteMention(text, me)),
  };
}

export function latestReply(threads: ThreadNode[]): PullFacts['reply'] {
  const replies = threads.map(sentIn).flatMap((sent) => {
    const mine = sent.findIndex((said) => said.viewerDidAuthor);
    return mine < 0 ? [] : sent.slice(mine).flatMap((said) => byOther(said) ?? []);
  });
  const reply = oldestFirst(replies).at(-1);
  return reply ? { by: reply.by, at: reply.at } : null;
}
