import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { startGitHub } from '../../../support/github/server.js';

test('what a scan proposes is approved and refused by its pull request or issue', async () => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  github.pull('acme/api#50', { title: 'Retry uploads', author: 'bob', requested: ['me'] });
  github.issue('acme/api#53', { title: 'Uploads fail', assignees: ['me'] });
  const env = { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
  const tend = commandLine(scratchFolder(), { env });
  await tend.json('scan', 'github');
  expect(await tend.json('approve', 'api#50')).toMatchObject([{ id: 'TODO-1', type: 'Review' }]);
  await tend.json('reject', 'acme/api#53');
  expect(await tend.json('proposals')).toEqual([]);
});
