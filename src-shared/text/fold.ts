/** Letters that Unicode does not split into a plain letter and an accent, with what people type for them. */
const TYPED_AS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  ŧ: 't',
  ς: 'σ',
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(TYPED_AS).join('')}]`, 'g');

/** Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts spell different words. */
const OPTIONAL_MARK = /(?=\p{M})[\p{Script=Hebrew}\u0300-\u036f\u064b-\u065f\u0670]/gu;

/**
 * The form in which search compares text: without case, accents or full-width forms.
 * The search index holds this form, so a change here needs a migration that rebuilds the index.
 */
export const foldLetters = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARK, '')
    .replace(SPECIAL_LETTER, (letter) => TYPED_AS[letter] ?? letter)
    .normalize();

/** Whether each word that was typed occurs somewhere in the text. */
export function hasEveryWord(text: string, typed: string): boolean {
  const folded = foldLetters(text);
  return foldLetters(typed)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

/** List names and item texts are compared in this form, so that letter case makes no difference. */
export const foldCase = (text: string): string => text.normalize().toLowerCase();
