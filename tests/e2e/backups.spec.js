import { commandLine } from '../support/cli.js';
import { expect, test } from '../support/electron.js';

test('an item is taken from a backup, in Settings and on the command line', async ({ tend }) => {
  await tend.launch();
  const titles = async () => (await tend.call('todos.list')).rows.map(({ title }) => title).sort();
  const lost = await tend.call('items.add', { description: 'Renew passport', notes: 'Bring two photos' });
  const edited = await tend.call('items.add', { description: 'Book flights' });
  await tend.call('items.remove', { ids: [lost.id] });
  await tend.call('trash.empty');
  await tend.call('items.update', { id: edited.id, description: 'Book trains' });
  const { id } = (await tend.call('backups.list')).find(({ kind }) => kind === 'purge');

  const page = await tend.show('window', { page: 'settings', id: 'Backups' });
  await page.getByRole('button', { name: `Look inside backup ${id}` }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Changed since');
  await dialog.getByRole('textbox').fill('photos');
  await expect(dialog).not.toContainText('Book flights');
  await dialog.getByRole('button', { name: 'Take: Renew passport' }).click();
  await expect(dialog).toBeHidden();
  expect(await titles()).toEqual(['Book trains', 'Renew passport']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(titles).toEqual(['Book trains']);

  const cli = commandLine(tend.home);
  expect((await cli('search-backup', String(id), 'flights')).stdout).toMatch(
    /TODO-2 +Changed since +Book flights/,
  );
  await cli.json('take-from-backup', String(id), 'TODO-2');
  expect(await titles()).toEqual(['Book flights', 'Book trains']);
});

test('“Sweep at” shows the stored time after an undo and a restore', async ({ tend }) => {
  await tend.launch();
  await tend.call('settings.update', { sweepEvery: 'day', sweepTime: '07:15' });
  const { id } = await tend.call('backups.create');
  const page = await tend.show('window', { page: 'settings', id: 'Reminder sweep' });
  const field = page.getByLabel('Sweep at');
  for (const goBack of [() => tend.call('history.undo'), () => tend.call('backups.restore', { id })]) {
    await field.fill('18:30');
    await expect.poll(async () => (await tend.call('settings.get')).sweepTime).toBe('18:30');
    await goBack();
    await expect(field).toHaveValue('07:15');
  }
});
