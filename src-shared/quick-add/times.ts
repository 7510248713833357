/** Times of day: "3pm", "16:30", "noon", "in half an hour", "morning". */
import { dayOf } from '../time/day';
import { localOf } from '../time/moment';
import { rule, type TimeOfDay, type LineContext, type Part, type Period, type Rule } from './part';
import { AMOUNT, NUMBER, numberOf, PERIOD, SMALL_NUMBER, ZONE, ZONES } from './vocabulary';

const HOUR = `(\\d\\d?|${SMALL_NUMBER})`;
const MINUTES = '(?:[:.]?([0-5]\\d))?';
const HALF = '\\s?([ap])(?:\\.m\\.?|m)';
const SUFFIX = `(?:\\s?-?ish| sharp)?(?: (${ZONE}))?`;
const TO = '(?:\\s?[-–]\\s?| (?:to|until|till) )';
const HOURS = '(?:hours?|hrs?|h)';
const MINS = '(?:minutes?|mins?|m)';
const IN = '(?:in|within) (?:about )?';

const at = (clock: TimeOfDay, zone = '', traits: Partial<Part> = {}): Part => ({
  when: { clock: zone ? { ...clock, zone: ZONES.get(zone) } : clock },
  certainty: 'plain',
  takes: 'at',
  ...traits,
});

function twelveHour(hour: string, minute: string, half: string): TimeOfDay | null {
  const number = numberOf(hour);
  if (number > 12 && number < 24 && half === 'p' && minute) return { hour: number, minute: Number(minute) };
  if (number < 1 || number > 12) return null;
  return { hour: (number % 12) + (half === 'p' ? 12 : 0), minute: Number(minute) };
}

function written(hour: string, minute: string): TimeOfDay {
  const clock = { hour: Number(hour), minute: Number(minute) };
  return hour.startsWith('0') || clock.hour > 12 ? clock : { ...clock, open: 'minutes' };
}

/** Counted on the real clock, so that "in 2 hours" is right across a clock change. */
function after(minutes: number, { now }: LineContext, typed: string): Part {
  const due = localOf(Date.parse(now.instant) + Math.round(minutes) * 60_000, now.zone);
  return {
    when: {
      date: { day: dayOf(due) },
      clock: { hour: Number(due.slice(11, 13)), minute: Number(due.slice(14)) },
    },
    certainty: /\d[hm]$/i.test(typed) ? 'weak' : 'plain',
  };
}

export const TIME_RULES: Rule[] = [
  rule(`${HOUR}${MINUTES}${HALF}${SUFFIX}`, ([hour = '', minute = '', half = '', zone]) => {
    const clock = twelveHour(hour, minute, half);
    return clock && at(clock, zone);
  }),
  rule('(\\d\\d?)(?::([0-5]\\d))?([ap])', ([hour = '', minute = '', half = '']) => {
    const clock = twelveHour(hour, minute, half);
    return clock && at(clock, '', { certainty: 'weak', needs: 'preposition', shape: 'number' });
  }),
  rule(
    `(?:from |between )?${HOUR}${MINUTES}(?:${HALF})?(?:${TO}|(?<=between\\s\\S{1,7}) and )${HOUR}${MINUTES}${HALF}${SUFFIX}`,
    ([hour = '', minute = '', half, endHour = '', , endHalf = '', zone], _, typed) => {
      // In "move 2 to 3pm" the first number is no time.
      if (!half && /^\S+\s+[tu]/i.test(typed) && !/^(?:from|between)/i.test(typed)) return null;
      const crossesNoon = numberOf(hour) % 12 > numberOf(endHour) % 12;
      const clock = twelveHour(hour, minute, half || (crossesNoon === (endHalf === 'p') ? 'a' : 'p'));
      return clock && at(clock, zone);
    },
  ),
  rule(
    `(?:from (?=\\S{4,5}${TO}\\d))?([01]?\\d|2[0-3]):([0-5]\\d)(?:${TO}\\d\\d?:[0-5]\\d)?${SUFFIX}`,
    ([hour = '', minute = '', zone]) => {
      // A number such as 3:16 is more often a verse or a lap time, so it counts only after a preposition.
      const odd = Number(minute) % 5 !== 0;
      const clock = zone ? { hour: Number(hour), minute: Number(minute) } : written(hour, minute);
      return at(clock, zone, { shape: 'number', ...(odd && { needs: 'preposition' }) });
    },
  ),
  rule('(?<=at\\s)([01]\\d|2[0-3])h([0-5]\\d)?', ([hour, minute]) =>
    at({ hour: Number(hour), minute: Number(minute) }),
  ),
  rule(`${HOUR}(?:\\.([03]0|[14]5))?( o['’]?clock)?${SUFFIX}`, ([hour = '', minute, oclock, zone]) => {
    const clock: TimeOfDay = { hour: numberOf(hour), minute: Number(minute), open: 'hour' };
    if (clock.hour < 1 || clock.hour > 12) return null;
    return at(clock, zone, oclock ? {} : { certainty: 'weak', needs: 'preposition', shape: 'number' });
  }),
  rule(
    `(?:(half) past|(?:a )?quarter (past|after|to)) ${HOUR}(?:${HALF})?`,
    ([half, side, hour = '', meridiem = '']) => {
      const base = twelveHour(hour, '', meridiem);
      if (!base) return null;
      const clock =
        side === 'to' ? { hour: (base.hour + 23) % 24, minute: 45 } : { ...base, minute: half ? 30 : 15 };
      return at(meridiem ? clock : { ...clock, hour: clock.hour % 12 || 12, open: 'hour' });
    },
  ),
  rule(`(?:12 )?(?:noon|midday)${SUFFIX}`, ([zone]) => at({ hour: 12, minute: 0 }, zone)),
  rule('lunch\\s?time', () => at({ hour: 12, minute: 0 }, '', { needs: 'preposition' })),
  // The last minute of the named day, so that "Friday at midnight" is still listed on Friday.
  rule(`(?:12 )?midnight${SUFFIX}`, ([zone]) => at({ hour: 23, minute: 59 }, zone, { needs: 'preposition' })),

  rule(`${IN}(${AMOUNT})\\s?${MINS}(?<!\\bam)`, ([amount = ''], context, typed) =>
    after(numberOf(amount), context, typed),
  ),
  rule(
    `${IN}(\\d\\d?\\.\\d\\d?|${AMOUNT})( and a half)?\\s?${HOURS}(?:( and a half)|\\s?(?:and )?(${NUMBER})\\s?${MINS}|([0-5]\\d))?(?:['’]?s? time| from now)?`,
    ([amount = '', half, halfAfter, minutes, digits], context, typed) =>
      after(
        numberOf(amount) * 60 + (half || halfAfter ? 30 : numberOf(minutes || digits || '0')),
        context,
        typed,
      ),
  ),
  rule(`${IN}(?:(half an|a half)|a quarter of an)[-\\s]hour`, ([half], context, typed) =>
    after(half ? 30 : 15, context, typed),
  ),
  rule(
    `(?:in )?(${AMOUNT}|half an)\\s?(?:(${HOURS})|${MINS}) from now`,
    ([amount = '', hours], context, typed) =>
      after((amount.startsWith('half') ? 0.5 : numberOf(amount)) * (hours ? 60 : 1), context, typed),
  ),

  rule(`(?:first thing )?(in the |at )?(${PERIOD})`, ([preposition = '', period]) => ({
    when: { period: period as Period },
    certainty: 'weak',
    ...(!preposition.startsWith('in') && { needs: 'neighbour' }),
  })),
  rule('first thing|(?:in the )?am|(pm)', ([pm], _, typed) => ({
    when: { period: pm ? 'afternoon' : 'morning' },
    certainty: 'weak',
    ...(!/^first/i.test(typed) && { needs: 'neighbour' }),
  })),
  rule(
    'eod|eob|cob|(?:the )?end[-\\s]of[-\\s](?:the )?(?:day|business)|close of (?:business|play)',
    (_, __, typed) => ({
      when: { period: 'day' },
      certainty: 'plain',
      takes: 'at',
      ...(typed === 'cob' && { needs: 'preposition', certainty: 'weak' }),
    }),
  ),
];
