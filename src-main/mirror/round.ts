import { AppError } from '../../src-shared/errors';
import type { Core } from '../core/core';
import { pacer } from '../platform/pace';
import { causeOf } from '../platform/system-errors';
import { baseOf, dropBase, setBase } from './bases';
import type { Disk, Reading } from './disk';

/** What one round of reading, taking in and writing has come across. */
export class Round {
  /** By file. Such a file is left as it is. */
  readonly failures = new Map<string, string>();
  /** The files that differ from their base, as they were read. */
  readonly changed = new Map<string, Reading>();
  /** Set when a file changed under way, so that it has to be merged again. */
  again = false;
  readonly pace = pacer();

  constructor(
    readonly core: Core,
    readonly disk: Disk,
  ) {}

  /** Trouble with one file does not hold up the others. */
  async attempt<T>(name: string, verb: string, work: () => Promise<T> | T): Promise<T | undefined> {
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

  /** Brings a file up to date, from the text last taken in. Null removes it. */
  async put(name: string, make: (existing: string, found: Reading) => Promise<Made> | Made): Promise<void> {
    const { store } = this.core;
    await this.attempt(name, 'written', async () => {
      const found = this.changed.get(name) ?? (await this.disk.read(name));
      const existing = baseOf(store, name)?.text ?? '';
      if (!this.changed.has(name) && found.text !== existing && found.text.trim() !== '') {
        this.again = true;
        return;
      }
      const made = await make(existing, found);
      const done = made
        ? made.text === found.text || (await this.disk.write(found, made.text))
        : this.disk.remove(found);
      if (!done) this.again = true;
      else if (made) await this.core.bookkeep(() => setBase(store, name, made.text, made.about));
      else await this.core.bookkeep(() => dropBase(store, name));
    });
  }
}

export type Made = { text: string; about?: unknown } | null;
