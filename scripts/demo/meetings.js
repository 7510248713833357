import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MEETINGS = [
  ['Sync', '0915', 30, 'https://meet.example.com/sync'],
  ['Design crit', '1300', 90, 'https://meet.example.com/design'],
  ['1:1', '1530', 30, 'Room 4'],
];

/** The times are floating and repeat daily, so the demo has the same meetings on any day and in any zone. */
export async function* addMeetings({ at, call, day }, home) {
  const events = MEETINGS.flatMap(([title, time, minutes, place]) => [
    'BEGIN:VEVENT',
    `SUMMARY:${title}`,
    `DTSTART:${day(-7).replaceAll('-', '')}T${time}00`,
    `DURATION:PT${minutes}M`,
    'RRULE:FREQ=DAILY',
    `LOCATION:${place}`,
    'END:VEVENT',
  ]);
  const path = join(home, 'Work.ics');
  writeFileSync(path, ['BEGIN:VCALENDAR', ...events, 'END:VCALENDAR'].join('\r\n'));
  yield at(0, -5);
  await call('calendar.addFile', { path });
}
