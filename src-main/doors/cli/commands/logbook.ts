import { Option } from 'commander';
import { completionOf } from '../../../../src-shared/rules/views/logbook';
import { oneOf, pastDay, wholeNumber } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns, moreLine } from '../support/output';
import { offerUnsorted } from '../support/unsorted';

const MARKUPS = ['markdown', 'slack'] as const;

interface LogOptions {
  since?: string;
  until?: string;
  search?: string;
  limit?: number;
  note?: (typeof MARKUPS)[number];
}

export const logbookCommands: CommandGroup = (program, cli) => {
  const { connection, output } = cli;
  program
    .command('log')
    .description('the Logbook: what was completed, the latest first')
    .option('--since <day>', 'from this day: 2027-03-01, yesterday, monday or “March 9”')
    .option('--until <day>', 'up to and including this day')
    .option('--search <text>', 'only lines with these words')
    .option('--limit <n>', 'at most this many', wholeNumber)
    .addOption(
      new Option('--note <markup>', 'a note of your work to paste: markdown or slack')
        .argParser(oneOf(MARKUPS))
        .conflicts(['search', 'limit']),
    )
    .action(async ({ since, until, search, limit, note: markup }: LogOptions) => {
      const range = {
        since: since && (await pastDay(cli, since)),
        until: until && (await pastDay(cli, until)),
      };
      if (markup) {
        const note = await connection.call('logbook.note', range);
        output.print(note, () => [note[markup]], 'Nothing on these days is marked Work.');
        return offerUnsorted(output, note.unsorted);
      }
      const { rows, total } = await connection.call('logbook.list', { ...range, text: search, limit });
      const lines = columns(
        rows.map(({ day, itemId, ref, title }) => [
          day,
          itemId,
          ref && ref !== title ? `${ref} ${title}` : title,
        ]),
      );
      lines.push(...moreLine(total - rows.length));
      output.print(rows.map(completionOf), () => lines, 'The Logbook has no such line.');
    });
};
