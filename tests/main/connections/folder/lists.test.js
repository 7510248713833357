import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';
import { symlinkOrSkip } from '../../../support/system.js';

const BOOKS = 'lists/books.md';

async function withBooks(...items) {
  const app = await openWithFolder();
  app.run('lists.create', { name: 'books', title: 'Books', triggers: ['to read'], items });
  await app.follow();
  const texts = (show = 'open', list = 'books') =>
    app.run('lists.items', { list, show }).rows.map(({ text }) => text);
  return { ...app, texts };
}

describe('lists', () => {
  test('a file holds the open items, and the index its triggers', async () => {
    const app = await withBooks('Emma', 'Ulysses');
    app.run('lists.check', { ids: ['ITEM-1'] });
    await app.sync();
    expect(app.read(BOOKS)).toMatch(/^---\nname: books\ntitle: Books\n[^]*# Books\n\n- Ulysses\n$/);
    expect(app.read('lists/index.md')).toMatch(/### books.md — Books\n.*\n\*\*Triggers:\*\* "to read"\./);
  });

  test('added, edited and removed lines merge with changes made in Tend', async () => {
    const app = await withBooks('Emma', 'Ulysses', 'Beloved');
    app.run('lists.add', { list: 'books', texts: ['Dune'] });
    app.edit(BOOKS, '- Emma\n- Ulysses', '- Ulysses (Joyce)');
    app.append(BOOKS, '- Kim\n\nMy own words\n');
    await app.sync();
    expect(app.texts()).toEqual(['Ulysses (Joyce)', 'Beloved', 'Dune', 'Kim']);
    expect(app.texts('done')).toEqual(['Emma']);
    expect(app.read(BOOKS)).toContain('- Dune\n- Kim\n\nMy own words\n');
    expect(app.pending()).toEqual([]);
  });

  test('a line that comes back unchecks its item, and moved lines reorder', async () => {
    const app = await withBooks('Emma', 'Ulysses');
    app.edit(BOOKS, '- Emma\n', '');
    await app.sync();
    app.append(BOOKS, '- Emma\n');
    await app.sync();
    expect(app.texts('all')).toEqual(['Ulysses', 'Emma']);
    expect(app.texts('done')).toEqual([]);
  });

  test('a line edited on both sides is proposed', async () => {
    const app = await withBooks('Ulysses');
    app.run('lists.edit', { id: 'ITEM-1', text: 'Ulysses, used' });
    app.edit(BOOKS, 'Ulysses', 'Ulysses (1922)');
    await app.sync();
    expect(app.texts()).toEqual(['Ulysses, used']);
    app.run('proposals.approve', { ids: [app.pending()[0].id] });
    expect(app.texts()).toEqual(['Ulysses (1922)']);
  });

  test('many lines gone at once are one proposal, and an empty file is none', async () => {
    const app = await withBooks('A1', 'B2', 'C3', 'D4');
    const whole = app.body(BOOKS);
    app.write(BOOKS, '');
    await app.sync();
    expect([app.body(BOOKS), app.pending()]).toEqual([whole, []]);
    app.edit(BOOKS, '- A1\n- B2\n- C3\n', '');
    await app.sync();
    expect(app.texts()).toHaveLength(4);
    app.run('proposals.approve', { ids: [app.pending()[0].id] });
    expect(app.texts()).toEqual(['D4']);
  });

  test('a new file with an index entry is a new list', async () => {
    const app = await withBooks();
    app.write('lists/plants.md', '# Plants\r\n\r\n* Hosta\r\n');
    app.edit(
      'lists/index.md',
      '## Standard',
      '### plants.md — Plants\n**Triggers:** "seedling".\n\n## Standard',
    );
    await app.sync();
    app.run('lists.add', { list: 'plants', texts: ['Fern'] });
    await app.sync();
    expect(app.run('lists.get', { list: 'plants' }).triggers).toEqual(['seedling']);
    expect(app.body('lists/plants.md')).toBe('# Plants\r\n\r\n* Hosta\r\n* Fern\r\n');
  });

  test('a renamed list takes its text along, and a removed one leaves it in done/ until it is restored', async () => {
    const app = await withBooks('Emma');
    app.append(BOOKS, '\nMy own words\n');
    await app.sync();
    app.run('lists.update', { list: 'books', name: 'novels' });
    await app.sync();
    expect(app.read('lists/novels.md')).toContain('- Emma\n\nMy own words');
    expect(readdirSync(app.path('lists'))).toEqual(['index.md', 'novels.md']);
    app.run('lists.remove', { ids: ['LIST-1'] });
    await app.sync();
    expect(readdirSync(app.path('lists'))).toEqual(['index.md']);
    expect(app.read('done/novels.md')).toContain('My own words');
    app.run('lists.restore', { ids: ['LIST-1'] });
    await app.sync();
    expect(app.read('lists/novels.md')).toContain('My own words');
    expect(app.read('lists/novels.md')).toContain('- Emma');
  });
});

describe('nothing outside the folder', () => {
  test.each(['../out', 'a/b', '..\\out', '/out', '..', 'C:out', 'index'])(
    'no list is named %s',
    async (name) => {
      const app = await withBooks();
      expect(() => app.run('lists.create', { name })).toThrow('plain file name');
      app.edit('lists/index.md', '## Standard', `### ${name}.md — Out\n\n## Standard`);
      await app.sync();
      expect(app.run('lists.all')).toHaveLength(1);
      expect(readdirSync(join(app.root, '..'), { recursive: true })).toHaveLength(5);
    },
  );

  test('a link out of it is neither read nor written', async () => {
    const app = await openWithFolder();
    const outside = join(scratchFolder(), 'private.md');
    writeFileSync(outside, '- Private\n');
    mkdirSync(app.path('lists'));
    symlinkOrSkip(outside, app.path(BOOKS));
    app.run('lists.create', { name: 'books', items: ['Emma'] });
    const { problem } = await app.call('folder.choose', { path: app.root });
    expect(problem).toContain('a link out of the folder');
    expect(readFileSync(outside, 'utf8')).toBe('- Private\n');
    expect(app.run('lists.items', { list: 'books' }).total).toBe(1);
  });
});
