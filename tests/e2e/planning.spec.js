import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

test('a day is picked, planned, ordered and finished', async ({ tend }) => {
  test.slow();
  await tend.launch({ now: '2027-03-09T15:00:00Z' });
  const add = (description, fields) => tend.call('items.add', { description, ...fields });
  await add('Sketch the handover', { planned: '2027-03-09' });
  await add('Renew the certificate', { due: '2027-03-12', domain: 'work' });
  const { id } = await add('Read the proposal');
  await tend.call('items.add', {
    kind: 'reminder',
    description: 'Call the dentist',
    domain: 'life',
    due: '2027-03-10T15:30',
  });
  await tend.relaunch({ now: '2027-03-10T15:00:00Z' });
  const window = await tend.show('window', { page: 'today' });
  const row = (name) => window.getByRole('row', { name });
  const titles = window.locator('.row-title');

  await test.step('the pick waits without taking the keyboard', async () => {
    const offer = window.getByRole('button', { name: 'Plan your day' });
    await expect(offer).not.toBeFocused();
    await offer.click();
    const pick = window.getByRole('dialog', { name: 'Plan your day' });
    await expect(pick.getByRole('heading', { level: 3 })).toHaveText([
      '1 carried over',
      '1 nearly due',
      '1 new',
    ]);
    await pick.getByRole('checkbox', { name: /Renew/ }).check();
    await checkAccessibility(window, 'the pick');
    await pick.getByRole('button', { name: 'Plan for today' }).click();
    await expect(offer).toBeHidden();
  });

  await test.step('one key plans for today', async () => {
    await tend.show('window', { page: 'todos', id });
    await expect(window.getByRole('button', { name: '+ Add' })).toBeVisible();
    await expect(window.getByRole('grid')).toBeFocused();
    await window.keyboard.press('t');
    await expect(row(/Read/)).toContainText('Planned today');
    await tend.show('window', { page: 'today' });
    await expect(titles).toHaveText([/Renew/, /Sketch/, /Read/, /Call/]);
  });

  await test.step('rows move by drag and by key, and Undo moves them back', async () => {
    await row(/Read/).dragTo(row(/Renew/));
    await expect(titles).toHaveText([/Read/, /Renew/, /Sketch/, /Call/]);
    await row(/Read/).click();
    await window.keyboard.press('Alt+ArrowDown');
    await expect(titles).toHaveText([/Renew/, /Read/, /Sketch/, /Call/]);
    await window.keyboard.press('ControlOrMeta+z');
    await expect(titles).toHaveText([/Read/, /Renew/, /Sketch/, /Call/]);
  });

  await test.step('the calendar plans for a later day', async () => {
    await window.getByRole('button', { name: 'When: Today' }).click();
    await window.getByRole('option', { name: 'Pick a day…' }).click();
    await checkAccessibility(window, 'the date picker');
    await window.getByRole('button', { name: /March 18, 2027/ }).click();
    await expect(titles).toHaveText([/Renew/, /Sketch/, /Call/]);
    expect((await tend.call('items.get', { id })).item).toMatchObject({ planned: '2027-03-18', due: null });
  });

  await test.step('Today counts what is done, and remembers its area', async () => {
    await window.getByRole('checkbox', { name: 'Complete Sketch the handover' }).first().click();
    await window.getByRole('button', { name: '1 done' }).click();
    await expect(window.getByRole('dialog', { name: 'Finished today' })).toContainText('Sketch');
    await window.keyboard.press('Escape');
    await window.getByLabel('Show in Today').selectOption('work');
    await checkAccessibility(window, 'Today');
    await window.reload();
    await expect(titles).toHaveText([/Renew/]);
    await expect(window.locator('.page-header')).toContainText('1 more in life');
  });

  await test.step('the Someday page adds for someday', async () => {
    await tend.show('window', { page: 'someday' });
    await window.getByPlaceholder('Add something for someday').fill('Learn Zig');
    await window.keyboard.press('Enter');
    await expect(titles).toHaveText(['Learn Zig']);
  });

  await test.step('the popover has the Today section and the calendar', async () => {
    const popover = await tend.show('today');
    await expect(popover.getByRole('rowheader')).toHaveText(['Today']);
    await popover.keyboard.press('ArrowDown');
    await popover.keyboard.press('d');
    await expect(popover.getByRole('button', { name: /March 31, 2027/ })).toBeInViewport();
  });
});
