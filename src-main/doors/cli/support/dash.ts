// In a shell, a lone dash stands for standard input or output.
import { resolve } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import type { Caller } from './caller';

export const textFrom = async (caller: Caller, words: string[]): Promise<string> =>
  words.join(' ') === '-' ? (await caller.readInput()).trimEnd() : words.join(' ');

export function pathFrom(folder: string, path: string): string {
  if (path !== '-') return resolve(folder, path);
  throw new AppError('bad-input', 'Give a path. Tend does not read or write a file through “-”.');
}
