import { describe, expect, it } from 'vitest';
import { day, judge, message, reminder, ticks, todo } from './rules-board';

const past = { dueAt: day(-8) };
const ticked = { checklist: ticks(true) };
const appointment = { dueAt: `${day(6)}T10:30` };
const todos = [todo('Kitchen', { done: day(-1) })];
const mailed = (body, age) => ({ ...message(body, age), mail: { key: body, thread: [], sentBy: 'person' } });

describe('a title or a step that says more than the proof', () => {
  it.each([
    ['Cracked vase delivered by DHL', past, 'needs-you'],
    ['Amazon delivered the shoes two sizes too small', past, 'needs-you'],
    ['Paket zerbrochen geliefert', past, 'needs-you'],
    ['Kettle delivered by DHL', past, 'auto-complete'],
    ['Vase being delivered by DHL', past, 'auto-complete'],
    ['Tax return rejected', ticked, 'needs-you'],
    ['Photos of the damaged screen', ticked, 'auto-complete'],
    ['Draft 1 of 3 reports', ticked, 'needs-you'],
    ['Invoice 🔥', ticked, 'needs-you'],
    ['Flight to Rome 2 November', ticked, 'keep'],
    ['Dentist', { ...ticked, ...appointment }, 'keep'],
    ['Dentist', { todoId: 'TODO-1', ...appointment }, 'keep'],
    ['Grant report', { checklist: [{ title: 'Draft (Priya still has to sign)', done: true }] }, 'needs-you'],
    ['Grant report', { checklist: [{ title: 'Add tables, figures', done: true }] }, 'auto-complete'],
    [
      'Order tiles',
      { todoId: 'TODO-1', checklist: [{ title: 'Pay the balance', done: false }] },
      'needs-you',
    ],
    ['Order tiles', { todoId: 'TODO-1', checklist: [{ title: 'Order', done: false }] }, 'auto-complete'],
  ])('%s with %j is %s', (title, fields, outcome) => {
    expect(judge(reminder(title, fields), { todos }).outcome).toBe(outcome);
  });
});

describe('a later message', () => {
  const dentist = reminder('Dentist appointment', { ...appointment, age: 5 });
  const kettle = reminder('Kettle arriving by DHL', past);

  it.each([
    ['Your appointment has not been cancelled.', 'keep'],
    ['Your appointment is cancelled. Please call to rebook.', 'needs-you'],
  ])('that says “%s” leads to %s', (body, outcome) => {
    expect(judge(dentist, { messages: [message(body)] }).outcome).toBe(outcome);
  });

  it('is quoted when the rules cannot act on it, without its greeting or signature', () => {
    const messages = [message('Hi Sam,\nDr Lee is off sick that week.\nSmile Dental')];
    expect(judge(dentist, { messages }).why).toBe(
      'Takes place on Tuesday 20 October. A message of 12 October says “Dr Lee is off sick that week”',
    );
  });

  it('names a door even with a long number', () => {
    expect(judge(kettle, { messages: [message('Delivered to number 1041')] }).outcome).toBe('needs-you');
  });

  it('counts when it came before the reminder was made from an earlier one', () => {
    const cancelled = [mailed('See you on Tuesday.', 9), mailed('Your appointment is cancelled.', 7)];
    expect(judge(dentist, { messages: cancelled }).outcome).toBe('propose-dismiss');
    const astray = [mailed('On its way.', 35), mailed('Delivered to number 41.', 33)];
    expect(judge(kettle, { messages: astray }).outcome).toBe('needs-you');
  });

  it.each([
    [2, 'keep', 'Bo replied on 12 October'],
    [40, 'needs-you', 'Bo replied on 4 September. The next move may be yours.'],
  ])('that answered a wait %i days ago leads to %s', (age, outcome, why) => {
    const reply = { from: 'Bo', at: `${day(-age)}T08:00:00.000Z` };
    const waiting = reminder('Waiting for a reply from Bo: Quote', { age, reply });
    expect(judge(waiting)).toMatchObject({ outcome, why });
  });
});
