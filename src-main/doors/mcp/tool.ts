import * as z from 'zod';
import type { CommandName, Input, Output } from '../../../src-shared/contract';
import type { Moment } from '../../../src-shared/time/moment';

export type Call = <Name extends CommandName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

export interface Result {
  lines: string[];
  data: object;
}

export interface Tool<Schema extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Schema;
  /** `adds` overwrites nothing. `fetches` reads GitHub or Slack, and then changes records or proposes. */
  effect: 'reads' | 'adds' | 'changes' | 'fetches';
  run(input: z.output<Schema>, session: { call: Call; now: Moment; agentRun?: string }): Promise<Result>;
}

export const tool = <Schema extends z.ZodObject>(definition: Tool<Schema>): Tool => definition;

const PAGE_ROWS = 200;
const PAGE_CHARACTERS = 80_000;

export const paging = {
  offset: z.int().min(0).default(0).describe('Rows to skip. A cut result gives the next value.'),
  limit: z.int().min(1).max(1000).default(PAGE_ROWS),
};

/** One page of rows, shortened further if its text is long. The first line says how many rows remain. */
export function paged<Row>(
  name: string,
  { rows, total, offset }: { rows: Row[]; total: number; offset: number },
  textOf: (row: Row) => string,
): Result {
  const lines: string[] = [];
  let size = 0;
  for (const row of rows) {
    const text = textOf(row);
    if ((size += text.length) > PAGE_CHARACTERS && lines.length > 0) break;
    lines.push(text);
  }
  const end = offset + lines.length;
  const nextOffset = end < total ? end : null;
  const range =
    lines.length === total
      ? ''
      : lines.length === 0
        ? ', none at this offset'
        : `, showing ${offset + 1} to ${end}`;
  const more = nextOffset === null ? '' : ` For more, call again with offset ${nextOffset}.`;
  return {
    lines: [`${name[0]?.toUpperCase()}${name.slice(1)}: ${total}${range}.${more}`, ...lines],
    data: { [name]: rows.slice(0, lines.length), total, nextOffset },
  };
}

/** Like `paged`, but it takes the whole list and slices it. */
export const pageOf = <Row>(
  name: string,
  all: Row[],
  { offset, limit }: { offset: number; limit: number },
  textOf: (row: Row) => string,
) => paged(name, { rows: all.slice(offset, offset + limit), total: all.length, offset }, textOf);
