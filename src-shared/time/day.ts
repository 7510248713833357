/** A calendar day, `YYYY-MM-DD`. It belongs to no zone. */
export type Day = string;
/** A wall-clock time, `HH:mm`. */
export type Time = string;
/** A day, or a day and wall-clock time as `YYYY-MM-DDTHH:mm`. These sort correctly as text. */
export type Due = string;
/** An ISO instant in UTC. */
export type Instant = string;

export const DAY_MS = 86_400_000;

// Days are counted on the UTC calendar, the only one in which every day is equally long.
const epochOf = (day: Day): number => Date.parse(`${day}T00:00:00Z`);

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const epoch = epochOf(text);
  return !Number.isNaN(epoch) && new Date(epoch).toISOString().startsWith(text);
}

export function isTime(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

export function isDue(text: string): boolean {
  return isDay(text.slice(0, 10)) && (text.length === 10 || (text[10] === 'T' && isTime(text.slice(11))));
}

export const dayOf = (due: Due): Day => due.slice(0, 10);

export const timeOf = (due: Due): Time | null => (due.length > 10 ? due.slice(11, 16) : null);

export const dueOf = (day: Day, time: Time | null): Due => (time ? `${day}T${time}` : day);

export function addDays(day: Day, days: number): Day {
  return new Date(epochOf(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Positive when `to` is later. Times of day are ignored. */
export function daysBetween(from: Due, to: Due): number {
  return Math.round((epochOf(dayOf(to)) - epochOf(dayOf(from))) / DAY_MS);
}

/** It is false when either instant is unknown. */
export const isLater = (a: Instant | null | undefined, b: Instant | null | undefined): boolean =>
  Date.parse(a ?? '') > Date.parse(b ?? '');

/** 0 is Sunday. */
export const weekdayOf = (day: Day): number => new Date(epochOf(day)).getUTCDay();

/** The plan of a todo that has no day yet. As text it sorts after every day, so it always counts as later. */
export const SOMEDAY = 'someday';

/** What the words of a date said beyond its day and time. `records/due-fields.ts` explains both. */
export interface DueDetails {
  dueThrough?: Day;
  secondPass?: Due;
}
