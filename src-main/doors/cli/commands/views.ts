import { Option } from 'commander';
import type { ItemDetail, ItemView, Page, SearchHit } from '../../../../src-shared/views';
import { wholeNumber } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';
import { itemLines, recordOf, rowOf } from '../support/records';

interface ListOptions {
  all?: boolean;
  dueSoon?: boolean;
  limit?: number;
}

export function detailLines({ item, related, messages }: ItemDetail): string[] {
  const notes = (item.kind === 'todo' ? item.notes : item.detail).replaceAll('\r\n', '\n').trimEnd();
  const sections = [
    itemLines([item]),
    item.kind === 'todo' && item.next ? [`Next: ${item.next.text}`] : [],
    item.labels.length > 0 ? [`Labels: ${item.labels.join(', ')}`] : [],
    item.kind === 'todo' ? item.links : [],
    item.checklist.map(({ title, done }) => `[${done ? 'x' : ' '}] ${title}`),
    notes ? [notes] : [],
    itemLines(related),
    columns(messages.map(({ id, from, subject }) => [id, from, subject])),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function hitLines(hits: SearchHit[]): string[] {
  if (hits.length === 0) return ['Nothing matches.'];
  const lines = columns(
    hits.map(({ id, title, closed, trashed }) => [
      id,
      title + (trashed ? ' · in Trash' : closed ? ' · closed' : ''),
    ]),
  );
  return hits[0]?.guessed ? ['Nothing matches exactly. These are close:', ...lines] : lines;
}

export const viewCommands: CommandGroup = (program, { connection, output }) => {
  const list = (name: string, description: string) =>
    program.command(name).description(description).option('--limit <n>', 'at most this many', wholeNumber);

  async function printPage({ rows, total }: Page<ItemView>, empty: string) {
    const hasMoves = rows.some((row) => row.kind === 'todo' && row.move === 'mine');
    const now = hasMoves ? await connection.call('clock.now', {}) : undefined;
    output.print(rows.map(rowOf), () => {
      const more = total > rows.length ? [`… and ${total - rows.length} more`] : [];
      return total === 0 ? [empty] : [...itemLines(rows, now?.instant), ...more];
    });
  }

  list('today', 'what to do now').action(async ({ limit }: ListOptions) =>
    printPage(await connection.call('today.list', { limit }), 'Nothing is due or pressing today.'),
  );

  list('todos', 'open todos, by effective priority')
    .option('--all', 'include done todos')
    .addOption(new Option('--due-soon', 'only those overdue or due within two days').conflicts('all'))
    .action(async ({ all, dueSoon, limit }: ListOptions) =>
      printPage(
        await connection.call('todos.list', { show: dueSoon ? 'due-soon' : all ? 'all' : 'open', limit }),
        dueSoon ? 'No todo is due soon.' : 'No todos. Add one with: tend add "send the report fri"',
      ),
    );

  list('reminders', 'open reminders, soonest first')
    .option('--all', 'include done and dismissed reminders')
    .action(async ({ all, limit }: ListOptions) =>
      printPage(
        await connection.call('reminders.list', { status: all ? 'all' : 'open', limit }),
        'No reminders. Add one with: tend add "call the dentist fri 3pm"',
      ),
    );

  list('upcoming', 'what is due or planned after today').action(async ({ limit }: ListOptions) =>
    printPage(await connection.call('upcoming.list', { limit }), 'Nothing is scheduled.'),
  );

  list('someday', 'the todos that are planned for no day yet').action(async ({ limit }: ListOptions) =>
    printPage(
      await connection.call('todos.list', { show: 'someday', limit }),
      'Nothing is kept for someday.',
    ),
  );

  program
    .command('standup')
    .description('a note to paste: done since the last working day, next and blocked')
    .action(async () => {
      const standup = await connection.call('standup.get', {});
      output.print(standup, () => [standup.text]);
    });

  list('trash', 'what can still be restored').action(async ({ limit }: ListOptions) =>
    printPage(await connection.call('trash.list', { limit }), 'Trash is empty.'),
  );

  list('search <text...>', 'find by words or id').action(async (words: string[], { limit }: ListOptions) => {
    const hits = await connection.call('items.search', {
      text: words.join(' '),
      limit,
      trash: true,
      guess: true,
    });
    output.print(hits, () => hitLines(hits));
  });

  program
    .command('get <id>')
    .description('one item with its notes, checklist and links')
    .action(async (id: string) => {
      const detail = await connection.call('items.get', { id });
      const { item, related, messages } = detail;
      output.print({ ...recordOf(item), related: related.map(rowOf), messages }, () => detailLines(detail));
    });
};
