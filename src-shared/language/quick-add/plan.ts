/** Reads the words that plan an item: "start wed" and "someday". */
import { timeOf } from '../../time/day';
import { SOMEDAY, type Plan } from '../../rules/plan';
import { prepare } from './literals';
import type { Highlight, ParsedLine, Range, ReadOptions } from './parsed-line';
import type { LineContext } from './part';
import { piecesAt, whenOf } from './phrase';
import { readLine } from './read-line';
import { resolve } from './resolve';
import { titleWithout } from './title';

type PlanPhrase = Range & { planned: Plan };

const START = /(?<=[^\s,;(][\s,;(]{1,3})start:? /g;
const SOMEDAY_WORD = /(?<=^|[\s(])(?:start:? )?someday(?=$|[\s,:;.!)])/g;
/** After these the word belongs to the title: "a fresh start monday", "classes start monday". */
const LEADS_INTO_TITLE =
  /\b(?:a|an|the|my|our|to|for|in|of|and|or|will|can|should|must|not|i|we|you|they|head|fresh|early|late|cold|kick|jump|false|classes|lessons|courses|exams|holidays|sales|talks|interns|builders) $/;
/** "Someday" opens a line as a plan unless it names a thing. */
const NAMES_A_THING = /^ (?:list|page|view|section|items?|todos?|tasks?)\b/;

/** The day that follows "start". A deadline after it is a phrase of its own, and a time or a repeat is no plan. */
function dayAt(context: LineContext, at: number): { end: number; planned: Plan } | null {
  const all = piecesAt(context, at);
  const deadline = all.findIndex(({ preposition, when }) => preposition === 'deadline' && when.date);
  const pieces = deadline < 0 ? all : all.slice(0, deadline);
  const last = pieces.at(-1);
  const resolved = last && resolve(whenOf(pieces), context);
  if (!resolved || 'problem' in resolved || resolved.repeat || timeOf(resolved.due)) return null;
  return { end: last.end, planned: resolved.due };
}

function findPlan(context: LineContext): PlanPhrase | undefined {
  const { line } = context;
  const someday = [...line.matchAll(SOMEDAY_WORD)].at(-1);
  const start = [...line.matchAll(START)].at(-1);
  const day = start && dayAt(context, start.index + start[0].length);
  const found = day
    ? { start: start.index, ...day }
    : someday && { start: someday.index, end: someday.index + someday[0].length, planned: SOMEDAY };
  return found && !LEADS_INTO_TITLE.test(line.slice(0, found.start).slice(-20)) ? found : undefined;
}

/** A plan stands at the title's end, where only labels and links may follow it. "Someday" may also open the line. */
function standsApart(line: string, plan: PlanPhrase, cuts: Range[]): boolean {
  if (plan.start === 0 && !NAMES_A_THING.test(line.slice(plan.end))) return true;
  const later = cuts.filter(({ start }) => start >= plan.end);
  const rest = titleWithout(line, [{ start: 0, end: plan.end }, ...later]);
  return !/[\p{L}\p{N}]/u.test(rest.replace(/#\S+/g, ''));
}

/** `readLine`, and the line's plan. */
export function readPlannedLine(text: string, options: ReadOptions): ParsedLine {
  const { line } = prepare(text, options.plain ?? []);
  const plan = findPlan({ text, line, now: options.now, locale: options.locale });
  if (!plan) return readLine(text, options);

  const { start, end, planned } = plan;
  const rest = readLine(text.slice(0, start) + ' '.repeat(end - start) + text.slice(end), options);
  const own: Highlight = { start, end, meaning: 'plan' };
  const highlights = [...rest.highlights, own].sort((a, b) => a.start - b.start);
  const cuts = highlights.filter(({ meaning }) => meaning !== 'link');
  const title = titleWithout(text, cuts);
  const overlaps = rest.highlights.some((other) => other.start < end && start < other.end);
  // The day says when a repeat starts, or when to remind a user who has named no other.
  const needsDay = rest.repeat !== null || (!rest.due && cuts.some(({ meaning }) => meaning === 'remind'));
  const hasTitle = /[^\s\p{P}]/u.test(title);
  if (needsDay || overlaps || !hasTitle || !standsApart(line, plan, cuts)) return readLine(text, options);
  return { ...rest, title, planned, highlights };
}
