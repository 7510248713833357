import { checkAccessibility } from '../support/axe.js';
import { calendarFixture } from '../support/calendar.js';
import { expect, test } from '../support/electron.js';

const itemOf = async (tend, id) => (await tend.call('items.get', { id })).item;

test('the review is offered in Today, and goes through its steps by key', async ({ tend }) => {
  await tend.launch({ now: '2027-02-01T15:00:00Z' });
  for (const fields of [
    { description: 'Kitchen', type: 'Workstream' },
    { description: 'Sign-off on the data agreement', status: 'waiting on Legal' },
    { description: 'Look into standing desks' },
    { description: 'File the expenses', due: '2027-03-01' },
    { description: 'Learn Welsh', planned: 'someday' },
    { description: 'Write the design doc', planned: '2027-03-10' },
  ])
    await tend.call('items.add', fields);
  await tend.relaunch({ now: '2027-03-08T15:00:00Z' });
  await tend.call('calendar.addFile', { path: calendarFixture('google') });
  await tend.call('capture.add', { text: 'buy stamps' });
  const page = await tend.show('window', { page: 'today' });
  await expect(page.getByRole('row', { name: /Sign-off/ })).toContainText(
    /Chase.*Legal has had it for 25 working days/,
  );
  await page.getByRole('button', { name: 'Weekly review…' }).click();

  const dialog = page.getByRole('dialog', { name: 'Weekly review' });
  async function answer(title, key) {
    await expect(dialog.locator('.walk-title')).toContainText(title);
    await page.keyboard.press(key);
  }
  await checkAccessibility(page, 'the review');
  await answer('stamps', 's');
  await answer('File the expenses', 'Shift+ArrowRight');
  await answer('Kitchen', 'n');
  await page.getByLabel('Step', { exact: true }).fill('Measure the wall');
  await page.keyboard.press('Enter');
  await answer('Sign-off', 'n');
  await answer('Look into standing desks', 'e');
  await expect(dialog).toContainText(/Someday.*1 of 1/);
  await answer('Learn Welsh', 't');
  await expect(dialog).toContainText(/The week ahead.*Write the design doc.*Design review/);
  await checkAccessibility(page, 'the week ahead');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('button', { name: 'Not this week' })).toBeHidden();
  await expect(page.getByRole('row', { name: /Sign-off/ })).toBeHidden();
  expect(await tend.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    'Hi Legal, is there any news on “Sign-off on the data agreement”?',
  );
  expect((await itemOf(tend, 'TODO-5')).planned).toBe('2027-03-08');

  await tend.show('window', { page: 'upcoming' });
  await expect(page.getByRole('row', { name: /10 March|March 10/ })).toContainText('Design review');
  await checkAccessibility(page, 'Upcoming');
});

test('the review takes typing, keeps a wait quiet, and has one Undo across its steps', async ({ tend }) => {
  await tend.launch({ now: '2027-03-01T15:00:00Z' });
  await tend.call('workstreams.add', { title: 'Kitchen' });
  await tend.call('items.add', { description: 'Order tiles', workstream: 'TODO-1' });
  await tend.call('capture.add', { text: 'contract sign-off waiting on Legal' });
  await tend.call('items.add', {
    description: 'Lay the floor',
    workstream: 'TODO-1',
    wait: { event: 'done', on: 'TODO-2' },
  });
  await tend.call('capture.add', { text: 'fix the gate' });
  await tend.relaunch({ now: '2027-03-12T15:00:00Z' });
  const page = await tend.show('window', { page: 'today' });
  await page.getByRole('button', { name: 'Weekly review…' }).click();
  const walk = page.locator('.walk');
  async function planForTuesday() {
    await expect(walk).toContainText('1 of 1fix the gate');
    await expect(walk).toBeFocused();
    await page.keyboard.press('Shift+T');
    await page.keyboard.type('tue\n');
    await expect(walk.locator('.walk-title')).toContainText('contract');
    await expect(walk.getByRole('status')).toHaveText('Planned “fix the gate” for Tuesday');
    await expect(page.getByText('Undo', { exact: true })).toHaveCount(1);
  }
  await planForTuesday();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await itemOf(tend, 'TODO-5')).planned).toBeNull();
  await planForTuesday();

  await page.keyboard.press('e');
  await expect(walk).toContainText(/Kitchen.*Lay the floor.*Waits until “Order tiles” is done/);
  await expect(walk).not.toContainText('Copy a nudge');
  expect((await itemOf(tend, 'TODO-3')).move).toBe('theirs');
});

test('the standup offers what has no area, and one key includes it', async ({ tend }) => {
  await tend.launch();
  for (const description of ['Send board deck', 'See the doctor'])
    await tend.call('items.add', { description, done: '2027-03-10' });
  const page = await tend.show('window', { page: 'logbook' });
  await page.getByRole('button', { name: 'Standup note' }).click();
  const offered = page.getByRole('region', { name: 'Not in the note' }).getByRole('listitem');
  await expect(offered).toHaveCount(2);
  await checkAccessibility(page, 'the standup');
  await page.keyboard.press('w');
  await expect(offered).toHaveCount(1);
  await page.keyboard.press('l');
  await expect(offered).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Standup note' }).getByRole('listitem')).toHaveText([
    'Send board deck',
  ]);
});
