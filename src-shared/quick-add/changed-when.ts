import { readWhen } from './read-line';
import { dayOf, dueOf, timeOf, type Due } from '../time/day';
import type { Moment } from '../time/moment';
import type { Repeat } from '../time/repeat';

const ONLY_A_TIME = /^(?:at )?(?:\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d|noon)$/i;
const NAMES_A_START = /\b(?:start|begin|from(?! completion))/i;

/** "Every week" names no day, unlike "every 15th" or "every week starting Monday". */
const namesNoDay = (phrase: string, repeat: Repeat) =>
  !repeat.rule.includes('BY') && !NAMES_A_START.test(phrase);

/**
 * Reads what was typed for an item that is now due at `from`. The phrase is read from today, and what it
 * leaves unsaid, the day or the time, stays as it was.
 */
export function readChangedWhen(phrase: string, from: Due | null, now: Moment, locale: string) {
  let when = readWhen(phrase, { now, locale });
  if (!when || !from) return when;
  const day = dayOf(from);
  if (when.repeat ? namesNoDay(phrase, when.repeat) : ONLY_A_TIME.test(phrase) && day > now.today)
    when = readWhen(phrase, { now: { ...now, today: day, local: `${day}T00:00` }, locale }) ?? when;
  if (timeOf(when.due) !== null) return when;
  const due = dueOf(when.due, timeOf(from));
  return { due, repeat: when.repeat && { ...when.repeat, start: due } };
}
