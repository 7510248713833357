// A stand-in for a CalDAV account, on loopback and in memory. It answers only the requests that Tend makes.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const escaped = (plain) => plain.replace(/[<>&\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const row = (path, properties) =>
  `<d:response><d:href>${path}</d:href><d:propstat><d:prop>${properties}</d:prop></d:propstat></d:response>`;
const listing = (rows) => [
  207,
  `<d:multistatus xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">${rows.join('')}</d:multistatus>`,
];
const HOME = ['d:current-user-principal', 'c:calendar-home-set']
  .map((name) => `<${name}><d:href>/</d:href></${name}>`)
  .join('');

/** `tasks` has each task's `{etag, text}` by its path, and `save` writes one as a phone would. */
export async function startTaskServer() {
  const collections = new Map();
  const tasks = new Map();
  const save = (path, text) => tasks.set(path, { etag: `"${randomUUID()}"`, text });
  const collectionRow = (path) =>
    row(path, `<d:resourcetype><d:collection/><c:calendar/></d:resourcetype>${collections.get(path)}`);
  const taskRow = (path, more = '') => row(path, `<d:getetag>${tasks.get(path).etag}</d:getetag>${more}`);

  function answer({ method, url: path, headers }, body) {
    const etag = tasks.get(path)?.etag;
    if (headers['if-none-match'] ? etag : (headers['if-match'] ?? etag) !== etag) return [412];
    switch (method) {
      case 'PROPFIND': {
        if (path === '/') return listing([row('/', HOME), ...[...collections.keys()].map(collectionRow)]);
        if (!collections.has(path)) return [404];
        const held = [...tasks.keys()].filter((each) => each.startsWith(path));
        return listing([collectionRow(path), ...held.map((each) => taskRow(each))]);
      }
      case 'REPORT':
        return listing(
          body
            .match(/(?<=<d:href>)[^<]+/g)
            .filter((each) => tasks.has(each))
            .map((each) =>
              taskRow(each, `<c:calendar-data>${escaped(tasks.get(each).text)}</c:calendar-data>`),
            ),
        );
      case 'MKCALENDAR':
        collections.set(path, /<d:prop>(.*)<\/d:prop>/.exec(body)[1]);
        return [201];
      case 'PUT':
        save(path, body);
        return [201];
      case 'MOVE':
        if (etag) save(new URL(headers.destination).pathname, tasks.get(path).text);
        return [tasks.delete(path) ? 201 : 404];
      case 'DELETE':
        return [tasks.delete(path) ? 204 : 404];
      default:
        return [405];
    }
  }

  const server = createServer((request, response) =>
    text(request)
      .then((body) => answer(request, body))
      .catch(() => [400])
      .then(([status, body]) => response.writeHead(status).end(body)),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    tasks,
    save,
    env: { TEND_CALDAV_URL: `http://me@127.0.0.1:${server.address().port}/`, TEND_CALDAV_PASSWORD: 'demo' },
    close: () => server.close().closeAllConnections(),
  };
}
