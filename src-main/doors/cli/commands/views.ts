import { Option } from 'commander';
import { TODO_TYPES, type TodoType } from '../../../../src-shared/records';
import type { ItemDetail, ItemView, SearchHit } from '../../../../src-shared/rules/views';
import { withAwaitedTitle } from '../../../../src-shared/rules/views/item';
import { lastingProblems } from '../../../../src-shared/rules/views/sync';
import { fullDue } from '../../../../src-shared/time/date-words';
import { oneOf, wholeNumber } from '../support/arguments';
import { todaysClosesLines } from '../support/closes';
import type { CommandGroup } from '../support/command-group';
import { columns, moreLine } from '../support/output';
import { itemCells, itemLines, recordOf, rowOf } from '../support/records';
import { readPages, type ReadPage } from '../support/read-pages';
import { offerUnsorted } from '../support/unsorted';

interface ListOptions {
  all?: boolean;
  dueSoon?: boolean;
  limit?: number;
  type?: TodoType;
  label?: string;
}

const isLabel = (name: string, typed: string) => name.toLowerCase() === typed.replace(/^#/, '').toLowerCase();

/** The limit counts the rows that match, so a filtered list is read whole. */
async function readMatching<Row>(
  { type, label, limit }: ListOptions,
  read: ReadPage,
  toRow: (item: ItemView) => Row,
) {
  if (!type && !label) return readPages(read, limit, (items) => items.map(toRow));
  const matches = (item: ItemView) =>
    (!type || item.type === type) && (!label || item.labels.some((each) => isLabel(each, label)));
  const { rows } = await readPages(read, Infinity, (items) => items.filter(matches).map(toRow));
  return { rows: rows.slice(0, limit), total: rows.length };
}

export function detailLines({ item, related, messages }: ItemDetail): string[] {
  const notes = item.notes.replaceAll('\r\n', '\n').trimEnd();
  const sections = [
    itemLines([item]),
    item.work?.goal ? [`Goal: ${item.work.goal}`] : [],
    item.next ? [`Next: ${withAwaitedTitle(item.next.text, item)}`] : [],
    item.labels.length > 0 ? [`Labels: ${item.labels.join(', ')}`] : [],
    item.links,
    item.checklist.map(({ title, done }) => `[${done ? 'x' : ' '}] ${title}`),
    notes ? [notes] : [],
    itemLines(related),
    columns(messages.map(({ id, from, subject }) => [id, from, subject])),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function nowLines(todo: ItemView | null): string[] {
  if (!todo) return [];
  return [`Now: ${todo.id} ${todo.label}`, ...(todo.leftOff ? [`Left off: ${todo.leftOff}`] : []), ''];
}

function hitLines(hits: SearchHit[], total: number): string[] {
  if (total === 0) return ['Nothing matches.'];
  const lines = columns(
    hits.map(({ id, title, closed, trashed, logged }) => [
      id,
      title +
        (logged ? ` · Logbook, ${fullDue(logged)}` : trashed ? ' · in Trash' : closed ? ' · closed' : ''),
    ]),
  );
  const heading = hits[0]?.guessed ? ['Nothing matches exactly. These are close:'] : [];
  return [...heading, ...lines, ...moreLine(total - hits.length)];
}

export const viewCommands: CommandGroup = (program, { connection, output }) => {
  const list = (name: string, description: string) =>
    program.command(name).description(description).option('--limit <n>', 'at most this many', wholeNumber);

  const itemList = (name: string, description: string) =>
    list(name, description)
      .option('--type <type>', `only items of this type: ${TODO_TYPES.join(', ')}`, oneOf(TODO_TYPES))
      .option('--label <label>', 'only items with this label');

  async function printPage(
    options: ListOptions,
    read: ReadPage,
    empty: string,
    above: string[] = [],
    below: string[] = [],
  ) {
    if (output.json) return output.print((await readMatching(options, read, rowOf)).rows, () => []);
    const { instant: now } = await connection.call('clock.now', {});
    const { rows, total } = await readMatching(options, read, (item) => itemCells(item, now));
    output.print(null, () => {
      if (total === 0)
        return [...above, options.type || options.label ? 'Nothing matches.' : empty, ...below];
      return [...above, ...columns(rows), ...moreLine(total - rows.length), ...below];
    });
  }

  /** The store finds a label quickly, but only by its exact spelling. This gives it, if there is just one. */
  async function storedSpelling(label: string | undefined) {
    if (!label) return undefined;
    const found = (await connection.call('labels.list', {})).filter(({ name }) => isLabel(name, label));
    return found.length === 1 ? found[0]?.name : undefined;
  }

  itemList('today', 'what to do now').action(async (options: ListOptions) => {
    const read: ReadPage = (slice) => connection.call('today.list', slice);
    const empty = 'Nothing is due or pressing today.';
    if (output.json || options.type || options.label) return printPage(options, read, empty);
    const closes = await connection.call('sweep.todaysCloses', {});
    const problems = lastingProblems(
      await connection.call('sync.status', {}),
      await connection.call('phone.status', {}),
      await connection.call('clock.now', {}),
    );
    await printPage(
      options,
      read,
      empty,
      [...problems.map(({ problem }) => problem), ...nowLines(await connection.call('work.now', {}))],
      todaysClosesLines(closes),
    );
    const ids = closes.closing.filter(({ seen }) => !seen).map(({ id }) => id);
    if (ids.length > 0) await connection.call('sweep.markSeen', { ids });
  });

  itemList('overdue', 'what is overdue, oldest first').action((options: ListOptions) =>
    printPage(options, (slice) => connection.call('today.overdue', slice), 'Nothing is overdue.'),
  );

  itemList('todos', 'open todos, by effective priority')
    .option('--all', 'include done todos')
    .addOption(new Option('--due-soon', 'only those overdue or due within two days').conflicts('all'))
    .action(async (options: ListOptions) => {
      const show = options.dueSoon ? 'due-soon' : options.all ? 'all' : 'open';
      const label = await storedSpelling(options.label);
      await printPage(
        options,
        (slice) => connection.call('todos.list', { show, type: options.type, label, ...slice }),
        options.dueSoon ? 'No todo is due soon.' : 'No todos. Add one with: tend add "send the report fri"',
      );
    });

  itemList('reminders', 'open reminders, soonest first')
    .option('--all', 'include done and dismissed reminders')
    .action((options: ListOptions) =>
      printPage(
        options,
        (slice) => connection.call('reminders.list', { status: options.all ? 'all' : 'open', ...slice }),
        'No reminders. Add one with: tend add "call the dentist fri 3pm"',
      ),
    );

  itemList('inbox', 'what was added and has no date, label, area or workstream yet').action(
    (options: ListOptions) =>
      printPage(options, (slice) => connection.call('inbox.list', slice), 'The Inbox is clear.'),
  );

  itemList('upcoming', 'what is due or planned after today').action((options: ListOptions) =>
    printPage(options, (slice) => connection.call('upcoming.list', slice), 'Nothing is scheduled.'),
  );

  itemList('someday', 'the todos that are planned for no day yet').action((options: ListOptions) =>
    printPage(
      options,
      (slice) => connection.call('todos.list', { show: 'someday', ...slice }),
      'Nothing is kept for someday.',
    ),
  );

  program
    .command('standup')
    .description('a note to paste: done since the last working day, next and blocked')
    .action(async () => {
      const standup = await connection.call('standup.get', {});
      output.print(standup, () => [standup.text]);
      offerUnsorted(output, standup.unsorted);
    });

  itemList('trash', 'what can still be restored').action((options: ListOptions) =>
    printPage(options, (slice) => connection.call('trash.list', slice), 'Trash is empty.'),
  );

  list('search <text...>', 'find by words or id').action(async (words: string[], { limit }: ListOptions) => {
    const { hits, total } = await connection.call('items.searchAndCount', {
      text: words.join(' '),
      limit,
      trash: true,
      guess: true,
    });
    output.print(hits, () => hitLines(hits, total));
  });

  program
    .command('get <id>')
    .description('one item with its notes, checklist and links')
    .action(async (id: string) => {
      const detail = await connection.call('items.get', { id });
      const { item, related, messages } = detail;
      output.print({ ...recordOf(item), related: related.map(rowOf), messages }, () => detailLines(detail));
    });

  program
    .command('brief <id>')
    .description('everything needed to do the next step of a todo')
    .action(async (id: string) => {
      const brief = await connection.call('work.brief', { id });
      output.print(brief, () => [brief.text]);
    });
};
