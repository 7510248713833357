import { quoted } from '../../formats/markdown/detail/write';
import { isSeparator } from '../../formats/markdown/table/cells';
import { readLayout, type Column, type Header } from '../../formats/markdown/todo-file/layout';
import { pacer } from '../../platform/pace';
import type { Row, RowFields, TodoTable } from './todo-table';

const TITLES: Record<Column, string> = {
  id: 'ID',
  description: 'Description',
  type: 'Type',
  status: 'Status',
  priority: 'Priority',
  due: 'Due',
  done: 'Done',
};
const COLUMNS = Object.keys(TITLES) as Column[];
const GUIDELINES = '## Priority Guidelines';
const HEAD = `| ${Object.values(TITLES).join(' | ')} |\n|${COLUMNS.map((name) => '-'.repeat(TITLES[name].length + 2)).join('|')}|`;
const NO_HEADER: Header = { line: 0, titles: [], at: {} };

type Values = Partial<Record<Column, string | null>>;

/** The cells of the user's own columns, for a todo whose row is added. */
type OwnCellsOf = (id: string, header: Header) => string[];

export const lacking = ({ at }: Header) => COLUMNS.filter((column) => at[column] === undefined);

/** A row with some cells replaced, and with those of any columns that its table is about to gain. */
function writeRow(header: Header, old: string[], values: Values): string {
  const added = lacking(header);
  const width = header.titles.length;
  const cells = [
    ...header.titles.map((_title, at) => old[at] ?? ' '),
    ...added.map(() => ' '),
    ...old.slice(width),
  ];
  for (const [column, value] of Object.entries(values) as [Column, string | null][]) {
    const at = header.at[column] ?? width + added.indexOf(column);
    // A table whose columns are lined up stays so.
    cells[at] = (value ? ` ${value.replace(/[\r\n]+/g, ' ')} ` : ' ').padEnd(
      / {2}$/.test(cells[at] ?? '') ? (cells[at]?.length ?? 0) : 0,
    );
  }
  return `|${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\\$/, '\\ ')).join('|')}|`;
}

/** A table's text with the given rows changed, or with null dropped. Every table gains the columns that it lacks. */
export function withRows(
  { text, headers, rows }: TodoTable,
  changes: Map<Row, Values | null>,
  added: Values[] = [],
  ownCells: OwnCellsOf = () => [],
): string {
  const lines: (string | null)[] = text.split('\n');
  const widened = new Set(headers.filter((header) => lacking(header).length > 0));
  for (const header of widened) {
    const titles = [...header.titles, ...lacking(header).map((column) => TITLES[column])];
    lines[header.line - 1] = `| ${titles.join(' | ')} |`;
    if (isSeparator(lines[header.line] ?? '')) lines[header.line] = `|${'---|'.repeat(titles.length)}`;
  }
  for (const row of rows) {
    const values = changes.get(row) ?? {};
    if (changes.get(row) === null) lines[row.line - 1] = null;
    else if (widened.has(row.header) || Object.keys(values).length > 0)
      lines[row.line - 1] = writeRow(row.header, row.cells, values);
  }
  const [first] = headers;
  const fresh = added.map((values) =>
    writeRow(first ?? NO_HEADER, first ? ownCells(values.id ?? '', first) : [], values),
  );
  if (!first) return `${text.trimEnd()}\n\n## Items\n\n${[HEAD, ...fresh].join('\n')}\n`;
  const end =
    rows.findLast(({ header }) => header === first)?.line ??
    first.line + Number(isSeparator(lines[first.line] ?? ''));
  const whole = [...lines.slice(0, end), ...fresh, ...lines.slice(end)]
    .filter((line) => line !== null)
    .join('\n');
  return whole === text || whole.endsWith('\n') ? whole : `${whole}\n`;
}

function withGuidelines(text: string, wanted: string): string {
  const { guidelines, guidelinesAt, headers, rows } = readLayout(text);
  if (guidelines.trim() === wanted) return text;
  const lines = text.split('\n');
  const { from, to } = guidelinesAt;
  const put = (body: string) => {
    if (from >= 0) return [...lines.slice(0, from + 1), body, '', ...lines.slice(to)].join('\n');
    // Before a heading or the table, so that no other text comes to count as guidelines.
    const table = (headers[0]?.line ?? 1) - 1;
    const heading = lines.findIndex((line, at) => at < table && line.startsWith('## '));
    return lines.toSpliced(heading < 0 ? table : heading, 0, GUIDELINES, body, '').join('\n');
  };
  const plain = readLayout(put(wanted));
  const readsBack =
    plain.guidelines === wanted &&
    plain.headers.length === headers.length &&
    plain.rows.length === rows.length;
  return put(readsBack ? wanted : quoted(wanted));
}

/**
 * Returns TODO.md with each todo's row brought up to date and everything else unchanged. `idOf` gives a row's
 * todo. A row for which it gives null is left alone, and a row whose todo is not in `todos` is removed.
 */
export async function writeTodoFile(
  table: TodoTable,
  todos: Map<string, RowFields>,
  guidelines: string,
  idOf: (row: Row) => string | null,
  ownCells?: OwnCellsOf,
): Promise<string> {
  const pace = pacer();
  const changes = new Map<Row, Values | null>();
  const unwritten = new Map(todos);
  for (const row of table.rows) {
    await pace();
    const id = idOf(row);
    if (id === null) continue;
    const fields = todos.get(id);
    unwritten.delete(id);
    const read: Values = { id: row.id, ...row.fields };
    const differing = Object.entries({ id, ...fields }).filter(
      ([column, value]) => read[column as Column] !== value,
    );
    if (!row.problem) changes.set(row, fields ? Object.fromEntries(differing) : null);
  }
  const added = [...unwritten].map(([id, fields]) => ({ id, ...fields }));
  const text = withRows(
    { ...table, text: table.text.trim() ? table.text : '# TODO' },
    changes,
    added,
    ownCells,
  );
  const wanted = guidelines.replace(/\r\n?/g, '\n').trim();
  return table.guidelines.trim() === wanted ? text : withGuidelines(text, wanted);
}
