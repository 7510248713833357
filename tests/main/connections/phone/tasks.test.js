// The main ways in which a record and its task change, on both servers.
import { describe, expect, it } from 'vitest';
import { CALDAV_SERVERS, otherClient, useCalDav } from '../../../support/caldav.js';
import { openPhoneApp } from '../../../support/phone.js';

const IDLE = { sent: 0, received: 0 };
const DAILY = { repeat: { rule: 'FREQ=DAILY', start: '2027-03-10T18:00' } };

describe.each(CALDAV_SERVERS)('tasks on %s', (_name, start) => {
  const newAccount = useCalDav(start);
  const open = async () => openPhoneApp(await newAccount());

  it('previews what will leave, sends it, and is then idle', async () => {
    const app = await open();
    app.add('Pick up, at school', {
      due: '2027-03-15T15:30',
      notes: 'Gate B; bring\\the\u001b form ]]>',
      checklist: [{ title: 'Sign it' }],
      links: ['https://example.org/a,b'],
      domain: 'life',
    });
    app.add('Rotate keys', { domain: 'work' });
    app.add('No area', { due: '2027-03-12', planned: '2027-03-11' });
    const preview = await app.call('phone.preview', { areas: ['life'] });
    expect(preview.taskLists).toMatchObject([{ url: null, name: 'Tend', arriving: 0 }]);
    expect(preview.taskLists[0].leaving.toSorted()).toEqual(['No area', 'Pick up, at school']);
    expect(app.proxy.requests.every(({ method }) => method === 'PROPFIND')).toBe(true);

    expect(await app.connect({ areas: ['life'] })).toEqual({ sent: 2, received: 0, problem: null });
    const [day, timed] = await app.phone.tasks();
    expect([day.line('DUE'), day.line('DTSTART'), day.alarms]).toEqual([
      'DUE;VALUE=DATE:20270312',
      undefined,
      [],
    ]);
    expect(timed.line('DUE')).toBe('DUE;TZID=America/New_York:20270315T153000');
    expect(timed.get('DTSTART')).toBe(timed.get('DUE'));
    expect(timed.alarms).toEqual(['20270315T193000Z']);
    expect(timed.get('DESCRIPTION')).toBe(
      'Gate B; bring\\the form ]]>\n\n— Steps —\n[ ] Sign it\n\n— Link: https://example.org/a,b',
    );

    const writes = () => app.store.get('SELECT total_changes() AS n').n;
    const before = writes();
    app.advance({ minutes: 2 });
    expect(await app.requests(async () => expect(await app.sync()).toEqual(IDLE))).toEqual(['PROPFIND']);
    expect(writes()).toBe(before);
  });

  it('merges edits by field, and keeps a losing text in Approvals', async () => {
    const app = await open();
    const id = app.add('Call the vet', {
      notes: 'one\ntwo\nthree',
      checklist: [{ title: 'a' }, { title: 'b' }],
    });
    await app.connect();
    await app.phone.edit(await app.phone.task('Call the vet'), {
      SUMMARY: 'Call the vet today',
      DESCRIPTION: 'ONE\ntwo\nthree\n\n— Steps —\n[x] a\n[ ] b',
      PRIORITY: '1',
    });
    const checklist = [{ title: 'a' }, { title: 'b', done: true }, { title: 'c' }];
    app.run('items.update', {
      id,
      description: 'Ring the vet',
      notes: 'one\ntwo\nTHREE',
      due: '2027-03-20',
      checklist,
    });
    expect(await app.sync()).toEqual({ sent: 1, received: 1 });
    expect(app.get(id)).toMatchObject({
      description: 'Call the vet today',
      notes: 'ONE\ntwo\nTHREE',
      ownPriority: 'P1',
    });
    const task = await app.phone.task('Call the vet today');
    expect(task.get('DESCRIPTION')).toBe('ONE\ntwo\nTHREE\n\n— Steps —\n[x] a\n[x] b\n[ ] c');
    expect(task.get('DUE')).toBe('20270320');

    app.run('items.update', { id, notes: 'Something else' });
    expect(app.approvals()).toMatchObject([{ title: 'Title: Ring the vet' }]);
    app.run('proposals.approve', { ids: [app.approvals()[0].id] });
    await app.sync();
    expect(await app.phone.titles()).toEqual(['Ring the vet']);
  });

  it('takes new tasks, ticks and deletions, each with Undo', async () => {
    const app = await open();
    const [ticked, deleted] = [app.add('Ticked'), app.add('Deleted')];
    await app.connect();
    await app.phone.add(['SUMMARY:New']);
    await app.phone.edit(await app.phone.task('Ticked'), { 'PERCENT-COMPLETE': '100' });
    await app.phone.remove(await app.phone.task('Deleted'));
    expect(await app.sync()).toEqual({ sent: 0, received: 3 });
    expect(app.run('inbox.list').rows.map(({ description }) => description)).toEqual(['New']);
    expect([app.get(ticked).done, app.get(deleted).trashedAt]).toEqual(['2027-03-10', expect.any(String)]);

    const entries = app.run('history.list').filter(({ actor }) => actor === 'phone');
    expect(entries.map(({ action }) => action).toSorted()).toEqual(['Added', 'Completed', 'Removed']);
    for (const { id, action } of entries) if (action !== 'Added') await app.call('history.undo', { entry: id });
    await app.sync();
    expect(await app.phone.titles()).toEqual(['Deleted', 'New', 'Ticked']);
  });

  it('follows moves between lists, by either side and with a new UID too', async () => {
    const app = await open();
    app.run('lists.create', { name: 'Shop', items: ['Milk', 'Nails'] });
    app.run('lists.create', { name: 'Shed' });
    const id = app.add('Glue', { labels: ['diy'] });
    await app.connect({ lists: [{ list: 'Shop' }, { list: 'Shed' }] });
    const texts = (list) => app.run('lists.items', { list }).rows.map(({ id, text }) => `${id} ${text}`);
    await app.phone.remove(await app.phone.task('Nails', 'Shop'));
    await app.phone.add(['SUMMARY:Nails'], 'Shed');
    await app.phone.move(await app.phone.task('Glue'), 'Shop');
    app.run('lists.move', { ids: ['ITEM-1'], list: 'Shed' });
    await app.sync();
    expect([texts('Shop'), texts('Shed'), app.titles()]).toEqual([
      ['ITEM-3 Glue'],
      ['ITEM-1 Milk', 'ITEM-2 Nails'],
      [],
    ]);
    expect(await app.phone.titles('Shed')).toEqual(['Milk', 'Nails']);

    await app.phone.move(await app.phone.task('Glue', 'Shop'), 'Tend');
    await app.phone.add(['SUMMARY:Eggs'], 'Shop');
    await app.sync();
    expect(app.open()).toMatchObject([{ id, labels: ['diy'] }]);
    expect(texts('Shop')).toEqual(['ITEM-4 Eggs']);
    expect(await app.sync()).toEqual(IDLE);
  });

  it('sends a repeat as a week of turns, and advances once when both sides complete one', async () => {
    const app = await open();
    const id = app.add('Pills', DAILY);
    await app.connect();
    const turns = await app.phone.tasks();
    expect(turns.some(({ text }) => /BEGIN:VTODO.*RRULE/s.test(text))).toBe(false);
    // The clocks change on the 14th.
    expect(turns.map(({ alarms }) => alarms.join().slice(6, 11))).toEqual([
      '10T23',
      '11T23',
      '12T23',
      '13T23',
      '14T22',
      '15T22',
      '16T22',
      '17T22',
    ]);
    await app.phone.tick(turns[0]);
    app.run('items.complete', { ids: [id] });
    await app.sync();
    expect([app.get(id).due, app.completions(id)]).toEqual(['2027-03-11T18:00', ['2027-03-10']]);
    expect((await app.phone.tasks())[0].get('DUE')).toBe('20270311T180000');
    expect(await app.sync()).toEqual(IDLE);
  });

  it('works with todoman and vdirsyncer, which make the next turn of a repeat themselves', async () => {
    const account = await newAccount();
    const app = await openPhoneApp(account, { now: new Date().toISOString() });
    const id = app.add('Post the letter', { due: '2031-03-12T09:00', notes: 'First class, please' });
    await app.connect();
    await app.phone.add(['SUMMARY:Bins', 'DUE;TZID=America/New_York:20310304T190000', 'RRULE:FREQ=WEEKLY']);
    await app.sync();
    const other = otherClient(await app.phone.url(), account);
    await other.sync();
    const listed = await other.list();
    expect(listed.find(({ summary }) => summary === 'Post the letter').description).toBe(
      'First class, please',
    );
    await other.todo('done', ...listed.map((task) => String(task.id)));
    await other.todo('new', 'From todoman');
    await other.sync();
    await app.sync();
    expect(app.get(id).done).not.toBeNull();
    const [bins, added] = app.open();
    expect([bins.due, app.completions(bins.id).length, added.description]).toEqual([
      '2031-03-11T19:00',
      1,
      'From todoman',
    ]);
    expect(await app.phone.titles()).toEqual(['Bins', 'From todoman']);
    expect(await app.sync()).toEqual(IDLE);
  }, 60_000);
});
