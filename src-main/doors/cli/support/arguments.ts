import { InvalidArgumentError } from 'commander';
import { AppError } from '../../../../src-shared/errors';
import type { Series } from '../../../../src-shared/language/quick-add/changed-when';
import { isDay, type Day, type Due } from '../../../../src-shared/time/day';
import { environmentLocale } from '../../../platform/environment';
import type { Cli } from './command-group';

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Reads one of a few words, in any letter case. Shell completion offers the reader's `words`. */
export function oneOf<Word extends string>(words: readonly Word[]) {
  const read = (text: string): Word => {
    const word = words.find((each) => each.toLowerCase() === text.toLowerCase());
    if (!word) throw new InvalidArgumentError(`It must be one of ${words.join(', ')}.`);
    return word;
  };
  return Object.assign(read, { words });
}

export const localeOf = (env: NodeJS.ProcessEnv): string => environmentLocale(env) ?? 'en-US';

/**
 * A date in quick-add's words. For an item that is due at `from`, what the words leave unsaid stays as it was.
 * `2027-03-12` is exact, so a script can take a time away with it.
 */
export async function when({ connection, env }: Cli, text: string, from: Due | null = null, series?: Series) {
  const { readChangedWhen } = await import('../../../../src-shared/language/quick-add/changed-when');
  const now = await connection.call('clock.now', {});
  const found = readChangedWhen(text.trim(), isDay(text.trim()) ? null : from, now, localeOf(env), series);
  if (!found) throw new AppError('bad-input', `“${text}” is not a date. Try “fri 3pm” or 2027-03-12.`);
  return found;
}

/** Like `when`, for looking back: “monday” and “March 9” are the latest such days up to today. */
export async function pastDay({ connection, env }: Cli, text: string): Promise<Day> {
  if (/^[\d-]+$/.test(text)) return text;
  const { readPastDay } = await import('../../../../src-shared/language/quick-add/past-day');
  const day = readPastDay(text.trim(), await connection.call('clock.now', {}), localeOf(env));
  if (day) return day;
  throw new AppError('bad-input', `“${text}” is not a day up to today. Try yesterday, monday or 2027-03-01.`);
}

/** What a todo waits for, in quick-add's words. */
export async function condition({ connection, env }: Cli, text: string) {
  const { readWait } = await import('../../../../src-shared/language/quick-add/condition');
  const found = readWait(text, { now: await connection.call('clock.now', {}), locale: localeOf(env) });
  if (found) return found;
  throw new AppError(
    'bad-input',
    `“${text}” is not a condition. Try “acme/sdk#55 merges” or “after TODO-7”.`,
  );
}
