/** Turns what a line says about time into one due date and one repeat. */
import {
  addDays,
  dayOf,
  dueOf,
  timeOf,
  weekdayOf,
  type Due,
  type DueDetails,
  type Time,
} from '../../time/day';
import { convertZone } from '../../time/moment';
import type { Repeat } from '../../time/repeat';
import type { LineContext } from './part';
import { resolveRepeat } from './resolve-repeat';
import { isAfterMidnight, timesOf } from './resolve-time';
import type { When } from './when';

export interface Timing {
  due: Due;
  repeat: Repeat | null;
  details?: DueDetails;
}

/** It is null when the parts do not make sense together, as in "2 hours before Friday". */
export type Resolved = Timing | { problem: string } | null;

function once(when: When, time: Time | null, { now }: LineContext): Due {
  const { today, local } = now;
  const { date, zone = now.zone, minutesLater } = when;
  const dueOn = (day: string): Due => {
    const due = convertZone(dueOf(day, time), zone, now.zone);
    if (!minutesLater) return due;
    return new Date(Date.parse(`${due}Z`) + minutesLater * 60_000).toISOString().slice(0, 16);
  };
  const isAhead = (due: Due): boolean => time !== null && due > local;
  if (!date) {
    if (time === null) return today;
    // In a day that runs past midnight, some of tomorrow's times have gone by too.
    return [0, 1].map((days) => dueOn(addDays(today, days))).find(isAhead) ?? dueOn(addDays(today, 2));
  }
  if (isAfterMidnight(when, time)) {
    // Typed at half past midnight, "tonight at 1am" is in half an hour.
    const isTonight = date.day === today || (date.weekdayOnly && weekdayOf(date.day) === weekdayOf(today));
    if (!isTonight) return dueOn(addDays(date.day, 1));
    return date.day === dayOf(local) && isAhead(dueOn(today)) ? dueOn(today) : dueOn(addDays(today, 1));
  }
  if (date.weekdayOnly && weekdayOf(date.day) === weekdayOf(today) && isAhead(dueOn(today)))
    return dueOn(today);
  // "tonight" typed at 22:00 is not already overdue.
  if (!when.clock && date.day === today && !isAhead(dueOn(today))) return today;
  return dueOn(date.day);
}

function detailsOf(when: When, due: Due, time: Time | undefined, { now }: LineContext): DueDetails | null {
  const { date, zone, minutesLater } = when;
  if (!time) return date?.lastDay && date.lastDay > due && !date.isEnd ? { dueThrough: date.lastDay } : null;
  // A time from another zone converts back to itself, unless it fell in the second turn of a doubled hour.
  const comesBack = !zone || minutesLater || timeOf(convertZone(due, now.zone, zone)) === time;
  return when.secondPass || !comesBack ? { secondPass: due } : null;
}

export function resolve(when: When, context: LineContext): Resolved {
  if (when.date?.impossible) return { problem: `${when.date.impossible} is not a date that exists.` };
  const times = timesOf(when, context);
  if (when.minutesLater !== undefined && (!when.clock || when.repeat)) return null;
  if (when.repeat) return resolveRepeat(when, when.repeat, times, context.now);
  if (when.otherClocks) return null;
  const due = once(when, times[0] ?? null, context);
  const details = detailsOf(when, due, times[0], context);
  return { due, repeat: null, ...(details && { details }) };
}
