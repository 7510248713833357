import { expect, test } from '../support/electron.js';

const NOW = '2027-03-10T15:00:00Z';
const row = (window, text) => window.locator('.list-row').filter({ hasText: text });

test('a row does not repeat its page or its heading', async ({ tend }) => {
  await tend.launch({ now: NOW });
  const add = (description, more) => tend.call('items.add', { description, ...more });
  const { id } = await add('Call the bank', { due: '2027-03-10', notes: 'About the card' });
  await add('Pick up', { due: '2027-03-10T18:00' });
  await add('Write', { planned: '2027-03-10', due: '2027-03-12' });
  await add('Sign', { status: '[BLOCKED] Waiting on Legal' });

  const window = await tend.show('window', { page: 'today', id });
  await expect(row(window, 'Call the bank')).toHaveText('Call the bank');
  await expect(row(window, 'Call the bank').getByRole('img', { name: 'Due on this day' })).toBeVisible();
  await expect(window.getByRole('img', { name: 'Has a note' })).toHaveCount(1);
  await expect(row(window, 'Pick up')).toHaveText(/^Pick up6:00\sPM$/);
  await expect(row(window, 'Write')).toHaveText('WriteDue Friday');
  await expect(window.locator('.detail-header').getByRole('button')).toHaveCount(2);
  await expect(window.getByRole('region', { name: 'Details' })).toContainText('About the card');

  await tend.show('window', { page: 'upcoming' });
  await expect(row(window, 'Write')).toHaveText('Write');
  await tend.show('window', { page: 'todos' });
  await expect(row(window, 'Call the bank')).toHaveText('Call the bankDue today');
  await expect(row(window, 'Sign')).not.toContainText('P5');
});

test('a step is added under the heading of the chosen row', async ({ tend }) => {
  await tend.launch();
  const { id } = await tend.call('workstreams.add', { title: 'Billing' });
  const texts = ['# Prepare', 'Verify', '# Cut over', 'Announce'];
  await tend.call('capture.addPasted', { texts, lands: { workstream: id } });
  const window = await tend.show('window', { page: `workstream:${id}` });
  await row(window, 'Verify').click();
  await window.keyboard.press('n');
  await expect(window.getByPlaceholder('Add a step under “Prepare”')).toBeFocused();
  await window.keyboard.type('Back up');
  await window.keyboard.press('Enter');
  await expect(window.getByRole('gridcell')).toHaveText([
    'Prepare',
    'Verify',
    'Back up',
    'Cut over',
    'Announce',
  ]);
});

test('a workstream’s first word files a line, until Backspace makes it text', async ({ tend }) => {
  await tend.launch();
  await tend.call('workstreams.add', { title: 'Billing migration' });
  const window = await tend.show('window', { page: 'todos' });
  const box = window.getByRole('textbox', { name: 'Quick add' });
  await expect(row(window, 'Billing migration')).toBeVisible();
  await box.pressSequentially('write the runbook +billing');
  await box.press('Enter');
  await expect(row(window, /^write the runbook/)).toHaveText('write the runbookBilling migration');
  await box.pressSequentially('grep +billing');
  await box.press('Backspace');
  await box.press('Enter');
  await expect(row(window, /^grep/)).toHaveText('grep +billing');
});

test('the day’s pick shows the rest of what it counts', async ({ tend }) => {
  await tend.launch({ now: NOW });
  for (let at = 1; at <= 28; at++) await tend.call('items.add', { description: `Read part ${at}.` });
  await tend.quit();
  await tend.launch({ now: '2027-03-11T15:00:00Z' });
  const window = await tend.show('window', { page: 'today' });
  await window.getByRole('button', { name: 'Plan your day' }).click();
  await window.getByRole('checkbox', { name: 'Read part 1.' }).check();
  await window.getByRole('button', { name: 'Show 25 more' }).click();
  await window.getByRole('checkbox', { name: 'Read part 28.' }).check();
  await window.getByRole('button', { name: 'Plan for today' }).click();
  await expect(window.locator('.row-title')).toHaveText(['Read part 1.', 'Read part 28.']);
});
