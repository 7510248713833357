import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../support/sync-model/computers';
import { openNetwork } from '../../../support/sync-model/open-network';

/** Two computers that both hold one item. */
async function sharing(fields = {}, zones = undefined) {
  const both = await openNetwork(zones);
  const id = both.a.add('Write the report', fields);
  await both.settle();
  return { ...both, id };
}

const WEEKLY = { due: '2027-03-10T09:00', repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10T09:00' } };

describe('two computers edit one record', () => {
  test('different fields both hold, and nothing is asked', async () => {
    const { a, b, id, settle } = await sharing();
    a.run('items.update', { id, description: 'Write the summary' });
    b.run('items.reschedule', { ids: [id], due: '2027-03-12' });
    await settle();
    expect(b.get(id)).toMatchObject({ description: 'Write the summary', due: '2027-03-12' });
    expect(b.lostValues()).toEqual([]);
  });

  test('notes merge as text', async () => {
    const { a, b, id, settle } = await sharing({ notes: 'Intro\nFigures\nOutlook' });
    a.run('items.update', { id, notes: 'Intro by Ana\nFigures\nOutlook' });
    b.run('items.update', { id, notes: 'Intro\nFigures\nOutlook for Grüße 🦷\nAppendix' });
    await settle();
    expect(a.get(id).notes).toBe('Intro by Ana\nFigures\nOutlook for Grüße 🦷\nAppendix');
  });

  test('notes that both append stay on lines of their own', async () => {
    const { a, b, id, settle } = await sharing();
    a.run('items.appendNote', { id, text: 'Ask Ana' });
    b.run('items.appendNote', { id, text: 'Ask Ben' });
    await settle();
    expect(a.get(id).notes.split(/\n+/).sort()).toEqual(['Ask Ana', 'Ask Ben']);
  });

  test('labels merge as a set', async () => {
    const { a, b, id, settle } = await sharing({ labels: ['old', 'kept'] });
    a.run('items.update', { id, labels: ['kept', 'both', 'mine'] });
    b.run('items.update', { id, labels: ['old', 'kept', 'both', 'yours'] });
    await settle();
    expect(a.get(id).labels.toSorted()).toEqual(['both', 'kept', 'mine', 'yours']);
  });

  test('steps merge by their ids', async () => {
    const step = (title) => ({ title, done: false });
    const { a, b, id, settle } = await sharing({ checklist: [step('Draft'), step('Send')] });
    const [draft, send] = a.get(id).checklist;
    a.run('items.update', { id, checklist: [step('Outline'), { ...draft, title: 'Draft it' }, send] });
    b.run('items.tickStep', { id, step: 'Draft', done: true });
    await settle();
    expect(a.get(id).checklist).toMatchObject([
      step('Outline'),
      { title: 'Draft it', done: true },
      step('Send'),
    ]);
  });

  test.for(['approve', 'reject'])(
    'a typed value that lost waits in Approvals, and to %s it holds on both',
    async (verb) => {
      const { a, b, id, settle } = await sharing();
      a.run('items.update', { id, description: 'Title from A' });
      b.run('items.update', { id, description: 'Title from B' });
      await settle();
      const winner = a.get(id).description;
      const [lost, ...others] = b.lostValues();
      expect([winner, JSON.parse(lost.value), ...others].sort()).toEqual(['Title from A', 'Title from B']);
      expect(a.run('proposals.count')).toBe(1);

      b.run(`proposals.${verb}`, { ids: [lost.id] });
      await settle();
      expect(a.get(id).description).toBe(verb === 'approve' ? JSON.parse(lost.value) : winner);
      expect(a.run('proposals.count')).toBe(0);
    },
  );

  test('a value that lost still waits after another field is edited', async () => {
    const { a, b, id, settle } = await sharing();
    a.run('items.update', { id, description: 'Title from A' });
    b.run('items.update', { id, description: 'Title from B' });
    await settle();
    a.run('items.update', { id, starred: true });
    await settle();
    expect(b.lostValues()).toHaveLength(1);
  });

  test('the same value on both is no conflict', async () => {
    const { a, b, id, settle } = await sharing();
    for (const each of [a, b]) each.run('items.update', { id, description: 'The same' });
    await settle();
    expect(a.lostValues()).toEqual([]);
  });

  test('a later edit wins, however far behind its clock is', async () => {
    const { a, b, id, settle } = await sharing();
    b.skew = -900 * DAY;
    b.run('items.update', { id, description: 'Later' });
    await settle();
    expect([a.get(id).description, a.lostValues()]).toEqual(['Later', []]);
  });

  test.for(['in Trash', 'deleted for good'])(
    'an edit survives a removal that leaves it %s',
    async (where) => {
      const { a, b, id, settle } = await sharing();
      a.run('items.remove', { ids: [id] });
      if (where !== 'in Trash') await a.call('trash.empty');
      await a.sync();
      b.run('items.update', { id, notes: 'Still needed' });
      await settle();
      expect(a.get(id)).toMatchObject({
        description: 'Write the report',
        notes: 'Still needed',
        trashedAt: null,
      });
    },
  );

  test('an item that is added to a list survives the deletion of that list', async () => {
    const { a, b, settle } = await openNetwork();
    const { id } = a.run('lists.create', { name: 'shop' });
    await settle();
    a.run('lists.remove', { ids: [id] });
    await a.call('trash.empty');
    b.run('lists.add', { list: 'shop', texts: ['milk'] });
    await settle();
    expect(a.run('lists.items', { list: 'shop' }).rows).toMatchObject([{ text: 'milk' }]);
  });

  test('a reminder that outlives its deletion no longer links to a todo that did not', async () => {
    const { a, b, id, settle } = await sharing();
    const reminder = a.add('Ask about it', { kind: 'reminder', todoId: id });
    await settle();
    a.run('items.remove', { ids: [id, reminder] });
    await a.call('trash.empty');
    b.run('items.update', { id: reminder, notes: 'Still needed' });
    await settle();
    expect(a.get(reminder)).toMatchObject({ notes: 'Still needed', todoId: null });
  });

  test('the Logbook line of a todo that was cleaned up before it could be sent arrives', async () => {
    const { network, a, b, settle } = await openNetwork();
    a.run('items.complete', { ids: [a.add('Done long ago')] });
    network.now += 40 * DAY;
    a.run('trash.collect', {}, 'system');
    await a.call('trash.empty');
    await settle();
    expect(b.run('logbook.list').rows).toMatchObject([{ title: 'Done long ago' }]);
  });

  test('both change its kind, and every id that was shown finds it', async () => {
    const { a, b, id, settle } = await sharing();
    const ids = [a, b].map((each) => each.run('items.changeKind', { ids: [id], kind: 'reminder' })[0].id);
    await settle();
    for (const each of [a, b])
      for (const shown of [id, ...ids]) expect(each.get(shown).description).toBe('Write the report');
  });

  test('two items that name each other as their todo both stay', async () => {
    const { a, b, id, settle } = await sharing();
    const other = a.add('Read the report');
    await settle();
    a.run('items.update', { id, todoId: other });
    b.run('items.update', { id: other, todoId: id });
    await settle();
    expect(b.run('todos.list').rows).toHaveLength(2);
  });

  test('a removed due date is removed everywhere, and an edit of the notes leaves the time', async () => {
    const { a, b, id, settle } = await sharing({ due: '2027-03-12T15:00' });
    a.run('items.update', { id, notes: 'Only the notes' });
    b.run('items.reschedule', { ids: [id], due: '2027-03-13T16:00' });
    await settle();
    expect(a.get(id).due).toBe('2027-03-13T16:00');
    b.run('items.reschedule', { ids: [id], due: null });
    await settle();
    expect(a.get(id)).toMatchObject({ due: null, notes: 'Only the notes' });
  });
});

describe('what two computers make for the same reason is one record', () => {
  test('a turn of a repeat, and its line in the Logbook', async () => {
    const { network, a, b, id, settle } = await sharing(WEEKLY);
    a.run('items.complete', { ids: [id] });
    network.now += 60_000;
    b.run('items.complete', { ids: [id] });
    await settle();
    expect(a.run('todos.list').rows).toMatchObject([{ id, due: '2027-03-17T09:00', done: null }]);
    expect(a.run('items.completions', { id })).toHaveLength(1);
    expect(a.lostValues()).toEqual([]);
  });

  test('the line for a completion', async () => {
    const { a, b, id, settle } = await sharing();
    for (const each of [a, b]) each.run('items.complete', { ids: [id] });
    await settle();
    expect(a.run('logbook.list').rows).toHaveLength(1);
  });

  test('that line takes an area that the other computer gave meanwhile', async () => {
    const { a, b, id, settle } = await sharing({ domain: 'work' });
    a.run('items.complete', { ids: [id] });
    b.run('items.setArea', { ids: [id], domain: 'life' });
    await settle();
    expect(a.store.all('SELECT domain FROM logbook')).toEqual([{ domain: 'life' }]);
  });

  test('an imported row, which both of its ids find', async () => {
    const { network, a, b, settle } = await openNetwork();
    const path = join(network.root, 'todo.txt');
    writeFileSync(path, 'Renew the passport\n');
    const ids = [];
    for (const each of [a, b]) ids.push((await each.call('import.run', { path })).sample[0].id);
    await settle();
    expect(a.titles()).toEqual(['Renew the passport']);
    for (const each of [a, b])
      for (const id of ids) expect(each.get(id).description).toBe('Renew the passport');
  });

  test('two lists of one name keep all their items', async () => {
    const { a, b, settle } = await openNetwork();
    a.run('lists.create', { name: 'shop', items: ['milk'] });
    b.run('lists.create', { name: 'shop', items: ['eggs'] });
    await settle();
    const texts = a
      .run('lists.all')
      .flatMap(({ id }) => a.run('lists.items', { list: id }).rows.map(({ text }) => text));
    expect(texts.sort()).toEqual(['eggs', 'milk']);
  });
});

describe('zones', () => {
  const ZONES = ['America/New_York', 'Asia/Tokyo'];

  test('a plain time is the same wall-clock time everywhere', async () => {
    const { b, id } = await sharing(WEEKLY, ZONES);
    expect(b.get(id).due).toBe('2027-03-10T09:00');
  });

  test('a repeat in a named zone shows in each computer’s own, and is not sent back and forth', async () => {
    const repeat = { rule: 'FREQ=WEEKLY', start: '2027-03-11T15:00', zone: 'Europe/Berlin' };
    const { a, b, id, settle } = await sharing({ due: '2027-03-11T09:00', repeat }, ZONES);
    expect([a.get(id).due, b.get(id).due]).toEqual(['2027-03-11T09:00', '2027-03-11T23:00']);
    b.run('items.complete', { ids: [id] });
    await settle();
    expect([a.get(id).due, b.get(id).due]).toEqual(['2027-03-18T10:00', '2027-03-18T23:00']);
  });
});

test('shared settings travel, and a computer’s own stay', async () => {
  const { a, b, settle } = await openNetwork();
  a.run('settings.update', { theme: 'dark', sweepTime: '06:30', aboutYou: 'I cycle to work.' });
  await settle();
  expect(b.run('settings.get')).toMatchObject({
    theme: 'system',
    sweepTime: '06:30',
    aboutYou: 'I cycle to work.',
  });
});

test('a declined proposal of the sweep is not made again on the other computer', async () => {
  const { a, b, settle } = await openNetwork();
  a.add('Team lunch', { kind: 'reminder', due: '2027-02-01T12:00' });
  await settle();
  for (const each of [a, b]) await each.call('sweep.run');
  const [{ id }] = a.run('proposals.batch');
  a.run('proposals.reject', { ids: [id] });
  await settle();
  expect(b.run('proposals.count')).toBe(0);
  await b.call('sweep.run');
  expect(b.run('proposals.count')).toBe(0);
});

test('a list’s name that lost cannot be taken while another list has it', async () => {
  const { a, b, settle } = await openNetwork();
  a.run('lists.create', { name: 'shop' });
  await settle();
  a.run('lists.update', { list: 'shop', name: 'market' });
  b.run('lists.update', { list: 'shop', name: 'store' });
  await settle();
  const [{ id, value }] = a.lostValues();
  a.run('lists.create', { name: JSON.parse(value) });
  expect(() => a.run('proposals.approve', { ids: [id] })).toThrow(/Another list is named/);
});
