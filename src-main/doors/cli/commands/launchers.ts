import { Argument, Option } from 'commander';
import type { WorkSetup } from '../../../../src-shared/contract/working';
import { AppError } from '../../../../src-shared/errors';
import {
  formatLauncher,
  PRESETS,
  STEP_KINDS,
  type Launcher,
  type StepKind,
} from '../../../../src-shared/rules/launchers';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';

const kindArgument = () => new Argument('<kind>', 'the kind of step').choices(STEP_KINDS);

export const launcherCommands: CommandGroup = (program, { connection, output }) => {
  const print = ({ launchers }: WorkSetup) =>
    output.print(launchers, () =>
      columns(STEP_KINDS.map((kind) => [kind, formatLauncher(launchers[kind] ?? []) || 'not set'])),
    );
  const set = async (kind: StepKind, launcher: Launcher) =>
    print(await connection.call('work.setLauncher', { kind, launcher }));

  const group = program.command('launcher').description('choose the program that `tend work` starts');
  group
    .command('list', { isDefault: true })
    .description('show the launcher of each kind of step')
    .action(async () => print(await connection.call('work.setup', {})));
  group
    .command('set')
    .description('set one, as in: tend launcher set default -- code {worktree} {brief}')
    .addArgument(kindArgument())
    .argument('[command...]', 'the program and its arguments')
    .addOption(new Option('--preset <name>', 'use a preset').choices(PRESETS.map(({ id }) => id)))
    .action(async (kind: StepKind, words: string[], { preset }: { preset?: string }) => {
      if (words.length > 0 === (preset !== undefined))
        throw new AppError('bad-input', 'Give either a command or --preset.');
      await set(kind, PRESETS.find(({ id }) => id === preset)?.launcher ?? words);
    });
  group
    .command('remove')
    .description('remove one')
    .addArgument(kindArgument())
    .action((kind: StepKind) => set(kind, []));
};
