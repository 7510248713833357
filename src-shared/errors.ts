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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toErrorBody(error: unknown): ErrorBody {
  return { code: error instanceof AppError ? error.code : 'failed', message: messageOf(error) };
}
