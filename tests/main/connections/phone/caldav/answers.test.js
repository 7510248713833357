import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  belongsTo,
  canonical,
  hrefIn,
  parseServerAddress,
} from '../../../../../src-main/connections/phone/caldav/addresses';
import { CalDav } from '../../../../../src-main/connections/phone/caldav/client';
import { readMultistatus } from '../../../../../src-main/connections/phone/caldav/multistatus';
import { faultyProxy } from '../../../../support/caldav.js';

const row = (href, properties) =>
  `<response><href>${href}</href><propstat><prop>${properties}</prop><status>HTTP/1.1 200 OK</status></propstat></response>`;
const failedRow = (href, status) =>
  `<response><href>${href}</href><status>HTTP/1.1 ${status} No</status></response>`;
const answerOf = (...rows) => `<multistatus xmlns="DAV:">${rows.join('')}</multistatus>`;
const OWN = row(
  '/list/',
  '<resourcetype><collection/><calendar xmlns="urn:ietf:params:xml:ns:caldav"/></resourcetype>',
);
const TASK = row('/list/a.ics', '<getetag>"1"</getetag>');

async function listing(...rows) {
  const server = await faultyProxy('http://127.0.0.1/');
  server.fault = () => ({ status: 207, body: answerOf(...rows) });
  const etags = await new CalDav({ url: server.url, user: 'ana', password: 'x' }).etags(`${server.url}list`);
  return etags && [...etags].map(([href, etag]) => [new URL(href).pathname, etag]);
}

test('an answer that is cut off anywhere is refused', async () => {
  const whole = Buffer.from(answerOf(OWN, TASK));
  expect(await readMultistatus(whole)).toHaveLength(2);
  for (let end = 0; end < whole.length; end++)
    await expect(readMultistatus(whole.subarray(0, end))).rejects.toThrow('cut off');
});

test('control characters and long texts arrive whole', async () => {
  const long = 'é😀'.repeat(40_000);
  const text = `a\u001b&#27;&#x1B;&#x000c;&#0;<![CDATA[${long}]]>${long}`;
  const [{ properties }] = await readMultistatus(
    Buffer.from(answerOf(row('/a', `<displayname>${text}</displayname>`))),
  );
  expect(properties.get('d:displayname').text).toBe(`a\u001b\u001b\u001b\f\0${long}${long}`);
});

test('ETags are kept as they were written', async () => {
  const rows = ['W/"1-gzip"', 'bare'].map((etag, index) =>
    row(`/list/%7e${index}`, `<getetag>${etag}</getetag>`),
  );
  expect(await listing(OWN, ...rows)).toEqual([
    ['/list/~0', 'W/"1-gzip"'],
    ['/list/~1', 'bare'],
  ]);
});

test.each([
  ['has no rows', []],
  ['lacks the collection itself', [TASK]],
  ['is about another collection', [OWN, row('/other/a.ics', '<getetag>"1"</getetag>')]],
  ['has a task without an ETag', [OWN, row('/list/a.ics', '')]],
  ['has a task that failed', [OWN, failedRow('/list/a.ics', 500)]],
  ['was shortened by the server', [OWN, TASK, failedRow('/list/', 507)]],
])('a listing that %s is refused', async (_what, rows) => {
  await expect(listing(...rows)).rejects.toThrow('did not use it');
});

test('a collection that is no longer a calendar is missing', async () => {
  expect(await listing(row('/list/', '<resourcetype><collection/></resourcetype>'))).toBeNull();
});

test('an address may name its user, and needs TLS off loopback', () => {
  expect(parseServerAddress('https://ana%40example.com@dav.example.com/dav/')).toEqual({
    url: 'https://dav.example.com/dav/',
    user: 'ana@example.com',
  });
  expect(parseServerAddress('dav.example.com').url).toBe('https://dav.example.com/');
  expect(() => parseServerAddress('http://dav.example.com')).toThrow('https://');
  expect(() => parseServerAddress('https://ana:secret@dav.example.com')).toThrow('Leave the password out');
  expect(() => parseServerAddress('https://')).toThrow('not a server’s address');
});

test.each([
  ['https://caldav.icloud.com', 'https://p12-caldav.icloud.com:443', true],
  ['https://dav.example.com', 'https://dav.example.com:8443', true],
  ['https://caldav.icloud.com', 'http://p12-caldav.icloud.com', false],
  ['https://caldav.icloud.com', 'https://noticloud.com', false],
  ['https://dav.example.com', 'https://caldav.icloud.com', false],
  ['https://ana.example.com', 'https://bob.example.com', false],
  ['https://dav.example.com', 'http://dav.example.com', false],
])('the password for %s may go to %s: %s', (server, other, expected) => {
  expect(belongsTo(new URL(server), new URL(other))).toBe(expected);
});

test('every spelling of a file name has the same canonical address', () => {
  const list = 'https://dav.example.com/ana@example.com/list/';
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (stem) => {
      const name = `${stem}.ics`;
      const href = hrefIn(list, name);
      expect(canonical(Buffer.from(name).toString('hex').replace(/../g, '%$&'), list)).toBe(href);
      expect(canonical(href)).toBe(href);
      expect(decodeURIComponent(href)).toBe(list + name);
    }),
    { seed: 26 },
  );
});
