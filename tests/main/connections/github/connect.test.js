import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

async function withCli(script) {
  const PATH = scratchFolder();
  const world = await openGitHubApp({ TEND_GITHUB_TOKEN: '', PATH });
  writeFileSync(join(PATH, 'gh'), `#!/bin/sh\n${script(world.github)}\n`, { mode: 0o755 });
  return world.app;
}

const onUnix = test.runIf(process.platform !== 'win32');

onUnix('takes the token that the GitHub CLI prints for that host', async () => {
  const app = await withCli(({ token }) => `[ "$*" = "auth token --hostname=github.com" ] && echo ${token}`);
  await app.call('github.connect', { keeping: 'memory' });
  expect(app.run('github.status').account).toEqual({ login: 'me', keeping: 'memory' });
});

onUnix('says so when the GitHub CLI is signed out', async () => {
  const app = await withCli(() => 'exit 1');
  await expect(app.call('github.connect', { keeping: 'memory' })).rejects.toThrow(/not signed in/);
});
