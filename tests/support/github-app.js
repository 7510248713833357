import { onTestFinished } from 'vitest';
import { openTestApp } from './app';
import { startGitHub } from './github/server.js';

/** The core, connected through the environment to a loopback GitHub on which the user is `me`. */
export async function openGitHubApp(env = {}) {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const app = await openTestApp({
    env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token, ...env },
  });
  return {
    app,
    github,
    paste: async (text) => app.get((await app.call('capture.add', { text })).id),
    /** Refreshes everything, and gives the todo as it then is. */
    after: async (id) => {
      await app.call('github.refresh');
      return app.get(id);
    },
  };
}
