import { mkdirSync } from 'node:fs';
import { writeAgent } from '../support/agent.js';
import { checkAccessibility } from '../support/axe.js';
import { makeClone } from '../support/clone.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

const test = base.extend({
  github: async ({}, use) => {
    const github = await startGitHub();
    await use(github);
    await github.close();
  },
});

const AGENT = String.raw`case "$*" in
*--resume\ s-1*) grep -q 'user answers' "$TEND_BRIEF" || { hook Stop ',"last_assistant_message":"Per token or per organisation?"'; exit; }
  tail -1 "$TEND_BRIEF" > note.txt; hook Stop ',"last_assistant_message":"Now per organisation."';;
*) echo bucket > limit.txt; hook Stop ',"last_assistant_message":"Added a **token** bucket."';;
esac`;

test('a todo goes to an agent, comes back finished, is sent back and answered, and becomes a draft', async ({
  tend,
  github,
}, info) => {
  needsLinux('a shell script as the agent');
  test.slow();
  mkdirSync(info.outputPath('git'), { recursive: true });
  const { env, clone, folder } = makeClone(info.outputPath('git'));
  github.issue('acme/api#7');
  await tend.launch({ env: { ...env, TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
  await tend.call('items.add', { description: 'Rate-limit the export endpoint', priority: 'P1' });
  await tend.call('work.setLauncher', {
    kind: 'agent',
    launcher: ['env', writeAgent(folder, 'claude', AGENT), '{brief}'],
  });

  const page = await tend.show('window', { page: 'today' });
  const [dialog, card] = [page.getByRole('dialog'), page.getByRole('region', { name: 'Agent' })];
  await page.getByRole('row').getByText('Rate-limit the export endpoint').click();
  await page.keyboard.press('Shift+G');
  await dialog.getByLabel('Folder').fill(clone);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Write the brief');
  await dialog.getByRole('button', { name: 'Start' }).click();
  await expect(card).toContainText(/Added a \*\*token\*\* bucket\.1 file, \+1 −0/, { timeout: 20_000 });
  await checkAccessibility(page, 'a finished run');

  await card.getByRole('button', { name: 'Send back…' }).click();
  await dialog.getByRole('textbox').fill('Make it fairer');
  await dialog.getByRole('button', { name: 'Send back' }).click();
  await card.getByRole('button', { name: 'Answer…' }).click({ timeout: 20_000 });
  await expect(dialog).toContainText('Per token or per organisation?');
  await dialog.getByRole('textbox').fill('Per organisation, please');
  await dialog.getByRole('button', { name: 'Send' }).click();
  await expect(card).toContainText('Now per organisation.', { timeout: 20_000 });
  await card.getByRole('button', { name: 'See the changes' }).click();
  await expect(dialog).toContainText('+Per organisation, please');
  await page.keyboard.press('Escape');

  await card.getByRole('button', { name: 'Open draft pull request…' }).click();
  await expect(dialog).toContainText(/not pushed yet.*Commit 2 files: limit.txt, note.txt/);
  await dialog.getByRole('button', { name: 'Push and open draft' }).click();
  await expect(dialog).toBeHidden();
  expect(github.writes).toMatchObject([{ draft: true, title: 'Rate-limit the export endpoint' }]);
  await expect(card.getByRole('button', { name: 'Open draft pull request…' })).toBeHidden();
  await card.getByRole('button', { name: 'Dismiss the run' }).click();
  await expect(card).toBeHidden();
});
