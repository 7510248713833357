import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { explainReadError } from '../../platform/system-errors';
import { readBytes, readTextFile, textOfFile } from '../../platform/text-file';
import { withWholeCharacters } from './icalendar-folds';

/** The file to import, as text. A format reads from the disk only through this. */
export interface InputFile {
  name: string;
  text: string;
  /** The other files in its folder, by name in lower case. */
  siblings(): Promise<Map<string, SiblingFile>>;
  /** The CSV files of a ZIP or a folder. When this is set, `text` is empty. */
  tables?: SiblingFile[];
}

export interface SiblingFile {
  name: string;
  read: () => Promise<string>;
}

const isTable = (name: string) => /^[^.].*\.csv$/i.test(basename(name));

/** Nothing is written to disk, and no entry is unpacked past the size that it declares. */
async function unzipTables(path: string, bytes: Buffer): Promise<SiblingFile[]> {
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
async function listSiblings(folder: string, except: string): Promise<Map<string, SiblingFile>> {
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
 * Decides what to read for a path. For a folder, that is the first of `mainFiles` that it holds, in any
 * letter case, or else the folder itself if it holds CSV files.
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

function inputOfTables(path: string, tables: SiblingFile[]): InputFile {
  if (tables.length === 0) throw new AppError('bad-input', `${path} holds no CSV files.`);
  tables.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { name: basename(path), text: '', tables, siblings: () => Promise.resolve(new Map()) };
}

export async function openInputFile(file: string): Promise<InputFile> {
  if ((await explainReadError(file, stat(file))).isDirectory()) {
    const files = [...(await listSiblings(file, '')).values()];
    return inputOfTables(
      file,
      files.filter(({ name }) => isTable(name)),
    );
  }
  const name = basename(file);
  const bytes = await readBytes(file);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    return inputOfTables(file, await unzipTables(file, bytes));
  const text = await textOfFile(file, withWholeCharacters(bytes));
  if (text.trim() === '') throw new AppError('bad-input', `${file} is empty.`);
  return { name, text, siblings: () => listSiblings(dirname(file), name) };
}
