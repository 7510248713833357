import { expect, test, vi } from 'vitest';
import { datesInWords } from '../../../src-renderer/ui/dates-in-words';

// The locale comes from the main process, and no page is running here.
vi.mock('../../../src-renderer/api/queries', () => ({ desktopStatus: () => ({ locale: 'en-US' }) }));

test.each([
  ['Due: none → 2027-03-12', 'Due: none → Fri, March 12'],
  ['Snoozed until: 2028-01-03 → 9999-12-31', 'Snoozed until: Mon, January 3, 2028 → it has activity'],
  ['due → 2027-03-12 · “by 2027-03-12”', 'due → Fri, March 12 · “by 2027-03-12”'],
  [
    'The model says: It was on 2027-03-01. “on 1 March”',
    'The model says: It was on Mon, March 1. “on 1 March”',
  ],
  ['Untouched since 29 February. It could wait', 'Untouched since February 29. It could wait'],
])('%s', (text, shown) => expect(datesInWords(text, '2027-03-10')).toBe(shown));

test.each([
  'Title: Pack → Pack by 2027-03-12',
  'Changed in 2027-03-12.md',
  '31 February',
  '2027-02-31 is no date',
])('%s stays as it is', (text) => expect(datesInWords(text, '2027-03-10')).toBe(text));
