import * as fc from 'fast-check';
import ical from 'ical.js';
import { expect, test } from 'vitest';
import { readParts, timeReader } from '../../../src-main/formats/icalendar/parts';
import { convertZone, instantOf, isZone, localOf } from '../../../src-shared/time/moment';

const QUARTER_HOUR = 900_000;
/** Each zone with the days of its clock changes. Lord Howe moves by half an hour, and Santiago at midnight. */
const CHANGES = {
  'Europe/Berlin': ['2027-03-28', '2027-10-31'],
  'America/New_York': ['2027-03-14', '2027-11-07'],
  'Australia/Lord_Howe': ['2027-04-04', '2027-10-03'],
  'America/Santiago': ['2027-04-04', '2027-09-05'],
};
const wallNear = (day, quarters) => localOf(Date.parse(day) + quarters * QUARTER_HOUR, 'UTC');

/** Watches the clock until it shows the time. If it jumps over it, the time is counted on from before the jump. */
function byWatching(wall, zone) {
  const target = Date.parse(`${wall}Z`);
  let at = target - 60 * QUARTER_HOUR;
  while (localOf(at + QUARTER_HOUR, zone) <= wall && localOf(at, zone) !== wall) at += QUARTER_HOUR;
  return new Date(at + target - Date.parse(`${localOf(at, zone)}Z`)).toISOString();
}

test('around a clock change, a time is the first that the clock shows it', async () => {
  const zone = fc.constantFrom(...Object.keys(CHANGES));
  const agrees = fc.property(
    zone,
    zone,
    fc.nat(1),
    fc.integer({ min: -8, max: 20 }),
    (from, to, which, step) => {
      const wall = wallNear(CHANGES[from][which], step);
      const instant = byWatching(wall, from);
      expect(instantOf(wall, from)).toBe(instant);
      expect(convertZone(wall, from, to)).toBe(from === to ? wall : localOf(instant, to));
    },
  );
  await fc.assert(agrees, { seed: 3, numRuns: 400 });
});

test('a zone that a calendar defines converts like the named one', () => {
  const change = (kind, time, from, to, month) =>
    `BEGIN:${kind}\nDTSTART:16010101T${time}\nTZOFFSETFROM:${from}\nTZOFFSETTO:${to}\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}\nEND:${kind}`;
  const text = [
    'BEGIN:VTIMEZONE\nTZID:Own',
    change('STANDARD', '030000', '+0200', '+0100', 10),
    change('DAYLIGHT', '020000', '+0100', '+0200', 3),
    'END:VTIMEZONE',
  ].join('\n');
  const read = timeReader(readParts({ name: 'zone', text }, ical), 'UTC', ical);
  for (const day of CHANGES['Europe/Berlin'])
    for (let step = -120; step < 120; step++) {
      const wall = wallNear(day, step);
      expect(read(wall, 'Own').due, wall).toBe(convertZone(wall, 'Europe/Berlin', 'UTC'));
    }
});

test('a zone is an IANA name or an offset', () => {
  const names = ['Asia/Kolkata', '+05:30', 'UTC', '(UTC+01:00) Amsterdam', 'Mars/Olympus', ''];
  expect(names.filter(isZone)).toEqual(names.slice(0, 3));
});
