// What Tend offers as the work goes on: the draft pull request, and removing the worktree. It reads only the clone.
import { existsSync } from 'node:fs';
import type { DraftPull, WorktreeStatus } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/rules/label';
import type { Core } from '../../kernel/core/core';
import type { Git } from '../../platform/git';
import { items, OPEN } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { gitIn, listRemotes } from './clone';
import { readSaved, save, type SavedWorktree } from './setup';
import { issueOf, repositoryOf } from './target';
import { withTitles } from '../../kernel/records/titles';

export function needTodo(store: Store, id: string): Item {
  const todo = items.get(store, id);
  if (!todo) throw new AppError('not-found', `There is no todo ${id}.`);
  return todo;
}

const todosWithWorktrees = (store: Store, condition: string) =>
  items.where(store, `uid IN (SELECT value FROM json_each(:uids)) AND ${condition}`, {
    uids: JSON.stringify(Object.keys(readSaved(store, 'worktrees'))),
  });

async function draftFor(
  git: Git,
  todo: Item,
  saved: SavedWorktree,
  branch: string,
): Promise<DraftPull | null> {
  const issue = issueOf(todo);
  const { remote, base } = saved;
  const hasPull = todo.observed?.pulls.some(({ mine, state }) => mine && state !== 'closed');
  if (!issue || !remote || !base || branch === base || hasPull || todo.done || todo.trashedAt) return null;
  for (const { name, repository } of await listRemotes(git)) {
    const pushed = `refs/remotes/${remote}/${base}..refs/remotes/${name}/${branch}`;
    if (!(await git.ask('rev-list', '-1', pushed, '--'))) continue;
    const isFork = repository !== null && repository !== repositoryOf(issue);
    return {
      id: todo.id,
      repository: `${issue.owner}/${issue.repo}`,
      head: isFork ? `${repository.split('/')[0]}:${branch}` : branch,
      base,
      title: labelOf(todo).title,
      body: `${todo.type === 'Issue' ? 'Closes' : 'Part of'} #${issue.number}`,
    };
  }
  return null;
}

/** What installing, building or the system makes again. */
const REMADE =
  /(?:^|\/)(?:(?:node_modules|dist|build|target|coverage|\.?venv|__pycache__|\.(?:\w+_)?cache|\.gradle|\.next|\.turbo)\/|\.DS_Store$)|\.(?:pyc|o|class|tsbuildinfo)$/;

/** The ignored files that may exist nowhere else, such as `.env`. Git deletes them with a worktree, unasked. */
async function ignoredWork(git: Git): Promise<string[]> {
  const entries = await git.run(
    'status',
    '--porcelain',
    '-z',
    '--ignored=matching',
    '--untracked-files=normal',
  );
  return entries
    .split('\0')
    .flatMap((entry) => (entry.startsWith('!! ') ? entry.slice(3) : []))
    .filter((path) => !REMADE.test(path));
}

async function reasonToKeep(
  store: Store,
  git: Git,
  todo: Item,
  saved: SavedWorktree,
): Promise<string | null> {
  if (!todo.done) return `${todo.id} is not done.`;
  if (!saved.madeByTend) return 'Tend did not make it.';
  const all = readSaved(store, 'worktrees');
  const sharer = todosWithWorktrees(store, OPEN).find(({ uid }) => all[uid]?.path === saved.path);
  if (sharer) return withTitles(store, `${sharer.id} uses it too.`);
  if (await git.run('status', '--porcelain', '--untracked-files=normal'))
    return 'It has uncommitted changes.';
  const [ignored] = await ignoredWork(git);
  if (ignored) return `It has files that git ignores and that would be lost, such as ${ignored}.`;
  // A merged branch is often deleted from the remote, but its pull request still holds the commit.
  const unpushed = await git.run('rev-list', '-1', 'HEAD', '--not', '--remotes', '--');
  const isPushed = !unpushed || todo.observed?.pulls.some(({ headOid }) => headOid === unpushed);
  return isPushed ? null : 'It has commits that are not pushed.';
}

export async function worktreeStatus(core: Core, todo: Item): Promise<WorktreeStatus | null> {
  const saved = readSaved(core.store, 'worktrees')[todo.uid];
  if (!saved || !existsSync(saved.path)) return null;
  const git = gitIn(core, saved.path);
  const current = await git.ask('branch', '--show-current');
  if (current === null) return null;
  return {
    id: todo.id,
    title: labelOf(todo).title,
    path: saved.path,
    branch: current || 'HEAD',
    draft: current ? await draftFor(git, todo, saved, current) : null,
    keptBecause: await reasonToKeep(core.store, git, todo, saved),
  };
}

export async function removableWorktrees(core: Core): Promise<WorktreeStatus[]> {
  const saved = readSaved(core.store, 'worktrees');
  const found: WorktreeStatus[] = [];
  for (const todo of todosWithWorktrees(core.store, 'done IS NOT NULL')) {
    const status = saved[todo.uid]?.madeByTend ? await worktreeStatus(core, todo) : null;
    if (status?.keptBecause === null) found.push(status);
  }
  return found;
}

/** The branch stays. Without `--force`, git itself also refuses a worktree that has changes. */
export async function removeWorktree(core: Core, todo: Item): Promise<WorktreeStatus> {
  const saved = readSaved(core.store, 'worktrees')[todo.uid];
  const status = await worktreeStatus(core, todo);
  if (!saved || !status) throw new AppError('not-found', `${todo.id} has no worktree.`);
  if (status.keptBecause) throw new AppError('conflict', `${status.path} stays. ${status.keptBecause}`);
  await gitIn(core, saved.clone).run('worktree', 'remove', '--', saved.path);
  await save(core, 'worktrees', todo.uid, undefined);
  return status;
}
