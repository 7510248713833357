import { stateOf } from '../../src-shared/records';
import { expect, test } from '../support/electron.js';

const closing = async (tend) => (await tend.call('sweep.todaysCloses')).closing;

test('an announced close counts as seen only on screen, and its close can be restored', async ({ tend }) => {
  await tend.launch();
  await tend.show('window', { page: 'todos' });
  for (const title of ['Club form', 'Gym form'])
    await tend.call('items.add', {
      kind: 'reminder',
      description: title,
      checklist: [{ title: 'Sign', done: true }],
    });
  await tend.call('sweep.run', { unattended: true });
  const popover = await tend.page('today');
  await expect(popover.getByText('2 close tomorrow: Club form, Gym form')).toBeAttached();
  await popover.evaluate(() => window.dispatchEvent(new Event('focus')));
  await tend.desktop('isShown');
  expect(await closing(tend)).toMatchObject([{ seen: false }, { seen: false }]);

  await tend.show('today');
  await popover.getByRole('button', { name: /2 close tomorrow/ }).click();
  await expect.poll(() => closing(tend)).toMatchObject([{ seen: true }, { seen: true }]);
  await popover.getByRole('button', { name: 'Keep open: Gym form' }).click();
  await expect.poll(() => closing(tend)).toHaveLength(1);

  await tend.relaunch({ now: '2027-03-11T15:00:00Z' });
  const page = await tend.show('window', { page: 'today' });
  const closed = page.getByRole('region', { name: 'Closed for you' });
  await expect(closed.getByRole('listitem')).toHaveText([/Club form/]);
  await closed.getByRole('button', { name: 'Restore: Club form' }).click();
  await expect(closed).toBeHidden();
  expect((await tend.call('reminders.list')).total).toBe(2);
});

test('completing a todo asks about its reminders, in the window and in quick-add', async ({ tend }) => {
  await tend.launch();
  const { id: todoId } = await tend.call('items.add', {
    description: 'Submit insurance claim',
    priority: 'P1',
  });
  await tend.call('items.add', {
    kind: 'reminder',
    description: 'Cancel the temporary cover',
    due: '2027-04-21',
    todoId,
  });
  await tend.call('items.add', { kind: 'reminder', description: 'Scan the receipts', todoId });
  const page = await tend.show('window', { page: 'today' });
  await page.getByRole('checkbox', { name: /Submit insurance claim/ }).click();
  await expect(page.getByText('Close these 2 reminders?')).toBeVisible();
  await page.getByRole('button', { name: 'Keep open: Cancel the temporary cover' }).click();
  await page.getByRole('button', { name: 'Close: Scan the receipts' }).click();
  await expect(page.getByRole('region', { name: 'Reminders that may be finished' })).toBeHidden();
  expect((await tend.call('reminders.list')).rows).toMatchObject([{ id: 'REM-1' }]);

  await tend.call('items.add', { description: 'Pack' });
  await tend.call('items.add', { kind: 'reminder', description: 'Buy tape', todoId: 'TODO-2' });
  const box = await tend.show('add');
  await box.keyboard.type('mark TODO-2 done');
  await box.keyboard.press('Enter');
  await box.getByRole('button', { name: 'Close: Buy tape' }).click();
  await expect.poll(async () => stateOf((await tend.call('items.get', { id: 'REM-3' })).item)).toBe('done');
});
