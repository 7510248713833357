import { describe, expect, it } from 'vitest';
import { day, judge, reminder, todo } from './rules-board';

describe('the worked examples of the sweep', () => {
  it('completes a dateless parcel after 14 days, and only proposes it sooner', () => {
    const title = 'Parcel from Digitec Galaxus in transit — will be delivered soon';
    expect(judge(reminder(title, { age: 14 }))).toMatchObject({ outcome: 'auto-complete', reason: 'done' });
    expect(judge(reminder(title, { age: 13 })).outcome).toBe('propose-complete');
    expect(judge(reminder(title, { age: 14 }), { history: [] }).outcome).toBe('propose-complete');
  });

  it('proposes to dismiss a job alert that went cold', () => {
    const title = 'AWS — Customer Solutions Manager (Zurich): review LinkedIn alert, decide whether to apply';
    expect(judge(reminder(title, { age: 15 }))).toMatchObject({
      outcome: 'propose-dismiss',
      reason: 'Open-loop',
    });
  });

  it('completes a reminder once its todo is done, and keeps it until then', () => {
    const plate = reminder('Geneva plate DELIVERED — collect at OCV guichet', { todoId: 'TODO-1' });
    expect(
      judge(plate, { todos: [todo('Bike rack plate', { done: day(-1), alias: 'CASE-26' })] }),
    ).toMatchObject({
      outcome: 'auto-complete',
      why: 'Its todo CASE-26 is done',
      witness: 'TODO-1',
    });
    expect(judge(plate, { todos: [todo('Bike rack plate')] }).outcome).toBe('keep');
  });

  it('asks about a passed deadline', () => {
    expect(
      judge(reminder('SIG — submit monthly meter readings by Fri 9 Oct', { dueAt: '2026-10-09' })),
    ).toMatchObject({
      outcome: 'needs-you',
      why: 'Was due on 9 October. Nothing shows that it was done.',
    });
  });

  it('surfaces a stale reminder of a starred todo without closing it', () => {
    const stale = reminder('Think about the launch plan', { todoId: 'TODO-1', dueAt: day(-20) });
    expect(judge(stale, { todos: [todo('Launch', { starred: true })] })).toMatchObject({
      outcome: 'needs-you',
      pinned: true,
    });
  });
});
