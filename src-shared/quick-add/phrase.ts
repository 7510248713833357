/** Joins neighbouring parts, each with its preposition, into one phrase: "by 5pm on Friday". */
import { DATE_RULES } from './dates';
import { combine, longestAt, matchAt, sticky, type LineContext, type Part, type When } from './part';
import { RELATIVE_DAY_RULES } from './relative-days';
import { ENDING_RULES, REPEAT_RULES } from './repeats';
import { TIME_RULES } from './times';

const RULES = [...REPEAT_RULES, ...DATE_RULES, ...RELATIVE_DAY_RULES, ...TIME_RULES];

export type Preposition = 'deadline' | 'until' | 'start' | 'for' | 'on' | 'at' | 'filler';

const PREPOSITIONS: [Preposition, RegExp][] = [
  [
    'deadline',
    sticky(
      '(?:(?:is |are )?due(?: date)?(?::\\s*| (?:by |on |at |before )?)|deadline: |(?:on or |sometime )?(?:by|before) |(?:by )?no later than )',
    ),
  ],
  ['until', sticky("(?:until|till|'?til|ending(?: on)?) ")],
  ['start', sticky('(?:starting|beginning)(?: on| from| at)? ')],
  ['for', sticky('for ')],
  ['on', sticky('on ')],
  ['at', sticky('(?:(?:at )?(?:around|approx\\.?) |at about |at |[@~]\\s*)')],
  ['filler', sticky('(?:some\\s?time|any\\s?time) (?:on )?')],
];
const AFTER = sticky('after ');
const FROM = sticky('(?:from|starts?) ');
const GAP = sticky('(?:,\\s*| (?:[-–] )?)');

export interface Piece extends Part {
  start: number;
  /** Where the part's own words start, after its preposition. */
  body: number;
  end: number;
  preposition: Preposition | null;
}

function pieceAt(context: LineContext, start: number, before: When | null): Piece | null {
  const prepositions: [Preposition, RegExp][] = [...PREPOSITIONS, ['at', AFTER]];
  if (before?.repeat) prepositions.push(['start', FROM]);
  for (const [preposition, pattern] of prepositions) {
    const match = matchAt(pattern, context.line, start);
    if (!match) continue;
    const body = start + match[0].length;
    const part = longestAt(RULES, context, body);
    if (!part || (pattern === AFTER && (!part.when.clock || part.needs))) continue;
    // In "turn the heating on tomorrow" the preposition belongs to the verb.
    if (
      (preposition === 'on' || preposition === 'at') &&
      part.takes !== preposition &&
      !match[0].startsWith('@')
    )
      continue;
    // "for" before a number is a head count, and before a repeat or a span it is a purpose.
    if (preposition === 'for' && (part.certainty === 'weak' || part.shape === 'span' || part.when.repeat))
      continue;
    if (preposition === 'until' && before?.repeat && part.when.date && !part.when.date.impossible) {
      return { ...part, when: { ending: { until: part.when.date.day } }, start, body, preposition };
    }
    return { ...part, start, body, preposition };
  }
  const part =
    (before?.repeat && longestAt(ENDING_RULES, context, start)) || longestAt(RULES, context, start);
  return part && { ...part, start, body: start, preposition: null };
}

export const whenOf = (pieces: Piece[]): When =>
  pieces.reduce<When>((when, piece) => ({ ...when, ...piece.when }), {});

/** The pieces that follow one another from a position without contradicting each other. */
export function piecesAt(context: LineContext, start: number): Piece[] {
  const pieces: Piece[] = [];
  let when: When | null = null;
  for (let at = start; ;) {
    const piece = pieceAt(context, at, when);
    if (!piece || (piece.needs === 'neighbour' && !when)) return pieces;
    when = combine(when ?? {}, piece.when);
    if (!when) return pieces;
    pieces.push(piece);
    const gap = matchAt(GAP, context.line, piece.end);
    if (!gap) return pieces;
    at = piece.end + gap[0].length;
  }
}
