// The lines of a Remaining Work or Checklist section.
import { LIMITS } from '../../../../src-shared/limits';
import type { ListLine } from '../../../../src-shared/rules/list-lines';
import { findHiddenBlocks, indentOf, isRule, readHeading } from '../../../../src-shared/text/markdown';
import { dedent, readBox } from '../../common/box';
import { isLabelled, soleLink } from './links';
import { AS_WRITTEN, NOTHING, type Section } from './sections';

/** A line together with those that it wraps onto. */
interface Paragraph {
  text: string;
  lines: string[];
  /** The lines of a code fence or a comment all have the indentation of the first. */
  indent: number;
  isHidden: boolean;
}

const isPlainText = (line: string): boolean =>
  /^\s*[^\s>|]/.test(line) &&
  ![readBox(line), readHeading(line.trim()), isRule(line), soleLink(line), isLabelled(line)].some(Boolean);

function paragraphsOf(lines: string[]): Paragraph[] {
  const { openedAt } = findHiddenBlocks(lines);
  const paragraphs: Paragraph[] = [];
  lines.forEach((line, at) => {
    const [last, isHidden] = [paragraphs.at(-1), openedAt[at] !== undefined];
    const indent = indentOf(lines[openedAt[at] ?? at] ?? '');
    const mayWrap = last && !last.isHidden && !isHidden && indent > last.indent && readBox(last.text);
    if (mayWrap && isPlainText(line) && last.text.length + line.length < LIMITS.title) {
      last.text = `${last.text.trimEnd()} ${line.trim()}`;
      last.lines.push(line);
    } else paragraphs.push({ text: line, lines: [line], indent, isHidden });
  });
  return paragraphs;
}

/** A bullet without a box is a step only at the margin. */
function readStep({ text, isHidden }: Paragraph): ListLine | null {
  const box = isHidden ? null : readBox(text);
  if (!box?.text || box.text.length > LIMITS.title) return null;
  if (box.checked === null && (box.indent > 1 || NOTHING.test(box.text))) return null;
  return { title: box.text, done: box.checked ?? false };
}

/** A heading that has only prose under it belongs to that prose. */
function readListHeading({ text, isHidden }: Paragraph, all: Paragraph[], at: number): ListLine | null {
  const title = !isHidden && readHeading(text)?.text.replace(` ${AS_WRITTEN}`, '');
  if (!title || title.length > LIMITS.title) return null;
  const end = all.findIndex((each, place) => place > at && readHeading(each.text));
  const below = all.slice(at + 1, end < 0 ? undefined : end).filter((each) => each.text.trim());
  return below.length === 0 || below.some(readStep) ? { title, done: false, isHeading: true } : null;
}

/** The paragraphs that are indented under the one at `at`. */
function paragraphsUnder({ indent }: Paragraph, all: Paragraph[], at: number): Paragraph[] {
  const isUnder = (each: Paragraph) =>
    each.text.trim() === '' || each.indent > indent + (readBox(each.text) ? 1 : 0);
  let end = at + 1;
  for (let next = all[end]; next && isUnder(next); next = all[end]) end++;
  return all.slice(at + 1, end);
}

function withOwn(step: ListLine, { text }: Paragraph, under: Paragraph[]): ListLine {
  const checklist = under.flatMap((each) => readStep(each) ?? []);
  const notes = dedent(under.flatMap((each) => (readStep(each) ? [] : each.lines)));
  const mark = readBox(text)?.mark;
  return mark || notes || checklist.length > 0 ? { ...step, own: { mark, notes, checklist } } : step;
}

/**
 * Takes the steps out of a section. With `asItems`, each takes along what is indented under it. The steps of a plain
 * checklist cannot hold that, so there a box under a box is one more step, and other lines stay in the section.
 */
export function takeSteps(section: Section, { withHeadings = false, asItems = false } = {}): ListLine[] {
  const all = paragraphsOf(section.lines);
  const found: ListLine[] = [];
  let takenTo = -1;
  section.lines = all.flatMap((paragraph, at) => {
    if (at <= takenTo) return [];
    const step = readStep(paragraph);
    const line = step ?? (withHeadings && readListHeading(paragraph, all, at));
    if (!line || found.length >= LIMITS.checklist) return paragraph.lines;
    const under = step && asItems ? paragraphsUnder(paragraph, all, at) : [];
    takenTo = at + under.findLastIndex(({ text }) => text.trim()) + 1;
    found.push(step && asItems ? withOwn(step, paragraph, under) : line);
    return [];
  });
  return found;
}
