import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';

export const SECRET = 'private-5f1c9e7a';

export const calendarFixture = (name) => join(root, 'tests', 'fixtures', 'calendars', `${name}.ics`);

/** A calendar of events, each given as its lines. */
export const calendarOf = (...events) =>
  [
    'BEGIN:VCALENDAR',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
  ].join('\r\n');

/** A loopback server with one feed. Set `answer` to change what it does. */
export async function startFeed() {
  const feed = { methods: [], answer: (response) => response.end(readFileSync(calendarFixture('google'))) };
  const server = createServer((request, response) => {
    feed.methods.push(request.method);
    // As Microsoft 365 does.
    if (!/^Mozilla\/5\.0 \(.* Chrome\/\d/.test(request.headers['user-agent'])) response.writeHead(500).end();
    else feed.answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(feed, {
    address: `http://127.0.0.1:${server.address().port}/${SECRET}/basic.ics`,
    close: () => void server.close().closeAllConnections(),
  });
}
