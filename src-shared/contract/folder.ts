import * as z from 'zod';
import type { Instant } from '../time/day';
import { read, task, write } from './define';
import * as field from './fields';
import { todoFields } from './todos';

export interface GitStatus {
  /** How many of Tend's commits wait to be pushed. */
  unpushed: number;
  pushedAt: Instant | null;
  /** Why the latest commit or push failed. */
  problem: string | null;
}

export interface FolderStatus {
  /** Null while no Markdown folder is chosen. */
  path: string | null;
  syncedAt: Instant | null;
  /** What kept the latest pass from reading or writing a file. */
  problem: string | null;
  /** Null while git is off. */
  git: GitStatus | null;
}

export interface Exported {
  path: string;
  files: number;
  /** The `.bak` files that hold text which the export replaced. */
  keptAside: string[];
}

export const folderContract = {
  'folder.status': read<FolderStatus>()('user', field.nothing),
  /** Null stops keeping a folder, and leaves its files where they are. */
  'folder.choose': task<FolderStatus>()('user', () => z.strictObject({ path: field.path().nullable() })),
  /** Takes in outside edits, then writes what has changed. Without a folder it does nothing. */
  'folder.sync': task<FolderStatus>()('user', field.nothing),
  /** The same, but it also tries a failed commit or push again at once, and waits for the push. */
  'folder.retry': task<FolderStatus>()('user', field.nothing),
  /** Whether list changes are committed and pushed. Choosing another folder turns it off. */
  'folder.git': task<FolderStatus>()('user', () => z.strictObject({ on: z.boolean() })),
  /** Pushes the commits that wait. */
  'folder.push': task<FolderStatus>()('app', field.nothing),
  /** Takes a file's version of a todo, and brings the todo back if it is in Trash. */
  'folder.accept': write<{ id: string }>('Edited')('app', () =>
    z.strictObject({ id: field.id(), fields: todoFields().partial() }),
  ),
  /** Writes the Markdown folder once, without following it. Without `merge`, it asks before it changes another TODO.md. */
  'folder.export': task<Exported>()('user', () =>
    z.strictObject({ path: field.path(), merge: z.boolean().default(false) }),
  ),
};
