import { weekdayFrom } from '../../time/calendar';
import { addDays, weekdayOf, type Day } from '../../time/day';
import type { Moment } from '../../time/moment';
import { readWholePhrase } from './read-line';

/** Reads a day for looking back. The grammar looks ahead, but here “monday” and “March 9” are the latest such days. */
export function readPastDay(phrase: string, now: Moment, locale: string): Day | null {
  const dateFrom = (today: Day) => readWholePhrase(phrase, { now: { ...now, today }, locale })?.when.date;
  const date = dateFrom(now.today);
  if (!date || date.impossible) return null;
  if (date.weekdayOnly) return weekdayFrom(addDays(now.today, -6), weekdayOf(date.day));
  if (date.day <= now.today) return date.day;
  // Read from a year ago, a date without a year keeps its month and day, whereas “tomorrow” does not.
  const earlier = dateFrom(addDays(now.today, -364))?.day;
  return earlier && earlier <= now.today && earlier.slice(5) === date.day.slice(5) ? earlier : null;
}
