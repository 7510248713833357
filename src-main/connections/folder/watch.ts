import { existsSync, realpathSync, statSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { nextTurn } from '../../platform/pace';
import { showsCheckout } from './git/checkout';
import { takeOwnWrite } from './own-writes';

/** Watches folders, not files, because an editor saves by putting a new file in the old one's place. */
export class Watcher {
  private readonly watching = new Map<string, { inode: number; watcher: FSWatcher }>();

  /** How often a file may have been changed by another program, and how many of those times Tend has looked into. */
  private edits = 0;
  private editsSeen = 0;
  private watchesAll = false;

  constructor(private readonly onChange: () => void) {}

  /** Call it before looking at every file, and call its result once whatever had changed is taken in. */
  beginLook(): () => void {
    const { edits } = this;
    return () => (this.editsSeen = edits);
  }

  /**
   * Whether it is certain that no program has changed a file since the last look. Only Linux queues its
   * report as part of the change itself. Elsewhere the report may still be on its way.
   */
  async isQuiet(): Promise<boolean> {
    if (process.platform !== 'linux') return false;
    // In each turn the event loop asks the system for its reports.
    await nextTurn();
    return this.watchesAll && this.edits === this.editsSeen;
  }

  /** Call it after every pass, since a folder that has come back is a new one to the system. */
  follow(root: string | null, gitDir: string | null = null): void {
    const isMarkdown = (name: string) => /\.md$/i.test(name) || name === 'lists';
    const wanted = new Map<string, (name: string) => boolean>();
    if (root !== null) {
      wanted.set(dirname(root), (name) => name === basename(root));
      wanted.set(root, isMarkdown).set(join(root, 'lists'), isMarkdown);
      if (gitDir !== null && !wanted.has(gitDir)) wanted.set(gitDir, showsCheckout);
    }
    for (const path of this.watching.keys()) if (!wanted.has(path)) this.drop(path);
    this.watchesAll = root !== null;
    for (const [path, matters] of wanted) {
      try {
        this.add(path, matters);
      } catch {
        if (path === root || existsSync(path)) this.watchesAll = false;
        // It is missing or cannot be watched. The pass of each minute covers it.
        this.drop(path);
      }
    }
  }

  private add(path: string, matters: (name: string) => boolean): void {
    const inode = statSync(path).ino;
    if (this.watching.get(path)?.inode === inode) return;
    this.drop(path);
    // Node aborts on Windows when it watches a short path such as C:\PROGRA~1.
    const real = realpathSync.native(path);
    const watcher = watch(real, { persistent: false }, (_event, name) => {
      // The folder itself has gone, and its successor may be given the same inode.
      // Windows says so with the whole path, and repeats it until the watcher is closed.
      const gone = name === basename(real) || isAbsolute(name ?? '');
      if (gone) this.drop(path);
      else if (name !== null && !matters(name)) return;
      // A checkout that matters changes the files too.
      if (matters !== showsCheckout && !takeOwnWrite(join(real, name ?? ''))) this.edits++;
      this.onChange();
    }).on('error', () => {
      this.watchesAll = false;
      this.drop(path);
    });
    this.watching.set(path, { inode, watcher });
    // Something may have changed before the watching began.
    this.edits++;
    this.onChange();
  }

  private drop(path: string): void {
    this.watching.get(path)?.watcher.close();
    this.watching.delete(path);
  }
}
