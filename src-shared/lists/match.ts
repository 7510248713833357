import type { Range } from '../quick-add/parsed-line';
import type { List } from '../records/lists';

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

export interface Triggered {
  /** Where the trigger's own words stand in the line. */
  marks: Range[];
  /** Whether they only frame the item, as in “add exercise X”, rather than being part of it. */
  framing: boolean;
}

/** Matches whole words in order. A placeholder stands for one word or more. */
export function matchTrigger(trigger: string, words: Word[]): Triggered | null {
  const pieces: string[][] = [[]];
  for (const [word] of trigger.matchAll(WORD)) {
    if (PLACEHOLDER.test(word)) pieces.push([]);
    else pieces.at(-1)?.push(stemOf(word));
  }
  const marks: Range[] = [];
  let from = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) from++;
    if (piece.length === 0) continue;
    const at = words.findIndex(
      (_word, start) => start >= from && piece.every((stem, step) => words[start + step]?.stem === stem),
    );
    if (at < 0) return null;
    from = at + piece.length;
    marks.push({ start: words[at]?.start ?? 0, end: words[from - 1]?.end ?? 0 });
  }
  if (marks.length === 0 || from > words.length) return null;
  return { marks, framing: pieces.length > 1 || /^add\b|[:—–]\s*$/i.test(trigger) };
}
