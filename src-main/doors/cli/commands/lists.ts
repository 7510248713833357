import type { Command } from 'commander';
import { AppError } from '../../../../src-shared/errors';
import { itemsIn } from '../../../../src-shared/records/list-names';
import type { List, ListItemView } from '../../../../src-shared/records/lists';
import { collect, type Cli, type CommandGroup } from '../support/command-group';
import { listItemLines } from '../support/records';

interface Details {
  title?: string;
  description?: string;
  trigger?: string[];
  format?: string;
}

const withDetails = (command: Command) =>
  command
    .option('--title <text>', 'its title')
    .option('--description <text>', 'what it is for')
    .option('--trigger <words>', 'words that send a line to it; give it once for each', collect)
    .option('--format <text>', 'how its items are written');

const fieldsOf = ({ title, description, trigger, format }: Details) => ({
  title,
  description,
  triggers: trigger?.filter(Boolean),
  formatNotes: format,
});

/** A reminder of how a list's items are written, for after one is added. */
export async function formatLines({ connection }: Cli, list: string): Promise<string[]> {
  // The item is saved by now, so a failure here must not look like a failure to add it.
  const found = await connection.call('lists.get', { list }).catch(() => null);
  return found?.formatNotes ? [`Format: ${found.formatNotes}`] : [];
}

export async function printLists(
  { connection, output }: Cli,
  only: string | undefined,
  show: 'open' | 'done' | 'all' | undefined,
): Promise<void> {
  // An unknown name is refused here, with the names that there are.
  const lists = only
    ? [await connection.call('lists.get', { list: only })]
    : await connection.call('lists.all', {});
  const shown = [];
  for (const { id, name, title, description, triggers, formatNotes } of lists) {
    const { rows } = await connection.call('lists.items', {
      list: name,
      show: show ?? (output.json ? 'all' : 'open'),
    });
    shown.push({
      id,
      name,
      title,
      description,
      triggers,
      formatNotes,
      items: rows.map(({ id, text, done }) => ({ id, text, done })),
    });
  }
  const lines = shown.flatMap(({ name, title, formatNotes, items }) => [
    '',
    `${title} (${name})`,
    ...(formatNotes ? [`Format: ${formatNotes}`] : []),
    ...(items.length > 0 ? listItemLines(items) : ['Nothing here.']),
  ]);
  output.print(shown, () => lines.slice(1), 'No lists. Make one with: tend list create films');
}

export const listCommands: CommandGroup = (program, cli) => {
  const { connection, output } = cli;
  const printItems = (action: string, items: ListItemView[], notes: string[] = []) =>
    output.print(items, () => [
      ...items.map(({ id, text, list }) => `${action} ${id} ${text} · ${list}`),
      ...notes,
    ]);
  const printList = (action: string, list: List) =>
    output.print(list, () => [`${action} ${list.title} (${list.name})`]);

  program
    .command('lists [name]')
    .description('every list with its items, or one of them')
    .option('--open', 'only open items')
    .option('--done', 'only checked items')
    .option('--all', 'both')
    .action((name: string | undefined, options: Record<string, true>) =>
      printLists(
        cli,
        name,
        (['open', 'done', 'all'] as const).find((each) => options[each]),
      ),
    );

  const list = program.command('list').description('create and change lists: see “tend list --help”');

  withDetails(list.command('create <name>').description('create a list'))
    .option('--add <item>', 'its first items', collect)
    .action(async (name: string, options: Details & { add?: string[] }) =>
      printList(
        'Created',
        await connection.call('lists.create', { name, ...fieldsOf(options), items: options.add }),
      ),
    );

  withDetails(list.command('change <list>').description('change what a list is called, or its triggers'))
    .option('--name <name>', 'its file name')
    .action(async (given: string, options: Details & { name?: string }) =>
      printList(
        'Changed',
        await connection.call('lists.update', { list: given, name: options.name, ...fieldsOf(options) }),
      ),
    );

  list
    .command('add <list> [text...]')
    .description('add an item; without text, one for each line of standard input')
    .action(async (given: string, words: string[]) => {
      const texts = itemsIn(words.length > 0 ? words.join(' ') : await cli.caller.readInput());
      if (texts.length === 0) throw new AppError('bad-input', 'There is no item to add.');
      printItems(
        'Added',
        await connection.call('lists.add', { list: given, texts }),
        await formatLines(cli, given),
      );
    });

  for (const [name, done] of [
    ['check', true],
    ['uncheck', false],
  ] as const) {
    list
      .command(`${name} <text...>`)
      .description(`${name} the item with these words or this id`)
      .option('--in <list>', 'only in this list')
      .action(async (words: string[], options: { in?: string }) =>
        printItems(done ? 'Checked' : 'Unchecked', [
          await connection.call('lists.checkByText', { text: words.join(' '), list: options.in, done }),
        ]),
      );
  }

  list
    .command('remove <text...>')
    .description('move the item with these words or this id to Trash')
    .option('--in <list>', 'only in this list')
    .option('-y, --yes', 'confirm the removal')
    .action(async (words: string[], options: { in?: string; yes?: boolean }) => {
      const found = await connection.call('lists.find', { text: words.join(' '), list: options.in });
      const names = found
        .slice(0, 10)
        .map(({ id, text, list }) => `${id} “${text}” in ${list}`)
        .join('; ');
      if (found.length === 0) throw new AppError('not-found', `No list item matches “${words.join(' ')}”.`);
      if (found.length > 1) throw new AppError('needs-answer', `Which one? ${names}.`);
      if (!options.yes) throw new AppError('needs-answer', `Move ${names} to Trash? Add --yes to confirm.`);
      await connection.call('lists.remove', { ids: found.map(({ id }) => id) });
      printItems('Removed', found);
    });

  list
    .command('edit <id> <text...>')
    .description('reword an item')
    .action(async (id: string, words: string[]) =>
      printItems('Edited', [await connection.call('lists.edit', { id, text: words.join(' ') })]),
    );

  list
    .command('move <id> <list>')
    .description('move an item to another list')
    .action(async (id: string, to: string) =>
      printItems('Moved', await connection.call('lists.move', { ids: [id], list: to })),
    );

  list
    .command('reorder <id> [before]')
    .description('put an item before another, or last')
    .action(async (id: string, before?: string) =>
      printItems('Reordered', [await connection.call('lists.reorder', { id, before: before ?? null })]),
    );
};
