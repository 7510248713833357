import type { CommandGroup } from '../support/command-group';

export const briefCommands: CommandGroup = (program, { connection, output }) => {
  program
    .command('brief <id>')
    .description('everything needed to do the next step of a todo')
    .action(async (id: string) => {
      const brief = await connection.call('work.brief', { id });
      output.print(brief, () => [brief.text]);
    });
};
