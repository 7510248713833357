import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { symlinkOrSkip } from '../../../support/system.js';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');

async function open(files = {}) {
  const app = await openTestApp();
  const folder = scratchFolder();
  cpSync(join(FIXTURES, 'lists'), join(folder, 'lists'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const texts = (list, show = 'open') => app.run('lists.items', { list, show }).rows.map(({ text }) => text);
  const names = () => app.run('lists.all').map(({ name }) => name);
  return {
    ...app,
    folder,
    texts,
    names,
    take: (path = '') => app.call('import.run', { path: join(folder, path) }),
  };
}

test.each(['', 'lists', 'lists/index.md', 'lists/seeds.md'])(
  'lists arrive once from “%s”, in one undo',
  async (path) => {
    const app = await open();
    const { warnings, counts } = await app.take(path);
    expect(counts.listItems).toBe(4);
    expect(app.run('lists.all')[0]).toMatchObject({
      name: 'seeds',
      title: 'Seeds',
      triggers: ['to sow', 'in seeds — X', 'seed, bulb or tuber'],
    });
    expect(app.texts('seeds')).toEqual(['Chard (April)', 'Mâche (August)', 'Basil (May)']);
    expect(app.texts('seeds', 'done')).toEqual(['Chives (March)']);
    expect(warnings[0]).toContain('the red kind');
    app.run('lists.check', { ids: ['ITEM-1'] });
    expect((await app.take(path)).added).toBe(0);
    await app.call('history.undo');
    await app.call('history.undo');
    expect(app.names()).toEqual([]);
  },
);

test('an index entry with no-break spaces is still an entry', async () => {
  const entry = '### seeds.md — Seeds'.replaceAll(' ', '\u00a0');
  const app = await open({ 'lists/index.md': `## Lists\n${entry}\n**Triggers:** "to sow".\n` });
  await app.take();
  expect(app.run('lists.all')[0]).toMatchObject({ name: 'seeds', triggers: ['to sow'] });
});

test('a list with the same file name is merged into', async () => {
  const app = await open();
  app.run('lists.create', { name: 'Seeds', title: 'Mine', items: ['Dill', 'basil (may)'] });
  const { warnings } = await app.take();
  expect(app.names()).toEqual(['Seeds', 'schedule']);
  expect(app.texts('Mine')).toEqual(['Dill', 'basil (may)', 'Chard (April)', 'Mâche (August)']);
  expect(warnings.join('\n')).toMatch(/schedule\.md.*Monday[^]*keeps its own triggers/);
});

test('TODO.md comes with its lists, and a list called todo is a list', async () => {
  const app = await open({ 'lists/todo.md': '- [ ] Oil the gate\n' });
  expect((await app.take('lists')).counts).toMatchObject({ todos: 0, lists: 3 });
  const both = await open();
  cpSync(join(FIXTURES, 'todo-md'), both.folder, { recursive: true });
  expect(await both.take()).toMatchObject({
    format: 'TODO.md and lists folder',
    counts: { todos: 5, lists: 2 },
  });
});

test('no entry or link leads out of the folder, and odd names are made safe', async () => {
  const app = await open({
    'private.md': '- Not yours\n',
    'lists/index.md': '## Lists\n### ../private.md — Out\n### link.md — Link\n',
    'lists/a&b.md': '- One\n',
    'lists/a-b.md': '- Two\n',
  });
  symlinkOrSkip(join(app.folder, 'private.md'), join(app.folder, 'lists/link.md'));
  const { warnings, sample } = await app.take();
  expect(JSON.stringify(sample)).not.toContain('Not yours');
  expect([app.texts('private'), app.texts('a-b'), app.texts('a-b-2')]).toEqual([[], ['Two'], ['One']]);
  expect(warnings.join('\n')).toMatch(/leads out of the folder[^]*a&b\.md becomes the list a-b-2/);
});

test('a Markdown checklist becomes todos', async () => {
  const app = await openTestApp();
  const take = () => app.call('import.run', { path: join(FIXTURES, 'checklist.md') });
  expect(await take()).toMatchObject({
    counts: { workstreams: 1, todos: 3 },
    warnings: [expect.stringContaining('Before the van comes.')],
  });
  expect(app.get('TODO-1')).toMatchObject({
    description: 'Return the keys',
    done: null,
    workstream: { title: 'Move' },
    notes: 'Ask for a receipt.\n\nThe office shuts at noon.',
    checklist: [
      { title: 'Cellar key', done: true },
      { title: 'Post box key', done: false },
    ],
  });
  expect(app.get('TODO-2').done).toBe('2027-03-10');
  expect(app.get('TODO-3')).toMatchObject({ links: ['https://example.com/book'] });
  expect(app.get('TODO-4').headings).toMatchObject([{ title: 'Flat' }, { title: 'Café' }]);
  expect((await take()).added).toBe(0);
});
