import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { readWhen } from '../../../../src-shared/language/quick-add/read-line';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../../../fixtures', name), 'utf8');

const itemsIn = ({ store, get }) =>
  items
    .where(store, "type != 'Workstream' ORDER BY kind DESC, number")
    .map(({ id }) => get(id))
    .map((item) => ({ ...item, repeats: Boolean(item.repeat) }));

function importText(app, name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return app.call('import.run', { path });
}

const cases = fixture('date-scenarios.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$kind %#', async ({ how, now, tz, input, steps = [], expected }) => {
  const app = await openTestApp({ now, zone: tz });
  const read = (text) => readWhen(text, { now: app.core.clock(), locale: 'en-US' });
  if (how === 'import') await importText(app, ...Object.entries(input)[0]);
  else await app.call('capture.add', { text: input });
  for (const { now, args } of steps) {
    const [verb, id, , when] = args;
    app.setNow(now);
    if (verb === 'done') app.run('items.complete', { ids: [id] });
    else app.run('items.update', { id, due: read(when).due });
  }
  const items = itemsIn(app);
  expect({ ...items[0], count: items.length }).toMatchObject(expected);
});

test.each([' ', '\u00A0'])('Obsidian Tasks lines give their fields, once, with space %#', async (space) => {
  const app = await openTestApp();
  const text = fixture('other-apps/obsidian.md').replace(/(?<=\S) /g, space);
  expect((await importText(app, 'home.md', text)).warnings).toEqual([]);
  expect(itemsIn(app)).toMatchObject([
    {
      title: 'Renew the permit',
      due: '2027-04-01',
      snoozedUntil: '2027-03-20',
      priority: 'P1',
      labels: ['admin'],
    },
    { title: 'Water the ferns', done: '2027-03-06' },
    { title: 'Paint the hall', status: 'In progress', priority: 'P2', checklist: [{ title: 'Buy tape' }] },
    { title: 'Book the ladder', due: '2027-03-18', notes: '- part of: Paint the hall' },
    { title: 'Sell the bike', status: 'Cancelled' },
    { title: 'Water the ferns', due: '2027-03-12', snoozedUntil: '2027-03-11' },
    { title: 'Descale the kettle', priority: 'P4', repeat: { fromCompletion: true } },
  ]);
  expect(app.run('items.complete', { ids: ['REM-1', 'REM-2'] })).toMatchObject([
    { due: '2027-03-19', snoozedUntil: '2027-03-18' },
    { due: '2027-05-10' },
  ]);
  expect((await importText(app, 'home.md', text.replace('04-01', '04-08'))).added).toBe(0);
});

test.each([
  ['Pay 📅 2027-02-31', '2027-02-31'],
  ['Pay 📅 soon ⏫', 'could not be read'],
  ['Pay 🔁 every week unless it rains', 'unless it rains'],
])('the Obsidian line “%s” gets a warning and no date', async (line, warning) => {
  const app = await openTestApp();
  expect((await importText(app, 'a.md', `- [ ] ${line}\n`)).warnings.join()).toContain(warning);
  expect(itemsIn(app)).toMatchObject([{ due: null, repeats: false }]);
});

test.each([
  ['Ferns 🔁 every week 📅 2027-03-12 in the hall', 'Ferns in the hall'],
  ['Ferns 📅 2027-03-12 🔁 every week Küche', 'Ferns Küche'],
])('the repeat in the Obsidian line “%s” takes none of its title', async (line, title) => {
  const app = await openTestApp();
  expect((await importText(app, 'a.md', `- [ ] ${line}\n`)).warnings).toEqual([]);
  expect(app.get('REM-1')).toMatchObject({ title, due: '2027-03-12', repeat: { rule: 'FREQ=WEEKLY' } });
});

test('an Obsidian scheduled date becomes the planned day', async () => {
  const app = await openTestApp();
  await importText(app, 'a.md', '- [ ] Ferns ⏳ 2027-03-11 📅 2027-03-12\n');
  expect(app.get('TODO-1')).toMatchObject({ planned: '2027-03-11', due: '2027-03-12', snoozedUntil: null });
});

test('an Obsidian block id goes to the notes, and a caret in a plain line stays', async () => {
  const app = await openTestApp();
  await importText(app, 'a.md', '- [ ] Ferns 📅 2027-03-12 ^abc12\n- [ ] Pin react to ^19\n');
  expect(itemsIn(app)).toMatchObject([
    { title: 'Ferns', due: '2027-03-12', notes: expect.stringContaining('^abc12') },
    { title: 'Pin react to ^19' },
  ]);
});

const calendar = (...lines) =>
  ['BEGIN:VCALENDAR', 'BEGIN:VTODO', 'SUMMARY:Task', ...lines, 'END:VTODO', 'END:VCALENDAR'].join('\n');

test.each([
  [
    'a zone whose clocks change later',
    ['a.ics', calendar('DUE;TZID=Europe/Berlin:20270311T150000', 'RRULE:FREQ=WEEKLY;BYDAY=TH')],
    ['2027-03-11T09:00', '2027-03-18T10:00', '2027-03-25T10:00', '2027-04-01T09:00'],
  ],
  [
    'a rule for the start’s date',
    ['a.ics', calendar('DTSTART:20270320', 'DUE:20270325', 'RRULE:FREQ=MONTHLY;BYMONTHDAY=20')],
    ['2027-03-25', '2027-04-25'],
  ],
  [
    '48 hours',
    ['a.ics', calendar('DUE:20270311', 'RRULE:FREQ=HOURLY;INTERVAL=48')],
    ['2027-03-11', '2027-03-13'],
  ],
  [
    'three working days',
    ['todo.txt', 'Check rec:+3b due:2027-03-12'],
    ['2027-03-12', '2027-03-17', '2027-03-22', '2027-03-25'],
  ],
])('an imported repeat keeps %s', async (_, file, dues) => {
  const app = await openTestApp();
  expect((await importText(app, ...file)).warnings).toEqual([]);
  const first = app.get('REM-1').due;
  const later = dues.slice(1).map(() => app.run('items.complete', { ids: ['REM-1'] })[0].due);
  expect([first, ...later]).toEqual(dues);
});

test('prose in a text file is still no todo.txt', async () => {
  const text = 'Dear Sam,\nthe parcel has id:4 on it.\nWrite to @home soon.\nYours,\nJo\n';
  await expect(importText(await openTestApp(), 'letter.txt', text)).rejects.toThrow('not in a format');
});
