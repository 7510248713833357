// What follows from a model's reading. It can raise a question or a proposal. It cannot close a reminder, and
// it cannot take a question or a proposal off the user's page.
import type { Item } from '../../../src-shared/records';
import type { Reason, Verdict } from '../../../src-shared/records/sweep';
import { oneLine, shorten } from '../../../src-shared/text';
import { daysBetween } from '../../../src-shared/time/day';
import { isOverdue, localOf, type Moment } from '../../../src-shared/time/moment';
import { fieldInWords } from '../../../src-shared/time/date-words';
import type { Reading } from './model-prompt';

interface Close {
  outcome: 'propose-complete' | 'propose-dismiss';
  reason: Reason;
  /** It is proposed only when the reminder has sat untouched for this many days, and no due date is ahead. */
  afterDays?: number;
}

/** The findings that lead to a proposal. Every other finding says that the reminder should not close. */
const CLOSES: Partial<Record<Reading['finding'], Close>> = {
  done: { outcome: 'propose-complete', reason: 'done' },
  cancelled: { outcome: 'propose-dismiss', reason: 'moment-passed' },
  duplicate: { outcome: 'propose-dismiss', reason: 'superseded' },
  'event-past': { outcome: 'propose-complete', reason: 'moment-passed', afterDays: 0 },
  'watch-lapsed': { outcome: 'propose-dismiss', reason: 'Watch', afterDays: 7 },
  watch: { outcome: 'propose-dismiss', reason: 'Watch', afterDays: 28 },
  notification: { outcome: 'propose-dismiss', reason: 'Notification', afterDays: 7 },
  'open-loop': { outcome: 'propose-dismiss', reason: 'Open-loop', afterDays: 7 },
  want: { outcome: 'propose-dismiss', reason: 'Want/courtesy', afterDays: 7 },
  'no-stakes': { outcome: 'propose-dismiss', reason: 'No-stakes', afterDays: 7 },
};

function isTooEarly({ afterDays }: Close, { due: dueAt, updatedAt }: Item, now: Moment): boolean {
  if (afterDays === undefined) return false;
  const isAhead = dueAt !== null && !isOverdue(dueAt, now);
  return isAhead || daysBetween(localOf(updatedAt, now.zone), now.today) < afterDays;
}

/** The model is given ISO dates, and repeats them in its own sentence. */
const withDatesInWords = (text: string): string =>
  text.replace(/(?<![^\s(])\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d)?(?=[.,;:)]?(?:\s|$))/g, (found) =>
    fieldInWords('due', found.replace(' ', 'T')),
  );

/** The mark is part of the sentence, so it goes wherever the reason does: the report, the log and the history. */
const whyOf = ({ why, quote }: Reading): string =>
  `The model says: ${shorten(withDatesInWords(oneLine(why)), 160)} “${shorten(oneLine(quote), 120)}”`;

/** The verdict on a reminder, given that of the rules and the model's reading. */
export function combine(rules: Verdict, reading: Reading, reminder: Item, now: Moment): Verdict {
  const models = { ...rules, why: whyOf(reading), witness: null, byModel: true };
  const close = CLOSES[reading.finding];
  if (!close) {
    const agrees = rules.outcome === 'needs-you' || (rules.outcome === 'keep' && reading.finding === 'live');
    return agrees ? rules : { ...models, outcome: 'needs-you', reason: null };
  }
  const { outcome, reason } = close;
  // A close that claims the thing was done must not go ahead when it was called off instead.
  const isProven = rules.reason === 'done' && reading.finding !== 'cancelled';
  if (isProven || rules.outcome === outcome || isTooEarly(close, reminder, now)) return rules;
  return { ...models, outcome, reason, witness: reason === 'superseded' ? reading.duplicateOf : null };
}
