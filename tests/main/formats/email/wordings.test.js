// The messages and their answers are model-labelled. Each was sent on Monday 8 March 2027.
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { draftOf } from '../../../../src-main/formats/email/draft';
import { parseEmail } from '../../../../src-main/formats/email/parse';
import { eml } from '../../../support/mail.js';

const NOW = { instant: '2027-03-10T15:00:00.000Z', zone: 'America/New_York' };
const readBytes = async (bytes) => (await parseEmail(bytes, NOW)).email;
const read = (fields) => readBytes(Buffer.from(eml({ subject: 'Hello', ...fields })));
const dueOf = async (fields) => (await read(fields)).mail.due?.at ?? null;

describe('a date needs grounds', () => {
  test.each([
    ['Send me your section on 16 March. I will get the pack to the board by 26 March.', '2027-03-16'],
    ['Send me your section by 16 March and I will get the pack to the board by 26 March.', '2027-03-16'],
    ['Hi Tom, would you mind looking over the deck by Thursday?', '2027-03-11'],
    ['By Friday, please upload your receipts.', '2027-03-12'],
    ['Timesheets are due Friday.', '2027-03-12'],
    ['Your library books are due back on 20 March.', '2027-03-20'],
    ['Your electricity bill of €84.10 is due on 25 March.', '2027-03-25'],
    ['Invoice 88, dated 1 March, is payable by 31 March.', '2027-03-31'],
    ['Payment must be received by March 19 to avoid a late fee.', '2027-03-19'],
    ['The deadline for abstracts is 2 April.', '2027-04-02'],
    ['RSVP by 15 March.', '2027-03-15'],
    ['You have until 18 March to appeal.', '2027-03-18'],
    ['I need the figures by Wednesday, as I am away on Friday.', '2027-03-10'],
    ['It would be great to have your feedback by 17 March.', '2027-03-17'],
    ['Kindly settle the balance on or before 22 March.', '2027-03-22'],
    ['Let me know by tomorrow if you can make it.', '2027-03-09'],
    ['Can you get it to me by end of day Thursday?', '2027-03-11'],
    ['Your parking permit expires on 31 March.', '2027-03-31'],
    ['Applications close on 26 March.', '2027-03-26'],
    ['All staff must complete the training by 24 March.', '2027-03-24'],
    ['Amount due\n\n$41.20\n\nDue date\n\nMarch 22, 2027', '2027-03-22'],
    [
      'Please sign by 19 March.\n\nKind regards,\nAna Silva\nBook your place at our summit by 2 April!',
      '2027-03-19',
    ],
    ['This is a reminder of your dental appointment with Dr. Okafor on 18 March at 2pm.', '2027-03-18T14:00'],
    ['We have booked you in for Thursday 18 March at 9:15.', '2027-03-18T09:15'],
    ['Your table for 4 is confirmed for Saturday at 7pm.', '2027-03-13T19:00'],
    ['Your interview will take place on 23 March at 11:00.', '2027-03-23T11:00'],
    ['Your booking is confirmed.\n\nDate: 19 March 2027\nTime: 14:30\nPlace: Mill Road', '2027-03-19T14:30'],
    ['We look forward to seeing you on 16 March.', '2027-03-16'],
    ['Your appointment is on 30 March. If you cannot come, please tell us by 26 March.', '2027-03-30'],
    ['Your appointment on 30 March has been moved to 17 March at 09:00.', '2027-03-17T09:00'],
    ['We have extended the deadline from 12 March to 19 March.', '2027-03-19'],
    ['Thanks for your order. Please collect it by Saturday.', '2027-03-13'],
    ['Thanks for the call on Friday. Could you send the notes by Wednesday?', '2027-03-10'],
    ['Please water the plants on Saturday.', '2027-03-13'],
    ['Can I have your slides by Thursday?', '2027-03-11'],
    ['The form is due on 19 March, and the board meets on 26 March.', '2027-03-19'],
    ['An appointment has been made for you on 24 March at 10:15.', '2027-03-24T10:15'],
    ['Rent for April is due on 1 April.', '2027-04-01'],
  ])('%j is %s', async (body, at) => {
    const { due } = (await read({ body })).mail;
    expect(due?.at).toBe(at);
    expect(due.sentence).toMatch(/\d|day|tomorrow/);
  });

  test.each([
    'Could you sign it?\n\nAna\nPlease note that I am out of the office on 2 April.',
    'Please sign it. Our office closes on Friday at 1pm.',
    'Could you have a look? I am back on 22 March, so no rush.',
    'Please take a look when you can, I am away until 22 March.',
    'Triggered by Piero on Friday.',
    'I will send you the draft by Friday.',
    'I need to finish my report by Friday.',
    'Tom has to submit his thesis by 30 March.',
    'My tax return is due on 15 April, so I am busy.',
    'Maria is due back on Monday.',
    'The baby is due on 3 April!',
    'Their proposal is due on 19 March.',
    'Please find attached the minutes of the meeting on Friday.',
    'Please review the notes from Thursday.',
    'Can you check why the job failed on Friday?',
    'Please let me know whether Tom will finish by Friday.',
    'Thank you for attending your appointment on Friday.',
    'Your appointment was on 1 March 2027.',
    'We received your payment on 5 March 2027.',
    'Your refund will be paid by 19 March.',
    'Your parcel should arrive by Thursday.',
    'You should hear from us by 19 March.',
    'Our spring sale ends on Sunday.',
    'We will reply within 5 days.',
    'I moved my holiday to 3 April.',
    'The release has been postponed to 3 April.',
    'In my absence please contact Tom until 22 March.',
    'If you have questions, call me on Monday.',
    'Your payment is due on 22 March. It is collected by direct debit, and no action is needed.',
    'Here it is.\n\n-- \nAna\nRegister for our webinar by 2 April.',
    'I have a dentist appointment on Thursday at 3pm.',
    'Your order is due to arrive on Friday.',
    'Your delivery is due on Friday.',
    'Your service will be unavailable on Saturday at 2am.',
    'Have a lovely time on Saturday!',
    'We need the room on Friday.',
    'As discussed in our meeting on Friday, here is the plan.',
    'Can you believe the office closes on Friday?',
    'Our response is due on 19 March.',
    'My appointment is on Thursday.',
    'The interview with the other candidate is on Thursday.',
    'The deadline for my paper is Friday.',
    'The report is due to be published on 19 March.',
  ])('%j sets none', async (body) => expect(await dueOf({ body })).toBeNull());

  test.each([
    ['Moved to 17 March at 09:00.', '2027-03-17T09:00'],
    ['Sorry, we have had to reschedule it to Wednesday 17 March.', '2027-03-17'],
    ['It has been brought forward to 17 March at 9am.', '2027-03-17T09:00'],
    ['Your appointment is now on 17 March at 09:00 instead of 30 March.', '2027-03-17T09:00'],
    ['Dr Lee is away on 30 March. The new date is 6 April.', '2027-04-06'],
    ['Dr Lee is ill, so we have moved you to 17 March.', '2027-03-17'],
    ['It has been moved to 14:00.', null],
    ['It has not been moved to 17 March.', null],
    ['Could we move it to 17 March?', null],
  ])('the reply %j gives %s', async (body, at) =>
    expect(await dueOf({ subject: 'Re: Your appointment', replyTo: 'first', body })).toBe(at),
  );

  test('an automatic reply sets none', async () =>
    expect(
      await dueOf({ subject: 'Automatic reply: Lease', body: 'Please write again on 22 March.' }),
    ).toBeNull());
});

describe('a forward is read from its own day', () => {
  const ASK = 'Send me the receipts by Friday.';
  const PIERO = 'Piero Galli <piero@example.net>';
  test.each([
    [
      'Fwd',
      `---------- Forwarded message ---------\nFrom: ${PIERO}\nDate: Mon, Feb 22, 2027 at 10:00 AM\nSubject: Costs\nTo: <a@example.org>\n\n${ASK}`,
      '2027-02-26',
    ],
    [
      'Fwd',
      `> Begin forwarded message:\n>\n> From: ${PIERO}\n> Subject: Costs\n> Date: 22 February 2027 at 10:00:00 GMT\n>\n> ${ASK}`,
      '2027-02-26',
    ],
    [
      'FW',
      `From: Piero Galli\nSent: Monday, February 22, 2027 10:00 AM\nTo: Ana\nSubject: Costs\n\n${ASK}`,
      '2027-02-26',
    ],
    [
      'Fwd',
      `-------- Original-Nachricht --------\nBetreff: Costs\nDatum: 22.02.2027 10:00\nVon: ${PIERO}\n\n${ASK}`,
      '2027-02-26',
    ],
    [
      '转发',
      `发件人: ${PIERO}\n发送时间: 2027年2月22日 10:00\n收件人: Ana\n主题: Costs\n\n${ASK}`,
      '2027-02-26',
    ],
    ['TR', `De : ${PIERO}\nEnvoyé : lundi 22 février 2027 10:00\nÀ : Ana\nObjet : Costs\n\n${ASK}`, null],
    [
      'PD',
      `Od: ${PIERO}\nWysłano: 22 lutego 2027 10:00\nDo: Ana\nTemat: Costs\n\nPay by 26 March.`,
      '2027-03-26',
    ],
    ['FW', `On 02/03/2027 10:00, "Piero" <piero@example.net> wrote:\n\n    Please call tomorrow.`, null],
    ['Fwd', ASK, null],
    [
      'Fwd',
      `Can you do this by Tuesday?\n\n-----Original Message-----\nFrom: ${PIERO}\n\nPay by 26 March 2027.`,
      '2027-03-09',
    ],
  ])('%s: %j', async (prefix, body, at) => {
    const email = await read({ subject: `${prefix}: Costs`, replyTo: 'first', body });
    expect([email.body, email.mail.due?.at ?? null, draftOf(email).title]).toEqual([body, at, 'Costs']);
  });

  test.each(['attachment', 'inline'])('as an %s part', async (disposition) => {
    const inner = eml({ from: PIERO, date: 'Mon, 22 Feb 2027 10:00:00 -0500', body: ASK }).replaceAll(
      '\r',
      '',
    );
    const email = await read({
      subject: 'Fwd: Costs',
      headers: { 'Content-Type': 'multipart/mixed; boundary=b' },
      body: `--b\n\nSee this.\n--b\nContent-Type: message/rfc822\nContent-Disposition: ${disposition}\n\n${inner}--b--`,
    });
    expect(email.body).toMatch(/^See this\.[^]*Piero[^]*receipts by Friday\.$/);
    expect(email.mail.due).toEqual({ at: '2027-02-26', kind: 'deadline', sentence: ASK });
  });
});

test.each([
  'VS:',
  'R:',
  'Rif:',
  'VB: SV:',
  'Doorst:',
  'YNT:',
  'İLT:',
  'ΑΠ:',
  'Отв:',
  '答复：',
  'RE : TR :',
  'Re[2]:',
  '[EXT] Fw:',
])('a title drops %s', async (prefix) =>
  expect(draftOf(await read({ subject: `${prefix} Bug: lease` })).title).toBe('Bug: lease'),
);

test.each([
  'пт, 5 мар. 2027 г. в 11:40, Tomas <tomas@example.com>:\n> Which room?',
  'W dniu 5.03.2027 o 11:40, Tomas Reed pisze:\n> Which room?',
  'Tomas Reed kirjoitti 5.3.2027 klo 11.40:\n> Which room?',
  '2027年3月5日(金) 11:40 Tomas <tomas@example.com>:\n\n> Which room?',
  '2027년 3월 5일 (금) 오전 11:40, Tomas <tomas@example.com>님이 작성:\n> Which room?',
  'Tomas <tomas@example.com>, 5 Mar 2027 Cum, 11:40\ntarihinde şunu yazdı:\n\n> Which room?',
  'Tomas Reed wrote:\n> Which room?',
  'Dne 05.03.2027 v 11:40 Tomas napsal(a):\n> Which room?',
  'Lähettäjä: Tomas <tomas@example.com>\nLähetetty: 5. maaliskuuta 2027 11.40\nAihe: Room\n\nWhich room?',
  '-----Oorspronkelijk bericht-----\nVan: Tomas\nVerzonden: vrijdag 5 maart 2027 11:40\nAan: Ana\n\nWhich room?',
  '---- On Fri, 05 Mar 2027 11:40:00 -0500 Tomas <tomas@example.com> wrote ----\n\nWhich room?',
])('a reply drops %j', async (quote) =>
  expect((await read({ subject: 'Re: Room', body: `Room 4 is free.\n\n${quote}` })).body).toBe(
    'Room 4 is free.',
  ),
);

test.each([
  'Please send these to ana@example.com by 16 March 2027:\n- the form\n- a photo',
  'Your train:\nFrom: London\nTo: Paris\nDate: 16 March 2027 10:30',
  'Here is what I wrote in 2026:\nKeep the flat.',
  'Details:\nName: Ana\nEmail: ana@example.com\nDate: 16 March 2027 10:30',
])('a reply keeps its own %j', async (body) =>
  expect((await read({ subject: 'Re: Room', body })).body).toBe(body),
);

test.each([
  ['shift_jis', '', '見積書を送ります。ご確認をお願いいたします。'],
  ['euc-kr', '', '견적서를 보내드립니다. 확인 부탁드립니다.'],
  ['gbk', '', '请查收附件中的报价单，谢谢。'],
  ['koi8-r', '', 'Высылаю счёт, проверьте его, пожалуйста.'],
  ['windows-1251', '', 'Высылаю счёт, проверьте его, пожалуйста.'],
  ['windows-1252', '', 'Café at 5 €'],
  ['utf-8', '; charset=us-ascii', 'Grüße aus Köln'],
  ['utf-7', '; charset=unicode-1-1-utf-7', 'Grüße: 1 + 1'],
  ['iso-8859-2', '; charset=iso-8859-2', 'Zażółć gęślą'],
])('%s labelled %j is read', async (charset, label, text) => {
  const bytes = iconv.encode(text, charset);
  const head = (encoding) =>
    Buffer.from(
      eml({
        headers: { 'Content-Type': `text/plain${label}`, 'Content-Transfer-Encoding': encoding },
        body: '',
      }),
    );
  expect((await readBytes(Buffer.concat([head('8bit'), bytes]))).body).toBe(text);
  expect((await readBytes(Buffer.concat([head('base64'), Buffer.from(bytes.toString('base64'))]))).body).toBe(
    text,
  );
});

test('unlabelled ISO-2022-JP and headers in UTF-7 are read', async () => {
  const email = await read({
    from: '=?UTF-7?B?UmVuK0FPay0=?= <rene@example.com>',
    subject: '=?utf-7?Q?Gr+APwA3w-e?=',
    headers: { 'Content-Type': null },
    body: '\x1B$B$3$s$K$A$O\x1B(B',
  });
  expect(email).toMatchObject({ from: 'René <rene@example.com>', subject: 'Grüße', body: 'こんにちは' });
});

test.each([
  ['View it online: https://example.com/b/1', 'Your rent is due on 1 April.'],
  [
    'Your rent is due on 1 April. https://example.com/pay',
    'Your rent is due on 1 April. https://example.com/pay',
  ],
])('beside HTML, the plain part %j gives %j', async (plain, text) => {
  const body = `--b\n\n${plain}\n--b\nContent-Type: text/html\n\n<p>Your rent is due on 1 April.</p>\n--b--`;
  expect((await read({ headers: { 'Content-Type': 'multipart/alternative; boundary=b' }, body })).body).toBe(
    text,
  );
});

test('what the sender plans never changes the date that they ask for', async () => {
  const plan = fc.tuple(
    fc.constantFrom(
      'I will send mine by',
      'We close on',
      'Tom is back on',
      'I am away until',
      'Her report is due on',
    ),
    fc.constantFrom('Thursday', '26 March', '2 April 2027', 'Friday at 1pm'),
  );
  await fc.assert(
    fc.asyncProperty(plan, plan, async (before, after) => {
      const body = `${before.join(' ')}. Please sign by 19 March. ${after.join(' ')}.`;
      expect(await dueOf({ body })).toBe('2027-03-19');
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['We received your payment, which was due on March 5, 2027.', null],
  ['Invoice 4411\nDue date: March 5, 2027\nStatus: Paid', null],
  ['Invoice 12, due 5 March 2027, is now paid in full.', null],
  ['Thank you for your payment. Your next payment is due on April 5, 2027.', '2027-04-05'],
  ['We have not received your payment. It was due on March 5, 2027.', '2027-03-05'],
  ['This is paid.\n\n--- Forwarded message ---\n\nPlease pay by 26 March 2027.', null],
  ['Please read the post by Ana on March 12.', null],
  ['Please read the post by Ana by March 12.', '2027-03-12'],
  ['Please send it by email on March 12.', '2027-03-12'],
])('neither a receipt nor an author gives a date: %s', async (body, due) =>
  expect(await dueOf({ body })).toBe(due),
);

const raw = (headers, body, charset = 'utf-8') =>
  readBytes(iconv.encode(['From: ana@example.org', ...headers, '', body].join('\r\n'), charset));

test.each([
  ['For you', '---------- Forwarded message ---------\n'],
  ['EXTERNAL: FW: Contract', ''],
  ['[EXT] [team] Fwd: Contract', ''],
  ['Chuyển tiếp: Contract', ''],
  ['Persiųsta: Contract', '________________________________\n'],
])('a forward with the subject “%s” keeps what it forwards', async (subject, divider) => {
  const heading = `${divider}From: Bo <bo@example.net>\nDate: Mon, Mar 1, 2027 at 10:02\nSubject: Contract`;
  const headers = [`Subject: ${subject}`, 'References: <first@example.net>'];
  const { mail } = await raw(headers, `FYI\n\n${heading}\n\nPlease sign it by 26 March 2027.`);
  expect(mail.due.at).toBe('2027-03-26');
});

test.each(['Contract', 'Update: Contract'])(
  'an answer that keeps the subject “%s” drops what it quotes',
  async (subject) => {
    const heading = `From: Bo <bo@example.net>\nDate: Mon, Mar 1, 2027 at 10:02\nSubject: ${subject}`;
    const headers = [`Subject: ${subject}`, 'References: <first@example.net>'];
    const { body } = await raw(headers, `Done.\n\n${heading}\n\nPlease sign it by 26 March 2027.`);
    expect(body).toBe('Done.');
  },
);

test.each([`Read it online: https://example.org/${'a1'.repeat(600)}`, '<p>Pay <b>$41</b> now.</p>'])(
  'the HTML is read when the plain part is a long link or markup (%#)',
  async (plain) => {
    const parts = `--b\n\n${plain}\n--b\nContent-Type: text/html\n\n<p>Pay <b>$41</b> now.</p>\n--b--`;
    expect((await raw(['Content-Type: multipart/alternative; boundary=b'], parts)).body).toBe('Pay $41 now.');
  },
);

test.each([
  ['windows-1251', 'Договор'],
  ['gb2312', '会议通知'],
])('a subject that is not encoded is read in the %s of its text', async (charset, subject) => {
  const headers = [`Subject: ${subject}`, `Content-Type: text/plain; charset=${charset}`];
  expect(await raw(headers, subject, charset)).toMatchObject({ subject, body: subject });
});
