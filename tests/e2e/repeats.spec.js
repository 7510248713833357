import { expect, test } from '../support/electron.js';

test('a repeat is skipped by its key, and dismissing it or clearing its date asks Skip or End', async ({
  tend,
}) => {
  await tend.launch();
  const repeat = { rule: 'FREQ=WEEKLY;BYDAY=TU', start: '2037-03-03' };
  const { id } = await tend.call('reminders.add', { title: 'Put the bins out', repeat });
  const reminder = async () => (await tend.call('items.get', { id })).item;
  await tend.call('items.complete', { ids: [id] });
  await tend.call('items.reschedule', { ids: [id], due: '2037-03-09' });
  const window = await tend.show('window', { page: 'reminders' });
  await window.getByRole('row', { name: /bins/ }).click();
  await expect(window.getByText(/This one was moved from/)).toBeVisible();
  await expect(window.getByText(/Last completed/)).toBeVisible();
  await window.keyboard.press('Shift+S');
  await expect.poll(reminder).toMatchObject({ dueAt: '2037-03-17' });

  await window.keyboard.press('x');
  await window.emulateMedia({ colorScheme: 'dark' });
  await window.waitForTimeout(400);
  await window.getByRole('button', { name: 'Skip this one' }).click();
  await expect.poll(reminder).toMatchObject({ dueAt: '2037-03-24', status: 'open' });

  await window.getByRole('button', { name: /Due / }).click();
  await window.getByRole('option', { name: 'No date' }).click();
  await window.getByRole('button', { name: 'End the series' }).click();
  await expect.poll(reminder).toMatchObject({ dueAt: null, repeat: null, status: 'open' });
});
