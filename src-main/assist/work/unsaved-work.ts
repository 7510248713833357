// What removing a worktree would lose.
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Core } from '../../kernel/core/core';
import { gitIn, linesOf } from './clone';

/** What installing, building or the system makes again. */
const REMADE =
  /(?:^|\/)(?:(?:node_modules|dist|build|target|coverage|\.?venv|__pycache__|\.(?:\w+_)?cache|\.gradle|\.next|\.turbo)\/|\.DS_Store$)|\.(?:pyc|o|class|tsbuildinfo)$/;

/** Git deletes ignored files with a worktree unasked, though one such as `.env` may exist nowhere else. */
async function unsavedFiles(core: Core, folder: string): Promise<string | null> {
  const options = [
    '--porcelain',
    '-z',
    '--ignored=matching',
    '--untracked-files=normal',
    '--ignore-submodules=none',
  ];
  const entries = (await gitIn(core, folder).run('status', ...options)).split('\0').filter(Boolean);
  if (entries.some((entry) => !entry.startsWith('!! '))) return 'has uncommitted changes';
  const ignored = entries.map((entry) => entry.slice(3)).find((path) => !REMADE.test(path));
  return ignored ? `has files that git ignores and that would be lost, such as ${ignored}` : null;
}

/** The repositories in a `modules` folder. They stay there when a submodule is no longer checked out. */
function repositoriesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (existsSync(join(folder, 'HEAD'))) return [folder, ...repositoriesIn(join(folder, 'modules'))];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? repositoriesIn(join(folder, entry.name)) : [],
  );
}

/** The paths of the submodules that are checked out, and the repositories of all that ever were. */
async function submodulesOf(core: Core, worktree: string) {
  const git = gitIn(core, worktree);
  // This fails on a repository that was committed without an entry in .gitmodules.
  const listing = await git.ask('submodule', 'foreach', '--quiet', '--recursive', 'echo "$displaypath"');
  if (listing === null) return null;
  const paths = linesOf(listing);
  const modules = resolve(worktree, await git.run('rev-parse', '--git-path', 'modules'));
  const repositories = [...paths.map((path) => join(worktree, path, '.git')), ...repositoriesIn(modules)];
  return { paths, repositories };
}

export const hasSubmodules = async (core: Core, worktree: string): Promise<boolean> =>
  Boolean((await submodulesOf(core, worktree))?.repositories.length);

/** A submodule's whole repository goes with the worktree, so its branches and its stash count too. */
async function unsavedInSubmodules(core: Core, worktree: string): Promise<string | null> {
  const submodules = await submodulesOf(core, worktree);
  if (!submodules) return 'Git cannot list its submodules, so Tend cannot tell what they hold.';
  const { paths, repositories } = submodules;
  for (const path of paths) {
    const unsaved = await unsavedFiles(core, join(worktree, path));
    if (unsaved) return `Its submodule ${path} ${unsaved}.`;
  }
  for (const repository of repositories) {
    const own = ['HEAD', '--branches', '--glob=refs/stash*', '--not', '--remotes', '--'];
    if (await gitIn(core, worktree).run(`--git-dir=${repository}`, '--work-tree=.', 'rev-list', '-1', ...own))
      return 'One of its submodules has commits that are not pushed.';
  }
  return null;
}

/** A sentence that says what would be lost, or null. `published` are the commits that pull requests hold. */
export async function unsavedWork(core: Core, worktree: string, published: string[]): Promise<string | null> {
  const unsaved = await unsavedFiles(core, worktree);
  if (unsaved) return `It ${unsaved}.`;
  // A merged branch is often deleted from the remote, but its pull request still holds the commit.
  const unpushed = await gitIn(core, worktree).run('rev-list', '-1', 'HEAD', '--not', '--remotes', '--');
  if (unpushed && !published.includes(unpushed)) return 'It has commits that are not pushed.';
  return unsavedInSubmodules(core, worktree);
}
