/** Decides from the words around a phrase whether it says when, or is part of the title. */
import { BLANK } from './literals';
import {
  BY_VERBS,
  CONNECTORS,
  DETERMINERS,
  EVENT_NOUNS,
  NUMBER_LABELS,
  SUN_WORDS,
  TOPIC_WORDS,
  VERBS,
} from './neighbours';
import { matchAt, type Context } from './part';
import type { Piece } from './phrase';

/** Where a phrase stands among the title's words. */
export interface Position {
  /** No word of the title comes before it. */
  first: boolean;
  /** Something else that was understood comes straight after it, or nothing does. */
  closed: boolean;
}

const NEXT_WORD = /\s+([\p{L}\d][\p{L}\d'’-]{0,30})/uy;
const LOOK_BACK = 40;

/** Empty when punctuation, a link or quoted text stands in between. */
export const wordAfter = (line: string, end: number): string => matchAt(NEXT_WORD, line, end)?.[1] ?? '';

export function wordBefore(line: string, start: number): string {
  const word =
    line
      .slice(Math.max(0, start - LOOK_BACK), start)
      .trimEnd()
      .split(/\s/)
      .at(-1) ?? '';
  return /\s/.test(line.charAt(start - 1)) && !word.includes(BLANK) ? word : '';
}

const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);
const isPossessive = (word: string): boolean => /['’]s$/.test(word);

/** Whether a piece only looks like a date or time, judged by its own words and the one before. */
export function isLookalike(
  piece: Piece,
  { text, line }: Context,
  scaling: boolean,
  company: boolean,
): boolean {
  const typed = text.slice(piece.body, piece.end);
  const lead = line.slice(piece.start, piece.body).trim();
  const before = wordBefore(line, piece.start);
  if (piece.needs === 'lead' && !piece.lead) {
    // Beside a day, "midnight" and "9:12" are times, but a lone "5" is still a number.
    return !company || piece.grip === 'weak';
  }
  if (piece.shape === 'number') {
    if (lead === 'by' && scaling && piece.grip === 'weak') return true;
    if (NUMBER_LABELS.has(before) && (piece.grip === 'weak' || !piece.lead) && !company) {
      return !piece.lead || (lead === 'at' && /^(?:look|aim|priced|valued|capped)/.test(before));
    }
    // "one by one" and "4 by 4" are no times, and "around 5" is a rough amount.
    if (lead === 'by' && piece.grip === 'weak' && before === typed.toLowerCase()) return true;
    if (piece.lead === 'at' && !/^(?:at|@)/.test(lead) && piece.grip === 'weak') return !company;
  }
  if (piece.shape === 'weekday' && piece.grip === 'weak') {
    if (typed === 'SAT' && !piece.lead && !company && /\p{Ll}/u.test(text)) return true;
    if (typed.toLowerCase() === 'sun' && !piece.lead && SUN_WORDS.has(before)) return true;
  }
  // In "plan next week" the week is what is being planned.
  return (
    piece.shape === 'span' &&
    !piece.lead &&
    /^(?:plan|review|summari[sz]e|recap)$/.test(before) &&
    line.slice(0, LOOK_BACK).trimStart().startsWith(before)
  );
}

/** "stop by tomorrow" keeps its "by". */
export function withoutVerbsLead(piece: Piece, line: string): Piece {
  const owned = line.startsWith('by', piece.start) && BY_VERBS.has(wordBefore(line, piece.start));
  return owned && !piece.needs ? { ...piece, start: piece.body, lead: null } : piece;
}

/** Whether the word before a phrase makes all of it part of the title. */
export function isClaimed(pieces: Piece[], { line }: Context, { first, closed }: Position): boolean {
  const [head] = pieces;
  if (!head || first) return false;
  if (head.lead === 'for') return !closed;
  // A phrase that brings its own preposition or "every" cannot be the object of another.
  if (
    head.lead ||
    /^(?:in|within|every|each|once|from|over)\b/.test(line.slice(head.start, head.start + 7))
  ) {
    return false;
  }
  const before = wordBefore(line, head.start);
  if (TOPIC_WORDS.has(before)) return !(closed && /^(?:over|through|under)$/.test(before));
  if (before === 'for') return true;
  if (head.grip === 'weak' && /^(?:with|and|or|is|on)$/.test(before)) return true;
  if (isPossessive(before)) return !closed;
  return DETERMINERS.has(before) && !(closed && (head.grip === 'firm' || before === 'a'));
}

/** Whether the word after a phrase lets it stand by itself, rather than describe that word. */
export function standsFree(pieces: Piece[], { text, line }: Context, { first, closed }: Position): boolean {
  const [head] = pieces;
  const tail = pieces.at(-1);
  if (!head || !tail) return false;
  const next = wordAfter(line, tail.end);
  if (closed || next === '') return true;
  const led = head.lead !== null;
  if (tail.grip === 'weak' && pieces.length === 1) {
    if (first && VERBS.has(next)) return led || !tail.when.repeat || !EVENT_NOUNS.has(next);
    // "sat in on", "3/4 in" and "on 5th and Main" go on like sentences.
    if (first && !led) return false;
    if (!led) return /^(?:about|re|with|for|at|to|before|after)$/.test(next) && tail.shape !== 'number';
    if (tail.shape === 'weekday') return !EVENT_NOUNS.has(next);
    return CONNECTORS.has(next) && !(next === 'and' && /^\d+[a-z]/.test(line.slice(tail.body, tail.end)));
  }
  if (CONNECTORS.has(next)) return true;
  if (first && VERBS.has(next)) return true;
  if (tail.grip === 'weak') return tail.when.period !== undefined && first && head.shape !== 'weekday';

  const typed = text.slice(head.start, tail.end);
  const alone = !led && pieces.length === 1;
  if (
    alone &&
    isCapitalised(typed) &&
    isCapitalised(text.slice(tail.end, tail.end + LOOK_BACK).trimStart())
  ) {
    return first && head.when.repeat !== undefined;
  }
  if (first) {
    if (!alone || head.grip === 'firm') return true;
    // Nobody names a thing "Thurs something", but "Sunday roast" and "end of month report" are names.
    return head.shape === 'weekday' ? !/day$/i.test(typed) : head.shape !== 'span' && !head.when.period;
  }
  if (EVENT_NOUNS.has(next)) return false;
  return !alone || head.grip === 'firm';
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
  return closed || wordAfter(line, end) === '';
}
