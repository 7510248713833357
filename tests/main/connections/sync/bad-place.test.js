import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, sharedRows } from '../../../support/sync-model/computers';
import { openNetwork } from '../../../support/sync-model/open-network';
import { textInPlace, writeAsNewerVersion } from '../../../support/sync-model/place-contents';
import { filesUnder } from '../../../support/sync-model/service';

const changesIn = (place) => filesUnder(place).filter((name) => name.includes('changes-'));

async function withItems() {
  const both = await openNetwork();
  const id = both.a.add('Renew the passport', { notes: 'Bring the photograph' });
  both.b.run('lists.create', { name: 'groceries', items: ['pumpernickel'] });
  await both.settle();
  return { ...both, id, before: sharedRows(both.a) };
}

test('the place reveals no text', async () => {
  const { a } = await withItems();
  const all = filesUnder(a.place).map((name) => name + readFileSync(join(a.place, name), 'latin1'));
  expect(all.length).toBeGreaterThan(2);
  expect(all.join()).not.toMatch(/passport|photograph|groceries|pumpernickel|TODO-/);
});

test('a wrong passphrase is named, and changes nothing', async () => {
  const { network, a } = await withItems();
  const c = await network.add();
  c.add('Of C');
  network.service.exchange();
  await expect(c.connect({ passphrase: 'not the right one' })).rejects.toThrow(/passphrase is wrong/);
  expect([c.titles(), c.run('sync.status').place]).toEqual([['Of C'], null]);
  expect(filesUnder(c.place)).toEqual(filesUnder(a.place));
});

test('a computer with items waits to join until the records have followed the key', async () => {
  const { network } = await withItems();
  const c = await network.add();
  c.add('Of C');
  network.service.exchange();
  for (const name of changesIn(c.place)) rmSync(join(c.place, name));
  await expect(c.connect()).rejects.toThrow(/have not arrived yet/);
  expect([c.get('TODO-1').description, changesIn(c.place)]).toEqual(['Of C', []]);
});

test('a file that was not made with the key is named and left alone, and the rest still syncs', async () => {
  const { a, b, network } = await withItems();
  const stranger = (await openNetwork(['UTC'])).a;
  stranger.add('Of a stranger');
  await stranger.sync();
  const name = changesIn(stranger.place)[0];
  writeFileSync(join(a.place, name), readFileSync(join(stranger.place, name)));
  b.add('Of B');
  await b.sync();
  for (const days of [0, 40]) {
    network.now += days * DAY;
    await expect(a.sync()).rejects.toThrow(/key/);
  }
  expect(a.run('sync.status').problem).toContain(name.split(/[\\/]/).at(-1));
  expect(a.titles()).toEqual(['Of B', 'Renew the passport']);
  expect(filesUnder(a.place)).toContain(name);
});

test('a missing place is shown with its age, and months of work are sent when it is back', async () => {
  const { network, a, b, settle } = await withItems();
  renameSync(a.place, `${a.place}-unplugged`);
  const since = new Date(network.now).toISOString();
  for (let month = 0; month < 3; month++) {
    a.add(`Month ${month}`);
    await expect(a.call('sync.run')).rejects.toThrow(/is missing/);
    network.now += 30 * DAY;
  }
  expect(a.run('sync.status')).toMatchObject({
    problem: expect.stringMatching(/is missing/),
    problemSince: since,
  });
  renameSync(`${a.place}-unplugged`, a.place);
  await settle();
  expect(b.titles()).toEqual(['Month 0', 'Month 1', 'Month 2', 'Renew the passport']);
  expect(a.run('sync.status').problem).toBeNull();
});

test('an emptied place removes nothing, and connecting again fills it', async () => {
  const { network, a, b, before, settle } = await withItems();
  rmSync(a.place, { recursive: true });
  mkdirSync(a.place);
  await expect(a.sync()).rejects.toThrow(/connect/i);
  expect(filesUnder(a.place)).toEqual([]);
  expect(sharedRows(a)).toEqual(before);

  await network.join(a);
  await expect(b.sync()).rejects.toThrow(/replaced/);
  expect(sharedRows(b)).toEqual(before);
  await network.join(b);
  await network.join(await network.add());
  await settle();
  expect(sharedRows(network.computers[2])).toEqual(before);
});

test.for(['deleted', 'damaged'])(
  'files of changes that are %s remove nothing, and are sent again',
  async (harm) => {
    const { network, a, before, settle } = await withItems();
    const { service } = network;
    for (const name of changesIn(a.place)) {
      if (harm === 'deleted') service.live.delete(name);
      else service.contents.set(name, service.contents.get(name).subarray(0, 300));
      for (const { place } of network.computers) service.deliver(place, name);
    }
    for (const days of [0, 2, 2]) {
      network.now += days * DAY;
      await a.sync().catch(() => {});
    }
    expect(sharedRows(a)).toEqual(before);
    await network.join(await network.add());
    await settle();
    expect(sharedRows(network.computers[2])).toEqual(before);
  },
);

test('a list item that arrives before its list waits for it, and nothing is removed', async () => {
  const { network, a, b, settle } = await openNetwork();
  a.run('lists.create', { name: 'shop' });
  await a.sync();
  const [withList] = network.service.pending(b.place);
  a.run('lists.add', { list: 'shop', texts: ['milk'] });
  await a.sync();
  for (const name of network.service.pending(b.place))
    if (name !== withList) network.service.deliver(b.place, name);
  for (let round = 0; round < 2; round++) await b.call('sync.run');
  await settle();
  expect(b.run('lists.items', { list: 'shop' }).rows).toMatchObject([{ text: 'milk' }]);
});

test('conflict copies double nothing, and other programs’ files are left alone', async () => {
  const { network, a, b, settle } = await withItems();
  a.add('Once');
  await a.sync();
  const [name] = network.service.pending(b.place);
  for (let style = 0; style < 3; style++) network.service.addConflictCopy(name, style);
  const other = join(dirname(name), 'desktop.ini');
  writeFileSync(join(a.place, other), randomBytes(50));
  for (const days of [0, 2, 2]) {
    network.now += days * DAY;
    await settle();
  }
  expect(b.titles()).toEqual(['Once', 'Renew the passport']);
  expect(filesUnder(b.place)).toContain(other);
});

/** Someone goes on using Tend for three weeks. */
async function weeksOfUse({ network, a, settle }) {
  for (let day = 0; day < 21; day += 3) {
    network.now += 3 * DAY;
    a.add(`Day ${day}`);
    await settle();
  }
}

test('compaction drops what Trash deleted', async () => {
  const both = await withItems();
  const { a, b, id } = both;
  expect(await textInPlace(b)).toMatch(/photograph/);
  a.run('items.remove', { ids: [id] });
  await a.call('trash.empty');
  await weeksOfUse(both);
  expect(await textInPlace(b)).not.toMatch(/passport|photograph/);
  expect(await textInPlace(b)).toMatch(/pumpernickel/);
});

test('the fields and tables of a newer version outlast edits and compaction', async () => {
  const both = await withItems();
  const { a, b, id, settle } = both;
  await writeAsNewerVersion(a, a.get(id).uid, { colour: 'chartreuse', status: 'From the newer one' });
  const theirs = changesIn(a.place);
  await settle();
  expect(b.get(id).status).toBe('From the newer one');
  b.run('items.update', { id, description: 'Edited by the older one' });
  b.run('items.remove', { ids: [b.add('Makes it compact')] });
  await settle();
  await b.call('trash.empty');
  await weeksOfUse(both);
  expect(changesIn(b.place).filter((name) => theirs.includes(name))).toEqual([]);
  expect(await textInPlace(b)).toMatch(/"items"[^{]*chartreuse/);
  expect(await textInPlace(b)).toMatch(/gardens/);
});

test('a value that only a newer version allows is left alone, and Tend says so', async () => {
  const { a, id } = await withItems();
  await writeAsNewerVersion(a, a.get(id).uid, { type: 'Garden' });
  await expect(a.sync()).rejects.toThrow(/Update Tend/);
  expect(a.get(id).type).toBe('General');
});
