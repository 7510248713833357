import { foldLetters } from '../../../src-shared/text/fold';
import { isOneSlipApart } from '../../../src-shared/text/slips';
import { SEARCH_SLOTS, TRASH_OFFSET, UNSPACED_SCRIPT } from './search-index';
import type { Params, Store } from './store';

/** A longer query is a pasted sentence, and not worth a guess for each word. */
const MOST_GUESSED_WORDS = 8;
const MOST_GUESSES_PER_WORD = 50;
/** Nearly every shorter word is one slip from another. */
const SHORTEST_GUESS = 4;
/** From this length, a word with a slip may also be the beginning of a longer word. */
const SHORTEST_GUESSED_PREFIX = 6;

const wordsOf = (text: string) => foldLetters(text).split(/\s+/);
const asWord = (word: string) => `"${word.replaceAll('"', '""')}"`;
const asPrefix = (word: string) => `${asWord(word)}*`;

/** There are none when the index cannot help: the text has no words, or is in a script written without spaces. */
function indexedWords(text: string): string[] {
  const words = wordsOf(text).filter((word) => /[\p{L}\p{N}]/u.test(word));
  return words.some((word) => word.match(UNSPACED_SCRIPT)) ? [] : words;
}

/** An FTS5 query in which every word is a quoted prefix, so nothing typed is ever syntax. */
export const matchQuery = (text: string): string | null => indexedWords(text).map(asPrefix).join(' ') || null;

/** The same for whole words only. */
export const wholeWordsQuery = (text: string): string => indexedWords(text).map(asWord).join(' ');

function couldMean(typed: string, known: string): boolean {
  if (known.length < SHORTEST_GUESS) return false;
  if (isOneSlipApart(typed, known)) return true;
  const beginnings = [known.slice(0, typed.length), known.slice(0, typed.length + 1)];
  return typed.length >= SHORTEST_GUESSED_PREFIX && beginnings.some((each) => isOneSlipApart(typed, each));
}

/** An FTS5 query for the text with a slip in one of its words. A word with a digit is never guessed at. */
export function guessQuery(store: Store, text: string): string | null {
  const words = indexedWords(text);
  if (words.length === 0 || words.length > MOST_GUESSED_WORDS) return null;
  const known = store.all<{ term: string }>(`SELECT term FROM search_words WHERE term NOT GLOB '*[0-9]*'`);
  const readings = words.flatMap((word, at) => {
    const guesses = /\p{N}/u.test(word) ? [] : known.filter(({ term }) => couldMean(word, term));
    if (guesses.length === 0) return [];
    const anyGuess = guesses.slice(0, MOST_GUESSES_PER_WORD).map(({ term }) => `"${term}"`);
    const parts = words.map(asPrefix).with(at, `(${anyGuess.join(' OR ')})`);
    return `(${parts.join(' AND ')})`;
  });
  return readings.join(' OR ') || null;
}

export interface Condition {
  where: string;
  params: Params;
}

/** A WHERE condition that reads every row, for what the index cannot find. It takes `wordParams`. */
export function containsWords(columns: string): string {
  // Most rows are plain ASCII, which SQLite folds by itself far more quickly.
  const folded = `iif(length(${columns}) = octet_length(${columns}), lower(${columns}), fold_letters(${columns}))`;
  return `NOT EXISTS (SELECT 1 FROM json_each(:words) WHERE NOT instr(${folded}, value))`;
}

export const wordParams = (text: string): Params => ({ words: JSON.stringify(wordsOf(text)) });

/** An item's text besides its title: its notes, and a workstream's goal and headings. */
export const ITEM_BODY = `notes || iif(work IS NULL, '', ' ' || (work ->> 'goal')) || iif(headings = '[]', '',
  (SELECT ' ' || group_concat(heading.value ->> 'title', ' ') FROM json_each(headings) AS heading))`;

/** What is searched when the index cannot be. */
const SCANNED_COLUMNS = {
  items: `description || ' ' || ${ITEM_BODY}`,
  list_items: 'text',
};

type SearchedTable = keyof typeof SCANNED_COLUMNS;

/** A WHERE condition for one table's rows that match an FTS5 query. */
export const matches = (table: SearchedTable, match: string): Condition => ({
  where: `id IN (SELECT rowid / 8 FROM search WHERE search MATCH :match
    AND rowid % ${TRASH_OFFSET} = ${SEARCH_SLOTS[table]})`,
  params: { match },
});

/** A WHERE condition for one table's rows that contain the text, whether in Trash or not. */
export function textCondition(table: SearchedTable, text: string): Condition {
  const match = matchQuery(text);
  return match
    ? matches(table, match)
    : { where: containsWords(SCANNED_COLUMNS[table]), params: wordParams(text) };
}
