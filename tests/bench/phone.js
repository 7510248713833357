// TEND_BENCH_ITEMS makes it smaller.
import { createServer, request } from 'node:http';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRadicale } from '../../scripts/lib/caldav-servers.js';
import { median, rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder, tasksFile, tend } from './support/tasks.js';

const ITEMS = Number(process.env.TEND_BENCH_ITEMS ?? 2000);

/** Stands before the server, and lists the method of each request once it has been answered. */
async function countingProxy(port) {
  const methods = [];
  const server = createServer((incoming, response) => {
    const { method, url: path, headers } = incoming;
    const forwarded = request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      methods.push(method);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on('error', () => response.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { methods, port: server.address().port, close: () => server.close().closeAllConnections() };
}

export default async function phoneBench() {
  const server = await startRadicale();
  const { url, user, password } = await server.newAccount();
  const proxy = await countingProxy(new URL(url).port);
  async function start() {
    const env = { TEND_HOME: newFolder() };
    // The launch waits for a row in Today.
    await tend(env, 'add', 'Water the plants today');
    const address = `http://${user}@127.0.0.1:${proxy.port}/`;
    return launch({ ...env, TEND_CALDAV_URL: address, TEND_CALDAV_PASSWORD: password });
  }
  async function watched(app, runs, work) {
    const samples = [];
    for (let run = 1; run <= runs; run++) {
      const before = proxy.methods.length;
      await app.ask('watchStalls');
      const took = await timed(() => work(run));
      await sleep(2500);
      samples.push({ took, stall: await app.ask('longestStall'), requests: proxy.methods.length - before });
    }
    return {
      'takes, ms': rounded(median(samples.map(({ took }) => took))),
      requests: median(samples.map(({ requests }) => requests)),
      'longest stall, ms': rounded(Math.max(...samples.map(({ stall }) => stall))),
    };
  }

  const app = await start();
  await app.call('import.run', { path: tasksFile(ITEMS) });
  await sleep(3000);
  const figures = {
    [`sending ${ITEMS} todos`]: await watched(app, 1, () => app.call('phone.connect')),
    'a round with nothing to do': await watched(app, 3, () => app.call('phone.run')),
    'from a change until the server has it': await watched(app, 3, async (run) => {
      const before = proxy.methods.length;
      await app.call('items.complete', { ids: [`TODO-${run + 1}`] });
      while (!proxy.methods.includes('PUT', before)) await sleep(20);
    }),
  };
  await app.quit();
  const empty = await start();
  await sleep(3000);
  figures['taking them into an empty store'] = await watched(empty, 1, () => empty.call('phone.connect'));
  if ((await empty.call('today.counts')).todos < ITEMS - 3) throw new Error('Not every task has arrived.');
  await empty.quit();
  proxy.close();
  await server.stop();
  return figures;
}
