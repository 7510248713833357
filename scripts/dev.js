// `npm run dev`: pages update in place, and the app restarts when the main process changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { configFile } from './lib/build.js';
import { main, say } from './lib/processes.js';
import { appEnvironment, root, sandboxFlags } from './lib/project.js';
import { setUp } from './setup/index.js';

/** One edit can finish two builds a moment apart. */
const SETTLE_MS = 200;

/** Keeps one app running. `onQuit` hears when the user quits it; after a crash, the next edit restarts it. */
function supervise(launch, onQuit) {
  let child = null;
  let queue = Promise.resolve();

  async function stop() {
    const old = child;
    child = null;
    if (old?.kill()) await once(old, 'exit');
  }

  function start() {
    const started = launch();
    child = started;
    started.once('exit', (code) => {
      if (child !== started) return;
      child = null;
      if (code === 0) onQuit();
    });
  }

  return {
    restart: () => (queue = queue.then(stop).then(start)),
    stop: () => queue.then(stop),
  };
}

await main(async () => {
  const electron = setUp();
  const { createBuilder, createServer } = await import('vite');
  const server = await (await createServer({ configFile })).listen();
  const home = process.env.TEND_HOME || join(root, '.dev-data');
  const env = appEnvironment({ TEND_HOME: home, TEND_DEV_SERVER: server.resolvedUrls.local[0] });
  say(`Using the data folder ${home}`);

  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, finish);
  const args = [root, ...sandboxFlags, '--show=window'];
  const app = supervise(() => spawn(electron, args, { env, stdio: 'inherit' }), finish);

  const builder = await createBuilder({ configFile, mode: 'development', logLevel: 'warn' });
  const building = new Set(['main', 'preload']);
  const watchers = [];
  let timer;
  for (const name of [...building]) {
    const watcher = await builder.build(builder.environments[name]);
    watchers.push(watcher);
    watcher.on('event', ({ code }) => {
      if (code === 'BUNDLE_START') building.add(name);
      else if (code === 'BUNDLE_END') building.delete(name);
      else return;
      clearTimeout(timer);
      if (building.size === 0) timer = setTimeout(app.restart, SETTLE_MS);
    });
  }

  await finished;
  clearTimeout(timer);
  await Promise.all([...watchers.map((watcher) => watcher.close()), server.close(), app.stop()]);
});
