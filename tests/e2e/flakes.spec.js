import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

test('a job that flaked before is named, and can be tracked once', async ({ tend }) => {
  const github = await startGitHub();
  try {
    const run = (conclusion) => [{ name: 'e2e (shard 3)', conclusion }];
    const { ref } = github.pull('acme/storage#412', {
      title: 'Retry uploads',
      checks: run('FAILURE'),
      usesQueue: true,
    });
    await tend.launch({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
    const { id } = await tend.call('capture.add', { text: ref });
    for (const change of [
      {},
      { checks: run('SUCCESS'), decision: 'APPROVED' },
      { queue: 'ejected', queueChecks: run('FAILURE') },
    ]) {
      github.pull(ref, change);
      await tend.call('github.refresh', { ids: [id] });
    }
    const page = await tend.show('window', { page: 'todos', id });
    const card = page.getByRole('region', { name: 'Next step' });
    await expect(card).toContainText(
      /e2e \(shard 3\) also failed and then passed on this commit.*may be a flake/,
    );
    await checkAccessibility(page);

    await expect(card.locator('.button')).toHaveCount(3);
    await card.getByRole('button', { name: 'More…' }).click();
    await page.getByRole('option', { name: 'Track the flake' }).click();
    await card.getByRole('button', { name: 'Tracked in TODO-2' }).waitFor();
    await card.getByRole('button', { name: 'More…' }).click();
    await expect(page.getByRole('option', { name: 'Work on it' })).toBeVisible();
    await expect(page.getByRole('option', { name: 'Track the flake' })).toBeHidden();
    await page.keyboard.press('Escape');
    await card.getByRole('button', { name: 'Tracked in TODO-2' }).click();
    await expect(page.getByText('fix it on a separate branch')).toBeVisible();
  } finally {
    await github.close();
  }
});
