import { Option } from 'commander';
import type { WorkstreamEntries, WorkstreamEntry } from '../../../../src-shared/contract/organise';
import { AppError } from '../../../../src-shared/errors';
import type { ItemView } from '../../../../src-shared/rules/views';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';
import { itemLines, recordOf, rowOf } from '../support/records';
import { fullTodoId } from '../support/short-ids';

const itemsIn = (entries: WorkstreamEntry[]): ItemView[] =>
  entries.flatMap((entry) => (entry.type === 'item' ? entry.item : []));

const isDropped = (entry: WorkstreamEntry) =>
  entry.type === 'item' ? entry.item.dismissed : entry.type === 'pull' && entry.state === 'closed';

function listLines({ workstream, progress, entries, done }: WorkstreamEntries): string[] {
  const [finished, dropped] = [done.filter((entry) => !isDropped(entry)), done.filter(isDropped)];
  const rows = itemLines(
    itemsIn([...entries, ...finished, ...dropped]).map((item) => ({ ...item, workstream: null })),
  );
  const linesOf = (entry: WorkstreamEntry) => {
    if (entry.type === 'heading') return ['', `${entry.title}:`];
    if (entry.type === 'item') return rows.splice(0, 1);
    return `${entry.ref}  ${[entry.title, entry.status].filter(Boolean).join(' · ')}`.trimEnd();
  };
  return [
    `${workstream.id}  ${workstream.title}  ${progress.done}/${progress.total}`,
    ...(workstream.work?.goal ? workstream.work.goal.split('\n') : []),
    ...(entries[0] && entries[0].type !== 'heading' ? [''] : []),
    ...entries.flatMap(linesOf),
    ...(finished.length > 0 ? ['', 'Done:', ...finished.flatMap(linesOf)] : []),
    ...(dropped.length > 0 ? ['', 'Dropped:', ...dropped.flatMap(linesOf)] : []),
  ];
}

const entryJson = (entry: WorkstreamEntry) =>
  entry.type === 'item' ? { ...entry, item: rowOf(entry.item) } : entry;

export const workstreamCommands: CommandGroup = (program, { connection, output }) => {
  const printAdded = (item: ItemView) =>
    output.print(recordOf(item), () => [`Added ${itemLines([item]).join()}`]);
  const fullEntry = async (text: string) => (/^\d+$/.test(text) ? fullTodoId(connection, text) : text);

  /** The item that an entry is, unless it is a heading or a pull request. */
  async function itemNamed(entry: string): Promise<ItemView | undefined> {
    return /^[a-z]+-\d+$/i.test(entry) && !/^heading-/.test(entry)
      ? (await connection.call('items.get', { id: entry })).item
      : undefined;
  }

  program
    .command('workstreams [id]')
    .description('the open workstreams with their progress, or the list of one, in your order')
    .option('--entries', 'in JSON, give the headings and pull requests too')
    .action(async (id: string | undefined, options: { entries?: boolean }) => {
      if (!id) {
        const all = await connection.call('workstreams.list', {});
        const lines = columns(all.map((each) => [each.id, `${each.done}/${each.total}`, each.title]));
        return output.print(all, () => lines, 'No open workstreams.');
      }
      const list = await connection.call('workstreams.entries', { id });
      if (list.workstream.trashedAt) return output.print([], () => [], `${id} is in Trash.`);
      const all = [...list.entries, ...list.done];
      const json = options.entries ? all.map(entryJson) : [list.workstream, ...itemsIn(all)].map(rowOf);
      output.print(json, () => listLines(list));
    });

  const workstream = program
    .command('workstream')
    .description('create or duplicate a workstream, or give it headings');

  workstream
    .command('new <title...>')
    .description('create a workstream')
    .option('--goal <text>', 'what it achieves')
    .action(async (words: string[], { goal }: { goal?: string }) =>
      printAdded(await connection.call('workstreams.add', { title: words.join(' '), goal })),
    );

  workstream
    .command('duplicate <id> [title...]')
    .description('copy it with its goal and headings, and with its steps open again')
    .action(async (id: string, words: string[]) =>
      printAdded(await connection.call('workstreams.duplicate', { id, title: words.join(' ') || undefined })),
    );

  workstream
    .command('heading <id> <title...>')
    .description('add a heading at the end of its list')
    .addOption(new Option('--before <entry>', 'put it before this instead').conflicts(['rename', 'remove']))
    .addOption(new Option('--rename <title>', 'rename the heading that has this title').conflicts('remove'))
    .option('--remove', 'remove that heading, and keep what is under it')
    .action(
      async (
        id: string,
        words: string[],
        options: { before?: string; rename?: string; remove?: boolean },
      ) => {
        const title = words.join(' ');
        const before = options.before && (await fullEntry(options.before));
        if (options.remove) await connection.call('workstreams.removeHeading', { workstream: id, id: title });
        else if (options.rename !== undefined)
          await connection.call('workstreams.renameHeading', {
            workstream: id,
            id: title,
            title: options.rename,
          });
        else await connection.call('workstreams.addHeading', { workstream: id, title, before });
        const list = await connection.call('workstreams.entries', { id });
        output.print(recordOf(list.workstream), () => listLines(list));
      },
    );

  program
    .command('order <entry>')
    .description('move an item, a heading or a pull request within its workstream')
    .addOption(new Option('--before <entry>', 'what it goes before').conflicts('after'))
    .option('--after <entry>', 'what it goes after')
    .option('--in <id>', 'the workstream, if neither entry is an item')
    .action(async (given: string, options: { before?: string; after?: string; in?: string }) => {
      const next = options.before ?? options.after;
      if (!next) throw new AppError('bad-input', 'Give --before ID or --after ID.');
      const [id, other] = [await fullEntry(given), await fullEntry(next)];
      const moved = await itemNamed(id);
      const item = moved ?? (await itemNamed(other));
      const within = options.in ? await fullEntry(options.in) : item?.workstream?.id;
      if (!within)
        throw new AppError(
          'bad-input',
          item ? `${item.id} is in no workstream.` : 'Name the workstream with --in ID.',
        );
      const side = options.before ? 'before' : 'after';
      await connection.call('workstreams.move', { workstream: within, id, side, other });
      const list = await connection.call('workstreams.entries', { id: within });
      output.print(recordOf((moved && (await itemNamed(id))) ?? list.workstream), () => listLines(list));
    });

  program
    .command('group <id...>')
    .description('put items at the end of a workstream')
    .addOption(new Option('--under <id>', 'a workstream that exists').conflicts(['new', 'none']))
    .addOption(new Option('--new <title>', 'a new workstream').conflicts('none'))
    .option('--none', 'take them out of their workstream')
    .action(async (ids: string[], options: { under?: string; new?: string; none?: boolean }) => {
      const under = options.under ? { id: options.under } : options.new ? { title: options.new } : null;
      if (!under && !options.none) throw new AppError('bad-input', 'Give --under ID, --new TITLE or --none.');
      const grouped = await connection.call('workstreams.group', { ids, under });
      output.print(grouped.map(rowOf), () => itemLines(grouped));
    });
};
