// How a todo's worktree stands, and removing it once the work is done. It reads only the clone.
import { existsSync } from 'node:fs';
import type { WorktreeStatus } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/rules/label';
import type { Core } from '../../kernel/core/core';
import { items, OPEN } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { gitIn } from './clone';
import { draftOffers } from './draft';
import { readSaved, save, type SavedWorktree } from './setup';
import { hasSubmodules, unsavedWork } from './unsaved-work';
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

async function reasonToKeep(core: Core, todo: Item, saved: SavedWorktree): Promise<string | null> {
  const { store } = core;
  if (!todo.done) return `${todo.id} is not done.`;
  if (!saved.madeByTend) return 'Tend did not make it.';
  const all = readSaved(store, 'worktrees');
  const sharer = todosWithWorktrees(store, OPEN).find(({ uid }) => all[uid]?.path === saved.path);
  if (sharer) return withTitles(store, `${sharer.id} uses it too.`);
  return unsavedWork(core, saved.path, todo.observed?.pulls.map(({ headOid }) => headOid) ?? []);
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
    ...(current ? await draftOffers(core, todo, saved, current) : { draft: null, unpushed: null }),
    keptBecause: await reasonToKeep(core, todo, saved),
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

/** The branch stays. Git refuses a worktree with submodules unless it is forced, and else checks for changes again. */
export async function removeWorktree(core: Core, todo: Item): Promise<WorktreeStatus> {
  const saved = readSaved(core.store, 'worktrees')[todo.uid];
  const status = await worktreeStatus(core, todo);
  if (!saved || !status) throw new AppError('not-found', `${todo.id} has no worktree.`);
  if (status.keptBecause) throw new AppError('conflict', `${status.path} stays. ${status.keptBecause}`);
  const force = (await hasSubmodules(core, saved.path)) ? ['--force'] : [];
  await gitIn(core, saved.clone).run('worktree', 'remove', ...force, '--', saved.path);
  await save(core, 'worktrees', todo.uid, undefined);
  return status;
}
