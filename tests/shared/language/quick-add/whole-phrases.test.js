import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLine, readWhen } from '../../../../src-shared/language/quick-add/read-line';
import { firstDues } from '../../../../src-shared/time/series';
import { optionsAt } from './options';

const read = (text, options = optionsAt()) => readLine(text, options);
const oneOf = (text) => fc.constantFrom(...text.split(/,\s+/));
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 15, numRuns: 1200 });

describe('a phrase is never half read', () => {
  const phrase = oneOf(`tomorrow, Friday, next Tuesday, April 20, at 3pm, tonight, in 2 weeks, next week,
    on Christmas Eve, every day, every Monday, every 2 weeks, by end of month, at noon, on the 15th`);
  const link = oneOf('or, and, except, but not, before, after, until, to, through');
  const timeWords = oneOf(`Sunday, weekends, holidays, yesterday, Diwali, 5pm, last week, next spring, June 3,
    the week after next, thrusdy, midnight, every other month`);
  const offset = oneOf(
    '3 days before, the week after, 2 hours before, a few nights after, the morning after',
  );
  const stretch = fc
    .oneof(
      fc.tuple(phrase, link, timeWords),
      // A holiday in front of a day can be the title's object, as in "plan Diwali before Friday".
      fc.tuple(
        timeWords.filter((words) => words !== 'Diwali'),
        link,
        phrase,
      ),
      fc.tuple(offset, oneOf('Friday, April 20, 3pm, tomorrow, next week, every Monday')),
      fc.tuple(phrase, link, timeWords, link, timeWords),
      fc.tuple(phrase, timeWords),
    )
    .map((words) => words.join(' '));

  test('a line with a date has no time word left in its title, and one without keeps them all', async () => {
    await holds(stretch, (words) => {
      const { title, due, repeat, details, problem } = read(`call Sam ${words}`);
      if (due !== null)
        expect([title, { due, repeat, details }]).toEqual(['call Sam', readWhen(words, optionsAt())]);
      else if (problem === null) expect(title).toBe(`call Sam ${words}`);
    });
  });

  test('time words after a phrase that cannot be read with it are named', async () => {
    await holds(fc.tuple(phrase, link, timeWords), (parts) => {
      const { due, problem, unread } = read(`call Sam ${parts.join(' ')}`);
      expect(unread).toEqual(due === null && problem === null ? [expect.stringContaining(parts[2])] : []);
    });
  });

  test.each([
    'tomorrow 9am Narnia time',
    'tomorrow at 3pm WAT',
    'tomorrow 3pm Tokyo',
    'at 3pm or 4',
    'Friday March 25',
    'every day except holidays',
    'every 2 hours tomorrow',
    'twice a week',
    'in May',
    'in April at 3pm',
    'thrusdy at 3pm',
    'Diwali at 9am',
    'in a week and a half',
    '2 hours before Friday',
    'every year on Easter',
    '3 days before the end of every month',
  ])('%s gives no date, and is named', (words) => {
    const text = `call Sam ${words}`;
    expect(read(`${text} p1`)).toMatchObject({ title: text, due: null, priority: 'P1', unread: [words] });
  });

  test('a time does not land on today while a day elsewhere in the line is unread', () => {
    expect(read('thrusdy call Sam at 3pm')).toMatchObject({ due: null, unread: ['thrusdy'] });
  });

  test.each([
    ['tomorrow plan the trip in May', 'plan the trip in May'],
    ['shop tomorrow at the Sunday market', 'shop at the Sunday market'],
    ['meet tomorrow (30 min)', 'meet (30 min)'],
    ['start wed due tomorrow', 'start wed'],
  ])('%s has time words that are no part of its phrase', (text, title) => {
    expect(read(text)).toMatchObject({ title, due: '2027-03-11', unread: [] });
  });
});

test.each([
  ['every day but weekends', ['2027-03-10', '2027-03-11', '2027-03-12', '2027-03-15']],
  ['every day this weekend', ['2027-03-13', '2027-03-14']],
  ['every Monday in April', ['2027-04-05', '2027-04-12', '2027-04-19', '2027-04-26']],
  ['daily March 26-28', ['2027-03-26', '2027-03-27', '2027-03-28']],
  ['until Friday every day', ['2027-03-10', '2027-03-11', '2027-03-12']],
  ['every third business day', ['2027-03-10', '2027-03-15', '2027-03-18', '2027-03-23']],
  ['last Friday of every quarter', ['2027-03-26', '2027-06-25', '2027-09-24', '2027-12-31']],
  ['every Thanksgiving', ['2027-11-25', '2028-11-23', '2029-11-22', '2030-11-28']],
  ['every Friday night at 1 until March 21', ['2027-03-13T01:00', '2027-03-20T01:00']],
  ['every Friday 14:00 UTC 2 times', ['2027-03-12T09:00', '2027-03-19T10:00']],
  ['daily at 8 and 8 until tomorrow', ['2027-03-10T20:00', '2027-03-11T08:00', '2027-03-11T20:00']],
])('%s', (words, dues) => {
  const { title, repeat } = read(`call Sam ${words}`);
  expect([title, firstDues(repeat, 'America/New_York', 4)]).toEqual(['call Sam', dues]);
});

test.each([
  ['Easter 2024', 'en-US', '2024-03-31'],
  ['Easter 2038', 'en-US', '2038-04-25'],
  ['Easter 2049', 'en-US', '2049-04-18'],
  ['Thanksgiving', 'en-CA', '2027-10-11'],
  ["Mother's Day", 'en-GB', '2028-03-26'],
  ['Labour Day', 'en-AU', null],
])('%s in %s', (name, locale, due) => {
  expect(read(`call Sam on ${name}`, { ...optionsAt(), locale }).due).toBe(due);
});

test('typed after midnight, "tonight at 1am" is this night', () => {
  expect(read('call Sam tonight at 1am', optionsAt('2027-03-11T00:30:00-05:00')).due).toBe(
    '2027-03-11T01:00',
  );
});

test('swapping or doubling a letter inside a weekday does not change the day', () => {
  for (const name of ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday']) {
    for (let at = 1; at < name.length - 1; at++) {
      for (const letters of [name[at + 1] + name[at], name[at] + name[at] + name[at + 1]]) {
        const slip = name.slice(0, at) + letters + name.slice(at + 2);
        expect([slip, read(`call Sam on ${slip}`).due]).toEqual([slip, read(`call Sam on ${name}`).due]);
      }
    }
  }
});

test.each(['Frida', 'Sundar', 'sundry', 'toady', 'Marc 3', 'match 3', 'Judy 4', 'Augusta 5', 'mayday'])(
  '%s is no slip',
  (word) => expect(read(`ask about it by ${word}`)).toMatchObject({ due: null, unread: [] }),
);
