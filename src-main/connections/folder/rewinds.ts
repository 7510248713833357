// A file with older marks is usually an editor's stale buffer, whose missing lines mean nothing. After
// `git revert`, `checkout` or `reset` it has older marks too, but the user meant it. Git tells the two apart.
import { hash } from 'node:crypto';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { numberOf, withMarks } from '../../formats/markdown/marks/version-marks';
import { Git } from '../../platform/git';
import { folderState } from '../../kernel/records/folder-state';
import type { Store } from '../../kernel/store/store';
import { baseOf, type Base } from './bases';
import type { FolderFile } from './disk';
import { gitState } from './git/state';

/**
 * `edit` is a step back from a version that Tend had committed. `doubtful` is any other version that git knows,
 * as after `git stash`, which may not be meant to change anything in Tend.
 */
export type Rewind = 'edit' | 'doubtful' | 'removed';

const knows = async (git: Git, blob: string) => (await git.ask('cat-file', '-e', blob)) !== null;

/** The name that git gives to a version. `like` is another such name, whose length tells the kind of hash. */
function blobOf({ text, marks }: Base, like: string): string {
  const whole = withMarks(text, marks);
  return hash(like.length === 40 ? 'sha1' : 'sha256', `blob ${Buffer.byteLength(whole)}\0${whole}`);
}

async function rewindOf(store: Store, git: Git, file: FolderFile): Promise<Rewind | null> {
  const { name, bytes, marks } = file;
  const base = baseOf(store, name);
  if (!base) return null;
  const stagedBlob = () => git.ask('rev-parse', '--verify', '--quiet', `:./${name}`);
  if (!bytes) {
    const wasTracked = await git.ask('rev-list', '-1', '--reflog', '--', name);
    return wasTracked && !(await stagedBlob()) ? 'removed' : null;
  }
  const isOlder = numberOf(marks) < numberOf(base.marks);
  const blob = isOlder && (await git.ask('hash-object', '--', name));
  if (!blob || !(await knows(git, blob))) return null;
  const { on, commitFailure } = gitState(store);
  const wasCommitted =
    on && !commitFailure && name.startsWith('lists/') && (await knows(git, blobOf(base, blob)));
  return wasCommitted && blob === (await stagedBlob()) ? 'edit' : 'doubtful';
}

/** What git has done to a changed file, if anything. Without git installed, it has done nothing. */
export async function findRewind({ store, env }: Core, file: FolderFile): Promise<Rewind | null> {
  const { path, gitDir } = folderState(store);
  if (path === null || gitDir === null) return null;
  return rewindOf(store, new Git(path, env), file).catch((error: unknown) => {
    if (error instanceof AppError) return null;
    throw error;
  });
}
