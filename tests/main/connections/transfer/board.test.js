import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { messages } from '../../../../src-main/kernel/records/messages';
import { priorityNotes } from '../../../../src-main/kernel/records/sweep';
import { stateOf } from '../../../../src-shared/records';
import { isDue } from '../../../../src-shared/time/day';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const SAMPLE = join(FIXTURES, 'board');
const NOW = '2027-03-10T15:00:00.000Z';
const sample = () => JSON.parse(readFileSync(join(SAMPLE, 'data/cases.json'), 'utf8'));

async function open() {
  const app = await openTestApp();
  const folder = scratchFolder();
  const take = (board) => {
    writeFileSync(join(folder, 'cases.json'), typeof board === 'string' ? board : JSON.stringify(board));
    return app.call('import.run', { path: folder });
  };
  const ofKind = (kind) => items.where(app.store, 'kind = :kind ORDER BY number', { kind });
  return { ...app, take, ofKind, all: (table) => table.where(app.store, 'true ORDER BY id') };
}

test('a board arrives with its ids, dates, links, notes and messages', async () => {
  const app = await open();
  expect(await app.call('import.run', { path: SAMPLE })).toMatchObject({
    format: 'reminder board',
    warnings: [],
    counts: { todos: 2, reminders: 2, priorityNotes: 1, messages: 2 },
  });
  expect(app.get('CASE-2')).toMatchObject({ done: '2027-03-01', ownPriority: 'P3' });
  const roof = app.get('CASE-4');
  expect(roof).toMatchObject({
    status: 'waiting_for_input',
    ownPriority: 'P1',
    starred: true,
    done: null,
    checklist: [
      { title: 'Get quotes', done: true },
      { title: 'Ask next door', done: false },
    ],
  });
  for (const kept of [
    'Two slates',
    'before Easter',
    'Zoë',
    'ladder is too short',
    'CASE-2 Ready the house',
  ]) {
    expect(roof.notes).toContain(kept);
  }
  expect(app.ofKind('reminder')).toMatchObject([
    {
      id: 'REM-1',
      todoId: roof.id,
      due: '2027-03-12',
      labels: ['money'],
      notes: '- label titles: Bills and payments (money)',
      updatedAt: '2027-03-03T09:00:00.000Z',
      closedAt: null,
    },
    {
      id: 'REM-7',
      due: '2027-01-05T21:30',
      done: '2027-01-05',
      completedAt: '2027-01-06T04:00:00.000Z',
      closedAt: NOW,
    },
  ]);
  expect(app.all(priorityNotes)).toMatchObject([{ id: 'PRI-3', text: 'A dry attic by April', position: 1 }]);
  expect(app.all(messages)).toMatchObject([
    { id: 'M-1', reminderId: 'REM-1', todoId: null, body: 'Due on Friday.', read: false },
    { id: 'M-2', reminderId: null, todoId: roof.id, body: 'Found two' },
  ]);
});

test('a second import adds nothing, and one undo takes all of it back', async () => {
  const app = await open();
  await app.take(sample());
  expect(await app.take(sample())).toMatchObject({ added: 0, skipped: 7, warnings: [] });
  await app.call('history.undo');
  expect([items, priorityNotes, messages].flatMap(app.all)).toEqual([]);
  expect(await app.take(sample())).toMatchObject({ added: 7, warnings: [] });
});

test('a new reminder links to the case that came with an earlier import', async () => {
  const app = await open();
  const board = sample();
  await app.take(board);
  board.reminders.push({ id: 'REM-8', title: 'Return the ladder', caseId: 'CASE-4' });
  expect((await app.take(board)).added).toBe(1);
  expect(app.get('REM-8').todoId).toBe(app.get('CASE-4').id);
});

test('another board with the same ids keeps its own links', async () => {
  const app = await open();
  await app.take(sample());
  const { warnings } = await app.take({
    cases: [{ id: 'CASE-4', title: 'Sell the van', archivedAt: '2027-03-05T12:00:00Z' }],
    reminders: [
      { id: 'REM-1', title: 'Wash the van', caseId: 'CASE-4' },
      { id: 'REM-2', title: 'Find the spare key', caseId: 'CASE-2', archivedAt: '2026-01-01T12:00:00Z' },
    ],
    messages: [{ id: 'M-1', subject: 'Car wash hours', reminderId: 'REM-1' }],
  });
  expect(app.get('CASE-4').description).toBe('Mend the roof');
  expect(app.get(app.get('REM-8').todoId)).toMatchObject({ description: 'Sell the van', done: '2027-03-05' });
  expect(app.get('REM-2')).toMatchObject({ todoId: null, trashedAt: NOW });
  expect(app.all(messages).at(-1)).toMatchObject({ subject: 'Car wash hours', reminderId: 'REM-8' });
  expect(warnings.join('\n')).toMatch(/caseId "CASE-2"[^]*CASE-4 names another todo[^]*renumbered to REM-8/);
});

test('what cannot be read is reported, and a bad value is kept as text', async () => {
  const app = await open();
  const { added, warnings } = await app.take({
    reminders: [
      7,
      { id: 'REM-2', title: ' ' },
      {
        id: 'REM-3',
        title: 'Pay',
        status: 'later',
        dueAt: '2027-02-31',
        tasks: [{ title: 'a', done: true }, {}],
      },
    ],
    messages: [{ id: 'M-1', subject: 'Stray' }],
  });
  expect(added).toBe(1);
  expect(warnings).toEqual(
    ['not a record', 'no title', '"later"', '"2027-02-31"', 'Stray'].map((part) =>
      expect.stringContaining(part),
    ),
  );
  expect(app.get('REM-3')).toMatchObject({
    done: null,
    due: null,
    notes: '- status: later\n- dueAt: 2027-02-31',
    checklist: [{ done: true }, { done: false }],
  });
});

test.each([
  ['{"cases": [{"id": "CASE-1",}]}', /cases\.json is not valid JSON: .*position 27/],
  ['// exported\n{"cases": []}', /cases\.json is not valid JSON/],
  ['{"name": "a package"}', /no list of “cases” or “reminders”/],
])('%s is refused with the cause', async (text, message) => {
  await expect((await open()).take(text)).rejects.toThrow(message);
});

test('the development board imports as it is', async () => {
  const app = await open();
  const report = await app.call('import.run', { path: join(FIXTURES, 'sweep-development.json') });
  expect(report).toMatchObject({ warnings: [], counts: { todos: 16, reminders: 162, priorityNotes: 3 } });
});

test('any value in any field still gives a valid reminder', async () => {
  const app = await open();
  const keys = ['id', 'detail', 'status', 'dueAt', 'caseId', 'labels', 'tasks', 'createdAt', 'domain'];
  const odd = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 3 }));
  const rows = (await fc.sample(odd, { seed: 1, numRuns: 300 })).map((row) => ({ ...row, title: 'Pay' }));
  expect((await app.take({ reminders: rows })).added).toBe(300);
  for (const { done, due, createdAt } of app.ofKind('reminder')) {
    expect([done, due === null || isDue(due), Date.parse(createdAt) > 0]).toEqual([null, true, true]);
  }
});

test.each([
  ['{"autoSync": false}', 'open', [expect.stringMatching(/autoSync off/)]],
  ['{"autoSync": true}', 'done', []],
  ['{}', 'done', []],
  ['{"autoSync"', 'done', [expect.stringMatching(/auto-sync.json is not valid JSON/)]],
])(
  'with %s in the board’s switch, a sweep leaves a ticked checklist %s',
  async (config, status, warnings) => {
    const app = await openTestApp();
    const path = scratchFolder();
    const ticked = { id: 'REM-1', title: 'Pack', status: 'open', tasks: [{ title: 'Socks', done: true }] };
    writeFileSync(join(path, 'cases.json'), JSON.stringify({ reminders: [ticked] }));
    mkdirSync(join(path, 'config'));
    writeFileSync(join(path, 'config', 'auto-sync.json'), config);
    expect((await app.call('import.run', { path })).warnings).toEqual(warnings);
    await app.call('sweep.run');
    expect(stateOf(app.get('REM-1'))).toBe(status);
  },
);

test('a list that a board does not have is named, as in an export whose format line was damaged', async () => {
  const app = await open();
  const { warnings } = await app.take({ formt: 'tend', todos: [{ description: 'Pay rent' }], reminders: [] });
  expect(warnings).toEqual(['Left out: the list “todos”, which is not part of a reminder board.']);
});
