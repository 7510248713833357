import type { Params } from './store';

/** Where each table's rows sit in the search index: a row's key is `id * 8 + slot`. */
export const SEARCH_SLOTS = ['todos', 'reminders', 'list_items'] as const;

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/**
 * An FTS5 query in which every word is a quoted prefix, so nothing typed is ever syntax.
 * Null when the index cannot help: the text has no words, or is in a script written without spaces.
 */
export function matchQuery(text: string): string | null {
  const words = text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  if (words.length === 0 || UNSPACED_SCRIPT.test(text)) return null;
  return words.map((word) => `"${word.replaceAll('"', '""')}"*`).join(' ');
}

/** A WHERE condition for one table's rows that contain the text. `columns` is searched when the index cannot be. */
export function textCondition(
  table: (typeof SEARCH_SLOTS)[number],
  columns: string,
  text: string,
): { where: string; params: Params } {
  const match = matchQuery(text);
  if (match === null) return { where: `instr(${columns}, :text)`, params: { text } };
  const slot = SEARCH_SLOTS.indexOf(table);
  return {
    where: `id IN (SELECT rowid / 8 FROM search WHERE search MATCH :match AND rowid % 8 = ${slot})`,
    params: { match },
  };
}
