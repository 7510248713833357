import { AppError } from '../../../src-shared/errors';

export const DAMAGED = 'Tend’s store is damaged. The file has been left as it is.';
export const TOO_NEW = 'It was written by a newer version of Tend. Update Tend to open it.';

/** The store's file is damaged, empty or too new, so restoring a backup would help. */
export class UnusableStore extends AppError {
  constructor(message: string, options?: ErrorOptions) {
    super('unavailable', message, options);
  }
}

export const isUnusable = (error: unknown): boolean => explainStoreFailure(error) instanceof UnusableStore;

const CAUSES: [RegExp, string][] = [
  [
    /^(?:SQLITE_FULL|ENOSPC|EFBIG|EDQUOT)/,
    'The disk is full, so this was not saved. Free some space and try again.',
  ],
  [/^SQLITE_(?:BUSY|LOCKED)/, 'Another program is holding Tend’s store, so this was not saved. Try again.'],
  [/^(?:SQLITE_(?:READONLY|CANTOPEN|PERM)|EACCES|EROFS)/, 'Tend is not allowed to write to its data folder.'],
  [/^SQLITE_IOERR/, 'The disk failed or is full, so this was not saved. Check the disk and try again.'],
];

/** Puts a storage failure into the user's words; any other error passes through. */
export function explainStoreFailure(error: unknown): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return new UnusableStore(DAMAGED, { cause: error });
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  return cause ? new AppError('unavailable', cause[1], { cause: error }) : error;
}
