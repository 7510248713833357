import { stateOf } from '../../src-shared/records';
import { expect, test } from '../support/electron.js';

test('a repeat is skipped by its key, and dismissing it or clearing its date asks Skip or End', async ({
  tend,
}) => {
  await tend.launch();
  const repeat = { rule: 'FREQ=WEEKLY;BYDAY=TU', start: '2037-03-03' };
  const { id } = await tend.call('items.add', { kind: 'reminder', description: 'Put the bins out', repeat });
  const reminder = async () => (await tend.call('items.get', { id })).item;
  await tend.call('items.complete', { ids: [id] });
  await tend.call('items.reschedule', { ids: [id], due: '2037-03-09' });
  const window = await tend.show('window', { page: 'reminders' });
  await window.getByRole('row', { name: /bins/ }).click();
  await expect(window.getByText(/This one was moved from/)).toBeVisible();
  await expect(window.getByText(/Last completed/)).toBeVisible();
  await window.keyboard.press('Shift+S');
  await expect.poll(reminder).toMatchObject({ due: '2037-03-17' });

  await window.keyboard.press('x');
  await window.getByRole('button', { name: 'Skip this one' }).click();
  await expect.poll(reminder).toMatchObject({ due: '2037-03-24', done: null });

  await window.getByRole('button', { name: /Due / }).click();
  await window.getByRole('option', { name: 'No deadline' }).click();
  await window.getByRole('button', { name: 'End the series' }).click();
  await expect.poll(reminder).toMatchObject({ due: null, repeat: null, done: null });
});

test('skipping the repeats of a mixed selection is one step of undo', async ({ tend }) => {
  await tend.launch();
  const repeat = { rule: 'FREQ=WEEKLY;BYDAY=TU', start: '2037-03-03' };
  await tend.call('items.add', { kind: 'reminder', description: 'Put the bins out', repeat });
  await tend.call('items.add', { kind: 'reminder', description: 'Ring the vet', due: '2037-03-04' });
  const states = () =>
    Promise.all(
      ['REM-1', 'REM-2'].map(async (id) => {
        const { item } = await tend.call('items.get', { id });
        return `${stateOf(item)} ${item.due}`;
      }),
    );
  const window = await tend.show('window', { page: 'reminders' });
  await window.getByRole('row', { name: /bins/ }).click();
  await window.getByRole('row', { name: /vet/ }).click({ modifiers: ['Shift'] });
  await window.keyboard.press('x');
  await window.getByRole('button', { name: 'Skip this one' }).click();
  await expect.poll(states).toEqual(['open 2037-03-10', 'dismissed 2037-03-04']);
  await window.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(states).toEqual(['open 2037-03-03', 'open 2037-03-04']);

  await tend.call('items.skip', { ids: ['REM-1', 'REM-2'], others: 'clear-date' });
  expect(await states()).toEqual(['open 2037-03-10', 'open null']);
});
