import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const GIT_PASSWORD = 'hunter2-token';

/**
 * Serves the repositories in `root` over smart HTTP with git's own backend, to the user `me`. It counts the
 * `requests` that it has answered, and the `bytes` of their bodies in both directions.
 */
export async function startGitServer(root, env) {
  const state = { requests: 0, bytes: 0, refusesPushes: false };
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const body = await buffer(request);
    if (request.headers.authorization !== `Basic ${btoa(`me:${GIT_PASSWORD}`)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    if (state.refusesPushes && request.url.includes('git-receive-pack')) return response.writeHead(403).end();
    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...env,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        REMOTE_USER: 'me',
        REQUEST_METHOD: request.method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    backend.stdin.on('error', () => {}).end(body);
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf('\r\n\r\n');
    const lines = answer.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    state.requests++;
    state.bytes += body.length + answer.length;
    response.writeHead(parseInt(Status), headers).end(answer.subarray(end + 4));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return Object.assign(state, { host: `127.0.0.1:${server.address().port}` });
}
