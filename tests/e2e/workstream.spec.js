import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

const rowsOf = (window) => window.getByRole('gridcell');
const row = (window, text) => window.locator('.list-row').filter({ hasText: text });
const title = (window) => window.getByRole('textbox', { name: 'Title of the workstream' });

async function runCommand(window, words, option) {
  await window.keyboard.press('ControlOrMeta+k');
  await window.getByRole('dialog').getByRole('combobox').fill(words);
  await window.getByRole('option', { name: option }).click();
}

test('a workstream is made, filled and put in order on its page', async ({ tend }) => {
  test.slow();
  await tend.launch();
  const window = await tend.show('window', { page: 'today' });
  const box = window.getByRole('textbox', { name: 'Quick add' });
  const expectRows = (...texts) =>
    expect(rowsOf(window)).toHaveText(texts.map((text) => new RegExp(`^${text}`)));

  await window.getByRole('button', { name: 'New…' }).click();
  await window.getByRole('option', { name: /Workstream/ }).click();
  await window.getByRole('textbox', { name: 'Title' }).fill('work: Billing due 2099-03-31');
  await expect(window.getByRole('dialog')).toContainText('“Billing” · Work · Due');
  await window.keyboard.press('Enter');
  await expect(window.locator('.page-header')).toContainText(/Work.*due.*2099/);
  await expect(box).toHaveAttribute('placeholder', 'Add a step');
  await expect(window.getByText('No steps yet')).toBeVisible();
  await expect(box).toBeFocused();

  const lines = [
    '# Prepare',
    'Verify counts',
    'https://github.com/acme/billing/pull/80',
    '# Cut over',
    'Announce',
  ];
  for (const [at, line] of lines.entries()) {
    await box.fill(line);
    await box.press('Enter');
    await expect(rowsOf(window)).toHaveCount(at + 1);
  }
  await expectRows('Prepare', 'Verify counts$', 'billing#80', 'Cut over', 'Announce$');
  const [{ id }] = await tend.call('workstreams.list');

  await title(window).fill('Billing migration');
  await window.getByRole('textbox', { name: 'Goal' }).fill('One ledger');
  await box.focus();
  await expect
    .poll(async () => (await tend.call('items.get', { id })).item)
    .toMatchObject({ title: 'Billing migration', work: { goal: 'One ledger', pulls: [{}] } });

  await test.step('keys move a step across a heading, and a heading with its steps', async () => {
    await window.getByRole('grid').press('End');
    await window.keyboard.press('Alt+ArrowUp');
    await expectRows('Prepare', 'Verify', 'billing#80', 'Announce', 'Cut over');
    await window.keyboard.press('Alt+ArrowDown');
    await expectRows('Prepare', 'Verify', 'billing#80', 'Cut over', 'Announce');
    await window.keyboard.press('Home');
    await window.keyboard.press('Alt+ArrowDown');
    await expectRows('Cut over', 'Announce', 'Prepare', 'Verify', 'billing#80');
    await window.keyboard.press('Alt+ArrowUp');
    await expectRows('Prepare', 'Verify', 'billing#80', 'Cut over', 'Announce');
  });

  await test.step('a pull request is dragged, opened and removed', async () => {
    await row(window, 'billing#80').dragTo(row(window, 'Announce'));
    await expectRows('Prepare', 'Verify', 'Cut over', 'Announce', 'billing#80');
    await row(window, 'billing#80').click();
    await expect(window.getByRole('region', { name: 'Details' })).toContainText('Not checked');
    await checkAccessibility(window, 'a pull request of a workstream');
    await window.keyboard.press('Delete');
    await expectRows('Prepare', 'Verify', 'Cut over', 'Announce');
    await expect(window.getByRole('alert')).toHaveCount(0);
  });

  await test.step('headings are renamed, added and removed', async () => {
    await window.getByRole('grid').press('Home');
    await window.keyboard.press('Enter');
    await window.getByRole('textbox', { name: 'Heading' }).fill('Before');
    await window.keyboard.press('Enter');
    await expectRows('Before', 'Verify', 'Cut over', 'Announce');
    await expect(window.getByRole('grid')).toBeFocused();
    await window.keyboard.press('End');
    await window.keyboard.press('h');
    await window.getByRole('dialog').getByRole('textbox').fill('After');
    await window.keyboard.press('Enter');
    await expectRows('Before', 'Verify', 'Cut over', 'After', 'Announce');
    await row(window, 'Cut over').hover();
    await row(window, 'Cut over').getByRole('button', { name: 'Remove the heading' }).click();
    await expectRows('Before', 'Verify', 'After', 'Announce');
  });

  await test.step('what is done folds away', async () => {
    await window.getByRole('grid').press('End');
    await window.keyboard.press('Space');
    await expectRows('Before', 'Verify', 'After', ' ?1 done');
    await expect(window.locator('.page-header')).toContainText('1 of 2');
    await window.getByRole('button', { name: '1 done' }).click();
    await expectRows('Before', 'Verify', 'After', ' ?1 done', 'Announce');
  });

  await runCommand(window, 'duplicate project', 'Duplicate a workstream…');
  await expect(window.getByRole('dialog').getByRole('textbox')).toHaveValue('Billing migration');
  await window.keyboard.type('Payroll');
  await window.keyboard.press('Enter');
  await expect(title(window)).toHaveValue('Payroll');
  await expectRows('Before', 'Verify', 'After', 'Announce');
});

test('a workstream opens on its page from anywhere, and is removed and restored there', async ({ tend }) => {
  await tend.launch();
  const { id } = await tend.call('workstreams.add', { title: 'Kitchen' });
  await tend.call('items.add', { description: 'Order tiles', workstream: id });
  const window = await tend.show('window', { page: 'todos' });
  await expect(row(window, /^Order tiles/)).toContainText('Kitchen');

  await row(window, '0 of 1').click();
  await expect(title(window)).toHaveValue('Kitchen');
  await expect(rowsOf(window)).toHaveText(['Order tiles']);
  await tend.show('window', { page: 'today' });
  await runCommand(window, 'project', 'Go to Kitchen');
  await expect(title(window)).toHaveValue('Kitchen');
  await tend.show('window', { page: 'today', id });
  await expect(title(window)).toHaveValue('Kitchen');

  await window.getByRole('button', { name: 'Details of the workstream' }).click();
  const details = window.getByRole('region', { name: 'Details' });
  await expect(details).toContainText(id);
  await expect(details).not.toContainText(/Remaining work|Order tiles/);
  await window.getByRole('button', { name: 'Close details' }).click();

  await window.getByRole('button', { name: 'Actions of the workstream' }).click();
  await expect(window.getByRole('option', { name: 'Duplicate…' })).toBeVisible();
  await expect(window.getByRole('option', { name: 'Turn into a reminder' })).toHaveCount(0);
  await window.getByRole('option', { name: 'Remove', exact: true }).click();
  await expect(window.getByRole('dialog')).toContainText('1 step is still open');
  await window.getByRole('dialog').getByRole('button', { name: 'Remove the step too' }).click();
  await expect(window.getByText('This workstream is in Trash')).toBeVisible();
  expect((await tend.call('todos.list')).rows).toEqual([]);
  await window.getByRole('button', { name: 'Restore' }).click();
  await expect(rowsOf(window)).toHaveText(['Order tiles']);

  await tend.show('window', { page: 'workstream:TODO-99' });
  await expect(window.getByRole('alert')).toContainText('TODO-99');
});
