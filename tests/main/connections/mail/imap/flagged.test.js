import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp } from '../../../../support/app.js';
import { useDovecot } from '../../../../support/mail-app.js';
import { testModelServer } from '../../../../support/model-app.js';

const openMailApp = useDovecot();
const LEASE = { id: 'lease', flagged: true, body: 'Please sign it by Friday.' };
const titles = (rows) => rows.map(({ title }) => title);
const everything = ({ store }) =>
  JSON.stringify(
    ['messages', 'proposals', 'changes', 'state'].map((name) => store.all(`SELECT * FROM ${name}`)),
  );

test('a flagged message is proposed, and becomes a reminder only when approved', async () => {
  const app = await openMailApp();
  await app.box.add(LEASE);
  await app.box.add({ id: 'private', subject: 'Biopsy', body: 'Biopsy' });
  await app.box.add({ ...LEASE, id: 'binned', path: 'Trash' });
  const news = { subject: 'Your weekly newsletter', body: 'What is new this week. Unsubscribe at any time.' };
  await app.box.add({ id: 'news', flagged: true, ...news });
  const { proposals, skipped } = await app.scan();
  expect(proposals).toMatchObject([{ title: 'Sign the lease', reminder: { dueAt: '2027-03-12' } }]);
  expect(skipped).toMatchObject([{ title: news.subject, why: expect.stringContaining('Left out as') }]);
  expect([app.store.count('items'), app.store.count('messages')]).toEqual([0, 0]);
  expect(everything(app)).not.toMatch(/Biopsy|newsletter/);

  app.run('proposals.approve', { ids: [proposals[0].id] });
  expect(app.linked('REM-1')).toEqual(['lease']);
  await app.call('history.undo');
  expect(app.store.count('messages')).toBe(0);
  const [{ item }] = app.run('proposals.approve', { ids: [proposals[0].id] });
  expect(item.due).toBe('2027-03-12');
  expect(await app.scan()).toMatchObject({ proposals: [], skipped: [{ title: '1 other flagged message' }] });
});

test('no flag changes, and no command could change one', async () => {
  const app = await openMailApp();
  await app.drop({ id: 'first' });
  await app.box.add(LEASE);
  await app.box.add({ id: 'reply', replyTo: 'first' });
  const before = await app.box.flags();
  await app.scan();
  await app.box.add({ id: 'later', replyTo: 'reply' });
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['first', 'reply', 'later']);
  expect(before).toEqual([['\\Flagged', '\\Recent'], ['\\Recent']]);
  expect(await app.box.flags()).toEqual([...before, ['\\Recent']]);
  expect(app.tap.sent).not.toMatch(
    /^\w+ (?:UID )?(?:SELECT|STORE|COPY|MOVE|APPEND|EXPUNGE|CREATE|DELETE)|BODY\[/m,
  );
});

test('a repeat scan fetches nothing, until an old message is flagged', async () => {
  const app = await openMailApp();
  const old = await app.box.add({ id: 'old', subject: 'Renew the permit' });
  await app.box.add(LEASE);
  await app.scan();
  app.tap.sent = '';
  expect((await app.scan()).proposals).toEqual([]);
  expect(app.tap.sent).not.toMatch(/FETCH/);
  await app.box.flag(old);
  expect(titles((await app.scan()).proposals)).toEqual(['Renew the permit']);
  expect(app.tap.sent.match(/FETCH \S+/g)).toEqual([`FETCH ${old}`]);
  await app.box.unflag(old);
  await app.scan();
  expect(titles(app.pending())).toEqual(['Sign the lease']);
});

test('a rejection outlasts a move, and its text goes after 30 days', async () => {
  const app = await openMailApp();
  const uid = await app.box.add(LEASE);
  app.run('proposals.reject', { ids: [(await app.scan()).proposals[0].id] });
  expect(app.store.count('proposals WHERE command IS NOT NULL')).toBe(0);
  await app.box.move(uid, 'Archive');
  app.advance({ days: 31 });
  expect(await app.scan()).toMatchObject({ proposals: [], skipped: [{ why: 'You declined it' }] });
  expect(everything(app)).not.toMatch(/sign it/);
});

test('a purged reminder leaves no text, and its flag does not bring it back', async () => {
  const app = await openMailApp();
  const uid = await app.box.add(LEASE);
  app.run('proposals.approve', { ids: [(await app.scan()).proposals[0].id] });
  app.run('items.remove', { ids: ['REM-1'] });
  await app.call('trash.empty', {});
  expect(everything(app)).not.toMatch(/sign it|Sign the lease/);
  await app.box.move(uid, 'Archive');
  expect((await app.scan()).proposals).toEqual([]);
});

test('a thread gets one proposal, which an export carries and a dropped file settles', async () => {
  const app = await openMailApp();
  await app.box.add(LEASE);
  await app.box.add({
    id: 'nudge',
    replyTo: 'lease',
    flagged: true,
    date: 'Tue, 09 Mar 2027 09:00:00 -0500',
  });
  const { proposals } = await app.scan();
  expect(proposals).toHaveLength(1);

  const path = join(app.home, 'export.json');
  await app.call('export.json', { path });
  const other = await openTestApp();
  await other.call('import.run', { path });
  expect(other.run('proposals.approve', { ids: [proposals[0].id] })[0].item.due).toBe('2027-03-12');

  await app.drop(LEASE);
  expect(app.pending()).toEqual([]);
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['lease', 'nudge']);
});

test('of an oversized message only the start is fetched', async () => {
  const app = await openMailApp();
  const attachment = `${'A'.repeat(76)}\n`.repeat(40_000);
  await app.box.add({
    ...LEASE,
    headers: { 'Content-Type': 'multipart/mixed; boundary=b' },
    body: `--b\n\n${LEASE.body}\n--b\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n${attachment}--b--`,
  });
  expect((await app.scan()).proposals).toMatchObject([{ reminder: { dueAt: '2027-03-12' } }]);
  expect(app.tap.received).toBeLessThan(600_000);
});

test('a model words the title of a flagged message, once, and the reminder takes it', async () => {
  const model = await testModelServer({
    answer: () => ({ quote: 'sign it', title: 'Sign the flat’s lease' }),
  });
  const app = await openMailApp({ TEND_MODEL_API: model.api, TEND_MODEL_NAME: 'small' });
  await app.box.add(LEASE);
  const { proposals } = await app.scan();
  expect(proposals).toMatchObject([{ title: 'Sign the flat’s lease', byModel: true }]);
  await app.scan();
  expect(model.requests).toHaveLength(1);
  const [{ item }] = app.run('proposals.approve', { ids: [proposals[0].id] });
  expect(item).toMatchObject({ description: 'Sign the flat’s lease', due: '2027-03-12' });
});

test('a message that was left out can be added anyway, also after a later scan', async () => {
  const app = await openMailApp();
  const news = { subject: 'Your weekly newsletter', body: 'What is new this week. Unsubscribe at any time.' };
  await app.box.add({ id: 'news', flagged: true, ...news });
  await app.scan();
  const [{ id }] = (await app.scan()).skipped;
  const [added] = await app.call('sources.addSkipped', { source: 'mail', id });
  expect(app.linked(added.id)).toEqual(['news']);
  expect((await app.scan()).skipped).toMatchObject([
    { why: expect.stringContaining(`Linked to ${added.id} “`) },
  ]);
  expect(await app.call('sources.addSkipped', { source: 'mail', id })).toMatchObject([{ id: 'REM-2' }]);
});
