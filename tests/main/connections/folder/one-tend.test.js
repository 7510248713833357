import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import oneTendFolder from '../../../../src-main/kernel/store/migrations/034-one-tend-folder';
import { storeFile } from '../../../../src-main/platform/environment';
import { scratchFolder } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';

const SHOP = 'lists/shop.md';
const filesOf = ({ root }) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name, readFileSync(join(root, name), 'utf8')]);
const openIn = (app) => app.run('lists.items', { list: 'shop' }).rows.map(({ text }) => text);
const pauseOf = async (app) => (await app.call('folder.sync')).paused?.why;

async function takeOver(app) {
  expect((await app.call('folder.takeOver')).problem).toBeNull();
  await app.sync();
}

async function first() {
  const app = await openWithFolder();
  app.add('Pay rent', { notes: 'Ask Ana' });
  app.run('lists.create', { name: 'shop', items: ['milk', 'eggs'] });
  await app.follow();
  return app;
}

async function second({ root }) {
  const app = await openWithFolder();
  app.add('Dentist', { notes: 'Bring the card' });
  await app.call('folder.choose', { path: root });
  return app;
}

describe('a second Tend', () => {
  test('takes in and writes nothing, and says so', async () => {
    const a = await first();
    const files = filesOf(a);
    const b = await second(a);
    expect(b.run('folder.status')).toMatchObject({
      paused: { reason: 'other-tend' },
      problem: expect.stringContaining('Another Tend keeps it'),
    });
    await expect(b.call('folder.takeOver', {}, 'agent')).rejects.toThrow();
    await expect(b.call('folder.export', { path: a.root })).rejects.toThrow('paused');
    expect([filesOf(a), b.todos()]).toEqual([files, ['1 Dentist']]);
    await a.sync();
  });

  test('can take over, and the first pauses and can take the folder back, with nothing lost', async () => {
    const a = await first();
    const b = await second(a);
    await takeOver(b);
    expect([b.todos(), openIn(b), b.pending()]).toEqual([['1 Dentist', '2 Pay rent'], ['milk', 'eggs'], []]);
    expect([b.get('TODO-1').notes, b.get('TODO-2').notes]).toEqual(['Bring the card', 'Ask Ana']);

    a.run('lists.add', { list: 'shop', texts: ['tea'] });
    const files = filesOf(a);
    expect(await pauseOf(a)).toContain('Another Tend');
    const alerts = () => a.run('alerts.take', {}, 'system').map(({ title }) => title);
    expect([alerts(), await pauseOf(a), alerts()]).toEqual([
      ['The Markdown folder is paused'],
      expect.any(String),
      [],
    ]);
    expect([filesOf(a), a.todos()]).toEqual([files, ['1 Pay rent']]);

    await takeOver(a);
    expect([a.todos(), a.pending()]).toEqual([['1 Pay rent', '3 Dentist'], []]);
    expect([a.body('TODO-1.md'), a.body('TODO-3.md')]).toEqual(['Ask Ana', 'Bring the card']);
    expect(openIn(a)).toEqual(['milk', 'eggs', 'tea']);
    expect(await pauseOf(b)).toContain('Another Tend');
  });

  test('reads what the first wrote before it heard of the take-over, and that undoes nothing', async () => {
    const [a, b] = [await first(), await openWithFolder()];
    cpSync(a.root, b.root, { recursive: true });
    await b.call('folder.choose', { path: b.root });
    await takeOver(b);
    b.run('items.update', { id: 'TODO-1', done: '2027-03-09' });
    b.run('lists.add', { list: 'shop', texts: ['insulin'] });
    await b.sync();
    a.add('Passport');
    a.run('lists.add', { list: 'shop', texts: ['tea'] });
    await a.sync();
    cpSync(a.root, b.root, { recursive: true });
    await b.sync();
    expect([b.todos(), b.get('TODO-1').done]).toEqual([['1 Pay rent', '2 Passport'], '2027-03-09']);
    expect(openIn(b)).toEqual(['milk', 'eggs', 'insulin', 'tea']);
    cpSync(b.root, a.root, { recursive: true });
    expect(await pauseOf(a)).toContain('Another Tend');
  });
});

test('a copied data folder is another Tend, and taking over keeps the work of both', async () => {
  const a = await first();
  const home = scratchFolder();
  writeFileSync(storeFile(home), a.store.db.serialize());
  const b = await openWithFolder({}, { home });
  expect(await pauseOf(b)).toContain('copied or moved');
  await b.call('folder.choose', { path: b.root });
  expect((await b.call('folder.choose', { path: a.root })).paused.why).toContain('copied or moved');
  a.add('Passport', { notes: 'Photos' });
  a.run('lists.check', { ids: ['ITEM-1'] });
  await a.sync();
  b.add('Dentist', { notes: 'Bring the card' });
  await takeOver(b);
  expect([b.todos(), openIn(b), b.pending()]).toEqual([
    ['1 Pay rent', '2 Dentist', '3 Passport'],
    ['eggs'],
    [],
  ]);
  expect([b.get('TODO-2').notes, b.get('TODO-3').notes]).toEqual(['Bring the card', 'Photos']);
  expect(await pauseOf(a)).toContain('Another Tend');
});

test('restoring a backup from before a take-over does not pause', async () => {
  const b = await second(await first());
  const { id } = await b.call('backups.create');
  await takeOver(b);
  await b.call('backups.restore', { id });
  expect(await pauseOf(b)).toBeUndefined();
});

describe('a folder of version 0.2', () => {
  const comments = (...lines) => lines.map((line) => `<!-- tend-version ${line} -->\n\n`).join('');
  const remark = (app, name, ...lines) => app.edit(name, /(?:<!-- tend-version .*\n\n)+/, comments(...lines));

  /** Puts the files and the store's marks into that version's form, and upgrades. */
  async function upgraded(lines, marks) {
    const app = await first();
    for (const [name] of filesOf(app))
      remark(app, name, ...(name === 'TODO-1.md' ? ['of 0123abcd'] : []), ...lines);
    await app.core.bookkeep((store) => {
      store.run('UPDATE folder_files SET marks = :marks', { marks: JSON.stringify(marks) });
      store.run('DELETE FROM folder_versions');
      store.remember('folder-keeper', undefined);
      oneTendFolder(store.db);
    });
    return app;
  }
  const alone = () => upgraded(['waaaaaaa 3'], { waaaaaaa: 3 });

  test('goes on without a word if it had one computer, and an old buffer still undoes nothing', async () => {
    const app = await alone();
    const buffer = app.read(SHOP);
    app.run('lists.add', { list: 'shop', texts: ['insulin'] });
    await app.sync();
    app.write(SHOP, buffer.replace('- milk\n', ''));
    await app.sync();
    expect([openIn(app), app.get('TODO-1').notes, app.pending()]).toEqual([
      ['eggs', 'insulin'],
      'Ask Ana',
      [],
    ]);
  });

  test('opens whole in a new store', async () => {
    const [{ root }, app] = [await alone(), await openWithFolder()];
    expect((await app.call('folder.choose', { path: root })).problem).toBeNull();
    expect([app.todos(), openIn(app), app.get('TODO-1').notes]).toEqual([
      ['1 Pay rent'],
      ['milk', 'eggs'],
      'Ask Ana',
    ]);
  });

  test('that was shared pauses once, and what the other computer wrote last is read or asked about', async () => {
    const app = await upgraded(['waaaaaaa 3 wbbbbbbb 1', 'wbbbbbbb 1'], {
      waaaaaaa: 3,
      'waaaaaaa wbbbbbbb': 1,
      wbbbbbbb: 1,
    });
    app.edit('TODO.md', 'Pay rent', 'Pay rent today');
    app.append('TODO.md', '| TODO-2 | Passport |\n');
    app.edit('TODO-1.md', 'Ask Ana', 'Ask Bo');
    app.edit(SHOP, '- milk', '- tea');
    for (const name of ['TODO.md', 'TODO-1.md', SHOP])
      remark(app, name, 'waaaaaaa 3 wbbbbbbb 1', 'wbbbbbbb 2 waaaaaaa 3');
    expect(await pauseOf(app)).toContain('Several computers have shared it');
    await takeOver(app);
    expect([app.todos(), openIn(app)]).toEqual([
      ['1 Pay rent', '2 Passport'],
      ['milk', 'eggs', 'tea'],
    ]);
    expect(
      app
        .pending()
        .map(({ why }) => /“(.*?)”/.exec(why)[1])
        .sort(),
    ).toEqual(['Ask Bo', 'Pay rent today', 'milk']);
  });

  test('pauses when a Tend that was not upgraded writes to it', async () => {
    const app = await alone();
    await app.sync();
    app.edit('TODO.md', '<!-- tend-version', `${comments('wbbbbbbb 1')}$&`);
    expect(await pauseOf(app)).toContain('An older Tend');
    await takeOver(app);
  });
});
