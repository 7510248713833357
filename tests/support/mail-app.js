import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { DOVECOT_PASSWORD, startDovecot } from '../../scripts/lib/dovecot.js';
import { openTestApp } from './app.js';
import { openMailbox, saveEml, startWiretap } from './mail.js';

/** The first run on a machine downloads Dovecot. */
const SET_UP_MS = 300_000;

/** Runs one Dovecot for the calling file's tests. Gives the function that opens an app on a new mailbox in it. */
export function useDovecot() {
  let dovecot;
  beforeAll(async () => {
    if (process.platform === 'linux') dovecot = await startDovecot();
  }, SET_UP_MS);
  beforeEach(({ skip }) => skip(process.platform !== 'linux', 'Linux only: needs Dovecot.'));
  afterAll(() => dovecot?.stop());

  return async function openMailApp(env = {}) {
    const box = await openMailbox(dovecot);
    const tap = await startWiretap(dovecot.port);
    onTestFinished(() => [box, tap].forEach((each) => each.close()));
    const app = await openTestApp({
      env: { TEND_MAIL_URL: box.urlAt(tap.port), TEND_MAIL_PASSWORD: DOVECOT_PASSWORD, ...env },
    });
    if (app.run('mail.status').account) await app.call('sources.consent', { source: 'mail' });
    return {
      ...app,
      dovecot,
      box,
      tap,
      scan: () => app.call('sources.scan', { source: 'mail' }),
      pending: () => app.run('proposals.list').rows,
      linked: (id) => app.run('items.get', { id }).messages.map(({ mail }) => mail.key.split('@')[0]),
      drop: (fields) => app.call('import.run', { path: saveEml(app.home, fields) }),
    };
  };
}
