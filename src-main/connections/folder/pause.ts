import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FolderPause } from '../../../src-shared/contract/folder';
import { folderState } from '../../kernel/records/folder-state';
import type { Store } from '../../kernel/store/store';
import { stampsOf } from './bases';
import type { Checkout } from './git/checkout';
import type { Site } from './site';

function checkoutPause({ operation, branch, lock }: Checkout, chosen: string | null): FolderPause | null {
  if (operation)
    return {
      reason: 'operation',
      why: `The repository is in the middle of a ${operation}. Finish or abort it.`,
    };
  if (branch === null)
    return { reason: 'detached', why: `The repository is not on a branch. Check out ${chosen ?? 'one'}.` };
  if (chosen !== null && branch !== chosen)
    return {
      reason: 'branch',
      why: `The repository is on the branch ${branch}, and Tend keeps its files on ${chosen}. Check out ${chosen} again.`,
      branch,
    };
  if (lock)
    return { reason: 'locked', why: `Git is working in the repository. If it is not, delete ${lock}.` };
  return null;
}

/** A single file that was deleted from the folder that Tend knows is simply written again. */
function isEmptied(store: Store, { path, identity }: Site): boolean {
  const names = [...stampsOf(store).keys()];
  if (names.length === 0 || names.some((name) => existsSync(join(path, name)))) return false;
  return names.length > 1 || identity !== folderState(store).identity;
}

function awayPause(store: Store, site: Site): FolderPause | null {
  if (site.unreachable) return { reason: 'away', why: site.unreachable };
  if (!isEmptied(store, site)) return null;
  return { reason: 'empty', why: `None of Tend’s files are in ${site.path}. Its drive may be disconnected.` };
}

/** Why the folder must be left alone, as far as can be told without reading its files. */
export function findPause(store: Store, site: Site, branch = folderState(store).branch): FolderPause | null {
  const { gitDir } = folderState(store);
  const away = awayPause(store, site);
  // An empty mount point may lie in some other repository, whose state is not the cause.
  if (!site.checkout || (away && site.checkout.gitDir !== gitDir)) return away;
  return checkoutPause(site.checkout, branch) ?? away;
}
