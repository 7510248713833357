import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../../src-shared/time/day';
import { firstDues } from '../../../../src-shared/time/series';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app';

const TUESDAYS = { rule: 'FREQ=WEEKLY;BYDAY=TU', start: '2027-03-16T09:00' };

/** An app with one repeating reminder, REM-1. It is Wednesday 10 March 2027. */
async function withRepeat(repeat, fields = {}, options = {}) {
  const app = await openTestApp(options);
  const ids = [app.run('items.add', { kind: 'reminder', description: 'Bins', repeat, ...fields }).id];
  const on = (day) => app.setNow(`${day}T16:00:00Z`);
  const act = (command, input) => app.run(command, { ids, ...input })[0];
  const days = () => app.run('items.completions', { id: ids[0] }).map(({ day }) => day);
  return { ...app, on, act, days };
}

describe.each(['items.complete', 'items.skip'])('%s', (command) => {
  test.each([
    ['moved a day earlier', '2027-03-15T09:00', '2027-03-15', '2027-03-23T09:00'],
    ['moved to an earlier hour', '2027-03-16T07:00', '2027-03-16', '2027-03-23T09:00'],
    ['moved later', '2027-03-20', '2027-03-20', '2027-03-23T09:00'],
    ['moved past the next one, and done early', '2027-03-25', '2027-03-17', '2027-03-23T09:00'],
    ['on the next one’s day', '2027-03-16T09:00', '2027-03-23', '2027-03-23T09:00'],
    ['weeks late', '2027-03-16T09:00', '2027-04-07', '2027-04-13T09:00'],
  ])('%s leaves the others alone', async (_, due, day, next) => {
    const { act, on } = await withRepeat(TUESDAYS);
    act('items.reschedule', { due });
    on(day);
    expect(act(command)).toMatchObject({ due: next, done: null, repeat: TUESDAYS });
  });

  test('keeps Monday’s when Thursday’s is dealt with on Monday', async () => {
    const { act, on } = await withRepeat({ rule: 'FREQ=WEEKLY;BYDAY=MO,TH', start: '2027-03-11' });
    on('2027-03-15');
    expect([act(command).due, act(command).due]).toEqual(['2027-03-15', '2027-03-18']);
  });
});

test('however each is moved or snoozed, the occurrences come once and in order', async () => {
  const app = await openTestApp();
  const rule = fc.constantFrom('FREQ=DAILY', 'FREQ=WEEKLY;BYDAY=TU,FR', 'FREQ=MONTHLY;INTERVAL=2');
  const turn = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.constantFrom('items.complete', 'items.skip'));
  const holds = fc.property(rule, fc.array(turn, { maxLength: 5 }), (text, turns) => {
    const repeat = { rule: text, start: '2027-06-01' };
    const ids = [app.run('items.add', { kind: 'reminder', description: 'Any', repeat }).id];
    const dues = turns.map(([shift, command]) => {
      app.run('items.reschedule', { ids, due: addDays(app.get(ids[0]).due, shift) });
      app.run('items.snooze', { ids, until: addDays('2027-06-01', shift) });
      return app.run(command, { ids })[0].due;
    });
    expect(dues).toEqual(firstDues(repeat, 'UTC', turns.length + 1).slice(1));
  });
  await fc.assert(holds, { seed: 15, numRuns: 20 });
});

test.each([
  ['FREQ=WEEKLY;BYDAY=SA', '2027-03-13', '2027-03-12', '2027-03-20'],
  ['FREQ=WEEKLY;BYDAY=SA', '2027-03-13', '2027-03-19', '2027-03-27'],
  ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', '2027-03-10', '2027-03-12', '2027-03-15'],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH', '2027-03-15', '2027-03-15', '2027-03-29'],
  ['FREQ=MONTHLY;BYMONTHDAY=15', '2027-03-15', '2027-03-17', '2027-04-15'],
  ['FREQ=MONTHLY;BYMONTHDAY=15', '2027-03-15', '2027-04-14', '2027-05-15'],
  ['FREQ=DAILY;INTERVAL=10', '2027-03-20', '2027-03-12', '2027-03-22'],
])('from completion, %s due %s and done on %s comes on %s', async (rule, start, day, next) => {
  const { act, on } = await withRepeat({ rule, start, fromCompletion: true });
  on(day);
  expect(act('items.complete').due).toBe(next);
});

test('a repeat from completion comes as often as it says, however late', async () => {
  const { act, on } = await withRepeat({
    rule: 'FREQ=DAILY;COUNT=3',
    start: '2027-03-10',
    fromCompletion: true,
  });
  on('2027-05-01');
  expect([1, 2, 3].map(() => stateOf(act('items.complete')))).toEqual(['open', 'open', 'done']);
});

test('a repeat with two times a day comes at each', async () => {
  const { act } = await withRepeat({
    rule: 'FREQ=DAILY',
    start: '2027-03-10T20:00',
    times: ['08:00', '20:00'],
  });
  expect([1, 2].map(() => act('items.complete').due)).toEqual(['2027-03-11T08:00', '2027-03-11T20:00']);
});

test('a repeat in a named zone follows that zone through both clock changes and a journey', async () => {
  const repeat = { rule: 'FREQ=WEEKLY;BYDAY=MO', start: '2027-03-08T18:00', zone: 'America/Los_Angeles' };
  const { act, get, home } = await withRepeat(repeat, {}, { zone: 'Europe/Berlin' });
  expect([get('REM-1').due, ...[1, 2, 3].map(() => act('items.complete').due)]).toEqual([
    '2027-03-09T03:00',
    '2027-03-16T02:00',
    '2027-03-23T02:00',
    '2027-03-30T03:00',
  ]);
  const abroad = await openTestApp({ home, zone: 'America/New_York' });
  await abroad.core.scheduler.runIfDue('follow-zones');
  expect(abroad.get('REM-1').due).toBe('2027-03-29T21:00');
});

test('ending a series keeps its occurrence, and only a repeat can be skipped or ended', async () => {
  const { act } = await withRepeat(TUESDAYS);
  expect(act('items.endSeries')).toMatchObject({ repeat: null, due: TUESDAYS.start, done: null });
  for (const command of ['items.skip', 'items.endSeries'])
    expect(() => act(command)).toThrow('REM-1 does not repeat');
});

describe('a completed occurrence', () => {
  test('is recorded and undone with its completion, and a skipped one is not', async () => {
    const { act, days, call, get } = await withRepeat(TUESDAYS);
    act('items.skip');
    act('items.complete');
    expect(days()).toEqual(['2027-03-10']);
    await call('history.undo');
    expect([days(), get('REM-1').due]).toEqual([[], '2027-03-23T09:00']);
  });

  test('is in Monday’s standup once, also as the last of its series', async () => {
    const repeat = { rule: 'FREQ=DAILY;COUNT=2', start: '2027-03-12' };
    const { act, on, run, days } = await withRepeat(repeat, { domain: 'work' });
    for (const day of ['2027-03-12', '2027-03-13']) {
      on(day);
      act('items.complete');
      on('2027-03-15');
      expect(run('standup.get').done).toEqual([{ id: 'REM-1', text: 'Bins' }]);
    }
    act('items.restore');
    expect(days()).toEqual(['2027-03-12']);
  });

  test.each([
    ['items.dismiss', 1],
    ['items.remove', 0],
  ])('after %s and a purge leaves %i line', async (command, lines) => {
    const { act, call, store } = await withRepeat(TUESDAYS);
    act('items.complete');
    act(command);
    await call('trash.empty');
    expect([store.count('items'), store.count('logbook')]).toEqual([0, lines]);
  });

  test('is exported, follows its renumbered reminder and is imported once', async () => {
    const { act, call } = await withRepeat(TUESDAYS);
    act('items.complete');
    act('items.reschedule', { due: '2027-03-22' });
    const { path } = await call('export.json', { path: join(scratchFolder(), 'tend.json') });
    const other = await openTestApp();
    other.run('items.add', { kind: 'reminder', description: 'Mine' });
    for (const added of [2, 0]) expect((await other.call('import.run', { path })).added).toBe(added);
    expect(other.run('items.completions', { id: 'REM-2' })).toMatchObject([
      { title: 'Bins', day: '2027-03-10' },
    ]);
    expect(other.run('items.complete', { ids: ['REM-2'] })[0].due).toBe('2027-03-30T09:00');
  });
});
