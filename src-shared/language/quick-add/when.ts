/** What some words say about a date, time or repeat, and how two such statements combine. */
import { weekdayOf, type Day } from '../../time/day';
import type { PERIOD_TIMES } from './vocabulary';

export interface TimeOfDay {
  hour: number;
  minute: number;
  /** Set when neither am, pm nor the 24-hour form was used: for "5" or for "5:30". */
  open?: 'hour' | 'minutes';
}

export type Period = keyof typeof PERIOD_TIMES;

export interface DayRange {
  from: Day;
  to: Day;
}

export interface NamedDay {
  day: Day;
  /** Only a weekday was named, so a date on that weekday can say which one is meant. */
  weekdayOnly?: boolean;
  /** The RRULE parts that find this day in other months or years, such as `BYMONTHDAY=31` for "the 31st". */
  repeatsOn?: string;
  /** The day moves from year to year in a way that no RRULE follows, as Easter does. */
  irregular?: boolean;
  /** All the days of "next week" or "March 3-5". A repeat runs for these days only. */
  range?: DayRange;
  /** The last day of "this weekend", when any day up to it will do. */
  lastDay?: Day;
  /** It came after "until", so it ends a repeat instead of starting it. */
  isEnd?: boolean;
  /** The words, when they name a day that does not exist. */
  impossible?: string;
}

export interface When {
  date?: NamedDay;
  clock?: TimeOfDay;
  /** The further times of "at 8am, 2pm and 8pm". */
  otherClocks?: TimeOfDay[];
  /** For "20 minutes before 3pm". It is negative for "before". */
  minutesLater?: number;
  zone?: string;
  /** The time is in the hour that autumn shows twice, and is meant for the second time round. */
  secondPass?: boolean;
  /** `day` is the end of the day, which has no time. */
  period?: Period | 'day';
  partOfPeriod?: 'early' | 'late';
  repeat?: {
    rule: string;
    /** The rule that is meant instead when a start is named: "every second Monday" is then every other one. */
    ruleFromStart?: string;
    step?: number;
    timesADay?: number;
  };
  fromCompletion?: boolean;
  /** The weekdays that a repeat leaves out, as RRULE codes. */
  except?: string[];
  ending?: { until: Day } | { days: number } | { count: number };
}

/** Two names for one day, as in "Thursday, March 25", are that day. */
function sameDay(a: NamedDay, b: NamedDay): NamedDay | null {
  const [loose, exact] = a.weekdayOnly ? [a, b] : [b, a];
  if (exact.impossible) return exact;
  const agree = loose.weekdayOnly ? weekdayOf(loose.day) === weekdayOf(exact.day) : loose.day === exact.day;
  return agree ? { ...exact, lastDay: undefined } : null;
}

/** Returns null when the two contradict each other. */
export function combine(a: When, b: When): When | null {
  const both = { ...a, ...b };
  for (const key of Object.keys(b).filter((each) => each in a)) {
    const date = key === 'date' && a.date && b.date && sameDay(a.date, b.date);
    if (date) both.date = date;
    else if (key === 'otherClocks') both.otherClocks = [a, b].flatMap((when) => when.otherClocks ?? []);
    else if (a[key as keyof When] !== b[key as keyof When]) return null;
  }
  return both;
}
