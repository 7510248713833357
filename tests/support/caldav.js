import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { pythonProgram, startCyrus, startRadicale } from '../../scripts/lib/caldav-servers.js';
import { ensureUnpacked } from '../../scripts/setup/unpacked.js';

/** For `describe.each`. */
export const CALDAV_SERVERS = [
  ['Radicale', startRadicale],
  ['Cyrus', startCyrus],
];

/** Runs a server for this file or `describe`. The function that it gives makes an account, `{url, user, password}`. */
export function useCalDav(start = startRadicale) {
  let server;
  beforeAll(async () => {
    if (process.platform === 'linux') server = await start();
  }, 300_000);
  beforeEach(({ skip }) =>
    skip(!server, 'The CalDAV servers are unpacked from Debian’s packages, for Linux.'),
  );
  afterAll(() => server?.stop());
  return () => server.newAccount();
}

const html = { 'content-type': 'text/html' };

/** Each is given the request and a function that asks the real server, and gives `{status, headers, body}`. */
const FAULTS = {
  503: () => ({ status: 503, headers: html, body: '<h1>Back soon</h1>' }),
  login: () => ({ status: 200, headers: html, body: '<!doctype html><form>Sign in<input name=user></form>' }),
  empty: () => ({ status: 207 }),
  412: ({ method }, forward) => (method === 'PUT' ? { status: 412 } : forward()),
  // It ends after a whole row, which is where a lenient parser would see a shorter list.
  async 'cut-off'(_request, forward) {
    const answer = await forward();
    const end = /<\/(?:\w+:)?response>/.exec(answer.body.toString('latin1'));
    return end ? { ...answer, body: answer.body.subarray(0, end.index + end[0].length) } : answer;
  },
  silence: () => new Promise(() => {}),
};

/** A fault that sends every request to the same path at another address. */
export const redirectTo = (address) => (request) => ({
  status: 307,
  headers: { location: new URL(request.url, address).href },
});

/**
 * Stands in front of the server at `url` until the test ends. Set its `fault` to a name in FAULTS, to such a
 * function, or to null. Its `requests` lists every `{method, url, headers, body}`, and its `target` may be changed.
 */
export async function faultyProxy(url) {
  const proxy = { fault: null, requests: [], target: url };
  const server = createServer(async (incoming, response) => {
    try {
      const { method, url: path } = incoming;
      const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
      const body = await buffer(incoming);
      const request = { method, url: path, headers, body: body.toString() };
      proxy.requests.push(request);
      async function forward() {
        const options = { host: '127.0.0.1', port: new URL(proxy.target).port, path, method, headers };
        const [answer] = await once(httpRequest(options).end(body), 'response');
        return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
      }
      const answer = await (proxy.fault ? (FAULTS[proxy.fault] ?? proxy.fault)(request, forward) : forward());
      const kept = Object.entries(answer.headers ?? {}).filter(
        ([name]) => !/^(?:content-length|transfer-encoding|connection|upgrade)$/.test(name),
      );
      response.writeHead(answer.status, Object.fromEntries(kept)).end(answer.body);
    } catch {
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}${new URL(url).pathname}`,
    close,
  });
}

const vdirsyncerConfiguration = (folder, url, { user, password }) => `
[general]
status_path = "${folder}/status"
[pair tasks]
a = "here"
b = "server"
collections = null
conflict_resolution = "b wins"
[storage here]
type = "filesystem"
path = "${folder}/tasks"
fileext = ".ics"
[storage server]
type = "caldav"
url = "${url}"
username = "${user}"
password = "${password}"
`;

const todomanConfiguration = (folder) => `
path = "${folder}/tasks"
cache_path = "${folder}/cache"
default_list = "tasks"
default_due = 0
date_format = "%Y-%m-%d"
time_format = "%H:%M"
`;

/**
 * An independent client of one collection, until the test ends: todoman edits the files in `folder`, and
 * vdirsyncer carries them. `todo` runs any command of todoman, and nothing reaches the server before `sync`.
 */
export function otherClient(collectionUrl, account, zone = 'America/New_York') {
  const unpacked = ensureUnpacked('Todoman', ['todoman', 'vdirsyncer']);
  const home = mkdtempSync(join(tmpdir(), 'todoman-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  mkdirSync(join(home, 'tasks'));
  writeFileSync(join(home, 'vdirsyncer'), vdirsyncerConfiguration(home, collectionUrl, account));
  writeFileSync(join(home, 'todoman.py'), todomanConfiguration(home));

  async function run(name, ...args) {
    const { command, env } = pythonProgram(unpacked, name);
    const options = { env: { ...env, HOME: home, TZ: zone } };
    return (await promisify(execFile)(command[0], [command[1], ...args], options)).stdout;
  }
  const todo = (...args) => run('todoman', '--config', join(home, 'todoman.py'), ...args);
  let discovered;
  return {
    folder: join(home, 'tasks'),
    todo,
    /** The open tasks, as `{id, summary, description, due, priority}` and more. `id` is what `todo` takes. */
    list: async () => JSON.parse(await todo('--porcelain', 'list')),
    async sync() {
      const vdirsyncer = (...args) => run('vdirsyncer', '--config', join(home, 'vdirsyncer'), ...args);
      await (discovered ??= vdirsyncer('discover', '--no-list'));
      await vdirsyncer('sync', '--force-delete');
    },
  };
}
