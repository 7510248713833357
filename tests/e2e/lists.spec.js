import { expect, test } from '../support/electron.js';

test('an unknown list is offered, created with its item, and then takes a trigger’s lines', async ({
  tend,
}) => {
  await tend.launch();
  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('in films-to-watch — Dune Part Two');
  await quickAdd.keyboard.press('Enter');
  await expect(quickAdd.getByText('There is no list “films-to-watch”.')).toBeVisible();
  expect(await tend.call('lists.all')).toEqual([]);
  await quickAdd.keyboard.press('Enter');

  const window = await tend.page('window');
  await expect(window.getByRole('dialog').getByRole('textbox')).toHaveCount(1);
  await window.getByText('Triggers, format and more').click();
  await window.getByLabel('Triggers').fill('watch X');
  await window.getByLabel('Format notes').fill('Title (year)');
  await window.getByRole('button', { name: 'Create and add' }).click();
  await expect(window.getByText('Format: Title (year)')).toBeVisible();
  await expect(window.getByText('Dune Part Two', { exact: true })).toBeVisible();

  await tend.show('add');
  await expect(quickAdd.getByLabel('Quick add')).toHaveValue('');
  await quickAdd.keyboard.type('watch Alien');
  await quickAdd.keyboard.press('Enter');
  await expect(quickAdd.getByText('Added to Films to watch')).toBeVisible();
  await expect(window.getByText('Alien', { exact: true })).toBeVisible();
  await quickAdd.keyboard.press('Backspace');
  await expect(quickAdd.getByLabel('Quick add')).toHaveValue('watch Alien');
  await expect(window.getByText('Alien', { exact: true })).toBeHidden();
});

test('a list is filled by pasting, and reordered and checked by keyboard', async ({ tend }) => {
  await tend.launch();
  await tend.call('lists.create', { name: 'books' });
  const window = await tend.show('window', { page: 'list:books' });
  const texts = async () => (await tend.call('lists.items', { list: 'books' })).rows.map(({ text }) => text);
  await tend.desktop('copy', '- Emma\n- Ulysses\n- Beloved');
  await window.getByLabel('Add an item').press('ControlOrMeta+v');
  await window.getByText('Ulysses').click();
  await window.keyboard.press('Alt+ArrowUp');
  await expect.poll(texts).toEqual(['Ulysses', 'Emma', 'Beloved']);
  await window.keyboard.press('Space');
  await expect.poll(texts).toEqual(['Emma', 'Beloved']);
});

test('quick-add asks before it removes, and opens a todo by its id', async ({ tend }) => {
  await tend.launch();
  await tend.call('lists.create', { name: 'books', items: ['Emma'] });
  await tend.call('items.add', { description: 'Call the bank' });
  const left = async () => (await tend.call('lists.items', { list: 'books' })).total;
  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('remove Emma from books');
  await quickAdd.keyboard.press('Enter');
  await expect(quickAdd.getByText('Move it to Trash?')).toBeVisible();
  expect(await left()).toBe(1);
  await quickAdd.keyboard.press('Enter');
  await expect.poll(left).toBe(0);

  await expect(quickAdd.getByLabel('Quick add')).toHaveValue('');
  await expect.poll(() => tend.isVisible('add')).toBe(false);
  await tend.show('add');
  await quickAdd.keyboard.type('work on TODO-1');
  await quickAdd.keyboard.press('Enter');
  await expect((await tend.page('window')).getByRole('region', { name: 'Details' })).toContainText('TODO-1');
});
