import { describe, expect, it } from 'vitest';
import { failedTest, isSameMatter, traitsOf } from '../../../../src-main/features/sweep/rules';
import { boardOf, day, judge, judgeAll, message, NOW, reminder, ticks, todo } from './rules-board';

const past = { dueAt: day(-5) };

describe('the five tests', () => {
  it.each([
    ['Your flight price tracker: Lisbon is down 12%', 'Notification'],
    ['Streamly added 40 new titles this month', 'Notification'],
    ['Nightly backup finished on nas-01', 'Notification'],
    ['We have updated our terms of service', 'Notification'],
    ['Someone commented on a thread you follow', 'Notification'],
    ['Marta to get back to me about the choir', 'Watch'],
    ['Oskar said he would send the photos', 'Watch'],
    ['warte auf Antwort von Jens wegen Kanu', 'Watch'],
    ['Look into solar panels', 'Open-loop'],
    ['research standing desks', 'Open-loop'],
    ['réfléchir à un vélo électrique', 'Open-loop'],
    ['clean up old git branches', 'No-stakes'],
    ['reorganise the bookshelf by colour', 'No-stakes'],
    ['update my chat avatar', 'No-stakes'],
    ['try the new ramen place', 'Want/courtesy'],
    ['Buy tickets for the jazz night if interested', 'Want/courtesy'],
    ['write a review for the cottage', 'Want/courtesy'],
    ['learn to juggle one day', 'Want/courtesy'],
  ])('%s fails as %s, at once if it is a notice with no date', (title, reason) => {
    expect(judge(reminder(title))).toMatchObject({ outcome: 'propose-dismiss', reason });
    expect(judge(reminder(title, { age: 0 })).outcome).toBe(
      reason === 'Notification' ? 'propose-dismiss' : 'keep',
    );
    expect(judge(reminder(title, { age: 6, dueAt: day(4) })).outcome).toBe('keep');
  });
});

describe('obligations', () => {
  it.each([
    ['Your card payment failed for the gym', {}],
    ['Think about the pension transfer, deadline 1 Oct', {}],
    ['Review the tenancy agreement', past],
    ['clean the flat before the inspection', past],
    ['Slides for the sales conference', past],
    ['book dentist appointment', past],
    ['Waiting for the £300 refund from the airline', {}],
    ['read the safeguarding policy and sign it', past],
    ['Library books due 2 Oct', {}],
    ['watch the compliance training video', past],
    ['Your tax bill is ready to view, due 5 October', {}],
    ['Miete überweisen', past],
    ['Quentin / blue folder', {}],
  ])('asks about %s', (title, fields) => {
    expect(judge(reminder(title, fields)).outcome).toBe('needs-you');
  });

  it.each([
    ['Renew the lease by 30 November', {}],
    ['Decide whether to take the job', { dueAt: day(4) }],
    ['Waiting on the council, answer expected in December', {}],
    ['Pay the window cleaner', { ...past, snoozedUntil: day(2) }],
    ['Water the ferns every Sunday', { checklist: ticks(true) }],
  ])('keeps %s', (title, fields) => {
    expect(judge(reminder(title, fields)).outcome).toBe('keep');
  });

  it('takes a confirming message as grounds for a proposal, unless it has a caveat', () => {
    const bill = reminder('Pay the roofer', past);
    expect(judge(bill, { messages: [message('Payment received, thanks')] }).outcome).toBe('propose-complete');
    expect(judge(bill, { messages: [message('Payment received, but it is £40 short')] }).outcome).toBe(
      'needs-you',
    );
  });
});

describe('events', () => {
  it.each([
    ['Coffee with Ilse on Friday', 'Friday 18 September'],
    ['Haircut Oct 2, 4pm', 'Friday 2 October'],
    ['Zahnarzt am 1. Oktober', 'Thursday 1 October'],
    ['cena con Pilar el 3 de octubre', 'Saturday 3 October'],
  ])('reads the date of %s from the day it was written', (title, when) => {
    expect(judge(reminder(title))).toMatchObject({
      outcome: 'propose-complete',
      reason: 'moment-passed',
      why: `Took place on ${when}`,
    });
  });

  it.each(['water plants', 'bins out', 'defrost chicken', 'Meds'])(
    'does not take a missed “%s” for one because it has a time',
    (title) => {
      expect(judge(reminder(title, { dueAt: `${day(-1)}T18:00` })).outcome).toBe('needs-you');
    },
  );

  it('keeps one that a message has moved', () => {
    const messages = [message('We have moved it to 20 October')];
    expect(judge(reminder('Lunch with Ravi', past), { messages }).outcome).toBe('keep');
  });
});

describe('parcels', () => {
  it.each([
    'Order 5512 shipped: desk lamp',
    'Kettle out for delivery',
    'DHL parcel arriving',
    'Colis expédié',
    'Amazon delivery',
  ])('completes %s three days after its date', (title) => {
    expect(judge(reminder(title, { dueAt: day(-3) })).outcome).toBe('auto-complete');
    expect(judge(reminder(title, { dueAt: day(-2) })).outcome).toBe('propose-complete');
  });

  it.each([
    'Parcel delivered to the locker',
    'Parcel delayed in transit',
    'Return parcel in transit',
    'Ship the parcel',
    'v2.1 shipped',
    'Dark mode shipped',
    'Order form redesign shipped',
    'Brand package delivery',
    'Phase 2 delivery',
    'Refund on its way',
    'New passport dispatched',
    'School photo order due',
    'Order toner, arriving too slowly otherwise',
    'Parcel not delivered',
    'Paket in der Packstation, Zustellung erfolgt',
    'Sofa dispatched, arriving in 6-8 weeks',
  ])('never completes %s by itself', (title) => {
    expect(judge(reminder(title, past)).outcome).not.toBe('auto-complete');
  });

  it('asks when a message reports a problem', () => {
    const messages = [message('We were unable to deliver your item')];
    expect(judge(reminder('Parcel in transit', past), { messages }).outcome).toBe('needs-you');
  });
});

describe('duplicates', () => {
  const pair = (older, newer) =>
    judgeAll(boardOf([reminder(older, { age: 9 }), reminder(newer, { id: 'REM-2', age: 3 })]));

  it.each([
    ['email Noor the floor plan', 'Send floor plan to Noor'],
    ['Pay Acme invoice 881', 'Acme invoice 881 is overdue'],
    ['Dentist 20 October', 'Dentist moved to 27 October'],
    ['book boiler service', 'Book the boiler service with Hallam, before 30 Oct'],
  ])('%s gives way to %s', (older, newer) => {
    const verdicts = pair(older, newer);
    expect(verdicts['REM-1']).toMatchObject({
      outcome: 'propose-dismiss',
      reason: 'superseded',
      witness: 'REM-2',
    });
    expect(verdicts['REM-2'].reason).toBeNull();
  });

  it.each([
    ['Pay Acme invoice 881', 'Pay Acme invoice 882'],
    ['Submit timesheet for August', 'Submit timesheet for September'],
    ['send tom the floor plan', 'send noor the floor plan'],
    ['Draft the annual report', 'Send the annual report'],
    ['Piano lesson 20 October', 'Piano lesson 27 October'],
    ['Buy a gift for Lena’s wedding', 'Lena’s wedding 7 November'],
  ])('%s is not %s', (older, newer) => {
    expect(pair(older, newer)['REM-1'].reason).not.toBe('superseded');
    expect(isSameMatter({ title: older, dueAt: null }, { title: newer, dueAt: null })).toBe(false);
  });

  it('lets an open todo supersede', () => {
    const todos = [todo('Replace the garage door lock')];
    expect(judge(reminder('replace garage lock'), { todos })).toMatchObject({
      reason: 'superseded',
      witness: 'TODO-1',
    });
  });
});

describe('pins', () => {
  const priorityNotes = [{ id: 'PRI-1', text: 'Land the Voltrane deal and finish the loft conversion' }];

  it.each([
    ['Voltrane paperwork', true],
    ['loft conversion quotes', true],
    ['clear the loft', false],
  ])('%s: pinned is %s', (title, pinned) => {
    expect(judge(reminder(title, { checklist: ticks(true, true) }), { priorityNotes })).toMatchObject({
      pinned,
      outcome: pinned ? 'propose-complete' : 'auto-complete',
      why: 'All 2 checklist items are ticked',
    });
  });
});

describe('lessons', () => {
  const lessons = (answer, ...titles) =>
    titles.map((title) => ({ traits: traitsOf(reminder(title)), reason: 'Notification', answer }));
  const alerts = ['Jobly job alert: designer', 'Jobly job alert: writer', 'Jobly job alert: editor'];
  const title = 'Jobly job alert: analyst';

  it('proposes sooner what the user keeps dismissing', () => {
    const verdict = judge(reminder(title, { age: 3 }), { lessons: lessons('dismissed', ...alerts) });
    expect(verdict.outcome).toBe('propose-dismiss');
    expect(verdict.why).toContain('you dismissed 3 like this');
  });

  it('stops proposing what the user keeps, and only that', () => {
    const taught = { lessons: lessons('kept', ...alerts) };
    expect(judge(reminder(title), taught)).toMatchObject({
      outcome: 'keep',
      why: 'Left open: you kept 3 like this',
    });
    expect(judge(reminder('Price drop on a tent'), taught).outcome).toBe('propose-dismiss');
  });

  it('stores no readable text', () => {
    expect(traitsOf(reminder(title)).join(' ')).toMatch(/^[0-9a-f]{8}( [0-9a-f]{8})+$/);
  });
});

describe('the note in quick-add', () => {
  const note = (title) => failedTest({ title, detail: '', dueAt: null }, NOW);

  it.each([
    'call the dentist',
    'water plants',
    'read chapter 4',
    'review the PR',
    'clean the oven',
    'lunch with Al tomorrow',
  ])('is silent on %s', (title) => expect(note(title)).toBeNull());

  it('names the test', () => {
    expect(note('think about moving to Leeds').test).toBe('Open-loop');
    expect(note('waiting for Kim to reply').test).toBe('Watch');
  });
});
