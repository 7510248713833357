// npm runs this before it packs Tend, which is also how it installs from a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { main } from './lib/processes.js';
import { root } from './lib/project.js';
import { ensureDependencies } from './setup/dependencies.js';

await main(async () => {
  // Set-up runs `npm ci`, and builds afterwards itself.
  if (process.env.npm_command === 'ci') return;
  if (!existsSync(join(root, 'node_modules', 'vite'))) ensureDependencies();
  await build();
});
