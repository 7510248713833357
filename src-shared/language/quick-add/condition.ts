// Finds the condition in a line such as “announce it once acme/sdk#55 merges”.
import { AppError } from '../../errors';
import { refIn } from '../../text/github-ref';
import { LIMITS } from '../../limits';
import type { Wait } from '../../records/wait-fields';
import {
  EVENTS,
  GOES_ON,
  LEAD,
  LONGEST_LEAD,
  NO_CONDITION,
  NOT_REVIEWED,
  QUALIFIED,
  REVIEWED_BY,
} from './condition-words';
import { BLANK, prepare } from './literals';
import type { Range, ReadOptions } from './parsed-line';
import { readPlannedLine } from './plan';
import { readWhen } from './read-line';

export interface Condition extends Range {
  /** It is null when the words could not be read in full. */
  wait: Wait | null;
  /** Where the words after the pull request, issue or todo begin. */
  subjectEnd: number;
}

interface Subject extends Range {
  /** It is null for a name such as `#55`, which does not say which repository. */
  on: string | null;
}

function subjectsIn(text: string, { line, links }: ReturnType<typeof prepare>): Subject[] {
  const refs = links
    .filter(({ url }) => refIn(url))
    .map(({ start, end, url }) => ({
      start,
      end,
      on: /^[^/]+\/[^/]+#\d+$/.test(text.slice(start, end)) ? text.slice(start, end) : url,
    }));
  const others = [
    ...text.matchAll(/(?<![\w/#.-])(?:((?:todo|rem|case)-\d{1,12})|(it)|[\w.-]{0,100}#\d+)(?![\w-])/gi),
  ].flatMap(({ 0: words, 1: id, 2: it, index: start }) => {
    const earlier = refs.length === 1 ? refs.find(({ end }) => end < start) : undefined;
    if (line[start] === BLANK || (it && !earlier)) return [];
    return { start, end: start + words.length, on: id?.toUpperCase() ?? (it && earlier?.on) ?? null };
  });
  return [...refs, ...others].sort((a, b) => a.start - b.start);
}

const MOST_DATE_WORDS = 6;

/** The date that a text starts with, and how long its words are. */
function dateAtStart(text: string, options: ReadOptions) {
  const ends = [...text.matchAll(/[^\s,;]*[^\s,;:.)]/g)]
    .slice(0, MOST_DATE_WORDS)
    .map((word) => word.index + word[0].length);
  for (const length of ends.reverse()) {
    try {
      const when = readWhen(text.slice(0, length), options);
      if (when) return when.repeat ? null : { by: when.due, length };
    } catch (error) {
      // A date that does not exist leaves the condition unread.
      if (error instanceof AppError) return null;
      throw error;
    }
  }
  return null;
}

/** The event that `tail` starts with, and how long its words are. */
function eventIn(
  tail: string,
  lead: string,
  options: ReadOptions,
): (Omit<Wait, 'on'> & { length: number }) | null {
  const unreviewed = (lead === 'unless' ? REVIEWED_BY : NOT_REVIEWED).exec(tail)?.[0].length;
  const date = unreviewed ? dateAtStart(tail.slice(unreviewed), options) : null;
  if (unreviewed) return date && { event: 'unreviewed', by: date.by, length: unreviewed + date.length };
  if (lead === 'unless' || lead === 'until') return null;
  for (const [event, words] of EVENTS) {
    const length = words.exec(tail)?.[0].length;
    if (length) return { event, length };
  }
  return lead === 'after' ? { event: 'done', length: 0 } : null;
}

/** Whether the words after a condition leave its meaning alone. */
function endsCleanly(rest: string, lead: string, comesFirst: boolean, options: ReadOptions): boolean {
  if (/^[\s.!)]*$|^[,;]? (?:and )?then /.test(rest)) return true;
  if (comesFirst) return !GOES_ON.test(rest);
  // In “if it merges by Friday”, the date belongs to the condition.
  const { title, due } = readPlannedLine(
    `work ${rest.replace(/ #\p{L}[\w-]*/gu, '').replace(/^[),]/, '')}`,
    options,
  );
  return title === 'work' && !(due && lead === 'if' && !/\bdue\b/.test(rest));
}

function conditionAt(line: string, subject: Subject, options: ReadOptions): Condition | null {
  const from = Math.max(0, subject.start - LONGEST_LEAD);
  const found = LEAD.exec(line.slice(from, subject.start));
  if (!found) return null;
  const [, lead = '', greenFirst] = found;
  const start = from + found.index;
  const before = line.slice(0, start);
  if (NO_CONDITION.test(`${before}${lead} `)) return null;

  const tail = line.slice(subject.end);
  const bare = { now: options.now, locale: options.locale };
  const read = greenFirst ? { event: 'green' as const, length: 0 } : eventIn(tail, lead, bare);
  const comesFirst = /^\W*(?:p\d )?$/.test(before);
  if (subject.on && read && !QUALIFIED.test(before)) {
    const { length, ...wait } = read;
    const rest = tail.slice(length);
    const isTodo = !refIn(subject.on);
    const suits = !isTodo || wait.event === 'done' || wait.event === 'closed';
    // Without a verb or a comma, nothing shows where “after TODO-7 ships tell Bo” ends.
    const isOpenEnded =
      comesFirst && length === 0 && !greenFirst && /^ (?:\w*[^s\W]s|\w+ed|has|had)\b/.test(rest);
    if (suits && !isOpenEnded && endsCleanly(rest, lead, comesFirst, bare)) {
      const event = isTodo ? 'done' : wait.event;
      return {
        start,
        end: subject.end + length,
        subjectEnd: subject.end,
        wait: { ...wait, event, on: subject.on },
      };
    }
  }
  const end = subject.end + tail.search(comesFirst ? /[,:]|$/ : /(?: p\d)?\s*$/);
  return { start, end, subjectEnd: subject.end, wait: null };
}

/** A line's condition. A todo has only one, so two of them count as one that could not be read. */
export function findCondition(text: string, options: ReadOptions): Condition | null {
  const prepared = prepare(text, options.plain ?? []);
  const [first, ...others] = subjectsIn(text, prepared).flatMap(
    (subject) => conditionAt(prepared.line, subject, options) ?? [],
  );
  const last = others.at(-1);
  return first && last ? { ...first, end: Math.max(first.end, last.end), wait: null } : (first ?? null);
}

/** Reads a text that is wholly a condition, as a field holds. Its first word, such as “once”, may be left out. */
export function readWait(text: string, options: ReadOptions): Wait | null {
  if (text.length > LIMITS.title) return null;
  const typed = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(?:until|for) |\.$/gi, '');
  for (const phrase of [typed, `after ${typed}`]) {
    const found = findCondition(phrase, options);
    if (found?.start === 0 && found.end === phrase.length && found.wait) return found.wait;
  }
  return null;
}
