import { SURFACES, type Surface } from '../../../../src-shared/bridge';
import { askApp } from '../../socket/client';
import { oneOf } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';

export const desktopCommands: CommandGroup = (program, { connection, output, caller }) => {
  program
    .command('app')
    .description('run the tray app in the foreground')
    .argument('[switches...]', 'passed on to Electron')
    .allowUnknownOption()
    .action(async (switches: string[]) => {
      const { env } = caller.ownProcess();
      const { runApp } = await import('../support/launch');
      output.exitCode = await runApp(env, switches);
    });

  program
    .command('show')
    .description('show today, add or window, starting the app if needed')
    .argument('<surface>', SURFACES.join(', '), oneOf(SURFACES))
    .action(async (surface: Surface) => {
      const started = (await askApp(connection.home, `/show/${surface}`, {})) === null;
      if (started) {
        const { env } = caller.ownProcess();
        const { startApp } = await import('../support/launch');
        await startApp(env, connection.home, [`--show=${surface}`]);
      }
      output.print({ shown: surface, started }, () => [
        `${started ? 'Started Tend. ' : ''}Showing ${surface}.`,
      ]);
    });
};
