import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { decodeText } from '../decode';

/** The file to import, decoded. A reader has no other way to the disk. */
export interface Source {
  name: string;
  text: string;
  /** The other files in its folder, by name in lower case. */
  neighbours(): Promise<Map<string, Neighbour>>;
}

export interface Neighbour {
  name: string;
  read(): Promise<string>;
}

const REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'may not be read by this user',
  EPERM: 'may not be read by this user',
};

async function explained<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    const reason = REASONS[(cause as NodeJS.ErrnoException).code ?? ''];
    throw new AppError('bad-input', `${path} ${reason ?? `cannot be read: ${messageOf(cause)}`}.`, { cause });
  }
}

export async function readTextFile(path: string): Promise<string> {
  const found = await explained(path, stat(path));
  if (!found.isFile()) throw new AppError('bad-input', `${path} is not an ordinary file.`);
  if (found.size > LIMITS.fileBytes) {
    throw new AppError('bad-input', `${path} is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  const text = decodeText(await explained(path, readFile(path)));
  if (text === null) throw new AppError('bad-input', `${path} is not a text file.`);
  return text;
}

/** Names come from the listing and never from a file's text, so only a link could lead out of the folder. */
async function listNeighbours(folder: string, except: string): Promise<Map<string, Neighbour>> {
  const read = async (name: string) => {
    const path = join(folder, name);
    const route = relative(await realpath(folder), await explained(path, realpath(path)));
    if (route.split(sep)[0] === '..' || isAbsolute(route)) {
      throw new AppError('bad-input', `${path} is a link that leads out of the folder.`);
    }
    return readTextFile(path);
  };
  const names = (await explained(folder, readdir(folder))).filter((name) => name !== except);
  return new Map(names.map((name) => [name.toLowerCase(), { name, read: () => read(name) }]));
}

async function findInside(path: string, [wanted, ...rest]: string[]): Promise<string | null> {
  if (wanted === undefined) return path;
  if (!(await explained(path, stat(path))).isDirectory()) return null;
  const names = await explained(path, readdir(path));
  const name = names.includes(wanted)
    ? wanted
    : names.find((each) => each.toLowerCase() === wanted.toLowerCase());
  return name ? findInside(join(path, name), rest) : null;
}

/** A file stands for itself, and a folder for the first of `mainFiles` that it holds, in any letter case. */
export async function findMainFile(path: string, mainFiles: string[]): Promise<string> {
  if (!isAbsolute(path)) throw new AppError('bad-input', `${path} is not an absolute path.`);
  if (!(await explained(path, stat(path))).isDirectory()) return path;
  for (const wanted of mainFiles) {
    const file = await findInside(path, wanted.split('/'));
    if (file) return file;
  }
  throw new AppError('bad-input', `${path} holds no ${mainFiles.join(' or ')}.`);
}

export async function openSource(file: string): Promise<Source> {
  const name = basename(file);
  const text = await readTextFile(file);
  if (text.trim() === '') throw new AppError('bad-input', `${file} is empty.`);
  return { name, text, neighbours: () => listNeighbours(dirname(file), name) };
}
