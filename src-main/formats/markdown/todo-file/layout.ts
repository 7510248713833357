import { stripVTControlCharacters } from 'node:util';
import { hiddenLines } from '../../../../src-shared/text/markdown';
import { shorten } from '../../../../src-shared/text';
import { AS_WRITTEN } from '../detail/sections';
import { isSeparator, splitRow, withoutEmphasis } from '../table/cells';

const COLUMN_NAMES = {
  id: ['id', '#', 'todoid'],
  description: ['description', 'task', 'title', 'todo', 'item', 'summary'],
  type: ['type', 'kind'],
  status: ['status', 'state'],
  priority: ['priority', 'prio', 'pri'],
  due: ['due', 'duedate', 'deadline'],
  done: ['done', 'donedate', 'completed'],
};

export type Column = keyof typeof COLUMN_NAMES;

export interface Header {
  line: number;
  titles: string[];
  /** The position of each known column. */
  at: Partial<Record<Column, number>>;
}

export interface TableRow {
  line: number;
  text: string;
  header: Header;
}

export interface Layout {
  rows: TableRow[];
  headers: Header[];
  guidelines: string;
  /** The indexes of the guidelines' heading and of the line after them; -1 without any. */
  guidelinesAt: { from: number; to: number };
  /** Lines that look like rows but belong to no todo table. */
  strays: { line: number; message: string }[];
}

const STARTS_WITH_ID = /^[|\s*_`[]{0,20}TODO-\d/i;
const HEADING = /^(#{1,6})\s/;
const GUIDELINES_HEADING = /^#{1,6}\s{1,9}[*_]{0,2}priority\s{1,9}guidelines\b/i;
const DESCRIPTION_TITLE = new RegExp(COLUMN_NAMES.description.join('|'), 'i');

export const quoteRow = (text: string): string => shorten(text.trim(), 300);

/** Returns null unless the line is the header of a table of todos, and not of a legend or a list of PRs. */
export function readHeader(line: string): Omit<Header, 'line'> | null {
  if (line.startsWith('>')) return null;
  if (!line.includes('|') || STARTS_WITH_ID.test(line) || !DESCRIPTION_TITLE.test(line)) return null;
  const titles = splitRow(line).map(withoutEmphasis);
  const keys = titles.map((title) => title.toLowerCase().replace(/[\s_:-]/g, ''));
  const at: Header['at'] = {};
  for (const [column, names] of Object.entries(COLUMN_NAMES)) {
    const name = names.find((each) => keys.includes(each));
    if (name) at[column as Column] = keys.indexOf(name);
  }
  const known = Object.keys(at).length;
  return at.description !== undefined && (at.id !== undefined || known >= 3) ? { titles, at } : null;
}

function guidelinesIn(lines: string[], hidden: boolean[]): { text: string; from: number; to: number } {
  const from = lines.findIndex((line, index) => !hidden[index] && GUIDELINES_HEADING.test(line));
  if (from < 0) return { text: '', from, to: from };
  const depthOf = (line = '') => HEADING.exec(line)?.[1]?.length ?? Infinity;
  const ends = (line: string) => depthOf(line) <= depthOf(lines[from]) || readHeader(line) !== null;
  const end = lines.findIndex((line, index) => index > from && !hidden[index] && ends(line));
  const to = end < 0 ? lines.length : end;
  const section = lines.slice(from + 1, to);
  const text = section.join('\n').trim();
  const quoted = text.startsWith(`${AS_WRITTEN}\n>`);
  return { text: quoted ? text.slice(AS_WRITTEN.length + 1).replace(/^> ?/gm, '') : text, from, to };
}

/** Finds the rows of every todo table. Blank lines and comments do not end a table; any other line does. */
export function readLayout(text: string): Layout {
  // A table that was copied from a terminal may bring its colour codes along.
  const lines = (text.includes('\u001b') ? stripVTControlCharacters(text) : text).split('\n');
  const hidden = hiddenLines(lines);
  const guidelines = guidelinesIn(lines, hidden);
  const layout: Layout = {
    rows: [],
    headers: [],
    guidelines: guidelines.text,
    guidelinesAt: guidelines,
    strays: [],
  };
  let header: Header | null = null;
  let outerPipes = true;

  lines.forEach((raw, index) => {
    const line = raw.trim();
    const hasId = STARTS_WITH_ID.test(line) && line.includes('|');
    const stray = (where: string) =>
      layout.strays.push({
        line: index + 1,
        message: `Not imported, because it is ${where}: ${quoteRow(line)}`,
      });
    if (hidden[index]) return void (hasId && stray('inside a comment or code block'));
    if (line === '' || isSeparator(line)) return;

    const newHeader = readHeader(line);
    const opensTable = !lines[index - 1]?.includes('|') && isSeparator(lines[index + 1] ?? '');
    // Inside a table, a row such as `| 7 | Task | Kind |` must not pass for a header.
    if (newHeader && (!header || opensTable || newHeader.at.id !== undefined)) {
      layout.headers.push((header = { ...newHeader, line: index + 1 }));
      outerPipes = line.startsWith('|');
      return;
    }
    const isRow = line.startsWith('|') || hasId || (header !== null && !outerPipes && line.includes('|'));
    if (!isRow || (opensTable && !hasId)) header = null;
    if (header) layout.rows.push({ line: index + 1, text: line, header });
    else if (hasId || (isRow && (index < guidelines.from || index >= guidelines.to))) {
      stray('not in a table of todos');
    }
  });
  return layout;
}
