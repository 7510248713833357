import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DOVECOT_PASSWORD, startDovecot } from '../../../../../scripts/lib/dovecot.js';
import { openTestApp, scratchFolder } from '../../../../support/app.js';
import { commandLine } from '../../../../support/cli.js';
import { useDovecot } from '../../../../support/mail-app.js';

const openMailApp = useDovecot();
const NO_ACCOUNT = { TEND_MAIL_URL: '', TEND_MAIL_PASSWORD: '' };

async function openWithThread() {
  const app = await openMailApp();
  await app.drop({ id: 'first' });
  await app.box.add({ id: 'reply', replyTo: 'first', path: 'Archive' });
  await app.box.add({ id: 'permit', subject: 'Renew the permit', flagged: true, path: 'Archive' });
  return app;
}

test('a changed UIDVALIDITY loses and doubles nothing', async () => {
  const app = await openWithThread();
  await app.scan();
  const validity = async () => (await app.box.imap.status('Archive', { uidValidity: true })).uidValidity;
  const before = await validity();
  // The mailbox is made anew, so that new messages take the uids that the old ones had.
  await app.box.imap.mailboxDelete('Archive');
  await app.box.add({ id: 'new-reply', replyTo: 'first', path: 'Archive' });
  await app.box.add({ id: 'tax', subject: 'File the tax return', flagged: true, path: 'Archive' });
  await app.box.add({ id: 'reply', replyTo: 'first', path: 'Archive' });
  await app.box.add({ id: 'permit', subject: 'Renew the permit', flagged: true, path: 'Archive' });
  expect(await validity()).not.toBe(before);
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['first', 'reply', 'new-reply']);
  expect(app.pending().map(({ title }) => title)).toEqual(['Renew the permit', 'File the tax return']);
});

test('a connection that drops at any command loses and doubles nothing', async () => {
  const app = await openWithThread();
  let failures = 0;
  for (
    app.tap.cutAt = 1;
    await app.scan().then(
      () => false,
      () => true,
    );
    app.tap.cutAt++
  ) {
    failures++;
    expect(app.run('mail.status').problem).toMatch(/connection to 127.0.0.1 was lost/);
  }
  expect(failures).toBeGreaterThan(10);
  expect(app.linked('REM-1')).toEqual(['first', 'reply']);
  expect(app.pending()).toHaveLength(1);
  expect(app.run('mail.status').problem).toBeNull();
}, 60_000);

test('connecting checks the password, and stores it in no file', async () => {
  const app = await openMailApp(NO_ACCOUNT);
  const url = app.box.urlAt(app.dovecot.port);
  const connect = (password) => app.call('mail.connect', { url, password, keeping: 'memory' });
  await expect(app.scan()).rejects.toThrow(/not connected/);
  await expect(connect('wrong')).rejects.toThrow(/did not accept the password/);
  expect(app.run('mail.status').account).toBeNull();
  await connect(DOVECOT_PASSWORD);
  expect((await app.scan()).proposals).toEqual([]);
  for (const name of readdirSync(app.home).filter((each) => each.startsWith('tend.db')))
    expect(readFileSync(join(app.home, name), 'latin1')).not.toContain(DOVECOT_PASSWORD);
  await app.call('sources.disconnect', { source: 'mail' });
  await expect(app.scan()).rejects.toThrow(/not connected/);
});

test('a server that takes only OAuth is named as such', async () => {
  const app = await openMailApp(NO_ACCOUNT);
  const server = await startDovecot('auth_mechanisms = xoauth2');
  onTestFinished(server.stop);
  const input = { url: app.box.urlAt(server.port), password: DOVECOT_PASSWORD, keeping: 'memory' };
  await expect(app.call('mail.connect', input)).rejects.toThrow(/needs OAuth/);
});

test('tend scan mail asks once, and needs a certificate that can be verified', async () => {
  const { box, dovecot } = await openMailApp();
  await box.add({ id: 'lease', flagged: true });
  const home = scratchFolder();
  const tendAt = (server, more) =>
    commandLine(home, {
      env: { TEND_MAIL_URL: `imaps://${box.user}@${server}`, TEND_MAIL_PASSWORD: DOVECOT_PASSWORD, ...more },
    });
  const trusting = { NODE_EXTRA_CA_CERTS: dovecot.certificate };
  const failure = (pattern) => ({ code: 1, stderr: expect.stringMatching(pattern) });
  const server = `localhost:${dovecot.tlsPort}`;

  expect((await tendAt(server)('scan', 'mail')).code).toBe(3);
  expect(await tendAt(server)('scan', 'mail', '--yes')).toMatchObject(failure(/certificate of localhost/));
  expect(await tendAt(server, trusting).json('scan', 'mail')).toMatchObject([
    { source: 'mail', title: 'Sign the lease' },
  ]);
  const otherName = tendAt(`127.0.0.1:${dovecot.tlsPort}`, trusting);
  expect(await otherName('scan', 'mail', '--yes')).toMatchObject(failure(/certificate of 127.0.0.1/));
  const plainPort = tendAt(`localhost:${dovecot.port}`);
  expect(await plainPort('scan', 'mail', '--yes')).toMatchObject(
    failure(/does not answer with TLS.* use imap:\/\/localhost/),
  );
}, 60_000);

test('signing in again starts from the saved user and server, also before any scan', async () => {
  const app = await openMailApp(NO_ACCOUNT);
  const url = app.box.urlAt(app.tap.port);
  await app.call('mail.connect', { url, password: DOVECOT_PASSWORD, keeping: 'memory' });
  const saved = app.run('mail.status').url;
  expect(new URL(saved)).toMatchObject({ username: new URL(url).username, host: new URL(url).host });
  const restarted = await openTestApp({ home: app.home });
  expect(restarted.run('mail.status')).toMatchObject({ account: { lost: true }, url: saved });
});
