// Scans a mailbox of 50,000 messages in real Dovecot, on loopback.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOVECOT_PASSWORD, startDovecot } from '../../scripts/lib/dovecot.js';
import { openApp } from '../../src-main/app';
import { eml, openMailbox, saveEml, startWiretap } from '../support/mail.js';
import { rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';

const MESSAGES = 50_000;

/** One in 500 is flagged, one in 5,000 is a reply to the linked message, and as many name its order. */
function fill(maildir) {
  for (let at = 1; at <= MESSAGES; at++) {
    const text = eml({
      id: `m${at}`,
      subject: `Review chapter ${at}`,
      replyTo: at % 5000 === 1 ? 'first' : undefined,
      body: `${at % 5000 === 2 ? 'Order 48213 is late.' : 'Could you do it by Friday?'}\n\n${'Some more words. '.repeat(100)}`,
    });
    writeFileSync(join(maildir, 'cur', `${at}.bench:2,${at % 500 === 0 ? 'F' : ''}`), text);
  }
}

export default async function bench() {
  if (process.platform !== 'linux') return [{ scan: 'Linux only: needs Dovecot.' }];
  const dovecot = await startDovecot();
  const box = await openMailbox(dovecot);
  const tap = await startWiretap(dovecot.port);
  const home = mkdtempSync(join(tmpdir(), 'tend-bench-'));
  const env = { TEND_HOME: home, TEND_MAIL_URL: box.urlAt(tap.port), TEND_MAIL_PASSWORD: DOVECOT_PASSWORD };
  const core = await openApp({ home, env });
  // The launch waits for a row in the popover.
  await core.call('items.add', { description: 'Read the mail', priority: 'P1' }, 'user');
  const app = await launch(env);
  const { call } = app;

  async function measure(scan) {
    await app.ask('watchStalls');
    tap.received = 0;
    const ms = await timed(() => call('sources.scan', { source: 'mail' }));
    await sleep(500);
    const [proposals, linked] = ['proposals', 'messages'].map((table) => core.store.count(table));
    return {
      scan,
      ms: rounded(ms),
      kB: rounded(tap.received / 1000),
      'longest stall ms': rounded(await app.ask('longestStall')),
      proposals,
      linked,
    };
  }

  try {
    await call('sources.consent', { source: 'mail' });
    await call('import.run', { path: saveEml(home, { id: 'first', body: 'Order #48213' }) });
    await sleep(5000);
    await box.add({ id: 'oldest' });
    const maildir = dovecot.maildirOf(box.user);
    fill(maildir);
    const rows = [await measure('all 50,000 are new'), await measure('again')];
    await box.add({ id: 'new', replyTo: 'first' });
    rows.push(await measure('after one reply'));
    box.close();
    for (const name of ['dovecot-uidlist', 'dovecot.index', 'dovecot.index.log', 'dovecot.index.cache'])
      rmSync(join(maildir, name), { force: true });
    rows.push(await measure('after a new UIDVALIDITY'));
    return rows;
  } finally {
    await app.quit();
    await core.close();
    for (const each of [box, tap]) each.close();
    await dovecot.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
