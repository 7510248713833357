import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/electron.js';

test('a folder chosen in Settings follows the window, and the window follows it', async ({ tend }) => {
  const folder = join(tend.home, 'notes');
  const books = join(folder, 'lists', 'books.md');
  mkdirSync(folder);
  await tend.launch();
  await tend.call('lists.create', { name: 'books', items: ['Emma'] });
  const window = await tend.show('window', { page: 'settings' });
  await tend.answerFilePicker(folder);
  await window
    .getByRole('region', { name: 'Markdown folder' })
    .getByRole('button', { name: 'Choose…' })
    .click();
  await expect(window.getByText('Last synced')).toBeVisible();

  await tend.show('window', { page: 'list:books' });
  appendFileSync(books, '- Ulysses\n');
  await window.getByText('Ulysses', { exact: true }).click();
  await window.keyboard.press('Space');
  await expect.poll(() => readFileSync(books, 'utf8')).toMatch(/\n- Emma\n$/);
});
