import { expect, test } from 'vitest';
import { readWhen } from '../../../../src-shared/language/quick-add/read-line';
import { optionsAt } from './options';

const read = (text) => readWhen(text, optionsAt());

test.each([
  ['fri 3pm', '2027-03-12T15:00'],
  ['2027-4-3', '2027-04-03'],
  ['2020-01-05 08:30', '2020-01-05T08:30'],
  ['2027-04-03T14:00:00Z', '2027-04-03T10:00'],
  [' Mar 12 ', '2027-03-12'],
  ['sat', '2027-03-13'],
  ['3/4', '2028-03-04'],
  ['15th', '2027-03-15'],
  ['2h', '2027-03-10T12:00'],
  ['3 days', '2027-03-13'],
  ['evening', '2027-03-10T18:00'],
  ['until Monday', '2027-03-15'],
  ['yesterday', '2027-03-09'],
])('%s', (text, due) => {
  expect(read(text)).toEqual({ due, repeat: null });
});

test('repeats, from the schedule or from completion', () => {
  expect(read('every 1st').repeat).toEqual({ rule: 'FREQ=MONTHLY;BYMONTHDAY=1', start: '2027-04-01' });
  expect(read('every! 3 months').repeat).toEqual({
    rule: 'FREQ=MONTHLY;INTERVAL=3',
    start: '2027-03-10',
    fromCompletion: true,
  });
});

test.each(['', 'soon', '5', 'friday lunch', 'pay friday', 'every hour'])('"%s" is not a date', (text) => {
  expect(read(text)).toBeNull();
});

test('an impossible date is refused by name', () => {
  expect(() => read('2027-02-31')).toThrow(
    expect.objectContaining({ code: 'bad-input', message: expect.stringContaining('2027-02-31') }),
  );
});
