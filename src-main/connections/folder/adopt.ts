// How a folder and a branch become the ones that Tend keeps.
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { readListFile } from '../../formats/markdown/lists/list-file';
import { digest } from '../../platform/digest';
import { Git } from '../../platform/git';
import { folderState, saveFolderState, updateFolderState } from '../../kernel/records/folder-state';
import { baseOf, dropBase, stampsOf } from './bases';
import type { Disk } from './disk';
import { branchesWithLastListCommit } from './git/repository';
import { gitState, updateGit } from './git/state';
import { mapWords, saveBases, savedBases, type SavedBase } from './saved-bases';
import type { Site } from './site';

/**
 * The branch that Tend keeps its files on. Until one is chosen, it is the one that is checked out, unless git
 * is on and the lists were last committed elsewhere.
 */
export async function chosenBranch({ store, env }: Core, { path, checkout }: Site): Promise<string | null> {
  const { branch } = folderState(store);
  if (branch !== null || !checkout) return branch;
  const withLists = gitState(store).on ? await branchesWithLastListCommit(new Git(path, env)) : [];
  return withLists.find((each) => each === checkout.branch) ?? withLists[0] ?? checkout.branch;
}

/** Records the folder that a pass is about to use, and its branch. */
export async function adoptSite(
  core: Core,
  { identity, checkout }: Site,
  branch: string | null,
): Promise<void> {
  const known = folderState(core.store);
  const gitDir = checkout?.gitDir ?? null;
  if (identity !== known.identity || branch !== known.branch || gitDir !== known.gitDir)
    await saveFolderState(core, { identity, branch, gitDir });
}

/** Gets the words of a left folder's sealed bases back from its files. A line that was edited since has no base. */
export async function unsealBases(core: Core, disk: Disk, path: string): Promise<void> {
  const bases: SavedBase[] = [];
  for (const base of savedBases(core.store, path)) {
    if (!base.isSealed) {
      bases.push(base);
      continue;
    }
    const { text } = await disk.read(base.name).catch(() => ({ text: '' }));
    const { title = '', description = '', items } = readListFile(text);
    const words = [...text.split('\n'), title, description, ...items.map((item) => item.text)];
    const byDigest = new Map(words.map((each) => [digest(each), each]));
    bases.push({ ...mapWords(base, (sealed) => byDigest.get(sealed)), isSealed: undefined });
  }
  await core.bookkeep((store) => saveBases(store, path, bases));
}

export function checkOnBranch({ checkout }: Site, branch: string): void {
  if (!checkout) throw new AppError('bad-input', 'The folder is not in a git repository.');
  if (checkout.branch !== branch || checkout.operation)
    throw new AppError('conflict', `Check out ${branch} first, with no merge or rebase under way.`);
}

/**
 * Makes the checked-out branch the chosen one. Its files are no edit of what Tend wrote on the other branch,
 * so those that differ are read like the files of a new folder, where a missing line removes nothing.
 */
export async function adoptBranch(core: Core, disk: Disk, branch: string): Promise<void> {
  const { store } = core;
  const different: string[] = [];
  for (const name of stampsOf(store).keys()) {
    const found = await disk.read(name).catch(() => null);
    if (found?.text !== baseOf(store, name)?.text) different.push(name);
  }
  await core.bookkeep(() => {
    disk.checkSite();
    for (const name of different) dropBase(store, name);
    updateFolderState(store, { branch, shown: null });
  });
  // Commits that wait on the other branch are no longer Tend's to push.
  await updateGit(core, () => ({ branch, unpushed: 0, commitFailure: null, pushFailure: null }));
}
