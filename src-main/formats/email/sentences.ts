// Cuts the text of an e-mail into the sentences that its writer addresses to the reader.
import { oneLine } from '../../../src-shared/text';

const SIGN_OFF =
  /^(?:--|(?:(?:best|kind|kindest|warm|warmest|many|with|all the|yours) ){0,2}(?:regards|wishes|thanks|thank you|cheers|best|sincerely|faithfully)(?: again| so much)?[,.!]?|sent from my .*)$/i;
const NAME_LINE = /^\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,3} ?(?:$|[,|(])/u;
const POSTSCRIPT = /^p\.?s\b/i;

/** A signature starts at “-- ”, or at a closing word with a name under it. A postscript is no part of it. */
function withoutSignature(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  const start = lines.findIndex(
    (line, at) =>
      SIGN_OFF.test(line) &&
      lines.slice(0, at).some((above) => /[.?!]| .* .* /.test(above)) &&
      (line === '--' || NAME_LINE.test(lines.slice(at + 1, at + 4).find(Boolean) ?? '')),
  );
  if (start < 0) return lines.join('\n');
  const postscript = lines.slice(start).filter((line) => POSTSCRIPT.test(line));
  return [...lines.slice(0, start), '', ...postscript].join('\n');
}

/** Tables put a label and its value in two cells, and the time in a row of its own. */
const LABEL_ALONE = /^((?:\w+ ){0,2}(?:date|due|by|deadline|when|time)):?\n+(?=.{0,30}\d|\w+day\b)/gim;
const TIME_ROW = /(?<=^(?:\w+ )?date: .{4,40})\n+(?:\w+ )?time: (?=\d)/gim;
/** A line that a mail program has wrapped. The next row of a table or a list is not one. */
const WRAP = /(?<=[^\n]{55})\n(?![\n*•>-]|[\p{L} ]{2,20}: )|\n(?=\p{Ll})/gu;
const SENTENCE_END =
  /\n|(?<=[.!?])(?<!\b(?:[ap]\.m|no|Dr|Mrs?|Ms|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.) +|(?<=[ap]\.m\.) +(?=(?:I|We|Please|The|You|Your)\b)/i;

export const sentencesOf = (text: string): string[] =>
  withoutSignature(text.replace(/^[ \t]*>.*$/gm, ''))
    .replace(LABEL_ALONE, '$1: ')
    .replace(TIME_ROW, ' at ')
    .replace(WRAP, ' ')
    .split(SENTENCE_END)
    .map(oneLine)
    .filter(Boolean);

/** A new clause starts where the sentence turns to another person, or gives a reason. */
const CLAUSE_END =
  /; |, and (?=the )| [–—-] (?=\p{L}{4}|I |we |it)|,? (?:but|so(?: that)?|because|otherwise|as (?=I |we |it |the )) ?\b(?<= )|(?:,? (?:and|or|then)|,) (?=(?:I|we|he|she|they|it|your?|please|can|could)\b)/iu;

export const clausesOf = (sentence: string): string[] =>
  sentence
    .replace(/["“”*_]|^[•-] |^\d[.)] |^p\.?s\b[.:]* |[.!?]+$/gi, '')
    .replaceAll('’', "'")
    .split(CLAUSE_END)
    .map((clause) => clause.trim());
