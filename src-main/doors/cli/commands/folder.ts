import { resolve } from 'node:path';
import { Argument } from 'commander';
import type { FolderStatus } from '../../../../src-shared/contract/folder';
import { AppError } from '../../../../src-shared/errors';
import { plural } from '../../../../src-shared/text';
import type { CommandGroup } from '../support/command-group';

/** An empty path, as from an unset shell variable, must not resolve to the working folder. */
const fullPath = (path: string) => path && resolve(path);

function statusLines({ path, git }: FolderStatus): string[] {
  if (path === null) return ['No Markdown folder is chosen. Choose one with: tend folder choose DIR'];
  const waiting = git?.unpushed ? `; ${plural(git.unpushed, 'commit')} not pushed yet` : '';
  return [`Folder: ${path}`, `Git: ${git ? 'on' : 'off'}${waiting}`];
}

export const folderCommands: CommandGroup = (program, { connection, output }) => {
  function show(status: FolderStatus): void {
    output.print(status, () => statusLines(status));
    const problems = [status.problem, status.git?.problem].filter(Boolean);
    if (problems.length > 0) throw new AppError('failed', problems.join(' '));
  }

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
    .action(async (dir: string) => show(await connection.call('folder.choose', { path: fullPath(dir) })));
  folder
    .command('stop')
    .description('stop keeping the folder; its files stay')
    .action(async () => show(await connection.call('folder.choose', { path: null })));
  folder
    .command('sync')
    .description('take in edits, write, commit and push now')
    .action(async () => show(await connection.call('folder.retry', {})));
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
