// A company's network on loopback: a private certificate authority, and a proxy that alone knows its hosts.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';

export const PROXY_PASSWORD = 'p@ss/word%';

/** Blanks the variables of the machine that runs the tests. */
export const PLAIN_NETWORK = Object.fromEntries(
  ['HTTPS_PROXY', 'HTTP_PROXY', 'ALL_PROXY', 'NO_PROXY']
    .flatMap((name) => [name.toLowerCase(), name])
    .concat('NODE_EXTRA_CA_CERTS', 'TEND_EXTRA_CA_CERTS')
    .map((name) => [name, '']),
);

/** Writes a new authority to `folder`, and its certificate for every host under corp.test. */
function makeCertificates(folder) {
  const openssl = (args) =>
    execFileSync(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 ${args}`.split(' '),
      { cwd: folder, stdio: 'pipe' },
    );
  openssl(`-subj /CN=${crypto.randomUUID()} -keyout authority.key -out authority.pem`);
  openssl(
    '-subj /CN=corp.test -CA authority.pem -CAkey authority.key -keyout host.key -out host.pem ' +
      '-addext subjectAltName=DNS:*.corp.test -addext basicConstraints=CA:FALSE',
  );
  return { key: readFileSync(join(folder, 'host.key')), cert: readFileSync(join(folder, 'host.pem')) };
}

function splice(socket, port) {
  const upstream = connect(port, '127.0.0.1');
  upstream.on('error', () => socket.destroy()).on('close', () => socket.end());
  socket.on('close', () => upstream.destroy());
  socket.pipe(upstream).pipe(socket);
}

/**
 * `publish(host, address)` puts a plain loopback server behind TLS, under a name that only the proxies resolve.
 * The HTTP proxy asks for a password when `needsPassword` is set. `asked` lists the hosts that were requested.
 */
export async function startCompanyNetwork(folder, { needsPassword = false } = {}) {
  const certificate = makeCertificates(folder);
  const hosts = new Map();
  const asked = [];
  const servers = [];
  const sockets = [];

  async function listen(server) {
    server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    servers.push(server);
    return server.address().port;
  }

  function statusFor({ headers }, host) {
    asked.push(host);
    if (needsPassword && headers['proxy-authorization'] !== `Basic ${btoa(`ana:${PROXY_PASSWORD}`)}`)
      return 407;
    return hosts.has(host) ? 200 : 403;
  }

  const proxy = createServer((request, response) => {
    const { hostname, pathname: path } = new URL(request.url);
    const status = statusFor(request, hostname);
    if (status !== 200) return response.writeHead(status).end();
    const { method, headers } = request;
    const options = { host: '127.0.0.1', port: hosts.get(hostname).plain, method, headers, path };
    request.pipe(
      httpRequest(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))),
    );
  }).on('connect', (request, socket) => {
    const [host] = request.url.split(':');
    const status = statusFor(request, host);
    socket.write(`HTTP/1.1 ${status} Proxy\r\n\r\n`);
    if (status === 200) splice(socket, hosts.get(host).secure);
    else socket.end();
  });

  // RFC 1928, for a client that names its host and has no password.
  const socks = createTcpServer((socket) =>
    socket.once('data', () => {
      socket.write(Buffer.from([5, 0]));
      socket.once('data', (request) => {
        const host = request.toString('latin1', 5, 5 + request[4]);
        asked.push(host);
        socket.write(Buffer.from([5, hosts.has(host) ? 0 : 2, 0, 1, 0, 0, 0, 0, 0, 0]));
        if (hosts.has(host)) splice(socket, hosts.get(host).secure);
      });
    }),
  );

  const proxyHost = `127.0.0.1:${await listen(proxy)}`;
  return {
    asked,
    authority: join(folder, 'authority.pem'),
    proxyHost,
    proxyWith: (password) => `http://ana:${encodeURIComponent(password)}@${proxyHost}`,
    socksHost: `127.0.0.1:${await listen(socks)}`,
    /** Gives the address as a user of this network writes it. */
    async publish(host, address) {
      const { port, pathname, protocol, username } = new URL(address);
      const front = createTlsServer(certificate, (socket) =>
        splice(
          socket.on('error', () => {}),
          port,
        ),
      );
      hosts.set(host, { plain: port, secure: await listen(front) });
      return `${protocol.replace(':', 's:')}//${username && `${username}@`}${host}${pathname.replace(/\/$/, '')}`;
    },
    close() {
      for (const server of servers) server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
