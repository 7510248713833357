import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const sample = (name) => join(FIXTURES, 'other-apps', name);
const textOf = (name) => readFileSync(sample(name), 'utf8');

function fileWith(name, content, folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function open(options) {
  const app = await openTestApp(options);
  const all = () => items.where(app.store, 'true ORDER BY kind DESC, number');
  return { ...app, all, take: (path) => app.call('import.run', { path }) };
}

async function imported(path, options) {
  const app = await open(options);
  const report = await app.take(path);
  const [todo, reminder] = ['todo', 'reminder'].map(
    (wanted) => (start) =>
      app.all().find(({ kind, description }) => kind === wanted && description.startsWith(start)),
  );
  return { ...app, ...report, todo, reminder };
}

test.each([
  ['other-apps/House.csv', 'Todoist', 12],
  ['other-apps/todo.txt', 'todo.txt', 23],
  ['other-apps/taskwarrior.json', 'Taskwarrior', 17],
  ['other-apps/reminders.ics', 'iCalendar', 11],
  ['other-apps/ticktick.csv', 'TickTick', 7],
  ['other-apps/google-tasks.json', 'Google Tasks', 6],
  ['other-apps/kitchen.taskpaper', 'TaskPaper', 7],
  ['checklist.md', 'Markdown checklist', 4],
])(
  '%s arrives as previewed, with progress, once, in one undo, and survives an export',
  async (name, format, added) => {
    const [app, path] = [await open(), join(FIXTURES, name)];
    const events = [];
    app.core.onEvent((event) => event.type === 'progress' && events.push(event));
    const preview = await app.call('import.preview', { path });
    expect(preview).toMatchObject({ format, added });
    expect(app.all()).toEqual([]);
    expect(await app.take(path)).toEqual(preview);
    expect(events.at(-1)).toMatchObject({ done: added, total: added });

    const saved = await app.call('export.json', { path: join(scratchFolder(), 'tend.json') });
    const copy = await imported(saved.path);
    expect(copy.warnings).toEqual([]);
    expect(copy.all()).toEqual(app.all());
    expect((await copy.take(path)).added).toBe(0);

    app.advance({ days: 9 });
    expect(await app.take(path)).toMatchObject({ added: 0, skipped: added });
    await app.call('history.undo');
    expect(app.all()).toEqual([]);
  },
);

test('Todoist: 1 is the highest priority, comments are notes, and guessed dates are reported', async () => {
  const { todo, reminder, warnings } = await imported(sample('House.csv'));
  const skylight = todo('Fix the leaking skylight');
  expect(skylight).toMatchObject({
    ownPriority: 'P1',
    due: '2027-03-12',
    labels: ['house', 'urgent'],
    checklist: [{ title: 'Borrow a ladder' }, { title: 'Measure the gutter height' }],
  });
  expect(skylight.notes).toMatch(
    /"wide" flashing[^]*Roofer prefers[^]*leak\.png[^]*deadline: 2027-03-19[^]*Ivo/,
  );
  expect(todo('Buy sealant')).toMatchObject({ ownPriority: 'P2', due: '2027-04-03' });
  expect(todo('Take down the lights').due).toBe('2027-01-06');
  expect(reminder('Wind')).toMatchObject({
    due: '2027-03-14T09:00',
    repeat: { rule: 'FREQ=WEEKLY;BYDAY=SU' },
  });
  expect(reminder('Clean')).toMatchObject({
    priorityByHand: false,
    repeat: { rule: 'FREQ=MONTHLY;INTERVAL=3', fromCompletion: true },
  });
  expect(reminder('Kaminkehrer').repeat.rule).toBe('FREQ=YEARLY');
  expect(warnings.join('\n')).toMatch(/line 21: date “in 5 days”.*15 Mar 2027/);
});

test('Todoist: a backup and its folder are the same projects', async () => {
  const folder = scratchFolder();
  const files = {
    'House [12].csv': textOf('House.csv'),
    'Shed.csv': 'TYPE,CONTENT\ntask,Sweep\n',
    'x.csv': 'a,b',
  };
  for (const [name, text] of Object.entries(files)) fileWith(name, text, folder);
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  const app = await imported(fileWith('backup.zip', zip));
  expect(app.added).toBe(14);
  expect(app.warnings.at(-1)).toContain('x.csv has no TYPE and CONTENT');
  expect((await app.take(folder)).added).toBe(0);
  expect((await app.take(sample('House.csv'))).added).toBe(0);
});

test('Todoist: a spreadsheet’s copy reads the same, and an ambiguous date is named', async () => {
  const text =
    'My tasks\r\n\r\nType;Content;Priority;Date\r\n;;;\r\nTask.;Café;1,0;3 Apr 2027\r\ntask;Gate;4;05/03/2027\r\n';
  const { todo, warnings } = await imported(fileWith('Yard.csv', Buffer.from(text, 'latin1')));
  expect(todo('Café')).toMatchObject({ ownPriority: 'P1', due: '2027-04-03' });
  expect(todo('Gate')).toMatchObject({ due: null, notes: '- date: 05/03/2027' });
  expect(warnings).toEqual([expect.stringMatching(/line 6.*day first or month first/)]);
});

test('todo.txt: only marks in their place count', async () => {
  const { todo, reminder, warnings } = await imported(sample('todo.txt'));
  expect(warnings).toEqual([]);
  expect(todo('Renew')).toMatchObject({ ownPriority: 'P1', due: '2027-03-12', labels: ['phone'] });
  expect(todo('Order').snoozedUntil).toBe('2027-03-15');
  expect(todo('Sort')).toMatchObject({ due: null, createdAt: '2027-02-20T17:00:00.000Z' });
  expect(todo('Learn')).toMatchObject({ ownPriority: 'P4', notes: '- priority: (Z)' });
  expect(todo('Patch')).toMatchObject({ done: '2027-03-08', ownPriority: 'P2' });
  for (const start of ['X 2027', 'xeriscape', 'x marks', '(c) Lower', '(B)No'])
    expect(todo(start).done).toBe(null);
  expect(todo('Write to mara@example.com about 3+1').labels).toEqual([]);
  expect(todo('Build').checklist).toMatchObject([{ title: 'Buy hinges', done: false }]);
  expect(reminder('Water').repeat).toEqual({
    rule: 'FREQ=WEEKLY',
    start: '2027-03-13',
    fromCompletion: true,
  });
  expect(reminder('Pay').repeat).toEqual({ rule: 'FREQ=MONTHLY', start: '2027-04-01' });
});

test('todo.txt: a folder brings done.txt too, without a terminal’s colours', async () => {
  const folder = scratchFolder();
  fileWith('todo.txt', 'Oil the gate\n', folder);
  fileWith('done.txt', '\x1b[37mx 2027-03-01 Sweep\x1b[0m\n', folder);
  expect((await imported(folder)).all().map(({ done }) => done)).toEqual([null, '2027-03-01']);
});

test('Taskwarrior: midnight is a day, and a series is one reminder', async () => {
  const app = await imported(sample('taskwarrior.json'), {
    zone: 'Europe/Berlin',
    now: '2026-12-25T10:00:00Z',
  });
  const { todo, reminder } = app;
  expect(app.warnings).toEqual([]);
  expect(app.counts).toMatchObject({ todos: 10, reminders: 3 });
  expect(todo('Review')).toMatchObject({ ownPriority: 'P1', due: '2026-12-28T15:00' });
  expect(todo('Review').notes).toMatch(/backoff cap[^]*githubnumber: 412/);
  expect(todo('Write')).toMatchObject({ ownPriority: 'P2', due: '2027-01-05', status: 'In progress' });
  expect(todo('Cut over').notes).toContain('depends on: Backfill invoices');
  expect(todo('Renew').snoozedUntil).toBe('2027-02-01');
  expect(todo('Rotate').done).toBe('2026-12-25');
  expect(todo('Evaluate')).toMatchObject({ done: null, trashedAt: '2026-12-25T10:00:00.000Z' });
  expect(reminder('Send')).toMatchObject({ due: '2026-12-21T09:30', repeat: { rule: 'FREQ=WEEKLY' } });
  expect(reminder('Pay rent')).toMatchObject({
    due: '2026-10-31',
    repeat: { rule: 'FREQ=MONTHLY;UNTIL=20271231' },
  });
});

test('Taskwarrior: rent due on the 31st does not skip a short month', async () => {
  const app = await imported(sample('taskwarrior.json'), {
    zone: 'Europe/Berlin',
    now: '2026-10-31T10:00:00Z',
  });
  app.run('items.complete', { ids: [app.reminder('Pay rent').id] });
  expect(app.reminder('Pay rent').due).toBe('2026-11-30');
});

test('iCalendar: the four kinds of due date, and a series past its finished occurrence', async () => {
  const { todo, reminder, warnings } = await imported(sample('reminders.ics'), { zone: 'America/Chicago' });
  expect(warnings).toEqual([]);
  expect(todo('Meet')).toMatchObject({ ownPriority: 'P1', due: '2027-03-14T08:00', notes: '' });
  expect(todo('Count').due).toBe('2027-03-18T17:00');
  expect(todo('Bid').due).toBe('2027-03-11T20:00');
  expect(todo('Plan')).toMatchObject({ due: '2027-03-20', labels: ['family', 'outdoors', 'food, drink'] });
  expect(todo('Plan').notes).toContain('cups; a blanket.\nAsk Zoë whether the pavilion');
  expect(todo('Pick up')).toMatchObject({ due: null, notes: expect.stringContaining('Corner post office') });
  expect(todo('Collect').ownPriority).toBe('P4');
  expect(todo('Oil').done).toBe('2027-03-09');
  expect(todo('Rent').trashedAt).not.toBe(null);
  expect(todo('Feed').done).toBe('2027-03-08');
  expect(reminder('Feed')).toMatchObject({
    done: null,
    ownPriority: 'P2',
    priorityByHand: true,
    due: '2027-03-11T17:00',
  });
  expect(reminder('Air')).toMatchObject({ due: '2027-03-13T09:00', repeat: { rule: 'FREQ=MONTHLY' } });
});

test.each([
  ['a.ics', 'BEGIN:VCALENDAR\nBEGIN:VEVENT\nEND:VEVENT\nEND:VCALENDAR\n', /no tasks.*1 event/],
  ['a.csv', 'TYPE,CONTENT\ntask,"Open quote\n', /not valid CSV/],
  ['a.json', textOf('taskwarrior.json').slice(0, 900), /not valid JSON/],
  ['a.zip', 'PK\x03\x04 cut short', /damaged ZIP/],
])('a bad %s is refused with its cause', async (name, content, cause) => {
  const app = await open();
  await expect(app.take(fileWith(name, content))).rejects.toThrow(cause);
  expect(app.all()).toEqual([]);
});
