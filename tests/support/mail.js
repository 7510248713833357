import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { DOVECOT_PASSWORD } from '../../scripts/lib/dovecot.js';

/** The text of an e-mail. By default it was sent on Monday 8 March 2027, two days before the tests' present. */
export function eml({
  id,
  from = 'Ana Silva <ana@example.com>',
  to = 'me@example.com',
  subject = 'Sign the lease',
  date = 'Mon, 08 Mar 2027 09:00:00 -0500',
  replyTo,
  headers = {},
  body = 'Could you sign it?',
}) {
  const all = {
    From: from,
    To: to,
    Subject: subject,
    Date: date,
    'Message-ID': id && `<${id}@example.com>`,
    'In-Reply-To': replyTo && `<${replyTo}@example.com>`,
    'Content-Type': 'text/plain; charset=utf-8',
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return [...lines, '', body, ''].join('\n').replaceAll('\n', '\r\n');
}

export function saveEml(folder, fields) {
  const path = join(folder, `${fields.id ?? 'message'}.eml`);
  writeFileSync(path, eml(fields));
  return path;
}

/** A new user's mailbox, handled as their own mail program would. */
export async function openMailbox(dovecot) {
  const user = `${crypto.randomUUID()}@example.com`;
  const imap = new ImapFlow({
    host: '127.0.0.1',
    port: dovecot.port,
    secure: false,
    doSTARTTLS: false,
    auth: { user, pass: DOVECOT_PASSWORD },
    logger: false,
    disableAutoIdle: true,
  });
  await imap.connect();
  async function changing(path, change) {
    await imap.mailboxOpen(path);
    await change();
    await imap.mailboxClose();
  }
  return {
    user,
    imap,
    urlAt: (port) => `imap://${encodeURIComponent(user)}@127.0.0.1:${port}`,
    add: async ({ path = 'INBOX', flagged = false, ...fields }) =>
      (await imap.append(path, eml(fields), flagged ? ['\\Flagged'] : [])).uid,
    flag: (uid) => changing('INBOX', () => imap.messageFlagsAdd([uid], ['\\Flagged'], { uid: true })),
    unflag: (uid) => changing('INBOX', () => imap.messageFlagsRemove([uid], ['\\Flagged'], { uid: true })),
    move: (uid, to) => changing('INBOX', () => imap.messageMove([uid], to, { uid: true })),
    async flags() {
      await imap.mailboxOpen('INBOX', { readOnly: true });
      const all = await imap.fetchAll('1:*', { flags: true });
      await imap.mailboxClose();
      return all.map(({ flags }) => [...flags].sort());
    },
    close: () => imap.close(),
  };
}

/**
 * Stands between Tend and the server. It records both sides, hangs up at the command that `cutAt` counts to, and
 * answers a command that matches `refuses` as Yahoo does. With `ignoresReferences`, a search by that header finds
 * nothing, as in Gmail.
 */
export async function startWiretap(serverPort) {
  const tap = { sent: '', received: 0, cutAt: Infinity };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    const hangUp = () => [client, upstream].forEach((socket) => socket.destroy());
    let commands = 0;
    client.on('data', (bytes) => {
      tap.sent += bytes;
      if (++commands >= tap.cutAt) hangUp();
      else if (tap.refuses?.test(bytes))
        client.write(`${String(bytes).split(' ')[0]} NO [SERVERBUG] UID SEARCH Server error\r\n`);
      else if (tap.ignoresReferences)
        upstream.write(
          bytes.toString('latin1').replace(/HEADER "?references"?/gi, 'HEADER X-Absent'),
          'latin1',
        );
      else upstream.write(bytes);
    });
    upstream.on('data', (bytes) => (tap.received += bytes.length)).pipe(client);
    for (const socket of [client, upstream]) socket.on('error', hangUp);
    client.on('close', hangUp);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(tap, { port: server.address().port, close: () => server.close() });
}
