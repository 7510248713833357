import { LIMITS } from '../../../../src-shared/limits';
import { PRIORITIES, TODO_TYPES, type Item, type TodoType } from '../../../../src-shared/records';
import { shorten } from '../../../../src-shared/text';
import { dayOf } from '../../../../src-shared/time/day';
import { splitRow, withoutEmphasis } from '../table/cells';
import type { ParsedDate } from '../../common/dates';
import type { Column, TableRow } from './layout';

export interface Cells extends Record<Column, string> {
  /** Cells that Tend has no field for, as lines for the notes. */
  others: string[];
  /** Cells beyond the last column. */
  surplus: string;
}

export interface ParsedRow {
  id: string | null;
  fields: Pick<Item, 'description' | 'type' | 'status' | 'due' | 'done'> & Partial<Pick<Item, 'ownPriority'>>;
  /** Lines to add to the notes. */
  kept: string[];
  problems: string[];
}

const TYPES = new Map<string, TodoType>([
  ...TODO_TYPES.map((type) => [type.toLowerCase(), type] as const),
  ['review request', 'Review'],
  ['pull request', 'PR'],
]);

const NOTHING = /^(?:[-–—]{1,3}|n\/a|none|null)$/i;

function valueOf(cell = ''): string {
  const text = withoutEmphasis(cell);
  return NOTHING.test(text) ? '' : text;
}

const typeIn = (cell?: string) => TYPES.get(valueOf(cell).toLowerCase());
const priorityIn = (cell?: string) => PRIORITIES[Number(/^P?([0-5])$/i.exec(valueOf(cell))?.[1])];

/**
 * Rejoins a free-text cell that an unescaped pipe has split. The cell ends where `isNext` recognises the
 * value of the next column.
 */
function rejoin(cells: string[], width: number, at: number | undefined, isNext: (cell?: string) => unknown) {
  if (at === undefined) return;
  for (let extra = 0; extra <= cells.length - width; extra++) {
    if (!isNext(cells[at + extra + 1])) continue;
    cells.splice(at, extra + 1, cells.slice(at, at + extra + 1).join('|'));
    return;
  }
}

/** A row's cells by position, as they are written. */
export function splitCells({ text, header: { titles, at } }: TableRow): string[] {
  const cells = splitRow(text);
  if (cells.length > titles.length) {
    if (at.type === (at.description ?? NaN) + 1) rejoin(cells, titles.length, at.description, typeIn);
    if (at.priority === (at.status ?? NaN) + 1) rejoin(cells, titles.length, at.status, priorityIn);
  }
  return cells;
}

export function cellsOf(row: TableRow, cells = splitCells(row)): Cells {
  const { titles, at } = row.header;
  const cell = (index = -1) => cells[index]?.trim() ?? '';
  const known = Object.values(at);
  return {
    id: valueOf(cell(at.id)),
    description: cell(at.description),
    type: valueOf(cell(at.type)),
    status: cell(at.status),
    priority: valueOf(cell(at.priority)),
    due: valueOf(cell(at.due)),
    done: valueOf(cell(at.done)),
    others: titles.flatMap((title, index) =>
      known.includes(index) || cell(index) === '' ? [] : `${title || `Column ${index + 1}`}: ${cell(index)}`,
    ),
    surplus: cells
      .slice(titles.length)
      .map((each) => each.trim())
      .filter(Boolean)
      .join(' | '),
  };
}

/** Says why a row cannot become a todo, or returns null when it can. */
export function whyUnreadable({ description, status }: Cells): string | null {
  if (description === '') return 'it has no description';
  const tooLong = Math.max(description.length, status.length) > LIMITS.title;
  return tooLong ? `a cell is over the limit of ${LIMITS.title.toLocaleString('en-US')} characters` : null;
}

/** `todo-07` and `[TODO-7](TODO-7.md)` are both TODO-7. Any other id stays as it is written. */
function idIn(cell: string): string | null {
  const number = /^\[?(?:TODO-|#)?0{0,9}(\d{1,20})(?:$|\])/i.exec(cell)?.[1];
  return number ? `TODO-${number}` : cell || null;
}

export function readRow(cells: Cells, readDate: (text: string) => ParsedDate): ParsedRow {
  const kept = [...cells.others];
  const problems: string[] = [];
  const reject = (title: string, text: string, why: string) => {
    kept.push(`${title}: ${text}`);
    problems.push(`${title} “${shorten(text, 60)}” ${why}. The text is kept in the notes.`);
  };
  const date = (title: string, text: string, outcome: string) => {
    if (text === '') return null;
    const parsed = readDate(text);
    if ('due' in parsed) return parsed.due;
    reject(title, text, `${parsed.problem}, so the todo ${outcome}`);
    return null;
  };

  const type = typeIn(cells.type);
  if (!type && cells.type) reject('Type', cells.type, `is none of ${TODO_TYPES.join(', ')}`);
  const ownPriority = priorityIn(cells.priority);
  if (!ownPriority && cells.priority) reject('Priority', cells.priority, 'is not P0 to P5');
  const due = date('Due', cells.due, 'has no due date');
  const done = date('Done', cells.done, 'stays open');
  if (cells.surplus) reject('Extra cell', cells.surplus, 'has no column');

  const { description, status } = cells;
  const fields = {
    description,
    type: type ?? 'General',
    status,
    ownPriority,
    due,
    done: done && dayOf(done),
  };
  return { id: idIn(cells.id), fields, kept, problems };
}
