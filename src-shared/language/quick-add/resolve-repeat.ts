/** Puts a repeat together from its rule, its days, its exceptions, its start and its end. */
import { addDays, dayOf, dueOf, weekdayOf, type Day, type Due, type Time } from '../../time/day';
import { momentAt, type Moment } from '../../time/moment';
import { firstOccurrence, nextOccurrence, repeatProblem, type Repeat } from '../../time/repeat';
import { dueIn } from '../../time/series';
import { isAfterMidnight } from './resolve-time';
import { DAY_CODES } from '../../time/names';
import type { NamedDay, When } from './when';

/** Lets the date say on which day the repeat comes, as in "every year on Thanksgiving". */
function onDay(rule: string, date: NamedDay | undefined): string | null {
  if (!date || rule.includes('BY') || !/MONTHLY|YEARLY/.test(rule)) return rule;
  if (date.irregular) return null;
  const isYearly = rule.includes('YEARLY');
  if (date.weekdayOnly) {
    // "every 3 months on Friday" keeps to the place that its first Friday has in the month.
    const place = Math.ceil(Number(date.day.slice(8)) / 7);
    return isYearly ? null : `${rule};BYDAY=${place === 5 ? -1 : place}${DAY_CODES[weekdayOf(date.day)]}`;
  }
  return date.repeatsOn?.startsWith('BYMONTH=') === isYearly ? `${rule};${date.repeatsOn}` : rule;
}

/** Changes the weekdays of a daily or weekly rule. Other rules have none to change, and give null. */
function withWeekdays(rule: string, change: (codes: string[]) => string[]): string | null {
  const [, head, days] = /^(FREQ=WEEKLY(?:;INTERVAL=\d+)?);BYDAY=([A-Z,]+)$/.exec(rule) ?? [];
  if (!head && rule !== 'FREQ=DAILY') return null;
  const codes = change(days?.split(',') ?? [...DAY_CODES.slice(1), 'SU']);
  return codes.length > 0 ? `${head ?? 'FREQ=WEEKLY'};BYDAY=${codes.join(',')}` : null;
}

const dayAfter = (code: string): string => DAY_CODES[(DAY_CODES.indexOf(code) + 1) % 7] ?? code;

function ruleOf(when: When, base: string, time: Time | null): string | null {
  const { date, except } = when;
  let rule = onDay(base, date);
  if (rule && except) rule = withWeekdays(rule, (codes) => codes.filter((code) => !except.includes(code)));
  if (rule?.includes('BY') && isAfterMidnight(when, time))
    return withWeekdays(rule, (codes) => codes.map(dayAfter));
  return rule;
}

/** The first occurrence from a day on, leaving out the times of today that have gone by. */
function startOf(rule: string, from: Day, isNamed: boolean, times: Time[], now: Moment): Due | null {
  const day = firstOccurrence(rule, from);
  if (day === null || times[0] === undefined) return day;
  const ahead = day === now.today ? times.find((time) => dueOf(day, time) > now.local) : times[0];
  if (ahead) return dueOf(day, ahead);
  // "every year on March 10 at 9am", typed later that day, must not slip to the 11th.
  if (isNamed && !rule.includes('BY') && !rule.startsWith('FREQ=DAILY'))
    return nextOccurrence({ rule, start: dueOf(day, times[0]) }, day);
  return firstOccurrence(rule, dueOf(addDays(day, 1), times[0]));
}

function lastDayOf({ ending, date }: When, rule: string, start: Due): Day | undefined {
  if (ending && 'until' in ending) return ending.until;
  if (ending && 'days' in ending) return addDays(dayOf(start), ending.days - 1);
  if (date?.isEnd) return date.day;
  // "every year in April" and "monthly by eom" outlast the days that they name.
  return /DAILY|WEEKLY/.test(rule) ? date?.range?.to : undefined;
}

export function resolveRepeat(
  when: When,
  { rule: base, ruleFromStart, step, timesADay }: NonNullable<When['repeat']>,
  times: Time[],
  userNow: Moment,
): { due: Due; repeat: Repeat } | { problem: string } | null {
  const date = when.date?.isEnd ? undefined : when.date;
  let rule = ruleOf({ ...when, date }, (date && !date.range && ruleFromStart) || base, times[0] ?? null);
  if (rule === null || (timesADay !== undefined && timesADay !== times.length)) return null;

  const zone = when.zone === userNow.zone ? undefined : when.zone;
  const now = zone ? momentAt(userNow.instant, zone) : userNow;
  const rangeStart = /DAILY|WEEKLY/.test(rule) ? date?.range?.from : undefined;
  const from = rangeStart ? (rangeStart > now.today ? rangeStart : now.today) : (date?.day ?? now.today);
  const start = startOf(rule, from, date !== undefined, times, now);
  if (!start) return { problem: repeatProblem(rule) ?? 'This repeat never occurs.' };

  const until = lastDayOf(when, rule, start);
  if (when.ending && 'count' in when.ending) rule += `;COUNT=${when.ending.count}`;
  else if (until) {
    if (until < dayOf(start)) return { problem: `This repeat ends on ${until}, before it first occurs.` };
    rule += `;UNTIL=${until.replaceAll('-', '')}`;
  }
  const problem = repeatProblem(rule);
  if (problem) return { problem };
  const repeat: Repeat = {
    rule,
    start,
    ...(when.fromCompletion && { fromCompletion: true }),
    ...(zone && { zone }),
    ...(times.length > 1 && { times }),
    ...(step && { step }),
  };
  return { due: dueIn(repeat, start, userNow.zone), repeat };
}
