import { findGitHubRefs, mayBeSame, refUrl, type GitHubRef } from '../../../src-shared/text/github-ref';
import { withoutStruck } from './markup';
import { GAP, generalTitle, sentencesOf, subjectTitle, withoutOpening } from './title';

export interface Classified {
  type: 'Review' | 'Issue' | 'General';
  refs: GitHubRef[];
  title: string;
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const ASKS_REVIEW = anyOf(
  String.raw`\b(?:ptal|review requested|requested (?:your|a) review|review request)\b`,
  String.raw`\b(?:please|pls|plz|(?:can|could|would|will) (?:you|u|someone|somebody|anyone|@\S+)|mind|(?:time|chance|able|free|you|someone) to),? (?:\w+ ){0,2}(?:re-?)?(?:review(?:ing)?|approv(?:e|ing)|look(?:ing)? (?:at|over)|stamp|sign off)\b`,
  String.raw`^(?:re-?)?(?:review|approve)\b(?! (?:is|was|done|comments?|notes?|complete\w*)\b)`,
  String.raw`\b(?:take|taking|have|having|give \w+) (?:a|another) (?:\w+ )?(?:look|review|pass)\b`,
  String.raw`\b(?:needs?|get|use|love|like|appreciate|awaiting|(?:ready|up|waiting|looking) (?:for|on)) (?:\w+ ){0,3}(?:re-?)?(?:reviews?|reviewers?|approvals?|look|eyes|stamp|sign-?off)\b`,
  String.raw`\b(?:reviews?|eyes),? (?:please|pls|needed|welcome|appreciated)\b`,
  String.raw`\b(?:second|another|extra|fresh) (?:pair|set) of eyes\b`,
  String.raw`(?:^|\b(?:one|two|three|four|\d+|few|couple|more|another|prs?) )(?:for|to) (?:your )?review\b`,
);
const DECLINES = anyOf(
  String.raw`\b(?:no need|no longer|not (?:yet )?ready|isn't ready|(?:don't|do not|doesn't|does not|no) (?:\w+ )?(?:need|review|approve|have to))`,
  String.raw`\b(?:thanks|thank you|thx|ty) for\b`,
  String.raw`\b(?:i'll|i will|we'll|we will|let me|i can|i'm|i am) (?:\w+ )?(?:take|taking|have|having|review)`,
);
const MERGED = /(?:^|\b(?:already|just|i|we|is|was|been|now) )merged\b/i;
/** `acme/web#78` may be a pull request or an issue, so the words around it decide. */
const SAYS_ISSUE = anyOf(
  String.raw`\b(?:issue|bug|filed|ticket|regression|biting|affect(?:s|ing)|crash(?:es|ing)?|triage|investigate|repro(?:duce)?)\b`,
  String.raw`\b(?:pick(?:ing)? (?:\w+ |\uFFFC )?up|look(?:ing)? into|(?:you|someone|anyone|please) (?:fix|own|handle))\b`,
);

const asksReview = (sentence: string): boolean =>
  sentence.split(/[,;] (?!please|pls)| but /).some((clause) => {
    const asks = ASKS_REVIEW.test(clause) || ASKS_REVIEW.test(withoutOpening(clause));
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

/** Words that make the link after them background to the request, as in “it depends on …”. */
const BACKGROUND =
  /\b(?:depends on|blocked (?:by|on)|(?:stacked|based|builds) on|on top of|follow-?up (?:to|of|on)|(?:related|relates|similar) to|part of|context|background|fixes|closes|resolves|replaces|supersedes|reverts|see also)\W{0,3}(?:\[[^\]]*\]\()?$/i;

/** Those of a message's references that it asks about. If all read as background, the first is taken. */
export function askedAbout(text: string, refs: GitHubRef[]): GitHubRef[] {
  const asked = findGitHubRefs(text).filter(
    ({ start }) => !BACKGROUND.test(text.slice(Math.max(0, start - 200), start)),
  );
  const found = refs.filter((ref) => asked.some((each) => mayBeSame(each, ref)));
  return found.length > 0 ? found : refs.slice(0, 1);
}

function classifyWords(text: string): Classified {
  const refs = distinctRefs(text);
  const sentences = sentencesOf(text);
  const pulls = refs.filter(({ kind }) => kind !== 'issue');
  const asks = sentences.filter(asksReview);
  // News of a merge cancels the request, unless there is another pull request for it to be about.
  const merged =
    pulls.length === 1 &&
    sentences.some((sentence) => MERGED.test(withoutOpening(sentence)) && sentence.includes(GAP));
  // The request may be the heading of a list of pull requests, which makes no title.
  const requested = sentencesOf(text, { keepHeadings: true }).some(asksReview);
  if (pulls.length > 0 && requested && !merged)
    return { type: 'Review', refs: pulls, title: subjectTitle([...asks, ...sentences]) };

  const saysIssue = !merged && sentences.some((sentence) => SAYS_ISSUE.test(sentence));
  const issues = refs.filter(({ kind }) => kind === 'issue' || (kind === null && saysIssue));
  if (issues.length > 0) return { type: 'Issue', refs: issues, title: subjectTitle(sentences) };
  return { type: 'General', refs, title: generalTitle(text) };
}

/** What kind of todo a readable Slack message would make, and under what title. A text that trails off gives a title that does. */
export function classify(text: string): Classified {
  const trailsOff = text.endsWith('…');
  const found = classifyWords(withoutStruck(trailsOff ? text.slice(0, -1) : text));
  return trailsOff && found.title ? { ...found, title: found.title.replace(/…?$/, '…') } : found;
}
