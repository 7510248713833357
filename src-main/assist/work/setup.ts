// Launchers, clones and worktrees belong to this computer. They are bookkeeping rather than settings or
// records, so that no export holds them and no import, Undo or restore can change them.
import { existsSync } from 'node:fs';
import type { WorkSetup } from '../../../src-shared/contract/working';
import type { Launcher } from '../../../src-shared/rules/launchers';
import type { Core } from '../../kernel/core/core';
import type { Store } from '../../kernel/store/store';

/** The worktree in which a todo was last worked on. */
export interface SavedWorktree {
  clone: string;
  path: string;
  /** The remote and its branch that a pull request would go into. */
  remote: string | null;
  base: string | null;
  /** Tend removes only the worktrees that it made. */
  madeByTend: boolean;
  /** The branch whose pull request Tend has opened, for a todo that has no issue to tell it so. */
  drafted?: string;
}

/** What each table holds: launchers by kind of step, clones by repository, and worktrees by the todo's uid. */
interface Saved {
  launchers: Launcher;
  clones: string;
  worktrees: SavedWorktree;
  /** The todos, by uid, that the user has said need no repository. */
  withoutClone: true;
}

export const readSaved = <Name extends keyof Saved>(store: Store, name: Name) =>
  store.recall<Record<string, Saved[Name]>>(`workspace.${name}`) ?? {};

/** Saves one entry, or removes it if the value is undefined. */
export async function save<Name extends keyof Saved>(
  core: Core,
  name: Name,
  key: string,
  value: Saved[Name] | undefined,
): Promise<void> {
  const table = `workspace.${name}`;
  await core.bookkeepAndTell(
    (store) => store.remember(table, { ...readSaved(store, name), [key]: value }),
    [table],
  );
}

/** The folders of the clones that the user has worked in. */
export function knownClones(store: Store): string[] {
  const used = Object.values(readSaved(store, 'worktrees')).map(({ clone }) => clone);
  return [...new Set([...used.toReversed(), ...Object.values(readSaved(store, 'clones'))])].filter(
    existsSync,
  );
}

export const readSetup = (store: Store): WorkSetup => ({
  launchers: readSaved(store, 'launchers'),
  clones: readSaved(store, 'clones'),
});
