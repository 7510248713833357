import type { ZodType } from 'zod';
import { foldLetters } from '../../../src-shared/text/fold';
import { oneLine } from '../../../src-shared/text';

/** Every request has this form: the same thing is asked about each of some records. */
export interface Question<Answer> {
  instructions: string;
  /** The shape of the answer about one record. */
  answer: ZodType<Answer>;
  /** What holds for all the records, such as today's date. */
  context?: object;
  /** The records, by id. */
  records: Record<string, object>;
}

/** A shorter quote could be found in almost any text. */
const SHORTEST_QUOTE = 4;

/** Models change the case, the spacing and the style of quotation marks, and that does not make a quote false. */
const comparable = (text: string): string =>
  oneLine(foldLetters(text)).replace(/[‘’]/g, `'`).replace(/[“”]/g, '"');

/** Whether the quoted words really stand together in one of the texts. */
export function isQuoteFrom(quote: string, texts: string[]): boolean {
  const words = comparable(quote);
  if (words === '') return false;
  return texts
    .map(comparable)
    .some((text) => (words.length < SHORTEST_QUOTE ? text === words : text.includes(words)));
}
