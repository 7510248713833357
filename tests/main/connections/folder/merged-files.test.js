// Single cases that the model test led to.
import { expect, test } from 'vitest';
import { PENDING, proposals } from '../../../../src-main/kernel/records/proposals';
import { openTestApp } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';

async function sharing() {
  const first = await openWithFolder({ 'lists/shop.md': '- Milk\n- Eggs\n' });
  first.add('One', { notes: 'Call first.' });
  await first.follow();
  const second = await openTestApp();
  await second.call('folder.choose', { path: first.root });
  const settle = async () => {
    for (const app of [first, second, first, second]) await app.call('folder.sync');
  };
  return { first, second, settle };
}

test('notes that are cleared on one computer are cleared on the other, and then nothing is written', async () => {
  const { first, second, settle } = await sharing();
  first.run('items.update', { id: 'TODO-1', notes: '' });
  await settle();
  expect([first, second].map((app) => app.get('TODO-1').notes)).toEqual(['', '']);
  const file = first.read('TODO-1.md');
  await settle();
  expect(first.read('TODO-1.md')).toBe(file);
});

test('a detail file under another todo’s id does not become that todo’s notes', async () => {
  const { first, second, settle } = await sharing();
  first.add('Two');
  await settle();
  first.write('TODO-2.md', first.read('TODO-1.md'));
  await second.call('folder.sync');
  expect(['TODO-1', 'TODO-2'].map((id) => second.get(id).notes)).toEqual(['Call first.', '']);
});

const notesOf = (app) => ['TODO-1', 'TODO-2'].map((id) => app.get(id).notes);
const commandsOf = (app) => proposals.where(app.store, PENDING).map(({ command }) => command);
const tagIn = (text) => /<!-- tend-version of .*\n/.exec(text)[0];
const bulletsIn = (text) => text.match(/(?<=^- ).*/gm);
const itemsOf = (app) =>
  app.store.all('SELECT text FROM list_items WHERE done_at IS NULL ORDER BY text').map(({ text }) => text);

test('a detail file that mixes two todos changes neither, and both are asked about', async () => {
  const { first, settle } = await sharing();
  first.add('Two', { notes: 'Bring cash.' });
  await settle();
  first.write('TODO-1.md', `${first.read('TODO-1.md')}\n${tagIn(first.read('TODO-2.md'))}\nBring cash.\n`);
  await first.sync();
  expect(notesOf(first)).toEqual(['Call first.', 'Bring cash.']);
  expect(
    commandsOf(first)
      .map(({ input }) => input.id)
      .sort(),
  ).toEqual(['TODO-1', 'TODO-2']);
  expect(first.read('TODO-1.md')).not.toContain('cash');
});

test('the detail file of an unknown todo is asked about, and not applied', async () => {
  const { first } = await sharing();
  first.add('Two');
  await first.sync();
  first.write('TODO-2.md', '<!-- tend-version of 00000000 -->\n\nSomebody else’s.');
  await first.sync();
  expect(notesOf(first)).toEqual(['Call first.', '']);
  expect(commandsOf(first)).toMatchObject([
    { input: { id: 'TODO-2', fields: { notes: 'Somebody else’s.' } } },
  ]);
});

test('notes reach a computer that never saw the description they were written under', async () => {
  const { first, second, settle } = await sharing();
  first.add('Two', { notes: 'Bring cash.' });
  await first.sync();
  first.run('items.update', { id: 'TODO-2', description: 'Pay the plumber' });
  await settle();
  expect(notesOf(second)).toEqual(['Call first.', 'Bring cash.']);
  expect(commandsOf(second)).toEqual([]);
});

test('a note saved after its todo went to Trash waits in Approvals', async () => {
  const { first } = await sharing();
  const buffer = first.read('TODO-1.md');
  first.run('items.remove', { ids: ['TODO-1'] });
  await first.sync();
  first.write('TODO-1.md', `${buffer}\nAsk for Sam.\n`);
  await first.sync();
  expect(commandsOf(first)).toMatchObject([
    { input: { id: 'TODO-1', fields: { notes: expect.stringContaining('Ask for Sam.') } } },
  ]);
});

test('a removed row is asked about when its notes change in the same pass', async () => {
  const { first } = await sharing();
  first.add('Two');
  await first.sync();
  first.edit('TODO.md', /\| TODO-1 .*\n/, '');
  first.append('TODO-1.md', '\nAsk for Sam.\n');
  await first.sync();
  expect(first.get('TODO-1').notes).toContain('Ask for Sam.');
  expect(commandsOf(first)).toEqual([{ name: 'items.remove', input: { ids: ['TODO-1'] } }]);
});

test.each(['unchecked', 'rejected'])(
  'an item that is checked here and reworded there is open once after it is %s',
  async (ending) => {
    const { first, second, settle } = await sharing();
    first.run('lists.check', { ids: ['ITEM-1'] });
    second.run('lists.edit', { id: 'ITEM-1', text: 'Milk, two litres' });
    await settle();
    expect(bulletsIn(first.read('lists/shop.md'))).toEqual(['Eggs']);
    const { rows } = second.run('proposals.list');
    expect(rows).toMatchObject([{ verb: 'complete' }]);
    if (ending === 'unchecked') first.run('lists.uncheck', { ids: ['ITEM-1'] });
    else second.run('proposals.reject', { ids: [rows[0].id] });
    await settle();
    for (const app of [first, second]) expect(itemsOf(app)).toEqual(['Eggs', 'Milk, two litres']);
    expect(commandsOf(second)).toEqual([]);
  },
);

test('when two versions of a row are kept a second time, the longer wins and the other is asked about', async () => {
  const { first, settle } = await sharing();
  first.add('Two');
  await settle();
  const descriptions = [];
  for (const count of [8, 9]) {
    first.edit('TODO.md', /\| TODO-1 \| One (.*\n)/, '$&| TODO-1 | One more $1');
    first.edit('TODO.md', '<!-- tend-version', `<!-- tend-version w0000000 ${count} -->\n\n$&`);
    first.advance({ minutes: 1 });
    await first.sync();
    descriptions.push([
      first.get('TODO-1').description,
      ...commandsOf(first).map(({ input }) => input.fields.description),
    ]);
  }
  expect(descriptions).toEqual([
    ['One', 'One more'],
    ['One more', 'One'],
  ]);
});

test('a doubtful detail file that has to stay as it is gets taken in only once', async () => {
  const { first, second, settle } = await sharing();
  first.add('Two');
  await settle();
  second.run('items.remove', { ids: ['TODO-1'] });
  await second.call('folder.sync');
  await first.sync();
  first.write('TODO-1.md', '<!-- tend-version of 00000000 -->\n\nSomebody else’s.');
  await first.sync();
  const entries = first.entries();
  first.advance({ minutes: 1 });
  await first.sync();
  expect(first.entries()).toEqual(entries);
});
