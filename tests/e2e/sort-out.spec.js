import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

const overdueTitles = async (tend) => (await tend.call('today.overdue')).rows.map(({ title }) => title);

test('older overdue items fold into a line, and are sorted out by key', async ({ tend }) => {
  test.slow();
  await tend.launch();
  const add = (description, due, fields) => tend.call('items.add', { description, due, ...fields });
  const chores = [
    'Book the boiler',
    'Return the drill',
    'Renew the permit',
    'Learn the banjo',
    'Call the bank',
  ];
  for (const [at, title] of chores.entries()) await add(title, `2027-03-0${at + 3}`);
  await add('Water the plants', '2027-03-08', { repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-08' } });
  for (let count = 1; count <= 25; count++) await add(`Step ${count}`, null, { planned: '2027-03-10' });
  const window = await tend.show('window', { page: 'today' });
  const line = window.getByRole('button', { name: /6 overdue\s?, the oldest by 7 days/ });

  await test.step('the line stays in sight and unfolds', async () => {
    await expect(line).toBeInViewport();
    await expect(window.getByRole('rowheader')).toHaveText(['Today']);
    await line.click();
    await expect(window.getByRole('row', { name: /Book the boiler/ })).toBeInViewport();
    await line.click();
  });

  await test.step('each key answers, and Undo goes back', async () => {
    await window.getByRole('button', { name: 'Sort out…' }).click();
    const title = window.locator('.walk-title');
    const press = async (key, next) => {
      await window.keyboard.press(key);
      await expect(title).toHaveText(next);
    };
    await expect(title).toHaveText('Book the boiler');
    await press('x', 'Return the drill');
    await press('ControlOrMeta+z', 'Book the boiler');
    await press('c', 'Return the drill');
    await press('t', 'Renew the permit');
    await checkAccessibility(window, 'Sort out');
    await window.keyboard.press('d');
    await expect(window.getByRole('option').first()).toBeVisible();
    await window.keyboard.press('Escape');
    await expect(window.locator('.walk')).toBeFocused();
    await window.keyboard.press('d');
    await expect(window.getByRole('combobox', { name: 'Deadline' })).toBeFocused();
    await window.keyboard.type('friday');
    await press('Enter', 'Learn the banjo');
    await press('s', 'Call the bank');
    await press('ArrowRight', 'Water the plants');
    await press('ArrowLeft', 'Call the bank');
    await press('ArrowRight', 'Water the plants');
    await window.keyboard.press('x');
    await expect(title).toBeHidden();
    await expect(window.getByText(/Dropped “Water the plants”\. Next: Monday/)).toBeVisible();
    expect(await overdueTitles(tend)).toEqual(['Call the bank']);
    expect((await tend.call('items.get', { id: 'TODO-3' })).item.due).toBe('2027-03-12');
  });

  await test.step('the popover sorts out too', async () => {
    for (const title of ['a', 'b', 'c']) await add(title, '2027-03-08');
    const popover = await tend.show('today');
    await popover.getByRole('button', { name: 'Sort out…' }).click();
    await expect(popover.locator('.walk')).toBeFocused();
    await popover.keyboard.press('c');
    await expect.poll(() => overdueTitles(tend)).toEqual(['a', 'b', 'c']);
  });
});

test('the overdue line accounts for the overdue rows above it', async ({ tend }) => {
  await tend.launch();
  for (const day of [1, 2, 3, 4, 9])
    await tend.call('items.add', { description: `Chore ${day}`, due: `2027-03-0${day}` });
  const window = await tend.show('window', { page: 'today' });
  await expect(window.getByRole('button', { name: /4 more overdue/ })).toBeVisible();
  await window.getByRole('button', { name: 'Sort out all 5…' }).click();
  await expect(window.locator('.walk-facts')).toContainText('1 of 5');
});

test('a sweep question is answered on its row in Today', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { kind: 'reminder', description: 'Pay the council tax', due: '2027-03-05' });
  await tend.call('sweep.run');
  const window = await tend.show('window', { page: 'today' });
  const row = window.getByRole('row', { name: /council tax/ });
  await row.hover();
  await expect(window.getByRole('navigation')).not.toContainText('Approvals');
  await row.getByRole('button', { name: 'I did it' }).click();
  await expect(row).toBeHidden();
  expect((await tend.call('proposals.list')).rows.filter(({ row }) => row === 'proposal')).toEqual([]);
});
