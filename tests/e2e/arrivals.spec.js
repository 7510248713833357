import { mkdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, test } from '../support/electron.js';
import { visit } from '../support/screens.js';

test('Activity names the computer of an arrival, and only then filters by other computers', async ({
  newTend,
}) => {
  const [here, there] = [newTend(), newTend()];
  const place = test.info().outputPath('place');
  mkdirSync(place, { recursive: true });
  const env = { TEND_SYNC_PASSPHRASE: 'seven green herons fish at dawn' };
  for (const tend of [there, here]) {
    await tend.launch({ env });
    await tend.call('sync.connect', { place });
  }
  const page = await visit(here, { page: 'activity' });
  await expect(page.getByRole('option', { name: 'The sweep' })).toBeAttached();
  await expect(page.getByRole('option', { name: 'Other computers' })).toHaveCount(0);

  await there.call('items.add', { description: 'Renew the passport' });
  for (const tend of [there, here]) await tend.call('sync.run', {});
  const row = page.getByRole('row').filter({ hasText: hostname().replace(/\.local$/, '') });
  await expect(row).toContainText('Added “Renew the passport”');
  await expect(page.getByRole('option', { name: 'Other computers' })).toBeAttached();
  await row.getByRole('button', { name: 'Undo' }).click();
  await expect(row).toContainText('Undone');
});
