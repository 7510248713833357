// The short event that rings on a phone for one of Tend's items.
import ical from 'ical.js';
import { oneLine } from '../../../src-shared/text';
import type { Instant } from '../../../src-shared/time/day';
import { textIn } from './event-details';
import { readParts, type Part } from './parts';

export const ALARM_UID_PREFIX = 'tend-alarm-';
const LENGTH_MS = 5 * 60_000;

const utcTime = (epoch: number) => `${new Date(epoch).toISOString().slice(0, 19)}Z`;

/** It is transparent, so that nobody sees the user as busy. */
export function alarmEventText(uid: string, title: string, at: number, stamp: Instant): string {
  const text = oneLine(title.replace(/\p{Cc}/gu, ' '));
  const alarm = [
    ['action', {}, 'text', 'DISPLAY'],
    ['description', {}, 'text', text],
    ['trigger', {}, 'duration', 'PT0S'],
  ];
  const event = [
    ['uid', {}, 'text', uid],
    ['dtstamp', {}, 'date-time', utcTime(Date.parse(stamp))],
    ['dtstart', {}, 'date-time', utcTime(at)],
    ['dtend', {}, 'date-time', utcTime(at + LENGTH_MS)],
    ['summary', {}, 'text', text],
    ['description', {}, 'text', 'From Tend. Changes that you make here do not reach it.'],
    ['transp', {}, 'text', 'TRANSPARENT'],
  ];
  const calendar = [
    ['version', {}, 'text', '2.0'],
    ['prodid', {}, 'text', '-//Tend//Tend//EN'],
  ];
  return ical.stringify(['vcalendar', calendar, [['vevent', event, [['valarm', alarm, []]]]]]);
}

export const isAlarmEvent = (event: Part): boolean => textIn(event, 'uid').startsWith(ALARM_UID_PREFIX);

/** Whether a file holds the event with this UID and no other. A file that cannot be read does not. */
export function holdsOnlyEvent(text: string, uid: string): boolean {
  try {
    const parts = readParts({ name: 'The event', text: text.replaceAll('\r\n', '\n') }, ical);
    const events = parts.filter(({ name }) => name === 'VEVENT');
    return events.length > 0 && events.every((event) => textIn(event, 'uid') === uid);
  } catch {
    return false;
  }
}
