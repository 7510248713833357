import { isSameLabel } from '../../text/labels';
import { LIMITS } from '../../limits';
import { BLANK, prepare } from '../quick-add/literals';
import type { Highlight, Range } from '../quick-add/parsed-line';
import { readCapture, type Capture } from './index';
import { readWithout } from './read-without';

/** A word of its own, so that `C# 7` has none. It needs a letter, so that `see #412` has none either. */
const TAG = /(?<=^|\s)#(?=[\d-]*\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N}_/-]*(?=\s|$)/gu;

export interface Tag extends Range {
  word: string;
}

/** Every `#word` that is neither in quotes nor marked as plain text. */
export function findTags(text: string, plain: Range[] = []): Tag[] {
  if (text.length > LIMITS.title || !text.includes('#')) return [];
  const { line } = prepare(text, plain);
  return [...text.matchAll(TAG)]
    .filter(({ index }) => line[index] !== BLANK)
    .map(({ index, 0: tag }) => ({ start: index, end: index + tag.length, word: tag.slice(1) }));
}

/** A tag is cut with one space, so that the words around it read as if it had never been typed. */
const withSpace = ({ start, end }: Range): Range =>
  start > 0 ? { start: start - 1, end } : { start, end: end + 1 };

/** Like `readCapture`, but a `#word` that names one of `labels` becomes that label and leaves the title. */
export function readLabelledCapture(
  text: string,
  { labels, ...options }: Parameters<typeof readCapture>[1] & { labels: string[] },
): Capture {
  const tags = findTags(text, options.plain).flatMap((tag) => {
    const label = labels.find((each) => isSameLabel(each, tag.word));
    return label ? { ...tag, label } : [];
  });
  if (tags.length === 0) return readCapture(text, options);
  // A list item has no labels, so a trigger does not take the line. A list that is named still does.
  const lists = options.lists?.map((list) => ({ ...list, triggers: [] }));
  const capture = readWithout(readCapture, text, tags.map(withSpace), { ...options, lists });
  if (capture.route || capture.title === '') return readCapture(text, options);
  const marks = tags
    .filter(({ start, end }) => !capture.highlights.some((other) => other.start < end && start < other.end))
    .map(({ start, end }): Highlight => ({ start, end, meaning: 'label' }));
  return {
    ...capture,
    labels: [...new Set(tags.map(({ label }) => label))],
    highlights: [...capture.highlights, ...marks].sort((a, b) => a.start - b.start),
  };
}
