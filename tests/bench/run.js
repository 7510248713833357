// Runs on Electron's Node, and loads the TypeScript source through Vite.
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';

const BENCHES = ['cli', 'launch', 'interaction', 'memory', 'stalls', 'long-lines'];

const server = await createServer({
  configFile: false,
  logLevel: 'error',
  server: { middlewareMode: true, hmr: false, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  ssr: { noExternal: ['rrule'] },
});
const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : BENCHES) {
  const { default: bench } = await runner.import(join(import.meta.dirname, `${name}.js`));
  console.log(name);
  console.table(await bench());
}
await server.close();
