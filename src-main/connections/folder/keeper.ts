// One Tend keeps a folder, and its name is in the mark of every file that it writes. Any other Tend pauses.
import { hash } from 'node:crypto';
import { isDeepStrictEqual as same } from 'node:util';
import type { FolderPause } from '../../../src-shared/contract/folder';
import { isOldName, namesIn, type Mark } from '../../formats/markdown/marks/version-marks';
import type { Core } from '../../kernel/core/core';
import type { Store } from '../../kernel/store/store';
import { computerFingerprint } from '../../platform/computer';
import { baseOf } from './bases';
import type { FolderFile } from './disk';
import { TODO_FILE } from './todo-table';

const KEY = 'folder-keeper';

interface Keeper {
  /** The data folder that this holds for. A copy of the store brings it along, and so can tell that it is one. */
  fingerprint: string;
  /** The names that this Tend had before, or has taken over from. Old buffers and commits still have them. */
  former: string[];
}

/** Each take-over gives a new name, so that a Tend which takes its folder back is noticed too. */
const nameOf = ({ fingerprint, former }: Keeper): string =>
  `k${hash('sha256', [fingerprint, ...former].join()).slice(0, 7)}`;

function keeperOf({ store, home }: Core): Keeper & { isNew: boolean } {
  const [fingerprint, saved] = [computerFingerprint(home), store.recall<Keeper>(KEY)];
  const isNew = saved?.fingerprint !== fingerprint;
  return { fingerprint, former: isNew ? [] : saved.former, isNew };
}

export const ownName = (core: Core): string => nameOf(keeperOf(core));

const marksOfBases = (store: Store, glob = '*'): Mark[] =>
  store
    .all<{ mark: Mark }>(
      'SELECT DISTINCT value AS mark FROM folder_files, json_each(marks) WHERE name GLOB :glob',
      { glob },
    )
    .map(({ mark }) => mark);

function whyNotOurs(core: Core, changed: FolderFile[]): string | null {
  const keeper = keeperOf(core);
  const unseen = changed.filter(({ name, marks }) => !same(marks, baseOf(core.store, name)?.marks));
  const inBases = marksOfBases(core.store, keeper.isNew ? '*' : TODO_FILE);
  const names = namesIn([...inBases, ...unseen.flatMap(({ marks }) => marks)]);
  const isOther = (name: string) =>
    !isOldName(name) && name !== nameOf(keeper) && !keeper.former.includes(name);

  if (namesIn(inBases).some(isOther))
    return 'Tend’s data was copied or moved here, and the Tend that it came from may still keep the folder.';
  if (names.some(isOther)) return 'Another Tend keeps it, and a folder can have only one.';
  // Version 0.2 does not know a present mark for one, so it adds its own beside it.
  if (unseen.some(({ marks }) => namesIn(marks).some(isOldName) && !namesIn(marks).every(isOldName)))
    return 'An older Tend on another computer still writes to it. Stop the folder there.';
  if (keeper.isNew && names.filter(isOldName).length > 1)
    return 'Several computers have shared it, and a folder can now have only one Tend. Stop the folder on the others, then take it over here.';
  return null;
}

/** The pause, if these files or the store's bases show that the folder is not this Tend's alone. */
export function findOtherTend(core: Core, files: FolderFile[]): FolderPause | null {
  const why = whyNotOurs(core, files);
  return why ? { reason: 'other-tend', why } : null;
}

/**
 * Makes this Tend the folder's keeper, or returns the pause if another one is. `changed` holds the files that
 * differ from their bases, and `takeOver` is the user's word to keep the folder all the same.
 */
export async function claimFolder(
  core: Core,
  changed: FolderFile[],
  takeOver = false,
): Promise<FolderPause | null> {
  const pause = findOtherTend(core, changed);
  if (pause && !takeOver) return pause;
  const { isNew, ...keeper } = keeperOf(core);
  if (pause) {
    const names = namesIn([...marksOfBases(core.store), ...changed.flatMap(({ marks }) => marks)]);
    keeper.former = [...new Set([...keeper.former, nameOf(keeper), ...names])];
  }
  if (pause || isNew) await core.bookkeep((store) => store.remember(KEY, keeper));
  return null;
}
