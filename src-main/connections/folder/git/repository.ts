import { AppError, messageOf } from '../../../../src-shared/errors';
import { isListName } from '../../../../src-shared/records/list-names';
import { INDEX_FILE, isListFile, listNameOf } from '../../../formats/markdown/lists/file-names';
import type { Git } from '../../../platform/git';
import { isCommitMessage } from './message';

const REMOTE_AHEAD = 'The remote has commits that this repository lacks. Pull them, then retry.';
const UNMERGED = /^(?:U.|.U|AA|DD)$/;
/** These make git print each path as it is, and a renamed file as one that went and one that came. */
const PLAIN_PATHS = ['-z', '--no-renames'];

const entriesOf = (output: string) => output.split('\0').filter(Boolean);

/** Whether Tend could have written a file of this name, which is a path from the folder. */
const isListPath = (name: string) =>
  name === INDEX_FILE || (isListFile(name) && isListName(listNameOf(name)));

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
  /** The names of the files that Tend keeps and may publish. */
  kept: Set<string>;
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

/** The changed files among those of Tend's lists and their index, with git's two letters for each. */
async function changedListFiles(git: Git, kept: Set<string>): Promise<{ state: string; name: string }[]> {
  const prefix = await git.run('rev-parse', '--show-prefix');
  const status = await git.run(
    'status',
    '--porcelain',
    '--untracked-files=all',
    ...PLAIN_PATHS,
    '--',
    'lists/',
  );
  return entriesOf(status)
    .map((entry) => ({ state: entry.slice(0, 2), name: entry.slice(3 + prefix.length) }))
    .filter(({ state, name }) => kept.has(name.normalize()) || (state.includes('D') && isListPath(name)));
}

/** Commits the files of Tend's lists and their index. Whatever else is in `lists/` or staged stays as it is. */
export async function commitLists(
  git: Git,
  { message, branch, kept, mayGoOn }: ListCommit,
): Promise<'committed' | 'unchanged' | 'interrupted'> {
  await checkRepository(git);
  const changed = await changedListFiles(git, kept);
  if (!mayGoOn()) return 'interrupted';
  if (changed.length === 0) return 'unchanged';
  // Adding a file would mark its conflict as resolved.
  if (changed.some(({ state }) => UNMERGED.test(state)))
    throw refuse('A file in lists/ has a conflict. Resolve it, then run git add.');
  const names = ['--', ...changed.map(({ name }) => name)];
  await git.run('update-index', '--add', '--remove', ...names);
  const staged = entriesOf(
    await git.run('diff', '--cached', '--name-only', '--relative', ...PLAIN_PATHS, ...names),
  );
  if (staged.length === 0) return 'unchanged';
  const paths = ['--', ...staged];
  if (mayGoOn()) {
    const summary = await git.run('commit', '--only', '--message', message, ...paths);
    if (!(await takeBackStray(git, summary, branch))) return 'committed';
  }
  // Left staged, the lists would go into the user's next commit on the other branch.
  const current = await git.ask('branch', '--show-current');
  if (current && current !== branch) await git.ask('reset', '--quiet', ...paths);
  return 'interrupted';
}

/** Whether a commit has one of Tend's messages and changes nothing but list files. */
async function looksLikeTends(git: Git, commit: string, prefix: string): Promise<boolean> {
  const [parents = '', ...message] = (
    await git.run('log', '-1', '--no-show-signature', '--format=%P%n%s', commit, '--')
  ).split('\n');
  if (parents.includes(' ') || !isCommitMessage(message.join('\n'))) return false;
  const paths = await git.run(
    'diff-tree',
    '-r',
    '--root',
    '--no-commit-id',
    '--name-only',
    ...PLAIN_PATHS,
    commit,
  );
  return entriesOf(paths).every((path) => path.startsWith(prefix) && isListPath(path.slice(prefix.length)));
}

/** The commits that pushing `tip` would publish. The remote is asked, as it may have dropped some since a fetch. */
async function unpublishedCommits(git: Git, remote: string, ref: string, tip: string): Promise<string[]> {
  const address = (await git.ask('config', `remote.${remote}.pushurl`)) ?? remote;
  const refs = (await git.run('ls-remote', '--', address, ref)).split('\n');
  const theirs = refs.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0];
  const commits = await git.ask('rev-list', theirs ? `${theirs}..${tip}` : tip, '--');
  if (commits === null) throw refuse(REMOTE_AHEAD);
  return commits.split('\n').filter(Boolean);
}

/** Whether the branch's upstream already has all its commits, as after the user's own `git push`. It asks no remote. */
export const isPushed = async (git: Git, branch: string): Promise<boolean> =>
  (await git.ask('rev-list', '--count', `${branch}@{upstream}..refs/heads/${branch}`, '--')) === '0';

interface ListPush {
  branch: string;
  /** Whether the folder is still fit to push from. It is asked at the last moment. */
  mayGoOn: () => Promise<boolean>;
  /** How many commits Tend has made since its last push. A rebase changes their hashes, but not their number. */
  ownCount: () => number;
}

/** Pushes a branch to its upstream, unless that would publish a commit which Tend did not make. */
export async function pushBranch(
  git: Git,
  { branch, mayGoOn, ownCount }: ListPush,
): Promise<'pushed' | 'no-remote' | 'interrupted' | 'waits-for-user'> {
  if ((await git.run('remote')) === '') return 'no-remote';
  const ref = `refs/heads/${branch}`;
  const remote = await git.ask('config', `branch.${branch}.remote`);
  if (!remote || (await git.ask('config', `branch.${branch}.merge`)) !== ref)
    throw refuse(`The branch ${branch} has no upstream of that name. Push it once with git push -u.`);
  const tip = await git.run('rev-parse', '--verify', ref);
  const commits = await unpublishedCommits(git, remote, ref, tip);
  const prefix = await git.run('rev-parse', '--show-prefix');
  for (const commit of commits) if (!(await looksLikeTends(git, commit, prefix))) return 'waits-for-user';
  if (!(await mayGoOn())) return 'interrupted';
  if (commits.length > ownCount()) return 'waits-for-user';
  if (commits.length === 0) return 'pushed';
  // The checked commit is named, so that neither a newer one nor any configuration can add to the push or force it.
  const alone = ['--no-follow-tags', '--recurse-submodules=no'];
  await git
    .run('-c', `remote.${remote}.mirror=false`, 'push', '--quiet', ...alone, '--', remote, `${tip}:${ref}`)
    .catch((error: unknown) => {
      throw /\((?:fetch first|non-fast-forward)\)/.test(messageOf(error)) ? refuse(REMOTE_AHEAD) : error;
    });
  return 'pushed';
}
