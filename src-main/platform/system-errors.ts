import { AppError, messageOf } from '../../src-shared/errors';

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'it is locked or permission is denied',
  EBUSY: 'another program has locked it',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'it is missing or its folder does not exist',
  EISDIR: 'it is a folder',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
};

/** Says why a file could not be used, in words that can follow "because". */
export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error).replace(/\.$/, '');

/** Waits for `work`, and turns its failure into an error that names the path and the cause. */
export async function explainReadError<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new AppError('bad-input', `${path} cannot be read, because ${causeOf(cause)}.`, { cause });
  }
}
