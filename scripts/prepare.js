// npm runs this before it packs Tend, which is also how it installs from a git URL.
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { main } from './lib/processes.js';
import { root } from './lib/project.js';
import { ensureDependencies } from './setup/dependencies.js';

const { env } = process;

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone, and lets it inherit `--global`. That
 * moves the installation in progress aside and links the clone in its place, which would leave a dead link.
 */
function takeBackGlobalLink() {
  const modules = join(
    env.npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
  );
  const installed = join(modules, 'tend');
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  const aside = readdirSync(modules).find((name) => /^\.tend-\w{8}$/.test(name));
  if (aside) renameSync(join(modules, aside), installed);
  else mkdirSync(installed);
}

await main(async () => {
  // After `npm ci`, the command that needs a build makes it.
  if (env.npm_command === 'ci') return;
  // npm sets this for that inner install only, and runs this script again when it packs the clone.
  if (env._PACOTE_NO_PREPARE_) return takeBackGlobalLink();
  if (!existsSync(join(root, 'node_modules', 'vite'))) {
    env.npm_config_global = 'false';
    env.npm_config_location = 'project';
    ensureDependencies();
  }
  await build();
});
