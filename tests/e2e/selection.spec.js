import { expect, test } from '../support/electron.js';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });
const details = (page) => page.getByRole('region', { name: 'Details' });
const itemOf = async (tend, id) => (await tend.call('items.get', { id })).item;

async function openByPalette(page, text, option = text) {
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(text);
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(option);
  await page.keyboard.press('Enter');
}

/** The details, the cursor and the keyboard are all on this item, and its row is in view. */
async function expectShown(page, title) {
  await expect(details(page).getByLabel('Title')).toHaveValue(title);
  await expect(page.getByRole('row', { selected: true })).toContainText(title);
  await expect(row(page, title)).toBeInViewport();
  await expect(page.getByRole('grid')).toBeFocused();
}

test('keys act on the item that is shown, however it was reached', async ({ tend }) => {
  await tend.launch();
  for (let number = 1; number <= 150; number++)
    await tend.call('items.add', { description: `Task ${number}.` });
  const page = await tend.show('window', { page: 'todos' });
  const done = async () => (await tend.call('todos.list', { show: 'done' })).rows.map(({ id }) => id).sort();

  await test.step('a range reaches rows that are off screen, and shrinks', async () => {
    const bar = page.getByRole('toolbar', { name: 'Selected items' });
    await page.getByText('Task 1.').click();
    await page.getByRole('grid').evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await page.getByText('Task 150.').click({ modifiers: ['Shift'] });
    await expect(bar).toContainText('150 selected');
    await expect(details(page)).toBeHidden();
    await page.keyboard.press('Home');
    await expect(row(page, 'Task 1.')).toBeVisible();
    for (const key of ['Down', 'Down', 'Down', 'Up']) await page.keyboard.press(`Shift+Arrow${key}`);
    await expect(bar).toContainText('3 selected');
    await tend.call('items.remove', { ids: ['TODO-2'] });
    await expect(bar).toContainText('2 selected');
  });

  await test.step('by the palette, past marked rows', async () => {
    await openByPalette(page, 'Task 120.');
    await expectShown(page, 'Task 120.');
    await page.keyboard.press('Space');
    await expect.poll(done).toEqual(['TODO-120']);
    await expectShown(page, 'Task 121.');
  });

  await test.step('by “work on”, past a filter', async () => {
    await page.getByRole('searchbox').fill('77');
    await page.getByText('Task 77.').click();
    const quickAdd = await tend.show('add');
    await quickAdd.getByLabel('Quick add').fill('work on TODO-24');
    await quickAdd.keyboard.press('Enter');
    await expectShown(page, 'Task 24.');
    await page.keyboard.press('Space');
    await expect.poll(done).toEqual(['TODO-120', 'TODO-24']);
    await expectShown(page, 'Task 25.');
  });

  await test.step('a held key acts once, and a jump takes the details along', async () => {
    await page.keyboard.down('Space');
    await expectShown(page, 'Task 26.');
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.keyboard.press('End');
    await expectShown(page, 'Task 150.');
    expect(await done()).toEqual(['TODO-120', 'TODO-24', 'TODO-25']);
  });

  await test.step('a done todo, a related reminder, and an item that has no row on its page', async () => {
    await tend.call('items.add', { kind: 'reminder', description: 'Chase it', todoId: 'TODO-120' });
    await openByPalette(page, 'Task 120.');
    await expectShown(page, 'Task 120.');
    await details(page).getByRole('button', { name: 'Chase it' }).click();
    await expectShown(page, 'Chase it');
    await tend.show('window', { page: 'today', id: 'TODO-9' });
    await expect(details(page).getByLabel('Title')).toHaveValue('Task 9.');
    await page.keyboard.press('f');
    await expect.poll(() => itemOf(tend, 'TODO-9')).toMatchObject({ starred: true });
  });

  await test.step('what search finds in Trash opens there', async () => {
    await tend.call('items.add', { description: 'Tickets to Łódź' });
    await tend.call('items.remove', { ids: ['TODO-151'] });
    await tend.show('window', { page: 'todos' });
    await page.getByRole('searchbox').fill('lodz');
    await page.getByRole('button', { name: '1 match in Trash' }).click();
    await expect(row(page, /Task|Tickets/)).toHaveText([/Tickets/]);
    await page.getByRole('button', { name: /^Todos/ }).click();
    await openByPalette(page, 'tikcets', 'Close match · In Trash');
    await expectShown(page, 'Tickets to Łódź');
    await page.keyboard.press('r');
    await expect.poll(() => itemOf(tend, 'TODO-151')).toMatchObject({ trashedAt: null });
  });
});

test('Approvals keeps the user’s ticks, typing and edits', async ({ tend }) => {
  await tend.launch();
  const changes = [];
  for (const title of ['Alpha', 'Bravo', 'Charlie']) {
    const { id } = await tend.call('items.add', {
      kind: 'reminder',
      description: title,
      labels: ['home', 'work'],
    });
    changes.push({
      verb: 'update_reminder',
      target: id,
      payload: { labels: ['work'] },
      reason: 'It is work',
    });
  }
  await tend.call('board.propose', { changes });
  const page = await tend.show('window', { page: 'approvals' });
  const pending = async () => (await tend.call('proposals.list')).rows.map(({ target }) => target);

  await test.step('ticks outlast a visit to another page', async () => {
    for (const title of ['Alpha', 'Bravo']) await row(page, title).getByRole('checkbox').click();
    await page.getByRole('button', { name: 'Activity' }).click();
    await page.getByRole('button', { name: /^Approvals/ }).click();
    await expect(page.getByRole('button', { name: 'Approve 1' })).toBeVisible();
  });

  await test.step('the details follow the cursor', async () => {
    await row(page, 'Alpha').locator('.row-title').click();
    await page.keyboard.press('ArrowDown');
    await expectShown(page, 'Bravo');
  });

  await test.step('a text field keeps its editing keys', async () => {
    const notes = details(page).getByRole('textbox', { name: 'Notes' });
    await notes.pressSequentially('one two');
    await notes.press('Control+Backspace');
    await expect(notes).toHaveValue('one ');
    await notes.press('Control+a');
    await notes.press('Backspace');
    await notes.press('Control+z');
    await expect(notes).toHaveValue('one ');
    await notes.press('Control+Enter');
    expect(await pending()).toEqual(expect.arrayContaining(['REM-1', 'REM-3']));
  });

  await test.step('editing the labels withdraws the proposal about them', async () => {
    await tend.call('items.update', { id: 'REM-3', labels: ['home'] });
    await expect(row(page, 'Charlie')).toBeHidden();
    expect(await pending()).not.toContain('REM-3');
    expect((await itemOf(tend, 'REM-3')).labels).toEqual(['home']);
  });
});

test('a double click removes one step, and a trigger neither takes nor cuts a todo', async ({ tend }) => {
  await tend.launch();
  const checklist = ['A', 'B', 'C'].map((title) => ({ title }));
  const { id } = await tend.call('items.add', { description: 'Pack', checklist });
  await tend.call('lists.create', { name: 'books', triggers: ['read X'] });
  const page = await tend.show('window', { page: 'todos', id });
  await page.getByLabel('Step 1').hover();
  await page.getByRole('button', { name: 'Remove A' }).dblclick();
  await page.getByRole('checkbox', { name: 'C', exact: true }).click();
  await expect
    .poll(async () => (await itemOf(tend, id)).checklist)
    .toMatchObject([{ title: 'B' }, { title: 'C', done: true }]);

  await page.getByRole('button', { name: /^Today/ }).click();
  const box = page.getByRole('textbox', { name: 'Quick add' });
  for (const line of ['give Sam read access to the repo', 'Read the RFC by friday p1', 'read the logs']) {
    await box.fill(line);
    await box.press('Enter');
    await expect(box).toHaveValue('');
  }
  await openByPalette(page, 'the logs');
  await expect(page.getByRole('row', { selected: true })).toHaveText('the logs');
  await page.keyboard.press('m');
  await page.getByRole('option', { name: 'Todos' }).click();
  await expect
    .poll(async () => (await tend.call('todos.list', { sort: 'newest' })).rows.map(({ title }) => title))
    .toEqual(['read the logs', 'Read the RFC', 'give Sam read access to the repo', 'Pack']);
});

test('a key right after Ctrl+A acts on every row, and Undo gives the same count', async ({ tend }) => {
  await tend.launch();
  for (let number = 1; number <= 80; number++)
    await tend.call('items.add', { description: `Task ${number}.`, priority: number > 70 ? 'P1' : 'P3' });
  const page = await tend.show('window', { page: 'todos' });
  await page.getByText('Task 71.').click();

  const letThrough = await tend.holdCalls();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('1');
  await letThrough();
  await expect(page.getByText('Set 80 items to P1')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText(/^Undone: .* 80 items$/)).toBeVisible();

  await page.getByText('Task 71.').click();
  await page.keyboard.press('1');
  await expect(page.getByText('Set “Task 71.” to P1')).toBeVisible();
  await expect(page.locator('.toast').getByRole('button', { name: 'Undo' })).toBeHidden();
});

test('the palette says how many more match, and opens a deleted item’s Logbook line', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { kind: 'reminder', description: 'Boiler' });
  await tend.call('items.complete', { ids: ['REM-1'] });
  await tend.call('trash.empty');
  for (let number = 1; number <= 35; number++)
    await tend.call('items.add', { description: `Boiler part ${number}` });
  const page = await tend.show('window', { page: 'todos' });
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('boiler');
  await expect(page.getByRole('dialog')).toContainText('6 more.');
  await expect(page.getByRole('dialog').getByRole('option').first()).toHaveText(/^BoilerLogbook/);
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('grid', { name: 'Logbook' }).getByRole('row', { selected: true }),
  ).toContainText('Boiler');
});

test('a todo that Tend has moved to Trash says when it was done', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { description: 'Old' });
  await tend.call('items.update', { id: 'TODO-1', done: '2027-02-04' });
  await tend.relaunch({ now: '2027-03-11T15:00:00Z' });
  const page = await tend.show('window', { page: 'trash' });
  await expect(row(page, 'Old')).toContainText('Done 35 days ago');
});
