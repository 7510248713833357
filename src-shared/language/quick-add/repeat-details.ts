/** Parts that add to a repeat or a date before them: "except Fridays", "for 6 weeks", "when done". */
import { addDays, daysBetween } from '../../time/day';
import { addUnits, weekdayFrom } from '../../time/calendar';
import { rule, type Part, type Rule } from './part';
import { AFTER_COMPLETION, dayCodes, DAYS } from './repeats';
import { spansOf } from './spans';
import { AMOUNT, MONTH, NUMBER, numberOf, UNIT } from './vocabulary';
import type { When } from './when';

const detail = (when: When, certainty: Part['certainty'] = 'plain'): Part => ({ when, certainty });

const EXCEPT =
  '(?:except(?:ing)?(?: for)?|but(?: not)?|not|excluding|excl\\.?|other than|apart from|skip(?:ping)?)';
const MONTH_ALONE = `(${MONTH}(?: 20\\d\\d)?|q[1-4])`;

export const AFTER_REPEAT_RULES: Rule[] = [
  rule(`${EXCEPT} (?:on |at )?(?:the )?(${DAYS})`, ([days = '']) => detail({ except: dayCodes(days) })),
  rule(AFTER_COMPLETION, () => detail({ fromCompletion: true })),

  rule(`for (?:the next )?(?:(${AMOUNT}) )?(${UNIT})`, ([amount, unit = ''], { now }, typed) => {
    if (!amount && !/next/i.test(typed)) return null;
    const end = addUnits(now.today, numberOf(amount || 'a'), unit);
    return detail({ ending: { days: daysBetween(now.today, end) } });
  }),
  rule(`(?:for )?(${NUMBER}) (?:times|occurrences)|x(\\d\\d?)`, (counts) =>
    detail({ ending: { count: numberOf(counts.join('')) } }, 'weak'),
  ),
  rule('for the rest of (?:the|this) (week|month|quarter|year)', ([unit = ''], { now }) => {
    const until = unit === 'week' ? weekdayFrom(now.today, 0) : spansOf(unit, now.today)[0]?.to;
    return until ? detail({ ending: { until } }) : null;
  }),

  // A month without a day is no due date, but it can say when a repeat runs.
  rule(
    `(?:(in|during|throughout|for)|(?:starting|beginning)(?: in| from)?|from|(until|till)|(through|thru)) ${MONTH_ALONE}`,
    ([during, until, through, month = ''], { now }) => {
      const [range] = spansOf(month, now.today);
      if (!range) return null;
      if (until || through) return detail({ ending: { until: until ? addDays(range.from, -1) : range.to } });
      const day = range.from < now.today ? now.today : range.from;
      return detail({ date: { day, ...(during && { range }) } });
    },
  ),
];

/** Words that change nothing, and would only be left behind in the title. */
export const AFTER_DATE_RULES: Rule[] = [rule('at the (?:very )?latest|or so|sharp', () => detail({}))];
