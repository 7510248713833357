import { findGitHubRefs, refLabel, refUrl, type GitHubRef } from '../../src-shared/github-ref';
import { findLinks, replaceMarkdownLinks } from '../../src-shared/links';
import { oneLine, shorten } from '../../src-shared/text';

export interface Classified {
  type: 'Review' | 'Issue' | 'General';
  refs: GitHubRef[];
  title: string;
}

const MOST_TITLE = 80;
const MOST_READ = 4000;
const MOST_SENTENCE = 600;
/** Stands where an address or a reference was, so that the word leading to it can go too. */
const GAP = '\uFFFC';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const ASKS_REVIEW = anyOf(
  String.raw`\b(?:ptal|review requested|requested (?:your|a) review|review request)\b`,
  String.raw`\b(?:please|pls|plz|(?:can|could|would|will) (?:you|u|someone|somebody|anyone|@\S+)|mind|(?:time|chance|able|free|you|someone) to),? (?:\w+ ){0,2}(?:re-?)?(?:review(?:ing)?|approv(?:e|ing)|look(?:ing)? (?:at|over)|stamp|sign off)\b`,
  String.raw`^(?:re-?)?(?:review|approve)\b(?! (?:is|was|done|comments?|notes?|complete\w*)\b)`,
  String.raw`\b(?:take|taking|have|having|give \w+) (?:a|another) (?:\w+ )?(?:look|review|pass)\b`,
  String.raw`\b(?:needs?|get|use|love|like|appreciate|awaiting|(?:ready|up|waiting|looking) (?:for|on)) (?:\w+ ){0,3}(?:re-?)?(?:reviews?|reviewers?|approvals?|look|eyes|stamp|sign-?off)\b`,
  String.raw`\b(?:reviews?|eyes),? (?:please|pls|needed|welcome|appreciated)\b`,
);
const DECLINES = anyOf(
  String.raw`\b(?:no need|no longer|not (?:yet )?ready|isn't ready|(?:don't|do not|doesn't|does not|no) (?:\w+ )?(?:need|review|approve|have to))`,
  String.raw`\b(?:thanks|thank you|thx|ty) for\b`,
  String.raw`\b(?:i'll|i will|we'll|we will|let me|i can|i'm|i am) (?:\w+ )?(?:take|taking|have|having|review)`,
);
const MERGED = /(?:^|\b(?:already|just|i|we|is|was|been|now) )merged\b/i;
const ASK =
  /\b(?:(?:can|could|would|will) (?:you|u|someone|somebody|anyone)|please|pls|needs? to|remember to|don't forget to|make sure|todo)\b/i;

const OPENING =
  /^(?:[\s,:;.!>•–—\uFFFC-]+|@[\w.-]+|(?:hi|hey|hello|(?:good )?(?:morning|afternoon))(?: (?:all|team|folks|everyone|there)\b| \p{L}+(?=[,!])|(?=[,!]| @|$))|(?:hi|hey|hello|fyi|btw|also|heads up|quick (?:one|question)|(?:when|if) you (?:get|have) (?:a \w+|time)|(?:can|could|would|will) (?:you|u|someone|somebody|anyone)(?: mind)?|please|pls|kindly|(?:we|you|i) need to|remember to|don't forget to)(?![\w-])|(?:reminder|todo):)/iu;
const CLOSING =
  /(?:[\s,:;.!?–—-]|\b(?:please|pls|thanks|thank you|thx|(?:when|if) you (?:get|have) (?:a \w+|time)|when you can)|\bcc:?(?: @[\w.-]+)+)$/i;
const REQUEST_BEFORE =
  /^(?:(?:i|we)(?:'d| would)? )?(?:(?:can i |could i )?(?:needs?|get|love|appreciate) (?:\w+ ){0,3}?(?:re-?)?(?:review|approval|eyes|look)|(?:take|taking|have) (?:a|another) (?:\w+ )?look|(?:re-?)?review(?:ing)?(?: requested| request)?|approve|look (?:at|over|into)|ptal|ready for (?:re-?)?review)\b(?: (?:at|on|of|for)\b)?/i;
const REQUEST_AFTER =
  /(?:\b(?:is|are) )?(?:now )?\b(?:(?:ready|up|waiting) for|needs?) (?:\w+ ){0,2}(?:re-?)?(?:review|approval|look)\b.*|,? \b(?:ptal|(?:can|could|would) (?:you|someone)|please)\b.*/i;
const THANKS = /\b(?:thanks|thank you|thx) for [^,;]*/i;
const DETERMINER =
  /^(?:(?:the|my|our|this|these|that|a|an|(?:pr|pull request|issue)s?(?: (?:for|on|about))?)(?:[ :]+|$))+/i;
const NO_SUBJECT = /^(?:it|one|and|again|here|today|tomorrow|asap|see|filed|opened|[^\p{L}\p{N}]*)$/iu;

function strip(text: string, pattern: RegExp): string {
  let rest = text;
  while (pattern.test(rest)) rest = rest.replace(pattern, '');
  return rest;
}

function sentencesOf(text: string): string[] {
  let plain = replaceMarkdownLinks(text, (label) => (/^(?:#?\d+|here|link)$/i.test(label) ? GAP : label))
    .slice(0, MOST_READ)
    .replace(/```[^]*?```/g, '\n')
    .replaceAll('’', "'");
  for (const { start, end } of findGitHubRefs(plain).reverse())
    plain = plain.slice(0, start) + GAP + plain.slice(end);
  return plain
    .replace(/https?:\/\/\S*[^\s.,;:!?)]/g, GAP)
    .replace(/(?<!\w):[a-z\d_+-]{1,60}:/g, ' ')
    .split(/\n|(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|Dr|Mr|Ms)\.) /)
    .map((sentence) => oneLine(sentence).slice(0, MOST_SENTENCE))
    .filter(Boolean);
}

function tidy(sentence: string): string {
  const closed = sentence.replace(/(?:\b(?:at|in|on|see|and) )?\(?\uFFFC\)?/g, ' ');
  return strip(strip(oneLine(closed).replace(/ (?=[,;:](?: |$))/g, ''), OPENING), CLOSING);
}

function subjectOf(sentence: string): string {
  const bare = tidy(
    tidy(sentence.replace(THANKS, '')).replace(REQUEST_BEFORE, '').replace(REQUEST_AFTER, ''),
  );
  const subject = bare.replace(DETERMINER, '').replace(/ (?:PR|pull request)$/i, '');
  return NO_SUBJECT.test(subject) ? '' : subject;
}

function titleOf(words: string): string {
  const space = words.lastIndexOf(' ', MOST_TITLE - 1);
  const atWord = words.length > MOST_TITLE && space > MOST_TITLE / 2;
  const cut = atWord ? `${words.slice(0, space).replace(/[,;:]$/, '')}…` : shorten(words, MOST_TITLE);
  // Names such as iOS and user_id keep their spelling.
  return cut.replace(/^\p{Ll}(?=[\p{Ll}'-]*(?:[ ,:]|$))/u, (letter) => letter.toUpperCase());
}

const asksReview = (sentence: string): boolean =>
  sentence.split(/[,;] (?!please|pls)| but /).some((clause) => {
    const asks = ASKS_REVIEW.test(clause) || ASKS_REVIEW.test(strip(clause, OPENING));
    return asks && !DECLINES.test(clause);
  });

function distinctRefs(text: string): GitHubRef[] {
  const refs = new Map<string, GitHubRef>();
  for (const { host, owner, repo, number, kind } of findGitHubRefs(text)) {
    const ref = { host, owner, repo, number, kind };
    const key = refUrl({ ...ref, kind: null }).toLowerCase();
    if (!refs.get(key)?.kind) refs.set(key, ref);
  }
  return [...refs.values()];
}

/** What kind of todo a readable Slack message would make, and under what title. */
export function classify(text: string): Classified {
  const refs = distinctRefs(text);
  const sentences = sentencesOf(text);
  const firstOf = (preferred: string[], read: (sentence: string) => string): string =>
    titleOf([...preferred, ...sentences].map(read).find((words) => /[\p{L}\p{N}]/u.test(words)) ?? '');

  const pulls = refs.filter(({ kind }) => kind !== 'issue');
  const asks = sentences.filter(asksReview);
  // News of a merge cancels the request, unless there is another pull request for it to be about.
  const merged =
    pulls.length === 1 &&
    sentences.some((sentence) => MERGED.test(strip(sentence, OPENING)) && sentence.includes(GAP));
  if (pulls.length > 0 && asks.length > 0 && !merged)
    return { type: 'Review', refs: pulls, title: firstOf(asks, subjectOf) };

  const saysIssue = sentences.some((sentence) => /\b(?:issue|bug|filed)\b/i.test(sentence));
  const issues = refs.filter(({ kind }) => kind === 'issue' || (kind === null && saysIssue));
  if (issues.length > 0) return { type: 'Issue', refs: issues, title: firstOf([], subjectOf) };

  const requests = sentences.filter((sentence) => ASK.test(sentence));
  const title = firstOf(requests, tidy);
  const [link] = findLinks(text);
  const target = refs[0] ? refLabel(refs[0]) : link && new URL(link).hostname;
  return {
    type: 'General',
    refs,
    title: title || (target ? titleOf(`Look at ${target}`) : 'Saved Slack message'),
  };
}
