import { AppError, messageOf } from '../../../src-shared/errors';
import type { Git } from '../../platform/git';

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

/** The branches that hold the newest of Tend's commits. */
export async function branchesWithLastListCommit(git: Git): Promise<string[]> {
  const commit = await git.ask(
    'log',
    '--branches',
    '-1',
    '--format=%H',
    '--grep=^chore(lists): ',
    '--',
    'lists/',
  );
  const names =
    commit &&
    (await git.ask('for-each-ref', '--format=%(refname:lstrip=2)', '--contains', commit, 'refs/heads'));
  return names ? names.split('\n') : [];
}

interface ListCommit {
  message: string;
  branch: string;
  /** The names of files to leave out. */
  except: string[];
  /** Whether the repository is still on the branch, with nothing else under way. */
  mayGoOn: () => boolean;
}

/** Git cannot commit on condition of the branch, so a commit that met a switch of branch is taken back. */
async function takeBackStray(git: Git, summary: string, branch: string): Promise<boolean> {
  const [, landedOn, root, commit] =
    /^\[(detached HEAD|\S+)( \(root-commit\))? ([\da-f]+)\] /m.exec(summary) ?? [];
  if (!commit || landedOn === branch) return false;
  const ref = landedOn === 'detached HEAD' ? 'HEAD' : `refs/heads/${landedOn}`;
  await git.run('update-ref', ...(root ? ['-d', ref] : [ref, `${commit}^`]), commit);
  return true;
}

/** Commits `lists/` and nothing else. */
export async function commitLists(
  git: Git,
  { message, branch, except, mayGoOn }: ListCommit,
): Promise<'committed' | 'unchanged' | 'interrupted'> {
  const paths = ['--', ...LISTS, ...except.map((name) => `:(exclude,literal)${name}`)];
  await checkRepository(git);
  const changed = await git.run('status', '--porcelain', '--untracked-files=all', ...paths);
  if (!mayGoOn()) return 'interrupted';
  if (changed === '') return 'unchanged';
  // Adding a file would mark its conflict as resolved.
  if (UNMERGED.test(changed)) throw refuse('A file in lists/ has a conflict. Resolve it, then run git add.');
  await git.run('add', '--all', ...paths);
  if ((await git.ask('diff', '--cached', '--quiet', ...paths)) !== null) return 'unchanged';
  if (mayGoOn()) {
    const summary = await git.run('commit', '--only', '--message', message, ...paths);
    if (!(await takeBackStray(git, summary, branch))) return 'committed';
  }
  // Left staged, the lists would go into the user's next commit on the other branch.
  const current = await git.ask('branch', '--show-current');
  if (current && current !== branch) await git.ask('reset', '--quiet', ...paths);
  return 'interrupted';
}

/** Pushes a branch to its upstream, if `mayGoOn` still holds at the last moment. */
export async function pushBranch(
  git: Git,
  branch: string,
  mayGoOn: () => Promise<boolean>,
): Promise<'pushed' | 'no-remote' | 'interrupted'> {
  if ((await git.run('remote')) === '') return 'no-remote';
  const ref = `refs/heads/${branch}`;
  const remote = await git.ask('config', `branch.${branch}.remote`);
  if (!remote || (await git.ask('config', `branch.${branch}.merge`)) !== ref)
    throw refuse(`The branch ${branch} has no upstream of that name. Push it once with git push -u.`);
  if (!(await mayGoOn())) return 'interrupted';
  // The refspec is spelled out, so that no configuration can force the push or add other branches.
  await git
    .run('push', '--quiet', '--no-follow-tags', '--', remote, `${ref}:${ref}`)
    .catch((error: unknown) => {
      throw /\((?:fetch first|non-fast-forward)\)/.test(messageOf(error))
        ? refuse('The remote has commits that this repository lacks. Pull them, then retry.')
        : error;
    });
  return 'pushed';
}
