import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { migrate } from '../../../../src-main/kernel/store/open';
import { Store } from '../../../../src-main/kernel/store/store';
import { isOneSlipApart } from '../../../../src-shared/text/slips';
import { openTestApp } from '../../../support/app.js';

async function withTodos(...descriptions) {
  const app = await openTestApp();
  for (const description of descriptions) app.run('items.add', { description });
  const find = (text) => app.run('items.search', { text, trash: true, guess: true });
  return { app, find, titles: (text) => find(text).map(({ title }) => title) };
}

test.each([
  ['Łódź', 'lodz'],
  ['Straße', 'STRASSE'],
  ['Πληρωμή λογαριασμός', 'ΠΛΗΡΩΜΗ ΛΟΓΑΡΙΑΣΜΟΣ'],
  ['Отчёт', 'отчет'],
  ['ＰＤＦ', 'pdf'],
  ['Søren Işık', 'soren isik'],
  ['ﾊﾟｽﾎﾟｰﾄ', 'パスポート'],
  ['שָׁלוֹם', 'שלום'],
])('“%s” and “%s” find each other exactly', async (one, other) => {
  const { app } = await withTodos(one, other, 'neither');
  for (const text of [one, other]) {
    expect(app.run('items.search', { text }).map(({ title }) => title)).toEqual([other, one]);
    expect(app.run('todos.list', { text }).total).toBe(2);
    expect(app.run('board.search', { q: text }).hits).toHaveLength(2);
  }
});

test('a Latin word is found inside Japanese, whose own marks still count', async () => {
  const { titles } = await withTodos('このＰＤＦを印刷', 'かき', 'かぎ');
  expect(titles('pdf')).toEqual(['このＰＤＦを印刷']);
  expect(titles('かぎ')).toEqual(['かぎ']);
});

test('one slip is forgiven, and only when nothing matches exactly', async () => {
  const { app, find, titles } = await withTodos('Renew passports', 'form', 'from', 'invoice 2041');
  for (const text of ['pasports', 'renwe passports', 'passpprt', 'reenew'])
    expect(find(text)).toMatchObject([{ title: 'Renew passports', guessed: true }]);
  expect(find('form')).toEqual([{ kind: 'todo', id: 'TODO-2', title: 'form', closed: false }]);
  expect(['renwe pasports', 'pspprts', 'invoice 2042'].flatMap(titles)).toEqual([]);
  expect(app.run('todos.list', { text: 'pasports', guess: true }).total).toBe(1);
  expect(app.run('todos.list', { text: 'pasports' }).total).toBe(0);
  expect(app.run('board.search', { q: 'pasports' }).hits).toMatchObject([{ id: 'TODO-1', guessed: true }]);
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => Array.isArray(find(text))),
    { seed: 2 },
  );
});

test('two words are one slip apart exactly when one edit turns the first into the second', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 4 });
  const editsOf = (text) =>
    Array.from({ length: text.length + 1 }, (_, at) => [text.slice(0, at), text.slice(at)]).flatMap(
      ([head, tail]) => [
        head + tail.slice(1),
        head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
        ...[...'abc'].flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
      ],
    );
  await fc.assert(
    fc.property(word, word, (a, b) => isOneSlipApart(a, b) === (a !== b && editsOf(a).includes(b))),
    { seed: 3, numRuns: 2000 },
  );
});

test('what is in Trash is marked, comes last and never crowds out the rest', async () => {
  const { app, find } = await withTodos('tax return', 'tax receipts', 'other');
  const list = app.run('lists.create', { name: 'papers', items: ['tax forms'] });
  app.run('items.remove', { ids: ['TODO-2', 'TODO-3'] });
  app.run('lists.remove', { ids: [list.id] });

  expect(find('tax').map(({ id, trashed, trashedWith }) => [id, trashed, trashedWith])).toEqual([
    ['TODO-1', undefined, undefined],
    ['ITEM-1', true, list.id],
    ['TODO-2', true, undefined],
  ]);
  expect(app.run('items.search', { text: 'tax', trash: true, limit: 1 })).toMatchObject([{ id: 'TODO-1' }]);
  expect(app.run('trash.list', { text: 'tax' }).rows).toMatchObject([{ id: 'TODO-2' }]);
  expect(app.run('board.search', { q: 'receipts' }).hits).toMatchObject([{ id: 'TODO-2', trashed: true }]);

  app.run('items.restore', { ids: ['TODO-2'] });
  expect(find('receipts')).toEqual([{ kind: 'todo', id: 'TODO-2', title: 'tax receipts', closed: false }]);
});

test('a line that acts takes neither a guess nor anything in Trash', async () => {
  const { app } = await withTodos('passport', 'invoice');
  app.run('lists.create', { name: 'shop', items: ['coffee', 'butter'] });
  app.run('items.remove', { ids: ['TODO-2'] });
  app.run('lists.remove', { ids: ['ITEM-2'] });
  for (const name of ['pasport', 'invoice', 'cofee', 'butter'])
    await expect(app.call('capture.add', { text: `mark ${name} as done` })).rejects.toMatchObject({
      code: 'not-found',
    });
});

const INSERT = `INSERT INTO todos (description, type, status, own_priority, notes, starred, links, checklist, labels, created_at, updated_at, trashed_at)
  VALUES (?, 'General', '', 'P3', '', 0, '[]', '[]', '[]', '2027-01-01', '2027-01-01', ?)`;
const keysWith = (db, word) => db.prepare('SELECT rowid FROM search WHERE search MATCH ?').pluck().all(word);

test('a released store’s index is rebuilt, and a connection without Tend’s functions can still write', () => {
  const released = new Database(':memory:');
  migrate(released, 7);
  released.prepare(INSERT).run('Łódź', null);
  released.prepare(INSERT).run('Łódź again', '2027-01-02');
  migrate(released);
  expect(keysWith(released, 'lodz')).toEqual([16, 36]);

  const other = new Database(released.serialize());
  other.prepare(`UPDATE items SET description = 'Große Straße' WHERE public_id = 'TODO-1'`).run();
  new Store(other).transaction(() => null);
  expect(keysWith(other, 'strasse')).toEqual([16]);
});

test('the best match comes first, however many newer ones there are, and all are counted', async () => {
  const newer = Array.from({ length: 35 }, (_, at) => `taxi to the airport ${at}`);
  const { app, titles } = await withTodos('Tax', 'file the tax return', 'taxes', 'tax bill', ...newer);
  app.run('items.add', { description: 'Post', notes: 'tax' });
  app.run('items.add', { kind: 'reminder', description: 'a long reminder about the taxis of this town' });
  app.run('items.complete', { ids: ['TODO-1', 'TODO-4'] });

  expect(titles('tax').slice(0, 3)).toEqual(['Tax', 'file the tax return', 'taxes']);
  expect(titles('tax').slice(-2)).toEqual(['Post', 'tax bill']);
  expect(titles('todo-3')).toEqual(['taxes']);
  const counted = (query) => app.run('items.searchAndCount', { text: 'tax', limit: 1, ...query });
  expect(counted()).toMatchObject({ hits: [{ title: 'Tax' }], total: 41 });
  expect(counted({ limit: 0 })).toEqual({ hits: [], total: 41 });
  expect(counted({ only: 'reminder' })).toMatchObject({ hits: [{ id: 'REM-1' }], total: 1 });
  expect(app.run('board.search', { q: 'tax', k: 1 })).toMatchObject({ hits: [{ title: 'Tax' }], more: 40 });
});

test('what Trash has deleted is found once, as its latest Logbook line', async () => {
  const { app, find } = await withTodos();
  await app.call('capture.add', { text: 'water the ferns every day at 5pm' });
  for (const description of ['Boiler in Łódź', '車検の予約'])
    app.run('items.complete', { ids: [app.run('items.add', { kind: 'reminder', description }).id] });
  const [{ id: ferns }] = find('ferns');
  app.run('items.complete', { ids: [ferns] });
  app.run('items.endSeries', { ids: [ferns] });
  app.run('items.complete', { ids: [ferns] });
  const [boiler, ...others] = find('boiler');
  expect([boiler.logged, others]).toEqual([undefined, []]);

  app.advance({ days: 35 });
  await app.call('trash.empty', { expiredOnly: true });
  const line = {
    kind: 'reminder',
    id: 'DONE-1',
    title: 'Boiler in Łódź',
    closed: true,
    logged: '2027-03-10',
  };
  for (const text of ['boiler', 'lodz', boiler.id, 'done-1']) expect(find(text)).toEqual([line]);
  expect(find('boilre')).toEqual([{ ...line, guessed: true }]);
  expect([find('車検').length, find('ferns').length]).toEqual([1, 1]);
  expect(app.run('board.search', { q: 'boiler' }).hits).toMatchObject([
    { type: 'reminder', logged: '2027-03-10' },
  ]);
  expect(app.run('items.search', { text: 'boiler' })).toEqual([]);
});
