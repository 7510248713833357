import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { toErrorBody, type ErrorCode } from '../../../src-shared/errors';
import { agentCommands } from './commands/agents';
import { approvalCommands } from './commands/approvals';
import { backupCommands } from './commands/backups';
import { calendarCommands } from './commands/calendars';
import { captureCommands } from './commands/capture';
import { changeCommands } from './commands/changes';
import { completionCommands } from './commands/completion';
import { desktopCommands } from './commands/desktop';
import { doCommands } from './commands/do';
import { doctorCommands } from './commands/doctor';
import { editCommands } from './commands/edit';
import { fileCommands } from './commands/files';
import { folderCommands } from './commands/folder';
import { historyCommands } from './commands/history';
import { launcherCommands } from './commands/launchers';
import { listCommands } from './commands/lists';
import { logbookCommands } from './commands/logbook';
import { mcpCommands } from './commands/mcp';
import { modelCommands } from './commands/model';
import { moveCommands } from './commands/moves';
import { noteAndStepCommands } from './commands/notes-and-steps';
import { openCommands } from './commands/open';
import { planCommands } from './commands/plan';
import { organiseCommands } from './commands/organise';
import { workstreamCommands } from './commands/workstreams';
import { serviceCommands } from './commands/services';
import { phoneCommands } from './commands/phone';
import { settingCommands } from './commands/settings';
import { sortOutCommands } from './commands/sort-out';
import { syncCommands } from './commands/sync';
import { viewCommands } from './commands/views';
import { weekCommands } from './commands/week';
import { workCommands } from './commands/work';
import type { CommandGroup } from './support/command-group';
import { CallerNeeded, type Caller } from './support/caller';
import type { Connection } from './support/connection';
import { Output, plainText } from './support/output';
import { acceptShortIds } from './support/short-ids';

const GROUPS: Record<string, CommandGroup[]> = {
  'Look:': [viewCommands, openCommands, logbookCommands],
  'Add:': [captureCommands, doCommands, fileCommands],
  'Change:': [
    changeCommands,
    planCommands,
    sortOutCommands,
    editCommands,
    noteAndStepCommands,
    historyCommands,
  ],
  'Whose move:': [moveCommands],
  'The week:': [weekCommands],
  'Organise:': [organiseCommands, workstreamCommands],
  'Work on a todo:': [workCommands, agentCommands, launcherCommands],
  'Lists:': [listCommands],
  'Meetings:': [calendarCommands],
  'Markdown:': [folderCommands],
  'Other devices:': [syncCommands, phoneCommands],
  'Decide:': [approvalCommands, modelCommands, serviceCommands],
  'The app:': [
    desktopCommands,
    doctorCommands,
    settingCommands,
    backupCommands,
    mcpCommands,
    completionCommands,
  ],
};

/** Help is wrapped to this width where there is no terminal. */
const HELP_WIDTH = 80;

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { 'bad-input': 2, 'not-found': 2, 'needs-answer': 3 };

function buildProgram(caller: Caller, connection: Connection) {
  const program = new Command('tend')
    .description('Your todos and reminders. Without a command, lists the open todos.')
    .version(version)
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => caller.write('stdout', text),
      writeErr: (text) => caller.write('stderr', text),
      getOutHelpWidth: () => caller.terminals.stdout ?? HELP_WIDTH,
      getErrHelpWidth: () => caller.terminals.stderr ?? HELP_WIDTH,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
      outputError: (text, write) => write(plainText(text.replace(/^error/, 'tend'))),
    })
    .exitOverride();
  const output = new Output(caller, () => program.opts().json === true);
  for (const [heading, groups] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const group of groups) group(program, { connection, output, caller, env: caller.env });
  }
  acceptShortIds(program, connection);
  return { program: program.helpCommand(true), output };
}

/** Commander's own default command would take a mistyped command for an argument. */
function withDefaultCommand(args: string[]): string[] {
  return args.every((arg) => arg === '--json' || arg === '--all') ? ['todos', ...args] : args;
}

/** Gives the exit code. This is the same code inside the app and in the caller's process. */
export async function runCommandLine(
  args: string[],
  caller: Caller,
  connection: Connection,
): Promise<number> {
  const { program, output } = buildProgram(caller, connection);
  try {
    await program.parseAsync(withDefaultCommand(args), { from: 'user' });
    return output.exitCode;
  } catch (error) {
    if (error instanceof CallerNeeded) throw error;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const { code, message } = toErrorBody(error);
    output.remark(`tend: ${message}`);
    return EXIT_CODES[code] ?? 1;
  } finally {
    await connection.close();
    const { takenIn, folderProblem } = connection.localApp ?? {};
    if (takenIn) output.remark(`tend: ${takenIn}`);
    if (folderProblem) output.remark(`tend: Warning: ${folderProblem}`);
  }
}
