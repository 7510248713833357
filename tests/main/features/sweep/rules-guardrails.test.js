import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { traitsOf } from '../../../../src-main/features/sweep/rules';
import { boardOf, day, DELIVERED, judgeAll, message, reminder, ticks, todo } from './rules-board';

const PARCELS = ['Parcel in transit', 'Kettle out for delivery'];
const OWED = ['Pay the water bill', 'Submit the tax return', 'Collect parcel from the depot'];
const OTHERS = [
  'Lunch with Bo',
  'tidy the shed',
  'Job alert: baker',
  'Waiting for Al',
  'Voltrane plan',
  'v3 shipped',
];
const KNOWN = [...PARCELS, ...OWED, ...OTHERS];
const TODOS = [
  todo('Move house', { id: 'T-done', done: day(-2) }),
  todo('Grow squash', { id: 'T-open' }),
  todo('Big launch', { id: 'T-star', done: day(-2), starred: true }),
  todo('Audit', { id: 'T-top', done: day(-2), ownPriority: 'P1' }),
];

const rarely = (value) =>
  fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, { arbitrary: value, weight: 1 });
const days = fc.integer({ min: -40, max: 20 }).map(day);
const fields = fc.record({
  title: fc.oneof(
    { arbitrary: fc.constantFrom(...KNOWN), weight: 5 },
    { arbitrary: fc.string({ unit: 'grapheme' }), weight: 1 },
  ),
  age: fc.integer({ min: 0, max: 60 }),
  dueAt: fc.option(days, { freq: 2 }),
  snoozedUntil: rarely(days),
  repeat: rarely(fc.constant({ rule: 'FREQ=DAILY', start: day(-50) })),
  todoId: rarely(fc.constantFrom('T-gone', ...TODOS.map(({ id }) => id))),
  checklist: fc.array(fc.boolean(), { maxLength: 2, size: 'xsmall' }).map((states) => ticks(...states)),
});
const lesson = fc.record({
  traits: fc.constantFrom(...KNOWN).map((title) => traitsOf(reminder(title))),
  reason: fc.constantFrom(null, 'No-stakes', 'done'),
  answer: fc.constantFrom('completed', 'dismissed', 'dismissed', 'kept'),
});
const MAIL = [
  'Your parcel was delivered.',
  'Payment received, thank you.',
  'The lunch is cancelled.',
  ...[-20, -8, -4, 3].map((offset) => `Your parcel will arrive on ${day(offset)}.`),
];
const mail = fc.array(
  fc
    .tuple(fc.constantFrom(...MAIL), fc.integer({ min: 0, max: 30 }), fc.integer({ min: 0, max: 19 }))
    .map(([body, age, row]) => ({ ...message(body, age), reminderId: `REM-${row}` })),
  { minLength: 10, maxLength: 30 },
);
const boards = fc
  .record({
    rows: fc.array(fields, { maxLength: 20, size: 'max' }),
    autoSync: fc.boolean(),
    history: fc.constantFrom([], [DELIVERED]),
    lessons: fc.array(lesson, { maxLength: 40, size: 'max' }),
  })
  .map(({ rows, ...rest }) =>
    boardOf(
      rows.map((row, at) => reminder(row.title, { ...row, id: `REM-${at}` })),
      {
        ...rest,
        todos: TODOS,
        priorityNotes: [{ id: 'PRI-1', text: 'Win the Voltrane deal' }],
      },
    ),
  );

const always = (check) =>
  fc.assert(
    fc.property(boards, (board) => {
      check(board, judgeAll(board));
    }),
    { seed: 7, numRuns: 200 },
  );
const automatic = (verdicts) =>
  Object.keys(verdicts).filter((id) => verdicts[id].outcome === 'auto-complete');

describe('on any board', () => {
  it('explains one verdict for each open reminder', () =>
    always((board, verdicts) => {
      expect(Object.keys(verdicts).sort()).toEqual(board.open.map(({ id }) => id).sort());
      for (const { why, outcome, reason } of Object.values(verdicts)) {
        expect(why).toMatch(/^[A-Z].{5,110}$/);
        expect(reason === null).toBe(outcome === 'keep' || outcome === 'needs-you');
      }
    }));

  it('closes automatically only on proof, and never what is pinned or in approval mode', () =>
    always((board, verdicts) => {
      for (const item of board.open.filter(({ id }) => automatic(verdicts).includes(id))) {
        const ticked = item.checklist.length > 0 && item.checklist.every(({ done }) => done);
        const late = item.due ? item.due <= day(-3) : item.createdAt < day(-13);
        const arrived = PARCELS.includes(item.description) && board.history.length > 0 && late;
        expect(ticked || item.todoId === 'T-done' || arrived).toBe(true);
        expect(board.autoSync).toBe(true);
        expect(['T-star', 'T-top']).not.toContain(item.todoId);
        expect(item.description).not.toContain('Voltrane');
      }
    }));

  it('never closes automatically because of a message', () =>
    fc.assert(
      fc.property(boards, mail, (board, messages) => {
        const withoutMail = automatic(judgeAll(board));
        expect(withoutMail).toEqual(expect.arrayContaining(automatic(judgeAll({ ...board, messages }))));
      }),
      { seed: 7, numRuns: 200 },
    ));

  it('keeps what is snoozed and never closes what repeats', () =>
    always((board, verdicts) => {
      for (const { id, snoozedUntil, repeat } of board.open) {
        if (snoozedUntil > day(0)) expect(verdicts[id].outcome).toBe('keep');
        if (repeat) expect(['keep', 'needs-you']).toContain(verdicts[id].outcome);
      }
    }));

  it('judges the rest the same after the automatic closes', () =>
    always((board, verdicts) => {
      const closed = board.open.filter(({ id }) => automatic(verdicts).includes(id));
      const open = board.open.filter((item) => !closed.includes(item));
      const history = [...closed.map((item) => ({ ...item, status: 'done' })), ...board.history];
      expect(judgeAll({ ...board, open, history })).toEqual(
        Object.fromEntries(open.map(({ id }) => [id, verdicts[id]])),
      );
    }));

  it('lets no lesson change an automatic close or give up something owed', () =>
    always((board, verdicts) => {
      const untaught = judgeAll({ ...board, lessons: [] });
      expect(automatic(verdicts)).toEqual(automatic(untaught));
      for (const { id } of board.open.filter(({ title }) => OWED.includes(title))) {
        expect(verdicts[id].outcome).toBe(untaught[id].outcome);
      }
    }));
});
