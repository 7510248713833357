import { SORT_OUT_ANSWERS } from '../../../../src-shared/contract/today';
import { AppError } from '../../../../src-shared/errors';
import { sortedOutWords } from '../../../../src-shared/rules/views/sorted-out';
import { when } from '../support/arguments';
import { closeQuestionsAbout } from '../support/closes';
import type { Cli, CommandGroup } from '../support/command-group';
import { changedRecordOf, itemLines } from '../support/records';

async function readAnswer(cli: Cli, text: string): Promise<string> {
  const named = SORT_OUT_ANSWERS.find((answer) => answer === text.trim().toLowerCase());
  if (named) return named;
  const { due, repeat } = await when(cli, text);
  if (repeat) throw new AppError('bad-input', `“${text}” is a repeat. Name one day, such as “friday”.`);
  return due;
}

export const sortOutCommands: CommandGroup = (program, cli) => {
  program
    .command('sort-out <id> <answer...>')
    .description('deal with an overdue item: “done”, “today”, another day, “someday” or “drop”')
    .action(async (id: string, words: string[]) => {
      const answer = await readAnswer(cli, words.join(' '));
      const items = await cli.connection.call('today.sortOut', { ids: [id], answer });
      const asked = await closeQuestionsAbout(cli.connection, items);
      cli.output.print(items.map((item) => ({ ...changedRecordOf(item), ...asked.field }))[0], () => [
        ...items.map((item) => `${sortedOutWords(answer, item)} ${itemLines([item]).join()}`),
        ...asked.lines,
      ]);
    });
};
