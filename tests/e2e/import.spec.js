import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from '../../scripts/setup/find-electron.js';
import { expect, test } from '../support/electron.js';

const FIXTURES = join(import.meta.dirname, '../fixtures');

test('a dropped folder and file are previewed in turn, and the export holds both', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Data' });
  const save = page.getByRole('button', { name: 'Export everything as JSON…' });
  await save.waitFor();
  const input = await page.context().newCDPSession(page);
  const files = [join(FIXTURES, 'lists'), join(FIXTURES, 'other-apps/todo.txt')];
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });

  await expect(page.getByText('This adds 2 lists and 4 list items.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'What was read' })).toContainText(/Seeds.*Chard.*Week/);
  await page.getByRole('button', { name: 'Import 6 items' }).click();
  await expect(page.getByText('This adds 3 workstreams, ')).toBeVisible();
  await page.getByRole('button', { name: 'Import 23 items' }).click();
  await expect(page.getByText('Imported 23 items')).toBeVisible();

  const path = join(tend.home, 'tend.json');
  await tend.answerFilePicker(path);
  await save.click();
  // The two finished tasks also have their lines in the Logbook.
  await expect(page.getByText('Exported 31 records')).toBeVisible();
  expect(await tend.call('import.preview', { path })).toMatchObject({ added: 0, skipped: 31 });
});

/** better-sqlite3 needs Electron's Node, so another process makes the database. */
function thingsBundle(folder, rows) {
  const maker = new URL('../support/things-database.js', import.meta.url);
  const script = `import('${maker}').then((made) => made.thingsDatabase(...${JSON.stringify([folder, rows])}).close())`;
  execFileSync(findElectron(), ['-e', script], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
  return join(folder, 'Things Database.thingsdatabase');
}

test('a Things database is previewed with its projects, which arrive as workstreams', async ({ tend }) => {
  const bundle = thingsBundle(tend.home, [
    { title: 'Kitchen', type: 1, area: 'Personal' },
    { title: 'Plumbing', type: 2, project: 'Kitchen' },
    {
      title: 'Order the sink',
      heading: 'Plumbing',
      deadline: '2037-03-20',
      when: '2037-03-01',
      reminder: '09:00',
    },
    { title: 'Measure the walls', project: 'Kitchen', tags: ['Errand'] },
    { title: 'Learn to sail', start: 2 },
    { title: 'Put the bins out', rule: { fu: 256, of: [{ wd: 1 }] } },
  ]);
  await tend.launch();
  const page = await tend.show('window', { page: 'settings', id: 'Data' });
  await tend.answerFilePicker(bundle);
  await page.getByRole('button', { name: 'Choose a file…' }).click();
  await expect(page.getByText('This adds 1 workstream, 3 todos and 1 reminder.')).toBeVisible();
  await page.getByRole('button', { name: 'Import 5 items' }).click();
  await page.getByText('Imported 5 items').waitFor();
  await page.getByRole('navigation').getByText('Kitchen').click();
  await expect(page.getByRole('main')).toContainText(/Measure the walls.*Plumbing.*Order the sink/);
});

test('a plain TODO.md is previewed with its labels and the date that was not read', async ({ tend }) => {
  const path = join(tend.home, 'TODO.md');
  writeFileSync(path, '# TODO\n\n## Work\n\n- [ ] Write the guide (due 2027-03-15)\n- [ ] Book a room\n');
  await tend.launch();
  const page = await tend.show('window', { page: 'todos' });
  await page.getByRole('heading', { name: 'Todos', exact: true }).waitFor();
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await expect(page.getByRole('list', { name: 'What was read' })).toContainText('Book a room#Work');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('“due 2027-03-15” stays');
  await page.getByRole('button', { name: 'Import 2 todos' }).click();
  await expect(page.getByText('Imported 2 todos')).toBeVisible();
  expect((await tend.call('items.get', { id: 'TODO-1' })).item.labels).toEqual(['Work']);
});
