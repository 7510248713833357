const FEEDBACK =
  '(?:comments?|feedback|nits?|suggestions?|concerns?|points?|notes?|remarks?|issues?|changes|review|everything|all(?: of)? (?:them|it|those|these))';
const HANDLED =
  '(?:addressed|resolved|fixed|applied|incorporated|handled|implemented|dealt with|taken care of|took care of)';

/** A bare "ready" counts only when said of the pull request. */
const THE_WORK =
  "(?:it|it's|its|this|this one|that|that's|we|we're|everything|(?:the |this |my )?(?:pr|pull request|branch|patch|fix|changes?|code)(?:'s)?)";
const ELSEWHERE =
  /\b(?:other|another|different|previous|separate) (?:prs?|pull requests?|branch|repo)\b|\b(?:on|in) (?:the other one|that one)\b|\belsewhere\b/;

const READY = [
  /\bptal\b|\brfar\b/,
  /\bready (?:again|for (?:you|(?:a |an |your |the )?(?:another|re-?|second|final|next|one more)? ?(?:review|look|pass|round|eyes)))/,
  new RegExp(
    `(?:^|\\b(?:so|and|but|ok|okay|think) )(?:${THE_WORK} )?(?:(?:is|are|should be|now|all) )*(?:ready|good to go)(?: now| again| to go)?$`,
  ),
  /\b(?:another|second|fresh|one more) (?:look|pass|review|round of review)\b/,
  /\bre-?(?:review|check)\b|\bre-?requested\b|\bback (?:to|with) you\b/,
  /\b(?:review|look|check)(?: (?:at )?(?:it|this|the pr))? again\b/,
  new RegExp(`\\b${HANDLED}(?: [\\w']+){0,4} ${FEEDBACK}\\b`),
  new RegExp(`\\b${FEEDBACK}(?: [\\w']+){0,4} ${HANDLED}\\b`),
  /^(?:all |both )?addressed\b|\b(?:made|pushed) (?:the |all the |your )?(?:requested changes|changes you|fixes)\b/,
];

const DENIED =
  /\b(?:not|no need|never|nothing|none|without|hold off)\b|n't\b|\b(?:isnt|havent|dont|wont|cant)\b/;
const PROMISED =
  /\b(?:will|going to|gonna|plan(?:ning)? to|about to|once|until|as soon as|let me|needs? to|have to|should be (?:\w+ ){1,4}(?:by|in)|working on|almost|nearly)\b|'ll\b/;
const INTENDED =
  /^(?:will|going to|gonna|working on|on it)\b|\b(?:i|we)(?:'ll| will)\b|\b(?:i'm|i am) (?:going to|working on|on it)\b|\blet me (?!know)/;
const LATER = /\b(?:tomorrow|tonight|later|soon|next week|by (?:eod|\w+day))\b/;
const PARTLY = /\b(?:some|most|half|a few|part|partly|partially|except|still|wip|the rest|remaining)\b/;
/** "Took another look" tells of the writer's own look. */
const OWN_LOOK =
  /\b(?:took|taken|had|gave|given|did|done|(?<!\b(?:mind|for|you) )(?:taking|having|giving|doing)|(?:after|on|upon))(?: (?:it|this))? (?:a |an )?(?:another|second|fresh|one more)\b/;
/** "Can you take another look?" asks the reviewer. "Is this ready?" only wonders. */
const REQUEST =
  /\b(?:can|could|would|will) (?:you|someone|anyone|i get|we get)\b|\bmind\b|\bplease\b|\bpls\b|\bptal\b/;
const WONDERING = /^(?:is|are|was|were|has|have|did|does|when|any|should)\b/;
/** Politeness about when the reviewer looks says nothing about whether it is ready. */
const COURTESY = /\b(?:when(?:ever)?|once|if) you(?:'ve|'re)? [\w' ]{1,30}|\bno (?:rush|hurry)\b/g;

function saysReady(clause: string, question: boolean): boolean {
  if (!READY.some((pattern) => pattern.test(clause)) || DENIED.test(clause) || PARTLY.test(clause))
    return false;
  if (ELSEWHERE.test(clause)) return false;
  if (REQUEST.test(clause)) return !/\b(?:once|after|when) (?:i|it|we|ci|the)\b/.test(clause);
  if (OWN_LOOK.test(clause)) return false;
  if (question && (WONDERING.test(clause) || /\bready\b|\bgood to go\b/.test(clause))) return false;
  return (
    !PROMISED.test(clause) &&
    !LATER.test(clause) &&
    !/\b(?:when|if|after) (?:i|it|it's|its|we|this|the|ci)\b/.test(clause)
  );
}

function clausesOf(reply: string) {
  const own = reply
    .slice(0, 5000)
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^>.*$/gm, '')
    .replace(COURTESY, '');
  return [...own.matchAll(/([^.!?,;:\n—]+)(\??)/g)].map(([, words = '', mark]) => ({
    text: words.replace(/<?@[\w-]+>?/g, '').trim(),
    question: mark === '?',
  }));
}

const TAKEN_BACK =
  /(?:\bnot|n't) (?:quite |yet )?ready\b|\bnot yet\b|\bhold off\b|\bstill (?:working|need|have|to do)\b|\bwip\b/;

/** Whether a reply tells a reviewer to wait. */
export const isTakenBack = (reply: string): boolean =>
  clausesOf(reply).some(({ text }) => TAKEN_BACK.test(text));

/** Whether a reply only says that something is still to come, as "will fix tomorrow" does. */
export const isPromise = (reply: string): boolean =>
  isTakenBack(reply) ||
  (!isReadyAgain(reply) && clausesOf(reply).some(({ text }) => INTENDED.test(text) || LATER.test(text)));

/** Whether a reply tells a reviewer that it is their turn again. A promise, a denial or a partial fix does not. */
export const isReadyAgain = (reply: string): boolean =>
  !isTakenBack(reply) && clausesOf(reply).some(({ text, question }) => saysReady(text, question));
