/**
 * Finds the whole stretch of time words around a phrase. A phrase counts only if it is that whole stretch, so
 * wording that the grammar lacks gives no date instead of a wrong one.
 */
import { CONNECTORS, countsThings, DETERMINERS, EVENT_NOUNS, TOPIC_WORDS, VERBS } from './neighbours';
import type { Range } from './parsed-line';
import { matchAt, sticky, type LineContext } from './part';
import { isGarbledDay } from './spelling';
import type { Role, Word } from './time-words';
import type { When } from './when';
import { zoneOfPlace } from './zones';

/** How many words to either side are looked at. One time word among them is enough to matter. */
const REACH = 12;
const TIME_ROLES: (Role | null)[] = ['anchor', 'holiday', 'unit', 'name', 'number'];
/** Before a unit or a name, these make it say when: "in April", "next spring". */
const OPENER = /^(?:in|during|within|by|until|till|before|next|every|each|mid|early|late|twice|per)$/;
/** How long something takes is not when it happens: "meet at 3pm (30 min)". */
const LENGTH = /^\d*(?:hour|hr|minute|min)s?$/;

const isTime = (word: Word): boolean => TIME_ROLES.includes(word.role);
const has = (run: Word[], role: Role): boolean => run.some((word) => word.role === role);

/** The words that follow one another from an index, in a direction, for as long as they may be about time. */
function runFrom(words: Word[], index: number, direction: 1 | -1): Word[] {
  const run: Word[] = [];
  for (let word = words[index]; word?.role && run.length < REACH; word = words[(index += direction)])
    run.push(word);
  return run;
}

/** The word of the title that comes straight after a time word, and which that word may describe. */
function nounAfter({ end }: Word, line: string): string | undefined {
  const next = /^\s+([\p{L}\d][\p{L}\d'’-]*)/u.exec(line.slice(end, end + 30))?.[1];
  return next === undefined || CONNECTORS.has(next) || /^(?:p\d|due)$/.test(next) ? undefined : next;
}

/** Drops the end of a run for as long as it is no time, or describes a noun: "at the Sunday market". */
function withoutDescriptions(run: Word[], line: string, startsLine: boolean): Word[] {
  const last = run.findLastIndex((word) => isTime(word) || /^(?:last|next)$/.test(word.text));
  const word = run[last];
  if (!word) return [];
  const noun = nounAfter(word, line);
  const link = run
    .slice(0, last)
    .findLastIndex((each) => each.role === 'relation' || /^(?:at|in|on)$/.test(each.text));
  const group = run.slice(link + 1, last + 1);
  // After a phrase that starts the line, the next word may simply begin the title.
  const beginsTitle = startsLine && link >= 0 && VERBS.has(noun ?? '');
  const namesTime =
    word.role === 'anchor' && !DETERMINERS.has(group[0]?.text ?? '') && !EVENT_NOUNS.has(noun ?? '');
  const describes =
    word.role === 'modifier'
      ? /^\s+\S/.test(line.slice(word.end, word.end + 9))
      : noun !== undefined && !beginsTitle && !namesTime;
  const isLength =
    LENGTH.test(word.text) &&
    !has(run.slice(0, last), 'relation') &&
    !run.some(({ text }) => /^(?:every|each|in)$/.test(text));
  if (!describes && !isLength) return run.slice(0, last + 1);
  return withoutDescriptions(run.slice(0, Math.max(0, link)), line, startsLine);
}

const SOME_ZONE = sticky(
  ",? \\(?(?:([a-z'’]{2,14}(?: [a-z]{2,14})??) time(?:\\s?zone)?|([a-z]{2,14}(?: [a-z]{2,14})??))\\)?(?=[.,;!?]|\\s*$| (?:p\\d|on|with|for|about|to)\\b)",
);

/** The end of what looks like a zone after a time of day: "Narnia time", "WAT", or just a city. */
function unknownZoneEnd({ line, text }: LineContext, at: number, startsLine: boolean): number | undefined {
  const [whole, place, word = ''] = matchAt(SOME_ZONE, line, at) ?? [];
  if (!whole) return undefined;
  const typed = text.slice(at, at + whole.length);
  // "7pm bath time" is a title, and so is "at 3pm on time".
  const isZone = place
    ? !/^(?:on|in|to|for|if|about|with)\b/.test(place) && (!startsLine || /[A-Z]/.test(typed))
    : !startsLine && (/^\W+[A-Z]{2,3}T\W*$/.test(typed) || zoneOfPlace(word) !== undefined);
  return isZone ? at + whole.length : undefined;
}

export interface Phrase extends Range {
  when: When;
  /** No word of the title comes before it. */
  first: boolean;
}

function stretchEnd(phrase: Phrase, words: Word[], context: LineContext): number {
  const index = words.findIndex((word) => word.end > phrase.end);
  const run = withoutDescriptions(runFrom(words, index, 1), context.line, phrase.first);
  const { clock, zone } = phrase.when;
  return (
    run.at(-1)?.end ??
    (clock && !zone ? unknownZoneEnd(context, phrase.end, phrase.first) : undefined) ??
    phrase.end
  );
}

/** Null means that the phrase is part of something that the title is about: "notes from Monday and Tuesday". */
function stretchStart({ start, when }: Phrase, words: Word[], line: string): number | null {
  const index = words.findIndex((word) => word.end > start);
  const head = words[index];
  // "due" opens a phrase of its own, so that one line can hold two: "start wed due mar 19".
  if (!head || /^(?:due|deadline|is|are)\b/.test(head.text)) return start;
  // The phrase is the end of a longer name, such as "Black Friday".
  if (head.start < start && head.role === 'holiday') return null;
  const nearestFirst = runFrom(words, index - 1, -1);
  const length = nearestFirst.findLastIndex((word) => isTime(word) || word.role === 'modifier') + 1;
  const run = nearestFirst.slice(0, length).reverse();
  const [farthest, nearest] = [run[0], run.at(-1)];
  if (!farthest || !nearest) return start;

  const lead = words[index - length - 1]?.text ?? '';
  const outerLead = DETERMINERS.has(lead) ? (words[index - length - 2]?.text ?? '') : lead;
  const isSubject =
    (TOPIC_WORDS.has(outerLead) && !/^(?:after|except|not|between)$/.test(outerLead)) ||
    /^(?:for|with)$/.test(outerLead);
  const lastTime = run.findLastIndex(isTime);
  const neighbour = run[lastTime];
  const relations = run.slice(lastTime + 1).filter((word) => word.role === 'relation');
  // "3 or 4pm" is one stretch, but "chapter 3 before Friday" is not.
  const isRelated =
    neighbour?.role === 'number' && !has(run, 'name') && !/\d[a-z]/.test(neighbour.text)
      ? /^\d\d?(?:\D|$)|^\D/.test(neighbour.text) &&
        relations.some(({ text }) => /^(?:or|and|&|to)$/.test(text))
      : neighbour !== undefined && relations.length > 0;
  if (isRelated) return isSubject ? null : farthest.start;
  if (nearest.role === 'modifier' && !/^(?:business|working|even|odd)$/.test(nearest.text))
    return farthest.start;
  if (isSubject) return start;
  // In "focus block 2-4 tomorrow" the numbers may well be hours, so the day alone could be wrong.
  const mayBeHours = /^(?:1[0-2]|[1-9])-(?:1[0-2]|[1-9])$/.test(nearest.text) && !when.clock;
  if (mayBeHours && !/^(?:by|before)$/.test(head.text) && !countsThings(line.slice(0, nearest.start)))
    return nearest.start;
  if (neighbour?.role === 'unit' && /^(?:before|after|from|until|till)$/.test(head.text))
    return farthest.start;
  if (DETERMINERS.has(lead)) return start;

  const opened = run.findIndex(
    (word, at) =>
      isTime(word) &&
      word.role !== 'number' &&
      [lead, ...run.slice(0, at).map(({ text }) => text)].some((text) => OPENER.test(text)),
  );
  // Before a day, a holiday is what the title is about: "plan Diwali tomorrow".
  const lacksDay = !when.date && !when.repeat;
  const isCount = /^times$/.test(nearest.text) && when.repeat !== undefined;
  return has(run, 'anchor') || opened >= 0 || isCount || (lacksDay && has(run, 'holiday'))
    ? farthest.start
    : start;
}

/** The phrase together with the time words on both sides of it, or null if they all belong to the title. */
export function stretchAround(phrase: Phrase, words: Word[], context: LineContext): Range | null {
  const start = stretchStart(phrase, words, context.line);
  return start === null ? null : { start, end: stretchEnd(phrase, words, context) };
}

/** The stretches that say when although no phrase was found in them: "in May", "every 2 hours", "thrusdy". */
export function looseStretches(words: Word[], line: string): Range[] {
  const stretches: Range[] = [];
  words.forEach((word, index) => {
    if (word.start < (stretches.at(-1)?.end ?? 0)) return;
    const opens =
      OPENER.test(word.text) || (word.text === 'on' && /anchor|holiday/.test(words[index + 1]?.role ?? ''));
    if (isGarbledDay(word.text)) stretches.push({ start: word.start, end: word.end });
    if (!opens) return;
    const run = withoutDescriptions(runFrom(words, index, 1), line, false);
    const last = run.at(-1);
    if (!last || !run.some((each) => isTime(each) && each.role !== 'number')) return;
    if (nounAfter(last, line) === undefined) stretches.push({ start: word.start, end: last.end });
  });
  return stretches;
}
