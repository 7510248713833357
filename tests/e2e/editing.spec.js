import { addField } from '../support/details.js';
import { expect, test } from '../support/electron.js';

async function openTodo(tend, fields) {
  await tend.launch();
  const { id } = await tend.call('items.add', { description: 'Pack', ...fields });
  const page = await tend.show('window', { page: 'todos', id });
  const stored = async () => (await tend.call('items.get', { id })).item;
  return { id, page, stored, detail: page.getByRole('region', { name: 'Details' }) };
}

test('text is saved while it is typed, keeps its line breaks, and is one step of Undo', async ({ tend }) => {
  const { page, detail, stored } = await openTodo(tend);
  const notes = detail.getByRole('textbox', { name: 'Notes' });
  await notes.pressSequentially('Socks');
  await expect.poll(stored).toMatchObject({ notes: 'Socks' });
  await page.keyboard.type('\n**Boots**');
  await expect.poll(stored).toMatchObject({ notes: 'Socks\n**Boots**' });
  await expect(notes).toBeFocused();
  await page.keyboard.type('\nHat');
  await page.keyboard.press('Escape');
  await expect.poll(() => detail.locator('.markdown').innerText()).toBe('Socks\nBoots\nHat');
  await expect(detail.getByText('Notes changed')).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect.poll(stored).toMatchObject({ notes: '' });

  const title = detail.getByLabel('Title');
  await title.fill('Pack the ');
  await expect.poll(stored).toMatchObject({ description: 'Pack the' });
  await page.keyboard.type('bags');
  await expect.poll(stored).toMatchObject({ description: 'Pack the bags' });
  await page.keyboard.press('Escape');
  await expect.poll(stored).toMatchObject({ description: 'Pack' });
  await expect(title).toHaveValue('Pack');
});

test('typing in the notes keeps what another program adds to them meanwhile', async ({ tend }) => {
  const { id, page, detail, stored } = await openTodo(tend);
  await detail.getByRole('textbox', { name: 'Notes' }).pressSequentially('Socks');
  await expect.poll(stored).toMatchObject({ notes: 'Socks' });
  await tend.call('items.update', { id, notes: 'Socks\n\nPassport', description: 'Pack well' });
  await expect(detail.getByLabel('Title')).toHaveValue('Pack well');
  await page.keyboard.type(', boots');
  await expect.poll(stored).toMatchObject({ notes: 'Socks, boots\n\nPassport' });
  await page.keyboard.type('\nHat');
  await page.keyboard.press('Escape');
  await expect.poll(stored).toMatchObject({ notes: 'Socks, boots\nHat\n\nPassport' });
  await expect(detail.locator('.markdown')).toContainText('Passport');
});

test('one click edits the notes, and the keys still act after a click on blank space', async ({ tend }) => {
  const { page, detail, stored } = await openTodo(tend, { notes: 'Socks' });
  await detail.getByRole('heading', { name: 'Notes' }).click();
  await page.keyboard.press('f');
  await expect.poll(stored).toMatchObject({ starred: true });
  await detail.locator('.markdown').click();
  await page.keyboard.type(' and hat');
  await expect.poll(stored).toMatchObject({ notes: 'Socks and hat', done: null });
});

test('a link needs no https://, and what is no link stays in the field', async ({ tend }) => {
  const { page, detail, stored } = await openTodo(tend);
  await addField(page, 'Link');
  await page.keyboard.type('example.com/list\n');
  await expect.poll(stored).toMatchObject({ links: ['https://example.com/list'] });
  await page.keyboard.type('the packing list\n');
  await expect(page.getByText('is not an http(s) address')).toBeVisible();
  await expect(detail.getByLabel('Add a link')).toHaveValue('the packing list');
});

test('Undo works on a chip, a blocked row says why once, and the history uses words', async ({ tend }) => {
  const { id, page, detail, stored } = await openTodo(tend, { type: 'Process', priority: 'P3' });
  await detail.getByLabel('Priority').click();
  await page.getByRole('option', { name: 'P1' }).click();
  await expect.poll(stored).toMatchObject({ priority: 'P1' });
  await page.keyboard.press('Control+z');
  await expect.poll(stored).toMatchObject({ priority: 'P3' });

  await tend.call('items.update', { id, status: '[BLOCKED] legal' });
  await expect(page.locator('.row-facts')).toHaveText('Waitinglegal');
  await tend.call('items.update', { id, due: '2027-03-12T15:00', description: 'Pack for 2027-03-20' });
  await expect(detail).toContainText(
    'Title: Pack → Pack for 2027-03-20 · Deadline: none → Mar 12, 2027, 3:00 PM',
  );
});

test('the popover keeps the keyboard when Undo refills it, and lists its keys', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { description: 'Only', priority: 'P0' });
  const page = await tend.show('today');
  await expect(page.getByRole('grid')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(page.getByText('Nothing needs you now')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Open Tend');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByText('Nothing needs you now')).toBeVisible();
});

test('after an error in a form, the keyboard is back in its field', async ({ tend }) => {
  await tend.launch();
  await tend.call('lists.create', { name: 'books' });
  const page = await tend.show('window', { page: 'new-list' });
  await page.getByLabel('Title').fill('Books');
  await page.getByRole('button', { name: 'Create', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('already');
  await expect(page.getByLabel('Title')).toBeFocused();
});

test('the page of a list, a label or a filter follows its name through Undo', async ({ tend }) => {
  await tend.launch();
  await tend.call('lists.create', { name: 'books', title: 'Books' });
  await tend.call('items.add', { description: 'Pack', labels: ['trip'] });
  const page = await tend.show('window', { page: 'todos' });
  const heading = page.getByRole('heading', { level: 1 });
  async function renameAndUndo(button, field, before) {
    await page.getByRole('button', { name: button }).click();
    await page.getByRole('dialog').getByLabel(field).fill('renamed');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.locator('[aria-current]')).toContainText(before === 'Books' ? before : 'renamed');
    await tend.call('history.undo');
    await expect(heading).toHaveText(before);
  }
  await page.getByRole('searchbox', { name: 'Filter' }).fill('pack');
  await page.getByRole('button', { name: 'Save as a view' }).click();
  await page.keyboard.type('Packing\n');
  await renameAndUndo('Rename…', 'Name', 'Packing');
  await tend.show('window', { page: 'label:trip' });
  await expect(heading).toHaveText('#trip');
  await renameAndUndo('Rename…', 'Name', '#trip');
  await tend.show('window', { page: 'list:books' });
  await renameAndUndo('Edit the list', 'File name', 'Books');
  await expect(page.getByText('Type an item above, or “in books')).toBeVisible();
});

test('an edit stays with its step while another program adds one above it', async ({ tend }) => {
  const { id, page, detail, stored } = await openTodo(tend, { checklist: [{ title: 'Socks' }] });
  const [socks] = (await stored()).checklist;
  await detail.getByLabel('Step 1').fill('Wool');
  await expect.poll(stored).toMatchObject({ checklist: [{ title: 'Wool' }] });
  await tend.call('items.update', { id, checklist: [{ title: 'Hat' }, { title: 'Wool' }] });
  await expect(detail.getByLabel('Step 2')).toBeFocused();
  await page.keyboard.type(' socks');
  await expect
    .poll(stored)
    .toMatchObject({ checklist: [{ title: 'Hat' }, { id: socks.id, title: 'Wool socks' }] });
  await detail.getByRole('button', { name: 'Remove Hat' }).click();
  await expect.poll(stored).toMatchObject({ checklist: [{ id: socks.id }] });
});
