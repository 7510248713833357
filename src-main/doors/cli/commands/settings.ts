import { AppError } from '../../../../src-shared/errors';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';

/** `false`, `null` and objects are JSON; anything else is the text itself. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const settingCommands: CommandGroup = (program, { connection, output }) => {
  program
    .command('settings [name] [value]')
    .description('show the settings, or change one')
    .action(async (name?: string, value?: string) => {
      let settings = await connection.call('settings.get', {});
      if (name !== undefined && !Object.hasOwn(settings, name)) {
        throw new AppError(
          'bad-input',
          `There is no setting “${name}”. There are ${Object.keys(settings).join(', ')}.`,
        );
      }
      if (name !== undefined && value !== undefined)
        settings = await connection.call('settings.update', { [name]: valueOf(value) });
      const shown = Object.entries<unknown>({ ...settings }).filter(
        ([each]) => name === undefined || each === name,
      );
      output.print(Object.fromEntries(shown), () =>
        columns(shown.map(([each, held]) => [each, JSON.stringify(held)])),
      );
    });
};
