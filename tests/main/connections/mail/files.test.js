import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp } from '../../../support/app.js';
import { eml, saveEml } from '../../../support/mail.js';

const LEASE = { id: 'lease', body: 'Please sign it by Friday.' };

async function openWithLease() {
  const app = await openTestApp();
  const path = saveEml(app.home, LEASE);
  await app.call('import.run', { path });
  const read = (fields) => app.call('mail.readFile', { path: saveEml(app.home, fields) });
  return { ...app, path, read, messages: (id = 'REM-1') => app.run('items.get', { id }).messages };
}

test('an .eml becomes a reminder with the message linked, once, and Undo takes both back', async () => {
  const app = await openWithLease();
  expect(app.get('REM-1')).toMatchObject({ description: 'Sign the lease', due: '2027-03-12' });
  expect(app.messages()).toMatchObject([{ from: 'Ana Silva <ana@example.com>', body: LEASE.body }]);
  expect(await app.call('import.run', { path: app.path })).toMatchObject({ added: 0, skipped: 2 });
  await app.call('history.undo');
  expect([app.store.count('items'), app.store.count('messages')]).toEqual([0, 0]);
  expect(await app.call('import.preview', { path: app.path })).toMatchObject({ added: 2 });
  expect(app.store.count('items')).toBe(0);
});

test('importing a message again says so when its reminder is closed', async () => {
  const app = await openWithLease();
  await app.call('items.remove', { ids: ['REM-1'] });
  expect((await app.call('import.run', { path: app.path })).warnings).toEqual([
    expect.stringMatching(/^It is linked to REM-1 “.+”, which is closed or in Trash/),
  ]);
});

test('a file that starts with a byte order mark keeps its first header', async () => {
  const app = await openTestApp();
  const path = join(app.home, 'marked.eml');
  writeFileSync(path, `\uFEFF${eml(LEASE)}`);
  expect((await app.call('mail.readFile', { path })).draft.email.from).toBe('Ana Silva <ana@example.com>');
});

test('a message without a Message-ID is recognised too', async () => {
  const app = await openTestApp();
  const path = saveEml(app.home, { date: null });
  await app.call('import.run', { path });
  app.advance({ days: 1 });
  expect((await app.call('import.run', { path })).added).toBe(0);
});

test('a reply is offered to the reminder of its thread, and is linked once', async () => {
  const app = await openWithLease();
  const { draft, inThreadOf } = await app.read({
    id: 'reply',
    replyTo: 'lease',
    subject: 'Re: Sign the lease',
  });
  expect(inThreadOf.map(({ id }) => id)).toEqual(['REM-1']);
  const link = () => app.run('mail.link', { id: 'REM-1', email: draft.email });
  expect([link(), link()]).toEqual([true, false]);
  expect(app.messages()).toHaveLength(2);
});

test('what a reply quotes or repeats in its subject is no evidence for the sweep', async () => {
  const app = await openWithLease();
  app.advance({ days: 1 });
  const { draft } = await app.read({
    id: 'reply',
    replyTo: 'lease',
    date: 'Thu, 11 Mar 2027 09:00:00 -0500',
    subject: 'Re: Signed and confirmed, all done',
    body: 'Hmm.\n\n> We have received it. All done.',
  });
  app.run('mail.link', { id: 'REM-1', email: draft.email });
  await app.call('sweep.run');
  expect(app.run('proposals.list').rows.filter(({ verb }) => verb === 'complete')).toEqual([]);
  expect(stateOf(app.get('REM-1'))).toBe('open');
});

test('purging a reminder leaves nothing of its messages, not even of an unlinked one', async () => {
  const app = await openWithLease();
  const { draft } = await app.read({ id: 'other', body: 'Door code 4471' });
  app.run('mail.link', { id: 'REM-1', email: draft.email });
  app.run('messages.unlink', { id: 'M-2' });
  expect(app.store.count('messages')).toBe(1);
  await app.call('history.undo');
  expect(app.messages()).toHaveLength(2);
  app.run('messages.unlink', { id: 'M-2' });
  app.run('items.remove', { ids: ['REM-1'] });
  await app.call('trash.empty', {});
  expect(app.store.count('messages')).toBe(0);
  expect(JSON.stringify(app.store.all('SELECT * FROM changes'))).not.toMatch(/4471|sign it/);
});

test('the JSON export carries a message’s thread to another store', async () => {
  const app = await openWithLease();
  const path = join(app.home, 'export.json');
  await app.call('export.json', { path });
  const other = await openTestApp();
  await other.call('import.run', { path });
  expect(other.run('items.get', { id: 'REM-1' }).messages[0].mail).toEqual(app.messages()[0].mail);
  expect((await other.call('import.run', { path: app.path })).added).toBe(0);
});

test.each([
  ['', /is empty/],
  ['buy milk\n', /is not an e-mail/],
  ['\0\x01\x02', /is not an e-mail/],
])('%j is refused', async (text, error) => {
  const app = await openTestApp();
  const path = join(app.home, 'bad.eml');
  writeFileSync(path, text);
  await expect(app.call('import.run', { path })).rejects.toThrow(error);
});

test('the history counts the reminder, and not the message that came with it', async () => {
  const app = await openWithLease();
  expect(app.run('history.list', { subject: 'REM-1' })[0].whole).toBe(true);
  expect(await app.call('history.undo')).toMatchObject({ count: 1, subjects: [{ id: 'REM-1' }] });
});
