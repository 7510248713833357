import { AppError, messageOf, systemCause } from '../../src-shared/errors';

/** Says why a file could not be used, in words that can follow "because". */
export const causeOf = (error: unknown): string => systemCause(error) ?? messageOf(error).replace(/\.$/, '');

/** Waits for `work`, and turns its failure into an error that names the path and the cause. */
export async function explainReadError<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new AppError('bad-input', `${path} cannot be read, because ${causeOf(cause)}.`, { cause });
  }
}
