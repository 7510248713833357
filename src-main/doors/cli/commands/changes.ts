import { AppError } from '../../../../src-shared/errors';
import type { ItemView } from '../../../../src-shared/rules/views';
import { isClosed } from '../../../../src-shared/rules/views/item';
import { when } from '../support/arguments';
import { closeQuestionsAbout } from '../support/closes';
import type { Cli, CommandGroup } from '../support/command-group';
import { changedRecordOf, itemLines } from '../support/records';

const PLAIN_CHANGES = [
  ['done', 'items.complete', 'Completed', 'complete; a repeat moves on'],
  ['skip', 'items.skip', 'Skipped', 'move a repeat on without claiming that this one was done'],
  ['end', 'items.endSeries', 'Ended the series of', 'stop repeating, and keep this occurrence'],
  ['reopen', 'items.reopen', 'Reopened', 'mark as not done'],
  ['dismiss', 'items.dismiss', 'Dismissed', 'close without claiming it was done; ends its series'],
  ['keep', 'inbox.keep', 'Kept', 'take out of the Inbox as it is'],
  ['restore', 'items.restore', 'Restored', 'bring back from Trash'],
] as const;

type ListCommand = `lists.${'check' | 'uncheck' | 'restore' | 'remove'}`;

const FOR_LISTS: Record<string, ListCommand> = {
  done: 'lists.check',
  reopen: 'lists.uncheck',
  restore: 'lists.restore',
};

const isInLists = (id: string) => /^(?:ITEM|LIST)-/i.test(id);

async function titleOf({ connection }: Cli, id: string): Promise<string> {
  if (!isInLists(id)) return (await connection.call('items.get', { id })).item.label;
  if (/^LIST/i.test(id)) return (await connection.call('lists.get', { list: id })).title;
  const [item] = await connection.call('lists.find', { text: id });
  if (!item) throw new AppError('not-found', `There is no ${id}.`);
  return item.text;
}

export const changeCommands: CommandGroup = (program, cli) => {
  const { connection, output } = cli;

  /** One id prints one record, and several print an array. */
  const printChanged = async (action: string, ids: string[], items: ItemView[]) => {
    const records = items.map((item) => changedRecordOf(item));
    const asked = await closeQuestionsAbout(connection, items.filter(isClosed));
    output.print(ids.length === 1 ? { ...records[0], ...asked.field } : records, () => [
      ...itemLines(items).map((line) => `${action} ${line}`),
      ...records.flatMap(({ notice }) => notice ?? []),
      ...asked.lines,
    ]);
  };

  async function changeInLists(action: string, command: ListCommand, ids: string[]) {
    if (!ids.every(isInLists))
      throw new AppError('bad-input', 'Give list items apart from todos and reminders.');
    const records = await connection.call(command, { ids });
    output.print(ids.length === 1 ? records[0] : records, () =>
      records.map((record) => `${action} ${record.id} ${'text' in record ? record.text : record.title}`),
    );
  }

  for (const [name, command, action, description] of PLAIN_CHANGES) {
    program
      .command(`${name} <id...>`)
      .description(description)
      .action(async (ids: string[]) => {
        const listCommand = FOR_LISTS[name];
        if (listCommand && ids.some(isInLists)) return changeInLists(action, listCommand, ids);
        await printChanged(action, ids, await connection.call(command, { ids }));
      });
  }

  program
    .command('snooze <id> [when...]')
    .description('hide from Today, by default until tomorrow')
    .option('--wake', 'end the snooze instead')
    .action(async (id: string, words: string[], { wake }: { wake?: boolean }) => {
      if (wake && words.length > 0) throw new AppError('bad-input', 'Give a time or --wake, not both.');
      const until = wake ? null : await when(cli, words.join(' ') || 'tomorrow');
      if (until?.repeat) throw new AppError('bad-input', 'A snooze cannot repeat.');
      const items = await connection.call('items.snooze', {
        ids: [id],
        until: until?.due ?? null,
        secondPass: until?.details?.secondPass,
      });
      await printChanged(wake ? 'Woke' : 'Snoozed', [id], items);
    });

  program
    .command('remove <id...>')
    .description('move to Trash for 30 days')
    .option('-y, --yes', 'confirm the removal')
    .option('--with-steps', 'also remove the open steps of a workstream, which otherwise stay')
    .action(async (ids: string[], { yes, withSteps }: { yes?: boolean; withSteps?: boolean }) => {
      if (yes && ids.some(isInLists)) return changeInLists('Removed', 'lists.remove', ids);
      if (yes) return printChanged('Removed', ids, await connection.call('items.remove', { ids, withSteps }));
      const names: string[] = [];
      for (const id of ids) {
        names.push(`${id.toUpperCase()} “${await titleOf(cli, id)}”`);
      }
      throw new AppError('needs-answer', `Move ${names.join(', ')} to Trash? Add --yes to confirm.`);
    });
};
