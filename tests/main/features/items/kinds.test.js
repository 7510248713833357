import { describe, expect, test } from 'vitest';
import { latestEntry } from '../../../../src-main/kernel/store/journal';
import { openTestApp } from '../../../support/app';

const idsOf = ({ rows }) => rows.map(({ id }) => id);

describe.each([
  { kind: 'todo', id: 'TODO-1', otherKind: 'reminder', newId: 'REM-1' },
  { kind: 'reminder', id: 'REM-1', otherKind: 'todo', newId: 'TODO-1' },
])('a $kind', ({ kind, id, otherKind, newId }) => {
  const ids = [id];

  async function withItem(fields) {
    const app = await openTestApp();
    app.run('items.add', { kind, description: 'Call the bank', ...fields });
    const become = (kind) => app.run('items.changeKind', { ids, kind })[0];
    const inToday = () => idsOf(app.run('today.list'));
    return { ...app, become, inToday };
  }

  test('can be planned', async () => {
    const { run, inToday, advance } = await withItem();
    run('items.plan', { ids, planned: '2027-03-11' });
    expect(inToday()).toEqual([]);
    advance({ days: 1 });
    expect(inToday()).toEqual(ids);
    run('items.plan', { ids, planned: 'someday' });
    expect([inToday(), idsOf(run('todos.list', { show: 'someday' }))]).toEqual([[], ids]);
  });

  test('can be grouped', async () => {
    const { run } = await withItem();
    run('workstreams.group', { ids, under: { title: 'Mortgage' } });
    run('items.complete', { ids });
    const [workstream] = run('workstreams.list');
    expect(workstream).toMatchObject({ done: 1, total: 1 });
    expect(run('workstreams.entries', { id: workstream.id }).done).toMatchObject([{ id }]);
  });

  test('can be parked until an item of the other kind is done', async () => {
    const { run, inToday } = await withItem({ priority: 'P1' });
    run('items.add', { kind: otherKind, description: 'Get the form' });
    run('items.update', { id, wait: { event: 'done', on: newId } });
    expect([inToday(), idsOf(run('waiting.list'))]).toEqual([[], ids]);
    run('items.complete', { ids: [newId] });
    expect([inToday(), idsOf(run('waiting.list'))]).toEqual([ids, []]);
  });

  test('that is dismissed sets nothing free, and Tend asks about what waits for it', async () => {
    const { run, inToday, become } = await withItem();
    run('items.add', { kind, description: 'Sign', wait: { event: 'done', on: id } });
    run('items.dismiss', { ids });
    expect(inToday()).toEqual([]);
    become(otherKind);
    expect(run('proposals.list').rows).toMatchObject([
      { why: expect.stringContaining(`${newId} “Call the bank” was dismissed`) },
    ]);
  });

  test('can be dismissed, which is no completion', async () => {
    const { run, inToday, store } = await withItem({ due: '2027-03-10' });
    expect(run('items.dismiss', { ids })).toMatchObject([{ dismissed: true, completedAt: null }]);
    expect([inToday(), store.count('logbook')]).toEqual([[], 0]);
    expect(run('items.reopen', { ids })).toMatchObject([{ dismissed: false, done: null }]);
  });

  test('can be given a time, and alerts then, once, whatever its kind becomes', async () => {
    const { run, advance, become } = await withItem({ due: '2027-03-10T10:30' });
    const alerts = () => run('alerts.take', {}, 'system');
    expect(alerts()).toEqual([]);
    advance({ minutes: 30 });
    expect(alerts()).toMatchObject([{ item: { id } }]);
    become(otherKind);
    expect(alerts()).toEqual([]);
  });

  test('that is added as done today has its time of completion', async () => {
    const { get } = await withItem({ done: '2027-03-10' });
    expect(get(id).completedAt).toBe('2027-03-10T15:00:00.000Z');
  });

  describe('that changes kind', () => {
    test('changes one row, and all that refers to it follows', async () => {
      const { run, get, store, become } = await withItem({
        repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10' },
      });
      run('items.complete', { ids });
      run('messages.link', { id, body: 'Please ring us' });
      const waiting = run('items.add', { kind, description: 'Sign', wait: { event: 'done', on: id } });
      const [before, entry] = [get(id), latestEntry(store)];
      const historyOf = (subject) => run('history.list', { subject }).map(({ id }) => id);
      const history = historyOf(id);

      expect(become(otherKind)).toEqual({ ...before, id: newId, kind: otherKind, formerId: id });

      expect(store.all('SELECT "table" FROM changes WHERE entry > :entry', { entry })).toEqual([
        { table: 'items' },
      ]);
      expect(run('items.get', { id: newId }).messages).toMatchObject([{ body: 'Please ring us' }]);
      expect(get(waiting.id)).toMatchObject({ wait: { on: newId }, waitState: { status: 'waiting' } });
      expect(run('items.completions', { id: newId })).toMatchObject([{ itemId: newId, day: '2027-03-10' }]);
      expect(run('logbook.list').rows).toMatchObject([{ itemId: newId, kind: otherKind }]);
      expect(historyOf(newId)).toEqual([latestEntry(store), ...history]);
      expect(run('items.search', { text: 'bank' })).toMatchObject([{ id: newId, kind: otherKind }]);
    });

    test('keeps its one Logbook line when it is done', async () => {
      const { run, become, store } = await withItem();
      run('items.complete', { ids });
      become(otherKind);
      expect(run('items.completions', { id: newId })).toMatchObject([{ itemId: newId }]);
      expect(store.count('logbook')).toBe(1);
    });

    test('keeps its last id in the Logbook once Trash has deleted it', async () => {
      const { run, call, become, advance } = await withItem();
      run('items.complete', { ids });
      become(otherKind);
      advance({ days: 31 });
      run('trash.collect', {}, 'system');
      expect(await call('trash.empty')).toBe(1);
      expect(run('logbook.list').rows).toMatchObject([{ itemId: newId, kind: otherKind }]);
    });

    test('is found by its old id, and gets that back with its kind', async () => {
      const { run, get, become } = await withItem();
      become(otherKind);
      expect(get(id).id).toBe(newId);
      expect(run('items.update', { id, notes: 'Ask for Jo' }).id).toBe(newId);
      expect([become(kind).id, get(newId).id, become(otherKind).id]).toEqual([id, id, newId]);
    });

    test('is changed back by Undo and again by Redo', async () => {
      const { call, get, become } = await withItem();
      const [before, after] = [get(id), become(otherKind)];
      await call('history.undo');
      expect(get(id)).toEqual(before);
      await call('history.redo');
      expect(get(id)).toEqual(after);
    });

    test.each([
      ['nothing more', () => null],
      ['changing back', (app) => app.become(kind)],
      ['Undo', (app) => app.call('history.undo')],
      ['a purge', (app) => (app.run('items.remove', { ids }), app.call('trash.empty'))],
    ])('leaves neither id to be given out again, after %s', async (_, then) => {
      const app = await withItem();
      app.become(otherKind);
      await then(app);
      const added = ['todo', 'reminder'].map((kind) => app.run('items.add', { kind, description: 'New' }).id);
      expect(added).toEqual(['TODO-2', 'REM-2']);
    });
  });
});

test('what links to a todo follows it when it becomes a reminder, and can still be edited', async () => {
  const { run, get } = await openTestApp();
  run('items.add', { description: 'Boiler' });
  run('items.add', { kind: 'reminder', description: 'Pay', todoId: 'TODO-1' });
  run('items.changeKind', { ids: ['TODO-1'], kind: 'reminder' });
  expect(get('REM-1').todoId).toBe('REM-2');
  expect(run('items.get', { id: 'REM-2' }).related).toMatchObject([{ id: 'REM-1' }]);
  expect(run('items.update', { id: 'REM-1', todoId: 'REM-2', notes: 'By card' }).notes).toBe('By card');
});

test('a completed todo keeps its place beside the standup when it becomes a reminder', async () => {
  const { run } = await openTestApp();
  const ids = [
    run('items.add', { description: 'Water', repeat: { rule: 'FREQ=DAILY', start: '2027-03-10' } }).id,
  ];
  run('items.complete', { ids });
  expect(run('standup.get').unsorted).toMatchObject([{ id: 'TODO-1' }]);
  run('items.changeKind', { ids, kind: 'reminder' });
  expect(run('standup.get')).toMatchObject({ done: [], unsorted: [{ id: 'REM-1' }] });
});

describe('a proposal', () => {
  const pending = (app) => app.run('proposals.list').rows;
  const become = (app, id, kind) => app.run('items.changeKind', { ids: [id], kind });

  async function proposedBySweep() {
    const app = await openTestApp();
    app.run('settings.update', { autoSync: false });
    const checklist = [{ title: 'Sign', done: true }];
    app.run('items.add', { kind: 'reminder', description: 'Ski trip paperwork', checklist });
    await app.call('sweep.run');
    expect(pending(app)).toHaveLength(1);
    return app;
  }

  async function proposedByAssistant() {
    const app = await openTestApp();
    app.run('items.add', { description: 'Ship it' });
    const changes = [{ verb: 'complete_todo', target: 'TODO-1', reason: 'It shipped' }];
    const propose = async () => (await app.call('board.propose', { changes }, 'agent')).proposals;
    const [{ id }] = await propose();
    return { ...app, propose, ids: [id] };
  }

  test('of the sweep is withdrawn when its reminder becomes a todo, and Undo brings it back', async () => {
    const app = await proposedBySweep();
    const before = pending(app);
    become(app, 'REM-1', 'todo');
    expect(pending(app)).toEqual([]);
    await app.call('history.undo');
    expect(pending(app)).toEqual(before);
  });

  test('of the sweep stays refused when its reminder has been a todo meanwhile', async () => {
    const app = await proposedBySweep();
    app.run('proposals.reject', { ids: [pending(app)[0].id] });
    become(app, 'REM-1', 'todo');
    await app.call('sweep.run');
    become(app, 'REM-1', 'reminder');
    await app.call('sweep.run');
    expect(pending(app)).toEqual([]);
  });

  test('of an assistant follows its item, and can be approved', async () => {
    const app = await proposedByAssistant();
    become(app, 'TODO-1', 'reminder');
    expect(pending(app)).toHaveLength(1);
    app.run('proposals.approve', { ids: app.ids });
    expect(app.get('REM-1').done).toBe('2027-03-10');
  });

  test('of an assistant stays refused when its item has been the other kind meanwhile', async () => {
    const app = await proposedByAssistant();
    app.run('proposals.reject', { ids: app.ids });
    become(app, 'TODO-1', 'reminder');
    become(app, 'TODO-1', 'todo');
    expect(await app.propose()).toEqual([]);
  });
});
