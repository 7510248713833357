// The words in which a condition is said. They are matched against a line in lower case.
import type { Wait } from '../../records/wait-fields';

const IS = "(?:is|'s|’s|gets?|has been|have been|was|are)";
const CI = '(?:ci|checks|tests|build)';
const eventWords = (pattern: string) => new RegExp(`^ ?(?:${pattern})(?![\\w'’-])`);

export const EVENTS: [Wait['event'], RegExp][] = [
  ['merged', eventWords(`merges|lands|(?:${IS} |has )?(?:merged|landed)`)],
  ['closed', eventWords(`closes|(?:${IS} |has )?closed`)],
  ['approved', eventWords(`(?:${IS} )?approved|(?:gets|has) (?:an )?approval`)],
  ['reviewed', eventWords(`(?:${IS} )?reviewed|(?:gets|has) a review`)],
  [
    'green',
    eventWords(
      `(?:['’]s )?(?:${CI} )?(?:(?:${IS}|goes|go|turns?) (?:green|passing)|pass(?:es)?(?: (?:its |the |all )?${CI})?)`,
    ),
  ],
  ['done', eventWords(`(?:${IS} |has )?(?:done|finished|completed?|fixed|resolved)|finishes|completes`)],
];
export const NOT_REVIEWED = eventWords(
  "(?:still )?(?:(?:has|gets|has had) no reviews?|(?:is|has|was)(?: still)?(?: not|n['’]?t)(?: been)? reviewed|is (?:still )?unreviewed|does(?: not|n['’]?t) (?:get|have) a review) by",
);
export const REVIEWED_BY = eventWords(`(?:${IS} reviewed|(?:gets|has) a review) by`);

/** The words before the subject. With the second group, as in “when CI passes on”, the event comes first. */
export const LEAD = new RegExp(
  `(?<![\\w-])(?:only |right |just )?(once|when|after|as soon as|if|unless|until) (?:(${CI} (?:pass(?:es)?|(?:is|are|goes|go) green) (?:on|for) )|${CI} (?:on|for) )?(?:(?:the |my )?(?:pr|pull request|issue) )?$`,
);
export const LONGEST_LEAD = 80;
/** After these, the words are the work itself, as in “check if it is green”. */
export const NO_CONDITION =
  /(?:\b(?:check|see|find out|ask(?: \S+)?|confirm|verify|test|know|decide) if|\b(?:check|find out|ask|see) when|\b(?:look|named?|modell?ed) after) $/;
/** These change when or whether the work is due in a way that a wait cannot hold. */
export const QUALIFIED =
  /\b(?:minute|hour|day|week|month)s? $|^(?:don['’]?t|do not|never) |\b(?:even|except) $/;
/** A condition that goes on with one of these says more than its event. */
export const GOES_ON =
  /^[\s,]*(?:and|or|but|plus|&|\+|into|in|to|on|onto|with|without|by|for|as|at|from|unless|again|twice|upstream|everywhere|cleanly|successfully|fully)(?![\w-])/;
