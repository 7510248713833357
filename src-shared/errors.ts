export type ErrorCode =
  /** The request itself is wrong. */
  | 'bad-input'
  | 'not-found'
  /** Nothing changed, because the user has to answer a question first. */
  | 'needs-answer'
  /** The record is no longer as the request assumed. */
  | 'conflict'
  /** This caller may not run this command. */
  | 'forbidden'
  /** The store, the disk or an outside service cannot be used now. */
  | 'unavailable'
  | 'failed';

/** An error as it crosses IPC or the socket. */
export interface ErrorBody {
  code: ErrorCode;
  message: string;
}

/** An error whose message is written for the user: what happened, and what to do next. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'AppError';
  }
}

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

/** An error from the operating system. Its message reads like “EMFILE: too many open files, open '/x'”. */
type SystemError = Error & { code?: string; syscall?: string; path?: string };

/** The cause of an error from the operating system, in words that can follow "because". Any other has none. */
export function systemCause(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = '', syscall, message } = error as SystemError;
  if (CAUSES[code] || !syscall) return CAUSES[code];
  const words = /\b[A-Z][A-Z\d_]+: ([^,]+)/.exec(message)?.[1];
  return words ? `the system reports “${words}”` : 'the system refused it';
}

/** What to tell the user about an error. It never holds a code of the operating system. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = systemCause(error);
  if (!cause) return error.message;
  const { path } = error as SystemError;
  return `${path ? `${path} could not be used` : 'That failed'}, because ${cause}.`;
}

export function toErrorBody(error: unknown): ErrorBody {
  return { code: error instanceof AppError ? error.code : 'failed', message: messageOf(error) };
}
