// Finds questions and mentions in a comment's Markdown, and picks the part of it that is worth quoting.
import { oneLine, shorten } from '../../../../src-shared/text';

const LONGEST_EXCERPT = 280;
const CODE_OR_LINK = /`[^`]*`|\bhttps?:\/\/\S*[^\s?]/g;
const MENTION = /(?<![\w/@.-])@([a-z\d][\w-]*)(?![\w/-])/gi;
const QUESTION = /\?(?=$|[\s!)*_"”])|？|\b(?:can|could|would) you\b/i;

/** The lines that the writer is saying: not code blocks, hidden comments or quotations of someone else. */
const proseOf = (body: string): string[] =>
  body
    .replace(/(```|~~~)[^]*?(?:\1|$)|<!--[^]*?(?:-->|$)/g, '')
    .split('\n')
    .map(oneLine)
    .filter((line) => line !== '' && !line.startsWith('>'));

const mentionedIn = (text: string) => [...text.matchAll(MENTION)].map(([, login]) => login?.toLowerCase());

/** The whole comment if it is short, or else the line or the sentence that matches. */
function quote(body: string, test: (words: string) => boolean): string | null {
  const matches = (text: string) => test(text.replace(CODE_OR_LINK, 'code'));
  const lines = proseOf(body);
  const line = lines.find(matches);
  if (line === undefined) return null;
  const sentence = line.split(/(?<=[.!?]) /).find(matches) ?? line;
  const fitting = [lines.join(' '), line].find(({ length }) => length <= LONGEST_EXCERPT);
  return fitting ?? shorten(sentence, LONGEST_EXCERPT);
}

export const excerpt = (body: string | null): string =>
  shorten(proseOf(body ?? '').join(' '), LONGEST_EXCERPT);

export const quoteMention = (body: string, me: string): string | null =>
  quote(body, (words) => mentionedIn(words).includes(me.toLowerCase()));

/** A question that opens with someone else's name is theirs to answer. */
export const quoteQuestion = (body: string, me: string): string | null =>
  quote(body, (words) => {
    const named = mentionedIn(words);
    const isForOthers = words.startsWith('@') && named.length > 0 && !named.includes(me.toLowerCase());
    return QUESTION.test(words) && !isForOthers;
  });
