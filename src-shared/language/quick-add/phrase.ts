/** Joins neighbouring parts, each with its preposition, into one phrase: "by 5pm on Friday". */
import { partAt } from './compounds';
import { longest, longestAt, matchAt, sticky, type LineContext, type Match } from './part';
import { AFTER_DATE_RULES, AFTER_REPEAT_RULES } from './repeat-details';
import { TIME_RULES } from './times';
import { combine, type When } from './when';
import { ZONE_RULES } from './zones';

export type Preposition = 'deadline' | 'until' | 'start' | 'for' | 'on' | 'at' | 'filler';

const PREPOSITIONS: [Preposition, RegExp][] = [
  [
    'deadline',
    sticky(
      '(?:(?:is |are )?due(?: date)?(?::\\s*| (?:by |on |at |before )?)|deadline: |(?:on or |sometime )?(?:by|before|b4) |(?:by )?no later than )',
    ),
  ],
  ['until', sticky("(?:(?:up )?until|till?|'till?|ending(?: on)?) ")],
  ['start', sticky('(?:starting|beginning)(?: on| from| at)? ')],
  ['for', sticky('for ')],
  ['on', sticky('on ')],
  ['at', sticky('(?:(?:at )?(?:around|approx\\.?) |at about |at |[@~]\\s*)')],
  ['filler', sticky('(?:some\\s?time|any\\s?time) (?:on )?|(?<=[,;(]\\s?)(?:repeat(?:s|ing)?|recurring) ')],
];
const AFTER = sticky('after ');
/** These are prepositions only in the middle of a phrase. */
const LATER_PREPOSITIONS: [Preposition, RegExp][] = [
  ['filler', sticky('(?:(?:and )?(?:then|repeat(?:s|ing)?)) (?=every|each|\\w+ly\\b|\\d)')],
];
const REPEAT_PREPOSITIONS: [Preposition, RegExp][] = [
  ['start', sticky('(?:from|starts?(?: on)?|as of) ')],
  ['until', sticky('(?:through|thru|up to|to|ends?(?: on)?|stop(?:ping)?(?: on| after)?) ')],
];
const AND = sticky('(?:(?:and|&)(?: again)? )?(?:at )?');
const GAP = sticky('(?:,\\s*| (?:[-–] )?)(\\()?');

export interface Piece extends Match {
  start: number;
  /** Where the part's own words start, after its preposition. */
  body: number;
  preposition: Preposition | null;
}

function fits(preposition: Preposition, typed: string, part: Match): boolean {
  // In "turn the heating on tomorrow" the preposition belongs to the verb.
  if (preposition === 'on' || preposition === 'at')
    return part.takes === preposition || typed.startsWith('@');
  // "for" before a number is a head count, and before a repeat, a span or a holiday it is a purpose.
  if (preposition !== 'for') return true;
  return part.certainty !== 'weak' && part.shape !== 'span' && part.shape !== 'holiday' && !part.when.repeat;
}

/** What a part says once its preposition is taken into account. */
function meaningAfter(preposition: Preposition, typed: string, part: Match, before: When): When {
  const { date } = part.when;
  if (!date || date.impossible) return part.when;
  if (preposition === 'until') {
    const until = (typed.startsWith('thr') && date.range?.to) || date.day;
    return before.repeat ? { ending: { until } } : { ...part.when, date: { ...date, isEnd: true } };
  }
  // "by the weekend" is over when the weekend begins.
  if (preposition === 'deadline' && /by|before|b4|than/.test(typed))
    return { ...part.when, date: { ...date, lastDay: undefined } };
  if (preposition !== 'start' || part.shape === 'range') return part.when;
  // "every month starting next Friday" starts then. It does not come on Fridays, or end with that week.
  const repeatsOn = date.repeatsOn?.startsWith('BYMONTHDAY') ? date.repeatsOn : undefined;
  return { ...part.when, date: { day: date.day, repeatsOn } };
}

/** The parts that mean something only because of what came before: a zone, a further time, an exception. */
function continuationAt(context: LineContext, start: number, before: When): Match | null {
  const joint = before.clock && matchAt(AND, context.line, start);
  const time = joint && longestAt(TIME_RULES, context, start + joint[0].length);
  const clock = time?.when.date ? undefined : time?.when.clock;
  return longest([
    before.clock ? longestAt(ZONE_RULES, context, start) : null,
    time && clock ? { when: { otherClocks: [clock] }, certainty: time.certainty, end: time.end } : null,
    before.repeat ? longestAt(AFTER_REPEAT_RULES, context, start) : null,
    before.date || before.clock ? longestAt(AFTER_DATE_RULES, context, start) : null,
  ]);
}

function pieceAt(context: LineContext, start: number, before: When): Piece | null {
  const prepositions: [Preposition, RegExp][] = [
    ...PREPOSITIONS,
    ['at', AFTER],
    ...(Object.keys(before).length > 0 ? LATER_PREPOSITIONS : []),
    ...(before.repeat ? REPEAT_PREPOSITIONS : []),
  ];
  const introduced = prepositions.map(([preposition, pattern]): Piece | null => {
    const typed = matchAt(pattern, context.line, start)?.[0];
    if (typed === undefined) return null;
    const body = start + typed.length;
    const part = partAt(context, body);
    if (!part || !fits(preposition, typed, part)) return null;
    // "after 4" is a time only once a day has been named.
    if (pattern === AFTER && (!part.when.clock || (part.needs && !before.date))) return null;
    return { ...part, when: meaningAfter(preposition, typed, part, before), start, body, preposition };
  });
  const bare = (part: Match | null): Piece | null =>
    part && { ...part, start, body: start, preposition: null };
  return longest([bare(continuationAt(context, start, before)), ...introduced, bare(partAt(context, start))]);
}

export const whenOf = (pieces: Piece[]): When =>
  pieces.reduce<When>((when, piece) => combine(when, piece.when) ?? when, {});

/** No phrase has more, and the limit keeps a line such as "mon mon mon …" quick to read. */
const MOST_PIECES = 12;

/** The pieces that follow one another from a position without contradicting each other. */
export function piecesAt(context: LineContext, start: number): Piece[] {
  const { line } = context;
  const pieces: Piece[] = [];
  let when: When | null = {};
  let inBrackets = false;
  for (let at = start; pieces.length < MOST_PIECES;) {
    const piece = pieceAt(context, at, when);
    if (!piece || (piece.needs === 'neighbour' && pieces.length === 0)) break;
    when = combine(when, piece.when);
    // Brackets, as in "3pm (PST)", are part of the phrase only when they hold one piece and nothing else.
    if (!when || (inBrackets && line[piece.end] !== ')')) break;
    if (inBrackets) piece.end++;
    pieces.push(piece);
    const gap = matchAt(GAP, line, piece.end);
    if (!gap) break;
    inBrackets = gap[1] !== undefined;
    at = piece.end + gap[0].length;
  }
  return pieces;
}
