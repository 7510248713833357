import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

async function openTodo(tend, fields) {
  await tend.launch();
  const { id } = await tend.call('items.add', { description: 'Lay the floor', ...fields });
  await tend.call('items.add', { description: 'Order tiles', labels: ['homework'] });
  const page = await tend.show('window', { page: 'todos', id });
  await expect(page.getByRole('grid')).toBeFocused();
  const closed = () => expect(page.getByRole('dialog')).toBeHidden();
  async function answer(key, words = '') {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await page.keyboard.type(`${words}\n`);
  }
  const chips = page.getByRole('group', { name: 'Fields' }).getByRole('button');
  async function expectChips(...texts) {
    await closed();
    await expect(chips).toHaveText([...texts, '+ Add']);
  }
  return { page, answer, expectChips, stored: async () => (await tend.call('items.get', { id })).item };
}

test('one picker plans, parks and blocks, by keyboard', async ({ tend }) => {
  test.slow();
  const { page, answer, expectChips, stored } = await openTodo(tend);
  await expectChips();
  await expect(page.getByRole('region', { name: 'Next step' })).toBeHidden();

  await page.keyboard.press('Shift+T');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    ...['Today', /^Tomorrow/, /^Next week.*15/, 'Pick a day…', 'Someday'],
    ...['After something happens…', 'Waiting for someone…'],
  ]);
  await checkAccessibility(page, 'the When picker');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'When' })).toHaveValue('waiting on ');
  await page.keyboard.type('Legal\n');
  await expectChips('Waiting on Legal');

  await page.keyboard.press('t');
  await expectChips('Today');
  await page.keyboard.press('Control+z');
  await expectChips('Waiting on Legal');

  await answer('Shift+W');
  await expect(page.getByRole('combobox', { name: 'When' })).toHaveValue('after ');
  await page.keyboard.type('tiles');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expectChips('After “Order tiles”');

  await answer('s');
  await expectChips('Tomorrow');
  expect(await stored()).toMatchObject({ planned: '2027-03-11', wait: null, status: '', snoozedUntil: null });

  await answer('Shift+T', 'pick');
  await expect(page.getByRole('button', { name: /March 11, 2027/ })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectChips('Friday');

  await answer('Shift+T', 'fri 3pm');
  await expect(page.getByRole('dialog')).toContainText('set a deadline');
  await page.keyboard.press('Escape');
  await expectChips('Friday');
  await answer('Shift+T', 'cl');
  await expectChips();
});

test('details show what is set, and the Add menu has the rest', async ({ tend }) => {
  test.slow();
  const { page, answer, expectChips, stored } = await openTodo(tend, { labels: ['Smith, J'] });
  await answer('l', 'work');
  await expectChips('#Smith, J', '#work');
  expect((await stored()).labels).toEqual(['Smith, J', 'work']);

  await answer('+', 'prio');
  await page.getByRole('combobox', { name: 'Priority' }).waitFor();
  await page.keyboard.type('p1\n');
  await expectChips('P1', '#Smith, J', '#work');
  await answer('p', 'no');
  await expectChips('#Smith, J', '#work');

  await page.keyboard.press('.');
  await expect(page.getByRole('option', { name: 'When…' })).toBeVisible();
  await expect(page.getByRole('listbox').getByRole('option', { name: /Snooze|Plan|Wait/ })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await answer('+', 'checklist');
  await expect(page.getByLabel('Add a step')).toBeFocused();
});

test('a When beyond the deadline asks about it, in one step of Undo', async ({ tend }) => {
  const { page, answer, stored } = await openTodo(tend, { due: '2027-03-10' });
  const question = page.getByRole('dialog', { name: 'Move the deadline to Friday too?' });
  await answer('Shift+T', 'fri');
  await expect(question).toBeVisible();
  await checkAccessibility(page, 'the question about the deadline');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/for Friday, and moved the deadline/)).toBeVisible();
  expect(await stored()).toMatchObject({ due: '2027-03-12', planned: '2027-03-12' });
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored).toMatchObject({ due: '2027-03-10', planned: null });

  await answer('Shift+T', 'fri');
  await expect(question).toBeVisible();
  await page.keyboard.press('k');
  await expect(page.getByText(/Its deadline still stands/)).toBeVisible();
  expect(await stored()).toMatchObject({ due: '2027-03-10', planned: '2027-03-12' });
});
