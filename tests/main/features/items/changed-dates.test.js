import { describe, expect, test } from 'vitest';
import { readChangedWhen } from '../../../../src-shared/language/quick-add/changed-when';
import { isClosed } from '../../../../src-shared/rules/views/item';
import { openTestApp } from '../../../support/app';

/** One item from a line, typed on Wednesday 10 March 2027. `retype` does what the Repeat chip does. */
async function withItem(text, kind, options) {
  const app = await openTestApp(options);
  const { id } = await app.call('capture.add', { text, kind });
  const due = () => app.get(id).due;
  const change = (when) => app.run('items.update', { id, repeat: when.repeat, due: when.due });
  const retype = (phrase) => change(readChangedWhen(phrase, due(), app.core.clock(), 'en-US', app.get(id)));
  return { app, ids: [id], due, change, retype };
}

describe.each(['todo', 'reminder'])('a %s', (kind) => {
  describe.each(['items.complete', 'items.skip'])('after an early %s', (command) => {
    test.each([
      ['every friday 4pm', ['every friday 5pm'], '03-19T17:00', '03-26T17:00'],
      ['every friday 4pm', ['every friday until June 1'], '03-19T16:00', '03-26T16:00'],
      ['every friday 4pm', ['every friday 5pm', 'until June 1'], '03-19T17:00', '03-26T17:00'],
      ['every friday 4pm', ['every week 3 times'], '03-19T16:00', '03-26T16:00'],
      ['every friday 4pm', ['every thu and fri'], '03-11T16:00', '03-18T16:00'],
      ['every friday 4pm', ['every fri and mon'], '03-15T16:00', '03-19T16:00'],
      ['every other friday', ['every other friday at 9am'], '03-26T09:00', '04-09T09:00'],
      ['every day at 11am', ['every day at 6pm'], '03-11T18:00', '03-12T18:00'],
      ['every 25th', ['every 25th at noon'], '04-25T12:00', '05-25T12:00'],
      ['every friday 6pm PST', ['every friday until June 1'], '03-19T21:00', '03-26T21:00'],
    ])('“%s” changed to %j goes on', async (repeat, phrases, next, following) => {
      const { app, ids, due, retype } = await withItem(`report ${repeat}`, kind);
      app.run(command, { ids });
      phrases.forEach(retype);
      expect(due()).toBe(`2027-${next}`);
      app.run(command, { ids });
      expect(due()).toBe(`2027-${following}`);
    });

    test('a program’s repeat that starts on the passed day goes on after it', async () => {
      const { app, ids, due, change } = await withItem('report every friday', kind);
      app.run(command, { ids });
      const start = '2027-03-12T17:00';
      change({ due: start, repeat: { rule: 'FREQ=WEEKLY', start } });
      expect(due()).toBe('2027-03-19T17:00');
      expect(() => change({ due: start, repeat: { rule: 'FREQ=WEEKLY;COUNT=1', start } })).toThrow('ends');
    });
  });

  test.each([
    ['until June 1', '03-12T09:00', '03-19T09:00'],
    ['every fri 10am', '03-12T10:00', '03-19T10:00'],
    ['every tue and fri', '03-12T09:00', '03-16T09:00'],
  ])('stays overdue after “%s”', async (phrase, missed, next) => {
    const { app, ids, due, retype } = await withItem('report every fri 9am', kind);
    app.setNow('2027-03-15T16:00:00Z');
    retype(phrase);
    expect(due()).toBe(`2027-${missed}`);
    app.run('items.complete', { ids });
    expect(due()).toBe(`2027-${next}`);
  });

  test.each([
    ['every tue 9am 3 times', 'every tue 10am', ['03-23T10:00', '03-30T10:00']],
    ['every tue 9am until April 1', 'every tue 10am', ['03-23T10:00', '03-30T10:00']],
    ['every tue 9am 3 times', 'every wed', ['03-24T09:00', '03-31T09:00']],
    ['every tue 9am 3 times', 'every tue until March 24', ['03-23T09:00']],
    ['every! 2 days 3 times', 'every! 2 days at 5pm', ['03-12T17:00', '03-12T17:00']],
  ])('“%s”, done once and changed to “%s”, has %j left', async (repeat, phrase, left) => {
    const { app, ids, due, retype } = await withItem(`physio ${repeat}`, kind);
    app.run('items.complete', { ids });
    retype(phrase);
    const dues = [];
    while (dues.length < 5 && !isClosed(app.get(ids[0]))) {
      dues.push(due().slice(5));
      app.run('items.complete', { ids });
    }
    expect(dues).toEqual(left);
  });

  test.each([
    ['every 15th', '03-10', ['every 16th'], '04-16'],
    ['every 15th', '03-10', ['every 16th', 'every 12th'], '04-12'],
    ['every 15th', '03-17', ['every 20th'], '04-20'],
    ['every 15th', '03-10', ['every 16th starting March 16'], '03-16'],
    ['every thursday', '03-10', ['every friday'], '03-19'],
    ['every thursday', '03-11', ['every monday'], '03-15'],
  ])('“%s”, done on %s and changed to %j, is next due on %s', async (repeat, day, phrases, next) => {
    const { app, ids, due, retype } = await withItem(`pay rent ${repeat}`, kind);
    app.setNow(`2027-${day}T18:00:00Z`);
    app.run('items.complete', { ids });
    phrases.forEach(retype);
    expect(due()).toBe(`2027-${next}`);
  });

  test('keeps a moved occurrence when its repeat gets an end', async () => {
    const { app, ids, due, retype } = await withItem('report every friday', kind);
    app.run('items.reschedule', { ids, due: '2027-03-11' });
    retype('every week until June 1');
    expect(due()).toBe('2027-03-11');
    app.run('items.complete', { ids });
    expect(due()).toBe('2027-03-19');
  });

  test.each([
    ['this weekend', '03-13', '03-14'],
    ['next weekend', '03-20', '03-21'],
    ['next week', '03-15', '03-21'],
    ['March 16-18', '03-16', '03-18'],
    ['by the weekend', '03-13', '03-13'],
    ['saturday', '03-13', '03-13'],
  ])('for “%s” is due from %s, and overdue only after %s', async (phrase, first, last) => {
    const { app, due } = await withItem(`fix the gate ${phrase}`, kind);
    expect(due()).toBe(`2027-${first}`);
    app.setNow(`2027-${last}T16:00:00Z`);
    expect([app.run('alerts.take', {}, 'system'), due()]).toEqual([[], `2027-${last}`]);
    app.advance({ days: 1 });
    await app.core.scheduler.runIfDue('follow-spans');
    expect([app.run('alerts.take', {}, 'system').length, due()]).toEqual([1, `2027-${last}`]);
  });

  test('that is moved to a single day leaves its weekend', async () => {
    const { app, ids, due } = await withItem('fix the gate this weekend', kind);
    app.run('items.reschedule', { ids, due: '2027-03-13' });
    app.setNow('2027-03-14T16:00:00Z');
    await app.core.scheduler.runIfDue('follow-spans');
    expect(due()).toBe('2027-03-13');
  });

  test.each([
    ['in 1 hour', 60],
    ['in 2 hours', 120],
    ['at 06:30 UTC', 120],
  ])('for “%s” before the clocks go back alerts after %i minutes', async (phrase, minutes) => {
    const { app } = await withItem(`check it ${phrase}`, kind, { now: '2027-11-07T00:30:00-04:00' });
    for (let passed = 0; passed < minutes; passed += 10) {
      expect(app.run('alerts.take', {}, 'system')).toEqual([]);
      app.advance({ minutes: 10 });
    }
    expect(app.run('alerts.take', {}, 'system')).toHaveLength(1);
  });
});
