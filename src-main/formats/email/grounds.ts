// The wordings that make a date the reader's own. A date that follows none of them is only mentioned.
import type { MailDue } from '../../../src-shared/records/message-schema';

export interface Ground {
  kind: MailDue['kind'];
  /** The words that lead up to the date. */
  lead: RegExp;
  /**
   * What may stand between them and the date: nothing, what is asked for, or the details of an appointment.
   * A `limit` is a request that is too loose to count without a word such as “by”.
   */
  reach: 'next' | 'request' | 'limit' | 'details';
  /** The message as a whole must match this, because the lead does not say what the date is for. */
  topic?: RegExp;
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const pattern = (source: string): RegExp => new RegExp(source, 'i');

const ACTION =
  anyOf(`accept add answer apply approve arrange attend book bring call cancel check choose collect come
  complete confirm deliver do drop e-?mail enrol+ enter file fill finali[sz]e finish fix forward get give hand leave
  let_(?:me|us) look mail merge pay phone pick post prepare print provide read register remit renew reply respond
  return review ring rsvp schedule send settle share sign submit take tell transfer update upload verify vote write`);
const OWED = `${anyOf(`abstract amount answer application assignment balance bill book claim comment contract
  contribution declaration deposit document draft essay expense fee feedback fine form homework instal+ment
  invoice item loan nomination paper paperwork payment premium proposal registration renewal rent reply replies
  report response return review rsvp section slide statement submission subscription membership mortgage insurance charge due card survey project assessment
  training deck budget estimate quote signature task tax taxes timesheet total tuition`)}s?`;
const MEETING = `${anyOf(`appointment appt assessment booking call check-?up class consultation exam examination
  fitting flight hearing inspection interview lesson meeting mot procedure reservation scan service session slot
  stay surgery table test train vaccination viewing visit`)}`;
/** After “please”, these verbs ask for nothing. */
const ONLY_INFORMS =
  anyOf(`note find see be_(?:aware|advised|informed|assured) know feel enjoy excuse accept_(?:my|our) ignore disregard
  allow expect bear keep_in_mind do_not don't (?:\\w+ly|also)_note`);
const MOVED = anyOf(
  `moved? moving rescheduled? rebooked rearranged postponed pushed extended changed shifted brought put`,
);

/** The start of a clause, after any greeting or label. */
const START = String.raw`^(?:[^,:]{1,40}[,:] )?(?:(?:also|and|just|actually|sorry|ok|then|now),? )?`;
/** A few words that describe a thing, without turning to someone else's. */
const WORDS = (most: number): string =>
  String.raw`(?:(?!(?:my|his|her|their|he|she|they|i|we|from)\b)[^\s']+ ){0,${most}}?`;
/** Something that the reader has to pay or hand in. */
const OWED_THING = String.raw`(?:\byour ${WORDS(3)}${OWED}\b\S* |${START}(?:it|this|these|that)(?:'s)? |${START}(?!our (?!invoice|bill|fee))${WORDS(4)}(?:${OWED}\b|[$£€] ?\d)\S* )${WORDS(10)}`;
const READERS_MEETING = String.raw`(?:\byour ${WORDS(3)}${MEETING}|\b(?:our|the) ${WORDS(1)}appointment|\bour ${WORDS(1)}(?:interview|call|meeting|1:1|catch-?up))\b`;
/** What a move may be about. In a reply, “it” is the matter of the thread. */
const MOVABLE = String.raw`(?:${READERS_MEETING}|\b(?:(?:the|your) (?:\w+ )?)?(?:deadline|due date)|\b(?:the|your) (?:date|time|meeting|call|interview|viewing|${OWED})|${START}(?:appointment|meeting|interview))\b`;
const PASSIVE = String.raw`(?:(?:has|have|had|is|was|been|being|now|to|be|will|needs?) ){0,4}`;
const ONWARD = String.raw`(?: (?:back|forward|up|out))?(?: from [^,]{3,40}?)? (?:to|until|for)\b`;
const NAMES_MEETING = pattern(
  String.raw`${READERS_MEETING}|\b(?:appointment|booking|reservation|interview|invitation)\b|\byou(?: are|'re) (?:booked|invited)`,
);
const IS_REPLY = /^reply\n/;

const ground = (kind: Ground['kind'], reach: Ground['reach'], lead: string, topic?: RegExp): Ground => ({
  kind,
  reach,
  lead: pattern(lead),
  topic,
});

export const GROUNDS: Ground[] = [
  // “Your appointment has been moved to”, “we have extended the deadline to”, “the new date is”
  ground('move', 'next', String.raw`${MOVABLE} ${WORDS(10)}${MOVED}${ONWARD}`),
  ground(
    'move',
    'next',
    String.raw`\b${MOVED} (?:${MOVABLE}|you\b)(?: (?:on|of|for|with) [^,]{3,40}?)?${ONWARD}`,
  ),
  ground(
    'move',
    'next',
    String.raw`${MOVABLE} ${WORDS(6)}(?:is now|will now (?:be|take place)|now)(?: due)?\b`,
  ),
  ground(
    'move',
    'next',
    String.raw`\bnew (?:date(?: and time)?|time|slot|appointment(?: date| time)?|deadline|due date)(?: is| will be|:)`,
  ),
  ground(
    'move',
    'next',
    String.raw`${START}(?:(?:it|this|that)(?:'s)? )?${PASSIVE}${MOVED}${ONWARD}`,
    IS_REPLY,
  ),
  ground(
    'move',
    'next',
    String.raw`\b(?:${MOVED} (?:it|this|that)${ONWARD}|(?:it is|it's) now(?: due)?\b|make (?:it|that)\b)`,
    IS_REPLY,
  ),

  // “Please send it by”, “could you”, “we need your answer by”
  ground('deadline', 'request', String.raw`\b(?:please|pls|kindly),? (?!${ONLY_INFORMS}\b)\w+`),
  ground(
    'deadline',
    'request',
    String.raw`${START}${ACTION}(?= (?:me|us|it|them|this|these|the|your|an?|in|up|out|back|off|and|to|for|online|now|know|by|before|no later|[$£€]\S+)\b)`,
  ),
  ground(
    'deadline',
    'request',
    String.raw`\b(?:(?:can|could|would|will) you(?= (?:\w+ )?${ACTION}\b)|(?:if|chance) you could|(?:ask|need|like|want|remind|reminding|require) you to|ask that you|are you able to)\b`,
  ),
  ground(
    'deadline',
    'request',
    String.raw`\byou(?:'ll| will)? (?:must|need to|have to|should(?= ${ACTION}\b(?<!get|have))|are (?:required|asked|requested) to)\b`,
  ),
  ground(
    'deadline',
    'request',
    String.raw`\b(?:(?:don't|do not) forget|remember to|reminder to|make sure|be sure to|action (?:required|needed))\b`,
  ),
  ground(
    'deadline',
    'limit',
    String.raw`(?:\b(?:I|we)|^)(?:'d|'ll| would| will| really| still| do)? ?\b(?:need|require|must (?:have|receive)|need to (?:have|receive|hear|know)|appreciate)\b(?! to\b)(?= (?:your|it|them|this|these|those|the|an?|from you|back|by)\b)`,
  ),
  ground(
    'deadline',
    'limit',
    String.raw`\b(?:(?:can|could|would|will) you|(?:to|(?:can|could|may) (?:I|we)) (?:have|get|receive) (?:your|it|the)|${OWED} (?:are |is )?(?:welcome|appreciated)|(?:all \w+|everyone|everybody) (?:must|needs? to|(?:has|have) to|(?:is|are) (?:required|asked) to))\b`,
  ),
  ground('deadline', 'next', String.raw`\byou(?: now| only| still)? have (?:until|till)\b`),

  // “The invoice is due on”, “the form must be returned by”, “deadline:”, “your permit expires on”
  ground(
    'deadline',
    'next',
    String.raw`(?:${OWED_THING}|${START}(?:(?:amount|total|next|minimum) )?)(?:due|payable)(?: back| in(?= by| on))?(?: date)?\b`,
  ),
  ground(
    'deadline',
    'request',
    String.raw`(?:${OWED_THING}|${START}${WORDS(3)}(?:signed|completed) ${WORDS(6)})(?:(?:must|needs? to|has to|have to) (?:be|reach|arrive)|should be (?:paid|returned|submitted|sent in|completed|signed)|(?:is|are) (?:required|needed))\b`,
  ),
  ground(
    'deadline',
    'limit',
    String.raw`${START}${WORDS(9)}(?:must|needs? to|has to|have to) be (?:in|back|paid|returned|signed|submitted|handed in)\b`,
  ),
  ground(
    'deadline',
    'next',
    String.raw`(?:${START}${WORDS(4)}|\b(?:the|your) ${WORDS(2)})(?<!\bour )(?:deadline|due date|closing date|cut-?off|last day to \w+)(?: (?:for|to) ${WORDS(7)}(?:is|will be)\b| is\b|:|)`,
  ),
  ground(
    'deadline',
    'next',
    String.raw`\byour ${WORDS(5)}(?<!\b(?:offer|discount|coupon|voucher|code) )(?:expires?|will expire|runs out|is due (?:to expire|for renewal)|is up for renewal)\b`,
  ),
  ground(
    'deadline',
    'next',
    String.raw`${START}${WORDS(1)}(?:${OWED}|enrol+ment|voting|entries) (?:will )?closes?\b`,
  ),

  // “Your appointment is on”, “you are booked for”, “see you on”
  ground(
    'appointment',
    'details',
    String.raw`(?:${START}|\b(?:remind\w*|confirm\w*|forget|booked|scheduled|arranged|arrive|attend|forward to) ${WORDS(4)})${READERS_MEETING}`,
  ),
  ground(
    'appointment',
    'details',
    String.raw`${READERS_MEETING}(?=[^,]{0,50} (?:is|will)\b)|\byour ${WORDS(2)}is booked in\b|\ban appointment has been (?:made|booked|arranged)\b`,
  ),
  ground(
    'appointment',
    'details',
    String.raw`${START}(?!the )${WORDS(1)}(?:appointment|interview|reservation|booking)\b|^(?:updated )?invitation:`,
  ),
  ground(
    'appointment',
    'details',
    String.raw`\byou(?: are|'re| have been|'ve been)(?: now| all)? (?:booked|scheduled|confirmed|invited|registered|expected)\b|\byou have an? ${WORDS(2)}${MEETING}\b`,
  ),
  ground(
    'appointment',
    'details',
    String.raw`\b(?:(?:booked|scheduled|pencilled|invite|expect) you|(?:booked|scheduled|arranged) an? ${WORDS(1)}${MEETING} for you|(?:please|can you|could you) (?:join|attend|meet))\b`,
  ),
  ground(
    'appointment',
    'next',
    String.raw`\b(?:(?:see|visit) you|(?:seeing|meeting|welcoming) you|let's meet)(?: all| both| there| again)?\b`,
  ),
  ground(
    'appointment',
    'next',
    String.raw`^(?:date(?: (?:and|&) time|/time)?|when|check-in|departs|departure):`,
    NAMES_MEETING,
  ),
];

/** After one of these, the rest of a clause is about someone or something else. */
const TURN =
  /\b(?:I|we|he|she|they|who|which|that (?:the|our)|when|while|whether|if|until|since|after|why|how|what|will|is|are)\b/i;
/** After one of these, a date says which thing is meant, as in “the notes from the call on Friday”. */
const DESCRIBES = /\b(?:of|from|for|about|regarding|re|that|in|at|[a-z]{3,}(?:ed|ing))\b/i;
/** The same after the name of whoever did it, as in “the post by Ana on Friday”. */
const NAMES_AUTHOR = /\bby [@\p{Lu}](?!OD\b|OB\b)/u;
const NO_WORDS =
  /^[ :,-]*(?:(?:is|on|by|for|at|before|the|this|end of(?: day)?|close of business)\b[ :,]*)*$/i;
/** What can be said of an appointment on the way to its date. */
const TAKES_PLACE =
  /\b(?:which )?(?:is|are|will)(?: be)?(?: now| still| all)?(?= *$| (?:on|at|for|with|in|booked|scheduled|confirmed|set|arranged|reserved|held|take place|start|begin|depart|leave|coming up)\b)/gi;
const LOOKS_BACK = /\b(?:was|were|made|notes|results?|minutes|recording|summary)\b/i;
const LONGEST_DETAILS = 90;

/** Whether the words between a ground and a date leave the date tied to it. `isLimit` is true for “by Friday”. */
export function reaches({ reach }: Ground, between: string, isLimit: boolean): boolean {
  if (reach === 'next') return NO_WORDS.test(between);
  if (reach === 'details')
    return (
      between.length <= LONGEST_DETAILS &&
      !isLimit &&
      !TURN.test(between.replace(TAKES_PLACE, '')) &&
      !LOOKS_BACK.test(between)
    );
  // What the reader is to tell, as in “let me know if you can come by Friday”, is still the reader's.
  const words = between.replace(
    /\b(?:if|whether|when|what|which|how)(?: \w+)? you(?: (?:will|are))?\b|\b(?:is|are) (?=\w+ed\b)/gi,
    '',
  );
  return (
    !TURN.test(words) &&
    (isLimit || (reach === 'request' && !DESCRIBES.test(words) && !NAMES_AUTHOR.test(words)))
  );
}
