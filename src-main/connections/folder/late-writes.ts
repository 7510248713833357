import { hash } from 'node:crypto';
import { appendFileSync, closeSync, fstatSync, readSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 25;
const HELD_MS = 5000;
const MOST_HELD = 64;

interface Replaced {
  path: string;
  descriptor: number;
  /** The content that Tend has already read or recovered. */
  known: Buffer;
}

export function readWhole(descriptor: number): Buffer {
  const bytes = Buffer.alloc(fstatSync(descriptor).size);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

/** Whether `now` is `known` with nothing but lines after it. */
export const isAppendedTo = (now: Buffer, known: Buffer): boolean =>
  now.equals(known) || (known.at(-1) === 0x0a && now.subarray(0, known.length).equals(known));

export const bakName = (name: string, bytes: Buffer): string =>
  `${name}.${hash('sha256', bytes).slice(0, 8)}.bak`;

/** Saves text that would otherwise be lost beside its file, under a name that Tend never reads. */
export function saveBakCopy(path: string, bytes: Buffer): void {
  try {
    writeFileSync(bakName(path, bytes), bytes, { flag: 'wx', flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/**
 * A program that opened a file just before Tend replaced it goes on writing to the old one, which no longer
 * has a name. So the old file is held open for a while. Lines appended to it are added to the new file, and
 * any other change is saved as a .bak copy.
 */
export class LateWrites {
  private readonly held = new Set<Replaced>();
  private fresh = false;

  hold(file: Replaced): void {
    this.held.add(file);
    this.fresh = true;
    setTimeout(() => this.release(file), HELD_MS).unref();
    const [oldest] = this.held;
    if (oldest && this.held.size > MOST_HELD) this.release(oldest);
  }

  /** Recovers what was written to the replaced files, and returns whether there was anything. */
  async collect(): Promise<boolean> {
    if (this.fresh) await sleep(GRACE_MS);
    this.fresh = false;
    return [...this.held].filter((file) => this.recover(file)).length > 0;
  }

  private recover(file: Replaced): boolean {
    const { path, descriptor, known } = file;
    try {
      const now = readWhole(descriptor);
      if (now.equals(known)) return false;
      if (isAppendedTo(now, known)) appendFileSync(path, now.subarray(known.length), { flush: true });
      else if (now.length > 0) saveBakCopy(path, now);
      file.known = now;
      return true;
    } catch {
      // The folder has gone. It is tried again for as long as the file is held.
      return false;
    }
  }

  private release(file: Replaced): void {
    if (!this.held.delete(file)) return;
    this.recover(file);
    closeSync(file.descriptor);
  }
}
