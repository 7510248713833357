import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

test('todos are labelled, grouped and filtered, and end up in the Logbook', async ({ tend }) => {
  test.slow();
  await tend.launch();
  await tend.call('items.add', { description: 'Read https://www.example.com/guides/hiring/scorecards?x=1' });
  let window = await tend.show('window', { page: 'todos' });
  const sidebar = () => window.getByRole('navigation');
  const title = () => window.getByRole('heading', { level: 1 });
  await expect(window.getByText('example.com/…/scorecards')).toBeVisible();
  await expect(sidebar().getByRole('heading')).toHaveCount(0);

  const box = window.getByRole('textbox', { name: 'Quick add' });
  await box.pressSequentially('Call Ana #hiring');
  await expect(window.getByRole('option', { name: 'New label “hiring”' })).toBeVisible();
  await checkAccessibility(window, 'label suggestions');
  for (const key of ['Tab', 'Enter']) await box.press(key);
  await sidebar().getByRole('button', { name: 'hiring 1' }).waitFor();
  await box.pressSequentially('Call Bo #hi');
  await box.press('Tab');
  await expect(box).toHaveValue('Call Bo #hiring ');
  await box.press('Enter');
  await sidebar().getByRole('button', { name: 'hiring 2' }).waitFor();

  for (const [key, name, text] of [
    ['l', 'Label', 'hiring'],
    ['Shift+L', 'Workstream', 'New team'],
  ]) {
    await window.getByRole('grid').press('ControlOrMeta+a');
    await window.getByText('3 selected').waitFor();
    await window.keyboard.press(key);
    await window.getByRole('combobox', { name, exact: true }).fill(text);
    await window.keyboard.press('Enter');
    await expect(window.getByText('3 selected')).toBeHidden();
  }

  await window.getByRole('combobox', { name: 'Labelled' }).selectOption('hiring');
  await window.getByRole('button', { name: 'Save as a view…' }).click();
  await window.getByRole('textbox', { name: /Name/ }).fill('Interviews');
  await window.keyboard.press('Enter');
  await expect(title()).toHaveText('Interviews');
  await expect(window.getByRole('gridcell')).toHaveCount(3);
  await expect(sidebar().getByRole('heading')).toHaveText(['Workstreams', 'Views']);
  await checkAccessibility(window, 'a saved filter');

  await sidebar().getByRole('button', { name: 'hiring 3' }).click();
  await expect(title()).toHaveText('#hiring');
  await window.getByRole('checkbox', { name: 'Complete Call Ana' }).click();
  await sidebar().getByRole('button', { name: 'New team 1/3' }).click();
  await expect(window.locator('.page-header').getByText('1 of 3')).toBeVisible();
  await checkAccessibility(window, 'a workstream');

  await sidebar().getByRole('button', { name: 'Logbook' }).click();
  await expect(window.getByRole('gridcell')).toHaveText([/Call Ana.*New team/]);
  await checkAccessibility(window, 'the Logbook');
  await window.getByRole('searchbox').fill('nothing like it');
  await expect(window.getByText('No line matches')).toBeVisible();
  await window.getByRole('button', { name: 'Standup note' }).click();
  await window
    .getByRole('button', { name: /^Include/ })
    .first()
    .click();
  await window.getByRole('button', { name: 'Copy for Slack' }).click();
  await expect
    .poll(() => tend.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('*New team*\n• Call Ana');
  await checkAccessibility(window, 'the note');

  await sidebar()
    .getByRole('button', { name: /^Todos/ })
    .click();
  await window.getByRole('combobox', { name: 'Sort' }).selectOption('title');
  await tend.relaunch();
  window = await tend.show('window', { page: 'todos' });
  await expect(window.getByRole('combobox', { name: 'Sort' })).toHaveValue('title');
});
