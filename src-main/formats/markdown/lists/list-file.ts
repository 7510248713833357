import {
  findHiddenBlocks,
  isRule,
  readBullet,
  readHeading,
  writeHeading,
  type Bullet,
} from '../../../../src-shared/text/markdown';
import type { List } from '../../../../src-shared/records/lists';
import { longestRun } from '../../../../src-shared/records/order-keys';
import { addBlock } from './add-block';
import { readKey, splitFrontmatter, writeKey } from './frontmatter';

export interface ListFile {
  /** From the frontmatter, or else the first heading. */
  title?: string;
  description?: string;
  items: { text: string; checked: boolean }[];
}

/** A bullet's line, and its continuation lines up to `end`. */
interface Slot extends Bullet {
  at: number;
  end: number;
}

/** Text that would read as a checkbox or a rule gains a backslash. */
const MISREAD = /^\\*(?:\[[ xX]\]|[-*][-*\s]*$)/;
const escaped = (text: string) => (MISREAD.test(text) ? `\\${text}` : text);
const unescaped = (text: string) => (text.startsWith('\\') && MISREAD.test(text) ? text.slice(1) : text);

function parse(text: string) {
  const { head, body } = splitFrontmatter(text);
  const { openedAt, end } = findHiddenBlocks(body);
  const slots: Slot[] = [];
  let current: Slot | undefined;
  body.slice(0, end).forEach((line, at) => {
    const bullet = openedAt[at] === undefined && readBullet(line);
    if (bullet) slots.push((current = { ...bullet, text: unescaped(bullet.text), at, end: at + 1 }));
    else if (line.trim() === '') return;
    else if (current && /^\s/.test(body[openedAt[at] ?? at] ?? '')) current.end = at + 1;
    else current = undefined;
  });
  const headingAt = body.findIndex(
    (line, at) => openedAt[at] === undefined && readHeading(line)?.depth === 1,
  );
  const heading = readHeading(body[headingAt] ?? '')?.text;
  const title = readKey(head, 'title') || heading || undefined;
  return { head, body, openedAt, end, slots, headingAt, heading, title };
}

export function readListFile(text: string): ListFile {
  const { head, slots, title } = parse(text);
  const description = readKey(head, 'description');
  return {
    ...(title !== undefined && { title }),
    ...(description !== undefined && { description }),
    items: slots.filter(({ text }) => text).map(({ text, checked }) => ({ text, checked: checked === true })),
  };
}

/** The lines that are neither the title, an item nor a comment. One that is never closed hides nothing. */
export function otherText(text: string): string[] {
  const { body, openedAt, end, slots, headingAt } = parse(text);
  const read = new Set([headingAt, ...slots.map(({ at }) => at)]);
  const inComment = (at: number) => at < end && body[openedAt[at] ?? -1]?.trimStart().startsWith('<');
  return body.filter((line, at) => line.trim() !== '' && !read.has(at) && !inComment(at) && !isRule(line));
}

/** Finds the line that already holds each item. An open line is preferred to a ticked one. */
function match(slots: Slot[], items: string[]): (Slot | undefined)[] {
  const ranked = slots.toSorted((a, b) => Number(a.checked) - Number(b.checked)).reverse();
  const byText = Map.groupBy(ranked, ({ text }) => text);
  return items.map((text) => byText.get(text)?.pop());
}

/**
 * Finds the longest sequence of bullets that are already in the wanted order. Only the others are moved, so
 * that items stay under their headings.
 */
function inOrder(slots: (Slot | undefined)[]): Set<Slot | undefined> {
  const staying = new Set<Slot | undefined>();
  for (let run = longestRun(slots.map((slot) => slot?.at ?? null)); run; run = run.before)
    staying.add(slots[run.at]);
  return staying;
}

const lineLike = ({ prefix, checked }: Bullet, text: string) =>
  `${/\s$/.test(prefix) ? prefix : `${prefix} `}${checked === null ? '' : '[ ] '}${escaped(text)}`;

function placeItems(body: string[], slots: Slot[], first: Slot, items: string[]): string[] {
  const matched = match(slots, items);
  const used = new Set(matched);
  const staying = inOrder(matched);
  const out = body.map((line) => [line]);
  for (const slot of slots) {
    if (!used.has(slot)) out[slot.at] = slot.checked || !slot.text ? body.slice(slot.at, slot.at + 1) : [];
    else if (!staying.has(slot)) for (let at = slot.at; at < slot.end; at++) out[at] = [];
    else if (slot.checked) out[slot.at] = [lineLike(slot, slot.text)];
  }
  const top: string[] = [];
  const indent = first.prefix.search(/\S/);
  let last: Slot | undefined;
  let style = first;
  let next = 0;
  let free = 0;
  items.forEach((text, at) => {
    let slot = matched[at];
    if (slot && staying.has(slot)) {
      while (slots[next] !== slot) next++;
    } else {
      free = Math.max(free, next);
      while (slots[free]?.checked && !used.has(slots[free])) free++;
      const vacated = slots[free];
      if (slot || !vacated || used.has(vacated)) {
        const target = (last && out[last.end - 1]) ?? top;
        if (!slot) target.push(lineLike(style, text));
        else
          target.push(
            slot.checked ? lineLike(slot, text) : (body[slot.at] ?? ''),
            ...body.slice(slot.at + 1, slot.end),
          );
        return;
      }
      // A new item in the place of a removed one counts as an edit, and takes over its line.
      [slot, next] = [vacated, free];
      out[slot.at] = [lineLike(slot, text)];
    }
    next++;
    last = slot;
    if (slot.prefix.search(/\S/) <= indent) style = slot;
  });
  out[first.at] = [...top, ...(out[first.at] ?? [])];
  return out.flat();
}

/** `items` are the open ones. A line that the user ticked stays, and is unticked if its item is open again. */
export function writeListFile(
  list: Pick<List, 'name' | 'title' | 'description'>,
  items: string[],
  existing: string | null,
): string {
  const blank = !existing?.trim();
  const old = parse(blank ? `${writeHeading(1, list.title)}\n` : (existing ?? ''));
  let { head, body } = old;
  const defaults = { name: list.name, title: old.title ?? list.name, description: '' };
  for (const key of ['name', 'title', 'description'] as const) {
    if (blank || (readKey(old.head, key) || defaults[key]) !== list[key])
      head = writeKey(head, key, list[key]);
  }
  if (old.heading && old.heading === old.title && old.title !== list.title)
    body = body.with(old.headingAt, writeHeading(1, list.title));

  const [first] = old.slots;
  if (first) body = placeItems(body, old.slots, first, items);
  else if (items.length > 0) {
    const heading = old.headingAt < 0 ? [writeHeading(1, list.title), ''] : [];
    body = addBlock(body, old.end, [...heading, ...items.map((text) => `- ${escaped(text)}`)]);
  }
  const gap = head.length > 0 && old.head.length === 0 ? [''] : [];
  return [...head, ...gap, ...body].join('\n');
}

/**
 * Lists the bullets that have indented lines under them. `noteAt` is the index of the first such line, and
 * `gap` is the number of blank lines before it.
 */
export function bulletsWithNotes(
  text: string,
): { text: string; bullet: string; noteAt: number; gap: number }[] {
  const { body, slots } = parse(text);
  const offset = text.split('\n').length - body.length;
  return slots.flatMap(({ text, at, end }) => {
    const gap = body.slice(at + 1, end).findIndex((line) => line.trim() !== '');
    return gap < 0 ? [] : [{ text, bullet: body[at] ?? '', noteAt: offset + at + 1 + gap, gap }];
  });
}
