import { oneOf } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';

const SHELLS = ['bash', 'zsh', 'fish'] as const;

export const completionCommands: CommandGroup = (program, { output }) => {
  program
    .command('completion')
    .description('print the script that completes commands and options in your shell')
    .argument('<shell>', SHELLS.join(', '), oneOf(SHELLS))
    .action(async (shell: (typeof SHELLS)[number]) => {
      const script = (await import('../support/completion')).completionScript(program, shell);
      output.print({ shell, script }, () => [script]);
    });
};
