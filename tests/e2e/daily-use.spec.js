import { expect, test } from '../support/electron.js';

const clipboardOf = (tend) => tend.electron.evaluate(({ clipboard }) => clipboard.readText());

async function withTodos(tend) {
  await tend.launch();
  for (const description of ['One', 'Two', 'Three']) await tend.call('items.add', { description });
  return tend.show('window', { page: 'todos' });
}

test('the first run welcomes, leads to each connection, and is not shown again', async ({ tend }) => {
  await tend.launch();
  const window = await tend.page('window');
  await expect(window.getByText('Shift Space')).toBeVisible();
  await window.getByRole('button', { name: 'Connect Slack' }).click();
  await expect(window.getByRole('heading', { name: 'Slack' })).toBeInViewport();
  await tend.relaunch({ args: ['--show=window'] });
  await expect((await tend.page('window')).getByRole('heading', { level: 1 })).toHaveText('Today');
});

test('the palette acts on the whole selection, which Upcoming then shows by day', async ({ tend }) => {
  const window = await withTodos(tend);
  await window.getByRole('row', { name: /Three/ }).waitFor();
  await window.getByRole('grid').press('ControlOrMeta+a');
  await expect(window.getByText('3 selected')).toBeVisible();
  await window.keyboard.press('ControlOrMeta+k');
  await window.getByRole('combobox', { name: /Search/ }).fill('reschedule');
  await window.keyboard.press('Enter');
  await window.getByRole('option', { name: /Tomorrow/ }).click();
  await window.getByRole('button', { name: 'Upcoming' }).click();
  await expect(window.getByRole('rowheader')).toHaveText([/^Tomorrow/]);
  await expect(window.getByRole('gridcell')).toHaveCount(3);
});

test('the application menu copies the standup note', async ({ tend }) => {
  await (await withTodos(tend)).getByRole('grid').waitFor();
  await tend.call('items.setArea', { ids: ['TODO-2'], domain: 'work' });
  await tend.call('items.complete', { ids: ['TODO-2'] });
  await tend.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap(({ submenu }) => submenu.items)
      .find(({ label }) => label === 'Copy the standup note')
      .click(),
  );
  await expect.poll(() => clipboardOf(tend)).toContain('Done since yesterday\n- Two');
});

test('a row has a native context menu', async ({ tend, desktop }) => {
  const window = await withTodos(tend);
  await window.getByText('Two').click({ button: 'right' });
  await expect.poll(desktop.hasMenu).toBe(true);
  for (const key of ['Down', 'Return']) desktop.press(key);
  await expect(window.getByText('Completed “Two”')).toBeVisible();
});
