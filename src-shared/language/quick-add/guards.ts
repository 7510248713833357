/** Decides from the words around a phrase whether it says when, or is part of the title. */
import { BLANK } from './literals';
import {
  AMOUNT_WORDS,
  BY_VERBS,
  CONNECTORS,
  DESCRIBING_CLAUSE,
  DETERMINERS,
  EVENT_NOUNS,
  FAULT_CLAUSE,
  HONORIFIC,
  NUMBER_LABELS,
  PAST_CLAUSE,
  SUN_WORDS,
  TOPIC_WORDS,
  VERB_WEEKDAYS,
  VERBS,
} from './neighbours';
import { matchAt, type LineContext } from './part';
import type { Piece } from './phrase';
import type { When } from './when';

/** Where a phrase stands among the title's words. */
export interface Position {
  /** No word of the title comes before it. */
  first: boolean;
  /** Something else that was understood comes straight after it, or nothing does. */
  closed: boolean;
}

const NEXT_WORD = /\s+([\p{L}\d][\p{L}\d'’-]{0,30})/uy;
const BEFORE_OBJECT = /\s+\p{L}+(?<!ing)\s+(?:the|an?|my|our)\s/uy;
const LOOK_BACK = 40;

/** Empty when punctuation, a link or quoted text stands in between. */
const wordAfter = (line: string, end: number): string => matchAt(NEXT_WORD, line, end)?.[1] ?? '';

function wordBefore(line: string, start: number): string {
  const word =
    line
      .slice(Math.max(0, start - LOOK_BACK), start)
      .trimEnd()
      .split(/\s/)
      .at(-1) ?? '';
  return /\s/.test(line.charAt(start - 1)) && !word.includes(BLANK) ? word : '';
}

const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

function isAmount(piece: Piece, line: string, preposition: string, before: string): boolean {
  const recent = line.slice(Math.max(0, piece.start - LOOK_BACK), piece.start);
  if (!piece.preposition) return NUMBER_LABELS.has(before) || AMOUNT_WORDS.get('')?.test(recent) === true;
  if (piece.needs !== 'preposition' || piece.certainty !== 'weak') return false;
  // "one by one" is no time, and "around 5" is a rough amount.
  if (before === line.slice(piece.body, piece.end)) return true;
  if (piece.preposition === 'at' && !/^(?:at|@)/.test(preposition)) return true;
  return AMOUNT_WORDS.get(preposition)?.test(recent) === true;
}

function isName(piece: Piece, { text }: LineContext, before: string, hasNeighbour: boolean): boolean {
  if (piece.preposition) return false;
  const typed = text.slice(piece.body, piece.end);
  if (typed === 'SAT') return !hasNeighbour && /\p{Ll}/u.test(text.slice(0, LOOK_BACK));
  return typed.toLowerCase() === 'sun' && (SUN_WORDS.has(before) || HONORIFIC.test(before));
}

/** The capitals of "Around the World in 80 Days" mark the name of a work. */
function continuesName(piece: Piece, text: string): boolean {
  return (
    /^in \S+ (?:Minute|Hour|Day|Week|Month|Year)s?$/.test(text.slice(piece.start, piece.end)) &&
    isCapitalised(wordBefore(text, piece.start))
  );
}

/**
 * Whether a piece only looks like a date or time, judged by its own words and those before it.
 * `hasNeighbour` says that another piece stands next to it.
 */
export function isLookalike(piece: Piece, context: LineContext, hasNeighbour: boolean): boolean {
  const { line } = context;
  const before = wordBefore(line, piece.start);
  // Beside a day, "midnight" and "9:12" are times, but a lone "5" is still a number.
  if (piece.needs === 'preposition' && !piece.preposition) return !hasNeighbour || piece.certainty === 'weak';
  if (!piece.preposition && piece.certainty === 'weak' && DETERMINERS.has(before)) return true;
  switch (piece.shape) {
    case 'number':
      return !hasNeighbour && isAmount(piece, line, line.slice(piece.start, piece.body).trim(), before);
    case 'weekday':
      return isName(piece, context, before, hasNeighbour);
    case 'span':
    case 'holiday':
      // In "plan next week" the week is what is being planned.
      return (
        !piece.preposition &&
        piece.start === before.length + 1 &&
        /^(?:plan|summari[sz]e|recap)$/.test(before)
      );
    default:
      return continuesName(piece, context.text);
  }
}

/** In "stop by tomorrow" the "by" belongs to the verb, so it stays in the title. */
export function withoutVerbsPreposition(piece: Piece, line: string): Piece {
  const owned = line.startsWith('by', piece.start) && BY_VERBS.has(wordBefore(line, piece.start));
  return owned && !piece.needs ? { ...piece, start: piece.body, preposition: null } : piece;
}

/** Whether the word before a phrase makes all of it part of the title. */
export function belongsToTitle(pieces: Piece[], { line }: LineContext, { first, closed }: Position): boolean {
  const [head] = pieces;
  if (!head || first) return false;
  if (head.preposition === 'for') return !closed;
  // In "the job that runs every Monday" and "why it fails at 3am" the time is that of something else.
  const isHabit = head.preposition !== 'deadline' && pieces.every(({ when }) => !when.date);
  const recent = line.slice(Math.max(0, head.start - LOOK_BACK), head.start);
  if (isHabit && DESCRIBING_CLAUSE.test(recent)) return true;
  if ((head.preposition === 'on' || head.preposition === 'at') && PAST_CLAUSE.test(recent)) return true;
  if (!head.preposition && FAULT_CLAUSE.test(line.slice(Math.max(0, head.start - 2 * LOOK_BACK), head.start)))
    return true;
  // A phrase that brings its own preposition or "every" cannot be the object of another.
  if (
    head.preposition ||
    /^(?:in|within|every|each|once|from|between|over)\b/.test(line.slice(head.start, head.start + 8))
  ) {
    return false;
  }
  const before = wordBefore(line, head.start);
  if (TOPIC_WORDS.has(before)) return !(closed && /^(?:over|through|under)$/.test(before));
  if (before === 'for') return true;
  if (head.certainty === 'weak' && /^(?:with|and|or|is|on)$/.test(before)) return true;
  return DETERMINERS.has(before) && !(closed && (head.certainty === 'firm' || before === 'a'));
}

/** Whether the word after a phrase lets it stand by itself, rather than describe that word. */
export function standsAlone(
  pieces: Piece[],
  { text, line }: LineContext,
  { first, closed }: Position,
): boolean {
  const [head] = pieces;
  const tail = pieces.at(-1);
  if (!head || !tail) return false;
  const next = wordAfter(line, tail.end);
  if (closed || next === '') return true;
  // In "say that tomorrow is cancelled" the day is what is talked about.
  if (!first && !head.preposition && /^(?:is|was|works|will|has)$/.test(next)) return false;
  if (first && VERB_WEEKDAYS.has(line.slice(head.start, tail.end)) && DETERMINERS.has(next)) return false;
  const hasPreposition = head.preposition !== null;
  if ((tail.certainty === 'weak' || tail.shape === 'holiday') && pieces.length === 1) {
    if (first && VERBS.has(next)) return hasPreposition || !tail.when.repeat || !EVENT_NOUNS.has(next);
    // "sat in on", "3/4 in" and "on 5th and Main" go on like sentences.
    if (first)
      return hasPreposition && (CONNECTORS.has(next) || (head.preposition === 'deadline' && !head.needs));
    if (!hasPreposition)
      return /^(?:about|re|with|for|at|to|before|after)$/.test(next) && tail.shape !== 'number';
    return CONNECTORS.has(next) && !(next === 'and' && /^\d+[a-z]/.test(line.slice(tail.body, tail.end)));
  }
  if (CONNECTORS.has(next)) return true;
  // A word with an object after it is a verb, even one that is not listed: "unblock the release".
  if (first && (VERBS.has(next) || matchAt(BEFORE_OBJECT, line, tail.end))) return true;
  // A title may follow "tomorrow at 5", but a street's name continues the number.
  if (first && tail.preposition === 'at' && tail.when.clock) return !isCapitalised(wordAfter(text, tail.end));
  if (tail.certainty === 'weak') return tail.when.period !== undefined && first && head.shape !== 'weekday';

  const typed = text.slice(head.start, tail.end);
  const alone = !hasPreposition && pieces.length === 1;
  if (
    alone &&
    isCapitalised(typed) &&
    isCapitalised(text.slice(tail.end, tail.end + LOOK_BACK).trimStart())
  ) {
    return first && head.when.repeat !== undefined;
  }
  if (first) {
    if (!alone || head.certainty === 'firm') return true;
    if (head.shape !== 'weekday') return head.shape !== 'span' && !head.when.period;
    // "Sunday papers" may be a name, while a shortened or lower-case weekday is jotted as a date.
    return !/day$/i.test(typed) || (!isCapitalised(typed) && !EVENT_NOUNS.has(next));
  }
  if (EVENT_NOUNS.has(next)) return false;
  // In "work on Friday presentation" the preposition belongs to the verb.
  if (head.preposition === 'on' && pieces.length === 1) return VERBS.has(next);
  return !alone || head.certainty === 'firm';
}

/**
 * Whether a bare phrase that opens the line describes the word after it, as in "weekly update every Friday".
 * Many such words are verbs too, but a verb has an object. `rest` is the title up to the next thing that was
 * understood, and `later` is what the line's other phrases say.
 */
export function describesOpening([head, second]: Piece[], rest: string, later: When[]): boolean {
  if (!head || second || head.preposition || head.certainty === 'firm') return false;
  const [, word, following = ''] = /^\s+(\p{L}\S*)\s*(\S*)/u.exec(rest) ?? [];
  if (!word) return false;
  const hasObject = following !== '' && (DETERMINERS.has(following) || !CONNECTORS.has(following));
  if (!head.when.repeat)
    return head.when.date !== undefined && !hasObject && later.some(({ date, repeat }) => date ?? repeat);
  const isAdjective = head.certainty === 'weak' && head.takes === undefined;
  return later.some(({ repeat }) => repeat) || (isAdjective && !hasObject);
}

/** "triage P1 bugs" and "raise it to P1" are about priorities and set none. */
export function isPriorityFree(
  line: string,
  start: number,
  end: number,
  { first, closed }: Position,
): boolean {
  if (first) return true;
  const before = wordBefore(line, start);
  if (TOPIC_WORDS.has(before) || (DETERMINERS.has(before) && (before !== 'a' || !closed))) return false;
  return closed || /^(?:|please|pls|asap|about|re)$/.test(wordAfter(line, end));
}
