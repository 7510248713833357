import { Option } from 'commander';
import { AppError } from '../../../../src-shared/errors';
import type { ItemView } from '../../../../src-shared/rules/views';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';
import { itemLines, rowOf } from '../support/records';

export const organiseCommands: CommandGroup = (program, { connection, output }) => {
  const printItems = (items: ItemView[], empty = '') =>
    output.print(items.map(rowOf), () => itemLines(items), empty);

  program
    .command('labels [label]')
    .description('every label, or the items that have one')
    .action(async (label?: string) => {
      if (label)
        return printItems((await connection.call('labels.items', { label })).rows, 'Nothing has that label.');
      const labels = await connection.call('labels.list', {});
      const lines = columns(labels.map(({ name, open }) => [name, `${open} open`]));
      output.print(labels, () => lines, 'No labels. Add one with: tend label hiring TODO-1');
    });

  program
    .command('label <label> <id...>')
    .description('give items a label')
    .option('--remove', 'take it off them instead')
    .action(async (label: string, ids: string[], { remove }: { remove?: boolean }) =>
      printItems(await connection.call(remove ? 'labels.remove' : 'labels.add', { ids, label })),
    );

  program
    .command('workstreams [id]')
    .description('the open workstreams with their progress, or the items of one')
    .action(async (id?: string) => {
      if (id)
        return printItems((await connection.call('workstreams.items', { id })).rows, `${id} is in Trash.`);
      const all = await connection.call('workstreams.list', {});
      const lines = columns(all.map((each) => [each.id, `${each.done}/${each.total}`, each.title]));
      output.print(all, () => lines, 'No open workstreams.');
    });

  program
    .command('group <id...>')
    .description('put items under a workstream')
    .addOption(new Option('--under <id>', 'a workstream that exists').conflicts(['new', 'none']))
    .addOption(new Option('--new <title>', 'a new workstream').conflicts('none'))
    .option('--none', 'take them out of their workstream')
    .action(async (ids: string[], options: { under?: string; new?: string; none?: boolean }) => {
      const under = options.under ? { id: options.under } : options.new ? { title: options.new } : null;
      if (!under && !options.none) throw new AppError('bad-input', 'Give --under ID, --new TITLE or --none.');
      printItems(await connection.call('workstreams.group', { ids, under }));
    });
};
