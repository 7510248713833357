import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { thingsDatabase } from '../../../support/things-database.js';

const sample = (name) => join(import.meta.dirname, '../../../fixtures/other-apps', name);

function fileWith(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function imported(path) {
  const app = await openTestApp();
  const take = (other) => app.call('import.run', { path: other });
  const all = () => items.where(app.store, 'true ORDER BY id');
  const item = (title) => all().findLast(({ description }) => description === title);
  /** A workstream's headings and items, in their order. */
  const outline = (title) =>
    [...item(title).headings, ...all().filter(({ workstreamUid }) => workstreamUid === item(title).uid)]
      .sort((a, b) => (a.orderKey < b.orderKey ? -1 : 1))
      .map((each) => each.description ?? `# ${each.title}`);
  const workstreams = () =>
    all().flatMap(({ type, description }) => (type === 'Workstream' ? description : []));
  return { ...app, ...(await take(path)), take, all, item, outline, workstreams };
}

function things(rows, layout) {
  const { bundle, close } = thingsDatabase(scratchFolder(), rows, layout);
  onTestFinished(close);
  return bundle;
}

describe.each(['new', 'old'])('Things, in its %s layout', (layout) => {
  const ROWS = [
    { title: 'Launch', type: 1, area: 'Work', deadline: '2027-04-30', notes: 'By spring' },
    { title: 'Later', type: 2, project: 'Launch', index: 9 },
    { title: 'First', type: 2, project: 'Launch', index: -9 },
    {
      title: 'Announce',
      heading: 'Later',
      start: 2,
      when: '2027-03-20',
      deadline: '2027-03-31',
      reminder: '08:00',
    },
    {
      title: 'Test',
      heading: 'First',
      index: 5,
      tags: ['Desk'],
      steps: [
        ['Linux', 3],
        ['Mac', 0],
      ],
    },
    { title: 'Draft', heading: 'First', index: -5, status: 3, closed: '2027-03-05T02:00:00Z' },
    { title: 'Loose', project: 'Launch', index: 99 },
    { title: 'Sail', start: 2, area: 'Family' },
    { title: 'Ring', start: 2, when: '2027-03-12', reminder: '17:45' },
    { title: 'Rang', when: '2027-03-02', reminder: '09:00' },
    { title: 'Idea', start: 0 },
    { title: 'Given up', status: 2 },
    { title: 'Binned', type: 1, trashed: 1 },
    { title: 'Inside', project: 'Binned' },
  ];

  test('projects, headings, When and deadlines arrive, and its files are left as they were', async () => {
    const bundle = things(ROWS, layout);
    const files = () => readdirSync(bundle).map((name) => [name, readFileSync(join(bundle, name), 'base64')]);
    const before = files();
    const { item, outline, all, take, counts, warnings } = await imported(bundle);
    expect(files()).toEqual(before);
    expect(counts).toMatchObject({ workstreams: 2, todos: 10 });
    expect(outline('Launch')).toEqual(['Loose', '# First', 'Draft', 'Test', '# Later', 'Announce']);
    expect(item('Launch')).toMatchObject({ domain: 'work', due: '2027-04-30', notes: 'By spring' });
    expect(item('Announce')).toMatchObject({
      planned: '2027-03-20',
      due: '2027-03-31',
      notes: '- reminder: 2027-03-20T08:00',
    });
    expect(item('Test')).toMatchObject({ labels: ['Desk'], checklist: [{ done: true }, { done: false }] });
    expect(item('Draft').done).toBe('2027-03-04');
    expect(item('Sail')).toMatchObject({ planned: 'someday', labels: ['Family'], domain: null });
    expect(item('Ring').due).toBe('2027-03-12T17:45');
    expect(item('Rang')).toMatchObject({ planned: '2027-03-02', due: null });
    expect(all().flatMap((each) => (each.trashedAt ? each.description : []))).toEqual([
      'Given up',
      'Inside',
      'Binned',
    ]);
    expect(all().some(({ captured }) => captured)).toBe(false);
    expect(warnings).toEqual([expect.stringContaining('reminder (2 tasks)')]);
    expect((await take(join(bundle, 'main.sqlite'))).added).toBe(0);
  });

  test('a repeat and its open copy are one reminder', async () => {
    const weekly = { fu: 256, fa: 2, of: [{ wd: 1 }] };
    const { item, all, run, warnings } = await imported(
      things(
        [
          { title: 'Bins', rule: weekly, next: '2027-03-22', reminder: '07:00' },
          { id: 'copy', title: 'Bins', template: 'Bins', when: '2027-03-08', steps: [['Glass', 3]] },
          {
            title: 'Rent',
            rule: { fu: 8, of: [{ dy: -1 }], ts: -3 },
            next: '2027-03-28',
            deadline: '4001-01-01',
          },
          { title: 'Club', rule: { fu: 8, of: [{ wd: 5, wdo: -1 }], rc: 5 }, next: '2027-03-26', made: 3 },
          { title: 'Birthday', rule: { fu: 4, of: [{ mo: 10, dy: 8 }] } },
          { title: 'Filter', rule: { fu: 16, fa: 10, tp: 1 }, next: '2027-03-14' },
          { title: 'Paused', rule: weekly, paused: 1 },
          {
            title: 'Two days',
            rule: {
              fu: 4,
              of: [
                { mo: 2, dy: 0 },
                { mo: 5, dy: 4 },
              ],
            },
          },
        ],
        layout,
      ),
    );
    expect(all()).toHaveLength(7);
    expect(item('Bins')).toMatchObject({
      due: '2027-03-08T07:00',
      checklist: [{ title: 'Glass', done: true }],
    });
    run('items.complete', { ids: [item('Bins').id] });
    expect(item('Bins').due).toBe('2027-03-22T07:00');
    expect(item('Rent')).toMatchObject({
      due: '2027-03-31',
      snoozedUntil: '2027-03-28',
      repeat: { rule: 'FREQ=MONTHLY;BYMONTHDAY=-1', leadDays: 3 },
    });
    expect(item('Club').repeat.rule).toBe('FREQ=MONTHLY;BYDAY=-1FR;COUNT=2');
    expect(item('Birthday').due).toBe('2027-11-09');
    expect(item('Filter')).toMatchObject({ due: '2027-03-14', repeat: { fromCompletion: true } });
    for (const title of ['Paused', 'Two days'])
      expect(item(title)).toMatchObject({ planned: 'someday', repeat: null });
    expect(warnings).toEqual([
      expect.stringContaining('is paused'),
      expect.stringContaining('Tend can follow'),
    ]);
  });
});

test('TickTick: lists, sections, whole days in their own zone, checklists and repeats', async () => {
  const { item, outline, workstreams, warnings } = await imported(sample('ticktick.csv'));
  expect(workstreams()).toEqual(['Allotment']);
  expect(item('Allotment').domain).toBe('life');
  expect(outline('Allotment')).toEqual(['# Shed', 'Buy tools', '# Beds', 'Dig the trench', 'Sow the beans']);
  expect(item('Sow the beans')).toMatchObject({
    due: '2027-03-19',
    ownPriority: 'P1',
    labels: ['outdoors', 'spring'],
    checklist: [{ title: 'Soak the seeds' }],
  });
  expect(item('Dig the trench')).toMatchObject({ planned: '2027-03-15', due: '2027-03-17' });
  expect(item('Buy tools')).toMatchObject({
    notes: 'At the market',
    checklist: [{ done: false }, { done: true }],
  });
  expect(item('Call the choir')).toMatchObject({
    due: '2027-03-15T20:00',
    repeat: { rule: 'FREQ=WEEKLY;BYDAY=MO' },
  });
  expect(item('Post the form').done).toBe('2027-03-04');
  expect(item('Learn the oboe').status).toBe('Cancelled');
  expect(warnings).toEqual([expect.stringContaining('reminder (1 task)')]);
});

test('TickTick: a spreadsheet’s headers read the same, and a row without a task is reported', async () => {
  const text = 'List Name;Title;Task Id;Parent Id\nInbox;Pack;1;\nInbox;Socks;2;1\nTotal;;3;\n';
  const { all, warnings } = await imported(fileWith('a.csv', text));
  expect(all()).toMatchObject([{ description: 'Pack', notes: '', checklist: [{ title: 'Socks' }] }]);
  expect(warnings).toEqual([expect.stringContaining('line 4: Not imported')]);
});

test('Google Tasks: the first list is no project, a repeat is one reminder, and the ZIP reads the same', async () => {
  const { item, outline, workstreams, counts, take, get } = await imported(sample('google-tasks.json'));
  expect(workstreams()).toEqual(['Lisbon trip']);
  expect(outline('Lisbon trip')).toEqual(['Book the hotel', 'Pack']);
  expect(counts).toMatchObject({ todos: 4, reminders: 1 });
  expect(item('Book the hotel')).toMatchObject({
    due: '2027-03-19',
    starred: true,
    links: ['https://example.com/offer'],
  });
  expect(item('Pack').checklist).toMatchObject([{ title: 'Chargers', done: true }]);
  expect(get('REM-1')).toMatchObject({ due: '2027-03-08T18:30', repeat: { rule: 'FREQ=WEEKLY;BYDAY=MO' } });
  expect(item('Sell the canoe').trashedAt).not.toBe(null);
  const zip = zipSync({ 'Takeout/Úkoly/Tasks.json': readFileSync(sample('google-tasks.json')) });
  expect(await take(fileWith('takeout.zip', zip))).toMatchObject({ format: 'Google Tasks', added: 0 });
});

test('TaskPaper: nested projects are headings, and an archived task goes home', async () => {
  const { item, outline, workstreams, warnings, take } = await imported(sample('kitchen.taskpaper'));
  expect(workstreams()).toEqual(['Kitchen']);
  expect(item('Kitchen')).toMatchObject({ due: '2027-05-01', notes: 'Keep the café table.' });
  expect(outline('Kitchen')).toEqual([
    ...['Measure the walls', 'Ask for quotes'],
    ...['# Plumbing', 'Order the sink', 'Descale', 'Shut the water off', '# Paint'],
  ]);
  expect(item('Ring @mara about the van')).toMatchObject({
    planned: '2027-03-10',
    labels: ['mara', 'phone'],
  });
  expect(item('Measure the walls')).toMatchObject({ ownPriority: 'P1', checklist: [{ done: true }] });
  expect(item('Order the sink')).toMatchObject({
    due: '2027-03-20T14:30',
    snoozedUntil: '2027-03-15',
    starred: true,
  });
  expect(item('Descale').repeat).toMatchObject({ rule: 'FREQ=MONTHLY', fromCompletion: true });
  expect(warnings).toEqual([
    expect.stringContaining('next week'),
    expect.stringContaining('estimate (1 task)'),
  ]);
  const spaced = readFileSync(sample('kitchen.taskpaper'), 'utf8').replaceAll('\t', '  ');
  expect(await take(fileWith('plans.txt', spaced))).toMatchObject({ format: 'TaskPaper', added: 0 });
});

const calendar = (name) =>
  `BEGIN:VCALENDAR\nX-WR-CALNAME:${name}\nBEGIN:VTODO\nUID:1\nSUMMARY:Sweep\nEND:VTODO\nEND:VCALENDAR\n`;
const warrior = (project) => JSON.stringify([{ uuid: '1', description: 'Sweep', project }]);

test.each([
  ['Shed.csv', 'TYPE,CONTENT\nsection,Floor\ntask,Sweep\n', ['# Floor', 'Sweep']],
  ['todo.txt', 'Sweep +Shed\n', ['Sweep']],
  ['a.json', warrior('Shed.Floor'), ['# Floor', 'Sweep']],
  ['b.json', warrior('Personal.Shed'), ['Sweep']],
  ['a.ics', calendar('Shed'), ['Sweep']],
  ['a.md', '# Shed\n## Floor\n- [ ] Sweep\n', ['# Floor', 'Sweep']],
])('the project in %s is a workstream, the same in every store', async (name, text, expected) => {
  const path = fileWith(name, text);
  const [one, other] = [await imported(path), await imported(path)];
  expect(one.outline('Shed')).toEqual(expected);
  expect(one.item('Sweep')).toMatchObject({ labels: [], domain: null, captured: false });
  expect(other.all()).toEqual(one.all());
});

test.each([
  ['Inbox.csv', 'TYPE,CONTENT\ntask,Sweep\n'],
  ['a.ics', calendar('Reminders')],
  ['a.md', '# 2027-03-10\n- [ ] Sweep\n'],
])('%s has no project', async (name, text) => {
  expect((await imported(fileWith(name, text))).workstreams()).toEqual([]);
});

test('a project whose tasks are all finished is done', async () => {
  const { item } = await imported(fileWith('todo.txt', 'x 2027-03-01 Sweep +Shed\nx 2027-03-04 Oil +Shed\n'));
  expect(item('Shed').done).toBe('2027-03-04');
});

test('a later export’s new tasks go last under their headings', async () => {
  const { take, outline } = await imported(fileWith('a.taskpaper', 'Shed:\n\tA:\n\t\t- a\n\tB:\n\t\t- b\n'));
  await take(fileWith('a.taskpaper', 'Shed:\n\t- top\n\tC:\n\t\t- c\n\tA:\n\t\t- a2\n\t\t- a3\n\t\t- a\n'));
  expect(outline('Shed')).toEqual(['top', '# A', 'a', 'a2', 'a3', '# B', 'b', '# C', 'c']);
});

test('tasks that the released version imported are not doubled, and get no empty workstream', async () => {
  const app = await openTestApp();
  const path = fileWith('todo.txt', 'Sweep +Shed\n');
  const old = await imported(path);
  const { origin } = old.item('Sweep');
  expect(origin).toBe('todo-txt:oqDKyrhRE24JNAnl0_sd');
  const { id } = app.run('items.add', { description: 'Sweep', labels: ['Shed'] });
  await app.core.write({ command: 'import.run', action: 'Imported', actor: 'user' }, ({ store }) =>
    items.update(store, id, { origin }),
  );
  expect(await app.call('import.run', { path })).toMatchObject({ added: 0, skipped: 1 });
});

test.each([
  ['a.csv', 'Task ID,Type,Name,Status\n1,Action,Sweep,\n', /OmniFocus.*Plain Text/],
  ['a.json', '{"name":"Board","idOrganization":null,"cards":[]}', /Trello/],
  ['a.xlsx', zipSync({ 'xl/workbook.xml': Buffer.from('<a/>') }), /spreadsheet/],
  ['a.pdf', Buffer.from([37, 80, 68, 70, 0, 0, 1, 255, 0]), /a\.pdf/],
  ['a.sqlite', new Database(':memory:').exec('CREATE TABLE a (b)').serialize(), /not that of Things/],
  ['a.txt', 'Dear Ivo, hello.', /not in a format/],
])('%s is told what Tend does read', async (name, content, advice) => {
  const { message } = await imported(fileWith(name, content)).catch((error) => error);
  expect(message).toMatch(advice);
  expect(message).toMatch(/Tend reads Things.*Google Tasks.*TickTick.*TaskPaper/);
});

test('a damaged database, and too many tasks, are refused with the cause', async () => {
  await expect(imported(fileWith('main.sqlite', 'SQLite format 3\0cut'))).rejects.toThrow('cannot be read');
  await expect(imported(fileWith('a.taskpaper', '- a\n'.repeat(100_001)))).rejects.toThrow('100,000 tasks');
});
