/** Finds the stretches of a line that can be read as something other than title. */
import type { Priority } from '../../records';
import {
  belongsToTitle,
  describesOpening,
  isLookalike,
  isPriorityFree,
  standsAlone,
  withoutVerbsPreposition,
} from './guards';
import type { Range } from './parsed-line';
import { matchAt, sticky, words, type LineContext } from './part';
import { piecesAt, whenOf, type Preposition, type Piece } from './phrase';
import { looseStretches, stretchAround } from './stretch';
import { wordsOf } from './time-words';
import type { When } from './when';

export type Finding = Range &
  (
    | { meaning: 'priority'; priority: Priority }
    | { meaning: 'remind'; asked: boolean }
    | { meaning: 'when'; when: When; preposition: Preposition | null; edge: 'start' | 'end' | null }
    /** Time words that the grammar read only in part, or not at all. */
    | { meaning: 'unread'; partly: boolean }
  );

type Candidate = Range & { first: boolean } & ({ finding: Finding } | { pieces: Piece[] });

const WORD_START = /(?<=^|\s|(?:^|\s)[([]|[a-z][,;—–])[^\s([]/g;
const PRIORITY = words('(?:(?:priority|prio):? p?|!?p)([0-5])|(top|high|medium|low)[ -](?:priority|prio)');
const PRIORITY_WORDS: Record<string, Priority> = { top: 'P0', high: 'P1', medium: 'P2', low: 'P4' };
const REMIND = words(
  "(?:please |pls |(?:can|could) you )?(?:(remind me|(?:set|add) a reminder|reminder(?=:| to\\b))(?: (?:to|that|about|of))?|(?:don['’]?t|do not) forget(?: to)?|remember to)",
);
/** The "to" of "remind me tomorrow to call". */
const REMIND_TAIL = sticky(',? (to|that|about|of)(?= \\S)');
const hasWord = (text: string): boolean => /[^\s.,;:!?()[\]…—–-]/.test(text);

function phraseAt(context: LineContext, start: number): Piece[] {
  const pieces = piecesAt(context, start);
  const lookalike = pieces.findIndex((piece) => isLookalike(piece, context, pieces.length > 1));
  const [head, ...rest] = lookalike < 0 ? pieces : pieces.slice(0, lookalike);
  if (!head || (rest.length === 0 && isLookalike(head, context, false))) return [];
  return [withoutVerbsPreposition(head, context.line), ...rest];
}

function candidatesIn(context: LineContext): Candidate[] {
  const { line } = context;
  const candidates: Candidate[] = [];
  let reached = 0;
  let looked = 0;
  let first = true;
  for (const { index: start } of line.matchAll(WORD_START)) {
    if (start < reached) continue;
    if (first && hasWord(line.slice(Math.max(reached, looked), start))) first = false;
    looked = start;

    const priority = matchAt(PRIORITY, line, start);
    const opensClause = first || /[,;.(–—-]\s?$/.test(line.slice(Math.max(0, start - 2), start));
    const remind = opensClause ? matchAt(REMIND, line, start) : null;
    let candidate: Candidate | undefined;
    if (priority) {
      const range = { start, end: start + priority[0].length };
      candidate = {
        ...range,
        first,
        finding: {
          ...range,
          meaning: 'priority',
          priority: PRIORITY_WORDS[priority[2]?.toLowerCase() ?? ''] ?? (`P${priority[1]}` as Priority),
        },
      };
    } else if (remind && (first || remind[0].endsWith('me'))) {
      const range = { start, end: start + remind[0].length };
      candidate = {
        ...range,
        first,
        finding: { ...range, meaning: 'remind', asked: remind[1] !== undefined },
      };
    } else {
      const pieces = phraseAt(context, start);
      const [head, tail] = [pieces[0], pieces.at(-1)];
      if (head && tail) candidate = { start: head.start, end: tail.end, first, pieces };
    }
    if (!candidate) continue;
    candidates.push(candidate);
    reached = candidate.end;
  }
  return candidates;
}

/** The longest start of a phrase that the guards accept: "tomorrow" out of "tomorrow at 5 Elm Street". */
function judge(
  pieces: Piece[],
  context: LineContext,
  first: boolean,
  closed: boolean,
  last: boolean,
): Extract<Finding, { meaning: 'when' }> | null {
  if (belongsToTitle(pieces, context, { first, closed })) {
    // "send the notes from Monday by 5pm" still has a deadline.
    const deadline = pieces.findIndex((piece, index) => index > 0 && piece.preposition === 'deadline');
    return deadline < 0 ? null : judge(pieces.slice(deadline), context, first, closed, last);
  }
  for (let kept = pieces; kept.length > 0; kept = kept.slice(0, -1)) {
    const [head, tail] = [kept[0], kept.at(-1)];
    const whole = kept === pieces;
    if (head && tail && standsAlone(kept, context, { first, closed: closed && whole })) {
      const edge = first ? 'start' : last && whole ? 'end' : null;
      return {
        start: head.start,
        end: tail.end,
        meaning: 'when',
        when: whenOf(kept),
        preposition: head.preposition,
        edge,
      };
    }
    // "Friday night" before a noun describes it as a whole.
    if (tail?.certainty !== 'weak' || (tail.when.period && head?.shape === 'weekday')) break;
  }
  return null;
}

/**
 * Returns the findings in line order. They are judged from right to left, because a phrase is more certain
 * when no word of the title follows it.
 */
export function scan(context: LineContext): Finding[] {
  const { line } = context;
  const lineWords = wordsOf(line);
  const findings: Finding[] = [];
  let next = line.length;
  let last = true;
  for (const candidate of candidatesIn(context).reverse()) {
    const { start, end, first } = candidate;
    const closed = !hasWord(line.slice(end, next));
    last &&= closed;
    let finding: Finding | null;
    if ('pieces' in candidate) {
      const later = findings.flatMap((each) =>
        first && each.meaning === 'when' && each.preposition !== 'for' ? each.when : [],
      );
      if (first && describesOpening(candidate.pieces, line.slice(end, next), later)) continue;
      const phrase = judge(candidate.pieces, context, first, closed, last);
      const stretch = phrase && stretchAround({ ...phrase, first }, lineWords, context);
      const isWhole = phrase && stretch?.start === phrase.start && stretch.end === phrase.end;
      // In "a table for Saturday tomorrow", what follows "for" is the title's own.
      const isUnread = stretch && phrase.preposition !== 'for';
      finding = isWhole ? phrase : isUnread ? { ...stretch, meaning: 'unread', partly: true } : null;
    } else if (candidate.finding.meaning === 'remind') finding = first || closed ? candidate.finding : null;
    else finding = isPriorityFree(line, start, end, { first, closed }) ? candidate.finding : null;
    if (!finding) continue;
    findings.push(finding);
    next = start;
  }
  for (const loose of looseStretches(lineWords, line)) {
    const overlapping = findings.filter(({ start, end }) => start < loose.end && loose.start < end);
    if (overlapping.every(({ meaning }) => meaning === 'unread'))
      findings.push({ ...loose, meaning: 'unread', partly: false });
  }
  return findings.sort((a, b) => a.start - b.start);
}

/** The word that joins "remind me" to the title when a date stands between them. */
export function remindTail(line: string, chosen: Finding[]): Range | null {
  const at = chosen.findIndex((finding) => finding.meaning === 'remind');
  const remind = chosen[at];
  if (!remind || /\s(?:to|that|about|of)$/.test(line.slice(remind.start, remind.end))) return null;
  let end = remind.end;
  for (const finding of chosen.slice(at + 1)) if (!hasWord(line.slice(end, finding.start))) end = finding.end;
  const match = matchAt(REMIND_TAIL, line, end);
  if (!match?.[1]) return null;
  return { start: end + match[0].length - match[1].length, end: end + match[0].length };
}
