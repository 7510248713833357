import { expect, test } from 'vitest';
import { inRepository } from '../../../support/repository.js';

const BOOKS = 'lists/books.md';

async function withBooks() {
  const app = await inRepository();
  await app.addBook('Emma');
  await app.addBook('Kim');
  await app.pushed();
  return { ...app, open: () => app.run('lists.items', { list: 'books' }).rows.map(({ text }) => text) };
}

test.each([
  [['revert', '--no-edit', 'HEAD']],
  [['reset', '--hard', 'HEAD~']],
  [['checkout', 'HEAD~', '--', 'notes/lists']],
])('git %j is an edit', async (words) => {
  const app = await withBooks();
  app.git(...words);
  await app.sync();
  await app.sync();
  expect([app.open(), app.pending()]).toEqual([['Emma'], []]);
  expect(app.read(BOOKS)).not.toContain('Kim');
});

test.each([
  ['lists.check', { ids: ['ITEM-1'] }],
  ['lists.remove', { ids: ['ITEM-1'] }],
  ['lists.edit', { id: 'ITEM-1', text: 'Persuasion' }],
])('reverting %s takes it back', async (name, input) => {
  const app = await withBooks();
  await app.change(name, input);
  app.git('revert', '--no-edit', 'HEAD');
  await app.sync();
  expect(app.open()).toEqual(['Emma', 'Kim']);
});

test('reverting the making or the removal of a list is asked about', async () => {
  const app = await withBooks();
  const revertAndApprove = async (why) => {
    app.git('revert', '--no-edit', 'HEAD');
    await app.sync();
    expect(app.pending()).toMatchObject([{ why: expect.stringContaining(why) }]);
    await app.change('proposals.approve', { ids: [app.pending()[0].id] });
  };
  await app.change('lists.create', { name: 'films' });
  await revertAndApprove('removed with git');
  expect(app.has('lists/films.md')).toBe(false);
  await app.change('lists.remove', { ids: ['LIST-1'] });
  await revertAndApprove('git has brought it back');
  expect(app.read(BOOKS)).toContain('- Emma\n- Kim');
});

test('going back from what Tend has not committed is asked about', async () => {
  const app = await withBooks();
  await app.call('folder.git', { on: false });
  await app.change('items.add', { description: 'Plan' });
  app.git('add', '--all');
  app.git('commit', '-m', 'Mine');
  await app.addBook('Beloved');
  await app.change('items.update', { id: 'TODO-1', description: 'Plan better' });
  app.git('stash');
  await app.sync();
  expect([app.open(), app.todos()]).toEqual([['Emma', 'Kim', 'Beloved'], ['1 Plan better']]);
  expect(app.pending().map(({ verb }) => verb)).toEqual(['change', 'complete']);
});

test('an editor’s stale buffer still undoes nothing', async () => {
  const app = await withBooks();
  const buffer = app.read(BOOKS);
  await app.addBook('Beloved');
  app.write(BOOKS, `${buffer}- Ulysses\n`);
  await app.sync();
  expect([app.open(), app.pending()]).toEqual([['Emma', 'Kim', 'Beloved', 'Ulysses'], []]);
});

test.each([
  ['the newer comment', '$1'],
  ['the older comment', '$2'],
  ['both comments', '$1$2'],
])('reverting an earlier commit counts when its conflict is settled with %s', async (_name, kept) => {
  const app = await withBooks();
  await app.change('lists.edit', { id: 'ITEM-1', text: 'Emma, by Austen' });
  await app.addBook('Beloved');
  expect(() => app.git('revert', '--no-edit', 'HEAD~')).toThrow();
  const marks = [app.git('show', 'HEAD:notes/lists/books.md'), app.git('show', 'HEAD~2:notes/lists/books.md')]
    .map((text) => /<!-- tend-version .*\n/.exec(text)[0])
    .join('')
    .replace(/(.*\n)(.*\n)/, kept);
  app.git('checkout', 'HEAD', '--', 'notes/lists');
  app.edit(BOOKS, /<!-- tend-version .*\n/, marks);
  app.edit(BOOKS, 'Emma, by Austen', 'Emma');
  app.git('commit', '--all', '--no-edit');
  await app.sync();
  const asked = app.pending().map(({ id }) => id);
  if (asked.length > 0) app.run('proposals.approve', { ids: asked });
  expect(app.open()).toEqual(['Emma', 'Kim', 'Beloved']);
});
