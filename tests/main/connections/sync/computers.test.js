import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listBackups } from '../../../../src-main/kernel/store/backups';
import { saveComputer, savedComputer } from '../../../../src-main/kernel/store/computer';
import { addEveryRecord } from '../../../support/every-record';
import { DAY, PASSPHRASE, sharedRows } from '../../../support/sync-model/computers';
import { openNetwork } from '../../../support/sync-model/open-network';

const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at}`);
const arrivals = (computer) => computer.run('history.activity', { actor: 'sync' }).rows;
const syncBackups = ({ home }) => listBackups(home).filter(({ kind }) => kind === 'sync');

test('the other computer shows the same Today, areas and standup', async () => {
  const { a, b, settle } = await openNetwork();
  await addEveryRecord(a);
  a.run('items.complete', { ids: [a.add('See the doctor', { domain: 'life' })] });
  await settle();
  expect(a.run('today.list').rows.length).toBeGreaterThan(3);
  const today = (computer) => computer.run('today.list').rows.map(({ id, description }) => [id, description]);
  expect(today(b)).toEqual(today(a));
  expect(b.run('standup.get').text).toBe(a.run('standup.get').text);
  expect(b.run('standup.get').text).not.toContain('doctor');
  for (const each of [a, b]) expect(await each.sync()).toEqual({ sent: 0, received: 0 });
});

test('Redo does not put an item into a list that has been undone elsewhere', async () => {
  const { a, b, settle } = await openNetwork();
  a.run('lists.create', { name: 'shop' });
  await settle();
  b.run('lists.add', { list: 'shop', texts: ['milk'] });
  await b.call('history.undo');
  await a.call('history.undo');
  await settle();
  await expect(b.call('history.redo')).rejects.toThrow(/changed since/);
  expect(b.store.count('list_items')).toBe(0);
});

describe('joining and restoring', () => {
  async function joining(fillFirst, fillSecond) {
    const { network, settle } = await openNetwork([]);
    const [first, second] = [await network.add(), await network.add()];
    await fillFirst(first);
    await network.join(first);
    await fillSecond(second, network);
    await network.join(second);
    await settle();
    return { a: first, b: second };
  }

  test('an open todo stays open beside a finished one with its id and title', async () => {
    const { a } = await joining(
      (first) => first.run('items.complete', { ids: [first.add('Submit expenses')] }),
      (second) => second.add('Submit expenses', { notes: 'March trip' }),
    );
    expect(
      sharedRows(a)
        .items.map(({ done, notes }) => [done !== null, notes])
        .sort(),
    ).toEqual([
      [false, 'March trip'],
      [true, ''],
    ]);
  });

  test('Activity lists the new ids, and the Markdown folder follows them', async () => {
    let path;
    const { b } = await joining(
      (first) => first.add('Of A'),
      async (second, network) => {
        for (const title of ['One', 'Two']) second.add(title, { notes: `Notes of ${title}` });
        mkdirSync((path = join(network.root, 'markdown')));
        await second.call('folder.choose', { path });
      },
    );
    const { subjects } = b.run('history.activity').rows.find(({ action }) => action === 'Renumbered');
    expect(subjects.map(({ edits }) => edits)).toEqual(
      subjects.map(({ id }, at) => [`Id: TODO-${at + 1} → ${id}`]),
    );
    await b.call('folder.sync');
    const files = readdirSync(path).filter((name) => name.startsWith('TODO-'));
    expect(files.sort()).toEqual(subjects.map(({ id }) => `${id}.md`));
    expect(readFileSync(join(path, files[1]), 'utf8')).toContain('Notes of Two');
    expect(b.titles().sort()).toEqual(['Of A', 'One', 'Two']);
    expect(b.get('TODO-1').notes).toBe('');
  });

  test('what a restore takes away is in Trash on both computers, and Activity says what it did', async () => {
    const { a, b, settle } = await openNetwork();
    const kept = a.add('Kept');
    await settle();
    const backup = await b.call('backups.create');
    const later = a.add('Later');
    a.run('items.complete', { ids: [kept] });
    await settle();
    await b.call('backups.restore', { id: backup.id });
    await settle();
    for (const each of [a, b]) expect(each.get(later).trashedAt).not.toBeNull();
    expect(arrivals(a)[0].action).toMatch(/^(Reopened and removed|Removed and reopened)$/);
  });
});

describe('ids', () => {
  test('todos that two computers add offline keep their ids and their notes', async () => {
    const { a, b, settle } = await openNetwork();
    const ids = [a.add('From A', { notes: 'Notes of A' }), b.add('From B', { notes: 'Notes of B' })];
    await settle();
    for (const each of [a, b])
      expect(ids.map((id) => each.get(id).notes)).toEqual(['Notes of A', 'Notes of B']);
  });

  test('a copied data folder is a computer of its own', async () => {
    const { network, a, settle } = await openNetwork(['UTC']);
    const shared = a.add('Shared');
    await settle();
    const copy = await network.copy(a);
    const ids = [a.add('From the old one'), copy.add('From the new one')];
    a.run('items.update', { id: shared, notes: 'Old notes', due: '2027-04-01' });
    copy.run('items.update', { id: shared, notes: 'New notes', due: '2027-05-01' });
    await settle();
    expect(ids.map((id) => a.get(id).description)).toEqual(['From the old one', 'From the new one']);
    const kept = JSON.stringify([a.get(shared), a.lostValues()]);
    for (const text of ['Old notes', 'New notes', '2027-04-01', '2027-05-01']) expect(kept).toContain(text);
    expect(a.run('sync.status').computers).toHaveLength(2);
  });

  test('what is undone after the data folder was copied does not come back from the copy', async () => {
    const { network, a, settle } = await openNetwork(['UTC']);
    const id = a.add('Shared', { due: '2027-04-01', notes: 'First' });
    await settle();
    a.run('items.update', { id, due: '2027-05-01', notes: 'First\nSecond' });
    a.run('labels.add', { ids: [id], label: 'home' });
    a.add('A mistake');
    const copy = await network.copy(a);
    for (let count = 0; count < 3; count++) await a.call('history.undo');
    await settle();
    expect(copy.get(id)).toMatchObject({ due: '2027-04-01', notes: 'First', labels: [] });
    expect([copy.titles(), copy.lostValues()]).toEqual([['Shared'], []]);
  });

  test.for(['remove', 'rename', 'undo'])(
    'a list cannot come back under a name that has arrived since: %s',
    async (way) => {
      const { a, b, settle } = await openNetwork();
      const { id } = a.run('lists.create', { name: 'seeds' });
      a.run('lists.update', { list: id, name: 'films' });
      await settle();
      if (way === 'remove') a.run('lists.remove', { ids: [id] });
      else if (way === 'rename') a.run('lists.update', { list: id, name: 'shop' });
      else for (let count = 0; count < 2; count++) await a.call('history.undo');
      await settle();
      const other = b.run('lists.create', { name: 'other' });
      b.run('lists.update', { list: other.id, name: way === 'undo' ? 'seeds' : 'films' });
      await settle();
      await expect(a.call(way === 'undo' ? 'history.redo' : 'history.undo')).rejects.toMatchObject({
        code: 'conflict',
      });
    },
  );

  test('an id that a restore took away, and that came back, does not count as deleted', async () => {
    const { a, b, settle } = await openNetwork();
    const [id, rubbish] = [a.add('Shared'), a.add('Rubbish')];
    await settle();
    const backup = await a.call('backups.create');
    const [{ id: reminder }] = a.run('items.changeKind', { ids: [id], kind: 'reminder' });
    await settle();
    await a.call('backups.restore', { id: backup.id });
    await settle();
    await b.call('history.undo', { entry: b.run('history.list')[0].id });
    await settle();
    for (const each of [a, b]) each.run('items.update', { id: reminder, description: `From ${each.name}` });
    await settle();
    a.run('items.remove', { ids: [rubbish] });
    await a.call('trash.empty');
    await settle();
    expect(a.lostValues()).toHaveLength(1);
  });

  test.for(['first', 'second'])(
    'of two computers that each set up the place, one keeps all its ids: the %s hears first',
    async (which) => {
      const { network, settle } = await openNetwork([]);
      const both = [await network.add(), await network.add()];
      const ids = both.map((each) => numbered(12, each.name).map((title) => [each.add(title), title]));
      for (const each of both) await each.connect();
      for (const each of both) network.service.upload(each.place);
      const keeper = Number(savedComputer(both[1].store).id < savedComputer(both[0].store).id);
      await both[which === 'first' ? keeper : 1 - keeper].sync();
      await settle();
      expect(both[0].titles()).toHaveLength(24);
      expect(ids[keeper].map(([id]) => [id, both[0].get(id).description])).toEqual(ids[keeper]);
    },
  );

  test('two computers that chose one block keep all their records, and then count apart', async () => {
    const { b, c, settle } = await openNetwork(['UTC', 'UTC', 'UTC']);
    const { block } = savedComputer(b.store);
    await c.core.bookkeep((store) => saveComputer(store, { ...savedComputer(store), block }));
    const fill = (computer) => {
      computer.run('lists.create', { name: `of-${computer.name}`, items: [computer.name] });
      return computer.add(`From ${computer.name}`);
    };
    expect(fill(b)).toBe(fill(c));
    await settle();
    expect(b.titles()).toEqual(['From B', 'From C']);
    expect(b.run('lists.items', { list: 'of-C' }).rows).toMatchObject([{ text: 'C' }]);
    const later = [b.add('Later B'), c.add('Later C')];
    await settle();
    expect(later.map((id) => b.get(id).description)).toEqual(['Later B', 'Later C']);
  });
});

describe('joining', () => {
  async function firstWithItems() {
    const { network, a, settle } = await openNetwork(['America/New_York']);
    await addEveryRecord(a);
    await settle();
    return { network, a, b: await network.add(), settle };
  }
  const counts = (computer) =>
    Object.entries(sharedRows(computer)).map(([table, rows]) => [table, rows.length]);

  test('an empty store takes everything, and removes nothing', async () => {
    const { network, a, b, settle } = await firstWithItems();
    const before = sharedRows(a);
    expect(await network.join(b)).toMatchObject({ outgoing: 0, same: 0, renumbered: 0 });
    await settle();
    expect(sharedRows(b)).toEqual(before);
  });

  test('with the same items from an export, nothing is doubled', async () => {
    const { network, a, b, settle } = await firstWithItems();
    const [before, path] = [counts(a), join(network.root, 'export.json')];
    await a.call('export.json', { path });
    await b.call('import.run', { path });
    expect(await network.join(b)).toMatchObject({ incoming: 0, outgoing: 0, renumbered: 0 });
    await settle();
    expect(counts(b)).toEqual(before);
  });

  test('with the same items from the Markdown folder, nothing is doubled or blanked', async () => {
    const { network, a, b, settle } = await firstWithItems();
    const path = join(network.root, 'markdown');
    mkdirSync(path);
    await a.call('folder.choose', { path });
    await a.sync();
    const essence = (computer) =>
      sharedRows(computer).items.map(({ public_id, description, due, repeat, domain, notes }) => ({
        public_id,
        description,
        due,
        repeat,
        domain,
        notes,
      }));
    const before = essence(a);
    await b.call('import.run', { path });
    expect(b.titles().length).toBeGreaterThan(3);
    await network.join(b);
    await settle();
    expect(essence(b)).toEqual(before);
    expect(b.store.count('list_items')).toBe(3);
  });

  test('when both hold a TODO-1, the preview says so, and what refers to it follows', async () => {
    const { network, settle } = await openNetwork([]);
    const [a, b] = [await network.add(), await network.add()];
    const first = a.add('Of A');
    await network.join(a);
    expect(b.add('Of B')).toBe(first);
    b.add('About B', { kind: 'reminder', todoId: first });
    network.service.exchange();
    const preview = await b.call('sync.preview', { place: b.place, passphrase: PASSPHRASE });
    expect(preview).toMatchObject({ incoming: 1, outgoing: 2, same: 0 });
    expect(preview.renumbered).toBeGreaterThan(0);
    expect(b.titles()).toEqual(['About B', 'Of B']);

    await network.join(b);
    await settle();
    expect(b.get(first).description).toBe('Of A');
    expect(a.get(a.run('reminders.list').rows[0].todoId).description).toBe('Of B');
    expect(syncBackups(b)).toHaveLength(1);
  });

  test('what was done while sync was stopped is merged on connecting again', async () => {
    const { network, a, b, settle } = await openNetwork();
    const id = a.add('Shared');
    await settle();
    await b.call('sync.stop');
    b.run('items.update', { id, notes: 'While stopped' });
    const own = b.add('Added while stopped');
    a.run('items.update', { id, description: 'Renamed' });
    await a.sync();
    await network.join(b);
    await settle();
    expect(a.get(id)).toMatchObject({ description: 'Renamed', notes: 'While stopped' });
    expect(a.get(own).description).toBe('Added while stopped');
  });
});

describe('arrivals', () => {
  test('one is an entry in Activity, whose Undo holds everywhere', async () => {
    const { a, b, settle } = await openNetwork();
    const id = a.add('Shared');
    await settle();
    a.run('items.complete', { ids: [id] });
    await settle();
    await b.call('history.undo', { entry: arrivals(b)[0].id });
    await settle();
    expect(a.get(id).done).toBeNull();
    expect(a.run('logbook.list').rows).toEqual([]);
  });

  test('Undo does not take away a list that has been added to since', async () => {
    const { a, b, settle } = await openNetwork();
    a.run('lists.create', { name: 'shop' });
    await settle();
    b.run('lists.add', { list: 'shop', texts: ['milk'] });
    await expect(b.call('history.undo', { entry: arrivals(b)[0].id })).rejects.toThrow(/“milk” has changed/);
    await settle();
    await expect(a.call('history.undo')).rejects.toThrow(/“milk” has changed/);
  });

  test('a restore elsewhere makes a backup first, spares unseen work, and can be undone weeks later', async () => {
    const { network, a, b, settle } = await openNetwork();
    const id = a.add('Shared');
    a.run('lists.create', { name: 'shop', items: numbered(30, 'thing') });
    const ids = a.run('lists.items', { list: 'shop' }).rows.map((row) => row.id);
    a.run('lists.check', { ids });
    const backup = await a.call('backups.create');
    a.run('lists.uncheck', { ids });
    await settle();
    const [backups, entries] = [syncBackups(b).length, arrivals(b).length];

    b.run('items.update', { id, notes: 'Unseen by A' });
    await a.call('backups.restore', { id: backup.id });
    await settle();
    expect(b.run('lists.items', { list: 'shop' }).rows).toEqual([]);
    expect(a.get(id).notes).toBe('Unseen by A');
    expect(syncBackups(b)).toHaveLength(backups + 1);
    expect(arrivals(b)).toHaveLength(entries + 1);
    const [large] = arrivals(b);

    network.now += 21 * DAY;
    a.add('Weeks later');
    await settle();
    await b.call('history.undo', { entry: large.id });
    await settle();
    expect(a.run('lists.items', { list: 'shop' }).rows).toHaveLength(30);
    expect(a.titles()).toEqual(['Shared', 'Weeks later']);
  });

  test.for([
    [20, 0],
    [21, 1],
  ])('one that closes %i records makes %i backups', async ([count, made]) => {
    const { a, b, settle } = await openNetwork();
    const ids = numbered(count, 'Todo').map((title) => a.add(title));
    await settle();
    const before = syncBackups(b).length;
    a.run('items.complete', { ids });
    await settle();
    expect(syncBackups(b)).toHaveLength(before + made);
  });

  test('a restore brings back what every computer had deleted for good', async () => {
    const { a, b, settle } = await openNetwork();
    const id = a.add('Deleted too soon');
    await settle();
    const backup = await b.call('backups.create');
    a.run('items.remove', { ids: [id] });
    await a.call('trash.empty');
    await settle();
    await b.call('backups.restore', { id: backup.id });
    await settle();
    expect(a.get(id)).toMatchObject({ description: 'Deleted too soon', trashedAt: null });
  });

  test('a computer that is back after a year brings its work, and nothing that was deleted', async () => {
    const { network, a, b, settle } = await openNetwork();
    const [gone, kept] = [a.add('Deleted meanwhile'), a.add('Kept')];
    await settle();
    b.run('items.update', { id: kept, notes: 'From a year ago' });
    a.run('items.remove', { ids: [gone] });
    await a.call('trash.empty');
    for (let month = 0; month < 12; month++) {
      network.now += 31 * DAY;
      a.run('items.update', { id: kept, status: `Month ${month}` });
      await a.sync();
    }
    await settle();
    expect(b.titles()).toEqual(['Kept']);
    expect(a.get(kept)).toMatchObject({ notes: 'From a year ago', status: 'Month 11' });
  });
});
