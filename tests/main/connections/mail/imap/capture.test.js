import { describe, expect, it } from 'vitest';
import { DOVECOT_PASSWORD } from '../../../../../scripts/lib/dovecot.js';
import { items } from '../../../../../src-main/kernel/records/items';
import { openTestApp, scratchFolder } from '../../../../support/app.js';
import { useDovecot } from '../../../../support/mail-app.js';

const openMailApp = useDovecot();
const SYNC = { TEND_SYNC_PASSPHRASE: 'walnut lantern river stone' };

function withLooks(app) {
  const all = () => items.where(app.store, 'true ORDER BY created_at, id').map(({ id }) => app.get(id));
  return {
    ...app,
    all,
    titles: () => all().map(({ description }) => description),
    look(minutes = 1) {
      app.advance({ minutes });
      return app.core.scheduler.runIfDue('mail-capture');
    },
  };
}

/** The switch is turned on at 10:00 on Wednesday 10 March, and mail is by default sent half a minute later. */
async function capturing({ on = true } = {}) {
  const app = withLooks(await openMailApp(SYNC));
  if (on) await app.call('mail.switchCapture', { on });
  const { user } = app.box;
  const send = (fields) =>
    app.box.add({
      path: 'Sent',
      id: crypto.randomUUID(),
      from: `Me <${user}>`,
      to: user.replace('@', '+tend@'),
      date: 'Wed, 10 Mar 2027 10:00:30 -0500',
      body: '',
      ...fields,
    });
  const env = { ...SYNC, TEND_MAIL_URL: app.box.urlAt(app.tap.port), TEND_MAIL_PASSWORD: DOVECOT_PASSWORD };
  return { ...app, send, env };
}

describe('capture by mail', () => {
  it('puts a mail in the Inbox, with its body as the notes and a shared link as the link', async () => {
    const app = await capturing();
    const body = 'For the kitchen\n\nhttps://example.com/tiles?a=1\n\nSent from my iPhone';
    await app.send({ subject: 'Look at these tiles', body });
    await app.look();
    expect(app.all()).toMatchObject([
      {
        description: 'Look at these tiles',
        notes: 'For the kitchen',
        links: ['https://example.com/tiles?a=1'],
      },
    ]);
    expect(app.run('inbox.list').total).toBe(1);
    expect(app.run('mail.status').capture).toEqual({
      isOn: true,
      address: app.box.user.replace('@', '+tend@'),
    });
  });

  it('reads the subject from when it was sent, although the laptop was off for days', async () => {
    const app = await capturing();
    await app.send({ subject: 'Call the dentist tomorrow at 9am' });
    await app.look(5 * 1440);
    expect(app.all()).toMatchObject([{ description: 'Call the dentist', due: '2027-03-11T09:00' }]);
  });

  it.each([
    ['Buy stamps\nSecond class', { description: 'Buy stamps', notes: 'Second class' }],
    ['https://example.com/a', { description: 'https://example.com/a', links: ['https://example.com/a'] }],
    ['\nSent from my iPhone', { description: 'A mail with no subject', notes: '' }],
    ['word '.repeat(3000), { notes: 'word '.repeat(3000).trim() }],
  ])('takes the first line for an empty subject (%#)', async (body, item) => {
    const app = await capturing();
    await app.send({ subject: '', body });
    await app.look();
    expect(app.all()).toMatchObject([item]);
  });

  it('never runs a phrase', async () => {
    const app = await capturing();
    const { id } = app.run('items.add', { description: 'Keep me' });
    const before = app.get(id);
    const phrases = [
      'done 1',
      `mark ${id} done`,
      `remove ${id}`,
      'sweep',
      'create a list called gifts',
      'p1',
    ];
    for (const subject of phrases) await app.send({ subject });
    await app.look();
    expect(app.titles()).toEqual(['Keep me', ...phrases]);
    expect(app.get(id)).toEqual(before);
    expect(app.run('lists.all')).toEqual([]);
  });

  it('takes only mail to the user’s own +tend address that is in a Sent mailbox', async () => {
    const app = await capturing();
    const address = app.box.user.replace('@', '+TEND@');
    for (const path of ['Sent Messages', 'Sent to clients']) await app.box.imap.mailboxCreate(path);
    for (const path of ['INBOX', 'Drafts', 'Sent to clients']) await app.send({ path, subject: 'Forged' });
    for (const to of [app.box.user, 'ana+tend@example.com', `"${address}" <ana@example.com>`])
      await app.send({ to, subject: 'For someone else' });
    await app.send({ path: 'Sent Messages', subject: 'From the phone' });
    await app.send({ to: 'ana@example.com', headers: { Bcc: address }, subject: 'In blind copy' });
    await app.look();
    expect(app.titles().sort()).toEqual(['From the phone', 'In blind copy']);
  });

  it('takes nothing that was sent while the switch was off', async () => {
    const app = await capturing({ on: false });
    await app.send({ subject: 'Too early' });
    await app.look();
    expect(app.tap.sent).toBe('');
    await expect(app.call('mail.switchCapture', { on: true }, 'agent')).rejects.toThrow();
    await app.call('mail.switchCapture', { on: true });
    await app.send({ subject: 'Filed late' });
    await app.call('mail.switchCapture', { on: false });
    await app.send({ subject: 'While off', date: 'Wed, 10 Mar 2027 10:02:00 -0500' });
    await app.look(5);
    await app.call('mail.switchCapture', { on: true });
    await app.look();
    expect(app.all()).toEqual([]);
  });

  it('takes a mail once, across Undo, Trash, a new UIDVALIDITY and a restart', async () => {
    const app = await capturing();
    const path = 'Sent Items';
    const sendAll = async (...ids) => {
      await app.box.imap.mailboxCreate(path);
      for (const id of ids) await app.send({ path, id, subject: id });
    };
    await sendAll('Kept', 'Trashed', 'Undone');
    await app.look();
    const [undone] = app.run('history.activity', { offset: 0, limit: 1 }).rows;
    await app.call('history.undo', { entry: undone.id });
    app.run('items.remove', { ids: [app.all()[1].id] });
    await app.call('trash.empty');
    await app.box.imap.mailboxDelete(path);
    await sendAll('New', 'Undone', 'Trashed', 'Kept');
    await app.core.close();
    const restarted = withLooks(await openTestApp({ home: app.home, env: app.env }));
    await restarted.look(10);
    expect(restarted.titles()).toEqual(['Kept', 'New']);
  });

  it('makes one item on two synced computers, whichever looks first', async () => {
    const first = await capturing();
    const second = withLooks(await openTestApp({ env: first.env }));
    await second.call('sources.consent', { source: 'mail' });
    await second.call('mail.switchCapture', { on: true });
    const place = scratchFolder();
    for (const app of [first, second]) await app.call('sync.connect', { place, keeping: 'environment' });
    const sync = async () => {
      for (const app of [first, second, first]) await app.call('sync.run');
    };
    await first.send({ subject: 'Both look' });
    for (const app of [first, second]) await app.look();
    await first.send({ subject: 'One looks https://github.com/acme/api/pull/7' });
    await first.send({ subject: 'Undone' });
    await first.look();
    await sync();
    const [undone] = first.run('history.activity', { actor: 'mail', offset: 0, limit: 1 }).rows;
    await first.call('history.undo', { entry: undone.id });
    await sync();
    await second.look();
    await sync();
    for (const app of [first, second])
      expect(app.titles()).toEqual(['Both look', expect.stringContaining('One looks')]);
  });

  it('misses nothing when the connection drops, changes nothing, and fetches nothing when idle', async () => {
    const app = await capturing();
    await app.send({ subject: 'Buy stamps' });
    for (let cutAt = 1; app.all().length === 0 && cutAt < 20; cutAt++) {
      app.tap.cutAt = cutAt;
      await app.look(10);
    }
    app.tap.cutAt = Infinity;
    await app.look(10);
    expect(app.titles()).toEqual(['Buy stamps']);
    expect(app.run('mail.status').problem).toBeNull();
    expect(app.tap.sent).not.toMatch(/ (?:SELECT|STORE|APPEND|MOVE|COPY|EXPUNGE) |BODY\[/);
    app.tap.sent = '';
    await app.look();
    expect(app.tap.sent).toContain('EXAMINE');
    expect(app.tap.sent).not.toMatch(/SEARCH|FETCH/);
  });
});
