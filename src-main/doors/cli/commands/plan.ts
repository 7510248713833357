import { AppError } from '../../../../src-shared/errors';
import { timeOf } from '../../../../src-shared/time/day';
import { SOMEDAY, type Plan } from '../../../../src-shared/rules/plan';
import { whenLine } from '../../../../src-shared/rules/views/when-line';
import { deadlineNote } from '../../../../src-shared/rules/when';
import { localeOf, when } from '../support/arguments';
import type { Cli, CommandGroup } from '../support/command-group';
import { itemLines, recordOf } from '../support/records';

async function readPlan(cli: Cli, text: string): Promise<Plan | null> {
  const word = text.trim().toLowerCase();
  if (word === 'none') return null;
  if (word === SOMEDAY) return SOMEDAY;
  const { due, repeat } = await when(cli, text);
  if (repeat || timeOf(due))
    throw new AppError(
      'bad-input',
      `A plan is one day, without a time or a repeat, so “${text}” is not one.`,
    );
  return due;
}

export const planCommands: CommandGroup = (program, cli) => {
  program
    .command('when <id> <words...>')
    .description('a day, “someday”, “after ID”, “waiting on WHO” or “none”; each ends the others')
    .option('--move-deadline', 'move an earlier deadline to that day too; “someday” removes it')
    .action(async (id: string, words: string[], { moveDeadline }: { moveDeadline?: boolean }) => {
      const input = { ids: [id], when: words.join(' '), moveDeadline, locale: localeOf(cli.env) };
      const items = await cli.connection.call('items.setWhen', input);
      cli.output.print(items.map(recordOf)[0], () => items.map(whenLine));
    });

  program
    .command('plan <id> <when...>')
    .description('choose the day to work on an item, or “someday” or “none”; it sets no deadline')
    .action(async (id: string, words: string[]) => {
      const planned = await readPlan(cli, words.join(' '));
      const items = await cli.connection.call('items.plan', { ids: [id], planned });
      cli.output.print(items.map(recordOf)[0], () =>
        itemLines(items).map(
          (line) =>
            `${planned ? 'Planned' : 'Removed the plan of'} ${line}${items.map((item) => deadlineNote(item)).join('')}`,
        ),
      );
    });
};
