import type { CommandGroup } from '../support/command-group';
import { Connection } from '../support/connection';

export const mcpCommands: CommandGroup = (program, { env }) => {
  program
    .command('mcp')
    .description('serve an assistant over standard input and output')
    .action(async () => (await import('../../mcp/server')).serveMcp(() => new Connection(env, 'agent')));
};
