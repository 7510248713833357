import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseCalendar } from '../../../../src-main/formats/icalendar/parse-calendar';
import { openInputFile } from '../../../../src-main/formats/common/input-file';
import { scratchFolder } from '../../../support/app';

const TITLE = 'Café 会議 🎉';
const bytes = Buffer.from(TITLE);
const calendar = (summary) =>
  Buffer.concat([
    Buffer.from('BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART:20270310T150000Z\r\nSUMMARY:'),
    ...summary.map((piece) => Buffer.from(piece)),
    Buffer.from('\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n'),
  ]);

test.each(['\r\n ', '\n\t'])('a line can be folded with %j at any byte, or at every byte', async (fold) => {
  const once = [...bytes.keys()].map((at) => [bytes.subarray(0, at), fold, bytes.subarray(at)]);
  const path = join(scratchFolder(), 'tasks.ics');
  for (const summary of [...once, [...bytes].flatMap((byte) => [fold, [byte]])]) {
    const { occurrences } = await parseCalendar(calendar(summary), '2027-03-10');
    expect(occurrences).toMatchObject([{ title: TITLE }]);
    writeFileSync(path, calendar(summary));
    expect((await openInputFile(path)).text.replace(/\n[ \t]/g, '')).toContain(TITLE);
  }
});
