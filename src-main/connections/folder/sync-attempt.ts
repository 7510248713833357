import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { numberOf, splitMarks, withMarks } from '../../formats/markdown/marks/version-marks';
import { pacer } from '../../platform/pace';
import { causeOf } from '../../platform/system-errors';
import { baseOf, dropBase, setBase } from './bases';
import type { Disk, FolderFile } from './disk';
import { withoutNul } from './encode';
import { ownName } from './keeper';
import { knownMarks } from './versions/history';

/**
 * The state of one attempt to read the folder, apply its edits and write it back. A pass makes further
 * attempts when files change meanwhile.
 */
export class SyncAttempt {
  /** The problem with each file that could not be used, by name. Such a file is left as it is. */
  readonly failures = new Map<string, string>();
  /** The files that differ from their base, as they were read. */
  readonly changed = new Map<string, FolderFile>();
  /** The names of the files that a sync service left as conflict copies. They are never taken in. */
  readonly conflictCopies = new Set<string>();
  /** This is set when a file changed during the attempt, so that it has to be merged again. */
  mustRepeat = false;
  readonly pace = pacer();

  constructor(
    readonly core: Core,
    readonly disk: Disk,
  ) {}

  /** Runs `work` for one file and records its failure, so that one bad file does not hold up the others. */
  async tryFile<T>(name: string, verb: string, work: () => Promise<T> | T): Promise<T | undefined> {
    await this.pace();
    if (this.failures.has(name)) return undefined;
    try {
      return await work();
    } catch (error) {
      if (error instanceof AppError) throw error;
      this.failures.set(name, `${name} could not be ${verb}, because ${causeOf(error)}.`);
      return undefined;
    }
  }

  /**
   * Rewrites a file with what `make` builds from its base. When `make` returns null, the file is removed, and
   * moves to `done/` unless Tend wrote all of it.
   */
  async put(name: string, make: (existing: string) => Promise<NewContent> | NewContent): Promise<void> {
    const { store } = this.core;
    await this.tryFile(name, 'written', async () => {
      const base = baseOf(store, name);
      const existing = base?.text ?? '';
      const found = this.changed.get(name) ?? (await this.disk.read(name, base));
      if (!this.changed.has(name) && found.text !== existing && found.text.trim() !== '') {
        this.mustRepeat = true;
        return;
      }
      const made = await make(existing);
      const isOwn = found.text.trim() === '' || (base?.isOwn === true && found.text === existing);
      if (!made) {
        if (found.bytes && !isOwn) this.disk.keepInDone(name, found.bytes);
        if (this.disk.remove(found)) await this.core.bookkeep(() => dropBase(store, name));
        else this.mustRepeat = true;
        return;
      }
      const content = {
        ...made,
        isOwn: isOwn && (made.isOwn ?? base?.isOwn ?? true),
        text: splitMarks(withoutNul(made.text)).text,
      };
      if (content.text !== found.text) return this.writeVersion(found, content);
      await this.core.bookkeep(() => setBase(store, name, { ...content, marks: base?.marks ?? found.marks }));
    });
  }

  /** Writes a file with a new mark, and makes that its base. */
  async writeVersion(found: FolderFile, content: NonNullable<NewContent>): Promise<void> {
    const number = numberOf([found.marks, ...knownMarks(this.core.store, found.name)].flat()) + 1;
    const marks = [`${ownName(this.core)} ${number}`];
    if (await this.disk.write(found, withMarks(content.text, marks)))
      await this.core.bookkeep((store) => setBase(store, found.name, { ...content, marks }));
    else this.mustRepeat = true;
  }
}

export type NewContent = { text: string; about?: unknown; isOwn?: boolean } | null;
