import { AppError } from '../errors';
import { LIMITS } from '../limits';
import { addDays, timeOf, type Due } from '../time/day';
import type { Repeat } from '../time/repeat';
import { prepare } from './literals';
import type { Highlight, ParsedLine, ReadOptions } from './parsed-line';
import { combine, type LineContext, type When } from './part';
import { piecesAt, whenOf } from './phrase';
import { resolve } from './resolve';
import { remindTail, scan, type Finding } from './scan';
import { titleWithout } from './title';

type Phrase = Extract<Finding, { meaning: 'when' }>;

function contextOf(text: string, line: string, { now, locale }: ReadOptions): LineContext {
  return { text, line, now, locale };
}

const weightOf = ({ preposition, edge, when }: Phrase): number =>
  (preposition === 'for' ? -4 : preposition === 'deadline' ? 4 : 0) + (when.repeat ? 3 : 0) + (edge ? 2 : 0);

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

function highlightOf(finding: Finding): Highlight {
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
    problem: null,
  };

  const findings = scan(context);
  const { phrases, when } = choosePhrases(findings);
  const priority = findings.findLast((finding) => finding.meaning === 'priority');
  const remind = findings.find((finding) => finding.meaning === 'remind');
  const chosen = inOrder([...phrases, priority, remind].filter((finding) => finding !== undefined));
  const cuts = chosen.map(highlightOf);
  const tail = remindTail(line, chosen);
  if (tail) cuts.push({ ...tail, meaning: 'remind' });

  const title = titleWithout(text, inOrder(cuts));
  if (!/[^\s\p{P}]/u.test(title)) return untouched;

  const resolved = phrases.length > 0 ? resolve(when, context) : null;
  const { due = null, repeat = null } = resolved && 'due' in resolved ? resolved : {};
  const timely = remind?.asked || repeat !== null || (due !== null && timeOf(due) !== null);
  return {
    ...untouched,
    kind: timely && links.length === 0 ? 'reminder' : 'todo',
    title,
    due,
    priority: priority?.priority ?? null,
    repeat,
    highlights: inOrder([...cuts, ...untouched.highlights]),
    problem: resolved && 'problem' in resolved ? resolved.problem : null,
  };
}

/**
 * Reads a text that is wholly a date, time or repeat, as a date field holds. Null when it is anything
 * else. With no title to protect, short forms such as "2h" and "15th" count too.
 */
export function readWhen(text: string, options: ReadOptions): { due: Due; repeat: Repeat | null } | null {
  if (text.length > LIMITS.title) return null;
  const typed = text.trim();
  if (typed.toLowerCase() === 'yesterday') return { due: addDays(options.now.today, -1), repeat: null };
  for (const phrase of [typed, `in ${typed}`, `in the ${typed}`]) {
    const context = contextOf(phrase, prepare(phrase, []).line, options);
    const pieces = piecesAt(context, 0);
    const end = pieces.at(-1)?.end;
    if (end === undefined || !/^\.?$/.test(phrase.slice(end))) continue;
    // A lone number could be an hour or a day of the month.
    if (/^\d+$/.test(typed)) return null;
    const resolved = resolve(whenOf(pieces), context);
    if ('problem' in resolved) throw new AppError('bad-input', resolved.problem);
    return resolved;
  }
  return null;
}
