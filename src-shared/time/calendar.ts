// The calendar arithmetic behind a date phrase. Quick-add, mail and the sweep all count with it.
import { addDays, daysBetween, isDay, weekdayOf, type Day } from './day';

export const pad = (n: number, width = 2): string => String(n).padStart(width, '0');
export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): number => Number(day.slice(5, 7));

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

/** The unit is day, week, fortnight, month, quarter or year. Only its first letter counts. */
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

/** How many working days there are after one day, up to and including a later one. */
export function workingDaysBetween(from: Day, to: Day): number {
  const weeks = Math.floor(daysBetween(from, to) / 7);
  let count = weeks * 5;
  for (let day = addDays(from, weeks * 7); addWorkingDays(day, 1) <= to; day = addWorkingDays(day, 1))
    count++;
  return count;
}

export const weekdayFrom = (from: Day, weekday: number): Day =>
  addDays(from, (weekday - weekdayOf(from) + 7) % 7);

/** A weekday by itself never means today. */
export const comingWeekday = (today: Day, weekday: number): Day => weekdayFrom(addDays(today, 1), weekday);

/** Weeks start on Monday. */
export const mondayOf = (day: Day): Day => weekdayFrom(addDays(day, -6), 1);

export const inNextWeek = (today: Day, weekday: number): Day => weekdayFrom(comingWeekday(today, 1), weekday);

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
