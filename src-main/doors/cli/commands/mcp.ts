import type { CommandGroup } from '../support/command-group';
import { Connection } from '../support/connection';

export const mcpCommands: CommandGroup = (program, { caller }) => {
  program
    .command('mcp')
    .description('serve an assistant over standard input and output')
    .action(async () => {
      const { env } = caller.ownProcess();
      await (await import('../../mcp/server')).serveMcp(() => new Connection(env, 'agent'));
    });
};
