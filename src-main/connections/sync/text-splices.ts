import { diffLines } from 'diff';

export interface Splice {
  /** A place in the old text. */
  at: number;
  removed: number;
  added: string;
}

/** Comparing takes time in the square of the number of changed lines. Beyond this many, they count as one stretch. */
const MOST_CHANGED_LINES = 1000;

/**
 * In a document every word ends with a space, and every line with a line break. What two computers insert at one
 * spot then never runs together.
 */
export const padded = (text: string): string => text && `${text}\n`.replaceAll('\n', ' \n');

export const unpadded = (text: string): string => text.replaceAll(' \n', '\n').replace(/\n$/, '');

const wordsOf = (text: string): string[] => text.match(/\S*\s|\S+/g) ?? [];

/** Leaves out the words with which both texts begin and end. */
function narrowed(at: number, old: string, next: string): Splice {
  const [oldWords, nextWords] = [wordsOf(old), wordsOf(next)];
  const most = Math.min(oldWords.length, nextWords.length);
  let [head, tail] = [0, 0];
  while (head < most && oldWords[head] === nextWords[head]) head++;
  while (head + tail < most && oldWords.at(-1 - tail) === nextWords.at(-1 - tail)) tail++;
  const middle = (words: string[]) => words.slice(head, words.length - tail).join('');
  const skipped = oldWords.slice(0, head).join('').length;
  return { at: at + skipped, removed: middle(oldWords).length, added: middle(nextWords) };
}

/**
 * The steps from one text to another, with one for each stretch of changed lines. A finer comparison would keep
 * stray letters of a sentence that was rewritten, and two such rewrites would merge into nonsense.
 */
export function splicesBetween(old: string, next: string): Splice[] {
  const pieces = diffLines(old, next, { maxEditLength: MOST_CHANGED_LINES });
  if (!pieces) return [narrowed(0, old, next)];
  const splices: Splice[] = [];
  let [at, removed, added] = [0, '', ''];
  for (const piece of [...pieces, { value: '', added: false, removed: false }]) {
    if (piece.removed) removed += piece.value;
    else if (piece.added) added += piece.value;
    else {
      if (removed || added) splices.push(narrowed(at, removed, added));
      at += removed.length + piece.value.length;
      removed = added = '';
    }
  }
  return splices;
}
