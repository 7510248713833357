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
};
