import { join } from 'node:path';
import log from 'electron-log/node';
import { AppError } from '../../../../src-shared/errors';

export function startLog(home: string): void {
  log.transports.file.resolvePathFn = () => join(home, 'logs', 'tend.log');
  log.transports.file.writeOptions = { flag: 'a', mode: 0o600, encoding: 'utf8' };
  log.transports.console.level = false;
}

export function logNote(note: string): void {
  log.info(note);
}

/** An error's kind and where it arose. Its message is left out, since it may quote an item or a token. */
function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const code = 'code' in error && typeof error.code === 'string' ? ` ${error.code}` : '';
  const stack = error.stack ?? '';
  const start = stack.indexOf(error.message);
  const frames = error instanceof AppError || start < 0 ? '' : stack.slice(start + error.message.length);
  return `${error.name}${code}${frames}`;
}

export function logFailure(doing: string, error: unknown): void {
  log.error(`${doing}: ${describeFailure(error)}`);
}
