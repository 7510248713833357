import { join } from 'node:path';
import { root } from './project.js';

export const configFile = join(root, 'vite.config.ts');

/** Builds dist/. Vite is loaded late because set-up may have installed it a moment ago. */
export async function build() {
  const { createBuilder } = await import('vite');
  const environment = process.env.NODE_ENV;
  const builder = await createBuilder({ configFile, logLevel: 'warn' });
  await builder.buildApp();
  // Vite sets this for itself, and whatever runs next should not inherit it.
  if (environment === undefined) delete process.env.NODE_ENV;
}
