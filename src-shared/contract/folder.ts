import * as z from 'zod';
import type { Instant } from '../time/day';
import { irreversible, read, task, write } from './define';
import * as field from './fields';
import { itemFields } from './items';

export interface GitStatus {
  /** How many of Tend's commits wait to be pushed. */
  unpushed: number;
  pushedAt: Instant | null;
  /** Why the latest commit or push failed. */
  problem: string | null;
}

/** Why Tend takes in nothing, writes nothing and pushes nothing for now. */
export interface FolderPause {
  reason: 'operation' | 'detached' | 'branch' | 'locked' | 'markers' | 'away' | 'empty' | 'other-tend';
  /** The cause in words, with what would end it. */
  why: string;
  /** The branch that is checked out, when that is the reason. */
  branch?: string;
}

export interface FolderStatus {
  /** Null while no Markdown folder is chosen. */
  path: string | null;
  syncedAt: Instant | null;
  /** What kept the latest pass from reading or writing a file, including a pause and conflict copies. */
  problem: string | null;
  /** What Tend could not use in the latest outside edit of TODO.md, and which files are about to move. */
  remarks: string[];
  paused: FolderPause | null;
  /** The branch on which Tend keeps the files, whether or not it commits. Null outside a repository. */
  branch: string | null;
  conflictCopies: string[];
  /** Null while git is off. */
  git: GitStatus | null;
}

/** A mistyped path names a new folder, so the user is told of each one that Tend makes. */
export interface Made {
  /** The folder did not exist before. */
  made: boolean;
}

export interface Exported extends Made {
  path: string;
  files: number;
  /** The `.bak` files that hold text which the export replaced. */
  keptAside: string[];
}

export const folderContract = {
  'folder.status': read<FolderStatus>()('user', field.nothing),
  /** Null stops keeping a folder, and leaves its files where they are. An emptied folder is filled again. */
  'folder.choose': irreversible<FolderStatus & Made>('Changed the Markdown folder')('user', () =>
    z.strictObject({ path: field.path().nullable() }),
  ),
  /** Takes in outside edits, then writes what has changed. Without a folder it does nothing. */
  'folder.sync': task<FolderStatus>()('user', () => z.strictObject({ push: z.boolean().default(true) })),
  /** Syncs only if a file was edited outside, and so does not wait for Tend's own changes to be written. */
  'folder.takeInEdits': task<null>()('app', field.nothing),
  /** Syncs, and also tries a failed commit or push again at once, and waits briefly for the push. */
  'folder.retry': task<FolderStatus>()('user', field.nothing),
  /** Whether list changes are committed and pushed. Choosing another folder turns it off. */
  'folder.git': irreversible<FolderStatus>('Switched the folder’s git')('user', () =>
    z.strictObject({ on: z.boolean() }),
  ),
  /** Keeps the files on this branch from now on. It has to be checked out. */
  'folder.branch': irreversible<FolderStatus>('Changed the folder’s branch')('user', () =>
    z.strictObject({ branch: z.string().min(1).max(1000) }),
  ),
  /** Keeps a folder that another Tend has kept, and takes in what that one wrote. The other Tend then pauses. */
  'folder.takeOver': irreversible<FolderStatus>('Took the folder over')('user', field.nothing),
  /** Pushes the commits that wait, and waits for the outcome. */
  'folder.push': task<FolderStatus>()('user', field.nothing),
  /** Takes a file's version of a todo, and brings the todo back if it is in Trash. */
  'folder.accept': write<{ id: string }>('Edited')('app', () =>
    z.strictObject({ id: field.id(), fields: itemFields() }),
  ),
  /** Writes the Markdown folder once, without following it. Without `merge`, it asks before it changes another TODO.md. */
  'folder.export': task<Exported>()('user', () =>
    z.strictObject({ path: field.path(), merge: z.boolean().default(false) }),
  ),
};
