import { AppError } from '../../errors';
import { LIMITS } from '../../limits';
import { addDays, timeOf } from '../../time/day';
import { prepare } from './literals';
import { VERBS } from './neighbours';
import type { Highlight, ParsedLine, Range, ReadOptions } from './parsed-line';
import type { LineContext } from './part';
import { piecesAt, whenOf } from './phrase';
import { resolve, type Resolved, type Timing } from './resolve';
import { remindTail, scan, type Finding } from './scan';
import { titleWithout } from './title';
import { combine, type When } from './when';

type Phrase = Extract<Finding, { meaning: 'when' }>;

function contextOf(text: string, line: string, { now, locale }: ReadOptions): LineContext {
  return { text, line, now, locale };
}

const weightOf = ({ preposition, edge, when }: Phrase): number =>
  (preposition === 'for' ? -4 : preposition === 'deadline' ? 4 : 0) +
  (when.repeat ? 3 : 0) +
  (edge === 'start' ? 2.5 : edge ? 2 : 0);

/** The surest phrase, the later one in a tie, and any others that add to it without contradicting it. */
function choosePhrases(findings: Finding[]): { phrases: Phrase[]; when: When } {
  const ranked = findings.filter((finding) => finding.meaning === 'when').reverse();
  ranked.sort((a, b) => weightOf(b) - weightOf(a));
  const phrases: Phrase[] = [];
  let when: When = {};
  for (const phrase of ranked) {
    const joined = phrase.preposition === 'for' && phrases.length > 0 ? null : combine(when, phrase.when);
    if (!joined) continue;
    when = joined;
    phrases.push(phrase);
  }
  return { phrases, when };
}

/** In "new hire starting Monday" the word is the title's only verb. Beside a repeat, it says when that runs. */
function withoutTitlesVerb(phrase: Phrase, { line }: LineContext): Phrase {
  const verb = /^(?:starting|beginning|ending)\s+/.exec(line.slice(phrase.start, phrase.end))?.[0];
  const hasOwnVerb = phrase.edge === 'start' || VERBS.has(line.split(' ', 1)[0] ?? '');
  return verb && !hasOwnVerb ? { ...phrase, start: phrase.start + verb.length } : phrase;
}

/** The date that a line gives and the phrases that say so, or else the time words that could not be read. */
function readDate(
  findings: Finding[],
  context: LineContext,
): { phrases: Phrase[]; resolved: Resolved; unread: Range[] } {
  const { phrases, when } = choosePhrases(findings);
  const unread = findings.filter((finding) => finding.meaning === 'unread');
  // A time alone would land on today, although the unread words may name another day.
  const namesDay = when.date !== undefined || when.repeat !== undefined;
  if (unread.some(({ partly }) => partly || !namesDay)) return { phrases: [], resolved: null, unread };
  const resolved = phrases.length > 0 ? resolve(when, context) : null;
  if (!resolved) return { phrases: [], resolved, unread: inOrder(phrases) };
  const cut = when.repeat ? phrases : phrases.map((phrase) => withoutTitlesVerb(phrase, context));
  return { phrases: cut, resolved, unread: [] };
}

/** The words of some ordered stretches, with those that overlap joined. */
function wordsIn(text: string, stretches: Range[]): string[] {
  const joined: Range[] = [];
  for (const { start, end } of stretches) {
    const previous = joined.at(-1);
    if (previous && start <= previous.end) previous.end = Math.max(previous.end, end);
    else joined.push({ start, end });
  }
  return joined.map(({ start, end }) => text.slice(start, end));
}

function highlightOf(finding: Exclude<Finding, { meaning: 'unread' }>): Highlight {
  const meaning = finding.meaning !== 'when' ? finding.meaning : finding.when.repeat ? 'repeat' : 'due';
  return { start: finding.start, end: finding.end, meaning };
}

const inOrder = <T extends { start: number }>(ranges: T[]): T[] => ranges.sort((a, b) => a.start - b.start);

/** What quick-add makes of a line. It never throws: what cannot be saved is named in `problem`. */
export function readLine(text: string, options: ReadOptions): ParsedLine {
  const { line, links } = prepare(text, options.plain ?? []);
  const context = contextOf(text, line, options);
  const untouched: ParsedLine = {
    kind: 'todo',
    title: text.trim(),
    due: null,
    priority: null,
    repeat: null,
    links: [...new Set(links.map((link) => link.url))],
    highlights: links.map(({ start, end }) => ({ start, end, meaning: 'link' })),
    unread: [],
    problem: null,
  };

  const findings = scan(context);
  const { phrases, resolved, unread } = readDate(findings, context);
  const priority = findings.findLast((finding) => finding.meaning === 'priority');
  const remind = findings.find((finding) => finding.meaning === 'remind');
  const chosen = inOrder([...phrases, priority, remind].filter((finding) => finding !== undefined));
  const cuts = chosen.map(highlightOf);
  const tail = remindTail(line, chosen);
  if (tail) cuts.push({ ...tail, meaning: 'remind' });

  const title = titleWithout(text, inOrder(cuts));
  if (!/[^\s\p{P}]/u.test(title)) return untouched;

  const { due = null, repeat = null, details } = resolved && 'due' in resolved ? resolved : {};
  const timely = remind?.asked || repeat !== null || (due !== null && timeOf(due) !== null);
  return {
    ...untouched,
    kind: timely && links.length === 0 ? 'reminder' : 'todo',
    title,
    due,
    ...(details && { details }),
    priority: priority?.priority ?? null,
    repeat,
    highlights: inOrder([...cuts, ...untouched.highlights]),
    unread: wordsIn(text, unread),
    problem: resolved && 'problem' in resolved ? resolved.problem : null,
  };
}

/** What a text says that is wholly a date, time or repeat. With no title to protect, "2h" and "15th" count too. */
export function readWholePhrase(
  text: string,
  options: ReadOptions,
): { when: When; context: LineContext } | null {
  const typed = text.trim();
  // A lone number could be an hour or a day of the month.
  if (text.length > LIMITS.title || /^\d+$/.test(typed)) return null;
  for (const phrase of [typed, `in ${typed}`, `in the ${typed}`]) {
    const context = contextOf(phrase, prepare(phrase.toLowerCase(), []).line, options);
    if (context.line === 'yesterday')
      return { when: { date: { day: addDays(options.now.today, -1) } }, context };
    const pieces = piecesAt(context, 0);
    const end = pieces.at(-1)?.end;
    if (end !== undefined && /^\.?$/.test(phrase.slice(end))) return { when: whenOf(pieces), context };
  }
  return null;
}

/** Like `resolve`, but a date that does not exist is an error. */
export function resolveOrThrow(when: When, context: LineContext): Timing | null {
  const resolved = resolve(when, context);
  if (resolved && 'problem' in resolved) throw new AppError('bad-input', resolved.problem);
  return resolved;
}

/** Reads a text that is wholly a date, time or repeat, as a date field holds. Null when it is anything else. */
export function readWhen(text: string, options: ReadOptions): Timing | null {
  const phrase = readWholePhrase(text, options);
  return phrase && resolveOrThrow(phrase.when, phrase.context);
}
