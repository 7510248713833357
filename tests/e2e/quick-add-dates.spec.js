import { addField } from '../support/details.js';
import { expect, test } from '../support/electron.js';

test('quick-add spells out a repeat, and names the time words that it cannot read', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('add');
  const input = page.getByRole('textbox', { name: 'Quick add' });

  await input.fill('file the return first Monday of every quarter at 9am');
  await expect(page.getByRole('status')).toContainText('first Monday in January, April, July and October');
  await expect(page.getByRole('status')).toContainText(/Apr 5 · .*Jul 5 · .*Oct 4/);

  const text = 'water the ferns every day except holidays';
  await input.fill(text);
  await expect(page.getByRole('status')).toContainText('could not read “every day except holidays”');
  await input.press('Enter');
  await expect
    .poll(async () => (await tend.call('todos.list')).rows)
    .toMatchObject([{ description: text, due: null }]);
});

test('a repeat typed into a reminder is read from today', async ({ tend }) => {
  await tend.launch();
  const { id } = await tend.call('items.add', {
    kind: 'reminder',
    description: 'Pay the card',
    due: '2027-04-01',
  });
  const page = await tend.show('window', { page: 'reminders', id });

  await addField(page, 'Repeat');
  await page.getByRole('combobox', { name: /repeat/i }).fill('every 15th');
  await page.keyboard.press('Enter');

  await expect.poll(async () => (await tend.call('items.get', { id })).item.due).toBe('2027-03-15');
});

test('pasted lines become that many items, or one with notes', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('add');
  const input = page.getByRole('textbox', { name: 'Quick add' });
  const todos = async () => (await tend.call('todos.list')).rows;

  await input.fill('pack for the trip\n- socks\n- map');
  await expect(page.getByRole('option').first()).toHaveText('Add 3 items');
  await input.press('Enter');
  await expect.poll(todos).toHaveLength(3);
  await expect.poll(() => tend.isVisible('add')).toBe(false);
  await tend.call('history.undo');

  await tend.show('add');
  await input.fill('pack for the trip\n- socks\n- map');
  await input.press('ArrowDown');
  await input.press('Enter');
  await expect.poll(todos).toMatchObject([{ description: 'pack for the trip', notes: '- socks\n- map' }]);
});

test('a time alone leaves each of several items on its day', async ({ tend }) => {
  await tend.launch();
  for (const due of ['2027-04-01', '2027-04-02T09:00'])
    await tend.call('items.add', { kind: 'reminder', description: 'Pay', due });
  const page = await tend.show('window', { page: 'reminders', id: 'REM-1' });
  await page
    .getByText('Pay', { exact: true })
    .nth(1)
    .click({ modifiers: ['ControlOrMeta'] });
  await page.keyboard.press('d');
  await page.keyboard.type('half past 4');
  await expect(page.getByText('Each keeps its day')).toBeVisible();
  await page.keyboard.press('Enter');

  await expect
    .poll(async () => (await tend.call('reminders.list')).rows.map(({ due }) => due))
    .toEqual(['2027-04-01T16:30', '2027-04-02T16:30']);
});
