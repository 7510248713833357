import { addDays, isDay, weekdayOf, type Day } from '../../time/day';

export const pad = (n: number, width = 2): string => String(n).padStart(width, '0');
export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): number => Number(day.slice(5, 7));

export const YEAR = "(?:(?:19|20)\\d\\d|'\\d\\d|(?:next|this) year)";

/** The year that a text matching YEAR, or its last two digits, stands for. */
export function yearFrom(text: string, today: Day): number {
  if (text.endsWith('year')) return yearOf(today) + (text.startsWith('next') ? 1 : 0);
  return text.length === 4 ? Number(text) : 2000 + Number(text.slice(-2));
}

export function dayFrom(year: number, month: number, date: number): Day | null {
  const day = `${pad(year, 4)}-${pad(month)}-${pad(date)}`;
  return isDay(day) ? day : null;
}

/** A month past 12 runs on into the following years. */
export const lastOfMonth = (year: number, month: number): Day =>
  new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);

export function addMonths(day: Day, months: number): Day {
  const last = lastOfMonth(yearOf(day), monthOf(day) + months);
  return day.slice(8) < last.slice(8) ? last.slice(0, 8) + day.slice(8) : last;
}

/** The unit is any spelling from the vocabulary, or its first letter. */
export function addUnits(day: Day, amount: number, unit: string): Day {
  const days = { d: 1, w: 7, f: 14 }[unit.charAt(0)];
  if (days) return addDays(day, amount * days);
  return addMonths(day, amount * ({ q: 3, y: 12 }[unit.charAt(0)] ?? 1));
}

/** A negative amount counts back. */
export function addWorkingDays(from: Day, amount: number): Day {
  let day = from;
  for (let left = Math.abs(amount); left > 0;) {
    day = addDays(day, Math.sign(amount));
    if (weekdayOf(day) % 6 !== 0) left--;
  }
  return day;
}

export const weekdayFrom = (from: Day, weekday: number): Day =>
  addDays(from, (weekday - weekdayOf(from) + 7) % 7);

/** Weeks start on Monday. */
export const inNextWeek = (today: Day, weekday: number): Day =>
  weekdayFrom(weekdayFrom(addDays(today, 1), 1), weekday);

/** The first such date from today on. Leap days can be eight years apart. */
export function comingDate(today: Day, month: number, date: number): Day | null {
  for (let ahead = 0; ahead <= 8; ahead++) {
    const day = dayFrom(yearOf(today) + ahead, month, date);
    if (day && day >= today) return day;
  }
  return null;
}

export function comingDayOfMonth(today: Day, date: number): Day | null {
  for (let ahead = 0; ahead <= 2; ahead++) {
    const month = addMonths(today, ahead);
    const day = dayFrom(yearOf(month), monthOf(month), date);
    if (day && day >= today) return day;
  }
  return null;
}

const orders = new Map<string, boolean>();

/** Whether a locale writes the day before the month. A tag that cannot be read counts as en-US. */
export function isDayFirst(locale: string): boolean {
  let dayFirst = orders.get(locale);
  if (dayFirst === undefined) {
    try {
      const format = new Intl.DateTimeFormat([locale, 'en-US'], { timeZone: 'UTC' });
      const order = format.formatToParts(0).map((part) => part.type);
      dayFirst = order.indexOf('day') < order.indexOf('month');
    } catch {
      dayFirst = false;
    }
    orders.set(locale, dayFirst);
  }
  return dayFirst;
}
