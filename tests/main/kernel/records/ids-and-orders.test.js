import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../../src-main/doors/cli/support/records';
import { basisOf } from '../../../../src-main/features/proposals/basis';
import { evidenceFingerprint } from '../../../../src-main/features/sweep/overrides';
import { listItems } from '../../../../src-main/kernel/records/lists';
import { firstSteps } from '../../../../src-main/kernel/steps/step-ids';
import { migrate } from '../../../../src-main/kernel/store/open';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';

const steps = (titles) => titles.split(' ').map((title) => ({ title }));
const idsOf = ({ checklist }) => checklist.map(({ id }) => id);
const textsOf = (app) =>
  app
    .run('lists.items', { list: 'films' })
    .rows.map(({ text }) => text)
    .join(' ');
const todayOf = (app) =>
  app
    .run('today.list', { grouped: true })
    .rows.map(({ description }) => description)
    .join(' ');
const rowsWritten = ({ store }) => store.count('changes WHERE entry = (SELECT max(id) FROM journal)');

async function exportOf(app) {
  const { path } = await app.call('export.json', { path: join(scratchFolder(), 'tend.json') });
  return JSON.parse(readFileSync(path, 'utf8'));
}

async function importInto(app, file) {
  const path = join(scratchFolder(), 'tend.json');
  writeFileSync(path, JSON.stringify(file));
  const { warnings } = await app.call('import.run', { path });
  expect(warnings.join()).not.toMatch(/left out|not imported/);
  return app;
}

describe('steps', () => {
  // Each number is the place that the step had before, and -1 is a new step.
  test.each([
    ['a b c', 'c a b', [2, 0, 1]],
    ['a b c', 'a x c', [0, 1, 2]],
    ['a b c', 'n a x c', [-1, 0, 1, 2]],
    ['a b c', 'b x', [1, 2]],
    ['a b c', 'a n b c m', [0, -1, 1, 2, -1]],
    ['a a', 'a a a', [0, 1, -1]],
  ])('keep their ids when “%s” is written as “%s”', async (before, after, places) => {
    const { run } = await openTestApp();
    const item = run('items.add', { description: 'Pack', checklist: steps(before) });
    const ids = idsOf(run('items.update', { id: item.id, checklist: steps(after) }));
    expect(ids.map((id) => idsOf(item).indexOf(id))).toEqual(places);
    expect(new Set(ids.filter(Boolean)).size).toBe(places.length);
  });

  test('keep a given id, which only one of them can have', async () => {
    const { run } = await openTestApp();
    const item = run('items.add', { description: 'Pack', checklist: steps('a b') });
    const [a, b] = idsOf(item);
    const checklist = [
      { id: b, title: 'a' },
      { id: b, title: 'n' },
      { id: a, title: 'b' },
    ];
    const ids = idsOf(run('items.update', { id: item.id, checklist }));
    expect([ids[0], ids[2], new Set(ids).size]).toEqual([b, a, 3]);
  });

  test('get the same ids in two stores that import one record, and different ones when added later', async () => {
    const source = await openTestApp();
    source.run('items.add', { description: 'Pack' });
    const file = await exportOf(source);
    file.todos[0].checklist = steps('a a');
    const apps = [await importInto(await openTestApp(), file), await importInto(await openTestApp(), file)];
    const [one, other] = apps.map(({ run }) =>
      idsOf(run('items.update', { id: 'TODO-1', checklist: steps('a a n') })),
    );
    expect(one.map((id, at) => id === other[at])).toEqual([true, true, false]);
  });

  test('count as the same evidence under other ids', async () => {
    const { run, get, store } = await openTestApp();
    const { id } = run('items.add', { kind: 'reminder', description: 'Pack', checklist: steps('a') });
    const digests = () => [
      basisOf(store, { target: id, witness: null }),
      evidenceFingerprint(store, get(id)),
    ];
    const before = digests();
    expect(idsOf(run('items.update', { id, checklist: [{ id: 'other', title: 'a' }] }))).toEqual(['other']);
    expect(digests()).toEqual(before);
  });
});

describe('orders', () => {
  async function openFilms() {
    const app = await openTestApp();
    app.run('lists.create', { name: 'films', items: ['a', 'b', 'c', 'd'] });
    return app;
  }

  test('a list item’s move writes one row however often a gap is split, and an export keeps the order', async () => {
    const app = await openFilms();
    for (let turn = 0; turn < 101; turn++) {
      const [id, before] = turn % 2 ? ['ITEM-2', 'ITEM-3'] : ['ITEM-3', 'ITEM-2'];
      expect(app.run('lists.reorder', { id, before }).position).toBeTypeOf('number');
      expect(rowsWritten(app)).toBe(1);
    }
    expect(textsOf(app)).toBe('a c b d');
    expect(textsOf(await importInto(await openTestApp(), await exportOf(app)))).toBe('a c b d');
  });

  test('an item can be put between two with the same key', async () => {
    const app = await openFilms();
    await app.core.write({ command: 'lists.reorder', action: 'Reordered', actor: 'user' }, ({ store }) =>
      listItems.update(store, 'ITEM-3', { orderKey: listItems.need(store, 'ITEM-2').orderKey }),
    );
    app.run('lists.reorder', { id: 'ITEM-4', before: 'ITEM-3' });
    expect(textsOf(app)).toBe('a b d c');
  });

  test('an import goes by the positions, and adds to a present list at its end', async () => {
    const file = await exportOf(await openFilms());
    expect(file.listItems.map(({ position }) => position)).toEqual([1, 2, 3, 4]);
    file.listItems[3].position = -7;
    delete file.listItems[0].orderKey;
    const app = await openTestApp({ now: '2027-03-11T15:00:00Z' });
    app.run('lists.create', { name: 'films', items: ['x'] });
    await importInto(app, file);
    expect(textsOf(app)).toBe('x d a b c');
  });

  test('a move in Today first places the rows above it, and then writes one row', async () => {
    const app = await openTestApp();
    for (const description of 'abcd') app.run('items.add', { description, planned: '2027-03-10' });
    app.run('today.move', { id: 'TODO-1', side: 'after', other: 'TODO-3' });
    expect([todayOf(app), rowsWritten(app)]).toEqual(['b c a d', 3]);
    app.run('today.move', { id: 'TODO-4', side: 'before', other: 'TODO-3' });
    expect([todayOf(app), rowsWritten(app)]).toEqual(['b d c a', 1]);
    const file = await exportOf(app);
    for (const { handOrder } of file.todos) delete handOrder.orderKey;
    expect(todayOf(await importInto(await openTestApp(), file))).toBe('b d c a');
  });
});

describe('a snooze until activity', () => {
  async function openSnoozed() {
    const app = await openTestApp();
    app.run('items.add', { description: 'a', priority: 'P0' });
    app.run('items.snooze', { ids: ['TODO-1'], until: null, untilActivity: true });
    return app;
  }

  test.each([
    ['items.snooze', { ids: ['TODO-1'], until: null }],
    ['items.update', { id: 'TODO-1', due: '2027-03-10' }],
    ['items.plan', { ids: ['TODO-1'], planned: '2027-03-10' }],
  ])('hides the item until %s ends it', async (command, input) => {
    const app = await openSnoozed();
    expect([todayOf(app), app.run('upcoming.list').total]).toEqual(['', 0]);
    expect(app.run('todos.list', { show: 'snoozed' }).total).toBe(1);
    app.run(command, input);
    expect(todayOf(app)).toBe('a');
  });

  test('is a date in JSON, and comes back from an export that has only the date', async () => {
    const app = await openSnoozed();
    const file = await exportOf(app);
    expect([file.todos[0].snoozedUntil, recordOf(app.get('TODO-1')).snoozedUntil]).toEqual([
      '9999-12-31',
      '9999-12-31',
    ]);
    delete file.todos[0].snoozedUntilActivity;
    const copy = await importInto(await openTestApp(), file);
    expect(copy.get('TODO-1')).toMatchObject({ snoozedUntil: null, snoozedUntilActivity: true });
  });
});

test('an upgrade converts steps, orders and snoozes, and Undo reaches back across it', async () => {
  const home = scratchFolder();
  const db = new Database(storeFile(home));
  const at = '2027-03-09T15:00:00.000Z';
  migrate(db, 20);
  const insert = (table, row) =>
    db
      .prepare(
        `INSERT INTO ${table} ("${Object.keys(row).join('","')}") VALUES (${Object.keys(row).fill('?')})`,
      )
      .run(Object.values(row));
  const record = () => ({ uid: crypto.randomUUID(), created_at: at, updated_at: at });
  const checklist = (done) => JSON.stringify([{ title: 'a', done }]);
  const now = {
    checklist: checklist(true),
    snoozed_until: '9999-12-31',
    hand_order: '{"section":"To do","position":0}',
  };
  const earlier = { checklist: checklist(false), snoozed_until: null, hand_order: null };
  const blank = {
    type: 'General',
    status: '',
    own_priority: 'P0',
    notes: '',
    starred: 0,
    links: '[]',
    labels: '[]',
  };
  insert('todos', { ...record(), ...blank, ...now, description: 'Pack' });
  insert('lists', {
    ...record(),
    name: 'films',
    title: 'Films',
    description: '',
    triggers: '[]',
    format_notes: '',
  });
  for (const [text, position] of [
    ['a', 1],
    ['b', 2],
    ['c', 1.5],
  ])
    insert('list_items', { ...record(), list_id: 'LIST-1', text, position });
  insert('github_progress', { id: 'TODO-1', progress: '{"revivedAt":"9999-01-01T00:00:00Z"}' });
  insert('journal', { at, actor: 'user', command: 'todos.update', action: 'Edited', stacked: 1 });
  insert('changes', {
    entry: 1,
    table: 'todos',
    record: 1n,
    old: JSON.stringify(earlier),
    new: JSON.stringify(now),
  });
  insert('changes', {
    entry: 1,
    table: 'list_items',
    record: 3n,
    old: '{"position":3}',
    new: '{"position":1.5}',
  });
  db.close();

  const app = await openTestApp({ home });
  const [{ id }] = firstSteps(app.get('TODO-1').uid, steps('a'));
  expect(recordOf(app.get('TODO-1')).handOrder).toMatchObject({ section: 'To do', position: 0 });
  expect(app.get('TODO-1')).toMatchObject({
    checklist: [{ id, done: true }],
    snoozedUntil: null,
    snoozedUntilActivity: true,
  });
  expect(textsOf(app)).toBe('a c b');
  expect(JSON.parse(app.store.get('SELECT progress FROM github_progress').progress)).toEqual({
    revivedAt: null,
    revivedUndated: true,
  });
  await app.call('history.undo');
  expect(app.get('TODO-1')).toMatchObject({
    checklist: [{ id, done: false }],
    snoozedUntilActivity: false,
    handOrder: null,
  });
  expect(textsOf(app)).toBe('a b c');
});
