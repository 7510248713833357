import { AppError } from '../../src-shared/errors';

const CAUSES: [RegExp, string][] = [
  [
    /^(?:SQLITE_FULL|ENOSPC|EDQUOT)/,
    'The disk is full, so this was not saved. Free some space and try again.',
  ],
  [/^SQLITE_(?:BUSY|LOCKED)/, 'Another program is holding Tend’s store, so this was not saved. Try again.'],
  [/^(?:SQLITE_(?:READONLY|CANTOPEN|PERM)|EACCES|EROFS)/, 'Tend is not allowed to write to its data folder.'],
  [/^SQLITE_IOERR/, 'The disk failed or is full, so this was not saved. Check the disk and try again.'],
  [/^SQLITE_(?:CORRUPT|NOTADB)/, 'Tend’s store is damaged. The file has been left as it is.'],
];

/** Puts a storage failure into the user's words; any other error passes through. */
export function explainStoreFailure(error: unknown): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  return cause ? new AppError('unavailable', cause[1], { cause: error }) : error;
}
