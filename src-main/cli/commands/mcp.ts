import { Door } from '../door';
import type { CommandGroup } from '../group';

export const mcpCommands: CommandGroup = (program, { env }) => {
  program
    .command('mcp')
    .description('serve an assistant over standard input and output')
    .action(async () => (await import('../../agents/mcp/server')).serveMcp(() => new Door(env, 'agent')));
};
