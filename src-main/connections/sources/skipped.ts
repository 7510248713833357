// What a scan skips is not stored. It gets an id, by which its source can read it again and add it anyway.
import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';

/** An id that is short enough to type. `key` is what identifies the thing in its source. */
export const skippedId = (key: string): string => Buffer.from(digest(key), 'base64url').toString('hex', 0, 4);

export const notFoundAgain = (id: string): AppError =>
  new AppError('not-found', `The scan no longer finds ${id}. Scan again to see what it skips now.`);

/** Runs `add` as one step of Undo. */
export const addAnyway = ({ core, actor }: TaskContext, add: (context: Context) => ItemView[]) =>
  core.write({ command: 'sources.addSkipped', action: 'Added', actor }, add);
