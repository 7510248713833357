import { describe, expect, it } from 'vitest';
import { useCalDav } from '../../../support/caldav.js';
import { openPhoneApp } from '../../../support/phone.js';

const newAccount = useCalDav();
const IDLE = { sent: 0, received: 0 };

describe('a repeat made in Tend', () => {
  async function connected(repeat) {
    const app = await openPhoneApp(await newAccount());
    const id = app.add('Pills', { repeat: { rule: 'FREQ=DAILY', start: '2027-03-10T18:00', ...repeat } });
    await app.connect();
    const days = async () => (await app.phone.tasks()).map(({ get }) => Number(get('DUE').slice(6, 8)));
    return { ...app, id, days, turns: await app.phone.tasks() };
  }

  it('counts each turn that was ticked while the laptop was shut, on its own day', async () => {
    const app = await connected();
    await app.phone.tick(app.turns[0], '20270310T231000Z');
    await app.phone.tick(app.turns[2], '20270312T231000Z');
    app.advance({ days: 3 });
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id)]).toEqual([
      '2027-03-13T18:00',
      ['2027-03-12', '2027-03-10'],
    ]);
    expect(await app.days()).toEqual([13, 14, 15, 16, 17, 18, 19, 20]);
  });

  it('leaves out a turn that is ticked ahead of its day, and keeps today’s', async () => {
    const app = await connected();
    await app.phone.tick(app.turns[1]);
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id).length]).toEqual(['2027-03-10T18:00', 1]);
    await app.phone.tick(app.turns[0]);
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id).length]).toEqual(['2027-03-12T18:00', 2]);
    expect(await app.days()).toEqual([12, 13, 14, 15, 16, 17]);
  });

  it('skips the turns that are deleted, today’s and later ones', async () => {
    const app = await connected();
    for (const at of [0, 2, 3, 4, 5]) await app.phone.remove(app.turns[at]);
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id), app.approvals()]).toEqual([
      '2027-03-11T18:00',
      [],
      [],
    ]);
    app.advance({ days: 1 });
    app.run('items.complete', { ids: [app.id] });
    await app.sync();
    expect([app.get(app.id).due, await app.days()]).toEqual(['2027-03-16T18:00', [16, 17, 18]]);
  });

  it('skips one of a day’s several times when it comes', async () => {
    const app = await connected({ start: '2027-03-10T12:00', times: ['12:00', '15:00', '18:00'] });
    await app.phone.remove(app.turns[1]);
    await app.sync();
    expect(app.get(app.id).due).toBe('2027-03-10T12:00');
    await app.phone.tick(app.turns[0]);
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id).length]).toEqual(['2027-03-10T18:00', 1]);
    expect((await app.phone.tasks())[0].href).toBe(app.turns[2].href);
  });

  it('goes to Trash when every turn is deleted, but skips when it has only one task', async () => {
    const app = await connected();
    for (const turn of app.turns) await app.phone.remove(turn);
    await app.sync();
    expect([app.titles(), await app.days()]).toEqual([[], []]);
    const id = app.add('Rent', { repeat: { rule: 'FREQ=MONTHLY', start: '2027-03-10' } });
    await app.sync();
    await app.phone.remove(await app.phone.task('Rent'));
    await app.sync();
    expect([app.get(id).due, await app.phone.titles()]).toEqual(['2027-04-10', ['Rent']]);
  });

  it('only skips a turn that vanished among many tasks, once that is approved', async () => {
    const app = await connected();
    for (const title of 'ABCD') app.add(title);
    await app.sync();
    for (const task of (await app.phone.tasks()).slice(0, 5)) await app.phone.remove(task);
    await expect(app.sync()).rejects.toThrow('5 tasks vanished');
    await app.call('proposals.approve', { ids: [app.approvals()[0].id] });
    await app.sync();
    expect([app.open().map(({ due }) => due), (await app.days())[0]]).toEqual([['2027-03-11T18:00'], 11]);
  });

  it('says that a task is one turn, and keeps that out of the notes that all turns share', async () => {
    const app = await connected();
    const said = app.turns[2].get('DESCRIPTION');
    expect(said).toMatch(/^— One turn of a repeat/);
    await app.phone.edit(app.turns[2], { DESCRIPTION: `${said}With food` });
    await app.sync();
    expect([app.get(app.id).notes, (await app.phone.tasks())[0].get('DESCRIPTION')]).toEqual([
      'With food',
      `With food\n\n${said}`,
    ]);
  });

  it('starts a worker only for a round that has work', async () => {
    const app = await connected();
    const started = [];
    app.core.runInWorker = ({ name, input, actor }) => (
      started.push(name),
      app.core.invoke(name, { core: app.core, actor }, input)
    );
    const poll = () => app.call('phone.check', { cause: 'poll' }, 'phone');
    expect([await app.requests(poll), started]).toEqual([['PROPFIND'], []]);
    await app.phone.tick(app.turns[0]);
    await poll();
    expect([await app.requests(poll), started]).toEqual([['PROPFIND'], ['phone.exchange']]);
    app.advance({ days: 1 });
    await poll();
    expect(await app.days()).toEqual([11, 12, 13, 14, 15, 16, 17, 18]);
  });

  it('brings a turn back on Undo, whether it was ticked or deleted', async () => {
    const app = await connected();
    await app.phone.remove(app.turns[3]);
    await app.sync();
    await app.call('history.undo', { entry: app.run('history.list')[0].id });
    await app.phone.tick(app.turns[0]);
    await app.sync();
    await app.call('history.undo', {
      entry: app.run('history.list').find(({ actor }) => actor === 'phone').id,
    });
    await app.sync();
    expect([await app.days(), app.completions(app.id)]).toEqual([[10, 11, 12, 13, 14, 15, 16, 17], []]);
    expect(await app.requests(app.sync)).toEqual(['PROPFIND']);
  });

  it('takes the postponement of a later turn once that is the current one', async () => {
    const app = await connected();
    await app.phone.edit(app.turns[1], { DUE: '20270312T010000Z' });
    await app.sync();
    const [, moved] = await app.phone.tasks();
    expect([moved.get('DUE'), moved.alarms]).toEqual(['20270312T010000Z', ['20270312T010000Z']]);
    expect(await app.sync()).toEqual(IDLE);
    app.run('items.complete', { ids: [app.id] });
    await app.sync();
    expect([app.get(app.id).due, (await app.phone.tasks())[0].alarms]).toEqual([
      '2027-03-11T20:00',
      ['20270312T010000Z'],
    ]);
    expect(await app.requests(app.sync)).toEqual(['PROPFIND']);
  });

  it('sends no rule, not even one that iOS could not follow', async () => {
    const app = await connected({
      rule: 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=8',
      start: '2027-03-10',
    });
    expect(app.turns.map(({ line }) => [line('DUE'), line('RRULE')])).toEqual([
      ['DUE;VALUE=DATE:20270310', undefined],
    ]);
  });

  it('counts a turn from completion once when both sides tick it', async () => {
    const app = await connected({
      fromCompletion: true,
      rule: 'FREQ=DAILY;INTERVAL=2',
      start: '2027-03-12T18:00',
    });
    await app.phone.tick(app.turns[0]);
    app.run('items.complete', { ids: [app.id] });
    await app.sync();
    expect([app.completions(app.id).length, await app.phone.titles()]).toEqual([1, ['Pills']]);
  });
});

describe('a repeat made on the phone', () => {
  const at = (day) => `202703${day}T230000Z`;
  const series = (day, rule = 'FREQ=WEEKLY;COUNT=5') => [
    'SUMMARY:Bins',
    `DTSTART:${at(day)}`,
    `DUE:${at(day)}`,
    `RRULE:${rule}`,
  ];
  const advance = (phone, task, more) => phone.edit(task, { DTSTART: at(23), DUE: at(23), ...more });
  const withOverride = (phone, task) =>
    phone.put(
      task,
      task.text.replace(
        'END:VCALENDAR',
        [
          'BEGIN:VTODO',
          task.line('UID'),
          'DTSTAMP:20270310T150000Z',
          `RECURRENCE-ID:${at(16)}`,
          'SUMMARY:Bins',
          'STATUS:COMPLETED',
          'END:VTODO',
          '$&',
        ].join('\n'),
      ),
    );
  const STYLES = {
    'Apple’s': async (phone, task) => {
      await advance(phone, task);
      await phone.add(['SUMMARY:Bins', `DUE:${at(16)}`, 'STATUS:COMPLETED']);
    },
    'that of Tasks.org': (phone, task) => advance(phone, task, { RRULE: 'FREQ=WEEKLY;COUNT=4' }),
    'that of Thunderbird and jtx Board': withOverride,
    'that of Nextcloud 0.18': async (phone, task) => {
      await advance(phone, task);
      await withOverride(phone, await phone.task('Bins'));
    },
    'that of an older Nextcloud': (phone, task) => phone.tick(task),
    'todoman’s': async (phone, task) => {
      await phone.edit(task, { STATUS: 'COMPLETED', RRULE: null });
      await phone.add(series(23));
    },
  };

  async function connected() {
    const app = await openPhoneApp(await newAccount());
    await app.connect();
    await app.phone.add(series(16));
    expect(await app.sync()).toEqual({ sent: 0, received: 1 });
    return { ...app, id: app.open()[0].id };
  }

  describe.each([false, true])('that Tend has completed too: %s', (isBoth) => {
    it.each(Object.keys(STYLES))('advances once in the style that is %s', async (style) => {
      const app = await connected();
      await STYLES[style](app.phone, await app.phone.task('Bins'));
      if (isBoth) app.run('items.complete', { ids: [app.id] });
      await app.sync();
      expect([app.open().map(({ due }) => due), app.completions(app.id).length]).toEqual([
        ['2027-03-23T19:00'],
        1,
      ]);
      expect([await app.phone.titles(), app.store.count('items')]).toEqual([['Bins'], 1]);
      expect(await app.sync()).toEqual(IDLE);
    });
  });

  it.each([
    ['to the next turn', 0, 11, '', '', 1],
    ['3 days on', 0, 13, '', '', 0],
    ['10 days on', 0, 20, '', '', 0],
    ['to the turn after today', 3, 14, '', '', 1],
    ['past the turn after today', 3, 15, '', '', 0],
    ['to the next turn with the same COUNT', 0, 11, ';COUNT=9', ';COUNT=9', 0],
    ['to the next turn with a lower COUNT', 0, 11, ';COUNT=9', ';COUNT=8', 1],
  ])('logs a daily one that is moved %s only with proof', async (_name, days, to, before, after, done) => {
    const app = await openPhoneApp(await newAccount());
    await app.connect();
    const noon = (day) => `202703${day}T120000`;
    await app.phone.add([
      'SUMMARY:Bins',
      `DTSTART:${noon(10)}`,
      `DUE:${noon(10)}`,
      `RRULE:FREQ=DAILY${before}`,
    ]);
    await app.sync();
    app.advance({ days });
    const changes = { DTSTART: noon(to), DUE: noon(to), RRULE: `FREQ=DAILY${after}` };
    await app.phone.edit(await app.phone.task('Bins'), changes);
    await app.sync();
    const [{ id, due }] = app.open();
    expect([due, app.completions(id).length]).toEqual([`2027-03-${to}T12:00`, done]);
  });

  it('is only moved by a postponement, and follows a completion in Tend', async () => {
    const app = await connected();
    await app.phone.edit(await app.phone.task('Bins'), { DTSTART: at(17), DUE: at(17) });
    await app.sync();
    expect([app.get(app.id).due, app.completions(app.id)]).toEqual(['2027-03-17T19:00', []]);
    app.run('items.complete', { ids: [app.id] });
    await app.sync();
    expect((await app.phone.tasks()).map(({ get }) => get('DUE'))).toEqual(['20270323T190000']);
    expect(await app.sync()).toEqual(IDLE);
  });
});
