import { AppError, messageOf } from '../../../src-shared/errors';
import type { Git } from './run';

/** The paths to commit. Tend's .bak copies and the temporary files of editors are left out. */
const LISTS = ['lists/', ':(exclude)lists/*.bak', ':(exclude)lists/.*', ':(exclude)lists/*~'];
const UNMERGED = /^(?:U.|.U|AA|DD) /m;

const refuse = (why: string) => new AppError('conflict', why);

export async function checkRepository(git: Git): Promise<void> {
  await git.run('rev-parse', '--show-toplevel').catch((error: unknown) => {
    throw /not a git repository/.test(messageOf(error))
      ? new AppError('bad-input', 'The folder is not in a git repository.')
      : error;
  });
  if (await git.ask('check-ignore', 'lists/index.md')) throw refuse('The repository ignores lists/.');
}

/** Commits `lists/` and nothing else. Returns the branch, or null when there was no change. */
export async function commitLists(git: Git, message: string): Promise<string | null> {
  await checkRepository(git);
  const changed = await git.run('status', '--porcelain', '--untracked-files=all', '--', ...LISTS);
  if (changed === '') return null;
  // Adding a file would mark its conflict as resolved.
  if (UNMERGED.test(changed) || (await git.ask('rev-parse', '--quiet', '--verify', 'MERGE_HEAD')))
    throw refuse('The repository is in the middle of a merge.');
  const head = await git.ask('symbolic-ref', '--quiet', 'HEAD');
  if (!head) throw refuse('The repository is not on a branch.');
  await git.run('add', '--all', '--', ...LISTS);
  if ((await git.ask('diff', '--cached', '--quiet', '--', ...LISTS)) !== null) return null;
  await git.run('commit', '--quiet', '--only', '--message', message, '--', ...LISTS);
  return head.replace('refs/heads/', '');
}

/** Pushes a branch to its upstream. False when the repository has no remote. */
export async function pushBranch(git: Git, branch: string): Promise<boolean> {
  if ((await git.run('remote')) === '') return false;
  const ref = `refs/heads/${branch}`;
  const remote = await git.ask('config', `branch.${branch}.remote`);
  if (!remote || (await git.ask('config', `branch.${branch}.merge`)) !== ref)
    throw refuse(`The branch ${branch} has no upstream of that name. Push it once with git push -u.`);
  // The refspec is spelled out, so that no configuration can force the push or add other branches.
  await git
    .run('push', '--quiet', '--no-follow-tags', '--', remote, `${ref}:${ref}`)
    .catch((error: unknown) => {
      throw /\((?:fetch first|non-fast-forward)\)/.test(messageOf(error))
        ? refuse('The remote has commits that this repository lacks. Pull them, then retry.')
        : error;
    });
  return true;
}
