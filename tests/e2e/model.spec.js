import { expect, needsLinux, test } from '../support/electron.js';
import { reading, startModelServer } from '../support/model-server.js';

const DRILL = 'Oddać wiertarkę sąsiadowi';
const CONCERT = 'Koncert w filharmonii';

test('a model is connected after showing what it is sent, and then advises the sweep', async ({ tend }) => {
  needsLinux('the throwaway keyring');
  const model = await startModelServer({
    key: 'sk-test',
    answer: (record) =>
      record.list
        ? { fact: '', formatted: 'Solaris — Lem' }
        : record.detail
          ? reading(record, 'cancelled', { why: 'The concert was called off.', quote: 'odwołany' })
          : reading(record, 'problem', { why: 'Nothing says that the drill went back.' }),
  });
  try {
    await tend.launch();
    await expect.poll(() => tend.call('sweep.runs')).toHaveLength(1);
    await tend.call('items.add', {
      kind: 'reminder',
      description: DRILL,
      checklist: [{ title: 'Naładować', done: true }],
    });
    await tend.call('items.add', { kind: 'reminder', description: CONCERT, notes: 'Koncert odwołany' });

    const page = await tend.show('window', { page: 'settings', id: 'Model' });
    await page.getByRole('button', { name: 'Connect a model…' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox').selectOption('Anthropic');
    await expect(dialog.getByLabel('Address')).toHaveValue('https://api.anthropic.com/v1');
    await dialog.getByLabel('Address').fill(model.api);
    await dialog.locator('[name=name]').fill('claude-sonnet-4-5');
    await page.keyboard.press('Enter');
    await expect(dialog.getByLabel('What is sent')).toContainText(DRILL);
    await expect(dialog).toContainText(`${model.api}/messages, which is on this computer`);
    expect(model.requests).toEqual([]);

    await dialog.getByRole('button', { name: 'Connect' }).click();
    await expect(dialog).toContainText('asks for a key');
    await dialog.getByRole('button', { name: 'Back' }).click();
    await dialog.locator('[name=token]').fill('sk-test');
    await page.keyboard.press('Enter');
    await dialog.getByRole('button', { name: 'Connect' }).click();
    await expect(page.getByRole('region', { name: 'Model' })).toContainText('in the system keychain');

    const usual = model.respond;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    model.respond = (means) => released.then(() => usual(means));
    await tend.show('window', { page: 'approvals' });
    await page.getByRole('button', { name: 'Sweep now' }).click();
    await expect(page.getByText('The model has read 0 of 2 reminders')).toBeVisible();
    release();
    await expect(page.getByRole('img', { name: 'By the model' })).toHaveCount(2);
    await expect(page.getByRole('checkbox', { name: `Include ${CONCERT}` })).not.toBeChecked();
    await page.keyboard.press('Control+a');
    await expect(page.getByRole('button', { name: 'Approve 1' })).toBeVisible();

    model.respond = () => {};
    await tend.call('items.add', { kind: 'reminder', description: 'Podlać paprotkę' });
    await page.getByRole('button', { name: 'Sweep now' }).click();
    await expect(page.getByText('The model has read 0 of 1 reminder')).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await page.getByRole('button', { name: 'Sweep report' }).click();
    await expect(dialog).toContainText(
      'Its reading was cancelled. The rules’ verdict stands for 1 reminder.',
    );
    await page.keyboard.press('Escape');

    model.respond = ({ fail }) => fail(529, 'Overloaded');
    await page.getByRole('button', { name: 'Sweep now' }).click();
    await expect(page.getByText('(Overloaded). The rules’ verdicts stand.')).toBeVisible();

    model.respond = usual;
    await tend.call('lists.create', { name: 'books', formatNotes: 'Title — Author' });
    await tend.show('window', { page: 'list:books' });
    await page.getByLabel('Add an item').fill('Lem: Solaris');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Yes' }).click();
    await expect(page.getByRole('row', { name: /Solaris — Lem/ })).toBeVisible();
  } finally {
    model.close();
  }
});
