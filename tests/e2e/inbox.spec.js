import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

const now = '2027-03-10T15:00:00Z';

test('the Inbox is cleared with one key for each item', async ({ tend }) => {
  await tend.launch({ now });
  await tend.call('workstreams.add', { title: 'Kitchen' });
  const window = await tend.show('window', { page: 'today' });
  const link = window.getByRole('navigation').getByTitle('Inbox', { exact: true });
  await expect(window.getByRole('heading', { name: 'Today', level: 1 })).toBeVisible();
  await expect(link).toBeHidden();
  const lines = [
    'Ring the bank',
    'Expenses',
    'Buy a lamp',
    'Read SICP',
    'Post it',
    'Old idea',
    'Order tiles',
  ];
  for (const text of lines) await tend.call('capture.add', { text });
  await tend.call('lists.create', { name: 'inbox', title: 'Inbox' });
  await expect(link).toHaveText('Inbox7');
  await expect(window.getByRole('navigation').getByTitle('Inbox (list)')).toBeVisible();
  await link.click();
  await expect(window.locator('.row-title')).toHaveText(lines);
  await window.getByRole('grid').press('Home');
  await checkAccessibility(window, 'the Inbox');

  for (const [at, key] of ['t', 'w', 'l', 'e', 'Space', 'x'].entries()) {
    await window.keyboard.press(key);
    await expect(window.locator('.row-title')).toHaveText(lines.slice(at + 1));
  }
  await window.keyboard.press('Shift+L');
  await window.getByRole('option', { name: /Kitchen/ }).click();
  await expect(window.getByText('The Inbox is clear')).toBeVisible();
  const get = async (id) => (await tend.call('items.get', { id })).item;
  expect(await get('TODO-2')).toMatchObject({ planned: '2027-03-10' });
  expect([(await get('TODO-3')).area, (await get('TODO-4')).area]).toEqual(['work', 'life']);

  await tend.show('window', { page: 'today' });
  await expect(link).toBeHidden();
  await window.keyboard.press('ControlOrMeta+z');
  await expect(link).toHaveText('Inbox1');
});

test('a line lands where it is typed, with its notes and its workstream', async ({ tend }) => {
  await tend.launch({ now });
  await tend.call('workstreams.add', { title: 'New kitchen' });
  const window = await tend.show('window', { page: 'today' });
  const box = window.getByRole('textbox', { name: 'Quick add' });
  const titles = window.locator('.row-title');

  await test.step('Undo works after a line that ended with Backspace', async () => {
    await box.pressSequentially('Ring the bankk');
    await box.press('Backspace');
    await box.press('Enter');
    await expect(titles).toHaveText(['Ring the bank']);
    await box.press('ControlOrMeta+z');
    await expect(titles).toHaveCount(0);
  });

  await test.step('the toast says where else a line has gone', async () => {
    await box.fill('Renew the passport friday');
    await box.press('Enter');
    await expect(window.getByText('“Renew the passport” to Upcoming, for Friday')).toBeVisible();
  });

  await test.step('the hotkey’s window completes a workstream and takes notes', async () => {
    const add = await tend.show('add');
    await add.getByRole('textbox', { name: 'Quick add' }).pressSequentially('life: Order tiles +kit');
    await expect(add.getByRole('option', { name: /New kitchen/ })).toBeVisible();
    await add.keyboard.press('Tab');
    await add.keyboard.press('Shift+Enter');
    await add.keyboard.type('Blue');
    await add.keyboard.press('Shift+Enter');
    await add.keyboard.type('40 by friday');
    await checkAccessibility(add, 'notes');
    await add.keyboard.press('Enter');
    await expect
      .poll(async () => (await tend.call('workstreams.entries', { id: 'TODO-1' })).entries)
      .toMatchObject([
        { item: { title: 'Order tiles', notes: 'Blue\n40 by friday', area: 'life', due: null } },
      ]);
  });

  await test.step('on Upcoming and on a label’s page', async () => {
    for (const page of ['label:home', 'upcoming']) {
      await tend.show('window', { page });
      await expect(box).toHaveAttribute('placeholder', /#home|tomorrow/);
      await window
        .getByRole('heading', { level: 1, name: page === 'upcoming' ? 'Upcoming' : '#home' })
        .waitFor();
      await box.fill('Sweep the yard');
      await box.press('Shift+Enter');
      await window.keyboard.type('With the big broom');
      await window.keyboard.press('Enter');
      await expect(titles.filter({ hasText: 'Sweep the yard' })).toHaveCount(1);
    }
  });
});

test('the key after Undo acts on the row that came back', async ({ tend }) => {
  await tend.launch({ now });
  for (const text of ['Ring the bank', 'Buy a lamp', 'Read SICP']) await tend.call('capture.add', { text });
  const window = await tend.show('window', { page: 'inbox' });
  const titles = window.locator('.row-title');
  await expect(titles).toHaveCount(3);
  await window.getByRole('grid').press('Home');
  for (const [key, left] of [
    ['x', ['Buy a lamp', 'Read SICP']],
    ['Space', ['Read SICP']],
  ]) {
    await window.keyboard.press(key);
    await expect(titles).toHaveText(left);
    await window.keyboard.press('ControlOrMeta+z');
    await window.keyboard.press('l');
    const id = `TODO-${3 - left.length}`;
    await expect
      .poll(async () => (await tend.call('items.get', { id })).item)
      .toMatchObject({ area: 'life', done: null });
    await expect(window.getByText(/^Put .* under Life/)).toBeVisible();
    await expect(titles).toHaveText(left);
  }
});
