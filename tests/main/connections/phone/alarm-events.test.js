import * as fc from 'fast-check';
import ical from 'ical.js';
import { describe, expect, test } from 'vitest';
import { removeAlarms, sendAlarms } from '../../../../src-main/connections/phone/alarm-events';
import { alarmsOf } from '../../../../src-main/connections/phone/alarm-times';
import { hrefIn } from '../../../../src-main/connections/phone/caldav/addresses';
import { CalDav } from '../../../../src-main/connections/phone/caldav/client';
import { alarmEventText } from '../../../../src-main/formats/icalendar/alarm-event';
import { parseCalendar } from '../../../../src-main/formats/icalendar/parse-calendar';
import { openTestApp } from '../../../support/app.js';
import { CALDAV_SERVERS, faultyProxy, useCalDav } from '../../../support/caldav.js';

const AREAS = ['work', 'life'];
const eventIn = (text) => ical.Component.fromString(text).getFirstSubcomponent('vevent');
const add = (app, description, due, more) => app.run('items.add', { description, due, ...more }).id;
const daily = (start) => ({ repeat: { rule: 'FREQ=DAILY', start } });

describe('when the phone rings', () => {
  const times = async (app, areas = AREAS) =>
    (await alarmsOf(app.store, app.core.clock(), areas)).map(({ at }) =>
      new Date(at).toISOString().slice(5, 16),
    );

  test('only timed items of the chosen areas, or of none, ring', async () => {
    const app = await openTestApp();
    add(app, 'A day', '2027-03-11');
    add(app, 'Long ago', '2027-03-01T09:00');
    add(app, 'Work', '2027-03-11T09:00', { domain: 'work' });
    add(app, 'Life', '2027-03-11T10:00', { domain: 'life' });
    add(app, 'Neither', '2027-03-11T11:00');
    expect(await times(app, ['life'])).toEqual(['03-11T15:00', '03-11T16:00']);
  });

  test('a repeat rings for a week at its wall-clock time, even when a turn was missed', async () => {
    const app = await openTestApp({ now: '2027-03-01T15:00:00Z' });
    add(app, 'Pills', '2027-03-01T18:00', daily('2027-03-01T18:00'));
    app.setNow('2027-03-10T15:00:00Z');
    const before = [10, 11, 12, 13].map((day) => `03-${day}T23:00`);
    expect(await times(app)).toEqual([...before, ...[14, 15, 16, 17].map((day) => `03-${day}T22:00`)]);
  });

  test.each([
    [{ rule: 'FREQ=DAILY;COUNT=2' }, ['03-10T23:00', '03-11T23:00']],
    [{ rule: 'FREQ=DAILY', fromCompletion: true }, ['03-10T23:00']],
  ])('the repeat %j has no turn that is not certain', async (repeat, expected) => {
    const app = await openTestApp();
    add(app, 'Pills', '2027-03-10T18:00', { repeat: { ...repeat, start: '2027-03-10T18:00' } });
    expect(await times(app)).toEqual(expected);
  });

  test.each([
    [{ until: '2027-03-11T12:30' }, ['03-11T17:30']],
    [{ until: '2027-03-12' }, ['03-12T14:00']],
    [{ until: '2027-03-11' }, ['03-11T14:00']],
    [{ until: '2027-03-10T20:00' }, ['03-11T14:00']],
  ])('the snooze %j postpones the alarm only if it ends later', async (snooze, expected) => {
    const app = await openTestApp();
    app.run('items.snooze', { ids: [add(app, 'Call', '2027-03-11T09:00')], ...snooze });
    expect(await times(app)).toEqual(expected);
  });

  test('a time that a clock change skips or doubles rings when it does on the computer', async () => {
    const app = await openTestApp();
    add(app, 'Skipped', '2027-03-14T02:30');
    add(app, 'First pass', '2027-11-07T01:30');
    add(app, 'Second pass', '2027-11-07T01:30', { secondPass: '2027-11-07T01:30' });
    expect(await times(app)).toEqual(['03-14T07:00', '11-07T05:30', '11-07T06:30']);
  });
});

test('any title stays the text of one event', () => {
  const piece = fc.oneof(
    fc.constantFrom('\r\nEND:VEVENT', '\\n', ';,', '\u001b'),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const title = pieces.join('');
      const summary = eventIn(alarmEventText('uid', title, 0, '2027-03-10T15:00:00Z')).getFirstPropertyValue(
        'summary',
      );
      expect(summary.replace(/\s/g, '')).toBe(title.replace(/[\s\p{Cc}]/gu, ''));
    }),
    { seed: 26 },
  );
});

describe.each(CALDAV_SERVERS)('%s', (_name, start) => {
  const newAccount = useCalDav(start);

  async function open() {
    const account = await newAccount();
    const proxy = await faultyProxy(account.url);
    const dav = new CalDav({ ...account, url: proxy.url });
    const calendar = await dav.makeCollection('Alarms', ['VEVENT']);
    const app = await openTestApp();
    const files = async () => dav.read(calendar.url, [...(await dav.etags(calendar.url)).keys()]);
    const line = (event) =>
      `${event.getFirstPropertyValue('dtstart')} ${event.getFirstPropertyValue('summary')}`;
    return {
      app,
      account: { ...account, url: proxy.url },
      proxy,
      dav,
      calendar,
      files,
      round: ({ store, core } = app) => sendAlarms({ dav, store, now: core.clock(), areas: AREAS, calendar }),
      events: async () => (await files()).map(({ text }) => line(eventIn(text))).sort(),
    };
  }

  test('an event follows its item through edits, a snooze, closing and Undo', async () => {
    const { app, round, events, files } = await open();
    const id = add(app, 'School, gate 2', '2027-03-10T15:00', { notes: 'Private' });
    expect(await round()).toMatchObject({ sent: 1, problem: null });
    const [{ text }] = await files();
    for (const part of ['TRANSP:TRANSPARENT', 'ACTION:DISPLAY', 'TRIGGER:PT0S', 'DTEND:20270310T200500Z'])
      expect(text).toContain(part);
    expect(text).not.toContain('Private');
    expect((await parseCalendar(Buffer.from(text), '2027-03-10')).occurrences).toEqual([]);

    const steps = [
      ['items.update', { id, description: 'Pick-up' }, ['2027-03-10T20:00:00Z Pick-up']],
      ['items.update', { id, due: '2027-03-10T16:00' }, ['2027-03-10T21:00:00Z Pick-up']],
      ['items.snooze', { ids: [id], until: '2027-03-10T17:00' }, ['2027-03-10T22:00:00Z Pick-up']],
      ['items.complete', { ids: [id] }, []],
      ['history.undo', {}, ['2027-03-10T22:00:00Z Pick-up']],
      ['items.remove', { ids: [id] }, []],
      ['items.add', { description: 'Oops', due: '2027-03-10T18:00' }, ['2027-03-10T23:00:00Z Oops']],
      ['history.undo', {}, []],
    ];
    for (const [command, input, expected] of steps) {
      await app.call(command, input);
      await round();
      expect(await events()).toEqual(expected);
    }
  });

  test('a repeat has separate events, and a quiet round is one request', async () => {
    const { app, round, files, proxy } = await open();
    const id = add(app, 'Pills', '2027-03-10T18:00', daily('2027-03-10T18:00'));
    expect((await round()).sent).toBe(8);
    expect((await files()).map(({ text }) => text).join()).not.toContain('RRULE');
    proxy.requests.length = 0;
    expect((await round()).sent).toBe(0);
    expect(proxy.requests.map(({ method }) => method)).toEqual(['PROPFIND']);
    app.run('items.complete', { ids: [id] });
    expect((await round()).sent).toBe(1);
    app.advance({ days: 1 });
    expect((await round()).sent).toBe(1);
    expect(await files()).toHaveLength(8);
  });

  test('an alarm that has rung stays for a day, and one that is already past is not written', async () => {
    const { app, round, events } = await open();
    add(app, 'Past', '2027-03-10T09:00');
    add(app, 'Soon', '2027-03-10T11:00');
    await round();
    app.advance({ minutes: 120 });
    await round();
    expect(await events()).toEqual(['2027-03-10T16:00:00Z Soon']);
    app.advance({ days: 1 });
    await round();
    expect(await events()).toEqual([]);
  });

  test('only Tend’s own events are touched, and an empty store leaves those too', async () => {
    const { app, round, events, files, dav, calendar } = await open();
    const id = add(app, 'Mine', '2027-03-11T09:00');
    await round();
    const [own] = await files();
    const foreign = (uid, title) => alarmEventText(uid, title, Date.UTC(2027, 2, 12), '2027-03-10T15:00:00Z');
    await dav.put(hrefIn(calendar.url, 'copy.ics'), foreign('tend-alarm-copy', 'Copy'), null);
    await dav.put(
      own.href.replace(/\w{8}-\w{8}\.ics$/, '00000000-00000000.ics'),
      foreign('other', 'Dentist'),
      null,
    );
    expect((await round(await openTestApp())).sent).toBe(0);
    app.run('items.update', { id, description: 'Still mine' });
    expect((await round()).sent).toBe(2);
    await removeAlarms(dav, calendar.url);
    expect(await events()).toEqual(['2027-03-12T00:00:00Z Copy', '2027-03-12T00:00:00Z Dentist']);
  });

  /** Connects for alarms alone, as for iCloud. */
  const connect = (app, account, alarms = 'Alarms') =>
    app.call('phone.connect', { ...account, tasks: null, alarms, areas: ['life'], keeping: 'memory' });

  test('connecting sends what the preview named, and stopping takes it back', async () => {
    const { app, account, events } = await open();
    const id = add(app, 'Pills', '2027-03-10T18:00', {
      repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10T18:00' },
    });
    add(app, 'Past', '2027-03-10T09:00');
    add(app, 'Deploy', '2027-03-10T18:00', { domain: 'work' });
    const preview = await app.call('phone.preview', {
      ...account,
      tasks: null,
      alarms: 'Alarms',
      areas: ['life'],
    });
    expect(preview.alarms.leaving).toEqual(['Pills']);
    expect(await connect(app, account)).toEqual({ sent: 2, received: 0, problem: null });
    app.run('items.complete', { ids: [id] });
    await app.call('phone.check', { cause: 'change' }, 'phone');
    expect(await events()).toEqual(['2027-03-17T22:00:00Z Pills']);
    expect(await app.call('phone.stop')).toMatchObject({ account: null, problem: null });
    expect(await events()).toEqual([]);
  });

  test('the events move to another calendar or account, and stopping says when they had to stay', async () => {
    const [{ app, account, dav, events }, other] = [await open(), await open()];
    add(app, 'Call', '2027-03-11T09:00');
    const second = await dav.makeCollection('Second', ['VEVENT']);
    await connect(app, account);
    await connect(app, account, 'Second');
    expect([await events(), (await dav.etags(second.url)).size]).toEqual([[], 1]);
    expect((await connect(app, other.account)).problem).toBeNull();
    expect((await dav.etags(second.url)).size).toBe(0);
    other.proxy.fault = '503';
    const stopped = await app.call('phone.stop');
    expect(stopped).toMatchObject({ account: null, problem: expect.stringContaining('still in “Alarms”') });
  });

  test('a bad answer changes nothing, and refusals end the round with their cause', async () => {
    const { app, round, events, proxy, calendar } = await open();
    add(app, 'First', '2027-03-11T09:00');
    await round();
    add(app, 'Pills', '2027-03-10T18:00', daily('2027-03-10T18:00'));
    for (proxy.fault of ['503', 'login', 'cut-off']) await expect(round()).rejects.toThrow('The server');
    proxy.fault = '412';
    proxy.requests.length = 0;
    expect((await round()).problem).toMatch(/“Pills” has no alarm in “Alarms”.*412/);
    expect(proxy.requests).toHaveLength(4);
    proxy.fault = null;
    expect(await events()).toEqual(['2027-03-11T14:00:00Z First']);
    calendar.url = calendar.url.replace('tend-', 'gone-');
    await expect(round()).rejects.toThrow('“Alarms” is missing');
  });
});
