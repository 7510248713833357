// Python's recurring-ical-events shares no code with Tend: it has its own parser, rule engine and zone data.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { RRule } from 'rrule';
import { expect, test } from 'vitest';
import { pythonProgram } from '../../../../scripts/lib/caldav-servers.js';
import { root } from '../../../../scripts/lib/project.js';
import { ensureUnpacked } from '../../../../scripts/setup/unpacked.js';
import { parseCalendar } from '../../../../src-main/formats/icalendar/parse-calendar';
import { addDays } from '../../../../src-shared/time/day';
import { instantOf } from '../../../../src-shared/time/moment';
import { calendarOf } from '../../../support/calendar';

const ZONES = {
  'America/New_York': 'Eastern Standard Time',
  'Europe/Berlin': 'W. Europe Standard Time',
  'Australia/Sydney': 'AUS Eastern Standard Time',
  'Asia/Kolkata': 'India Standard Time',
  'Pacific/Auckland': 'New Zealand Standard Time',
};
const DAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const [day, place] = [fc.constantFrom(...DAYS), fc.constantFrom(1, 2, 3, 4, -1, -2)];
const days = fc.subarray(DAYS, { minLength: 1 });
const filled = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));
const patterns = fc.oneof(
  fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY', 'YEARLY;BYMONTH=3,4,10;BYDAY=-1FR'),
  filled((some) => `DAILY;BYDAY=${some}`, days),
  filled((some, first) => `WEEKLY;BYDAY=${some};WKST=${first}`, days, day),
  filled((nth, weekday) => `MONTHLY;BYDAY=${nth}${weekday}`, place, day),
  filled((some, nth) => `MONTHLY;BYDAY=${some};BYSETPOS=${nth}`, days, place),
  filled((some) => `MONTHLY;BYMONTHDAY=${some}`, fc.subarray([1, 14, 28, 30, 31, -1], { minLength: 1 })),
);
const series = fc.record({
  // Both hemispheres change their clocks in the weeks after these days.
  today: fc.constantFrom('2027-03-10', '2027-09-30', '2027-10-20', '2028-02-20', '2027-12-20'),
  zone: fc.constantFrom('all-day', 'floating', 'UTC', ...Object.keys(ZONES)),
  byWindowsName: fc.boolean(),
  pattern: patterns,
  interval: fc.constantFrom(1, 1, 2, 3),
  daysOld: fc.oneof(fc.integer({ min: -10, max: 40 }), fc.nat(800)),
  time: fc.constantFrom('04:00', '09:30', '13:15', '22:00'),
  length: fc.integer({ min: 1, max: 3 }),
  end: fc.constantFrom('never', 'count', 'until'),
  lastTurn: fc.nat(30),
  changes: fc.array(
    fc.record({
      kind: fc.constantFrom('struck', 'moved', 'cancelled', 'added'),
      inUtc: fc.boolean(),
      by: fc.integer({ min: -12, max: 12 }),
    }),
    { maxLength: 5 },
  ),
});

const compact = (time) => time.replace(/[-:]|\.000/g, '');
const later = (wall, minutes) =>
  new Date(Date.parse(`${wall}Z`) + minutes * 60_000).toISOString().slice(0, 16);

/**
 * Python gets the same series in a plainer spelling. It knows no Windows names, matches a RECURRENCE-ID by its
 * written date, and compares UNTIL at the offset of the first turn, which may be an hour out.
 */
function calendarFor(
  { today, zone, pattern, interval, daysOld, time, length, end, lastTurn, changes, byWindowsName },
  isPlain,
) {
  const name = byWindowsName && !isPlain ? ZONES[zone] : zone;
  const isAllDay = zone === 'all-day';
  function value(wall, inUtc) {
    if (isAllDay) return `;VALUE=DATE:${compact(wall.slice(0, 10))}`;
    if (zone === 'floating') return `:${compact(wall)}00`;
    return inUtc || zone === 'UTC'
      ? `:${compact(instantOf(wall, zone))}`
      : `;TZID=${name}:${compact(wall)}00`;
  }
  const event = (title, wall, ...more) => [
    'UID:one',
    `SUMMARY:${title}`,
    `DTSTART${value(wall)}`,
    `DTEND${value(later(wall, length * (isAllDay ? 1440 : 50)))}`,
    ...more,
  ];
  // The rrule library only picks which turns to change, and a start that fits the rule.
  const ruleFrom = (rule, wall) => new RRule({ ...RRule.parseString(rule), dtstart: new Date(`${wall}Z`) });
  const wallOf = (date) => date.toISOString().slice(0, 16);
  const near = `${addDays(today, -daysOld)}T${time}`;
  const start = wallOf(ruleFrom(`FREQ=${pattern}`, near).after(new Date(`${near}Z`), true));
  const rule = `FREQ=${pattern};INTERVAL=${interval}`;
  const turns = ruleFrom(rule, start)
    .between(new Date(`${start}Z`), new Date(addDays(today, 45)), true)
    .map(wallOf);
  const kept = end === 'never' ? turns : turns.slice(0, Math.max(1, turns.length - (lastTurn % 12)));
  const until = value(later(kept.at(-1) ?? start, isPlain ? 90 : 0), true).split(':')[1];
  const ending = { never: '', count: `;COUNT=${kept.length || 1}`, until: `;UNTIL=${until}` }[end];
  const events = [event('Series', start, `RRULE:${rule}${ending}`)];
  const recent = kept.filter((wall) => wall > addDays(today, -12));
  changes.forEach(({ kind, inUtc, by }, at) => {
    const [turn] = recent.splice(Math.abs(by) % (recent.length || 1), 1);
    if (!turn) return;
    const [id, other] = [`RECURRENCE-ID${value(turn, inUtc && !isPlain)}`, later(turn, by * 1440 + 45)];
    const isFreeDay = !turns.some((wall) => wall.startsWith(other.slice(0, 10)));
    if (kind === 'struck') events[0].push(`EXDATE${value(turn, inUtc)}`);
    if (kind === 'moved') events.push(event(`Moved ${at}`, other, id));
    if (kind === 'cancelled') events.push(event('Cancelled', turn, id, 'STATUS:CANCELLED'));
    if (kind === 'added' && isFreeDay && other > start) {
      turns.push(other);
      events[0].push(`RDATE${value(other)}`);
    }
  });
  return calendarOf(...events);
}

function readByPython(questions) {
  const folder = ensureUnpacked('recurring-ical-events', ['python3-recurring-ical-events']);
  const { command, env } = pythonProgram(folder, '');
  const script = join(root, 'tests', 'support', 'recurring-events.py');
  const input = JSON.stringify(questions);
  return JSON.parse(execFileSync(command[0], [script], { env, input, maxBuffer: 2 ** 28 }));
}

test.runIf(process.platform === 'linux')(
  'rules, exceptions, moved turns, zones and whole days agree with recurring-ical-events',
  async () => {
    const cases = await fc.sample(series, { seed: 1, numRuns: 1000 });
    const theirs = readByPython(
      cases.map((each) => [calendarFor(each, true), addDays(each.today, -30), addDays(each.today, 60)]),
    );
    expect(theirs.flat().length).toBeGreaterThan(cases.length * 5);
    for (const [at, each] of cases.entries()) {
      const text = calendarFor(each, false);
      const { from, to, occurrences, unread } = await parseCalendar(Buffer.from(text), each.today);
      const lines = (events) =>
        events
          .filter(({ start, end }) => end >= from && start <= to)
          .map(({ title, start, end }) => `${start} ${end} ${title}`)
          .sort();
      expect([lines(occurrences), unread.count], text).toEqual([lines(theirs[at]), 0]);
    }
  },
  300_000,
);
