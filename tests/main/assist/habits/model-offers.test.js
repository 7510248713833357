import { expect, test } from 'vitest';
import { openModelApp } from '../../../support/model-app.js';

const TYPED = 'Solaris 1961 Lem';
const FITTED = 'Solaris — Lem (1961)';

async function withBooks(answer) {
  const app = await openModelApp({ answer: () => ({ fact: '', formatted: '', ...answer }) });
  app.run('lists.create', { name: 'books', formatNotes: 'Title — Author (year)' });
  const addItem = (text, actor) => app.run('lists.add', { list: 'books', texts: [text] }, actor)[0].id;
  const texts = () => app.run('lists.items', { list: 'books' }).rows.map(({ text }) => text);
  return { ...app, addItem, texts, read: () => app.call('model.readListItems') };
}

test('an item is added as typed, and reworded only after a yes', async () => {
  const app = await withBooks({ formatted: FITTED });
  app.addItem(TYPED);
  await app.core.scheduler.runIfDue('model-list-items');
  expect(app.texts()).toEqual([TYPED]);
  expect(app.pending()).toMatchObject([{ title: `Write it as “${FITTED}”`, byModel: true }]);
  app.run('proposals.approve', { ids: [app.pending()[0].id] });
  expect([app.texts(), await app.read(), app.model.requests.length]).toEqual([[FITTED], [], 1]);
});

test('an edit withdraws the offer, and emptying Trash deletes it', async () => {
  const app = await withBooks({ formatted: FITTED });
  const id = app.addItem(TYPED);
  expect(await app.read()).toHaveLength(1);
  app.run('lists.edit', { id, text: 'Fiasco' });
  expect(app.pending()).toEqual([]);
  app.run('lists.remove', { ids: [id] });
  await app.call('trash.empty');
  expect(app.store.count('proposals')).toBe(0);
});

test('a fact in the user’s own words is remembered only after a yes', async () => {
  const app = await withBooks({ fact: 'czytam tylko w pociągu' });
  app.addItem('Solaris, czytam tylko w pociągu');
  const [{ id }] = await app.read();
  expect(app.run('aboutYou.get').text).toBe('');
  app.run('proposals.approve', { ids: [id] });
  expect(app.run('aboutYou.get').text).toBe('- czytam tylko w pociągu');
});

test('a guessed fact and an added word are dropped', async () => {
  const app = await withBooks({
    fact: 'I love science fiction',
    formatted: 'Solaris — Stanisław Lem (1961)',
  });
  app.addItem(TYPED);
  expect([await app.read(), app.model.requests.length]).toEqual([[], 1]);
});

test('nothing is sent for an assistant’s item, or when the use is switched off', async () => {
  const app = await withBooks({ formatted: FITTED });
  app.addItem(TYPED, 'agent');
  await app.read();
  app.addItem(TYPED);
  await app.call('model.use', { use: 'lists', on: false });
  await app.read();
  expect(app.model.requests).toEqual([]);
});
