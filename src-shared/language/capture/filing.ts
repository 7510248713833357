// Where a line is filed: by its own words (`work:`, `#label` and `+workstream`), or else by the page that it is typed on.
import { LIMITS } from '../../limits';
import type { Domain, ItemKind } from '../../records';
import type { Plan } from '../../rules/plan';
import { foldLetters } from '../../text/fold';
import { isSameLabel } from '../../text/labels';
import { readHeading } from '../../text/markdown';
import { SOMEDAY } from '../../time/day';
import { listsNamed, wordsOf } from '../lists/match';
import { commandsOneItem } from '../lists/route';
import { BLANK, prepare } from '../quick-add/literals';
import type { Highlight, Range } from '../quick-add/parsed-line';
import { readCapture, type Capture, type CaptureOptions } from './index';
import { readWithout } from './read-without';

export interface NamedWorkstream {
  id: string;
  title: string;
}

/** What the page on which a line is typed gives to the item, where the line does not say otherwise. */
export interface Lands {
  kind?: ItemKind;
  planned?: Plan;
  /** An id. */
  workstream?: string;
  /** The id of the entry in that workstream that the line goes above. Without it, the line goes at the end. */
  before?: string;
  label?: string;
  domain?: Domain;
  starred?: boolean;
}

interface FilingOptions extends CaptureOptions {
  labels: string[];
  workstreams?: NamedWorkstream[];
  lands?: Lands;
  notes?: string;
}

/** A word of its own, so that `C# 7` and `a+b` have none. It needs a letter, so that `#412` and `+1` are none either. */
const TAG = /(?<=^|\s)[#+](?=[\d-]*\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N}_/-]*(?=\s|$)/gu;

const AREA_PREFIX = /^(work|life):(?![:/])\s*(?=\S)/i;

export interface Tag extends Range {
  sign: '#' | '+';
  word: string;
}

/** Every `#word` and `+word` that is neither in quotes nor marked as plain text. */
export function findTags(text: string, plain: Range[] = []): Tag[] {
  if (text.length > LIMITS.title || !/[#+]/.test(text)) return [];
  const { line } = prepare(text, plain);
  return [...text.matchAll(TAG)]
    .filter(({ index }) => line[index] !== BLANK)
    .map(({ index, 0: tag }) => ({
      start: index,
      end: index + tag.length,
      sign: tag[0] as Tag['sign'],
      word: tag.slice(1),
    }));
}

/** A workstream's title as it is typed after `+`: its words, joined by hyphens. */
export const slugOf = (title: string): string =>
  wordsOf(title)
    .map(({ start, end }) => title.slice(start, end))
    .join('-');

/** The one workstream that a word names: by its id or its whole title, or else by its title's first words. */
export function workstreamNamed(word: string, all: NamedWorkstream[]): NamedWorkstream | undefined {
  const wanted = foldLetters(slugOf(word));
  const exact = all.filter(({ id, title }) => [id, slugOf(title)].map(foldLetters).includes(wanted));
  const found =
    exact.length > 0 ? exact : all.filter(({ title }) => foldLetters(slugOf(title)).startsWith(`${wanted}-`));
  return found.length === 1 ? found[0] : undefined;
}

/** A stretch of the line that files the item, and so is no part of its title. */
interface Filing extends Range {
  label?: string;
  workstream?: string;
  domain?: Domain;
}

/** A list that is called exactly “work” or “life” keeps its prefix, unless the line is known to be an item. */
function findArea(text: string, { plain = [], lists = [], kind, isItem }: FilingOptions): Filing[] {
  const [prefix, word = ''] = AREA_PREFIX.exec(text) ?? [];
  if (!prefix || plain.some(({ start }) => start < word.length)) return [];
  if (!kind && !isItem && listsNamed(word, lists, false).length > 0) return [];
  return [{ start: 0, end: word.length + 1, domain: word.toLowerCase() as Domain }];
}

/** An item has one workstream, so a second one stays in the title. */
function findFilings(text: string, options: FilingOptions): Filing[] {
  const found = findArea(text, options);
  for (const { start, end, sign, word } of findTags(text, options.plain)) {
    const label = sign === '#' && options.labels.find((each) => isSameLabel(each, word));
    const workstream = sign === '+' && workstreamNamed(word, options.workstreams ?? []);
    if (label) found.push({ start, end, label });
    else if (workstream && !found.some((each) => each.workstream))
      found.push({ start, end, workstream: workstream.id });
  }
  return found;
}

/** Each stretch is cut with its space, so that the words around it read as if it had never been typed. */
function cutsFor(text: string, filings: Range[]): Range[] {
  let textStart = 0;
  return filings.map(({ start, end }) => {
    if (start > textStart) return { start: start - 1, end };
    textStart = end + text.slice(end).search(/\S|$/);
    return { start, end: textStart };
  });
}

function readOwnWords(text: string, options: FilingOptions): Capture {
  const filings = findFilings(text, options);
  // A list item has none of these, so a trigger does not take the line. A list that is named still does.
  const isFiled = filings.length > 0 || Boolean(options.notes?.trim());
  const lists = isFiled ? options.lists?.map((list) => ({ ...list, triggers: [] })) : options.lists;
  if (filings.length === 0) return readCapture(text, { ...options, lists });
  const domain = filings[0]?.domain;
  const workstream = filings.find((each) => each.workstream)?.workstream;
  const isItem = options.isItem === true || Boolean(domain ?? workstream);
  const capture = readWithout(readCapture, text, cutsFor(text, filings), { ...options, lists, isItem });
  if (capture.route || capture.title === '') return readCapture(text, { ...options, isItem });
  const labels = [...new Set(filings.flatMap(({ label }) => label ?? []))];
  const marks = filings
    .filter(({ start, end }) => !capture.highlights.some((other) => other.start < end && start < other.end))
    .map(({ start, end }): Highlight => ({ start, end, meaning: 'filing' }));
  return {
    ...capture,
    ...(labels.length > 0 && { labels }),
    domain,
    workstream,
    highlights: [...capture.highlights, ...marks].sort((a, b) => a.start - b.start),
  };
}

/** Like `readCapture`, but it also files the line. A tag that names nothing that exists stays in the title. */
export function readFiledCapture(text: string, { lands = {}, ...options }: FilingOptions): Capture {
  // On a workstream's page, “# Cut over” is a heading, word for word. Only an item can keep notes.
  const heading = lands.workstream && !options.notes?.trim() && readHeading(text)?.text;
  const { workstream, before } = lands;
  if (heading) return { ...readCapture('', options), title: heading, workstream, before, isHeading: true };
  // A command such as “mark TODO-3 done” works on every page.
  const page = commandsOneItem(text.trim()) ? {} : lands;
  const capture = readOwnWords(text, {
    ...options,
    kind: options.kind ?? page.kind,
    isItem: Boolean(page.kind ?? page.workstream ?? page.label),
  });
  const labels = [...new Set([capture.labels ?? [], page.label ?? []].flat())];
  // A line that says when needs no day from its page. Someday goes together with a deadline.
  const saysWhen = Boolean(capture.due ?? capture.wait) && page.planned !== SOMEDAY;
  return {
    ...capture,
    ...(labels.length > 0 && { labels }),
    planned: capture.planned ?? (saysWhen ? undefined : page.planned),
    workstream: capture.workstream ?? page.workstream,
    ...(page.before && (capture.workstream ?? workstream) === workstream && { before }),
    domain: capture.domain ?? page.domain,
    starred: page.starred,
  };
}
