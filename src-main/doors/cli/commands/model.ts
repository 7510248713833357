import type { ModelStatus } from '../../../../src-shared/records/model';
import type { CommandGroup } from '../support/command-group';

function statusLines(status: ModelStatus | null): string[] {
  if (!status) return ['No model is connected. Connect one in Settings, or set TEND_MODEL_API.'];
  const { name, api, fromEnvironment, uses, problem, lost } = status;
  return [
    `${name} at ${api}, from ${fromEnvironment ? 'the environment' : 'Settings'}.`,
    `Used for: ${uses.join(', ') || 'nothing'}.`,
    ...(lost ? ['Its key was kept only until Tend quit. Connect again in Settings.'] : []),
    ...(problem ? [`The latest request failed. ${problem}`] : []),
  ];
}

export const modelCommands: CommandGroup = (program, { connection, output }) => {
  const model = program.command('model').description('show the optional model, or stop its reading');
  model
    .command('status', { isDefault: true })
    .description('which model is connected, and how the latest request went')
    .action(async () => {
      const status = await connection.call('model.status', {});
      output.print(status, () => statusLines(status));
    });
  model
    .command('cancel')
    .description('let the app’s running sweep finish without the model')
    .action(async () => {
      const cancelled = await connection.call('sweep.cancelReading', {});
      output.print({ cancelled }, () => [cancelled ? 'Cancelled.' : 'The model is not reading anything.']);
    });
};
