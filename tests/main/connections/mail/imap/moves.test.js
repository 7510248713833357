import { expect, test } from 'vitest';
import { useDovecot } from '../../../../support/mail-app.js';
import { saveEml } from '../../../../support/mail.js';

const openMailApp = useDovecot();
const FIRST = { id: 'first', flagged: true, subject: 'Check-up', body: 'Your appointment is on 30 March.' };
const reply = (id, hour, body) => ({
  id,
  replyTo: 'first',
  subject: 'Re: Check-up',
  date: `Tue, 09 Mar 2027 ${hour}:00:00 -0500`,
  body,
});
const MOVED = reply('moved', 10, 'It has been moved to 17 March at 09:00.');
const approveAll = (app) => app.run('proposals.approve', { ids: app.pending().map(({ id }) => id) });

async function openApproved() {
  const app = await openMailApp();
  await app.box.add(FIRST);
  await app.scan();
  approveAll(app);
  return app;
}

test.each([
  ['together', [[FIRST, MOVED]]],
  ['in turn', [[FIRST], [MOVED]]],
  ['the reply first', [[MOVED], [FIRST]]],
])('two messages that are flagged %s give one proposal with the new date', async (_name, scans) => {
  const app = await openMailApp();
  for (const messages of scans) {
    for (const message of messages) await app.box.add({ ...message, flagged: true });
    await app.scan();
  }
  expect(app.pending()).toMatchObject([{ reminder: { dueAt: '2027-03-17T09:00', sentence: MOVED.body } }]);
  expect(approveAll(app)[0].item.due).toBe('2027-03-17T09:00');
  await app.scan();
  expect(app.pending()).toEqual([]);
});

test('after approval a move is proposed, outlasts other replies, and can be undone', async () => {
  const app = await openApproved();
  await app.box.add(MOVED);
  await app.scan();
  await app.box.add(reply('thanks', 11, 'Please confirm by Friday.'));
  await app.scan();
  expect(app.get('REM-1').due).toBe('2027-03-30');
  expect(app.pending()).toMatchObject([{ target: 'REM-1', why: expect.stringContaining(MOVED.body) }]);
  expect(approveAll(app)[0].item.due).toBe('2027-03-17T09:00');
  await app.call('history.undo');
  expect(app.get('REM-1').due).toBe('2027-03-30');
});

test('a declined move stays declined, until the date moves again', async () => {
  const app = await openApproved();
  await app.box.add(MOVED);
  await app.scan();
  app.run('proposals.reject', { ids: ['REM-1'] });
  await app.box.add(reply('same', 11, 'See you on 17 March.'));
  await app.scan();
  expect(app.pending()).toEqual([]);
  await app.box.add(reply('again', 12, 'The new date is 18 March.'));
  await app.scan();
  expect(app.pending()).toMatchObject([{ reminder: { dueAt: '2027-03-18' } }]);
});

test('a dropped reply proposes to move a todo, and only the date can be edited', async () => {
  const app = await openMailApp();
  const { id } = app.run('items.add', { description: 'Go to the check-up', due: '2027-03-30' });
  const { draft } = await app.call('mail.readFile', { path: saveEml(app.home, MOVED) });
  app.run('mail.link', { id, email: draft.email });
  expect(() => app.run('mail.editProposal', { id, title: 'Other' })).toThrow(/cannot be changed/);
  app.run('mail.editProposal', { id, dueAt: '2027-03-17T08:30' });
  expect(approveAll(app)[0].item.due).toBe('2027-03-17T08:30');
});

test('a proposal shows its message, and is added as it was edited', async () => {
  const app = await openMailApp();
  await app.box.add(FIRST);
  const [{ id }] = (await app.scan()).proposals;
  const fields = { title: 'Dentist', dueAt: '2027-03-29', priority: 'P1', detail: 'Bring the card' };
  app.run('mail.editProposal', { id, ...fields });
  expect(app.run('mail.proposal', { id })).toMatchObject({ fields, emails: [{ body: FIRST.body }] });
  expect(app.pending()).toMatchObject([{ title: 'Dentist', reminder: { sentence: null } }]);
  expect(approveAll(app)[0].item).toMatchObject({
    description: 'Dentist',
    due: '2027-03-29',
    priority: 'P1',
    notes: 'Bring the card',
  });
  expect(app.run('mail.proposal', { id })).toBeNull();
});
