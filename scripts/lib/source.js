import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { root } from './project.js';

/** Gives `work` a function that imports a file of the project, TypeScript included. The store needs Electron's Node. */
export async function withSource(work) {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, hmr: false, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { noExternal: ['rrule'] },
  });
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
  try {
    return await work((path) => runner.import(join(root, path)));
  } finally {
    await server.close();
  }
}
