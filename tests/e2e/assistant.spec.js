import { expect, test } from '../support/electron.js';
import { connectAssistant } from '../support/mcp.js';

test('the configuration in Settings works, and an assistant’s change shows at once and is undone in Activity', async ({
  tend,
}) => {
  await tend.launch();
  const window = await tend.show('window', { page: 'settings', id: 'Assistants' });
  const { command, args, env } = JSON.parse(await window.getByText('mcpServers').textContent()).mcpServers
    .board;
  const { use, close } = await connectAssistant({ command, args: args.slice(0, -1), env });
  try {
    await window.getByRole('button', { name: 'Reminders' }).click();
    await use('create_reminder', { title: 'Renew the domain' });
    await expect(window.getByText('Renew the domain')).toBeVisible();

    await window.getByRole('button', { name: 'Activity' }).click();
    const row = window.getByRole('row', { name: /Renew the domain.*An assistant/ });
    await row.getByRole('button', { name: 'Undo' }).click();
    await expect(row).toContainText('Undone');

    await tend.quit();
    expect((await use('list_reminders')).data.reminders).toEqual([]);
  } finally {
    await close();
  }
});
