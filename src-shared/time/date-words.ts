// The one place that words days and times for people. A sentence is worded when it is made, and is text from then on.
import { dayOf, daysBetween, isDue, timeOf, type Day, type Due, type Time } from './day';

/** Tend's own words are English, so a user of another language gets English dates with the day first. */
const DEFAULT_LOCALE = 'en-GB';

let ownLocale = DEFAULT_LOCALE;
let override = (): string | undefined => undefined;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Each process and thread calls this when it starts. */
export function setDateLocale(usersLocale: string): void {
  ownLocale = usersLocale;
}

/** Whenever `find` gives a locale, it is used in place of the process's own. */
export function overrideDateLocale(find: typeof override): void {
  override = find;
}

export function dateLocale(): string {
  const locale = override() ?? ownLocale;
  return locale.startsWith('en') ? locale : DEFAULT_LOCALE;
}

/** Wall-clock values are formatted as UTC, so that no zone can shift them. */
function format(wallClock: string, options: Intl.DateTimeFormatOptions): string {
  const locale = dateLocale();
  const key = locale + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formats.set(key, formatter);
  return formatter.format(new Date(`${wallClock}Z`));
}

const formatDayOf = (due: Due, options: Intl.DateTimeFormatOptions) => format(`${dayOf(due)}T00:00`, options);

const yearIfOther = (day: Day, today: Day) => (day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric');

/** `15:00` or `3:00 PM`. Seconds are shown if the time has them. */
export const formatTime = (time: Time): string =>
  format(`2000-01-01T${time}`, { timeStyle: time.length > 5 ? 'medium' : 'short' });

function withTime(words: string, due: Due): string {
  const time = timeOf(due);
  return time ? `${words}, ${formatTime(time)}` : words;
}

/** `10 March` */
export const dateName = (due: Due, month: 'short' | 'long' = 'long'): string =>
  formatDayOf(due, { day: 'numeric', month });

/** `Wednesday 10 March` */
export const dayName = (due: Due): string =>
  formatDayOf(due, { weekday: 'long', day: 'numeric', month: 'long' });

/** `Wed 10 March`, with the year when it is another one. */
export const formatDay = (day: Day, today: Day, month: 'short' | 'long' = 'long'): string =>
  formatDayOf(day, { weekday: 'short', day: 'numeric', month, year: yearIfOther(day, today) });

/** `April`, for `2027-04`. */
export const formatMonth = (month: string, today: Day): string =>
  formatDayOf(`${month}-01`, { month: 'long', year: yearIfOther(month, today) });

export const formatDue = (due: Due, today: Day, month?: 'short'): string =>
  withTime(formatDay(dayOf(due), today, month), due);

/** `10 Mar 2027, 15:00`, which is right on whatever day it is read. */
export const fullDue = (due: Due): string =>
  withTime(formatDayOf(due, { day: 'numeric', month: 'short', year: 'numeric' }), due);

/** `tomorrow, 15:00`, `Friday` or `2 days ago`: lower case, to stand inside a sentence. */
export function relativeDue(due: Due, today: Day): string {
  const days = daysBetween(today, due);
  if (days < -1) return `${-days} days ago`;
  if (days <= 1) return withTime(['yesterday', 'today', 'tomorrow'][days + 1] ?? '', due);
  return days < 7 ? withTime(formatDayOf(due, { weekday: 'long' }), due) : formatDue(due, today, 'short');
}

/** When a snooze ends, to follow “until”. */
export const snoozeEnd = (
  { snoozedUntil }: { snoozedUntil: Due | null },
  inWords: (due: Due) => string,
): string => (snoozedUntil === null ? 'it has activity' : inWords(snoozedUntil));

/** Words the value of a field or column that holds a date. Any other value is the user's text, and stays. */
export const fieldInWords = (name: string, value: string): string =>
  /^(?:due|planned|done|snoozed)/.test(name) && isDue(value) ? fullDue(value) : value;
