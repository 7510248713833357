import { describe, expect, test } from 'vitest';
import { readLine } from '../../../../src-shared/language/quick-add/read-line';
import { optionsAt } from './options';

const read = (text, more) => readLine(text, { ...optionsAt(), ...more });
const marked = (text, more) =>
  read(text, more).highlights.map(({ start, end, meaning }) => [meaning, text.slice(start, end)]);

describe('dates and times', () => {
  test.each([
    ['today', '2027-03-10'],
    ['tonight', '2027-03-10T20:00'],
    ['this evening', '2027-03-10T18:00'],
    ['at 8 tonight', '2027-03-10T20:00'],
    ['tomorrow morning', '2027-03-11T09:00'],
    ['tomorrow at 7 in the evening', '2027-03-11T19:00'],
    ['fri 3pm', '2027-03-12T15:00'],
    ['Fri. 3 p.m.', '2027-03-12T15:00'],
    ['on Wednesday', '2027-03-17'],
    ['wed 3pm', '2027-03-10T15:00'],
    ['wed 9am', '2027-03-17T09:00'],
    ['this Wednesday', '2027-03-10'],
    ['next Friday', '2027-03-19'],
    ['Friday the 12th', '2027-03-12'],
    ['a week from Friday', '2027-03-19'],
    ['this weekend', '2027-03-13'],
    ['next week', '2027-03-15'],
    ['next month', '2027-04-01'],
    ['by eow', '2027-03-12'],
    ['eom', '2027-03-31'],
    ['by the end of the quarter', '2027-03-31'],
    ['by end of February', '2028-02-29'],
    ['on the last Friday of the month', '2027-03-26'],
    ['on the 3rd of next month', '2027-04-03'],
    ['eod Friday', '2027-03-12'],
    ['in 3 business days', '2027-03-15'],
    ['in a couple of weeks', '2027-03-24'],
    ['in an hour and a half', '2027-03-10T11:30'],
    ['in 1h30', '2027-03-10T11:30'],
    ['in twenty-five minutes', '2027-03-10T10:25'],
    ['in 96 hours', '2027-03-14T11:00'],
    ['at 5', '2027-03-10T17:00'],
    ['at 9', '2027-03-10T21:00'],
    ['at 9:30', '2027-03-11T09:30'],
    ['at 12am', '2027-03-11T00:00'],
    ['at half past 3', '2027-03-10T15:30'],
    ['Friday at midnight', '2027-03-12T23:59'],
    ['11-1pm tomorrow', '2027-03-11T11:00'],
    ['from 2 to 4pm on Friday', '2027-03-12T14:00'],
    ['at 3pm PST', '2027-03-10T18:00'],
    ['Feb 29', '2028-02-29'],
    ['April 3-5', '2027-04-03'],
    ['by 25/12', '2027-12-25'],
    ['2027-04-02T08:15', '2027-04-02T08:15'],
  ])('%s', (phrase, due) => {
    expect(read(`call Sam ${phrase}`)).toMatchObject({ title: 'call Sam', due, repeat: null, problem: null });
  });

  test('today typed at 23:30 is this day, and tonight is not overdue', () => {
    const late = optionsAt('2027-03-10T23:30:00-08:00', 'America/Los_Angeles');
    expect(readLine('call Sam today', late).due).toBe('2027-03-10');
    expect(readLine('call Sam tonight', late).due).toBe('2027-03-10');
  });

  test.each([
    ['en-US', '2027-04-09'],
    ['en-GB', '2027-09-04'],
    ['de-DE', '2027-09-04'],
    ['ja-JP', '2027-04-09'],
    ['C', '2027-04-09'],
  ])('4/9 in %s', (locale, due) => {
    expect(read('call Sam 4/9', { locale }).due).toBe(due);
  });

  test.each(['2027-02-31', 'Feb 30', '31 April', '2/29/2027'])('%s is refused by name', (date) => {
    const reading = read(`file taxes by ${date}`);
    expect(reading.due).toBeNull();
    expect(reading.problem).toContain(date);
  });
});

describe('repeats', () => {
  test.each([
    ['daily', 'FREQ=DAILY', '2027-03-10'],
    ['every 3 days', 'FREQ=DAILY;INTERVAL=3', '2027-03-10'],
    ['every other Tuesday at 2pm', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TU', '2027-03-16T14:00'],
    ['every mon, wed and fri at 6am', 'FREQ=WEEKLY;BYDAY=MO,WE,FR', '2027-03-12T06:00'],
    ['every mon-thu', 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH', '2027-03-10'],
    ['on Tuesdays and Thursdays', 'FREQ=WEEKLY;BYDAY=TU,TH', '2027-03-11'],
    ['every weekday 2:30am', 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', '2027-03-11T02:30'],
    ['every week starting Monday', 'FREQ=WEEKLY', '2027-03-15'],
    ['on the last day of every month', 'FREQ=MONTHLY;BYMONTHDAY=-1', '2027-03-31'],
    ['every 1st and 15th', 'FREQ=MONTHLY;BYMONTHDAY=1,15', '2027-03-15'],
    ['every last Friday', 'FREQ=MONTHLY;BYDAY=-1FR', '2027-03-26'],
    ['every first weekday', 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1', '2027-04-01'],
    ['every quarter', 'FREQ=MONTHLY;INTERVAL=3', '2027-03-10'],
    ['every June 12', 'FREQ=YEARLY;BYMONTH=6;BYMONTHDAY=12', '2027-06-12'],
    ['every year on March 10 at 9am', 'FREQ=YEARLY', '2028-03-10T09:00'],
    ['every day until April 2', 'FREQ=DAILY;UNTIL=20270402', '2027-03-10'],
    ['every morning for 10 days', 'FREQ=DAILY;UNTIL=20270320', '2027-03-11T09:00'],
    ['every Friday 4 times', 'FREQ=WEEKLY;BYDAY=FR;COUNT=4', '2027-03-12'],
  ])('%s', (phrase, rule, due) => {
    expect(read(`call Sam ${phrase}`)).toMatchObject({
      title: 'call Sam',
      due,
      repeat: { rule, start: due },
    });
  });

  test('a repeat that ends before it starts is a problem', () => {
    expect(read('call Sam every Monday until tomorrow').problem).toContain('2027-03-11');
  });
});

describe('titles', () => {
  test.each([
    'port to C# 7',
    'exercise 1D',
    'see #412',
    'Return Vec<String>',
    'a || b',
    'fix <img src="x">  twice',
    'move the Monday meeting to Friday',
    'cancel 3pm meeting',
    'work on Friday presentation',
    'Sunday roast recipe',
    'watch Friday the 13th',
    'shop on Black Friday',
    'watch Today Show',
    'plan next week',
    'call Sun',
    'study for the SAT',
    'read John 3:16',
    'look at 5 options',
    'increase timeout by 5',
    'cap retries at 3',
    'finish part 2/5',
    'rate the film 8/10',
    'order size 9 1/2',
    'comment on the 2nd draft',
    'review every 2nd floor window',
    'ask May first',
    'work late Monday or Tuesday',
    'buy Friday and Saturday tickets',
    'triage P1 bugs',
    'raise it to p1',
    'run `sleep until 5pm`',
    'play “See You Tomorrow”',
    'tomorrow',
    'every day p1',
    'remind me',
  ])('%s is untouched', (text) => {
    expect(read(text)).toMatchObject({
      title: text,
      due: null,
      priority: null,
      repeat: null,
      highlights: [],
    });
  });

  test.each([
    ['pay rent (due Friday)', 'pay rent', '2027-03-12'],
    ['pay rent - Friday - p1', 'pay rent', '2027-03-12'],
    ['Friday: pay rent', 'pay rent', '2027-03-12'],
    ['fix login, p1, tomorrow.', 'fix login', '2027-03-11'],
    ['call Bob tomorrow, ask about .env', 'call Bob, ask about .env', '2027-03-11'],
    ['remind me tomorrow to call Bob', 'call Bob', '2027-03-11'],
    ["don't forget to vote on Tuesday", 'vote', '2027-03-16'],
    ['tomorrow call Bob at 3pm', 'call Bob', '2027-03-11T15:00'],
    ['call June 2 days from now', 'call June', '2027-03-12'],
    ['order corn on the cob friday', 'order corn on the cob', '2027-03-12'],
    ['due 4/9 taxes', 'taxes', '2027-04-09'],
    ['stop by tomorrow', 'stop by', '2027-03-11'],
    ['turn the heating on tomorrow', 'turn the heating on', '2027-03-11'],
    ['daily standup at 9am', 'daily standup', '2027-03-11T09:00'],
    ['finish the weekly by Friday', 'finish the weekly', '2027-03-12'],
    ['send the notes from Monday by 5pm', 'send the notes from Monday', '2027-03-10T17:00'],
    ['book a table for Saturday tomorrow', 'book a table for Saturday', '2027-03-11'],
    ['meet tomorrow at 5 Elm Street', 'meet at 5 Elm Street', '2027-03-11'],
    ['cut the release by 4/9', 'cut the release', '2027-04-09'],
    ['buy a 27" screen tomorrow, not 32"', 'buy a 27" screen, not 32"', '2027-03-11'],
    ['İzmir 🎉 tickets tomorrow', 'İzmir 🎉 tickets', '2027-03-11'],
  ])('%s', (text, title, due) => {
    expect(read(text)).toMatchObject({ title, due });
  });
});

describe('kind, links and highlights', () => {
  const slack = 'https://acme.slack.com/archives/C024BE91L/p1712345678000200';

  test.each([
    ['pay rent fri', 'todo'],
    ['pay rent fri 3pm', 'reminder'],
    ['pay rent monthly', 'reminder'],
    ['remind me to pay rent', 'reminder'],
    ['remind me to review acme/web#12 at 3pm', 'todo'],
    [`answer ${slack} at 3pm`, 'todo'],
    ['read https://example.org/a at 3pm', 'reminder'],
  ])('%s is a %s', (text, kind) => {
    expect(read(text).kind).toBe(kind);
  });

  test('links are listed and stay in the title', () => {
    expect(read(`review acme/web#12 and ${slack}. p1`)).toMatchObject({
      title: `review acme/web#12 and ${slack}.`,
      links: ['https://github.com/acme/web/issues/12', slack],
    });
  });

  test('each understood stretch is highlighted', () => {
    expect(marked('Remind me to check a/b#1 every Friday at 4pm P2')).toEqual([
      ['remind', 'Remind me to'],
      ['link', 'a/b#1'],
      ['repeat', 'every Friday at 4pm'],
      ['priority', 'P2'],
    ]);
  });

  test('a plain stretch goes back into the title and the rest is still read', () => {
    const text = 'see a/b#1 fri p1';
    const [link, due, priority] = read(text).highlights;
    expect(read(text, { plain: [due] })).toMatchObject({ title: 'see a/b#1 fri', due: null, priority: 'P1' });
    expect(read(text, { plain: [priority] })).toMatchObject({ title: 'see a/b#1 p1', due: '2027-03-12' });
    expect(read(text, { plain: [link] }).links).toEqual([]);
  });
});

test.each([
  ['sat the exam and need the result', null],
  ['sun the mattress', null],
  ['wed our two calendars', null],
  ['wed the 17th pay the rent', '2027-03-17'],
  ['wed pay the rent', '2027-03-17'],
  ['fri the plumber comes', '2027-03-12'],
  ['work out why the backups stall at 2am', null],
  ['check why they restart every hour', null],
  ['list the jobs that run at noon', null],
  ['why does the cache expire at midnight', null],
  ['find out why alerts fire by 5pm', '2027-03-10T17:00'],
  ['find out why alerts fire tomorrow', '2027-03-11'],
  ['ask Tom why the build is red at 3pm', '2027-03-10T15:00'],
])('a verb or a clause keeps its own time words: %s', (text, due) => {
  expect(read(text).due).toBe(due);
});
