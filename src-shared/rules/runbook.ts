import { LIMITS } from '../limits';
import { hiddenLines, isRule, readHeading, readBullet, type Bullet } from '../text/markdown';
import type { ChecklistItem } from '../records';
import { oneLine, shorten } from '../text';

const STEP_NUMBER = /^(?:step\s{1,3}\d{1,4}(?!\.?\d)\b[.:)]?|\d{1,4}[.:)](?=\s))\s{0,3}(?:[-–—]\s)?/i;

function withoutComments(line: string): string {
  const [first, ...rest] = line.split('<!--');
  const after = (part: string) =>
    part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : `<!--${part}`;
  return first + rest.map(after).join('');
}

/** Hidden lines become blank, so that they still end a wrapped item. */
function visibleLines(markdown: string): string[] {
  const all = markdown.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const opener = /^(?:---|\+\+\+)$/.exec(all[0]?.trimEnd() ?? '')?.[0];
  const lines = opener
    ? all.slice(all.findIndex((line, at) => at > 0 && line.trimEnd() === opener) + 1)
    : all;
  const hidden = hiddenLines(lines);
  return lines.map((line, at) => (hidden[at] ? '' : withoutComments(line)));
}

/** The wanted items that lie in no other wanted item, each with the rest of its wrapped sentence. */
function outermost(lines: string[], wanted: (item: Bullet) => boolean, topLevel = false): ChecklistItem[] {
  const steps: ChecklistItem[] = [];
  let parent: number | null = null;
  let wrapping: ChecklistItem | null = null;
  for (const line of lines) {
    const item = readBullet(line);
    if (!item) {
      if (wrapping && /^\s+[^\s>|#]/.test(line)) wrapping.title += ` ${line.trim()}`;
      else wrapping = null;
      if (/^\S/.test(line)) parent = null;
      continue;
    }
    wrapping = null;
    if (parent !== null && item.indent >= parent + 2) continue;
    parent = topLevel || wanted(item) ? item.indent : null;
    if (wanted(item)) steps.push((wrapping = { title: item.text, done: item.checked ?? false }));
  }
  return steps;
}

const open = (title: string): ChecklistItem => ({ title, done: false });

function numberedHeadings(lines: string[]): ChecklistItem[] {
  const headings = lines
    .flatMap((line) => readHeading(line) ?? [])
    .filter(({ text }) => STEP_NUMBER.test(text));
  const top = headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  return headings
    .filter(({ depth }) => depth === top)
    .map(({ text }) => open(text.replace(STEP_NUMBER, '') || text));
}

function plainLines(lines: string[]): ChecklistItem[] {
  const underlined = (at: number) => /^(?:={3,}|-{3,})$/.test(lines[at + 1]?.trim() ?? '');
  return lines
    .filter((line, at) => !readHeading(line) && !readBullet(line) && !isRule(line) && !underlined(at))
    .map(open);
}

const STEP_FINDERS: ((lines: string[]) => ChecklistItem[])[] = [
  (lines) => outermost(lines, ({ checked }) => checked !== null),
  (lines) => outermost(lines, ({ numbered }) => numbered, true),
  numberedHeadings,
  (lines) => outermost(lines, () => true),
  plainLines,
];

/** The ordered steps of a runbook, by the most explicit way in which it marks any. */
export function stepsOf(markdown: string): ChecklistItem[] {
  const lines = visibleLines(markdown);
  for (const read of STEP_FINDERS) {
    const steps = read(lines)
      .map(({ title, done }) => ({ title: shorten(oneLine(title), LIMITS.title), done }))
      .filter(({ title }) => title !== '');
    if (steps.length > 0) return steps.slice(0, LIMITS.checklist);
  }
  return [];
}
