import * as z from 'zod';
import { contract } from '../../../src-shared/contract';
import type { ListItemView } from '../../../src-shared/records/lists';
import { facts, section } from './text';
import { paged, paging, tool, type Tool } from './tool';

const rowOf = ({ id, text, done, list }: ListItemView) => ({ id, text, done, list });
const lineOf = ({ id, text, done }: ReturnType<typeof rowOf>) => `[${done ? 'x' : ' '}] ${id} ${text}`;

const check = (done: boolean) =>
  tool({
    description: `${done ? 'Checks' : 'Unchecks'} the list item that text names, by its words or its ITEM-n id. When several match, it changes nothing and names them: ask the user which.`,
    effect: 'changes',
    input: contract['lists.checkByText'].input().omit({ done: true }),
    run: async (input, { call }) => {
      const item = rowOf(await call('lists.checkByText', { ...input, done }));
      return { lines: [facts(lineOf(item), item.list)], data: { item } };
    },
  });

export const listTools: Record<string, Tool> = {
  show_lists: tool({
    description:
      'Every list, with what it is for, its triggers and its format. To suggest a new one, use propose with create_list.',
    effect: 'reads',
    input: z.strictObject({}),
    run: async (input, { call }) => {
      const lists = (await call('lists.all', input)).map(
        ({ name, title, description, triggers, formatNotes, open }) => ({
          name,
          title,
          description,
          triggers,
          formatNotes,
          open,
        }),
      );
      const lines = lists.map(({ name, title, description, triggers, formatNotes, open }) =>
        facts(
          name,
          title,
          `${open} open`,
          description,
          triggers.length > 0 && `triggers: ${triggers.join(', ')}`,
          formatNotes && `format: ${formatNotes}`,
        ),
      );
      return { lines: section('Lists', lines), data: { lists } };
    },
  }),
  show_list: tool({
    description: 'The items of one list, by its name or title.',
    effect: 'reads',
    input: contract['lists.items'].input().omit({ locate: true }).extend(paging),
    run: async (query, { call }) => {
      const { rows, total } = await call('lists.items', query);
      return paged('items', { rows: rows.map(rowOf), total, offset: query.offset }, lineOf);
    },
  }),
  add_list_items: tool({
    description: 'Adds items to a list that exists. Follow its format.',
    effect: 'adds',
    input: contract['lists.add'].input().omit({ typedLine: true }),
    run: async (input, { call }) => {
      const items = (await call('lists.add', input)).map(rowOf);
      return { lines: section(`Added to ${items[0]?.list}`, items.map(lineOf)), data: { items } };
    },
  }),
  about_user: tool({
    description:
      'The habits, tastes and goals that the user asked Tend to remember. Only the user can change them.',
    effect: 'reads',
    input: z.strictObject({}),
    run: async (input, { call }) => {
      const { text } = await call('aboutYou.get', input);
      return { lines: section('About the user', text.split('\n').filter(Boolean)), data: { text } };
    },
  }),
  check_list_item: check(true),
  uncheck_list_item: check(false),
};
