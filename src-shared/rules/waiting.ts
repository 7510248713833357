// Reads the user's own words for a wait, such as “waiting on Legal for the sign-off”.
import type { Item } from '../records';
import { findGitHubRefs } from '../text/github-ref';
import { WEEKDAY_NAMES } from '../time/names';
import { ROLE } from './roles';

const WAITS = /\b(?:wait(?:ing)?[ _](?:on|for)[ _]|awaiting |blocked (?:by|on) )/i;
/** A handle, a mail address, a few capitalised words, or "the … team". */
const SOMEONE =
  /^(?:@[\w-]+|[\w.+-]+@[\w.-]*\w|the (?:[\w-]+ ){1,2}team\b|\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*){0,2})/u;
/** A machine, a day or another item, none of which can be asked to hurry. */
const NO_PERSON = new RegExp(
  String.raw`^(?:(?:the|a|an|next|green|flaky|failing|nightly) )*(?:CI|builds?|tests?|checks|pipeline|deploy(?:ment)?|release|merge queue|PR|pull request|tomorrow|week|month|${WEEKDAY_NAMES.join('|')}|(?:TODO|REM)-\d+|#\d+)\b(?! (?:team|manager|owner)\b)`,
  'i',
);
const LONGEST_READ = 300;

/** Whether a status or a title says that someone else has to act. */
export const saysWaiting = (text: string): boolean => WAITS.test(text);

/** The title of a pull request or an issue describes code, such as "Stop waiting for the lock", so it never counts. */
export const titleWaits = (item: Pick<Item, 'description' | 'observed' | 'titleWaitEnded'>): boolean =>
  !item.observed && !item.titleWaitEnded && saysWaiting(item.description);

/** Whether a new title states another wait than the old one. A rewording does not. */
export const statesNewWait = (old: string, next: string): boolean =>
  saysWaiting(next) && (!saysWaiting(old) || whoIsAwaited(old) !== whoIsAwaited(next));

export interface WaitWords {
  /** What comes before the words that say so. */
  before: string;
  /** Who has to act: "waiting on Legal", "awaiting a quote from the venue team". */
  who: string | null;
  /** What comes between those words and "from", such as "a quote". */
  wanted: string;
  /** What follows the name or, without one, the words that say so. */
  after: string;
}

/** It is null when the text does not say that it waits. */
export function readWait(text: string): WaitWords | null {
  const wait = WAITS.exec(text);
  if (!wait) return null;
  const before = text.slice(0, wait.index);
  const rest = text.slice(wait.index + wait[0].length, wait.index + LONGEST_READ);
  const [, wanted = '', source = ''] = /^(.+?) from (.+)/.exec(rest) ?? [];
  const sender = SOMEONE.exec(source)?.[0];
  const first = SOMEONE.exec(rest)?.[0];
  // In "waiting on Ana for the logs from Staging", the first name is the one who has to act.
  if (sender && (!first || first === wanted))
    return { before, who: sender, wanted, after: source.slice(sender.length) };
  return { before, who: first ?? null, wanted: '', after: rest.slice(first?.length) };
}

export const whoIsAwaited = (text: string): string | null =>
  saysWaiting(text) ? (readWait(text)?.who ?? null) : (/(?<![\w.])@[\w-]+/.exec(text)?.[0] ?? null);

/** Whether the words name someone: by a name, a team or a handle, or by a role after “on” or “from”. */
export function namesSomeone(text: string): boolean {
  if (whoIsAwaited(text) || /\breply from \S/i.test(text)) return true;
  return [...text.slice(0, LONGEST_READ).matchAll(/(?:\b|_)(?:on|from|by)[ _]/gi)].some(
    ({ 0: word, index }) => {
      const rest = text.slice(index + word.length, index + LONGEST_READ);
      // Only a status such as “[BLOCKED] on Legal” begins this way. Elsewhere it may be “on Friday”.
      return ROLE.test(rest) || (index === 0 && SOMEONE.test(rest));
    },
  );
}

/** Whether a wait says that it is for CI, an event, a pull request or another item. */
export function awaitsNoPerson(text: string): boolean {
  const words = readWait(text);
  if (!words && /(?:^|\bwaiting )until /i.test(text)) return true;
  const awaited = words ? `${words.who ?? ''}${words.after}` : text.replace(/^(?:on|by) /i, '');
  return NO_PERSON.test(awaited) || findGitHubRefs(awaited)[0]?.start === 0;
}
