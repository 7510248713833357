// For commands whose secret is typed at a prompt and kept in the keychain, unless a variable stands in for both.
import { AppError } from '../../../../src-shared/errors';
import type { Caller } from './caller';

export async function askSecretFor(
  caller: Caller,
  feature: string,
  secret: 'password' | 'passphrase',
  variable: string,
  question: string,
): Promise<string> {
  if (!caller.ownProcess().stdin.isTTY)
    throw new AppError(
      'needs-answer',
      `${feature} needs a ${secret}. Run this in a terminal, or set ${variable}.`,
    );
  const typed = await (await import('./secret-prompt')).askSecret(question);
  if (typed === '') throw new AppError('bad-input', `No ${secret} was given, so nothing has changed.`);
  return typed;
}

/** The window offers to keep a secret until Tend quits. A command has the variable instead. */
export const withoutKeychain =
  (variable: string) =>
  (error: unknown): never => {
    if (!(error instanceof AppError) || error.code !== 'needs-answer') throw error;
    throw new AppError(
      error.code,
      `The system keychain is missing or locked. Unlock it and try again, or set ${variable}.`,
    );
  };
