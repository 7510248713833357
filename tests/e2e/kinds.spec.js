import { chooseAction } from '../support/details.js';
import { expect, test } from '../support/electron.js';

const NOW = '2027-03-10T15:00:00Z';

const partsOf = (window) => ({
  details: window.getByRole('region', { name: 'Details', exact: true }).first(),
  heading: window.getByRole('heading', { level: 1 }),
  cursor: window.locator('.list-row[data-cursor="true"]'),
});

test('a todo turns into a reminder and back, and the details follow it', async ({ tend }) => {
  await tend.launch({ now: NOW });
  for (const description of ['Alpha', 'Bravo', 'Charlie'])
    await tend.call('items.add', { description, due: '2027-03-10' });
  const window = await tend.show('window', { page: 'todos', id: 'TODO-2' });
  const { details, heading, cursor } = partsOf(window);
  async function expectOpen(page, id) {
    await expect(heading).toHaveText(page);
    await expect(details).toHaveAttribute('data-record', id);
    await expect(cursor).toHaveAttribute('data-record', id);
    await expect(window.getByRole('grid')).toBeFocused();
  }
  await expectOpen('Todos', 'TODO-2');

  await test.step('the key converts, and Undo takes the new id back', async () => {
    await window.keyboard.press('Shift+K');
    await expect(window.getByText('“Bravo” is now the reminder REM-1')).toBeVisible();
    await expectOpen('Reminders', 'REM-1');
    await window.getByRole('button', { name: 'Undo', exact: true }).first().click();
    await expect(heading).toHaveText('Todos');
    await expect(details).toHaveAttribute('data-record', 'TODO-2');
    await window.keyboard.press('ControlOrMeta+Shift+z');
    await expect(details).toHaveAttribute('data-record', 'REM-1');
  });

  await test.step('the old id opens it, and the action menu turns it back', async () => {
    await tend.show('window', { page: 'upcoming' });
    await tend.show('window', { page: 'todos', id: 'TODO-2' });
    await expectOpen('Reminders', 'REM-1');
    await window.keyboard.press('.');
    await window.getByRole('option', { name: /Turn into a todo/ }).click();
    await expectOpen('Todos', 'TODO-2');
  });

  await test.step('a list of both kinds keeps its place, and converts several rows', async () => {
    await tend.show('window', { page: 'today', id: 'TODO-2' });
    await expectOpen('Today', 'TODO-2');
    await window.keyboard.press('Shift+K');
    await expectOpen('Today', 'REM-1');
    await window.keyboard.press('ControlOrMeta+a');
    await window.getByText('3 selected').waitFor();
    await window.keyboard.press('Shift+K');
    await expect(window.getByText('2 items are now reminders: REM-2, REM-3')).toBeVisible();
    expect((await tend.call('todos.list')).total).toBe(0);
  });
});

test('a reminder is planned, grouped and starred, and a todo is dismissed', async ({ tend }) => {
  await tend.launch({ now: NOW });
  const { id } = await tend.call('items.add', { kind: 'reminder', description: 'Book the van' });
  const todo = await tend.call('items.add', { description: 'Sell the sofa', due: '2027-03-12T09:30' });
  const window = await tend.show('window', { page: 'reminders', id });
  const { details, cursor } = partsOf(window);
  await expect(window.getByRole('grid')).toBeFocused();

  await window.keyboard.press('t');
  await expect(cursor).toContainText('Planned today');
  await window.keyboard.press('f');
  await expect(cursor.getByRole('img', { name: 'Starred' })).toBeVisible();
  await window.keyboard.press('Shift+L');
  await window.getByRole('combobox', { name: 'Workstream', exact: true }).fill('Move house');
  await window.keyboard.press('Enter');
  await expect(details.getByRole('button', { name: 'Workstream: Move house' })).toBeVisible();
  await window.getByRole('navigation').getByRole('button', { name: 'Move house 0/1' }).click();
  await expect(window.getByRole('row', { name: /Book the van/ })).toBeVisible();

  await tend.show('window', { page: 'today', id });
  await expect(window.getByRole('rowheader', { name: 'Today' })).toBeVisible();
  await expect(cursor).toContainText('Book the van');
  await window.keyboard.press('Shift+T');
  await window.getByRole('option', { name: 'Someday' }).click();
  await tend.show('window', { page: 'someday' });
  await expect(window.locator('.row-title')).toHaveText(['Book the van']);

  await tend.show('window', { page: 'todos', id: todo.id });
  await chooseAction(window, 'Dismiss');
  await expect(details.locator('.chips-note')).toContainText('Dismissed');
  expect((await tend.call('items.get', { id: todo.id })).item).toMatchObject({ dismissed: true });
});
