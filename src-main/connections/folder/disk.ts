import * as fs from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { LIMITS } from '../../../src-shared/limits';
import { splitMarks, withMarks, type Marked } from '../../formats/markdown/marks/version-marks';
import { writeAtomically } from '../../platform/atomic-write';
import { decode, normaliseText, NotText } from '../../platform/text-file';
import { encodeLike, withoutNul } from './encode';
import { isAppendedTo, saveBakCopy, readWhole, type LateWrites } from './late-writes';
import { noteOwnWrite } from './own-writes';

export interface FolderFile extends Marked {
  /** Its path inside the folder, with `/`. */
  name: string;
  /** Null when it is missing. */
  bytes: Buffer | null;
  /** The text with its marks, whose lines are numbered as an editor shows them. */
  whole: string;
}

/** Where text goes that Tend did not write and has no place for any more. Tend never reads it back. */
export const DONE_FOLDER = 'done';

/** Some file systems keep times this coarsely, so a newer file can change without its time changing. */
const COARSEST_MS = 2000;

const statOf = (path: string) => fs.statSync(path, { throwIfNoEntry: false });

/** The files of one folder, and nothing outside it. */
export class Disk {
  private readonly root: string;

  constructor(
    path: string,
    readonly lateWrites: LateWrites,
    /** Runs just before each change to a file, and throws if the folder must no longer be touched. */
    readonly checkSite: () => void = () => {},
  ) {
    this.root = fs.realpathSync.native(path);
  }

  /** The real path, after any links. */
  private locate(name: string): string {
    const path = join(this.root, name);
    const exists = fs.lstatSync(path, { throwIfNoEntry: false });
    const real = exists ? fs.realpathSync.native(path) : join(this.locate(dirname(name)), basename(name));
    const way = relative(this.root, real);
    if (way.split(sep)[0] === '..' || isAbsolute(way)) throw new Error('it is a link out of the folder');
    return real;
  }

  async namesIn(folder: string): Promise<string[]> {
    const path = this.locate(folder);
    return statOf(path) ? (await readdir(path)).sort() : [];
  }

  /**
   * Returns a stamp that changes whenever the file's content does, or null when the file is missing or too
   * new to tell.
   */
  stamp(name: string): string | null {
    const stat = statOf(join(this.root, name));
    if (!stat || Math.abs(Date.now() - stat.mtimeMs) < COARSEST_MS) return null;
    return [stat.ino, stat.size, stat.mtimeMs, stat.ctimeMs].join();
  }

  /** The milliseconds since the file was last written. */
  ageOf(name: string): number {
    return Math.abs(Date.now() - (statOf(join(this.root, name))?.mtimeMs ?? 0));
  }

  /** A file that holds exactly the `expected` text is not decoded, which takes long for a large one. */
  async read(name: string, expected?: Pick<FolderFile, 'text' | 'marks'>): Promise<FolderFile> {
    const path = this.locate(name);
    const stat = statOf(path);
    if (!stat) return { name, bytes: null, whole: '', text: '', marks: [] };
    if (!stat.isFile()) throw new Error('it is not a file');
    if (stat.size > LIMITS.fileBytes) throw new Error('it is too large');
    const bytes = await readFile(path);
    if (expected && bytes.equals(Buffer.from(withMarks(expected.text, expected.marks))))
      return {
        name,
        bytes,
        whole: bytes.toString(),
        text: normaliseText(expected.text),
        marks: expected.marks,
      };
    const { saved } = await decode(bytes).catch((cause: unknown) => {
      throw cause instanceof NotText ? new Error(`it ${cause.message}`, { cause }) : cause;
    });
    const whole = normaliseText(saved);
    return { name, bytes, whole, ...splitMarks(whole) };
  }

  /** False when the file is no longer as it was read; it is then left alone. */
  async write({ name, bytes, text: old, marks }: FolderFile, given: string): Promise<boolean> {
    this.checkSite();
    const path = this.locate(name);
    // Not recursive, so that a folder which has vanished is not made anew.
    if (name.includes('/') && !statOf(dirname(path))) fs.mkdirSync(dirname(path));
    const mode = statOf(path)?.mode;
    if (mode !== undefined) fs.accessSync(path, fs.constants.W_OK);
    const text = withoutNul(given);
    const isPlainUtf8 = bytes?.equals(Buffer.from(withMarks(old, marks)));
    return writeAtomically(path, isPlainUtf8 ? Buffer.from(text) : await encodeLike(text, bytes), {
      mode,
      draftName: `.${basename(path)}.tend`,
      replace: (rename) => {
        const replaced = this.replaceIfUnchanged(path, bytes, rename);
        if (replaced) noteOwnWrite(path);
        return replaced;
      },
    });
  }

  /**
   * Renames the draft only if the file is still as it was read. This is synchronous, to leave the least time
   * between the check and the rename.
   */
  private replaceIfUnchanged(path: string, known: Buffer | null, rename: () => void): boolean {
    this.checkSite();
    if (!known || !statOf(path)) {
      if (known ?? statOf(path)) return false;
      rename();
      return true;
    }
    // Windows refuses to replace a file that anyone holds open, so nothing can go astray there.
    if (process.platform === 'win32') {
      if (!fs.readFileSync(path).equals(known)) return false;
      rename();
      return true;
    }
    const descriptor = fs.openSync(path, 'r');
    let replaced = false;
    try {
      // Appended lines do not count as a change, or a busy script could keep Tend from ever writing.
      // `LateWrites` adds them to the new file.
      if (!isAppendedTo(readWhole(descriptor), known)) return false;
      if (fs.fstatSync(descriptor).ino !== statOf(path)?.ino) return false;
      rename();
      return (replaced = true);
    } finally {
      if (replaced) this.lateWrites.hold({ path, descriptor, known });
      else fs.closeSync(descriptor);
    }
  }

  remove({ name, bytes }: FolderFile): boolean {
    this.checkSite();
    if (!bytes) return true;
    if (!fs.readFileSync(this.locate(name)).equals(bytes)) return false;
    fs.unlinkSync(join(this.locate(dirname(name)), basename(name)));
    return true;
  }

  /** Saves a copy in `done/`. If another text has the name there, the copy gets a number. */
  keepInDone(name: string, bytes: Buffer): void {
    this.checkSite();
    const folder = this.locate(DONE_FOLDER);
    if (!statOf(folder)) fs.mkdirSync(folder);
    const mode = statOf(this.locate(name))?.mode;
    for (let nth = 1; ; nth++) {
      const path = join(folder, `${basename(name, '.md')}${nth > 1 ? ` (${nth})` : ''}.md`);
      const taken = fs.lstatSync(path, { throwIfNoEntry: false });
      if (!taken) return fs.writeFileSync(path, bytes, { flag: 'wx', flush: true, mode });
      if (taken.isFile() && fs.readFileSync(path).equals(bytes)) return;
    }
  }

  saveBakCopy({ name, bytes }: FolderFile): void {
    this.checkSite();
    if (bytes) saveBakCopy(this.locate(name), bytes);
  }
}
