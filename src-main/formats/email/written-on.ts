// The day on which a text was written, which is the day that “tomorrow” and “Friday” count from.
import { tzOffset } from '@date-fns/tz';
import { MONTH as MONTH_NAME, monthNumber } from '../../../src-shared/language/quick-add/vocabulary';
import { dayFrom } from '../../../src-shared/time/calendar';
import { addDays, type Day, type Instant } from '../../../src-shared/time/day';
import { instantOf, momentAt, type Moment } from '../../../src-shared/time/moment';

/** The earliest and the latest that it can be. A date is certain only if it reads the same from both. */
export type WrittenOn = [earliest: Moment, latest: Moment];

const startOf = (day: Day, zone: string): Moment => momentAt(instantOf(day, zone, '00:00'), zone);

const someTimeBefore = (latest: Moment): WrittenOn => [
  startOf(addDays(latest.today, -400), latest.zone),
  latest,
];

/** By the sender's own clock. `header` is the message's Date, if it has one that can be read. */
export function sentOn(header: string | null, at: Instant, zone: string): WrittenOn {
  if (header === null) return someTimeBefore(momentAt(at, zone));
  const [, sign, hours, minutes] = / ([+-])(\d\d)(\d\d)\b/.exec(header) ?? [];
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  // Servers write +0000 wherever the sender is, so that says nothing.
  const ahead = offset ? offset - tzOffset(zone, new Date(at)) : 0;
  const sent = momentAt(Date.parse(at) + ahead * 60_000, zone);
  return [sent, sent];
}

const MONTH = String.raw`(?<month>${MONTH_NAME})\.?`;
const DAY_FORMS = [
  String.raw`\b(?<day>\d\d?)\.? ${MONTH},? (?<year>20\d\d)`,
  String.raw`\b${MONTH} (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>20\d\d)`,
  String.raw`(?<year>20\d\d)[-/年](?<month>\d\d?)[-/月](?<day>\d\d?)`,
  String.raw`\b(?<day>\d\d?)[./](?<month>\d\d?)[./](?<year>20\d\d)`,
  String.raw`\b(?<month>\d\d?)/(?<day>\d\d?)/(?<year>20\d\d)`,
].map((form) => new RegExp(form, 'i'));

/** Every day that a line can mean. 2/3/2027 has two, and with a month in another language only the year is known. */
function daysIn(line: string): Day[] {
  const days = DAY_FORMS.flatMap((form) => {
    const { year, month, day } = form.exec(line)?.groups ?? {};
    if (!month) return [];
    return (
      dayFrom(
        Number(year),
        /\d/.test(month) ? Number(month) : monthNumber(month.toLowerCase()),
        Number(day),
      ) ?? []
    );
  });
  const year = /(?<![\w.@-])20\d\d(?![\w@])/.exec(line)?.[0];
  return days.length > 0 || !year ? days.sort() : [`${year}-01-01`, `${year}-12-31`];
}

/** `heading` is the copy of a forwarded message's headers. */
export function forwardedOn(heading: string, [, forwarded]: WrittenOn): WrittenOn {
  const stamps = heading.split('\n').filter((line) => !/^\*?subject:/i.test(line));
  const days = stamps.map(daysIn).filter(({ length }) => length > 0);
  const [first, last = first] = days[0] ?? [];
  // Two lines with a date cannot be told apart, since one of them is the subject.
  if (!first || !last || days.length > 1 || first > forwarded.today) return someTimeBefore(forwarded);
  const { zone, today } = forwarded;
  return [startOf(first, zone), last > today ? forwarded : startOf(last, zone)];
}
