import { AppError, messageOf } from '../../../src-shared/errors';
import { UnknownFormat } from './input-file';

export interface Row {
  line: number;
  /** The cells that hold something, by column name in upper case. */
  cells: Map<string, string>;
}

const SEPARATORS = [',', ';', '\t', '|'];
const LATEST_HEADER = 30;

const columnOf = (cell: string) =>
  cell
    .normalize('NFKC')
    .replaceAll('"', '')
    .trim()
    .toUpperCase()
    .replace(/[\s-]+/g, '_');

/** Reads a cell's number, which a spreadsheet may have given a decimal comma. */
export const numberOf = (text: string): number =>
  Number(text.normalize('NFKC').replace('−', '-').replace(',', '.'));

/** The header is the line that has the `wanted` columns. Title rows and a `sep=` line may stand above it. */
export function findHeader(text: string, wanted: string[]): { at: number; delimiter: string } | undefined {
  const lines = text.slice(0, 20_000).split('\n', LATEST_HEADER);
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  for (const [at, line] of lines.entries()) {
    const delimiter = [...(declared ? [declared] : []), ...SEPARATORS].find((each) => {
      const columns = line.split(each).map(columnOf);
      return wanted.every((column) => columns.includes(column));
    });
    if (delimiter) return { at, delimiter };
  }
  return undefined;
}

export async function readRows(name: string, text: string, wanted: string[]): Promise<Row[]> {
  const header = findHeader(text, wanted);
  if (!header) throw new UnknownFormat(`${name} has no ${wanted.join(' and ')} columns.`, text);
  const { parse } = await import('csv-parse/sync');
  const { at, delimiter } = header;
  // The title rows are replaced by blank lines, because their quotes may not pair up.
  const table = '\n'.repeat(at) + text.split('\n').slice(at).join('\n');
  const options = { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true };
  let records: string[][];
  try {
    records = parse(table, options);
  } catch (cause) {
    throw new AppError('bad-input', `${name} is not valid CSV. ${messageOf(cause)}.`, { cause });
  }
  const columns = (records[at] ?? []).map(columnOf);
  const rows: Row[] = [];
  let line = at + 2;
  for (const record of records.slice(at + 1)) {
    const cells = new Map<string, string>();
    record.forEach((cell, index) => {
      const column = columns[index];
      if (cell.trim()) cells.set(column && !cells.has(column) ? column : `COLUMN_${index + 1}`, cell.trim());
    });
    const isHeader = wanted.every((column) => columnOf(cells.get(column)?.slice(0, 50) ?? '') === column);
    if (cells.size > 0 && !isHeader) rows.push({ line, cells });
    line += record.join('').split('\n').length;
  }
  return rows;
}
