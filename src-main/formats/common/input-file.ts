import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { isDatabase, type DatabaseBytes } from '../../platform/database-copy';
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
  /** When this is set, `text` is empty. */
  database?: DatabaseBytes;
}

/** The input is in no format that Tend reads. The start of its text may show what it is instead. */
export class UnknownFormat extends AppError {
  readonly start: string;

  constructor(message: string, text = '') {
    super('bad-input', message);
    this.start = text.slice(0, 20_000);
  }
}

export interface SiblingFile {
  name: string;
  read: () => Promise<string>;
}

const isTable = (name: string) => /^[^.].*\.csv$/i.test(basename(name));

const noSiblings = () => Promise.resolve(new Map<string, SiblingFile>());

/** A ZIP is read as the one file in it that is a whole export, if it has one: Google's tasks, or Things' database. */
const WHOLE_EXPORT = /(?:^|\/)(?:Tasks\.json|main\.sqlite)$/;

/** Nothing is written to disk, and no entry is unpacked past the size that it declares. */
async function openZip(path: string, bytes: Buffer): Promise<InputFile> {
  const isWanted = (name: string) => isTable(name) || WHOLE_EXPORT.test(name.replace(/-wal$/, ''));
  const { unzipSync } = await import('fflate');
  let room: number = LIMITS.fileBytes;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => isWanted(name) && (room -= Math.max(size, originalSize)) >= 0,
    });
  } catch (cause) {
    throw new AppError('bad-input', `${path} is a damaged ZIP: ${messageOf(cause)}.`, { cause });
  }
  if (room < 0) {
    throw new AppError('bad-input', `${path} unpacks to over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  const files = new Map(Object.entries(entries).map(([name, content]) => [name, Buffer.from(content)]));
  for (const [name, content] of files) {
    if (WHOLE_EXPORT.test(name)) return inputOfBytes(name, content, files.get(`${name}-wal`));
  }
  return inputOfTables(
    path,
    [...files].map(([name, content]) => ({ name: basename(name), read: () => textOfFile(name, content) })),
  );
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
  throw new UnknownFormat(`${path} holds no ${mainFiles.join(' or ')}, and no CSV files.`);
}

async function inputOfTables(path: string, tables: SiblingFile[]): Promise<InputFile> {
  const [first, second] = tables.sort((a, b) => (a.name < b.name ? -1 : 1));
  if (!first) throw new UnknownFormat(`${path} holds no CSV files, Tasks.json or main.sqlite.`);
  if (!second) return { name: first.name, text: await first.read(), siblings: noSiblings };
  return { name: basename(path), text: '', tables, siblings: noSiblings };
}

async function inputOfBytes(path: string, bytes: Buffer, log?: Buffer): Promise<InputFile> {
  const input = { name: basename(path), siblings: noSiblings };
  if (isDatabase(bytes)) return { ...input, text: '', database: { main: bytes, log } };
  const text = await textOfFile(path, withWholeCharacters(bytes));
  if (text.trim() === '') throw new AppError('bad-input', `${path} is empty.`);
  return { ...input, text };
}

export async function openInputFile(file: string): Promise<InputFile> {
  if ((await explainReadError(file, stat(file))).isDirectory()) {
    const files = [...(await listSiblings(file, '')).values()];
    return inputOfTables(
      file,
      files.filter(({ name }) => isTable(name)),
    );
  }
  const bytes = await readBytes(file);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return openZip(file, bytes);
  const logPath = isDatabase(bytes) && `${await realpath(file)}-wal`;
  const log = logPath && existsSync(logPath) ? await readBytes(logPath) : undefined;
  const input = await inputOfBytes(file, bytes, log);
  return { ...input, siblings: () => listSiblings(dirname(file), input.name) };
}
