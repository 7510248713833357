import { scratchFolder } from './app';
import { makeClone } from './clone.js';
import { openGitHubApp } from './github-app';

/** The core with a loopback GitHub and a real clone. `work` agrees to whatever the preview says. */
export async function openWorkApp() {
  const repo = makeClone(scratchFolder());
  const { app, github, paste } = await openGitHubApp(repo.env);
  async function track(item) {
    const { id } = await paste(item.url);
    await app.call('github.refresh');
    return id;
  }
  async function work(id, given = { clone: repo.clone }) {
    const { steps } = await app.call('work.preview', { id, ...given });
    return app.call('work.start', { id, ...given, agreed: steps });
  }
  return { ...repo, app, github, track, work };
}
