/** Times of day: "3pm", "16:30", "noon", "in half an hour", "morning". */
import { dayOf } from '../../time/day';
import { convertZone, localOf } from '../../time/moment';
import { leadsToHours } from './neighbours';
import { rule, type LineContext, type Part, type Rule } from './part';
import { AMOUNT, NUMBER, numberOf, PERIOD, SMALL_NUMBER, TODAY, TOMORROW, WEEKDAY } from './vocabulary';
import type { Period, TimeOfDay } from './when';

const HOUR = `(\\d\\d?|${SMALL_NUMBER})`;
const MINUTES = '(?:[:.]?([0-5]\\d))?';
const HALF = '\\s?([ap])(?:\\.m\\.?|m)';
const SUFFIX = '(?:\\s?-?ish| sharp)?';
const TO = '(?:\\s?[-–]\\s?| (?:to|until|till) )';
const HOURS = '(?:hours?|hrs?|h)';
const MINS = '(?:minutes?|mins?|m)';
const IN = '(?:in|within) (?:about )?';
const DAY = `\\b(?:${WEEKDAY}|${TODAY}|${TOMORROW})`;

const at = (clock: TimeOfDay, traits: Partial<Part> = {}): Part => ({
  when: { clock },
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

/** Some minutes past an hour, or before it if they are negative. */
function nearHour(hour: string, minutes: number, half: string, traits: Partial<Part>): Part | null {
  const base = twelveHour(hour, '', half);
  if (!base) return null;
  const clock = { hour: (base.hour + (minutes < 0 ? 23 : 0)) % 24, minute: (minutes + 60) % 60 };
  return at(half ? clock : { ...clock, hour: clock.hour % 12 || 12, open: 'hour' }, traits);
}

/** Counted on the real clock, so that "in 2 hours" is right across a clock change. */
function after(minutes: number, { now }: LineContext, typed: string): Part {
  const instant = Date.parse(now.instant) + Math.round(minutes) * 60_000;
  const due = localOf(instant, now.zone);
  return {
    when: {
      date: { day: dayOf(due) },
      clock: { hour: Number(due.slice(11, 13)), minute: Number(due.slice(14)) },
      ...(convertZone(due, now.zone, 'UTC') < localOf(instant, 'UTC') && { secondPass: true }),
    },
    certainty: /\d[hm]$/i.test(typed) ? 'weak' : 'plain',
  };
}

export const TIME_RULES: Rule[] = [
  rule(`${HOUR}${MINUTES}${HALF}${SUFFIX}`, ([hour = '', minute = '', half = '']) => {
    const clock = twelveHour(hour, minute, half);
    return clock && at(clock);
  }),
  // "6a" is a seat or a flat, unless it follows a day or a preposition.
  rule(`(?<=${DAY} )(\\d\\d?)(?::([0-5]\\d))?([ap])`, ([hour = '', minute = '', half = '']) => {
    const clock = twelveHour(hour, minute, half);
    return clock && at(clock);
  }),
  // After a day, "4.30" and "1430" are times too.
  rule(`(?<=${DAY} )(?:(1?\\d|2[0-3])\\.|(1[3-8]|2[1-3]))([03]0|[14]5)`, ([dotted, plain, minute = '']) =>
    at(written(`${dotted}${plain}`, minute), { certainty: 'weak', needs: 'neighbour' }),
  ),
  rule('(\\d\\d?)(?::([0-5]\\d))?([ap])', ([hour = '', minute = '', half = '']) => {
    const clock = twelveHour(hour, minute, half);
    return clock && at(clock, { certainty: 'weak', needs: 'preposition', shape: 'number' });
  }),
  rule(
    `(?:from |between )?${HOUR}${MINUTES}(?:${HALF})?(?:${TO}|(?<=between\\s\\S{1,7}) and )${HOUR}${MINUTES}${HALF}${SUFFIX}`,
    ([hour = '', minute = '', half, endHour = '', , endHalf = ''], _, typed) => {
      // In "move 2 to 3pm" the first number is no time, but in "Sunday 2 to 3pm" it is.
      const doubtful = !half && !minute && /^\S+\s+to\s/i.test(typed) && !/^(?:from|between)/i.test(typed);
      const crossesNoon = numberOf(hour) % 12 > numberOf(endHour) % 12;
      const clock = twelveHour(hour, minute, half || (crossesNoon === (endHalf === 'p') ? 'a' : 'p'));
      return clock && at(clock, doubtful ? { needs: 'preposition' } : {});
    },
  ),
  rule(
    `(?:from (?=\\S{4,5}${TO}\\d))?([01]?\\d|2[0-3]):([0-5]\\d)(?:${TO}\\d\\d?:[0-5]\\d)?${SUFFIX}`,
    ([hour = '', minute = '']) => {
      // A number such as 3:16 is more often a verse or a lap time, so it counts only after a preposition.
      const odd = Number(minute) % 5 !== 0;
      return at(written(hour, minute), { shape: 'number', ...(odd && { needs: 'preposition' }) });
    },
  ),
  rule(`([01]?\\d|2[0-3]):([0-5][05])${TO}(?:\\d\\d?|noon)`, ([hour = '', minute = '']) =>
    at(written(hour, minute), { needs: 'preposition' }),
  ),
  rule(
    `(?:from|between) ${HOUR}(?::([0-5]\\d))?(?:${TO}| and )(?:${HOUR}(?::[0-5]\\d)?|noon)(?= (?:on |this |next |every )?${DAY}(?![a-z]))`,
    ([first = '', minute = ''], { line }, typed) => {
      const hour = numberOf(first);
      if (hour < 1 || hour > 12 || !leadsToHours(line.slice(0, line.indexOf(typed.toLowerCase()))))
        return null;
      return at({ hour, minute: Number(minute), open: 'hour' });
    },
  ),
  rule(
    `(?:from|between) ${HOUR}(?::([0-5]\\d))?(?:${TO}| and )(?:${HOUR}(?::[0-5]\\d)?|noon)|${HOUR}[-–](?:\\d\\d?|noon)`,
    ([first, minute = '', , bare]) => {
      const hour = numberOf(`${first}${bare}`);
      if (hour < 1 || hour > 12) return null;
      return at({ hour, minute: Number(minute), open: 'hour' }, { certainty: 'weak', needs: 'neighbour' });
    },
  ),
  rule(`(?:from )?(?:noon|midday)${TO}${HOUR}${MINUTES}(?:${HALF})?`, () => at({ hour: 12, minute: 0 })),
  rule(
    `(?:from )?${HOUR}${MINUTES}${HALF}${TO}(?:noon|midday|midnight|\\d\\d?(?::[0-5]\\d)?)`,
    ([hour = '', minute = '', half = '']) => {
      const clock = twelveHour(hour, minute, half);
      return clock && at(clock);
    },
  ),
  // Four digits are a year or a house number, unless "at", "hrs" or a leading zero says otherwise.
  rule('([01]\\d|2[0-3])([0-5]\\d)(\\s?(?:hrs|hours|h))?', ([hour = '', minute, hours], { line }, typed) => {
    const clock = { hour: Number(hour), minute: Number(minute) };
    if (hours) return at(clock, { needs: 'preposition' });
    if (clock.minute % 5 !== 0) return null;
    if (line.includes(`at ${typed}`))
      return at(clock, { certainty: 'weak', needs: 'preposition', shape: 'number' });
    return hour.startsWith('0') ? at(clock, { needs: 'neighbour' }) : null;
  }),
  rule('(1[3-9]|2[0-3])h([0-5]\\d)', ([hour, minute]) =>
    at({ hour: Number(hour), minute: Number(minute) }, { needs: 'preposition' }),
  ),
  rule('(1[3-9]|2[0-3])\\.([0-5][05])', ([hour, minute]) =>
    at(
      { hour: Number(hour), minute: Number(minute) },
      { certainty: 'weak', needs: 'preposition', shape: 'number' },
    ),
  ),
  rule(
    `(${SMALL_NUMBER})[-\\s](fifteen|thirty|forty[-\\s]five)(?:${HALF})?`,
    ([hour = '', minutes = '', half = '']) =>
      nearHour(hour, numberOf(minutes), half, { needs: 'preposition' }),
  ),
  rule('(?<=at\\s)([01]\\d|2[0-3])h([0-5]\\d)?', ([hour, minute]) =>
    at({ hour: Number(hour), minute: Number(minute) }),
  ),
  rule(`${HOUR}(?:\\.([03]0|[14]5))?( o['’]?clock)?${SUFFIX}`, ([hour = '', minute, oclock], _, typed) => {
    const clock: TimeOfDay = { hour: numberOf(hour), minute: Number(minute), open: 'hour' };
    if (clock.hour < 1 || clock.hour > 12) return null;
    if (!oclock && /ish$/i.test(typed)) return at(clock, { needs: 'preposition' });
    return at(clock, oclock ? {} : { certainty: 'weak', needs: 'preposition', shape: 'number' });
  }),
  rule(
    `(?:(?:a )?(quarter)|(five|ten|twenty(?:[-\\s]five)?|5|10|20|25)|half) (past|after|to) ${HOUR}(?:${HALF})?`,
    ([quarter, minutes, side, hour = '', half = ''], _, typed) => {
      // "10 to 11" is more likely a range.
      if (side === 'to' && !quarter && !/^[tf]/i.test(typed)) return null;
      const distance = quarter ? 15 : minutes ? numberOf(minutes) : 30;
      return nearHour(
        hour,
        side === 'to' ? -distance : distance,
        half,
        minutes ? { needs: 'preposition' } : {},
      );
    },
  ),
  rule(`half ${HOUR}`, ([hour = '']) => nearHour(hour, 30, '', { needs: 'preposition' })),
  rule(`(?:12 )?(?:noon|midday)${SUFFIX}`, () => at({ hour: 12, minute: 0 })),
  rule('lunch\\s?time', () => at({ hour: 12, minute: 0 }, { needs: 'preposition' })),
  // The last minute of the named day, so that "Friday at midnight" is still listed on Friday.
  rule(`(?:12 )?midnight${SUFFIX}`, () => at({ hour: 23, minute: 59 }, { needs: 'preposition' })),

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

  rule(
    `(?:first thing )?(?:(early|late) )?(in the |at )?(?:(early|late) )?(${PERIOD})`,
    ([before, preposition = '', inside, period]) => ({
      when: {
        period: period as Period,
        ...((before || inside) && { partOfPeriod: `${before}${inside}`.startsWith('e') ? 'early' : 'late' }),
      },
      certainty: 'weak',
      ...(!preposition.startsWith('in') && { needs: 'neighbour' }),
    }),
  ),
  rule('first thing|(?:in the )?(?:am|a\\.m\\.?)|(pm|p\\.m\\.?)', ([pm], _, typed) => ({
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
