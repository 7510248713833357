import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { mkdir, open, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import { writeAtomically } from '../../../platform/atomic-write';
import { causeOf } from '../../../platform/system-errors';
import { isKeyFile, isSyncFile } from './names';
import type { PlacedFile } from './place';
import type { Storage } from './storage';

const SUBFOLDER = 'tend-sync-files';
const DRAFT_LIFE_MS = 60 * 60_000;

/** Most sync services skip a name of this shape. Where one does not, Tend on the other computers does. */
const draftOf = (name: string): string => `.~${name}.tmp`;
const isDraft = (name: string): boolean => /^\.~(?:key|changes)-.*\.tmp$/.test(name);
const placeholderOf = (name: string): string => `.${name}.icloud`;

function listFiles(folder: string): PlacedFile[] {
  const sizes = new Map<string, number | null>();
  for (const entry of readdirSync(folder)) {
    const name = /^\.(.+)\.icloud$/.exec(entry)?.[1] ?? entry;
    if (!isSyncFile(name)) continue;
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats?.isFile()) sizes.set(name, stats.size);
    else if (name !== entry) sizes.set(name, null);
  }
  return [...sizes].map(([name, bytes]) => ({ name, bytes }));
}

/** Where Tend's files are. The user may have chosen the subfolder itself, even under another name. */
export function filesFolder(chosen: string): string {
  const subfolder = join(chosen, SUBFOLDER);
  if (existsSync(subfolder)) return subfolder;
  const isSubfolder =
    basename(chosen) === SUBFOLDER || (existsSync(chosen) && listFiles(chosen).some(isKeyFile));
  return isSubfolder ? chosen : subfolder;
}

const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

/** Makes the new names last through a power cut. Windows and some network drives cannot. */
async function flush(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function clearStaleDrafts(folder: string): Promise<void> {
  for (const path of readdirSync(folder)
    .filter(isDraft)
    .map((name) => join(folder, name))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > DRAFT_LIFE_MS) await rm(path, { force: true });
  }
}

/** With `mayBeNew`, the last folder of the path need not exist yet. */
export async function openFolder(chosen: string, home: string, mayBeNew: boolean): Promise<Storage> {
  async function explained<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      const message = `Sync cannot use ${chosen}, because ${causeOf(cause)}. Put that right, or choose another place.`;
      throw new AppError('unavailable', message, { cause });
    }
  }

  if (!existsSync(mayBeNew ? dirname(chosen) : chosen)) {
    throw new AppError(
      'unavailable',
      `The folder ${chosen} is missing. Connect its drive or start its sync service. If it has moved, connect to it where it is now.`,
    );
  }
  if ((realPath(chosen) + sep).startsWith(realPath(home) + sep)) {
    throw new AppError(
      'bad-input',
      `${chosen} is in Tend’s data folder, which must not be synced. Choose a folder that your sync service shares.`,
    );
  }
  const folder = await explained(() => filesFolder(chosen));
  return {
    shown: chosen,
    container: `the folder ${folder}`,
    files: await explained(() => (existsSync(folder) ? listFiles(folder) : [])),
    // A cloud service fails in many ways when it cannot download a file, and the other files are still of use.
    read: (name) => readFile(join(folder, name)).catch(() => null),
    prepare: () =>
      explained(async () => {
        for (const path of [chosen, folder]) if (!existsSync(path)) await mkdir(path);
      }),
    write: (added, removed) =>
      explained(async () => {
        await clearStaleDrafts(folder);
        for (const { name, content } of added) {
          await writeAtomically(join(folder, name), content, { draftName: draftOf(name) });
        }
        await flush(folder);
        for (const name of removed.flatMap((name) => [name, placeholderOf(name)])) {
          await rm(join(folder, name), { force: true });
        }
      }),
  };
}
