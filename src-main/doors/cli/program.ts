import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { toErrorBody, type ErrorCode } from '../../../src-shared/errors';
import { setDateLocale } from '../../../src-shared/time/date-words';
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
import { localeOf } from './support/arguments';
import { Connection, NeedsElectron } from './support/connection';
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
  'Work on a todo:': [workCommands, launcherCommands],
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

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { 'bad-input': 2, 'not-found': 2, 'needs-answer': 3 };

function buildProgram(connection: Connection): Command {
  const program = new Command('tend')
    .description('Your todos and reminders. Without a command, lists the open todos.')
    .version(version)
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(plainText(text.replace(/^error/, 'tend'))) })
    .exitOverride();
  const output = new Output(() => program.opts().json === true);
  for (const [heading, groups] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const group of groups) group(program, { connection, output, env: process.env });
  }
  acceptShortIds(program, connection);
  return program.helpCommand(true);
}

/** Commander's own default command would take a mistyped command for an argument. */
function withDefaultCommand(args: string[]): string[] {
  return args.every((arg) => arg === '--json' || arg === '--all') ? ['todos', ...args] : args;
}

/** False when nothing was done, because the app is not running and this Node cannot open the store. */
export async function runCommandLine(args: string[]): Promise<boolean> {
  setDateLocale(localeOf(process.env));
  const connection = new Connection(process.env);
  try {
    await buildProgram(connection).parseAsync(withDefaultCommand(args), { from: 'user' });
  } catch (error) {
    if (error instanceof NeedsElectron && !connection.wasAnswered) return false;
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      const { code, message } = toErrorBody(error);
      process.exitCode = EXIT_CODES[code] ?? 1;
      process.stderr.write(`tend: ${plainText(message)}\n`);
    }
  } finally {
    await connection.close();
    const { takenIn, folderProblem } = connection.localApp ?? {};
    if (takenIn) process.stderr.write(`tend: ${takenIn}\n`);
    if (folderProblem) process.stderr.write(`tend: Warning: ${plainText(folderProblem)}\n`);
  }
  return true;
}

// Nothing else calls exit(), which would cut off output that a slow pipe has not taken yet.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`tend: Cannot write the output. ${error.message}\n`);
  process.exit(1);
});
process.stderr.on('error', () => {});
