import { expect, onTestFinished, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';
import { startGitHub } from '../../../support/github/server.js';
import { openSlackApp } from '../../../support/slack-app.js';

test.each(['merge acme/api#101 when it goes green', 'Land https://github.com/acme/api/pull/101'])(
  '“%s” takes its title from GitHub',
  async (line) => {
    const { github, paste, after } = await openGitHubApp();
    github.pull('acme/api#101', { title: 'Cache tokens', reviews: [{ by: 'ana', state: 'APPROVED' }] });
    const { id } = await paste(line);
    expect(await after(id)).toMatchObject({ hint: 'Merge', title: 'Cache tokens' });
  },
);

test.each([
  ['answers', () => {}, 'Cache tokens'],
  ['cannot be reached', (github) => github.offline(), 'Pull request from Slack'],
])('a Slack request with no title of its own is proposed when GitHub %s', async (_, prepare, title) => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const env = { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
  const { app, save, scan } = await openSlackApp({ env });
  const { url } = github.pull('acme/api#110', { title: 'Cache tokens', author: 'ana' });
  save(`Can you review <${url}>?`);
  prepare(github);
  expect((await scan()).proposals).toMatchObject([{ title, todo: { type: 'Review', ref: 'api#110' } }]);
  expect(app.run('proposals.list').rows).toMatchObject([{ title }]);
});
