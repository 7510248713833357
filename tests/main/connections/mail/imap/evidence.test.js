import { expect, test } from 'vitest';
import { stateOf } from '../../../../../src-shared/records';
import { takeAlerts } from '../../../../../src-main/features/alerts/alerts';
import { useDovecot } from '../../../../support/mail-app.js';

const openMailApp = useDovecot();
const at = (hour) => `Tue, 09 Mar 2027 ${hour}:00:00 -0500`;
const alertsOf = ({ core }) =>
  core.write({ command: 'sources.scan', action: '', actor: 'system' }, takeAlerts);
const idsIn = (app, list) => app.run(list).rows.map(({ id }) => id);

test('a thread is followed across mailboxes, also when it was linked after its replies came', async () => {
  const app = await openMailApp();
  await app.box.add({ id: 'third', replyTo: 'mine', date: at(12), body: 'Good.\n> Signed.' });
  await app.box.add({
    id: 'mine',
    replyTo: 'first',
    date: at(11),
    path: 'Sent',
    from: 'alias@example.com',
    body: 'Signed.',
  });
  await app.box.add({ id: 'same-subject', date: at(13) });
  await app.scan();
  await app.drop({ id: 'first' });
  await app.call('sources.refresh');
  expect(app.run('items.get', { id: 'REM-1' }).messages.slice(1)).toMatchObject([
    { outbound: true },
    { outbound: false, body: 'Good.' },
  ]);
  await app.box.add({ id: 'fourth', date: at(14), headers: { References: '<x@y> <first@example.com>' } });
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['first', 'mine', 'third', 'fourth']);

  app.run('messages.unlink', { id: 'M-4' });
  await app.box.move(3, 'Archive');
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['first', 'mine', 'third']);
  expect(await alertsOf(app)).toEqual([]);
});

test('an order leads to its tracking number, and the delivery notice closes nothing', async () => {
  const app = await openMailApp();
  const shop = (id, hour, body, more) =>
    app.box.add({ id, from: 'a@shop.example', subject: 'News', date: at(hour), body, ...more });
  await app.drop({ id: 'order', subject: 'Lamp parcel arriving', body: 'Order #48213 is confirmed.' });
  await shop('shipped', 10, 'Order 48213 has shipped. Tracking number: 1Z999AA10123456784');
  await shop('delivered', 11, '1Z999AA10123456784 was delivered.', { from: 'b@carrier.example' });
  await shop('postcode', 12, 'Visit us in Detroit, MI 48213.');
  await shop('longer', 13, 'Order 482130 has shipped.');
  await shop('quoting', 14, 'Other news.\n> Order 48213', { replyTo: 'unrelated' });
  await shop('earlier', 10, 'Order 48213', { date: 'Mon, 08 Mar 2027 08:00:00 -0500' });
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['order', 'shipped', 'delivered']);
  app.run('items.add', { kind: 'reminder', description: 'Amazon parcel arriving', done: '2027-03-10' });
  app.advance({ days: 5 });
  await app.call('sweep.run');
  expect(stateOf(app.get('REM-1'))).toBe('open');
});

test('a number in a typed reminder is enough', async () => {
  const app = await openMailApp();
  app.run('items.add', { kind: 'reminder', description: 'Desk, order no. AB-99812' });
  await app.box.add({ id: 'late', date: 'Wed, 10 Mar 2027 12:00:00 -0500', body: 'AB-99812 is delayed.' });
  await app.scan();
  expect(app.linked('REM-1')).toEqual(['late']);
});

test('a wait ends with a person’s reply, and with one notification', async () => {
  const app = await openMailApp();
  const mine = { from: app.box.user, to: 'Ana Silva <ana@example.com>', subject: 'Quote' };
  await app.box.add({ id: 'asked', ...mine, path: 'Sent', flagged: true });
  app.run('proposals.approve', { ids: [(await app.scan()).proposals[0].id] });
  expect(app.get('REM-1').title).toBe('Waiting for a reply from Ana Silva: Quote');
  app.run('items.snooze', { ids: ['REM-1'], until: '2027-03-20' });

  const answer = (id, hour, fields) => app.box.add({ id, replyTo: 'asked', date: at(hour), ...fields });
  await answer('nudge', 10, mine);
  await answer('away', 11, { headers: { 'Auto-Submitted': 'auto-replied' } });
  await answer('bounce', 12, { from: 'MAILER-DAEMON@example.com' });
  await app.scan();
  expect(app.linked('REM-1')).toHaveLength(4);
  expect([idsIn(app, 'waiting.list'), idsIn(app, 'today.list'), await alertsOf(app)]).toEqual([
    ['REM-1'],
    [],
    [],
  ]);

  await answer('reply', 13, { body: 'It is £400.\n\n> How much?' });
  await app.scan();
  expect(app.get('REM-1')).toMatchObject({
    done: null,
    planned: app.run('clock.now').today,
    snoozedUntil: null,
    reply: { from: 'Ana Silva' },
  });
  expect([idsIn(app, 'waiting.list'), idsIn(app, 'today.list')]).toEqual([[], ['REM-1']]);
  expect(await alertsOf(app)).toMatchObject([
    { body: 'Ana Silva replied: It is £400.', item: { id: 'REM-1' } },
  ]);
  await answer('more', 14);
  await app.scan();
  expect(await alertsOf(app)).toEqual([]);

  await answer('again', 15, mine);
  await app.scan();
  expect(idsIn(app, 'waiting.list')).toEqual(['REM-1']);
  await answer('second', 16);
  await app.scan();
  expect(await alertsOf(app)).toHaveLength(1);
  app.run('items.update', { id: 'REM-1', due: '2027-03-25' });
  expect(idsIn(app, 'today.list')).toEqual([]);
});

test('a todo that waits for a reply is planned for today when it comes', async () => {
  const app = await openMailApp();
  app.run('items.add', { description: 'Waiting on Ana for the quote' });
  await app.drop({ id: 'first' });
  const [{ from, to, cc, outbound, subject, body, receivedAt, mail }] = app.run('items.get', {
    id: 'REM-1',
  }).messages;
  app.run('mail.link', { id: 'TODO-1', email: { from, to, cc, outbound, subject, body, receivedAt, mail } });
  await app.box.add({ id: 'reply', replyTo: 'first', date: at(10) });
  await app.scan();
  expect(app.get('TODO-1')).toMatchObject({ planned: '2027-03-10', move: null });
  expect(app.get('REM-1').reply).toBeNull();
});

test('a thread and an order are followed on a server that refuses to search headers', async () => {
  const app = await openMailApp();
  app.tap.refuses = /SEARCH.*HEADER/;
  await app.box.add({ id: 'second', replyTo: 'first', date: at(11) });
  await app.box.add({ id: 'third', replyTo: 'second', date: at(12) });
  await app.box.add({ id: 'order', date: at(13), body: 'Order 48213 is late.' });
  await app.box.add({ id: 'other', date: at(14) });
  await app.drop({ id: 'first', body: 'Order #48213' });
  expect((await app.scan()).warnings).toEqual([]);
  expect(app.linked('REM-1').sort()).toEqual(['first', 'order', 'second', 'third']);
});

test.each(['Sign the lease', 'Miete für März'])(
  'a reply to a message that I never got is found on a server that cannot search References: %s',
  async (subject) => {
    const app = await openMailApp();
    app.tap.ignoresReferences = true;
    const references = '<first@example.com> <unseen@example.com>';
    const reply = { subject: `Re: ${subject}`, date: at(12) };
    await app.box.add({ ...reply, id: 'third', replyTo: 'unseen', headers: { References: references } });
    await app.box.add({ ...reply, id: 'stranger', replyTo: 'another' });
    await app.drop({ id: 'first', subject });
    await app.scan();
    expect(app.linked('REM-1')).toEqual(['first', 'third']);
  },
);

test('flags are still read when the server refuses every search for later mail', async () => {
  const app = await openMailApp();
  app.tap.refuses = /SEARCH.*SENTSINCE/;
  await app.box.add({ id: 'flagged', flagged: true });
  await app.drop({ id: 'first' });
  expect(await app.scan()).toMatchObject({
    proposals: [{ title: 'Sign the lease' }],
    warnings: [expect.stringContaining('Later mail could not be linked')],
  });
});
