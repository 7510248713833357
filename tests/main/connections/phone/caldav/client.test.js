import { describe, expect, test } from 'vitest';
import { hrefIn } from '../../../../../src-main/connections/phone/caldav/addresses';
import { CalDav } from '../../../../../src-main/connections/phone/caldav/client';
import { Refused } from '../../../../../src-main/connections/phone/caldav/request';
import {
  CALDAV_SERVERS,
  faultyProxy,
  otherClient,
  redirectTo,
  useCalDav,
} from '../../../../support/caldav.js';

const task = (uid, summary = uid) =>
  `BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\nBEGIN:VTODO\nUID:${uid}\nDTSTAMP:20270310T120000Z\nSUMMARY:${summary}\nEND:VTODO\nEND:VCALENDAR\n`.replaceAll(
    '\n',
    '\r\n',
  );

describe.each(CALDAV_SERVERS)('%s', (_name, start) => {
  const newAccount = useCalDav(start);

  /** A list that holds one task, behind a proxy. */
  async function open(options) {
    const direct = await newAccount();
    const proxy = await faultyProxy(direct.url);
    const account = { ...direct, url: proxy.url, ...options };
    const dav = new CalDav(account);
    const list = await dav.makeCollection('Tom & <Jerry> ✓', ['VTODO']);
    const href = hrefIn(list.url, 'one.ics');
    await dav.put(href, task('one'), null);
    return { direct, account, proxy, dav, list, href, etag: (await dav.etags(list.url)).get(href) };
  }

  test('collections are found from the root, the well-known address, a collection or a wrong path', async () => {
    const { account, dav, list } = await open();
    const calendar = await dav.makeCollection('true', ['VEVENT']);
    for (const path of ['/', '/.well-known/caldav', list.url, '/no/such/path']) {
      const found = await new CalDav({ ...account, url: new URL(path, account.url).href }).collections();
      expect(found).toEqual(expect.arrayContaining([list, calendar]));
    }
  });

  test('a write or a removal succeeds only over the version that was read', async () => {
    const { dav, list, href, etag, proxy } = await open();
    expect(await dav.put(href, task('one', 'Again'), null)).toBe('changed');
    expect(await dav.put(href, task('one', 'Café ]]> <b>'), etag)).toBe('written');
    expect(await dav.put(href, task('one', 'Stale'), etag)).toBe('changed');
    expect(await dav.remove(href, etag)).toBe('changed');
    const [now] = await dav.read(list.url, [hrefIn(list.url, 'gone.ics'), href]);
    expect(now).toEqual({ href, etag: expect.any(String), text: expect.stringContaining('Café ]]> <b>') });
    proxy.requests.length = 0;
    expect(await dav.etags(list.url)).toEqual(new Map([[href, now.etag]]));
    expect(proxy.requests).toHaveLength(1);
    expect(await dav.remove(href, now.etag)).toBe('removed');
    expect(await dav.put(href, task('one'), now.etag)).toBe('changed');
    expect(await dav.etags(list.url)).toEqual(new Map());
  });

  test('an awkward file name has one address when it is written, listed, read and moved', async () => {
    const { dav, list } = await open();
    const other = await dav.makeCollection('Other', ['VTODO']);
    for (const [index, name] of ['a@b.ics', 'é (1)&+.ics', 'no-ending'].entries()) {
      const href = hrefIn(list.url, name);
      await dav.put(href, task(`odd-${index}`), null);
      expect([...(await dav.etags(list.url)).keys()]).toContain(href);
      expect(await dav.read(list.url, [href])).toMatchObject([{ href }]);
      const moved = await dav.move(href, other.url);
      expect([...(await dav.etags(other.url)).keys()]).toContain(moved);
    }
    expect((await dav.etags(list.url)).size).toBe(1);
  });

  test('a control character in one task does not hide the list, which is read in batches', async () => {
    const { dav, list } = await open();
    await dav.put(hrefIn(list.url, 'escape.ics'), task('escape', 'Red \u001b[31m'), null);
    const absent = Array.from({ length: 60 }, (_, index) => hrefIn(list.url, `${index}.ics`));
    const [first, second] = (await dav.etags(list.url)).keys();
    expect(await dav.read(list.url, [first, ...absent, second])).toMatchObject([
      { href: first },
      { href: second },
    ]);
  });

  test('a missing collection, a refused task and a wrong password are told apart', async () => {
    const { account, dav, list } = await open();
    expect(await dav.etags(list.url.replace('tend-', 'gone-'))).toBeNull();
    await expect(dav.put(hrefIn(list.url, 'twin.ics'), task('one'), null)).rejects.toThrow(Refused);
    const wrong = new CalDav({ ...account, password: 'wrong' });
    await expect(wrong.collections()).rejects.toThrow('app password');
    await expect(wrong.etags(list.url)).rejects.toThrow('app password');
  });

  test('no bad answer reads as an empty list or as a success', async () => {
    const { account, dav, list, href, etag, proxy } = await open();
    for (proxy.fault of ['503', 'login', 'empty', 'cut-off', redirectTo(proxy.url)]) {
      const calls = [
        dav.etags(list.url),
        dav.read(list.url, [href]),
        dav.collections(),
        new CalDav(account).collections(),
      ];
      if (proxy.fault !== 'cut-off')
        calls.push(dav.put(href, task('one'), etag), dav.remove(href, etag), dav.move(href, list.url));
      for (const outcome of await Promise.allSettled(calls)) expect(outcome.reason?.code).toBe('unavailable');
    }
  });

  test('the password follows neither a redirect nor an address to another server', async () => {
    const { direct, account, dav, list, href, proxy } = await open();
    const other = await faultyProxy(direct.url);
    const pointing = async (_request, forward) => {
      const answer = await forward();
      return { ...answer, body: answer.body.toString().replaceAll('href>/', `href>${other.url}`) };
    };
    proxy.fault = pointing;
    await expect(new CalDav(account).collections()).rejects.toThrow(new URL(other.url).origin);
    expect([...(await dav.etags(list.url)).keys()]).toEqual([href]);
    proxy.fault = redirectTo(other.url);
    await expect(new CalDav(account).collections()).rejects.toThrow(new URL(other.url).origin);
    await expect(dav.put(href, task('one'), null)).rejects.toThrow('307');
    await expect(dav.etags(other.url)).rejects.toThrow('only to the server that you entered');
    expect(other.requests).toEqual([]);
  });

  test('a silent server is given up on', async () => {
    const { account, list, proxy } = await open();
    proxy.fault = 'silence';
    await expect(new CalDav({ ...account, seconds: 0.05 }).etags(list.url)).rejects.toThrow('did not finish');
  });

  test('an independent client sees what was written, and what it adds is read', async () => {
    const { account, dav, list } = await open();
    const phone = otherClient(list.url, account);
    await phone.sync();
    expect(await phone.list()).toMatchObject([{ summary: 'one' }]);
    await phone.todo('new', 'Buy milk');
    await phone.sync();
    const all = await dav.read(list.url, [...(await dav.etags(list.url)).keys()]);
    expect(all.map(({ text }) => /SUMMARY:(.*)/.exec(text)[1]).sort()).toEqual(['Buy milk', 'one']);
  });
});
