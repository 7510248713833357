import { Argument } from 'commander';
import type { FolderStatus, Made } from '../../../../src-shared/contract/folder';
import { AppError } from '../../../../src-shared/errors';
import { plural } from '../../../../src-shared/text';
import type { CommandGroup } from '../support/command-group';
import type { Output } from '../support/output';

const shellWord = (text: string) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function wayOut({ path, paused }: FolderStatus): string[] {
  if (paused?.branch) return [`To use this branch instead: tend folder branch ${shellWord(paused.branch)}`];
  if (paused?.reason === 'other-tend')
    return [
      'To have your list on several computers: tend sync connect PLACE',
      'To keep the folder here, which pauses the other Tend: tend folder take-over',
      'To leave it to the other Tend: tend folder stop',
    ];
  return paused?.reason === 'empty'
    ? [`To write the files there again: tend folder choose ${shellWord(path ?? '')}`]
    : [];
}

function statusLines(status: FolderStatus): string[] {
  const { path, branch, paused, git } = status;
  if (path === null) return ['No Markdown folder is chosen. Choose one with: tend folder choose DIR'];
  const waiting = git?.unpushed ? `; ${plural(git.unpushed, 'commit')} not pushed yet` : '';
  const resumes = paused?.reason === 'other-tend' ? '' : ', and Tend resumes by itself';
  return [
    `Folder: ${path}`,
    ...(branch === null ? [] : [`Branch: ${branch}`]),
    `Git: ${git ? 'on' : 'off'}${waiting}`,
    ...(paused ? [`Paused: your changes are kept${resumes}.`, ...wayOut(status)] : []),
    ...status.remarks,
  ];
}

const madeLines = ({ path, made }: Partial<Made> & { path: string | null }) =>
  made ? [`There was no folder ${path}, so Tend made it.`] : [];

export function printFolder(
  output: Output,
  status: FolderStatus & Partial<Made>,
  after: string[] = [],
): void {
  output.print(status, () => [...madeLines(status), ...statusLines(status), ...after]);
  const problems = [status.problem, status.git?.problem].filter(Boolean);
  if (problems.length > 0) throw new AppError('failed', problems.join(' '));
}

export const folderCommands: CommandGroup = (program, { connection, output, caller }) => {
  /** An empty path, as from an unset shell variable, must not resolve to the working folder. */
  const fullPath = (path: string) => path && caller.resolve(path);
  const show = (status: FolderStatus) => printFolder(output, status);

  program
    .command('export <dir>')
    .description('write the Markdown folder once: TODO.md, detail files, lists and logs')
    .option('-y, --yes', 'merge into a TODO.md that Tend did not write')
    .action(async (dir: string, { yes }: { yes?: boolean }) => {
      const written = await connection
        .call('folder.export', { path: fullPath(dir), merge: yes })
        .catch((error: unknown) => {
          if (!(error instanceof AppError) || error.code !== 'needs-answer') throw error;
          throw new AppError(error.code, `${error.message} Nothing has been written. Add --yes to go on.`);
        });
      output.print(written, () => [
        ...madeLines(written),
        `Wrote ${plural(written.files, 'file')} to ${written.path}`,
        ...written.keptAside.map((name) => `The earlier text is kept as ${name}`),
      ]);
    });

  const folder = program
    .command('folder')
    .description('show, choose or stop the Markdown folder that Tend keeps current');
  folder
    .command('status', { isDefault: true })
    .description('show the folder, git and any problem')
    .action(async () => show(await connection.call('folder.status', {})));
  folder
    .command('choose <dir>')
    .description('keep this folder current, and take in what it holds')
    .action(async (dir: string) =>
      printFolder(output, await connection.call('folder.choose', { path: fullPath(dir) }), [
        'A file that you wrote is never deleted. When its todo or list goes to Trash, it moves to done/.',
      ]),
    );
  folder
    .command('stop')
    .description('stop keeping the folder; its files stay')
    .action(async () => show(await connection.call('folder.choose', { path: null })));
  folder
    .command('take-over')
    .description('keep a folder that another Tend has kept; that one then pauses')
    .action(async () => show(await connection.call('folder.takeOver', {})));
  folder
    .command('sync')
    .description('take in edits, write, commit and push now')
    .action(async () => show(await connection.call('folder.retry', {})));
  folder
    .command('push')
    .description('push the commits that wait, even if the remote is slow')
    .action(async () => show(await connection.call('folder.push', {})));
  folder
    .command('branch <name>')
    .description('keep the files on this branch, which is checked out, from now on')
    .action(async (branch: string) => show(await connection.call('folder.branch', { branch })));
  folder
    .command('git')
    .description('commit and push each list change')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(async (state: string) => {
      const status = await connection.call('folder.git', { on: state === 'on' });
      // Waits for the first push, so that the output says whether it worked.
      show(status.git?.unpushed ? await connection.call('folder.retry', {}) : status);
    });
};
