import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { explainReadError } from '../../platform/system-errors';
import { readBytes, readTextFile, textOfFile } from '../../platform/text-file';

/** The file to import, decoded. A reader has no other way to the disk. */
export interface Source {
  name: string;
  text: string;
  /** The other files in its folder, by name in lower case. */
  neighbours(): Promise<Map<string, Neighbour>>;
  /** Set for a ZIP or a folder of CSV files, which has no text of its own. */
  tables?: Neighbour[];
}

export interface Neighbour {
  name: string;
  read: () => Promise<string>;
}

const isTable = (name: string) => /^[^.].*\.csv$/i.test(basename(name));

/** Nothing is written to disk, and no entry is unpacked past the size that it declares. */
async function unzipTables(path: string, bytes: Buffer): Promise<Neighbour[]> {
  const { unzipSync } = await import('fflate');
  let room: number = LIMITS.fileBytes;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => isTable(name) && (room -= Math.max(size, originalSize)) >= 0,
    });
  } catch (cause) {
    throw new AppError('bad-input', `${path} is a damaged ZIP: ${messageOf(cause)}.`, { cause });
  }
  if (room < 0) {
    throw new AppError('bad-input', `${path} unpacks to over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  return Object.entries(entries).map(([name, content]) => ({
    name: basename(name),
    read: () => textOfFile(name, Buffer.from(content)),
  }));
}

/** Names come from the listing and never from a file's text, so only a link could lead out of the folder. */
async function listNeighbours(folder: string, except: string): Promise<Map<string, Neighbour>> {
  const read = async (name: string) => {
    const path = join(folder, name);
    const route = relative(await realpath(folder), await explainReadError(path, realpath(path)));
    if (route.split(sep)[0] === '..' || isAbsolute(route)) {
      throw new AppError('bad-input', `${path} is a link that leads out of the folder.`);
    }
    return readTextFile(path);
  };
  const names = (await explainReadError(folder, readdir(folder))).filter((name) => name !== except);
  return new Map(names.map((name) => [name.toLowerCase(), { name, read: () => read(name) }]));
}

async function findInside(path: string, [wanted, ...rest]: string[]): Promise<string | null> {
  if (wanted === undefined) return path;
  if (!(await explainReadError(path, stat(path))).isDirectory()) return null;
  const names = await explainReadError(path, readdir(path));
  const name = names.includes(wanted)
    ? wanted
    : names.find((each) => each.toLowerCase() === wanted.toLowerCase());
  return name ? findInside(join(path, name), rest) : null;
}

/**
 * A file stands for itself, and a folder for the first of `mainFiles` that it holds, in any letter case.
 * Failing that, a folder of CSV files stands for itself.
 */
export async function findMainFile(path: string, mainFiles: string[]): Promise<string> {
  if (!isAbsolute(path)) throw new AppError('bad-input', `${path} is not an absolute path.`);
  if (!(await explainReadError(path, stat(path))).isDirectory()) return path;
  for (const wanted of mainFiles) {
    const file = await findInside(path, wanted.split('/'));
    if (file) return file;
  }
  if ((await explainReadError(path, readdir(path))).some(isTable)) return path;
  throw new AppError('bad-input', `${path} holds no ${mainFiles.join(' or ')}, and no CSV files.`);
}

function tableSource(path: string, tables: Neighbour[]): Source {
  if (tables.length === 0) throw new AppError('bad-input', `${path} holds no CSV files.`);
  tables.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { name: basename(path), text: '', tables, neighbours: () => Promise.resolve(new Map()) };
}

export async function openSource(file: string): Promise<Source> {
  if ((await explainReadError(file, stat(file))).isDirectory()) {
    const files = [...(await listNeighbours(file, '')).values()];
    return tableSource(
      file,
      files.filter(({ name }) => isTable(name)),
    );
  }
  const name = basename(file);
  const bytes = await readBytes(file);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    return tableSource(file, await unzipTables(file, bytes));
  const text = await textOfFile(file, bytes);
  if (text.trim() === '') throw new AppError('bad-input', `${file} is empty.`);
  return { name, text, neighbours: () => listNeighbours(dirname(file), name) };
}
