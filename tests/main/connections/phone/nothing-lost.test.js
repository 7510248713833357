// Most of these are faults that other apps' users have reported.
import { describe, expect, it, vi } from 'vitest';
import { faultyProxy, useCalDav } from '../../../support/caldav.js';
import { openPhoneApp } from '../../../support/phone.js';

const newAccount = useCalDav();
const IDLE = { sent: 0, received: 0 };
const SIX = ['A', 'B', 'C', 'D', 'E', 'F'];
const onPut = (answer) => (request, forward) =>
  request.method === 'PUT' ? answer(request, forward) : forward();

async function connected(titles = [], fields = {}) {
  const account = await newAccount();
  const app = await openPhoneApp(account);
  const ids = titles.map((title) => app.add(title, fields));
  await app.connect();
  return { ...app, account, ids, id: ids[0] };
}

describe('a server that fails', () => {
  it('removes nothing when the lists are made but no task arrives', async () => {
    const app = await openPhoneApp(await newAccount());
    app.add('A');
    app.proxy.fault = onPut(() => ({ status: 201 }));
    expect((await app.connect()).problem).toMatch(/“A” could not be sent/);
    app.proxy.fault = null;
    await app.sync();
    expect([app.titles(), await app.phone.titles()]).toEqual([['A'], ['A']]);
  });

  it.each(['503', 'login', 'cut-off', 'empty'])(
    'shows %s with its age, and sends afterwards',
    async (fault) => {
      const app = await connected(['A', 'B']);
      app.proxy.fault = fault;
      await expect(app.sync()).rejects.toThrow();
      app.advance({ days: 90 });
      app.add('C');
      await expect(app.sync()).rejects.toThrow();
      expect(app.status()).toMatchObject({
        problem: expect.any(String),
        problemSince: '2027-03-10T15:00:00.000Z',
      });
      app.proxy.fault = null;
      expect(await app.sync()).toEqual({ sent: 1, received: 0 });
      expect([await app.phone.titles(), app.status().problem]).toEqual([['A', 'B', 'C'], null]);
    },
  );

  it('names a wrong password, and never stores one', async () => {
    const app = await connected(['A']);
    await expect(app.call('phone.run', { password: 'wrong' })).rejects.toThrow(/did not accept/);
    expect([app.status().remedy, app.titles()]).toEqual(['password', ['A']]);
    expect(JSON.stringify(app.store.all('SELECT * FROM state'))).not.toContain(app.account.password);
  });

  it('gives a known password to no other address', async () => {
    const app = await connected();
    const other = await faultyProxy(app.account.url);
    await expect(app.call('phone.preview', { url: other.url, user: 'me' })).rejects.toThrow(
      /needs a password/,
    );
    expect(other.requests).toEqual([]);
  });

  it.each([
    [
      'a new, empty server',
      async (app) =>
        app.phone.url().then(async (url) => {
          const authorization = `Basic ${btoa(`${app.account.user}:${app.account.password}`)}`;
          await fetch(url, { method: 'DELETE', headers: { authorization } });
        }),
    ],
    ['an emptied list', async ({ phone }) => Promise.all((await phone.tasks()).map(phone.remove))],
  ])('offers an upload to %s', async (_name, empty) => {
    const app = await connected(['A', 'B']);
    await empty(app);
    await expect(app.sync()).rejects.toThrow(/Nothing was removed/);
    await expect(app.sync()).rejects.toThrow(/Nothing was removed/);
    expect([app.titles(), app.status().remedy, app.approvals().length]).toEqual([['A', 'B'], 'upload', 1]);
    await app.call('phone.upload');
    app.phone.forgetLists();
    expect([await app.phone.titles(), app.approvals()]).toEqual([['A', 'B'], []]);
  });

  it('stops after endless 412s, and says so', async () => {
    const app = await connected(['A']);
    app.run('items.update', { id: app.id, notes: 'New' });
    app.proxy.fault = '412';
    const methods = await app.requests(() =>
      expect(app.sync()).rejects.toThrow(/“A” could not be sent.*412/),
    );
    expect(methods.filter((method) => method === 'PUT')).toHaveLength(3);
    expect(await app.requests(() => app.call('phone.check', { cause: 'poll' }, 'phone'))).toEqual([
      'PROPFIND',
    ]);
    expect(app.status().problem).toMatch(/412/);
  });

  it('doubles and reverts nothing when the answer to a write is lost', async () => {
    const app = await connected(['A']);
    const id = app.add('B');
    for (const notes of ['one', 'two']) {
      app.run('items.update', { id, notes });
      app.proxy.fault = onPut((_request, forward) => forward().then(() => ({ status: 503 })));
      await expect(app.sync()).rejects.toThrow();
    }
    app.proxy.fault = null;
    app.run('items.update', { id, notes: 'three' });
    await app.sync();
    expect([await app.phone.titles(), app.get(id).notes, app.approvals()]).toEqual([['A', 'B'], 'three', []]);
  });

  it('brings a task back from Trash where its UID may not return', async () => {
    const app = await connected(['A']);
    const task = await app.phone.task('A');
    app.run('items.remove', { ids: app.ids });
    await app.sync();
    expect(await app.phone.tasks()).toEqual([]);
    const isRefused = ({ body }) => body.includes(`UID:${task.get('UID')}\r`);
    app.proxy.fault = onPut((request, forward) => (isRefused(request) ? { status: 400 } : forward()));
    app.run('items.restore', { ids: app.ids });
    await app.sync();
    await app.call('phone.stop');
    await app.connect();
    expect([await app.phone.titles(), app.titles()]).toEqual([['A'], ['A']]);
  });
});

describe('deletions', () => {
  it('holds many as one proposal, weeks later too', async () => {
    const app = await connected([...SIX, 'Stays']);
    for (const title of SIX) await app.phone.remove(await app.phone.task(title));
    await expect(app.sync()).rejects.toThrow(/6 tasks vanished/);
    app.advance({ days: 40 });
    for (const title of SIX) app.add(`New ${title}`);
    app.run('items.update', { id: app.id, starred: true });
    await expect(app.sync()).rejects.toThrow(/6 tasks vanished/);
    expect([app.titles().length, (await app.phone.titles()).length]).toEqual([13, 7]);
    expect(app.approvals()).toMatchObject([
      { verb: 'remove', title: '6 tasks that vanished from the phone' },
    ]);
    app.run('proposals.approve', { ids: [app.approvals()[0].id] });
    expect(await app.sync()).toEqual(IDLE);
    expect(app.titles()).toEqual(await app.phone.titles());
  });

  it('sends them again when the proposal is declined', async () => {
    const app = await connected(SIX);
    for (const task of await app.phone.tasks()) await app.phone.remove(task);
    await expect(app.sync()).rejects.toThrow();
    app.run('proposals.reject', { ids: [app.approvals()[0].id] });
    await app.sync();
    expect(await app.phone.titles()).toEqual(SIX);
  });

  it('lets an edit on either side survive a deletion on the other', async () => {
    const app = await connected(['A', 'B']);
    await app.phone.remove(await app.phone.task('A'));
    app.run('items.update', { id: app.ids[0], notes: 'Mine' });
    await app.phone.edit(await app.phone.task('B'), { DESCRIPTION: 'Theirs' });
    app.run('items.remove', { ids: [app.ids[1]] });
    await app.sync();
    expect([app.open().map(({ notes }) => notes), await app.phone.titles()]).toEqual([
      ['Mine', 'Theirs'],
      ['A', 'B'],
    ]);
  });

  it('stops sending what is finished, and keeps it when the phone clears it', async () => {
    const app = await connected(['A', 'B']);
    app.run('items.complete', { ids: app.ids });
    await app.sync();
    await app.phone.remove(await app.phone.task('A'));
    expect((await app.phone.task('B')).get('STATUS')).toBe('COMPLETED');
    app.advance({ days: 8 });
    await app.sync();
    expect([await app.phone.tasks(), app.ids.map((id) => app.get(id).trashedAt)]).toEqual([[], [null, null]]);
  });

  it('keeps the records of a restored backup whose tasks are gone, and the tasks that it lacks', async () => {
    const app = await connected(['A', 'B', 'C']);
    const backup = await app.call('backups.create');
    await app.phone.remove(await app.phone.task('A'));
    await app.phone.add(['SUMMARY:Later']);
    await app.sync();
    await app.phone.remove(await app.phone.task('B'));
    await app.call('backups.restore', { id: backup.id });
    await app.sync();
    expect([app.titles(), await app.phone.titles()]).toEqual(Array(2).fill(['A', 'B', 'C', 'Later']));
  });

  it('removes nothing from a full server that an empty store meets', async () => {
    const first = await connected(SIX, { notes: 'Some' });
    first.add('Pills', { repeat: { rule: 'FREQ=DAILY', start: '2027-03-10T18:00' } });
    await first.sync();
    const empty = await openPhoneApp(first.account);
    expect((await empty.call('phone.preview')).taskLists[0].arriving).toBe(6);
    const methods = await empty.requests(() => empty.connect());
    expect([empty.titles(), methods.filter((each) => /PUT|DELETE/.test(each))]).toEqual([SIX, []]);
    expect(empty.status().problem).toMatch(/“Pills”.*turn of a repeat/);
  });
});

describe('a task', () => {
  it('loses its due date here when it does on the phone', async () => {
    const app = await connected(['A'], { due: '2027-03-12T09:00' });
    await app.phone.edit(await app.phone.task('A'), { DUE: null, DTSTART: null });
    await app.sync();
    expect([app.get(app.id).due, (await app.phone.task('A')).alarms]).toEqual([null, []]);
  });

  it('keeps what the phone set, and its alarms and start move with the due date', async () => {
    const app = await connected(['A'], { due: '2027-03-12T09:00' });
    const alarm = (time) =>
      `BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:x\nTRIGGER;VALUE=DATE-TIME:${time}\nEND:VALARM\n`;
    const task = await app.phone.task('A');
    const extra = `X-APPLE-SORT-ORDER:7\nCATEGORIES:home\n${alarm('20270312T130000Z')}${alarm('19760401T005545Z')}`;
    await app.phone.put(task, task.text.replace('BEGIN:VALARM', `${extra}$&`));
    app.run('items.update', { id: app.id, notes: 'Only the notes' });
    await app.sync();
    expect((await app.phone.task('A')).alarms).toEqual([
      '19760401T005545Z',
      '20270312T130000Z',
      '20270312T140000Z',
    ]);

    app.run('items.update', { id: app.id, due: '2027-03-16T10:00' });
    await app.sync();
    const moved = await app.phone.task('A');
    expect(moved.alarms).toEqual(['19760401T005545Z', '20270316T130000Z', '20270316T140000Z']);
    expect(['DTSTART', 'X-APPLE-SORT-ORDER', 'CATEGORIES'].map(moved.get)).toEqual([
      '20270316T100000',
      '7',
      'home',
    ]);

    app.run('items.snooze', { ids: app.ids, until: '2027-03-16T12:00' });
    await app.sync();
    expect((await app.phone.task('A')).alarms).toEqual([
      '19760401T005545Z',
      '20270316T130000Z',
      '20270316T160000Z',
    ]);
  });

  it('is not changed by another zone, or a priority within its band', async () => {
    const app = await connected(['A'], { due: '2027-03-12T09:00', priority: 'P0' });
    const rewritten = {
      'DUE;TZID=Europe/Oslo': '20270312T150000',
      DTSTART: null,
      PRIORITY: '3',
      'X-TEND': null,
    };
    await app.phone.edit(await app.phone.task('A'), rewritten);
    expect(await app.sync()).toEqual(IDLE);
    await app.phone.edit(await app.phone.task('A'), { PRIORITY: '9', DUE: '20270313T170000Z' });
    await app.sync();
    expect(app.get(app.id)).toMatchObject({ ownPriority: 'P4', due: '2027-03-13T12:00' });
  });

  it('keeps an edit that a client has overwritten with its old copy', async () => {
    const app = await connected(['A'], { notes: 'Old' });
    const old = await app.phone.task('A');
    app.run('items.update', { id: app.id, notes: 'New' });
    await app.sync();
    await app.phone.edit({ ...old, etag: (await app.phone.task('A')).etag }, { SUMMARY: 'B' });
    await app.sync();
    expect([app.get(app.id).notes, (await app.phone.task('B')).get('DESCRIPTION')]).toEqual(['New', 'New']);
  });

  it('never replaces long notes with their cut copy', async () => {
    const notes = Array.from({ length: 3000 }, (_, at) => `Line ${at}`).join('\n');
    const app = await connected(['A'], { notes });
    const edit = async (change) => {
      const task = await app.phone.task('A');
      await app.phone.edit(task, { DESCRIPTION: change(task.get('DESCRIPTION')) });
      await app.sync();
      return app.get(app.id).notes;
    };
    expect(await edit((text) => `First\n${text}`)).toBe(`First\n${notes}`);
    expect(await edit((text) => `${text}\nLast`)).toBe(`First\n${notes}\nLast`);
    expect(await edit(() => 'All gone')).toBe(`First\n${notes}\nLast\nAll gone`);
  });

  it('arrives with its sub-tasks, even in a cycle, and nothing is sent back', async () => {
    const app = await connected();
    await app.phone.add(['UID:a', 'SUMMARY:A', 'RELATED-TO:b', 'DUE:20270312T090000']);
    await app.phone.add(['UID:b', 'SUMMARY:B', 'RELATED-TO:a', 'PRIORITY:7', 'URL:https://example.org/']);
    await app.phone.add(['UID:c', 'SUMMARY:C', 'RELATED-TO;RELTYPE=PARENT:a']);
    expect(await app.requests(async () => [await app.sync(), await app.sync()])).toEqual([
      'PROPFIND',
      'PROPFIND',
      'REPORT',
      'PROPFIND',
    ]);
    expect(app.titles()).toEqual(['A', 'B', 'C']);
  });

  it('is not doubled by copies of itself', async () => {
    const account = await newAccount();
    const app = await openPhoneApp(account);
    app.run('lists.create', { name: 'Shop' });
    app.add('A');
    await app.connect({ lists: [{ list: 'Shop' }] });
    const task = await app.phone.task('A');
    await app.phone.add([task.line('UID'), 'SUMMARY:A'], 'Shop');
    await expect(app.sync()).rejects.toThrow(/copy of another/);
    expect([app.titles(), app.run('lists.items', { list: 'Shop' }).total]).toEqual([['A'], 0]);
    await app.phone.remove(task);
    await app.sync();
    expect([app.titles(), app.run('lists.items', { list: 'Shop' }).total]).toEqual([[], 1]);
  });

  it('holds up no other when Tend cannot read it or the server will not take it', async () => {
    const app = await connected(['Known']);
    await app.phone.add(['SUMMARY:Hourly', 'DUE:20270312T090000Z', 'RRULE:FREQ=HOURLY']);
    await app.phone.add([`SUMMARY:${'long '.repeat(2100)}`]);
    await app.phone.add(['SUMMARY:Good']);
    await app.phone.edit(await app.phone.task('Known'), { STATUS: 'PERHAPS' });
    app.run('items.update', { id: app.id, notes: 'Waits' });
    for (const title of ['Refused', 'Taken']) app.add(title);
    app.proxy.fault = onPut((request, forward) =>
      request.body.includes('Refused') ? { status: 413 } : forward(),
    );
    await expect(app.sync()).rejects.toThrow(/“Refused” could not be sent.*3 other tasks/);
    expect(app.titles()).toEqual(['Good', 'Known', 'Refused', 'Taken']);
    expect((await app.phone.task('Known')).get('DESCRIPTION')).toBeUndefined();
    await app.phone.edit(await app.phone.task('Known'), { STATUS: null });
    await expect(app.sync()).rejects.toThrow(/2 other tasks/);
    expect((await app.phone.task('Known')).get('DESCRIPTION')).toBe('Waits');
  });
});

it('sends a change unasked while the app runs, and lets no assistant near', async () => {
  const app = await connected();
  app.core.scheduler.start();
  await app.core.scheduler.runIfDue('phone');
  app.add('A');
  await vi.waitFor(async () => expect(await app.phone.titles()).toEqual(['A']), {
    timeout: 20_000,
    interval: 200,
  });
  for (const name of ['phone.connect', 'phone.run', 'phone.stop', 'phone.takeOver', 'phone.status'])
    await expect(app.call(name, {}, 'agent')).rejects.toThrow(/may not/);
});
