/** Holidays whose day follows from a rule: "Christmas Eve", "Thanksgiving", "Easter Monday". */
import { comingWeekday, pad, yearOf } from '../../time/calendar';
import { addDays, type Day } from '../../time/day';
import { firstOccurrence } from '../../time/repeat';
import { YEAR, yearFrom } from './vocabulary';
import { rule, type Rule } from './part';
import type { NamedDay } from './when';

/** `on` is RRULE parts, or a number of days after Easter. `only` lists the regions that keep it on this day. */
type Holiday = [name: string, on: string | number, only?: string];

const date = (month: number, day: number) => `BYMONTH=${month};BYMONTHDAY=${day}`;
const weekday = (month: number, day: string) => `BYMONTH=${month};BYDAY=${day}`;
const S = "(?:['’]?s|s['’])?";

const HOLIDAYS: Holiday[] = [
  [`new year${S} day|(?:the )?new year${S}`, date(1, 1)],
  [`new year${S} eve|nye`, date(12, 31)],
  [`(?:st\\.? )?valentine${S} day|valentine['’]?s`, date(2, 14)],
  [`(?:st\\.?|saint) (?:patrick|paddy)${S} day`, date(3, 17)],
  [`april fool${S}(?: day)?`, date(4, 1)],
  ['earth day', date(4, 22)],
  ['may day', date(5, 1)],
  ['cinco de mayo', date(5, 5)],
  ['juneteenth', date(6, 19)],
  ['canada day', date(7, 1)],
  ['independence day', date(7, 4), 'US'],
  ["hallowe['’]?en", date(10, 31)],
  ['bonfire night', date(11, 5)],
  [`(?:veteran${S}|remembrance) day`, date(11, 11)],
  ['(?:christmas|xmas) eve', date(12, 24)],
  ['(?:christmas|xmas)(?: day)?', date(12, 25)],
  ['boxing day', date(12, 26)],
  ['(?:mlk|martin luther king) day', weekday(1, '3MO')],
  [`president${S} day`, weekday(2, '3MO')],
  [`mother${S} day`, weekday(5, '2SU'), 'US CA AU NZ IN DE'],
  [`mother${S} day|mothering sunday`, -21, 'GB IE'],
  ['memorial day', weekday(5, '-1MO'), 'US'],
  [`father${S} day`, weekday(6, '3SU'), 'US CA GB IE IN'],
  [`father${S} day`, weekday(9, '1SU'), 'AU NZ'],
  ['labou?r day', weekday(9, '1MO'), 'US CA'],
  ['columbus day', weekday(10, '2MO')],
  ['thanksgiving(?: day)?', weekday(11, '4TH'), 'US GB IE AU NZ IN'],
  ['thanksgiving(?: day)?', weekday(10, '2MO'), 'CA'],
  ['shrove tuesday|mardi gras', -47],
  ['ash wednesday', -46],
  ['palm sunday', -7],
  ['maundy thursday', -3],
  ['good friday', -2],
  ['easter(?: sunday| day)?', 0],
  ['easter monday', 1],
];

/** Named days that Tend does not work out, because they follow another calendar or are also plain names. */
const OTHER_NAMED_DAYS = `black friday|cyber monday|(?:patch|super|giving) tuesday|super bowl sunday|diwali|eid|ramadan|passover|hanukkah|yom kippur|rosh hashanah|(?:lunar|chinese) new year|pay\\s?day`;

export const HOLIDAY = `(?:${[OTHER_NAMED_DAYS, ...HOLIDAYS.map(([name]) => name)].join('|')})`;

/** Western Easter: the Sunday after the church calendar's first full moon of spring, by Gauss's method. */
function easter(year: number): Day {
  const century = Math.floor(year / 100);
  const leapsSkipped = century - Math.floor(century / 4);
  const moonDrift = Math.floor((8 * century + 13) / 25);
  const cycleYear = year % 19;
  const toFullMoon = (19 * cycleYear + 15 + leapsSkipped - moonDrift) % 30;
  const isLate = toFullMoon === 29 || (toFullMoon === 28 && cycleYear > 10);
  const fullMoon = addDays(`${year}-03-21`, toFullMoon - Number(isLate));
  return comingWeekday(fullMoon, 0);
}

function dayIn(year: number, on: Holiday[1]): NamedDay {
  if (typeof on === 'number') return { day: addDays(easter(year), on), irregular: true };
  const newYear = `${pad(year, 4)}-01-01`;
  return { day: firstOccurrence(`FREQ=YEARLY;${on}`, newYear) ?? newYear, repeatsOn: on };
}

const regionOf = (locale: string): string => /[-_]([A-Z]{2})\b/.exec(locale)?.[1] ?? 'US';

export const HOLIDAY_RULES: Rule[] = HOLIDAYS.map(([name, on, only]) =>
  rule(`(?:this |next )?(${name})(?:,? (${YEAR}))?`, ([typed = '', year], { now, locale }) => {
    if (only && !only.includes(regionOf(locale))) return null;
    const first = dayIn(year ? yearFrom(year, now.today) : yearOf(now.today), on);
    return {
      when: { date: year || first.day >= now.today ? first : dayIn(yearOf(now.today) + 1, on) },
      certainty: 'plain',
      takes: 'on',
      shape: 'holiday',
      // "Christmas" and "Easter" are also seasons, and things to plan.
      ...(!/(?:day|eve)$/.test(typed) && { needs: 'preposition' }),
    };
  }),
);
