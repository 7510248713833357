// The core writes reasons and edits without knowing the user's locale. This restyles their dates for display.
import { pad } from '../../src-shared/time/calendar';
import { isDue, type Day } from '../../src-shared/time/day';
import { MONTH_NAMES } from '../../src-shared/time/names';
import { UNTIL_ACTIVITY } from '../../src-shared/rules/status';
import { formatDate, formatDue, relativeDue } from './format';

/** Every day of the year exists in this one. */
const LEAP_YEAR = 2000;

const ISO_DUE = String.raw`\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d)?`;
const DAY_AND_MONTH = String.raw`\d\d? (?:${MONTH_NAMES.join('|')})(?! \d)`;
const QUOTATION = '“[^”]*”';
/** A date that stands by itself in a sentence, and so is no part of a file's name or an address. */
const IN_SENTENCE = new RegExp(
  String.raw`${QUOTATION}|(?<![^\s(])(?:${ISO_DUE}|${DAY_AND_MONTH})(?=[.,;:)]?(?:\s|$))`,
  'g',
);
/** A date that is a field's whole value, as in `Due: none → 2027-03-12`. */
const AS_VALUE = new RegExp(`${QUOTATION}|(?<=: |→ )${ISO_DUE}(?= [→·]|$)`, 'g');

function restyle(found: string, today: Day): string {
  const [date = '', month = ''] = found.split(' ');
  const day = `${LEAP_YEAR}-${pad(MONTH_NAMES.indexOf(month) + 1)}-${pad(Number(date))}`;
  if (isDue(day)) return formatDate(day, 'long');
  const due = found.replace(' ', 'T');
  if (due === UNTIL_ACTIVITY) return relativeDue(due, today);
  return isDue(due) ? formatDue(due, today) : found;
}

/** What the text quotes, and the user's own words in an edit, stay as they are. */
export const datesInWords = (text: string, today: Day): string =>
  text.replace(text.includes(' → ') ? AS_VALUE : IN_SENTENCE, (found) => restyle(found, today));
