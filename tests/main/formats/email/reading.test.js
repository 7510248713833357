import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftOf } from '../../../../src-main/formats/email/draft';
import { namesNumber, numbersIn } from '../../../../src-main/formats/email/numbers';
import { parseEmail } from '../../../../src-main/formats/email/parse';
import { candidateOf } from '../../../../src-main/connections/mail/imap/intake';
import { readServerAddress } from '../../../../src-main/connections/mail/imap/server-address';
import { contract } from '../../../../src-shared/contract';
import { eml } from '../../../support/mail.js';

const NOW = { instant: '2027-03-10T15:00:00.000Z', zone: 'America/New_York' };
const parse = (fields) => parseEmail(Buffer.from(eml(fields)), NOW);
async function draft(fields) {
  const { email, dateNote } = await parse(fields);
  return { draft: draftOf(email), dateNote };
}

describe('the date of a message sent on Monday 8 March 2027', () => {
  test.each([
    ['Please sign it by Friday.', '2027-03-12'],
    ['Can you send it tomorrow?', '2027-03-09'],
    ['We need the form by Thursday at 3pm. Thanks!', '2027-03-11T15:00'],
    ['Invoice 2291 was issued on 1 March. Payment is due on 31 March 2027.', '2027-03-31'],
    ['Amount: £120.50\nDue date: March 22, 2027', '2027-03-22'],
    ['Reply no later than 19 March.', '2027-03-19'],
    ['Please return it within 9 days.', '2027-03-17'],
    ['Your appointment is on Tuesday 16 March at 10:30.', '2027-03-16T10:30'],
    [
      'The signed copy of the agreement has to be back with our office by 19\nMarch, as we discussed.',
      '2027-03-19',
    ],
    ['Please send it two days before 19 March.', '2027-03-17'],
    ['Please pay by 25/03/2027.', '2027-03-25'],
    ['The payment was due on 1 March 2027.', '2027-03-01'],
    ["Don't forget to pay by Friday.", '2027-03-12'],
    ['Please pay £120 for flat 4 by March 20th, or a late fee applies.', '2027-03-20'],
    ['Could you sign the lease by 19 March so that we do not lose the flat?', '2027-03-19'],
  ])('%s is %s', async (body, due) => expect((await draft({ body })).draft.dueAt).toBe(due));

  test.each([
    'Please pay by 04/05/2027.',
    'Please send it by Thursday or Friday.',
    'The draft is due by Friday. The slides are due by 19 March.',
    'The payment was due on 1 March.',
    'It is no longer due on Friday.',
    'Please pay by 30 February.',
    'Please send it by the Friday after the board meets.',
    'Your appointment on 19 March at 10:30 is cancelled.',
  ])('%s is left open, with a reason', async (body) =>
    expect(await draft({ body })).toMatchObject({
      draft: { dueAt: null },
      dateNote: expect.stringContaining('No date was set'),
    }),
  );

  test.each(['I saw Tom on Friday.', 'Thanks for everything.', 'Please note that we open every Monday.'])(
    '%s sets none',
    async (body) => expect(await draft({ body })).toMatchObject({ draft: { dueAt: null }, dateNote: null }),
  );

  test('tomorrow counts from the sender’s own day', async () => {
    const read = await draft({ date: 'Tue, 09 Mar 2027 08:00:00 +0900', body: 'Please call tomorrow.' });
    expect(read.draft.dueAt).toBe('2027-03-10');
  });

  test('words from an unknown or earlier day set no date, but a full date does', async () => {
    const forward = (text) => ({
      subject: 'Fwd: Lease',
      body: `FYI\n\n--- Forwarded message ---\n\n${text}`,
    });
    const dues = await Promise.all(
      [
        { date: null, body: 'Sign by Friday.' },
        { subject: 'Re: Sign by Friday', body: 'Any news?\n\n> Sign by Friday.' },
        forward('Sign by Friday.'),
        forward('Sign by 19 March 2027.'),
      ].map(async (fields) => (await draft(fields)).draft.dueAt),
    );
    expect(dues).toEqual([null, null, null, '2027-03-19']);
  });
});

test.each([
  ['marked lines', 'Not yet.\n\nOn Mon, 8 Mar 2027, Ana <ana@example.com> wrote:\n> It was delivered.'],
  [
    'a wrapped introduction',
    'Not yet.\n\nOn Mon, Mar 8, 2027 at 9:00 AM Ana <\nana@example.com> wrote:\n\n> Delivered.',
  ],
  ['an answer underneath', 'Am 08.03.2027 um 09:00 schrieb Ana:\n> Zugestellt.\n\nNot yet.'],
  ['Outlook', 'Not yet.\n\n________________________________\nFrom: Ana\nSent: Monday\nTo: me\n\nDelivered.'],
  ['a divider', 'Not yet.\n-----Original Message-----\nDelivered.'],
  ['unmarked lines', 'Not yet.\n\nOn 8 March 2027, Ana wrote:\nDelivered.'],
])('a reply keeps only its own words: %s', async (_name, body) =>
  expect((await parse({ replyTo: 'first', body })).email.body).toBe('Not yet.'),
);

test('HTML becomes text, without images, scripts or quotations', async () => {
  const body =
    '<style>p{}</style><p>Caf&eacute; <a href="https://x.example/t">menu</a><img src="https://x.example/p.gif"></p>' +
    '<script>alert(1)</script><blockquote type="cite">Delivered.</blockquote>';
  const { email } = await parse({ replyTo: 'first', headers: { 'Content-Type': 'text/html' }, body });
  expect(email.body).toBe('Café menu');
});

test.each([
  [{}, 'person'],
  [{ headers: { 'Auto-Submitted': 'no' } }, 'person'],
  [{ headers: { 'Auto-Submitted': 'auto-replied' } }, 'auto-reply'],
  [{ subject: 'Automatic reply: Lease' }, 'auto-reply'],
  [{ from: 'MAILER-DAEMON@example.com' }, 'bounce'],
  [{ from: 'no-reply@shop.example' }, 'machine'],
])('%j was sent by: %s', async (fields, sentBy) =>
  expect((await parse(fields)).email.mail.sentBy).toBe(sentBy),
);

test.each(['\n', '\r', '\r\n'])('lines may end in %j', async (end) => {
  const text = eml({ body: 'Sign \x1B[1mby Friday\x1B[0m.' }).replaceAll('\r\n', end);
  const { email } = await parseEmail(Buffer.from(text), NOW);
  expect(email).toMatchObject({ subject: 'Sign the lease', body: 'Sign by Friday.' });
});

test('a very long text is cut, says so and sets no date', async () => {
  const read = await draft({ body: `Pay by Friday.\n${'More words here.\n'.repeat(60_000)}` });
  expect(read.draft.email.body.length).toBeLessThan(21_000);
  expect(read.draft.email.body).toMatch(/only the start of this message/);
  expect(read.draft.dueAt).toBeNull();
});

test('any message that is read can be added', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 60 });
  const schema = contract['mail.add'].input();
  await fc.assert(
    fc.asyncProperty(
      fc.record({ id: text, subject: text, date: text, replyTo: text, body: text }),
      async (fields) => {
        expect(schema.safeParse((await draft(fields)).draft).error).toBeUndefined();
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test('order and tracking numbers are told from other numbers', () => {
  const values = (text) => numbersIn(text).map(({ value }) => value);
  expect(values('Order #112-4455-90, tracking number: ab12345678, 1Z999AA10123456784.')).toEqual([
    '112-4455-90',
    'AB12345678',
    '1Z999AA10123456784',
  ]);
  expect(values('Order 2000 flyers in order to pay 48213. Order: 2027-03-10. Order 129.99')).toEqual([]);
  expect(namesNumber('Your order 48213 is late', '48213')).toBe(true);
  expect(namesNumber('Detroit, MI 48213', '48213')).toBe(false);
  expect(namesNumber('Ref 112-4455-901', '112-4455-90')).toBe(false);
});

describe('the five tests at intake', () => {
  const leftOut = async (subject, body, from = 'no-reply@service.example') =>
    candidateOf(await parse({ subject, body, from })).leftOut;

  test.each([
    ['Your weekly newsletter', 'Here is what is new this week. Unsubscribe at any time.'],
    ['New sign-in to your account', 'We noticed a new sign-in. No action is needed.'],
    ['FYI: office wifi maintenance completed', 'No action needed.'],
  ])('leave out “%s”', async (subject, body) => expect(await leftOut(subject, body)).toMatch(/^Left out as/));

  test.each([
    ['Your invoice is ready', 'The amount of £120 is due by 22 March.'],
    ['Your passport application', 'Please send two photos.'],
    ['Your payment failed', 'Update your card to keep your domain.'],
    ['Your appointment', 'Your appointment is on Tuesday 16 March at 10:30.'],
    ['Notice of renewal', 'Your policy expires on 30 March 2027.'],
    ['Maybe an idea', 'Could you review the budget?', 'ana@example.com'],
  ])('keep “%s”', async (...fields) => expect(await leftOut(...fields)).toBeNull());
});

test('an address is read, or refused without any connection', () => {
  expect(readServerAddress('imaps://me@example.com@imap.example.com')).toEqual({
    user: 'me@example.com',
    host: 'imap.example.com',
    port: 993,
    secure: true,
  });
  expect(readServerAddress('imap://me@[::1]:1143')).toMatchObject({ host: '::1', secure: false });
  for (const host of ['mail.invalid', '127.0.0.1.invalid', 'localhost.invalid'])
    expect(() => readServerAddress(`imap://me@${host}`)).toThrow(/Use imaps:/);
  expect(() => readServerAddress('imaps://me@outlook.office365.com')).toThrow(/needs OAuth/);
  expect(() => readServerAddress('imaps://me:secret@mail.invalid')).toThrow(/^Leave the password out[^:]*$/);
  expect(() => readServerAddress('mail.invalid')).toThrow(/must look like/);
});
