import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { scratchFolder } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';

const filesOf = ({ root }) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name, readFileSync(join(root, name), 'utf8')]);
const openIn = (app) => app.run('lists.items', { list: 'shop' }).rows.map(({ text }) => text);

/** Lets both take turns on the first one's folder, and checks that they then write nothing more. */
async function settle(a, b) {
  const round = async () => [await a.sync(), await b.sync()];
  for (let count = 0; count < 3; count++) await round();
  const files = filesOf(a);
  await round();
  expect(filesOf(a)).toEqual(files);
}

async function computers(isShared = true) {
  const [a, b] = [await openWithFolder(), await openWithFolder()];
  a.add('Pay rent', { notes: 'Ask Ana' });
  a.run('lists.create', { name: 'shop', items: ['milk', 'eggs', 'tea', 'rice'] });
  await a.follow();
  if (!isShared) cpSync(a.root, b.root, { recursive: true });
  await b.call('folder.choose', { path: isShared ? a.root : b.root });
  return [a, b];
}

function addWhole(app, description, done) {
  const id = app.add(description, { done, starred: true, labels: [description], notes: `On ${description}` });
  app.run('items.add', { kind: 'reminder', description: description, todoId: id });
}

function expectWhole(app, description, done) {
  const [todo] = items.where(app.store, 'description = :description', { description });
  expect(todo).toMatchObject({ done, starred: true, labels: [description], notes: `On ${description}` });
  expect(items.where(app.store, `kind = 'reminder'`).map(({ todoId }) => todoId)).toEqual([todo.id]);
  expect(app.run('items.search', { text: description }).map(({ id }) => id)).toContain(todo.id);
}

describe('the same id on both', () => {
  test.each(['one disk', 'a sync service'])('leaves both todos whole, through %s', async (way) => {
    const [a, b] = await computers(way === 'one disk');
    addWhole(a, 'passport', '2027-03-09');
    addWhole(b, 'dentist', null);
    await a.sync();
    await b.sync();
    for (const [from, to] of way === 'one disk'
      ? []
      : [
          [b, a],
          [a, b],
          [b, a],
        ]) {
      cpSync(from.root, to.root, { recursive: true });
      await to.sync();
    }
    await settle(a, b);
    expect(a.todos()).toHaveLength(3);
    expect([b.todos(), a.pending(), b.pending()]).toEqual([a.todos(), [], []]);
    expectWhole(a, 'passport', '2027-03-09');
    expectWhole(b, 'dentist', null);
    for (const id of ['TODO-2', 'TODO-3']) expect(a.get(id).notes).toBe(b.get(id).notes);
  });

  test('a second store with todos of its own joins, and Undo follows a renumbered todo', async () => {
    const [a, b] = [await openWithFolder(), await openWithFolder()];
    addWhole(a, 'passport', '2027-03-09');
    addWhole(b, 'dentist', null);
    a.run('items.update', { id: 'TODO-1', status: 'Begun' });
    const { entry } = a.store.get('SELECT max(id) AS entry FROM journal');
    await a.follow();
    await b.call('folder.choose', { path: a.root });
    await settle(a, b);
    expect([a.todos(), b.todos(), a.pending(), b.pending()]).toEqual([
      ['1 dentist', '2 passport'],
      a.todos(),
      [],
      [],
    ]);
    expectWhole(a, 'passport', '2027-03-09');
    expectWhole(b, 'dentist', null);
    await a.call('history.undo', { entry });
    expect(a.get('TODO-2').status).toBe('');
  });

  test('they settle when each has the other’s number in Trash', async () => {
    const [a, b] = await computers();
    a.run('items.remove', { ids: [a.add('Old')] });
    b.add('dentist');
    b.run('items.remove', { ids: [b.add('Older')] });
    await settle(a, b);
    expect([a.todos(), b.todos()]).toEqual([['1 Pay rent', '4 dentist'], a.todos()]);
  });
});

describe.each([
  ['todo', 'items.remove', 'TODO-1', (app) => app.todos().length],
  ['list', 'lists.remove', 'LIST-1', (app) => app.run('lists.all').length],
])('a %s removed on one', (_kind, command, id, countIn) => {
  async function removed() {
    const [a, b] = await computers();
    a.run(command, { ids: [id] });
    await settle(a, b);
    expect([a.pending().length, b.store.count('proposals'), countIn(b)]).toEqual([0, 1, 1]);
    return [a, b];
  }
  const answer = (app, verb) => app.run(`proposals.${verb}`, { ids: [app.pending()[0].id] });

  test('is one proposal on the other, then quiet', async () => {
    const [a, b] = await removed();
    answer(b, 'approve');
    await settle(a, b);
    expect([countIn(a), countIn(b), a.pending(), b.pending()]).toEqual([0, 0, [], []]);
  });

  test('is offered back to the first if the other keeps it', async () => {
    const [a, b] = await removed();
    answer(b, 'reject');
    await settle(a, b);
    expect([countIn(a), a.pending().length, b.pending()]).toEqual([0, 1, []]);
    answer(a, 'approve');
    await settle(a, b);
    expect([countIn(a), countIn(b), a.pending(), b.pending()]).toEqual([1, 1, [], []]);
    expect([a.get('TODO-1').notes, openIn(a)]).toEqual(['Ask Ana', openIn(b)]);
  });

  test('is no longer asked about once that is undone', async () => {
    const [a, b] = await removed();
    await a.call('history.undo');
    await settle(a, b);
    expect([countIn(a), countIn(b), a.pending(), b.pending()]).toEqual([1, 1, [], []]);
  });
});

test('many items checked on one are checked on the other', async () => {
  const [a, b] = await computers();
  a.run('lists.check', { ids: ['ITEM-1', 'ITEM-2', 'ITEM-3'] });
  await settle(a, b);
  expect([openIn(a), openIn(b), b.pending()]).toEqual([['rice'], ['rice'], []]);
});

test('they go quiet when GitHub has told them different things', async () => {
  const [a, b] = await computers();
  for (const [app, status, priority] of [
    [a, 'Approved', 'P1'],
    [b, 'CI failing', 'P5'],
  ])
    await app.core.write({ command: 'folder.sync', action: '', actor: 'github' }, ({ store }) =>
      items.update(store, 'TODO-1', {
        observed: { status, pulls: [] },
        adjustment: { priority, reason: 'ready' },
      }),
    );
  await settle(a, b);
  expect([a.pending(), b.pending()]).toEqual([[], []]);
});

test('git merges their changes to different lines cleanly, and the result is left as it is', async () => {
  const [a, b] = await computers();
  b.run('lists.add', { list: 'shop', texts: ['salt'] });
  await settle(a, b);
  const scratch = scratchFolder();
  const base = a.read('lists/shop.md');
  const written = [];
  for (const [app, id] of [
    [a, 'ITEM-1'],
    [b, 'ITEM-4'],
  ]) {
    a.write('lists/shop.md', base);
    app.run('lists.check', { ids: [id] });
    await app.sync();
    written.push(a.read('lists/shop.md'));
  }
  const names = ['ours', 'base', 'theirs'];
  [written[0], base, written[1]].forEach((text, at) => writeFileSync(join(scratch, names[at]), text));
  const { status, stdout } = spawnSync('git', ['merge-file', '-p', ...names], {
    cwd: scratch,
    encoding: 'utf8',
  });
  a.write('lists/shop.md', stdout);
  await settle(a, b);
  expect([status, a.read('lists/shop.md')]).toEqual([0, stdout]);
  expect([openIn(a), openIn(b)]).toEqual([['eggs', 'tea', 'salt'], openIn(a)]);
});
