import { once } from 'node:events';
import { createServer } from 'node:http';

/** The separate host to which GitHub redirects the download of a job's log. It starts on first use. */
export function logStorage() {
  const logs = new Map();
  const downloads = [];
  let listening;
  const server = createServer(({ url, headers }, response) => {
    downloads.push({ url, authorization: headers.authorization });
    const log = logs.get(url.slice(1).split('?')[0]);
    response.writeHead(log === null ? 404 : 200, { 'content-type': 'text/plain' }).end(log);
  });

  return {
    downloads,
    put: (repo, job, text) => void logs.set(`${repo}/${job}`, text),
    /** Answers `GET /repos/OWNER/REPO/actions/jobs/ID/logs` for a known log, and nothing else. */
    async redirect({ path }) {
      const key = /^\/repos\/(.+)\/actions\/jobs\/(\d+)\/logs$/.exec(path)?.slice(1).join('/');
      if (!logs.has(key)) return undefined;
      await (listening ??= once(server.listen(0, '127.0.0.1'), 'listening'));
      return {
        status: 302,
        headers: { location: `http://127.0.0.1:${server.address().port}/${key}?sig=signed` },
      };
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
