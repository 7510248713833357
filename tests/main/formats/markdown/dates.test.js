import { expect, test } from 'vitest';
import { dateReader } from '../../../../src-main/formats/common/dates';

const read = (text, ...others) => dateReader([text, ...others], 'Europe/Berlin')(text);

test.each([
  ...[
    '2027-3-5',
    '2027/03/05',
    '20270305',
    '5.3.2027',
    '5 Mar 2027',
    '05-MAR-27',
    'Friday, March 5th, 2027',
    '2027-03-05 00:00:00',
    '2027-03-05T00:00:00.000Z',
  ].map((text) => [text, '2027-03-05']),
  ['3/25/27', '2027-03-25'],
  ['25/03/2027', '2027-03-25'],
  ['2027-03-05 2:30 pm', '2027-03-05T14:30'],
  ['2027-03-05T23:30:00Z', '2027-03-06T00:30'],
])('%s is %s', (text, due) => expect(read(text)).toEqual({ due }));

test.each(['2027-02-31', '31 Feb 2027', '13/13/2027', '2027-03-05 25:00', 'March 5', 'next week'])(
  '%s is refused',
  (text) => expect(read(text)).toEqual({ problem: 'is not a date that exists' }),
);

test('the order of day and month comes from the file, never from a guess', () => {
  expect(read('05/03/2027', '25/03/2027')).toEqual({ due: '2027-03-05' });
  expect(read('05/03/2027', '03/25/2027')).toEqual({ due: '2027-05-03' });
  expect(read('05/03/2027').problem).toContain('day first or month first');
  expect(read('05/03/2027', '25/03/2027', '03/25/2027').problem).toContain('day first or month first');
});
