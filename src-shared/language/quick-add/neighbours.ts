/** Words that tell, by standing near a phrase, whether it says when or belongs to the title. */

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Before a phrase, these make it describe a noun: "the Monday meeting". */
export const DETERMINERS = words(`
  the a an my our your their its every each last past previous some any no another which`);

/** Before a phrase, these make it the subject matter: "notes from Friday", "move lunch to 1pm". */
export const TOPIC_WORDS = words(`
  from about of since to into re regarding than as between versus vs under over dated called named titled
  after except through thru not like last`);

/** After a phrase, these start a new part of the sentence, so the phrase describes no noun. */
export const CONNECTORS = words(`
  about re regarding to with w for at in on and or but if so then because when while before after from via
  by over using unless until once please pls latest asap too again instead that as around per without
  through thru till except excluding not the a an my our whether what why how where who`);

/** After a phrase, these are what it describes, even behind a preposition: "notes on Friday standup". */
export const EVENT_NOUNS = words(`
  meeting meetings standup standups stand-up sync call calls review retro demo report reports notes minutes
  agenda class classes session sessions slot shift appointment lunch dinner brunch breakfast party game
  match show edition issue paper newsletter release deploy build outage incident invoice flight train bus
  ferry service school market sale deal deals special roast crossword routine schedule plans deadline
  recording email emails logs backup job traffic delivery trip batch blocks increments intervals chunks
  slots care club`);

/** At the start of a line, a date followed by one of these is when to do it: "Friday pay the rent". */
export const VERBS = words(`
  add announce answer apply approve archive arrange ask attend back bake book bring build buy call cancel
  catch change charge chase check clean clear close collect complete confirm contact cook create cut decide
  defrost delete deliver deploy deposit discuss dm do donate download draft drive drop email empty feed
  fetch file fill find finish fix fly follow get give go grab hand hang have head help install invite
  invoice iron join leave log look mail make meet merge message migrate move mow open order organise
  organize pack paint pay phone pick ping plan plant post practice practise prep prepare present print
  publish pull push put read rebase refill register release remember remind remove renew repair replace
  reply reschedule reserve respond restart return review ring rotate rsvp run scan schedule see sell send
  set share ship shop sign sort start stop study submit swap sweep swim take talk tell test text thank tidy
  transfer try turn update upgrade upload vacuum verify visit vote walk wash watch water work wrap write`);

/** Verbs whose "by" is not a deadline: "stop by tomorrow". */
export const BY_VERBS = words('stop drop swing come pop stand pass');

const PLURAL = '[a-z]{2,}[^isu\\s]s';

/** The end of a clause that says what something does. */
export const DESCRIBING_CLAUSE = new RegExp(
  `\\b(?:${[
    // "that runs", "why the job fails"
    '(?:that|which|why(?: \\S+){1,4}) [a-z]+s',
    // A plural's verb has no ending: "why alerts fire", "why they fail", "jobs that run".
    `why(?: \\S+){0,3} (?:${PLURAL}|they) [a-z]+`,
    `${PLURAL} (?:that|which) [a-z]+`,
    // "why does the job fail"
    'why does(?: \\S+){2,4}',
  ].join('|')}) $`,
);

/** These short weekdays are verbs too. With an object after it, one starts a sentence: "sat the exam". */
export const VERB_WEEKDAYS = words('wed sat sun');

/** The end of a clause about the past: "what broke", "why the job failed". */
export const PAST_CLAUSE =
  /\b(?:what|why|who|how)(?: \S+){0,4} (?:[a-z]{2,}[^e\s]ed|broke|went(?: \S+)?|was(?: \S+)?|did|said|ran) $/;

/** The end of a fault's description, before the date that it is about: "fix the picker showing". */
export const FAULT_CLAUSE =
  /\b(?:fix|debug|investigate|reproduce|bug|why)\b.* (?:show|display|render|print|say|return|accept|reject|skip|offer|pars)(?:e?s|p?ing) $/;

/** After these, two days are where something moves from and to, and not a range. */
export const MOVING_VERBS =
  /\b(?:mov|reschedul|chang|shift|push|switch|swap|postpon|bump|copy)(?:e|ed|ing)?\b/;

/** Before a number, these make it a label or a score: "part 2/3". */
export const NUMBER_LABELS = words(`
  part parts page pages pg step steps size chapter ch section episode ep season lesson unit item question
  exercise task phase round level version v score scored rated rating got grade ratio scale odds split
  patch pr slide day week set sprint verse psalm apt room flat gate`);

/** Before "Sun", these make it a surname. */
export const HONORIFIC = /^(?:mr|mrs|ms|dr|prof|aunt|auntie|uncle)\.?$/;

/** Before "Sun", these make it a person or the star. */
export const SUN_WORDS = words(`
  call ask email text ping meet tell thank invite message pay visit see help with and for get full morning
  afternoon evening direct winter summer midnight rising in`);

/** Shortly before a bare number, these make it an amount: "raise it by 5", "cap it at 3", "rate it 8/10". */
export const AMOUNT_WORDS = new Map([
  [
    'by',
    /\b(?:increase|decrease|reduce|raise|lower|bump|multiply|divide|scale|shrink|grow|extend|shorten|offset|indent|cut)\b/,
  ],
  [
    'at',
    /\b(?:cap|capped|pin|limit|price|priced|valued|sell|bid|thermostat|volume)\b|\b(?:look|looking|aim) $/,
  ],
  ['', /\b(?:rate|rated|score|scored|ratio|split)\b/],
]);

const CHANGING_VERBS =
  /\b(?:scal|increas|decreas|reduc|rais|lower|cut|grow|shrink|upgrad|downgrad|updat|count|number|rank|rat)(?:e|ed|ing)?\b/;

/** Whether a range of numbers after this text is no hours: "chapters 3-5", "scale it from 2 to 4". */
export function countsThings(before: string): boolean {
  const word = before.trimEnd().split(/\s/).at(-1) ?? '';
  const isPlural = /[^isu]s$/.test(word) && word !== 'hours';
  return isPlural || NUMBER_LABELS.has(word) || CHANGING_VERBS.test(before) || MOVING_VERBS.test(before);
}

/** What these verbs do takes up hours, unlike "set" or "take", which as often change an amount. */
const LASTING_VERBS = words(
  'attend book call clean cook drive help join meet plan practice practise present reserve review schedule see study swim talk visit walk watch work write',
);

/** Whether "from 1 to 3" after this text can be trusted to mean hours. */
export function leadsToHours(before: string): boolean {
  const all = before.trim().split(/\s+/);
  const [first = '', last = ''] = [all[0], all.at(-1)];
  return !countsThings(before) && (!VERBS.has(first) || LASTING_VERBS.has(first) || EVENT_NOUNS.has(last));
}

/** These settle whether an hour without am or pm is early or late. */
export const LATE_WORDS = /\b(?:dinner|supper|drinks|party|movie|concert|bedtime|bed|pub|gig)\b/;
export const EARLY_WORDS = /\b(?:breakfast|wake|alarm|sunrise|standup|stand-up)\b/;

/** Names that hold a date word and mean something else. */
export const FIXED_NAMES = new RegExp(
  `\\b(?:${[
    '(?:freaky|casual) fridays?',
    '(?:blue|manic|meatless) mondays?',
    '(?:taco|fat|ruby) tuesdays?',
    'throwback thursday',
    'small business saturday',
    'saturday night (?:live|fever)',
    'friday night lights',
    '(?:monday|thursday|sunday) night football',
    'wednesday addams',
    '(?:usa|psychology) today',
    '(?:entertainment|publishers) weekly',
    'last week tonight',
    'high noon',
  ].join('|')})\\b`,
  'g',
);
