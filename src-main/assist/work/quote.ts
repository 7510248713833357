import { stripVTControlCharacters } from 'node:util';
import { shorten } from '../../../src-shared/text';

const LONGEST_QUOTE = 20_000;
/** Everything that some reader takes for the end of a line. */
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Control characters, direction overrides, and the tag characters that can hide text from a person. */
const UNSEEN = /[^\P{Cc}\t]|[\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

/** Marks text as quoted. Every line gets the mark and there is no closing one, so the text cannot end its quotation. */
export const quote = (text: string, longest = LONGEST_QUOTE): string =>
  shorten(text.trimEnd(), longest)
    .split(LINE_END)
    .map((line) => `> ${stripVTControlCharacters(line).replace(UNSEEN, '')}`.trimEnd())
    .join('\n');

/** A heading with its paragraphs, or nothing when there are none. */
export const section = (heading: string, paragraphs: string[]): string[] =>
  paragraphs.length > 0 ? [heading, ...paragraphs] : [];

export const quoteIfAny = (text: string | null | undefined): string[] => (text?.trim() ? [quote(text)] : []);
