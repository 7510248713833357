import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

const placeholderOf = (name) => join(dirname(name), `.${basename(name)}.icloud`);

/** As Syncthing, Dropbox and iCloud Drive name them. */
const CONFLICT_MARKS = ['.sync-conflict-20270310-150000-ABCDEFG', ' (conflicted copy 2027-03-10)', ' 2'];

/** A sync service between folders. Nothing moves until it is told to, and it can be told to do its work badly. */
export class Service {
  /** The content of every file that was ever uploaded, by name. */
  contents = new Map();
  /** The names that have not been deleted since. */
  live = new Set();
  /** For each folder, the names that the service knows to be there, and whether each is whole. */
  held = new Map();

  addFolder(folder) {
    mkdirSync(folder, { recursive: true });
    this.held.set(folder, new Map());
  }

  /** Learns what was added to the folder and deleted from it. Returns the number of such changes. */
  upload(folder) {
    const held = this.held.get(folder);
    const present = filesUnder(folder);
    const added = present.filter((name) => !held.has(name) && !basename(name).startsWith('.'));
    const deleted = [...held.keys()].filter((name) => !present.includes(name));
    for (const name of added) {
      if (this.contents.has(name)) throw new Error(`The name ${name} was written twice.`);
      this.contents.set(name, readFileSync(join(folder, name)));
      this.live.add(name);
      held.set(name, true);
    }
    for (const name of deleted) {
      this.live.delete(name);
      held.delete(name);
    }
    return added.length + deleted.length;
  }

  /** The names that are still to be written to the folder or deleted from it. */
  pending(folder) {
    const held = this.held.get(folder);
    return [
      ...[...this.live].filter((name) => !held.get(name)),
      ...[...held.keys()].filter((name) => !this.live.has(name)),
    ];
  }

  #write(folder, name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  deliver(folder, name) {
    rmSync(join(folder, placeholderOf(name)), { force: true });
    if (this.live.has(name)) {
      this.#write(folder, name, this.contents.get(name));
      this.held.get(folder).set(name, true);
    } else {
      rmSync(join(folder, name), { force: true });
      this.held.get(folder).delete(name);
    }
  }

  deliverAll(folder) {
    for (const name of this.pending(folder)) this.deliver(folder, name);
    for (const name of filesUnder(folder)) if (name.endsWith('.icloud')) rmSync(join(folder, name));
  }

  /** `share` is between 0 and 1. */
  deliverTruncated(folder, name, share) {
    const content = this.contents.get(name);
    this.#write(folder, name, content.subarray(0, Math.floor(content.length * share)));
    this.held.get(folder).set(name, false);
  }

  /** iCloud Drive also does this to a file that it had downloaded, to free space. */
  leavePlaceholder(folder, name) {
    rmSync(join(folder, name), { force: true });
    this.held.get(folder).delete(name);
    this.#write(folder, placeholderOf(name), 'bplist00');
  }

  addConflictCopy(name, style) {
    const { dir, name: stem, ext } = parse(name);
    const copy = join(dir, stem + CONFLICT_MARKS[style % CONFLICT_MARKS.length] + ext);
    this.contents.set(copy, this.contents.get(name));
    this.live.add(copy);
  }

  /** Brings back a file that was deleted, so that it arrives twice. */
  revive(name) {
    this.live.add(name);
  }

  /** Brings every folder up to date. Returns the number of files that were added or deleted since the last upload. */
  exchange(folders = [...this.held.keys()]) {
    const changes = folders.reduce((sum, folder) => sum + this.upload(folder), 0);
    for (const folder of folders) this.deliverAll(folder);
    return changes;
  }
}
