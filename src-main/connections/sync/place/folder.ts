import { mkdir, open, readdir, readFile, realpath, rm, stat } from 'node:fs/promises';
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

/** Null if nothing is there. Nothing here blocks, because a network drive may take long to answer. */
const statOf = (path: string) =>
  stat(path).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  });

async function listFiles(folder: string): Promise<PlacedFile[]> {
  const entries = new Set((await statOf(folder)) ? await readdir(folder) : []);
  const names = new Set([...entries].map((entry) => /^\.(.+)\.icloud$/.exec(entry)?.[1] ?? entry));
  const files = [...names].filter(isSyncFile).map(async (name) => {
    const stats = await statOf(join(folder, name));
    if (stats?.isFile()) return [{ name, bytes: stats.size }];
    return entries.has(placeholderOf(name)) ? [{ name, bytes: null }] : [];
  });
  return (await Promise.all(files)).flat();
}

/** Where Tend's files are. The user may have chosen the subfolder itself, even under another name. */
export async function filesFolder(chosen: string): Promise<string> {
  const subfolder = join(chosen, SUBFOLDER);
  if (await statOf(subfolder)) return subfolder;
  return basename(chosen) === SUBFOLDER || (await listFiles(chosen)).some(isKeyFile) ? chosen : subfolder;
}

/** Follows links, as far as the path exists. */
const realPath = (path: string): Promise<string> =>
  realpath(path).catch(async () =>
    path === dirname(path) ? path : join(await realPath(dirname(path)), basename(path)),
  );

/** Makes the new names last through a power cut. Windows and some network drives cannot. */
async function flush(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function clearStaleDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter(isDraft)) {
    const stats = await statOf(join(folder, name));
    if (stats && Date.now() - stats.mtimeMs > DRAFT_LIFE_MS) await rm(join(folder, name), { force: true });
  }
}

/** With `mayBeNew`, the last folder of the path need not exist yet. */
export async function openFolder(chosen: string, home: string, mayBeNew: boolean): Promise<Storage> {
  async function explained<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      const message = `Sync cannot use ${chosen}, because ${causeOf(cause)}. Put that right, or choose another place.`;
      throw new AppError('unavailable', message, { cause });
    }
  }

  if (!(await explained(() => statOf(mayBeNew ? dirname(chosen) : chosen)))) {
    throw new AppError(
      'unavailable',
      `The folder ${chosen} is missing. Connect its drive or start its sync service. If it has moved, connect to it where it is now.`,
    );
  }
  if (((await realPath(chosen)) + sep).startsWith((await realPath(home)) + sep)) {
    throw new AppError(
      'bad-input',
      `${chosen} is in Tend’s data folder, which must not be synced. Choose a folder that your sync service shares.`,
    );
  }
  const folder = await explained(() => filesFolder(chosen));
  return {
    shown: chosen,
    container: `the folder ${folder}`,
    files: await explained(() => listFiles(folder)),
    // A cloud service fails in many ways when it cannot download a file, and the other files are still of use.
    read: (name) => readFile(join(folder, name)).catch(() => null),
    prepare: () =>
      explained(async () => {
        for (const path of [chosen, folder]) if (!(await statOf(path))) await mkdir(path);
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
