import { findHiddenBlocks, readHeading, writeHeading } from '../../../../src-shared/text/markdown';
import { isListName } from '../../../../src-shared/records/list-names';
import type { List } from '../../../../src-shared/records/lists';
import { addBlock } from './add-block';

export type IndexEntry = Pick<List, 'name' | 'title' | 'description' | 'triggers' | 'formatNotes'>;

const LABELS = { description: 'Description', triggers: 'Triggers', formatNotes: 'Format notes' } as const;
type Field = keyof typeof LABELS;
const FIELDS = Object.keys(LABELS) as Field[];

const DEFAULT_INDEX = `# Lists index

Each list in this folder has an entry below. Edit them here or in Tend.

## Lists

## Standard item format

One bullet is one open item. To check an item off, delete its line.

## Routing

A line goes to the list that it names, or else to the one list whose trigger it holds. In any other case, ask.
`;

interface Found {
  name: string;
  title: string;
  at: number;
  fields: Partial<Record<Field, { at: number; end: number; lead: string; value: string }>>;
}

function readEntryHeading(text: string): { name: string; title: string } | undefined {
  const split = [/\.md[`*]{0,2}\s?(?:—|$)/i, /\.md[`*]{0,2}(?:\s?[–:]|\s--?)?\s/i].map((form) =>
    form.exec(text),
  );
  const found = split[0] && !text.slice(0, split[0].index).includes(':') ? split[0] : split[1];
  if (!found) return undefined;
  const name = text
    .slice(0, found.index)
    .replace(/^[`*]+/, '')
    .normalize();
  return { name, title: text.slice(found.index + found[0].length).trim() || name };
}

function parse(text: string) {
  const lines = text.split('\n');
  const scan = findHiddenBlocks(lines);
  const headings = lines.map((line, at) => (scan.openedAt[at] === undefined ? readHeading(line) : undefined));
  const section = headings.findIndex((each) => each?.depth === 2 && each.text.toLowerCase() === 'lists');
  const following = headings.findIndex((each, at) => section >= 0 && at > section && each && each.depth <= 2);
  const end = following < 0 ? scan.end : following;
  const entries: Found[] = [];
  let entry: Found | undefined;
  let last: Found['fields'][Field];
  for (let at = section + 1; at < end; at++) {
    const [line = '', heading] = [lines[at], headings[at]];
    if (scan.openedAt[at] !== undefined) continue;
    const label = /^\s*(?:[-*] )?\*\*([a-z ]+)(?::\*\*|\*\*:)/i.exec(line);
    const field = FIELDS.find((each) => LABELS[each].toLowerCase() === label?.[1]?.toLowerCase());
    if (heading && heading.depth <= 3) {
      const named = heading.depth === 3 && readEntryHeading(heading.text);
      entry = named ? { ...named, at, fields: {} } : undefined;
      if (entry) entries.push(entry);
    } else if (entry && label && field) {
      last = entry.fields[field] ??= {
        at,
        end: at + 1,
        lead: label[0],
        value: line.slice(label[0].length).trim(),
      };
    } else if (
      last?.end === at &&
      /^\s*[\p{L}\p{N}"“«(`]/u.test(line) &&
      (/^\s/.test(line) || lines[at - 1]?.trimEnd().endsWith(','))
    ) {
      last.value = `${last.value} ${line.trim()}`.trim();
      last.end++;
    }
  }
  return { lines, entries, end, hasSection: section >= 0 };
}

function readTriggers(value: string): string[] {
  const quoted = [...value.matchAll(/"((?:[^"\\]|\\.)*)(?:"|\\?$)|[“«„]([^“”«»„]*)[”»“]/gs)];
  const triggers =
    quoted.length > 0
      ? quoted.map(([, plain, curly = '']) => plain?.replace(/\\(["\\])/g, '$1') ?? curly)
      : value
          .replace(/\.$/, '')
          .split(/[,;]/)
          .map((each) => each.trim().replace(/^(['`])(.*)\1$/, '$2'));
  return triggers.map((each) => each.trim()).filter(Boolean);
}

const entryOf = ({ name, title, fields }: Found): IndexEntry => ({
  name,
  title,
  description: fields.description?.value ?? '',
  triggers: readTriggers(fields.triggers?.value ?? ''),
  formatNotes: fields.formatNotes?.value ?? '',
});

/** Names come as written: check one with `isListName` before it becomes a path. */
export const readIndex = (text: string): IndexEntry[] => parse(text).entries.map(entryOf);

function valueOf(list: IndexEntry, field: Field): string {
  if (field !== 'triggers') return list[field];
  const quoted = list.triggers.map((trigger) => `"${trigger.replace(/["\\]/g, '\\$&')}"`);
  return quoted.length > 0 ? `${quoted.join(', ')}.` : '';
}

const headingOf = ({ name, title }: IndexEntry) => writeHeading(3, `${name}.md — ${title}`);
const lineOf = (list: IndexEntry, field: Field, lead = `**${LABELS[field]}:**`) =>
  `${lead} ${valueOf(list, field)}`.trimEnd();

/** Entries keep their places, and new ones go last. One whose name no list can have is left alone. */
export function writeIndex(lists: IndexEntry[], existing: string | null): string {
  const { lines, entries, end, hasSection } = parse(existing?.trim() ? existing : DEFAULT_INDEX);
  const waiting = new Map(lists.map((list) => [list.name.toLowerCase(), list]));
  const known = new Set(waiting.keys());
  const out = lines.map((line) => [line]);
  const added = new Map<number, string[]>();
  for (const found of entries) {
    const key = found.name.toLowerCase();
    const list = waiting.get(key);
    const owned = Object.values(found.fields);
    const last = Math.max(found.at, ...owned.map((each) => each.end - 1));
    if (!list) {
      if (known.has(key) || !isListName(found.name)) continue;
      out[found.at] = [];
      for (const each of owned) out.fill([], each.at, each.end);
      if (lines[found.at - 1] === '' && lines[last + 1] === '') out[found.at - 1] = [];
      continue;
    }
    waiting.delete(key);
    const old = entryOf(found);
    if (old.name !== list.name || old.title !== list.title) out[found.at] = [headingOf(list)];
    for (const field of FIELDS.filter((each) => valueOf(old, each) !== valueOf(list, each))) {
      const place = found.fields[field];
      if (place) out.fill([], place.at, place.end)[place.at] = [lineOf(list, field, place.lead)];
      else added.set(last, [...(added.get(last) ?? []), lineOf(list, field)]);
    }
  }
  const edited = out.map((each, at) => [...each, ...(added.get(at) ?? [])]);
  if (waiting.size === 0) return edited.flat().join('\n');
  const fresh = [...waiting.values()].flatMap((list) => [
    '',
    headingOf(list),
    ...FIELDS.filter((field) => field !== 'formatNotes' || list.formatNotes).map((field) =>
      lineOf(list, field),
    ),
  ]);
  const block = hasSection || entries.length > 0 ? fresh.slice(1) : ['## Lists', ...fresh];
  return addBlock(edited.flat(), edited.slice(0, end).flat().length, block).join('\n');
}
