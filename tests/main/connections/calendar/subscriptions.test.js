import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import keytar from 'keytar';
import { expect, onTestFinished, test } from 'vitest';
import { feedAddress, fetchFeed } from '../../../../src-main/connections/calendar/fetch-feed';
import { LIMITS } from '../../../../src-shared/limits';
import { openTestApp, scratchFolder } from '../../../support/app';
import { calendarOf, SECRET, startFeed } from '../../../support/calendar';
import { commandLine } from '../../../support/cli';
import { pour } from '../../../support/pour.js';
import { needsThrowawayKeyring } from '../../../support/system.js';

async function openFeed() {
  const feed = await startFeed();
  onTestFinished(feed.close);
  return feed;
}

async function subscribed() {
  needsThrowawayKeyring();
  const [app, feed] = [await openTestApp(), await openFeed()];
  return { app, feed, added: await app.call('calendar.subscribe', { address: feed.address }) };
}

const inKeychain = async (address) =>
  (await keytar.findCredentials('Tend')).some(({ password }) => password === address);

test('the address is in the keychain and nowhere else, even if the feed quotes it', async () => {
  const { app, feed, added } = await subscribed();
  const quoting = [`SUMMARY:From ${feed.address}`, `LOCATION:${feed.address}`, 'DTSTART:20270310T120000'];
  feed.answer = (response) => response.end(calendarOf(quoting));
  await app.call('calendar.refresh');
  expect(app.run('calendar.day').meetings).toMatchObject([{ title: 'From http://…', link: null }]);
  expect(await inKeychain(feed.address)).toBe(true);
  for (const file of readdirSync(app.home, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  ))
    expect(readFileSync(join(file.parentPath, file.name)).includes(SECRET), file.name).toBe(false);
  await expect(app.call('calendar.subscribe', { address: feed.address })).rejects.toThrow('already has');

  await app.call('calendar.remove', { id: added.id });
  expect(await inKeychain(feed.address)).toBe(false);
  expect(app.run('calendar.day')).toMatchObject({ calendars: [], meetings: [], freeMinutes: null });
  expect(new Set(feed.methods)).toEqual(new Set(['GET']));
});

const daily = (_, at) => [`SUMMARY:${at}`, 'DTSTART:20200101T090000', 'RRULE:FREQ=DAILY'];

test.each([
  ['refused the address (404)', (response) => response.writeHead(404).end(SECRET)],
  ['error 503', (response) => response.writeHead(503).end()],
  ['not an ICS calendar', (response) => response.end('<!doctype html><title>Sign in</title>')],
  ['cut off', (response) => response.end('BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\n')],
  ['failed, because it hung up before it had answered in full.', (response) => response.destroy()],
  [
    'limit of 30 MB',
    (response) => response.writeHead(200, { 'content-length': LIMITS.calendarBytes + 1 }).write('B'),
  ],
  ['over the limit of 30 MB', pour],
  ['5,000 meetings', (response) => response.end(calendarOf(...Array.from({ length: 120 }, daily)))],
  ['too many times', (response, { url }) => response.writeHead(302, { location: url }).end()],
  [
    'not https',
    (response, { headers }) => response.writeHead(302, { location: `ftp://${headers.host}/` }).end(),
  ],
])('a feed that fails keeps its last copy and says: %s', async (cause, answer) => {
  const { app, feed, added } = await subscribed();
  const good = feed.answer;
  feed.answer = answer;
  app.advance({ minutes: 20 });
  await app.core.scheduler.runIfDue('calendar');
  const day = app.run('calendar.day');
  expect(day.meetings).toHaveLength(6);
  expect(day.calendars).toMatchObject([{ readAt: added.readAt, problem: expect.stringContaining(cause) }]);
  expect(JSON.stringify(day)).not.toContain(SECRET);
  feed.answer = good;
  expect(await app.call('calendar.refresh')).toMatchObject([
    { problem: null, readAt: '2027-03-10T15:20:00.000Z' },
  ]);
});

test('a feed that never ends is given up', async () => {
  const feed = await openFeed();
  feed.answer = (response) => response.write('BEGIN:VCALENDAR');
  await expect(fetchFeed(feed.address, new AbortController().signal, 0.1)).rejects.toThrow('did not finish');
});

test('webcal means https, and http is for this computer only', () => {
  expect(feedAddress('example.com/a.ics')).toBe('https://example.com/a.ics');
  expect(feedAddress('webcal://example.com/a.ics')).toBe('https://example.com/a.ics');
  for (const address of [
    'http://example.com/a.ics',
    'http://localhost.example.com/',
    'file:///a.ics',
    'a.ics',
  ])
    expect(() => feedAddress(address)).toThrow('must start with https');
});

test('an assistant can read the day and nothing more, and a calendar has no scan', async () => {
  const { app, added } = await subscribed();
  expect((await app.call('calendar.day', {}, 'agent')).meetings).toHaveLength(6);
  await expect(app.call('calendar.remove', { id: added.id }, 'agent')).rejects.toThrow('may not');
  await expect(app.call('sources.scan', { source: 'calendar' })).rejects.toMatchObject({ code: 'bad-input' });
});

test('the command line subscribes from standard input, shows a day and removes', async () => {
  needsThrowawayKeyring();
  const feed = await openFeed();
  const tend = commandLine(scratchFolder(), { input: `${feed.address}\n` });
  const { id } = await tend.json('calendar', 'add', '--name', 'Work');
  expect((await tend('meetings', 'mar', '15')).stdout).toBe(
    'Mon, March 15\n09:30–10:00  Standup · https://meet.google.com/aaa-bbbb-ccc\n7 h 30 free, of working hours 09:00–17:00.\n',
  );
  expect(await tend.json('calendar', 'refresh')).toMatchObject([{ name: 'Work', problem: null }]);
  expect((await tend('calendar', 'remove', id)).stdout).toBe('Removed “Work”.\n');
}, 60_000);

test.each(['lost', 'reset'])(
  'a calendar whose address was %s is replaced when it is added again',
  async (how) => {
    const { app, feed, added } = await subscribed();
    const other = await openFeed();
    if (how === 'reset') feed.answer = (response) => response.writeHead(404).end();
    else
      for (const { account, password } of await keytar.findCredentials('Tend'))
        if (password === feed.address) await keytar.deletePassword('Tend', account);
    expect(await app.call('calendar.refresh')).toMatchObject([{ problem: expect.any(String) }]);

    await app.call('calendar.subscribe', { address: how === 'lost' ? feed.address : other.address });
    expect(await app.call('calendar.refresh')).toMatchObject([{ id: added.id, problem: null }]);
  },
);

test('a moved file takes its broken calendar’s place and name, and another calendar does not', async () => {
  const app = await openTestApp();
  const [first, moved, other] = ['first', 'moved', 'other'].map((name) => join(app.home, `${name}.ics`));
  writeFileSync(first, calendarOf(daily(null, 1)));
  writeFileSync(other, calendarOf(daily(null, 2)));
  await app.call('calendar.addFile', { path: first, name: 'Work' });
  renameSync(first, moved);
  await app.call('calendar.refresh');
  for (const path of [other, moved]) await app.call('calendar.addFile', { path });
  expect(app.run('calendar.list')).toMatchObject([
    { name: 'other' },
    { name: 'Work', path: moved, problem: null },
  ]);
});
