import type { Range } from '../quick-add/parsed-line';
import type { List } from '../../records/lists';

export type Routable = Pick<List, 'name' | 'title' | 'triggers'>;

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const PLACEHOLDER = /^[XY]$/;

interface Word extends Range {
  stem: string;
}

const stemOf = (word: string) =>
  word
    .normalize()
    .toLowerCase()
    .replace(/(?<=..)(?:ies|y)$/, 'y')
    .replace(/(?<=..[^s])s$/, '');

export const wordsOf = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    stem: stemOf(word),
    start: index,
    end: index + word.length,
  }));

const stemsOf = (text: string) => wordsOf(text).map(({ stem }) => stem);

/** The lists that a name could mean. The closest kind of match decides: whole, first words, then a trigger. */
export function listsNamed(spoken: string, lists: Routable[], loosely: boolean): Routable[] {
  const spellings = [spoken, spoken.replace(/\s+list$/i, '')]
    .map((each) => stemsOf(each).join(' '))
    .filter(Boolean);
  const namesOf = ({ name, title }: Routable) => [name, title].map((each) => stemsOf(each).join(' '));
  const ways = [
    (list: Routable, wanted: string) => namesOf(list).includes(wanted),
    (list: Routable, wanted: string) =>
      loosely && namesOf(list).some((name) => name.startsWith(`${wanted} `)),
    (list: Routable, wanted: string) =>
      loosely && list.triggers.some((trigger) => stemsOf(trigger).join(' ') === wanted),
  ];
  for (const fits of ways) {
    const found = lists.filter((list) => spellings.some((wanted) => fits(list, wanted)));
    if (found.length > 0) return found;
  }
  return [];
}

/** The lists whose name or title is these words, or begins with them. */
export const listsBegunBy = (spoken: string, lists: Routable[]): Routable[] =>
  listsNamed(
    spoken,
    lists.map((list) => ({ ...list, triggers: [] })),
    true,
  );

export interface Triggered {
  /** Where the trigger's own words stand in the line. */
  marks: Range[];
  /** Those of them that only frame the item, as in “add exercise X”. They are at the line's two ends. */
  frame: Range[];
}

const beginsLine = (line: string, { start, end }: Range) =>
  line.slice(0, start).trim() === '' && /^[\s:—–]?$/.test(line.charAt(end));

const endsLine = (line: string, { start, end }: Range) =>
  /\s/.test(line.charAt(start - 1)) && /^[\s.!]*$/.test(line.slice(end));

/**
 * Matches whole words in order. A placeholder stands for one word or more. The words before the first
 * placeholder must begin the line, and those after the last must end it. A plain keyword may stand anywhere.
 */
export function matchTrigger(trigger: string, line: string, words = wordsOf(line)): Triggered | null {
  const pieces: string[][] = [[]];
  for (const [word] of trigger.matchAll(WORD)) {
    if (PLACEHOLDER.test(word)) pieces.push([]);
    else pieces.at(-1)?.push(stemOf(word));
  }
  const framing = pieces.length > 1 || /^add\b|[:—–]\s*$/i.test(trigger);
  const found: Triggered = { marks: [], frame: [] };
  let from = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) from++;
    if (piece.length === 0) continue;
    const isAtEdge = index === 0 ? framing && beginsLine : index === pieces.length - 1 && endsLine;
    const rangeAt = (at: number) => ({
      start: words[at]?.start ?? 0,
      end: words[at + piece.length - 1]?.end ?? 0,
    });
    const at = words.findIndex(
      (_word, start) =>
        start >= from &&
        piece.every((stem, step) => words[start + step]?.stem === stem) &&
        (!isAtEdge || isAtEdge(line, rangeAt(start))),
    );
    if (at < 0) return null;
    from = at + piece.length;
    found.marks.push(rangeAt(at));
    if (isAtEdge) found.frame.push(rangeAt(at));
  }
  return found.marks.length === 0 || from > words.length ? null : found;
}
