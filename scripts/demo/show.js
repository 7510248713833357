// Fills the data folder in TEND_HOME, and runs the app on it while the story's servers go on answering.
// Runs on Electron's Node.
import { run, say } from '../lib/processes.js';
import { appEnvironment, root, sandboxFlags } from '../lib/project.js';
import { withSource } from '../lib/source.js';

function showApp(connection) {
  say(`The demo is in ${process.env.TEND_HOME}, until you quit it. Your own data is not touched.`);
  return run(process.execPath, [root, ...sandboxFlags, '--show=window'], { env: appEnvironment(connection) });
}

process.exitCode = await withSource(async (load) =>
  (await load('scripts/demo/story.js')).tellStory(process.env, showApp),
);
