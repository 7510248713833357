/** Finds the names of films, books and songs that begin with time words: "watch The Day After Tomorrow". */
import type { Range } from './parsed-line';
import { wordsOf } from './time-words';
import { MONTH, PERIOD, WEEKDAY } from './vocabulary';

const CAPITALISED = "\\p{Lu}[\\p{Ll}'’]*(?![\\p{L}\\d])";
const SMALL_WORDS = '(?:(?:of|the|and|in|a|after|before|with) ){0,2}';
/** A name is the object of a verb such as "watch", or opens with a capital "The". */
const NAME = new RegExp(
  '(?:(?<=\\b(?:(?:[Rr]e-?)?(?:[Ww]atch|[Rr]ead)|[Ss]ee|[Ss]tream|[Bb]orrow|[Dd]ownload|[Ll]isten to) )|\\b(?=The ))' +
    `(?:\\d{1,4} )?${CAPITALISED}(?:,? ${SMALL_WORDS}${CAPITALISED}| the \\d\\d?th\\b){0,9}`,
  'gu',
);
/** These have their capitals in any sentence, so the capitals mark no name. */
const ONLY_A_DAY = new RegExp(`^(?:(?:\\d+|${WEEKDAY}|${MONTH}),?(?: |$))+$`, 'i');
/** In "watch Groundhog Day Friday" the last word says when. */
const CLOSING_DAY = new RegExp(
  `(?<!^the|\\b(?:of|and|after|before|until|next|this|every|on|by)) (?:(?:next|this|every|on|by) )?(?:${WEEKDAY}|${MONTH}|today|tomorrow|tonight|(?<=(?:next|this|every) )\\w+)(?: ${PERIOD})?$`,
  'i',
);

export function workNames(text: string): Range[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: words, index }) => {
    const name = words.replace(CLOSING_DAY, '');
    const opening = wordsOf(name.toLowerCase()).find(({ text: word }) => !/^(?:the|an?)$/.test(word));
    if (!opening?.role || ONLY_A_DAY.test(name) || /^(?:On|By|At) /.test(name)) return [];
    // Where every word has a capital, as in "Call Jo The Day After Tomorrow", capitals say nothing.
    if (/^(?:\p{Lu}\S* ){2,}$/u.test(text.slice(0, index))) return [];
    return { start: index, end: index + name.length };
  });
}
