import { findGitHubRefs, refLabel } from '../../../src-shared/text/github-ref';
import { findLinks, replaceMarkdownLinks } from '../../../src-shared/text/links';
import { oneLine, shorten } from '../../../src-shared/text';

const MOST_TITLE = 80;
const MOST_READ = 4000;
const MOST_SENTENCE = 600;
/** Stands where an address or a reference was, so that the word leading to it can go too. */
export const GAP = '\uFFFC';

const ASK =
  /\b(?:(?:can|could|would|will) (?:you|u|someone|somebody|anyone)|please|pls|needs? to|remember to|don't forget to|make sure|todo|reminder|due|deadline)\b/i;

const OPENING =
  /^(?:[\s,:;.!>•–—\uFFFC-]+|@[\w.-]+|(?:hi|hey|hello|(?:good )?(?:morning|afternoon))(?: (?:all|team|folks|everyone|there)\b| \p{L}+(?=[,!])|(?=[,!]| @|$))|(?:hi|hey|hello|fyi|btw|also|heads up|quick (?:one|question)|(?:when|if) you (?:get|have) (?:a \w+|time)|(?:can|could|would|will) (?:you|u|someone|somebody|anyone)(?: mind)?|please|pls|kindly|(?:we|you|i) need to|remember to|don't forget to)(?![\w-])|(?:(?:just )?(?:a )?(?:quick|friendly|gentle) )?(?:reminder(?::|,| that\b| to\b)|todo:)|(?:sorry|apologies)(?: (?:to|for) [^,;]{1,40}?)?(?:,(?: but\b)?| but\b))/iu;
const PLEASANTRY =
  /^(?:(?:i )?hope (?:you|y'all|every|all|your|this finds|the week)|happy (?:\w+day|new year|holidays)|how(?: are|'s| is| was) (?:you|it going|every)|(?:sorry|apologies) (?:to (?:bother|bug|ping|interrupt)|for)|(?:thanks|thank you)(?: all| everyone| team)?$)/i;
/** "Would you mind sending" asks to send. Spelling cannot tell "filing" from "failing", so the verbs are listed. */
const VERBS =
  'add approve ask book bring call cancel check confirm create draft email file fill find fix forward get give help join look make merge move order pick ping post prepare put read remove renew reply review run schedule send set share sign submit take tell test update upload write'.split(
    ' ',
  );
const CLOSING =
  /(?:[\s,:;.!?–—-]|\b(?:please|pls|thanks|thank you|thx|(?:when|if) you (?:get|have) (?:a \w+|time)|when you can)|\bcc:?(?: @[\w.-]+)+)$/i;
const REQUEST_BEFORE =
  /^(?:(?:i|we)(?:'d| would)? )?(?:(?:can i |could i )?(?:needs?|get|love|appreciate) (?:\w+ ){0,3}?(?:re-?)?(?:review|approval|eyes|look)|(?:take|taking|have) (?:a|another) (?:\w+ )?look|(?:re-?)?review(?:ing)?(?: requested(?: (?:by|from) @?[\w.-]+)?| request)?|(?:one|two|three|four|\d+|a few|a couple|another)(?: more)?(?: prs?)? for review|approve|look (?:at|over|into)|ptal|ready for (?:re-?)?review)\b(?: (?:at|on|of|for)\b)?/i;
const REQUEST_AFTER =
  /(?:\b(?:is|are) )?(?:now )?\b(?:(?:ready|up|waiting) for|needs?) (?:\w+ ){0,4}(?:re-?)?(?:review|approval|look|eyes)\b.*|,? \b(?:ptal|(?:can|could|would) (?:you|someone)|please)\b.*/i;
const THANKS = /\b(?:thanks|thank you|thx) for [^,;]*/i;
const DETERMINER =
  /^(?:(?:is|are|the|my|our|this|these|that|a|an|(?:pr|pull request|issue)s?(?: (?:for|on|about))?)(?:[ :]+|$))+/i;
const NO_SUBJECT =
  /^(?:it|one|and|again|here|today|tomorrow|asap|see|filed|opened|(?:(?:it|this|which) )?(?:fix(?:es)?|closes|resolves|(?:related|relates) to|part of|depends on|blocked by|context|details)(?: for)?|[^\p{L}\p{N}]*)$/iu;

const WORDS = /[\p{L}\p{N}]/u;

function strip(text: string, pattern: RegExp): string {
  let rest = text;
  while (pattern.test(rest)) rest = rest.replace(pattern, '');
  return rest;
}

export const withoutOpening = (sentence: string): string => strip(sentence, OPENING);

/** A link's label without its leading number, or its address if the label says nothing. */
const labelOrAddress = (label: string, url: string): string =>
  /^(?:#?\d+|here|link)$/i.test(label) ? url : label.replace(/^#\d+:? /, '');

const firstLine = (code: string): string => code.trim().split('\n', 1)[0] ?? '';

export function sentencesOf(text: string, { keepRefs = false, keepHeadings = false } = {}): string[] {
  let plain = replaceMarkdownLinks(text, labelOrAddress)
    .slice(0, MOST_READ)
    // A colon announces the code, so the sentence is not whole without its first line.
    .replace(/(:\s*)?```([^]*?)```/g, (_whole, colon: string | undefined, code: string) =>
      colon ? `: ${firstLine(code)}\n` : '\n',
    )
    // A heading names the list under it, and the task is in the list.
    .replace(
      /^(?![•◦-])(?:[\p{L}-]+ ){0,2}[\p{L}-]+:?\n+(?= *(?:[•◦*-]|\d+[.)]) )/gmu,
      keepHeadings ? '$&' : '',
    )
    .replace(/^ *(?:[◦*]|\d{1,2}[.)]) /gm, '')
    .replaceAll('’', "'");
  for (const ref of findGitHubRefs(plain).reverse())
    plain = plain.slice(0, ref.start) + (keepRefs ? refLabel(ref) : GAP) + plain.slice(ref.end);
  return plain
    .replace(/https?:\/\/\S*[^\s.,;:!?)]/g, GAP)
    .replace(/(?<!\w):[a-z\d_+-]{1,60}:/g, ' ')
    .split(/\n|(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|Dr|Mr|Ms)\.) /)
    .map((sentence) => oneLine(sentence).slice(0, MOST_SENTENCE))
    .filter(Boolean);
}

const plainVerb = (gerund: string, stem: string): string =>
  VERBS.find((verb) => [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')].includes(verb)) ?? gerund;

function tidy(sentence: string): string {
  const closed = sentence
    .replace(/(?<=\b(?:you|u) mind )(\w+)ing\b/, plainVerb)
    .replace(/(?:\b(?:at|in|on|see|and) )?\(?\uFFFC\)?/g, ' ');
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

function firstTitle(sentences: string[], read: (sentence: string) => string): string {
  const meant = sentences.filter((sentence) => ASK.test(sentence) || !PLEASANTRY.test(tidy(sentence)));
  return titleOf(meant.map(read).find((words) => WORDS.test(words)) ?? '');
}

/** What a pull request or issue is about, or nothing if the message only points at it. */
export const subjectTitle = (sentences: string[]): string => firstTitle(sentences, subjectOf);

export function generalTitle(text: string): string {
  const sentences = sentencesOf(text, { keepRefs: true });
  const title = firstTitle([...sentences.filter((sentence) => ASK.test(sentence)), ...sentences], tidy);
  const [ref] = findGitHubRefs(text);
  const [link] = findLinks(text);
  const target = ref ? refLabel(ref) : link && new URL(link).hostname;
  if (title && title !== target) return title;
  return target ? titleOf(`Look at ${target}`) : titleOf(tidy(sentences[0] ?? '')) || 'Saved Slack message';
}

/** A message's title if that is all that it says, and otherwise its whole text. */
export function allThatItSays(text: string): string {
  const said = sentencesOf(text, { keepRefs: true, keepHeadings: true }).filter(
    (sentence) => WORDS.test(tidy(sentence)) && (ASK.test(sentence) || !PLEASANTRY.test(tidy(sentence))),
  );
  const title = generalTitle(text);
  return said.length === 1 && !title.endsWith('…') && !text.includes('```') ? title : text;
}

/** A short subject and its verb, as in “customers are hitting it”. An order has an object there instead. */
const REPORT =
  /^(?:\S+ (?:(?!(?:the|an?|what|who|that|if|whether) )\w+ ){0,2})?(?:is|are|was|were|has|keeps?|seems?|looks|broke|reported|(?:crash|fail)(?:e?s|ed)?|\w+(?:n't|'s|'re))\b|^(?:see|filed|opened|found|any)\b/i;
const OBLIGES = /\b(?:needs?|must|should|(?:have|has|got) to|let's|want|would like)\b/i;
/** A request to deal with the linked issue itself, and with nothing more. */
const DEALS_WITH_IT =
  /^(?:(?:take|have) (?:a|another) (?:\w+ )?look|look|dig|pick|fix|own|handle|triage|investigate|repro(?:duce)?|debug|check|work|take|needs an? (?:fix|owner|look))(?: (?:at|into|up|on|out))?(?:\W*$|:? (?:\uFFFC|(?:this|that|it|the (?:issue|bug))\b))(?!.*\b(?:and|then) )/i;

/**
 * The title of a task that a message sets besides dealing with the issue that it links, as in “write the
 * postmortem for …”. Whatever is neither a report nor a request to deal with the issue counts as one.
 */
export function ownTaskTitle(text: string): string | undefined {
  const named = sentencesOf(text, { keepRefs: true });
  const at = sentencesOf(text).findIndex((sentence) => {
    const words = tidy(sentence);
    if (NO_SUBJECT.test(words) || DEALS_WITH_IT.test(withoutOpening(sentence))) return false;
    const opensWithVerb = VERBS.includes(words.split(' ', 1)[0]?.toLowerCase() ?? '');
    if (ASK.test(sentence) || OBLIGES.test(sentence) || opensWithVerb) return true;
    return !PLEASANTRY.test(words) && !REPORT.test(words) && words.split(' ').length > 2;
  });
  return at < 0 ? undefined : titleOf(tidy(named[at] ?? text));
}
