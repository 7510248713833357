import { readdirSync, renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { HEAD, openWithFolder } from '../../../support/folder.js';

const FILMS = 'lists/films.md';
const itemsOf = (app, list) => app.run('lists.items', { list }).rows.map(({ id, text }) => `${id} ${text}`);

async function following(files) {
  const app = await openWithFolder(files);
  app.add('Alpha');
  await app.follow();
  return app;
}

describe('returning to a folder', () => {
  test.each([
    ['Tend', 'In Tend', null, 'In Tend', 0],
    ['the file', null, 'In the file', 'In the file', 0],
    ['both', 'In Tend', 'In the file', 'In Tend', 1],
  ])('a todo renamed in %s stays one todo', async (_where, here, there, kept, asked) => {
    const app = await following();
    await app.call('folder.choose', { path: null });
    if (here) app.run('items.update', { id: 'TODO-1', description: here });
    if (there) app.edit('TODO.md', 'Alpha', there);
    await app.follow();
    expect(app.todos()).toEqual([`1 ${kept}`]);
    expect(app.read()).toContain(`| TODO-1 | ${kept} |`);
    expect(app.pending()).toHaveLength(asked);
  });

  test('items edited or checked while another folder was kept stay so', async () => {
    const app = await following({ [FILMS]: '- Dune\n- Heat\n' });
    await app.call('folder.choose', { path: scratchFolder() });
    app.run('lists.edit', { id: 'ITEM-1', text: 'Arrival' });
    app.run('lists.check', { ids: ['ITEM-2'] });
    await app.follow();
    expect(itemsOf(app, 'films')).toEqual(['ITEM-1 Arrival']);
    expect(app.body(FILMS)).toBe('- Arrival\n');
  });
});

describe('exporting', () => {
  test.each(['TODO-1', 'TODO-8'])('into another store’s file with %s asks first', async (id) => {
    const theirs = `${HEAD}| ${id} | Theirs |\n`;
    const app = await openWithFolder({ 'TODO.md': theirs });
    app.add('Alpha');
    const tend = commandLine(app.home);
    expect(await tend('export', app.root)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('--yes'),
    });
    expect([readdirSync(app.root), app.read()]).toEqual([['TODO.md'], theirs]);
    const { stdout } = await tend('export', app.root, '--yes');
    expect(app.read()).toMatch(/Theirs[^]*Alpha/);
    for (const name of readdirSync(app.root).filter((each) => each.endsWith('.bak')))
      expect(stdout).toContain(name);
    expect((await tend('export', app.root)).code).toBe(0);
  });

  test('over an earlier export asks nothing, and importing it adds nothing', async () => {
    const app = await openWithFolder();
    app.add('Alpha');
    await app.call('folder.export', { path: app.root });
    app.run('items.update', { id: 'TODO-1', description: 'Beta' });
    await app.call('folder.export', { path: app.root });
    expect(app.read().match(/^\| TODO-\d+ \| \w+/gm)).toEqual(['| TODO-1 | Beta']);
    expect(await app.call('import.run', { path: app.root })).toMatchObject({ added: 0, skipped: 1 });
  });
});

describe('list files', () => {
  test.each([false, true])('a renamed file renames its list (with the index edited: %s)', async (both) => {
    const app = await following({ [FILMS]: '- Dune\n- Heat\n\nMy words\n' });
    renameSync(app.path(FILMS), app.path('lists/movies.md'));
    if (both) app.edit('lists/index.md', 'films.md', 'movies.md');
    await app.sync();
    expect(app.run('lists.all')).toMatchObject([{ id: 'LIST-1', name: 'movies' }]);
    expect(itemsOf(app, 'movies')).toEqual(['ITEM-1 Dune', 'ITEM-2 Heat']);
    expect(readdirSync(app.path('lists'))).toEqual(['index.md', 'movies.md']);
    expect(app.read('lists/movies.md')).toContain('My words');
  });

  test.each([
    ['- Dune\n  seen trailer\n', [1]],
    ['- Dune\n  seen trailer\n- Heat\n', [1]],
    ['# films\n\n- Heat\n  seen trailer\n* Dune\n  seen trailer\n- Up\n', [2]],
    ['---\nname: films\n---\n- Heat\n  long\n- Dune\n\n  seen trailer\n', [2, 1]],
    ['- Up\n- Heat\n- Dune\n  seen trailer\n', [3, 2]],
  ])('checking and unchecking leaves %j as it was', async (text, numbers) => {
    const app = await following({ [FILMS]: text });
    for (const command of ['lists.check', 'lists.uncheck']) {
      for (const number of numbers) {
        app.run(command, { ids: [`ITEM-${number}`] });
        await app.sync();
        expect(app.read(FILMS)).toContain('seen trailer');
      }
    }
    expect(app.body(FILMS)).toBe(text);
  });

  test('a mass removal names its items', async () => {
    const app = await following({ [FILMS]: '- Dune\n- Heat\n- Up\n- Jaws\n' });
    app.write(FILMS, '- Jaws\n');
    await app.sync();
    expect(app.pending()).toMatchObject([{ why: expect.stringContaining('“Dune”, “Heat”, “Up” vanished') }]);
  });
});

test('a command says once that it took in outside edits', async () => {
  const app = await following();
  const tend = commandLine(app.home);
  app.append('TODO.md', '| | One |\n| | Two |\n');
  expect((await tend('todos')).stderr).toBe(
    'tend: Took in 2 changes from the Markdown folder; see Activity.\n',
  );
  expect((await tend('todos')).stderr).toBe('');
});

test('emptying Trash leaves no words in the copy of a left folder, and returning brings nothing back', async () => {
  const app = await openWithFolder();
  app.add('Secret plan', { notes: 'Secret notes' });
  app.add('Stays');
  app.run('lists.create', { name: 'shop', title: 'Shop', items: ['Secret gift', 'Milk', 'Eggs'] });
  await app.follow();
  await app.call('folder.choose', { path: null });
  app.run('items.remove', { ids: ['TODO-1'] });
  app.run('lists.remove', { ids: ['ITEM-1'] });
  await app.call('trash.empty', {});
  expect(JSON.stringify(app.store.all('SELECT * FROM state'))).not.toContain('Secret');

  app.run('items.update', { id: 'TODO-2', description: 'Stays, edited' });
  app.append('lists/shop.md', '- Tea\n');
  await app.follow();
  expect([app.todos(), app.pending(), app.has('TODO-1.md')]).toEqual([['2 Stays, edited'], [], false]);
  expect(app.body('lists/shop.md')).toMatch(/# Shop\n\n- Milk\n- Eggs\n- Tea\n$/);
});

test.each([
  ['made in the folder', false],
  ['made in Tend', true],
])('reversing a restore brings back the prose of a list that was %s', async (_how, isTends) => {
  const app = await following();
  const { id } = await app.call('backups.create');
  if (isTends) app.run('lists.create', { name: 'films', items: ['Dune'] });
  else app.write(FILMS, '- Dune\n');
  await app.sync();
  app.append(FILMS, '\nMy words\n');
  await app.sync();
  const text = app.body(FILMS);

  const { previous } = await app.call('backups.restore', { id });
  await app.sync();
  expect(app.has(FILMS)).toBe(false);
  await app.call('backups.restore', { id: previous.id });
  await app.sync();
  expect(app.body(FILMS)).toBe(text);
  expect(readdirSync(app.root, { recursive: true }).filter((name) => name.endsWith('.bak'))).toEqual([]);
});
