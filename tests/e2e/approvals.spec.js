import { stateOf } from '../../src-shared/records';
import { expect, test } from '../support/electron.js';

test('a scheduled sweep notifies, and its batch is decided and undone by keyboard', async ({
  tend,
  desktop,
}) => {
  await tend.launch();
  await expect.poll(() => tend.call('sweep.runs')).toHaveLength(1);
  const add = (title, fields) => tend.call('items.add', { kind: 'reminder', description: title, ...fields });
  await add('Ski trip paperwork', { checklist: [{ title: 'Sign', done: true }] });
  await add('Your weekly newsletter is ready to view');
  await add('Maybe look into standing desks');
  await add('Pay the council tax by 15 March');

  await tend.relaunch({ now: '2027-03-30T15:00:00Z' });
  await expect(await tend.page('today').then((popover) => popover.getByText('3 to approve'))).toBeAttached();
  await desktop.clickNotification();
  const page = await tend.page('window');
  await expect(page.getByRole('region', { name: 'Closes tomorrow' })).toContainText('Ski trip paperwork');
  await page.getByRole('button', { name: 'Approvals' }).click();
  await page.getByRole('button', { name: 'Sweep now' }).click();
  await expect(page.getByRole('status')).toContainText('Closed “Ski trip paperwork”. Swept 4 reminders');
  await expect(page.getByText(/Swept 4 reminders.*auto mode/)).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveText([
    'Needs you',
    'Proposed by the sweep',
    'Closed for you',
  ]);

  const statuses = async () =>
    (await tend.call('reminders.list', { status: 'all' })).rows
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map(stateOf);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'v']) await page.keyboard.press(key);
  await expect(page.getByLabel('Close as').last()).toHaveValue('complete');
  await page.keyboard.press('Control+Enter');
  await expect.poll(statuses).toEqual(['done', 'dismissed', 'done', 'open']);
  await page.keyboard.press('Control+z');
  await expect.poll(statuses).toEqual(['done', 'open', 'open', 'open']);

  await page.getByRole('button', { name: 'I did it' }).click();
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect.poll(statuses).toEqual(['open', 'open', 'open', 'done']);
});

/** Approvals with three rows from the sweep, all ticked. */
async function openThreeProposals(tend) {
  await tend.launch();
  await expect.poll(() => tend.call('sweep.runs')).toHaveLength(1);
  for (const title of [
    'Your weekly newsletter is ready to view',
    'Maybe look into standing desks',
    'Maybe look into kayaks',
  ])
    await tend.call('items.add', { kind: 'reminder', description: title });
  await tend.relaunch({ now: '2027-03-30T15:00:00Z' });
  const page = await tend.show('window', { page: 'approvals' });
  await expect(page.getByRole('button', { name: 'Approve 3' })).toBeVisible();
  return page;
}

test('an unticked row and a switched verb hold across a restart and another sweep', async ({ tend }) => {
  let page = await openThreeProposals(tend);
  await page.getByLabel('Include Maybe look into kayaks').click();
  await page.getByLabel('Close as').first().selectOption('complete');
  await expect.poll(() => tend.call('proposals.batch')).toMatchObject([{}, {}, { ticked: false }]);

  await tend.relaunch({ now: '2027-03-31T15:00:00Z' });
  await tend.call('sweep.run');
  page = await tend.show('window', { page: 'approvals' });
  await page.getByRole('button', { name: 'Approve 2' }).click();
  await expect(page.getByText('Approved 2 proposals')).toBeVisible();
  const statusOf = async (id) => stateOf((await tend.call('items.get', { id })).item);
  expect(await Promise.all(['REM-1', 'REM-2', 'REM-3'].map(statusOf))).toEqual(['done', 'dismissed', 'open']);
  await expect(page.getByRole('button', { name: 'Approve 2' })).toBeHidden();
  await page.keyboard.press('Control+a');
  await expect(page.getByRole('button', { name: 'Approve 1' })).toBeVisible();
});

test('an answer has one word and one count on its button, in its toast and in Activity', async ({ tend }) => {
  const page = await openThreeProposals(tend);
  await page.getByRole('button', { name: 'Approve 3' }).click();
  await expect(page.getByText('Approved 3 proposals')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Undone: Approved 3 proposals')).toBeVisible();
  await page.getByRole('button', { name: 'Decline 3' }).click();
  await expect(page.getByText('Declined 3 proposals. Tend will not ask again.')).toBeVisible();
  await tend.show('window', { page: 'activity' });
  await expect(page.getByRole('row').filter({ hasText: 'Declined 3 proposals' })).toHaveCount(1);
});
