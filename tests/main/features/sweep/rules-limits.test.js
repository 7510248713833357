import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardOf, day, judge, judgeAll, message, reminder, ticks, todo } from './rules-board';

const past = { dueAt: day(-8) };
const ahead = { dueAt: day(8) };
const ticked = { checklist: ticks(true, true) };
const todos = [todo('Move house', { done: day(-1) })];

const PROVEN = [
  ['Club form', ticked],
  ['Pack the kitchen', { todoId: 'TODO-1' }],
  ['Kettle dispatched', past],
];
const HARMLESS = ['', 'Order ref AB12345.', 'No action needed.'];

/** Words that no list holds: invented ones, and some in other scripts. */
const unknownWord = fc.oneof(
  fc.stringMatching(/^zq[a-z]{2,6}$/),
  fc.constantFrom('υπογραφή', 'подпись', '署名', 'توقيع'),
);
const unknownSentence = fc.array(unknownWord, { minLength: 1, maxLength: 7 }).map((words) => words.join(' '));
const check = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 150 });

describe('words that the rules do not know', () => {
  const proven = fc.constantFrom(...PROVEN);
  const harmless = fc.constantFrom(...HARMLESS);

  it('turn an automatic close into a question that quotes them, when they are added to the detail', () =>
    check(proven, harmless, unknownSentence, ([title, fields], detail, extra) => {
      expect(judge(reminder(title, { ...fields, detail }), { todos })).toMatchObject({
        outcome: 'auto-complete',
        unread: false,
      });
      const verdict = judge(reminder(title, { ...fields, detail: `${detail} ${extra}` }), { todos });
      expect(verdict).toMatchObject({ outcome: 'needs-you', unread: true });
      expect(verdict.why).toContain(extra.slice(0, 20).trim());
    }));

  it('stop an automatic close from inside a harmless sentence', () =>
    check(proven, unknownWord, ([title, fields], word) => {
      for (const detail of [`No action needed ${word}.`, `All sent ${word} on Monday.`, `Ref ${word} 12345.`])
        expect(judge(reminder(title, { ...fields, detail }), { todos }).outcome).toBe('needs-you');
    }));

  it('stop an automatic close from a later message, sent or received', () =>
    check(proven, unknownSentence, fc.boolean(), ([title, fields], body, outbound) => {
      const messages = [{ ...message(body), outbound }];
      expect(judge(reminder(title, fields), { todos, messages }).outcome).toBe('needs-you');
    }));

  it('stop a proposal to close an event or a notice, once they make a statement', () =>
    check(fc.array(unknownWord, { minLength: 5, maxLength: 9 }), (words) => {
      const detail = words.join(' ');
      expect(judge(reminder('Lunch with Bo', { ...past, detail })).outcome).toBe('needs-you');
      expect(judge(reminder('Your statement is ready', { detail })).outcome).toBe('needs-you');
    }));
});

describe('proof', () => {
  it.each([
    ['Club form', { ...ticked, detail: 'All sent on 2 October, ref AB12345.' }],
    ['Club form', { ...ticked, detail: 'Nothing left to do.' }],
    ['Club form', { checklist: [{ title: 'print photos', done: true }], detail: 'Print the photos.' }],
    ['Renew the permit', { ...ticked, detail: 'The old one expired on 3 October.' }],
    ['Order 88812 from Lakeside shipped', { ...past, detail: 'Tracking RM123456GB. Leave in the shed.' }],
  ])('accounts for %s with %j', (title, fields) => {
    expect(judge(reminder(title, fields)).outcome).toBe('auto-complete');
  });

  it.each([
    ['Club form', { ...ticked, detail: 'Signed by Tom, Ana to sign' }],
    ['Club form', { ...ticked, detail: 'Paid £50 of £200' }],
    ['Club form', { ...ticked, detail: '⚠️' }],
    ['Submit the club form', { ...ticked, detail: 'Submit it' }],
    ['Club form, hand it in at the desk', ticked],
    ['Get the deposit back after the move', { todoId: 'TODO-1' }],
    ['Keys: one set is with me', { todoId: 'TODO-1' }],
    ['Pack the kitchen', { todoId: 'TODO-1', age: 0 }],
    ['Parcel delivered to number 41', past],
    ['Parcel delivered, box empty', past],
    ['Kettle dispatched', { ...past, detail: 'Left with Mrs Patel' }],
  ])('does not account for %s with %j', (title, fields) => {
    expect(judge(reminder(title, fields), { todos }).outcome).toBe('needs-you');
  });
});

describe('a proposal', () => {
  it.each([
    ['Dinner with Kim', { ...past, detail: 'Table for four, 7pm' }, 'propose-complete'],
    ['Team offsite', { ...past, detail: 'Room 4B, bring a laptop' }, 'propose-complete'],
    ['Meeting with Raj', { ...past, detail: 'Raj wants numbers' }, 'needs-you'],
    ['Lunch with Ada', { ...past, detail: 'she lent her umbrella' }, 'needs-you'],
    ['Your statement is ready', { detail: 'Balance of £900 goes to collections' }, 'needs-you'],
    ['Act now to claim your prize', { ...past, detail: 'Spam from a casino.' }, 'propose-dismiss'],
    ['Approve the banner', { ...past, detail: 'For the spring sale' }, 'needs-you'],
    ['Gym payment due', { ...past, detail: 'Paid by direct debit. No action needed.' }, 'propose-dismiss'],
    [
      'Gym payment due',
      { ...past, detail: 'Paid by direct debit unless the card fails. No action needed.' },
      'needs-you',
    ],
  ])('about %s with %j is %s', (title, fields, outcome) => {
    expect(judge(reminder(title, fields)).outcome).toBe(outcome);
  });
});

describe('a later message', () => {
  it.each([
    ['Quiz night', ahead, 'The quiz is cancelled, sorry all.', 'propose-dismiss'],
    ['Send the report to Kay', ahead, 'No need to send the report.', 'propose-dismiss'],
    ['Send the report to Kay', ahead, 'No need to send the appendix.', 'keep'],
    ['Renew the car insurance', past, 'Your policy was cancelled.', 'needs-you'],
    ['Pay the scout subs', ahead, 'Thanks, payment received.', 'propose-complete'],
    ['Quiz night', ahead, 'Thanks, payment received.', 'keep'],
    ['Pay invoice 882', past, 'Invoice 881 was paid.', 'needs-you'],
    ['Pay the roofer', past, 'We received £40 of the £90.', 'needs-you'],
    ['Send the scan', past, 'Received the file, it is blurry.', 'needs-you'],
    ['Send the plan', past, 'The date has moved to 30 October.', 'keep'],
  ])('on %s with %j that says “%s” gives %s', (title, fields, body, outcome) => {
    expect(judge(reminder(title, fields), { messages: [message(body)] })).toMatchObject({
      outcome,
      unread: true,
    });
  });

  it('can take back a confirmation', () => {
    const messages = [message('Payment received.', 5), message('The bank clawed it back.', 2)];
    expect(judge(reminder('Pay the roofer', past), { messages }).outcome).toBe('needs-you');
  });

  it('cannot supply the date that closes a parcel', () => {
    const messages = [message(`Your parcel will arrive on ${day(-4)}.`, 6)];
    expect(judge(reminder('Parcel in transit', { age: 7 }), { messages }).outcome).toBe('propose-complete');
  });
});

it.each([
  ['Renew passport', {}, 'Renew Mia’s passport', {}],
  ['Book the service', { detail: 'for the van' }, 'Book the service', { detail: 'for the boiler' }],
  ['Pay Rosa for 2 October', ahead, 'Pay Rosa for 9 October', ahead],
  ['Send the floor plan', { detail: 'Must include the cellar.' }, 'Send the floor plan', {}],
])('%s with %j does not give way to %s', (older, own, newer, other) => {
  const open = [reminder(older, { ...own, age: 9 }), reminder(newer, { ...other, id: 'REM-2', age: 3 })];
  expect(judgeAll(boardOf(open))['REM-1'].outcome).toBe('keep');
});

it.each([
  ['Pay the rent', { snoozedUntil: day(2) }, false],
  ['Water the ferns', { repeat: { rule: 'FREQ=DAILY', start: day(-9) } }, false],
  ['Pay the rent', ahead, false],
  ['Pay the rent', past, true],
  ['Job alert: baker', {}, true],
])('%s with %j is unread: %s', (title, fields, unread) => {
  expect(judge(reminder(title, fields)).unread).toBe(unread);
});

describe('the form of a title', () => {
  const outcomeOf = (title, fields, board) => judge(reminder(title, fields), board).outcome;

  it('is a sales pitch when it says “you” and the detail speaks of advertising', () => {
    const detail = 'one of those junk things that come through the door';
    expect(outcomeOf('Book your showroom visit', { detail })).toBe('propose-dismiss');
    expect(outcomeOf('Book the showroom visit', { detail })).toBe('needs-you');
    expect(outcomeOf('Renew your insurance', { detail })).toBe('needs-you');
  });

  it('is asked about when a dated wait ends on a step of the user’s own', () => {
    expect(outcomeOf('no reply from the choir → go round there', past)).toBe('needs-you');
    expect(outcomeOf('no reply from the choir', past)).toBe('propose-dismiss');
  });

  it('may be a deadline when it is a priority and has a day but no hour', () => {
    const pinned = { priority: 'P1' };
    expect(outcomeOf('Design sync', { ...past, ...pinned })).toBe('needs-you');
    expect(outcomeOf('Design sync', { dueAt: `${day(-8)}T14:30`, ...pinned })).toBe('propose-complete');
  });

  it('names goods when a word such as “guest” only describes them', () => {
    expect(outcomeOf('Guest towels dispatched', past)).toBe('auto-complete');
    expect(outcomeOf('Software package dispatched', past)).toBe('needs-you');
  });
});

it.each([
  ['Team dinner, £25 each', ''],
  ['Team dinner', 'table 4, and I drive'],
])('a past event with money or a remark in the first person is a question: %s %s', (title, detail) => {
  expect(judge(reminder('Team dinner', { ...past, detail: 'table 4' })).outcome).toBe('propose-complete');
  expect(judge(reminder(title, { ...past, detail })).outcome).toBe('needs-you');
});

it('reads “1:1” as a meeting, and no other pair of numbers', () => {
  expect(judge(reminder('1:1 Noor', past)).outcome).toBe('propose-complete');
  expect(judge(reminder('Chapters 3-7', past)).outcome).toBe('needs-you');
});
