// Random edits on both sides, against a model of what must come of them. TEND_RUNS=100 runs that many seeds, and
// TEND_SEED chooses the first.
import { expect, test } from 'vitest';
import { useCalDav } from '../../../support/caldav.js';
import { openPhoneApp } from '../../../support/phone.js';
import { diceOf } from '../../../support/sync-model/chance.js';

const { TEND_SEED = 1, TEND_RUNS = 4 } = process.env;
const seeds = Array.from({ length: Number(TEND_RUNS) }, (_, at) => Number(TEND_SEED) + at);
const newAccount = useCalDav();
const ROUNDS = 8;

/** A title begins with the number of its thing, which no edit changes. */
const numberOf = (title) => Number(title.split(' ')[0]);
const compact = (due) => due && due.replace(/[-:]/g, '') + (due.includes('T') ? '00' : '');

function editHere(app, id, field, value) {
  if (field === 'isOpen') app.run(value ? 'items.reopen' : 'items.complete', { ids: [id] });
  else if (field === 'isRemoved') app.run('items.remove', { ids: [id] });
  else app.run('items.update', { id, [field === 'title' ? 'description' : field]: value });
}

function editThere(phone, task, field, value) {
  if (field === 'isRemoved') return phone.remove(task);
  if (field === 'isOpen')
    return phone.edit(task, {
      STATUS: value ? 'NEEDS-ACTION' : 'COMPLETED',
      'PERCENT-COMPLETE': null,
      COMPLETED: null,
    });
  if (field !== 'due') return phone.edit(task, { [field === 'title' ? 'SUMMARY' : 'DESCRIPTION']: value });
  return phone.edit(task, {
    DTSTART: null,
    [value?.length === 10 ? 'DUE;VALUE=DATE' : 'DUE']: compact(value),
  });
}

/** The phone's value stands where both have changed a field, and an edit of something open survives a removal. */
function outcomeOf({ here, there, ...thing }, lost) {
  const next = { ...thing, ...here, ...there, here: {}, there: {} };
  const isEdited = (side) => Object.keys(side).length > 0 && !side.isRemoved;
  if (there.isRemoved && !here.isRemoved) next.isRemoved = next.isOpen && !isEdited(here);
  if (here.isRemoved && isEdited(there)) next.isRemoved = !(there.isOpen ?? thing.isOpen);
  next.hasTask = !next.isRemoved && (next.isOpen || (thing.hasTask && !there.isRemoved));
  for (const field of ['title', 'notes']) if (here[field] && there[field]) lost.push(here[field]);
  return next;
}

/** Fails the nth request from now, perhaps after the server has carried it out. */
function failLater(proxy, dice) {
  let left = dice.below(8);
  const isCarriedOut = dice.oneIn(2);
  proxy.fault = async (_request, forward) => {
    if (left-- > 0) return forward();
    if (isCarriedOut) await forward();
    return { status: 503 };
  };
}

test.for(seeds)('both sides agree and lose nothing: seed %i', { timeout: 120_000 }, async (seed) => {
  const dice = diceOf(seed);
  const app = await openPhoneApp(await newAccount());
  const { phone, proxy } = app;
  const pills = app.add('0 Pills', { repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10T18:00' } });
  await app.connect();
  let [things, words, turns] = [[], 0, 0];
  const lost = [];
  const text = () => `w${++words}${dice.of(['', ', é', '; \\ 日本', ' "x"'])}`;
  const values = {
    title: ({ number }) => `${number} ${text()}`,
    notes: text,
    due: () => dice.of([null, `2027-04-1${dice.below(9)}`, `2027-04-2${dice.below(9)}T09:30`]),
    isOpen: ({ isOpen }) => !isOpen,
    isRemoved: () => true,
  };
  const rowOf = (number) =>
    app.store.get('SELECT public_id AS id FROM items WHERE description LIKE :start', {
      start: `${number} %`,
    });
  const taskOf = async (number) => (await phone.tasks()).find(({ title }) => numberOf(title) === number);

  for (let round = 0; round < ROUNDS; round++) {
    app.advance({ minutes: 10 });
    let deletions = 0;
    for (let edit = 0; edit < 7; edit++) {
      const side = dice.of(['here', 'there']);
      const thing = dice.of(things.filter(({ hasTask, isRemoved }) => hasTask && !isRemoved));
      const field = dice.of(['title', 'title', 'notes', 'notes', 'due', 'due', 'isOpen', 'isRemoved']);
      if (!thing || dice.oneIn(6)) {
        const number = things.length + 1;
        const title = values.title({ number });
        await (side === 'here' ? app.add(title) : phone.add([`SUMMARY:${title.replace(/[\\;,]/g, '\\$&')}`]));
        things.push({
          number,
          title,
          notes: '',
          due: null,
          isOpen: true,
          isRemoved: false,
          here: {},
          there: {},
        });
        continue;
      }
      const value = values[field](thing);
      const isSecond = field in thing[side] || thing[side].isRemoved || value === thing[field];
      const isRemoval = field === 'isRemoved';
      if (isSecond || (isRemoval && (Object.keys(thing[side]).length > 0 || ++deletions > 3))) continue;
      thing[side][field] = value;
      if (side === 'here') editHere(app, rowOf(thing.number).id, field, value);
      else await editThere(phone, await taskOf(thing.number), field, value);
    }
    const ticks = [dice.oneIn(3), dice.oneIn(3)];
    if (ticks[0]) app.run('items.complete', { ids: [pills] });
    if (ticks[1]) await phone.tick(await taskOf(0));
    if (ticks.includes(true)) turns++;

    if (dice.oneIn(2)) {
      failLater(proxy, dice);
      await app.sync().catch((error) => expect(error.message).toMatch(/503/));
      proxy.fault = null;
    }
    await app.sync();
    if (dice.oneIn(4)) {
      await app.call('phone.stop');
      expect(await app.connect()).toEqual({ sent: 0, received: 0, problem: null });
    }
    things = things.map((thing) => outcomeOf(thing, lost));

    const tasks = (await phone.tasks()).filter(({ title }) => numberOf(title) > 0);
    const live = things.filter(({ isRemoved }) => !isRemoved);
    expect(app.store.count('items')).toBe(things.length + 1);
    expect(app.store.count('items WHERE trashed_at IS NULL')).toBe(live.length + 1);
    expect(tasks.length).toBe(things.filter(({ hasTask }) => hasTask).length);
    for (const { number, title, notes, due, isOpen, hasTask } of live) {
      const item = app.get(rowOf(number).id);
      expect([item.description, item.notes, item.due, !item.done]).toEqual([title, notes, due, isOpen]);
      const task = tasks.find((each) => numberOf(each.title) === number);
      const shown = task && [task.title, task.get('DESCRIPTION') ?? '', task.get('DUE') ?? null, task.isOpen];
      expect(shown).toEqual(hasTask ? [title, notes, compact(due), isOpen] : undefined);
    }
    const waiting = app.approvals().map(({ title }) => title.replace(/^\w+: /, ''));
    expect(waiting.toSorted()).toEqual(lost.toSorted());
    expect(app.run('items.completions', { id: pills, limit: 99 })).toHaveLength(turns);
    expect(await app.requests(app.sync)).toEqual(['PROPFIND']);
  }
});
