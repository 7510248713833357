import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/views';
import { when } from '../arguments';
import type { CommandGroup } from '../group';
import { itemLines, recordOf, summaryOf } from '../records';

const PLAIN_CHANGES = [
  ['done', 'items.complete', 'Completed', 'complete; a repeating reminder moves on'],
  ['reopen', 'items.reopen', 'Reopened', 'mark as not done'],
  ['dismiss', 'reminders.dismiss', 'Dismissed', 'close a reminder without claiming it was done'],
  ['restore', 'items.restore', 'Restored', 'bring back from Trash'],
] as const;

export const changeCommands: CommandGroup = (program, cli) => {
  const { door, output } = cli;

  /** One id prints one record, and several print an array. */
  const printChanged = (action: string, ids: string[], items: ItemView[]) => {
    const records = items.map(recordOf);
    output.print(ids.length === 1 ? records[0] : records, () =>
      itemLines(items).map((line) => `${action} ${line}`),
    );
  };

  for (const [name, command, action, description] of PLAIN_CHANGES) {
    program
      .command(`${name} <id...>`)
      .description(description)
      .action(async (ids: string[]) => printChanged(action, ids, await door.call(command, { ids })));
  }

  program
    .command('snooze <id> [when...]')
    .description('hide from Today, by default until tomorrow')
    .option('--wake', 'end the snooze instead')
    .action(async (id: string, words: string[], { wake }: { wake?: boolean }) => {
      if (wake && words.length > 0) throw new AppError('bad-input', 'Give a time or --wake, not both.');
      const until = wake ? null : await when(cli, words.join(' ') || 'tomorrow');
      if (until?.repeat) throw new AppError('bad-input', 'A snooze cannot repeat.');
      const items = await door.call('items.snooze', { ids: [id], until: until?.due ?? null });
      printChanged(wake ? 'Woke' : 'Snoozed', [id], items);
    });

  program
    .command('remove <id...>')
    .description('move to Trash for 30 days')
    .option('-y, --yes', 'confirm the removal')
    .action(async (ids: string[], { yes }: { yes?: boolean }) => {
      if (yes) return printChanged('Removed', ids, await door.call('items.remove', { ids }));
      const names: string[] = [];
      for (const id of ids) {
        const { item } = await door.call('items.get', { id });
        names.push(`${item.id} “${summaryOf(item).label}”`);
      }
      throw new AppError('needs-answer', `Move ${names.join(', ')} to Trash? Add --yes to confirm.`);
    });
};
