import { shorten } from '../../text';

const MOST_NAMED = 3;

/** Tells the user why a line got no date. It is null when every time word was read. */
export function unreadNotice(unread: string[]): string | null {
  if (unread.length === 0) return null;
  const quoted = unread.slice(0, MOST_NAMED).map((words) => `“${shorten(words, 80)}”`);
  return `No date is set, because Tend could not read ${quoted.join(' or ')}.`;
}

/** Tells the user why a todo does not wait. */
export const unreadWaitNotice = (words: string | null | undefined): string | null =>
  words ? `It will not wait, because Tend could not read “${shorten(words, 80)}” as a condition.` : null;
