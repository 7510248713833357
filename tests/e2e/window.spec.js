import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addField, chooseAction } from '../support/details.js';
import { expect, test } from '../support/electron.js';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

async function importTable(tend, page, rows) {
  const path = join(tend.home, 'TODO.md');
  writeFileSync(
    path,
    ['| ID | Description | Type | Status | Priority | Due | Done |', '|--|--|--|--|--|--|--|', ...rows].join(
      '\n',
    ),
  );
  await tend.answerFilePicker(path);
  await page.getByRole('button', { name: 'Import a file…' }).click();
}

test('a TODO.md is previewed and imported, shows as typed, and is there after a restart', async ({
  tend,
}) => {
  await tend.launch();
  const page = await tend.show('window');
  await importTable(tend, page, [
    '| TODO-3 | acme/api#4 Return Vec<String> <img src=x> a \\|\\| b | PR | Approved | P1 | | |',
    '| TODO-8 | File taxes | General | | P2 | 2027-02-31 | |',
  ]);
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('2027-02-31');
  await page.getByRole('button', { name: 'Import 2 todos' }).click();
  await page.getByRole('button', { name: 'Go to Today' }).click();
  await expect(row(page, 'Merge Return Vec<String> <img src=x> a || b')).toBeVisible();

  await tend.relaunch();
  await expect(row(await tend.show('today'), 'Return Vec<String> <img src=x> a || b')).toContainText('api#4');
});

test('a todo is edited in place, removed, and restored from Trash', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  await page.getByRole('textbox', { name: 'Quick add' }).fill('tidy the runbook');
  await page.keyboard.press('Enter');
  await row(page, 'tidy the runbook').click();

  const detail = page.getByRole('region', { name: 'Details' });
  await detail.getByLabel('Title').fill('Rewrite the runbook');
  await addField(page, 'Checklist');
  await page.keyboard.type('Outline');
  await page.keyboard.press('Enter');
  await detail.getByRole('checkbox', { name: 'Outline' }).click();
  await detail.getByRole('textbox', { name: 'Notes' }).fill('**Bold** and <b>tags</b>');
  await addField(page, 'Deadline');
  await page.getByRole('combobox', { name: 'Deadline' }).fill('fri');
  await page.keyboard.press('Enter');
  await expect(row(page, 'Rewrite the runbook')).toContainText(/1\/1.*Due Friday/);
  await expect(detail.locator('.markdown')).toHaveText('Bold and <b>tags</b>');

  await chooseAction(page, /^Remove/);
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Trash', exact: true }).click();
  await row(page, 'Rewrite the runbook').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Trash is empty')).toBeVisible();
});

test('the popover completes, undoes and puts off by keyboard alone', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { description: 'First', priority: 'P0' });
  await tend.call('items.add', { description: 'Second', priority: 'P1' });
  const page = await tend.show('today');
  await expect(row(page, 'Second')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(row(page, 'First')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expect(row(page, 'First')).toBeVisible();
  await page.keyboard.press('s');
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.getByRole('option', { name: 'Next week' }).hover();
  await page.keyboard.press('Enter');
  // Undo has put the cursor back on the restored row.
  await expect(row(page, 'First')).toBeHidden();
  expect((await tend.call('items.get', { id: 'TODO-1' })).item.planned).toBe('2027-03-11');
});

test('a long list draws only what is on screen, and its end can be reached', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  await importTable(
    tend,
    page,
    Array.from({ length: 5000 }, (_, at) => `| TODO-${at + 1} | Task ${at + 1}. | General | | P3 | | |`),
  );
  await page.getByRole('button', { name: 'Import 5,000 todos' }).click();
  await expect(row(page, 'Task 1.')).toBeVisible();
  await page.getByRole('grid').press('End');
  await expect(row(page, 'Task 5000.')).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(50);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('4321');
  await expect(row(page, 'Task')).toHaveText([/Task 4321\./]);
});

test('quick-add highlights, turns a highlight back into text, keeps its draft, and lets an IME finish', async ({
  tend,
}) => {
  await tend.launch();
  const page = await tend.show('add');
  const field = page.getByRole('textbox', { name: 'Quick add' });
  await field.pressSequentially('watch the match on saturday');
  await expect(page.locator('mark')).toHaveText('on saturday');
  await field.press('Backspace');
  await expect(page.locator('mark')).toHaveCount(0);

  await tend.show('window');
  await tend.show('add');
  await expect(field).toHaveValue('watch the match on saturday');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true });
  await field.pressSequentially('!');
  await field.press('Enter');
  await expect(field).toHaveValue('');
  await expect
    .poll(async () => (await tend.call('todos.list')).rows)
    .toMatchObject([{ description: 'watch the match on saturday!', due: null }]);
});

test('typing is kept when the very next click edits the same record', async ({ tend }) => {
  await tend.launch();
  const { id } = await tend.call('items.add', {
    description: 'Pack',
    checklist: [{ title: 'A' }, { title: 'B' }],
  });
  const page = await tend.show('window', { page: 'todos', id });
  await page.getByLabel('Step 1').fill('A edited');
  await page.getByRole('checkbox', { name: 'B', exact: true }).click();
  await expect
    .poll(async () => (await tend.call('items.get', { id })).item)
    .toMatchObject({
      checklist: [{ title: 'A edited' }, { done: true }],
    });
});
