import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeMinutes } from '../../../../src-main/connections/calendar/meeting-day';
import { nextMeeting } from '../../../../src-shared/rules/views/meetings';
import { openTestApp, scratchFolder } from '../../../support/app';
import { calendarFixture, calendarOf } from '../../../support/calendar';
import { commandLine } from '../../../support/cli';

async function openWith(path, options) {
  const app = await openTestApp(options);
  const added = await app.call('calendar.addFile', { path });
  const day = (date) => app.run('calendar.day', { day: date && `2027-${date}` });
  const lines = (date) =>
    day(date).meetings.map(({ title, start, end, allDay }) =>
      allDay ? title : `${start.slice(11)}-${end.slice(11)} ${title}`,
    );
  return { app, added, day, lines };
}

function fileOf(...events) {
  const path = join(scratchFolder(), 'made.ics');
  writeFileSync(path, calendarOf(...events));
  return path;
}

test('Google: exceptions, moved, cancelled, declined and all-day events', async () => {
  const { added, day, lines } = await openWith(calendarFixture('google'));
  expect(added).toMatchObject({ name: 'me@example.com', unread: { count: 0 } });
  expect(lines()).toEqual([
    'On call',
    '09:30-10:00 Standup',
    '10:50-12:00 Design review, café',
    '11:30-12:30 Interview',
    '14:00-15:00 Tech talk',
    '16:00-16:30 Standup',
  ]);
  expect(['03-09', '03-11', '03-12', '03-15', '03-16'].map(lines)).toEqual([
    ['On call'],
    [],
    [],
    ['09:30-10:00 Standup'],
    [],
  ]);
  expect(day().meetings.flatMap(({ link }) => link ?? [])).toEqual([
    'https://meet.google.com/aaa-bbbb-ccc',
    'https://acme.zoom.us/j/123?pwd=x&from=addon',
  ]);
});

test('Outlook: Windows zones with and without a definition, across both clock changes', async () => {
  const { added, day, lines } = await openWith(calendarFixture('outlook'));
  expect(added.unread.count).toBe(0);
  expect(['03-10', '03-17', '03-24', '03-31', '04-07'].map(lines)).toEqual([
    ['10:00-11:00 Platform sync'],
    ['11:00-12:00 Platform sync'],
    [],
    ['10:00-11:00 Platform sync', '12:00-12:30 Month end'],
    ['09:00-09:30 Budget'],
  ]);
  expect(['03-12', '03-18', '03-19'].map(lines)).toEqual([['Office day'], ['Office day'], []]);
  expect(day().meetings[0].link).toBe('https://teams.microsoft.com/l/meetup-join/19%3ameeting_x/0');
});

test('Apple: counted repeats, added dates, floating times and a night', async () => {
  const { lines } = await openWith(calendarFixture('apple'));
  expect(['03-10', '03-11', '03-13', '03-17', '03-24'].map(lines)).toEqual([
    ['07:00-08:00 Run', '13:00-14:00 Family call', '23:00-01:00 Night train'],
    ['23:00-01:00 Night train', 'Birthday'],
    ['10:00-11:00 Family call'],
    ['14:00-15:00 Family call'],
    [],
  ]);
  const tokyo = await openWith(calendarFixture('apple'), { zone: 'Asia/Tokyo' });
  expect(['03-10', '03-11'].map(tokyo.lines)).toEqual([
    ['07:00-08:00 Run'],
    ['Birthday', '03:00-04:00 Family call', '13:00-15:00 Night train'],
  ]);
});

test.each([
  [
    'a time that the clock change skips',
    ['DTSTART;TZID=America/New_York:20270314T023000', 'DURATION:PT1H'],
    ['03:30-04:30 It'],
  ],
  ['an end at midnight', ['DTSTART:20270313T230000', 'DTEND:20270314T000000'], []],
  [
    'a day that has 23 hours',
    ['DTSTART;TZID=America/New_York:20270313T120000', 'DURATION:P1D'],
    ['12:00-12:00 It'],
  ],
  [
    'an added period',
    ['DTSTART:20270101T120000Z', 'RDATE;VALUE=PERIOD:20270314T160000Z/PT2H'],
    ['12:00-14:00 It'],
  ],
  [
    'an exception in UTC',
    [
      'DTSTART;TZID=Asia/Tokyo:20270301T200000',
      'RRULE:FREQ=DAILY',
      'EXDATE:20270301T110000Z,20270314T110000Z',
    ],
    [],
  ],
  [
    'an exception by date',
    ['DTSTART:20270301T160000Z', 'RRULE:FREQ=DAILY', 'EXDATE;VALUE=DATE:20270314'],
    [],
  ],
  [
    'an end just before a turn',
    ['DTSTART;TZID=America/New_York:20270301T090000', 'RRULE:FREQ=DAILY;UNTIL=20270314T125959Z'],
    [],
  ],
  [
    'a very old daily series',
    ['DTSTART:17000101T090000', 'DURATION:PT5M', 'RRULE:FREQ=DAILY'],
    ['09:00-09:05 It'],
  ],
  ['a rule that nothing fits', ['DTSTART:20200101T090000', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'], []],
  [
    'a turn without its series',
    ['RECURRENCE-ID:20270101T090000', 'DTSTART:20270314T090000'],
    ['09:00-09:00 It'],
  ],
])('%s', async (_name, event, expected) => {
  const { added, lines } = await openWith(fileOf(['SUMMARY:It', ...event]));
  expect([lines('03-14'), added.unread.count]).toEqual([expected, 0]);
});

test('what cannot be read is counted and named, and the rest is shown', async () => {
  const { added, lines } = await openWith(
    fileOf(
      ['SUMMARY:Good', 'DTSTART:20270310T090000', 'LOCATION:file:///notes.txt'],
      ['SUMMARY:Never', 'DTSTART:20270231T090000'],
      ['SUMMARY:Tick', 'DTSTART:20270310T090000', 'RRULE:FREQ=SECONDLY'],
      ['SUMMARY:Odd', 'DTSTART:20270310T090000', 'RRULE:FREQ=OFTEN'],
      ['SUMMARY:Far', 'DTSTART;TZID=Customized Time Zone:20270310T110000'],
    ),
  );
  expect(lines()).toEqual(['09:00-09:00 Good', '11:00-11:00 Far']);
  expect(added.unread).toEqual({
    count: 4,
    examples: [
      '“Never” has a date that does not exist, so it is left out.',
      '“Tick” repeats in a way that Tend cannot follow, so it is left out.',
      '“Odd” has a repeat or a time that is not valid, so it is left out.',
      '“Far” is in the unknown time zone “Customized Time Zone”, so it is shown as local time.',
    ],
  });
});

test('free time counts overlaps once, follows the clock and the working hours, and is unknown past the copy', async () => {
  const { app, day } = await openWith(calendarFixture('google'));
  expect(day().freeMinutes).toBe(7 * 60 - 100 - 30);
  app.run('settings.update', { workingHours: { from: '08:00', to: '16:15' } });
  app.advance({ minutes: 120 });
  expect(day().freeMinutes).toBe(210);
  expect(day('06-01')).toMatchObject({ freeMinutes: null, unknown: ['me@example.com'] });
});

test('the next meeting is the one to join', async () => {
  const { app, day } = await openWith(calendarFixture('google'));
  const nextAt = (time) => (
    app.setNow(`2027-03-10T${time}-05:00`),
    nextMeeting(day().meetings)?.start.slice(11)
  );
  expect(['10:00', '11:05', '11:25', '12:45', '16:30'].map(nextAt)).toEqual([
    '10:50',
    '10:50',
    '11:30',
    '16:00',
    undefined,
  ]);
});

test('free time agrees with counting minutes', async () => {
  const span = fc
    .tuple(fc.nat(60), fc.nat(30))
    .map(([from, length]) => ({ from: from * 60_000, to: (from + length) * 60_000 }));
  const agrees = (hours, busy) => {
    const covers =
      (at) =>
      ({ from, to }) =>
        from <= at && at < to;
    const minutes = Array.from({ length: 90 }, (_, minute) => minute * 60_000);
    return (
      freeMinutes(hours, busy) === minutes.filter((at) => covers(at)(hours) && !busy.some(covers(at))).length
    );
  };
  await fc.assert(fc.property(span, fc.array(span), agrees), { seed: 1 });
});

const eventOf = (title, ...lines) => [`SUMMARY:${title}`, 'UID:one', ...lines];

test.each([
  ['20270318T110000Z', '03-19'],
  ['20270318T230000Z', '03-19'],
  ['20270319T040000Z', '03-19'],
  ['20270319T225959Z', '03-19'],
  ['20270319T235959Z', '03-19'],
  ['20270320T035959Z', '03-19'],
  ['20270319', '03-19'],
])('an all-day series with UNTIL=%s ends on the day of its author', async (until, last) => {
  const { lines } = await openWith(
    fileOf(eventOf('Away', 'DTSTART;VALUE=DATE:20270301', `RRULE:FREQ=DAILY;UNTIL=${until}`)),
  );
  expect([last, '03-20'].map(lines)).toEqual([['Away'], []]);
});

test.each(['COUNT=-1', 'COUNT=0', 'INTERVAL=0', 'COUNT=99999', 'X-NAME=1', 'BYDAY=MO, TH'])(
  'a weekly series with %s goes on',
  async (part) => {
    const { lines } = await openWith(
      fileOf(eventOf('Triage', 'DTSTART;VALUE=DATE:20270218', `RRULE:FREQ=WEEKLY;${part}`)),
    );
    expect(lines('03-11')).toEqual(['Triage']);
  },
);

test.each([
  [1, []],
  [3, []],
  [4, ['15:00-15:00 Moved']],
])('a struck-out turn that was moved in revision %i of 3', async (sequence, expected) => {
  const { lines } = await openWith(
    fileOf(
      eventOf(
        'Weekly',
        'SEQUENCE:3',
        'DTSTART:20270225T180000Z',
        'RRULE:FREQ=WEEKLY',
        'EXDATE:20270311T180000Z',
      ),
      eventOf(
        'Moved',
        `SEQUENCE:${sequence}`,
        'RECURRENCE-ID;TZID=America/New_York:20270311T130000',
        'DTSTART:20270311T200000Z',
      ),
    ),
  );
  expect(lines('03-11')).toEqual(expected);
});

const WEEKLY = ['DTSTART;TZID=America/New_York:20270225T130000', 'DURATION:PT1H'];
const turn = (title, named, start, ...more) =>
  eventOf(title, `RECURRENCE-ID${named}`, `DTSTART;TZID=America/New_York:${start}`, ...more);

test.each([
  [1, '20270305T045959Z', []],
  [1, '20270311T180000Z', ['15:00-15:00 Moved']],
  [3, '20270305T045959Z', ['15:00-15:00 Moved']],
])(
  'a turn moved in revision %i, of a series that revision 3 ends at %s',
  async (sequence, until, expected) => {
    const { lines } = await openWith(
      fileOf(
        eventOf('Weekly', ...WEEKLY, 'SEQUENCE:3', `RRULE:FREQ=WEEKLY;UNTIL=${until}`),
        turn('Moved', ':20270311T180000Z', '20270311T150000', `SEQUENCE:${sequence}`),
      ),
    );
    expect(lines('03-11')).toEqual(expected);
  },
);

test('only the last revision of a turn counts, in whichever zone each names it', async () => {
  const { lines } = await openWith(
    fileOf(
      eventOf('Weekly', ...WEEKLY, 'RRULE:FREQ=WEEKLY'),
      turn('First', ':20270311T180000Z', '20270311T150000', 'SEQUENCE:1'),
      turn('Last', ';TZID=America/New_York:20270311T130000', '20270311T160000', 'SEQUENCE:2'),
    ),
  );
  expect(lines('03-11')).toEqual(['16:00-16:00 Last']);
});

test('a change to this and all later turns holds until the next such change', async () => {
  const { lines, added } = await openWith(
    fileOf(
      eventOf('Weekly', ...WEEKLY, 'RRULE:FREQ=WEEKLY'),
      turn('Friday', ';RANGE=THISANDFUTURE:20270311T180000Z', '20270312T090000', 'DURATION:PT30M'),
      turn('Once', ':20270325T170000Z', '20270325T150000'),
      turn('Ended', ';RANGE=THISANDFUTURE:20270408T170000Z', '20270408T130000', 'STATUS:CANCELLED'),
    ),
  );
  const friday = ['09:00-09:30 Friday'];
  const thursdays = ['03-04', '03-11', '03-18', '03-25', '04-08'].map(lines);
  expect(thursdays).toEqual([['13:00-14:00 Weekly'], [], [], ['15:00-15:00 Once'], []]);
  expect(['03-12', '03-19', '03-26', '04-02', '04-09'].map(lines)).toEqual([friday, friday, [], friday, []]);
  expect(added.unread.count).toBe(0);
});

test.each(['GMT', 'EST', 'tzone://Microsoft/Custom', '(UTC+01:00) Here\\, There'])(
  'the file’s own definition of the zone %s counts, without quotes around its name',
  async (zone) => {
    const path = join(scratchFolder(), 'zone.ics');
    const rules =
      'BEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0200\nEND:STANDARD';
    const calendar = calendarOf(eventOf('Sync', `DTSTART;TZID=${zone}:20270311T160000`));
    writeFileSync(
      path,
      calendar.replace('BEGIN:VEVENT', `BEGIN:VTIMEZONE\nTZID:${zone}\n${rules}\nEND:VTIMEZONE\n$&`),
    );
    expect((await openWith(path)).lines('03-11')).toEqual(['09:00-09:00 Sync']);
  },
);

test('Outlook’s all-day event in UTC keeps its author’s day, and its HTML notes keep their link', async () => {
  const { lines, day } = await openWith(
    fileOf(
      eventOf(
        'Offsite',
        'DTSTART:20270310T230000Z',
        'DTEND:20270311T230000Z',
        'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE',
        'X-ALT-DESC;FMTTYPE=text/html:<a href="https://acme.zoom.us/j/1?pwd=a&amp\\;from=addon">Join</a>',
      ),
    ),
  );
  expect(['03-10', '03-11', '03-12'].map(lines)).toEqual([[], ['Offsite'], []]);
  expect(day('03-11').meetings[0].link).toBe('https://acme.zoom.us/j/1?pwd=a&from=addon');
});

// New York's clocks change on 14 March and Europe's on the 28th.
test.each([
  ['(UTC-08:00) Pacific Time (US & Canada)', '12:00', '12:00'],
  ['(GMT-06.00) Central Time (US & Canada)', '10:00', '10:00'],
  ['(UTC-07:00) Mountain Time (US & Canada)', '11:00', '11:00'],
  ['(UTC-04:00) Atlantic Time (Canada)', '08:00', '08:00'],
  ['(UTC-07:00) Arizona', '11:00', '12:00'],
  ['(UTC-06:00) Guadalajara, Mexico City, Monterrey', '10:00', '11:00'],
  ['(UTC+01:00) Amsterdam, Berlin, Bern, Rom, Stockholm, Wien', '03:00', '03:00'],
  ['(UTC+01:00) Bruxelles, Copenhague, Madrid, Paris', '03:00', '03:00'],
  ['(GMT+01.00) Sarajevo/Warsaw/Zagreb', '03:00', '03:00'],
  ['(UTC) Dublin, Edinburgh, Lisbon, London', '04:00', '04:00'],
  ['(UTC) Coordinated Universal Time', '04:00', '05:00'],
  ['(UTC+09:00) 大阪、札幌、東京', '19:00', '20:00'],
  ['Eastern Time (US & Canada)', '09:00', '09:00'],
  ['Pacific Daylight Time', '12:00', '12:00'],
  ['Central Standard Time (Mexico)', '10:00', '11:00'],
  ['Central European Summer Time', '03:00', '03:00'],
  ['GMT Standard Time', '04:00', '04:00'],
  ['Mitteleuropäische Zeit', '03:00', '03:00'],
  ['Sao Tome Standard Time', '04:00', '05:00'],
  ['Pacific Standard Time 1', '12:00', '12:00'],
  ['BST', '04:00', '04:00'],
  ['EST', '09:00', '09:00'],
  ['GMT', '04:00', '05:00'],
  ['GMT-0330', '07:30', '08:30'],
  ['UTC+2', '02:00', '03:00'],
])('09:00 in the undefined zone “%s” is %s in winter and %s in summer', async (zone, ...expected) => {
  const start = `DTSTART;TZID="${zone}":20270311T090000`;
  const { lines, added } = await openWith(fileOf(eventOf('Sync', start, 'RRULE:FREQ=DAILY')));
  expect(['03-11', '04-01'].map((day) => lines(day)[0].slice(0, 5))).toEqual(expected);
  expect(added.unread.count).toBe(0);
});

test.each([
  ...['Abgesagt: ', 'Annulé\u00a0: ', 'Cancelada: ', 'Geannuleerd: ', 'Отменено: ', '已取消：'],
  ...['Declined: ', 'Abgelehnt: ', 'Refusé : ', '[EXTERNAL] Canceled: ', 'FW: Canceled: '],
])('a free meeting whose title starts with “%s” is not shown', async (prefix) => {
  const event = (title, ...more) => [`SUMMARY:${title}`, 'DTSTART:20270311T150000Z', ...more];
  const free = 'X-MICROSOFT-CDO-BUSYSTATUS:FREE';
  const { day } = await openWith(
    fileOf(event(`${prefix}Plan`, free), event(`${prefix}Busy`), event('Optional: Talk', free)),
  );
  expect(day('03-11').meetings.map(({ title }) => title.slice(-4))).toEqual(['Busy', 'Talk']);
});

test('an unknown zone is taken at the offset in its name, with a note', async () => {
  const start = 'DTSTART;TZID="(UTC-03:00) Brasilia":20270311T090000';
  const { lines, added } = await openWith(fileOf(eventOf('Sync', start)));
  expect(lines('03-11')).toEqual(['07:00-07:00 Sync']);
  expect(added.unread.examples).toEqual([expect.stringContaining('shown at UTC-03:00 all year')]);
});

const TEAMS = 'https://teams.microsoft.com/l/meetup-join/19%3ameeting_QQ%40thread.v2/0';
const ZOOM = 'https://acme.zoom.us/j/123?pwd=a.1';
const safeLink = (address) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(address)}&data=05`;

test.each([
  [`Help<${safeLink('https://aka.ms/JoinTeamsMeeting')}> Join<${safeLink(TEAMS)}>`, TEAMS],
  [safeLink(`https://www.google.com/url?q=${encodeURIComponent(ZOOM)}&sa=D`), ZOOM],
  [`https://urldefense.com/v3/__${TEAMS.replaceAll('%', '*')}__;JSU!!a$`, TEAMS],
  ['https://urldefense.proofpoint.com/v2/url?u=https-3A__acme.zoom.us_j_123-3Fpwd-3Da.1&d=Dw', ZOOM],
  [`https://secure-web.cisco.com/1abc/${encodeURIComponent(ZOOM)}`, ZOOM],
  ['<https://teams.microsoft.com:443/meet/42>', 'https://teams.microsoft.com:443/meet/42'],
  ['https://teams.cloud.microsoft/meet/42.', 'https://teams.cloud.microsoft/meet/42'],
  ...['&nbsp\\;now', '。よろしく', '\\;Room 4', '*'].map((after) => [ZOOM + after, ZOOM]),
  ['Call at meet.google.com/abc-defg-hij', 'https://meet.google.com/abc-defg-hij'],
  ['https://zoom.us.example.com/j/1 https://zoom.us@example.com/j/1 https://zoom.us/download', null],
  [safeLink('https://example.com/agenda'), null],
])('the notes “%s” give the link %s', async (notes, link) => {
  const { day } = await openWith(fileOf(eventOf('Call', 'DTSTART:20270311T150000Z', `DESCRIPTION:${notes}`)));
  expect(day('03-11').meetings).toMatchObject([{ link }]);
});

test.each([
  ['OOF', ['DTSTART;VALUE=DATE:20270311', 'DTEND;VALUE=DATE:20270313'], [0, 0, 480]],
  ['OOF', ['DTSTART;VALUE=DATE:20270311', 'TRANSP:TRANSPARENT'], [0, 480, 480]],
  ['OOF', ['DTSTART:20270311T130000', 'DTEND:20270312T100000'], [240, 420, 480]],
  ['BUSY', ['DTSTART;VALUE=DATE:20270311'], [480, 480, 480]],
  ['WORKINGELSEWHERE', ['DTSTART:20270311T090000', 'DTEND:20270311T170000'], [480, 480, 480]],
])('an event that Outlook shows as %s, at %j, leaves %j minutes', async (status, times, free) => {
  const { day } = await openWith(fileOf([...times, 'SUMMARY:Away', `X-MICROSOFT-CDO-BUSYSTATUS:${status}`]));
  expect(['03-11', '03-12', '03-13'].map((date) => day(date).freeMinutes)).toEqual(free);
});

test('a space after every line does not break a folded link', async () => {
  const path = join(scratchFolder(), 'padded.ics');
  writeFileSync(path, readFileSync(calendarFixture('google'), 'utf8').replace(/\r?\n/g, ' $&'));
  const [padded, plain] = [await openWith(path), await openWith(calendarFixture('google'))];
  expect(padded.day().meetings).toEqual(plain.day().meetings);
});

test('the command line dates each day of a week, and says how old a failing copy is', async () => {
  const path = fileOf(['DTSTART:20270317T100000', 'DTEND:20270317T110000', 'SUMMARY:Review']);
  const { app } = await openWith(path);
  const tend = commandLine(app.home);
  const daysOf = async (...words) =>
    (await tend.json('meetings', ...words)).days?.map(({ day }) => day.slice(8));
  expect(await daysOf('next', 'week')).toEqual(['15', '16', '17', '18', '19', '20', '21']);
  expect(await daysOf('this week')).toEqual(['10', '11', '12', '13', '14']);
  expect(await daysOf('this weekend')).toEqual(['13', '14']);
  expect(await daysOf('march 15-17')).toEqual(['15', '16', '17']);
  expect(await daysOf('friday')).toBeUndefined();

  rmSync(path);
  expect((await tend('calendar', 'refresh')).stdout).not.toMatch(/\dT\d/);
  const later = commandLine(app.home, { env: { TEND_NOW: '2027-03-10T18:00:00Z' } });
  const { stdout } = await later('meetings', 'next', 'week');
  expect(stdout).toContain('\n\nWed, March 17\n10:00–11:00  Review\n7 h free');
  expect(stdout.match(/It was last read 3 hours ago\./g)).toHaveLength(1);
});

test('without the app, the command line reads a calendar again once its copy is old', async () => {
  const path = fileOf(['DTSTART:20270317T100000', 'DTEND:20270317T110000', 'SUMMARY:Review']);
  const { app } = await openWith(path);
  writeFileSync(path, readFileSync(path, 'utf8').replace('Review', 'Retro'));
  const titleAt = async (TEND_NOW) =>
    (await commandLine(app.home, { env: { TEND_NOW } }).json('meetings', '2027-03-17')).meetings[0].title;
  expect(await titleAt('2027-03-10T15:10:00Z')).toBe('Review');
  expect(await titleAt('2027-03-10T15:20:00Z')).toBe('Retro');
});

test('a yearly rule that names only a day of the month keeps to the month of its start', async () => {
  const yearly = (start) => [
    `DTSTART;VALUE=DATE:${start}`,
    'RRULE:FREQ=YEARLY;BYMONTHDAY=11',
    `SUMMARY:${start}`,
  ];
  const { lines } = await openWith(fileOf(yearly('19900311'), yearly('19900711')));
  expect([lines('03-11'), lines('04-11')]).toEqual([['19900311'], []]);
});

test('a notice of cancellation holds no meeting', async () => {
  const path = fileOf(['DTSTART:20270311T100000', 'DTEND:20270311T110000', 'SUMMARY:Review']);
  writeFileSync(path, readFileSync(path, 'utf8').replace('\r\n', '\r\nMETHOD:CANCEL\r\n'));
  expect((await openWith(path)).lines('03-11')).toEqual([]);
});
