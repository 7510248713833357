import * as z from 'zod';
import { contract } from '../../../src-shared/contract';
import * as field from '../../../src-shared/contract/fields';
import type { WorkstreamEntry } from '../../../src-shared/contract/organise';
import { stateOf } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { facts } from './text';
import { pageOf, paging, tool, type Tool } from './tool';

function rowOf(entry: WorkstreamEntry): {
  type: string;
  id: string;
  title: string;
  state?: string;
  due?: string | null;
} {
  const { type, id } = entry;
  if (entry.type === 'heading') return entry;
  if (entry.type === 'pull') return { type, id, title: entry.title, state: entry.state };
  return { type, id, title: entry.item.label, state: stateOf(entry.item), due: entry.item.due };
}

const added = ({ id, title }: ItemView) => ({ lines: [facts(`Added ${id} ${title}`)], data: { id, title } });

export const workstreamTools: Record<string, Tool> = {
  list_workstreams: tool({
    description: 'The open workstreams (projects), with how many of their items and pull requests are done.',
    effect: 'reads',
    input: z.strictObject(paging),
    run: async (slice, { call }) =>
      pageOf(
        'workstreams',
        await call('workstreams.list', {}),
        slice,
        ({ id, title, done, total, hasNextStep }) =>
          facts(`${id} ${title}`, `${done}/${total} done`, !hasNextStep && 'no next step'),
      ),
  }),
  get_workstream: tool({
    description:
      'One workstream’s list in the user’s order: headings, items and pull requests, and then what is closed. To add to it, give add_todo a workstream.',
    effect: 'reads',
    input: field.oneId().extend(paging),
    run: async ({ id, ...slice }, { call }) => {
      const { entries, done } = await call('workstreams.entries', { id });
      return pageOf('entries', [...entries, ...done].map(rowOf), slice, (row) =>
        facts(`${row.id} ${row.title}`, row.state !== 'open' && row.state, row.due && `due ${row.due}`),
      );
    },
  }),
  create_workstream: tool({
    description: 'Creates a workstream (a project) that the user asked for.',
    effect: 'adds',
    input: contract['workstreams.add'].input(),
    run: async (input, { call }) => added(await call('workstreams.add', input)),
  }),
  duplicate_workstream: tool({
    description:
      'Copies a workstream on the user’s word, with its steps open again and without dates or pull requests.',
    effect: 'adds',
    input: contract['workstreams.duplicate'].input(),
    run: async (input, { call }) => added(await call('workstreams.duplicate', input)),
  }),
  group_todos: tool({
    description:
      'Puts todos or reminders at the end of a workstream, on the user’s word. under is {id} of a workstream, {title} for a new one, or null to take them out.',
    effect: 'changes',
    input: contract['workstreams.group'].input(),
    run: async (input, { call }) => {
      const grouped = await call('workstreams.group', input);
      const ids = grouped.map(({ id }) => id);
      const closed = grouped[0]?.asides.inClosedWorkstream && 'the workstream is closed';
      return {
        lines: [facts(`${input.under ? 'Grouped' : 'Ungrouped'} ${ids.join(', ')}`, closed)],
        data: { ids },
      };
    },
  }),
  order_workstream: tool({
    description:
      'Moves one entry of a workstream before or after another, by the ids of get_workstream. A heading takes its entries along.',
    effect: 'changes',
    input: contract['workstreams.move'].input(),
    run: async (input, { call }) => {
      await call('workstreams.move', input);
      return { lines: [facts(`Moved ${input.id} ${input.side} ${input.other}`)], data: { id: input.id } };
    },
  }),
  add_heading: tool({
    description: 'Adds a heading to a workstream: before an entry, or else at the end.',
    effect: 'adds',
    input: contract['workstreams.addHeading'].input(),
    run: async (input, { call }) => {
      const heading = await call('workstreams.addHeading', input);
      return { lines: [facts(`Added ${heading.id} ${heading.title}`)], data: heading };
    },
  }),
  rename_heading: tool({
    description: 'Renames a heading of a workstream.',
    effect: 'changes',
    input: contract['workstreams.renameHeading'].input(),
    run: async (input, { call }) => {
      await call('workstreams.renameHeading', input);
      return { lines: [facts(`Renamed ${input.id} to ${input.title}`)], data: { title: input.title } };
    },
  }),
};
