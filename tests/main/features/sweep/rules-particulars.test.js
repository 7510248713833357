import { describe, expect, it } from 'vitest';
import { day, judge, reminder, ticks, todo } from './rules-board';

const ticked = { checklist: ticks(true, true) };
const outcomeOf = (title, fields, todos = []) => judge(reminder(title, fields), { todos }).outcome;

describe('a detail that holds only particulars', () => {
  const PARTICULARS = [
    'OPS-4412',
    'Ticket #88213',
    'GitHub issue #482',
    'Zurich, policy no. HH 4418 2093',
    'Case ref CC5529018, £329.00',
    'From: Ines Duarte <ines@example.com>',
    'JIRA-901, raised by Tom Reyes',
    'Email from the city council',
    'https://example.com/forms/17',
    'Riverside Clinic, room 4',
    'Bosch SMS4HKW00G, serial 412090338. Bought at John Lewis.',
  ];
  it.each(PARTICULARS)('“%s” is accounted for', (detail) => {
    expect(outcomeOf('Club form', { ...ticked, detail })).toBe('auto-complete');
  });

  it.each([
    'OPS-4412, reopened by Tom',
    'Ticket #88213 rejected',
    'Ping Sam',
    'Voicemail',
    'Unsigned, ref 88213',
    'Balance £30',
    'ROOF LEAKS',
    'Priya disagrees',
    'Ref 88213, no answer',
    'Ref 88213?',
  ])('“%s” says more, and is a question', (detail) => {
    expect(outcomeOf('Club form', { ...ticked, detail })).toBe('needs-you');
  });

  it.each([
    ['1Z84A7E26812904417', 'auto-complete'],
    ['Royal Mail Tracked 48, tracking QM482019375GB', 'auto-complete'],
    ['Order 204-7718342-0915563', 'auto-complete'],
    ['Tracking QM482019375GB, at Tesco Express', 'needs-you'],
    ['With Mrs Patel', 'needs-you'],
  ])('beside a parcel, “%s” gives %s', (detail, outcome) => {
    expect(outcomeOf('Kettle dispatched', { dueAt: day(-9), detail })).toBe(outcome);
  });
});

describe('a note on a ticked step', () => {
  it.each([
    ['Buy seed (none left, try again next month)', 'needs-you'],
    ['Ring the surgery (no answer)', 'needs-you'],
    ['Order the part - sold out', 'needs-you'],
    ['Upload the scan (skipped)', 'needs-you'],
    ['Book the hall but the key is lost', 'needs-you'],
    ['Buy canes (8ft)', 'auto-complete'],
    ['Grant access (read-only)', 'auto-complete'],
    ['Review (with Priya)', 'auto-complete'],
  ])('“%s” gives %s', (title, outcome) => {
    expect(outcomeOf('Spring jobs', { checklist: [{ title, done: true }] })).toBe(outcome);
  });
});

describe('a done todo', () => {
  it.each([
    [{ description: 'Fix the login flake' }, 'auto-complete'],
    [{ description: 'Login does not work' }, 'auto-complete'],
    [{ description: 'Fix the login flake (OPS-4412)', status: 'In progress' }, 'auto-complete'],
    [{ description: 'Fix the login flake', type: 'PR', status: 'Merged' }, 'auto-complete'],
    [{ description: 'Fix the login flake', type: 'Issue', status: 'Closed' }, 'auto-complete'],
    [{ description: 'Fix the login flake - dropped, still broken' }, 'needs-you'],
    [{ description: '[abandoned] Fix the login flake' }, 'needs-you'],
    [{ description: 'Fix the login flake', status: 'Gave up' }, 'needs-you'],
    [{ description: 'Fix the login flake', status: '1/2 PRs merged' }, 'needs-you'],
    [{ description: 'Fix the login flake', observed: { status: 'Closed as not planned' } }, 'needs-you'],
    [{ description: 'Fix the login flake', type: 'PR', status: 'Closed' }, 'needs-you'],
  ])('%j gives %s', (fields, outcome) => {
    const todos = [todo('', { done: day(-2), ...fields })];
    expect(outcomeOf('Test the login', { todoId: 'TODO-1' }, todos)).toBe(outcome);
  });

  it('does not prove a reminder that has stakes of its own', () => {
    const todos = [todo('Attend the conference', { done: day(-2) })];
    expect(outcomeOf('Send in the expense claim', { todoId: 'TODO-1' }, todos)).toBe('needs-you');
  });
});

it.each([
  ['Give the talk', { ...ticked, dueAt: day(1) }],
  ['Give the talk', { ...ticked, dueAt: day(0) }],
  ['Send the report by 30 October', ticked],
  ['Cancel the temporary cover', { todoId: 'TODO-1', dueAt: day(42) }],
])('“%s” with %j has a date ahead, and is kept', (title, fields) => {
  expect(outcomeOf(title, fields, [todo('Submit insurance claim', { done: day(-2) })])).toBe('keep');
});
