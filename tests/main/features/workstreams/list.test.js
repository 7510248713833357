import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';
import { addWorkstream, listIn } from '../../../support/workstreams.js';

async function kitchen(entries = ['Measure', '# Buy', 'Tiles', 'api#1', '# Fit', 'Grout']) {
  const app = await openTestApp();
  addWorkstream(app, 'Kitchen', entries);
  const move = (id, side, other) => app.run('workstreams.move', { workstream: 'TODO-1', id, side, other });
  return { ...app, move };
}

const stepsOf = ({ checklist }) => checklist.map(({ title, done }) => (done ? `x ${title}` : title));

describe('the list', () => {
  test('holds items, headings and pull requests in one order, and grouping adds to its end', async () => {
    const app = await kitchen();
    app.run('items.add', { kind: 'reminder', description: 'Skip' });
    app.run('workstreams.group', { ids: ['REM-1', 'TODO-2'], under: { id: 'TODO-1' } });
    app.move('api#1', 'before', 'TODO-2');
    expect(listIn(app)).toEqual(['api#1', 'Measure', '# Buy', 'Tiles', '# Fit', 'Grout', 'Skip']);
    expect(app.run('reminders.list').rows[0].workstream).toEqual({ id: 'TODO-1', title: 'Kitchen' });
  });

  test('moves a heading with its entries, and never into another section', async () => {
    const app = await kitchen();
    const before = listIn(app);
    app.move('fit', 'before', 'Buy');
    expect(listIn(app)).toEqual(['Measure', '# Fit', 'Grout', '# Buy', 'Tiles', 'api#1']);
    app.move('Fit', 'after', 'TODO-3');
    expect(listIn(app)).toEqual(before);
    expect(() => app.move('TODO-2', 'after', 'Paint')).toThrow('TODO-1 has no “Paint”');
  });

  test('takes any series of moves as an array would, and Undo takes each back', async () => {
    const titles = ['A', 'B', 'C', 'D', 'E', 'F'];
    const app = await kitchen(titles);
    const idOf = (title) => `TODO-${titles.indexOf(title) + 2}`;
    const past = [titles];
    for (let seed = 7; past.length < 40;) {
      const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
      const [one, other, after] = [titles[pick(6)], titles[pick(6)], pick(2)];
      const rest = past.at(-1).filter((title) => title !== one);
      const next = one === other ? past.at(-1) : rest.toSpliced(rest.indexOf(other) + after, 0, one);
      app.move(idOf(one), after ? 'after' : 'before', idOf(other));
      expect(listIn(app)).toEqual(next);
      if (next.join() !== past.at(-1).join()) past.push(next);
    }
    for (const earlier of past.toReversed().slice(1)) {
      await app.call('history.undo');
      expect(listIn(app)).toEqual(earlier);
    }
  });

  test('of 2,000 items writes one row for a move or a tick', async () => {
    const app = await kitchen([]);
    const checklist = Array.from({ length: 2000 }, (_, at) => ({ title: `Step ${at + 1}` }));
    app.run('items.update', { id: 'TODO-1', checklist });
    const written = () =>
      app.store.count(`changes WHERE "table" = 'items' AND entry = (SELECT max(id) FROM journal)`);
    app.move('TODO-2001', 'before', 'TODO-2');
    expect(written()).toBe(1);
    app.run('items.tickStep', { id: 'TODO-1', step: '1', done: true });
    expect(written()).toBe(1);
    expect(listIn(app).at(-1)).toBe('x Step 2000');
  });

  test('has no next step when all that is open is for Someday', async () => {
    const { run } = await kitchen(['Measure']);
    expect(run('workstreams.list')).toMatchObject([{ hasNextStep: true }]);
    run('items.plan', { ids: ['TODO-2'], planned: 'someday' });
    expect(run('workstreams.list')).toMatchObject([{ hasNextStep: false }]);
  });

  test('keeps what is done past the 60 days of the clean-up and Trash', async () => {
    const app = await kitchen(['Measure', 'Tiles']);
    app.run('items.complete', { ids: ['TODO-2'] });
    app.advance({ days: 35 });
    app.run('trash.collect', {}, 'system');
    app.advance({ days: 35 });
    await app.call('trash.empty', { expiredOnly: true });
    expect(listIn(app)).toEqual(['Tiles', 'x Measure']);
    app.run('items.tickStep', { id: 'TODO-1', step: 'measure', done: false });
    expect(app.get('TODO-2')).toMatchObject({ done: null, trashedAt: null });
  });

  test('takes its open steps to Trash when asked, and Undo or restoring it brings back only those', async () => {
    const app = await kitchen(['Measure', 'Tiles', 'Grout', 'Paint']);
    app.run('items.complete', { ids: ['TODO-2'] });
    app.run('items.remove', { ids: ['TODO-3'] });
    app.advance({ days: 1 });
    for (const bringBack of [
      () => app.call('history.undo', {}),
      () => app.run('items.restore', { ids: ['TODO-1'] }),
    ]) {
      app.run('items.remove', { ids: ['TODO-1'], withSteps: true });
      const inTrash = ['TODO-2', 'TODO-4', 'TODO-5'].map((id) => app.get(id).trashedAt !== null);
      expect(inTrash).toEqual([false, true, true]);
      await bringBack();
      expect(listIn(app)).toEqual(['Grout', 'Paint', 'x Measure']);
    }
  });

  test.each(['items.complete', 'items.remove'])(
    'leaves its open items in Todos after %s',
    async (command) => {
      const app = await kitchen(['Measure']);
      app.run(command, { ids: ['TODO-1'] });
      expect(app.run('todos.list').rows).toMatchObject([{ title: 'Measure', done: null }]);
      app.run('items.reopen', { ids: ['TODO-1'] });
      expect(listIn(app)).toEqual(['Measure']);
    },
  );
});

describe('a workstream’s checklist', () => {
  test('is a view of its items, which ticks, retitles, reorders and adds', async () => {
    const app = await kitchen();
    const [measure, tiles, grout] = app.get('TODO-1').checklist;
    const checklist = [{ ...measure, done: true }, grout, { ...tiles, title: 'Slate' }, { title: 'Seal' }];
    const written = app.run('items.update', { id: 'TODO-1', checklist }, 'agent');
    expect(stepsOf(written)).toEqual(['x Measure', 'Grout', 'Slate', 'Seal']);
    expect(app.get('TODO-3').description).toBe('Slate');
    expect(app.run('board.case', { id: 'TODO-1' }).case.tasks).toHaveLength(4);
    expect(app.run('board.search', { q: 'seal', types: ['task'] }).hits).toMatchObject([{ id: 'TODO-1-T4' }]);
    await app.call('history.undo', { entry: app.run('history.list')[0].id });
    expect(stepsOf(app.get('TODO-1'))).toEqual(['Measure', 'Tiles', 'Grout']);
  });

  test('drops the steps that are left out, and never an item that was added in its own right', async () => {
    const app = await kitchen(['Measure']);
    const write = (...titles) =>
      app.run('items.update', { id: 'TODO-1', checklist: titles.map((title) => ({ title })) });
    expect(stepsOf(write('Tiles', 'Grout'))).toEqual(['Measure', 'Tiles', 'Grout']);
    app.run('items.update', { id: 'TODO-4', due: '2027-04-01' });
    expect(stepsOf(write())).toEqual(['Measure']);
    expect(app.get('TODO-3')).toMatchObject({ dismissed: true, trashedAt: null });
    expect(app.get('TODO-4')).toMatchObject({ done: null, workstream: null });
  });

  test('becomes items when a todo becomes a workstream, in one step of Undo', async () => {
    const app = await openTestApp();
    app.run('items.add', { description: 'Kitchen', checklist: [{ title: 'A', done: true }, { title: 'B' }] });
    app.run('items.update', { id: 'TODO-1', type: 'Workstream' });
    expect(listIn(app)).toEqual(['B', 'x A']);
    expect(app.run('logbook.list').total).toBe(0);
    await app.call('history.undo');
    expect(app.run('todos.list', { show: 'all' }).rows.map(stepsOf)).toEqual([['x A', 'B']]);
  });

  test('is imported with its headings, once, and a finished workstream brings no work back', async () => {
    const [app, path] = [await openTestApp(), scratchFolder()];
    const rows = ['| TODO-1 | Kitchen | Workstream | |', '| TODO-2 | Hall | Workstream | 2027-03-01 |'];
    writeFileSync(
      join(path, 'TODO.md'),
      `| ID | Description | Type | Done |\n|-|-|-|-|\n${rows.join('\n')}\n`,
    );
    for (const id of [1, 2])
      writeFileSync(join(path, `TODO-${id}.md`), '## Remaining Work\n- [x] A\n### Buy\n### Fit\n- [ ] B\n');
    for (let count = 0; count < 2; count++) await app.call('import.run', { path });
    expect(listIn(app)).toEqual(['# Buy', '# Fit', 'B', 'x A']);
    expect(app.run('todos.list').total).toBe(2);
    expect(listIn(app, app.run('workstreams.duplicate', { id: 'TODO-2' }).id)).toEqual([
      'A',
      '# Buy',
      '# Fit',
      'B',
    ]);
    app.run('items.reopen', { ids: ['TODO-2'] });
    expect(listIn(app, 'TODO-2')).toEqual(listIn(app));
  });
});

test('a duplicate has the goal, headings and order, with its steps open and undated', async () => {
  const app = await kitchen();
  const repeat = { rule: 'FREQ=WEEKLY', start: '2027-04-01' };
  app.run('items.update', {
    id: 'TODO-3',
    due: '2027-04-01',
    repeat,
    checklist: [{ title: 'Blue', done: true }],
  });
  app.run('items.complete', { ids: ['TODO-2'] });
  const copy = app.run('workstreams.duplicate', { id: 'TODO-1', title: 'Bathroom' });
  expect(copy).toMatchObject({ title: 'Bathroom', work: { goal: 'Cook again', pulls: [] } });
  expect(listIn(app, copy.id)).toEqual(['Measure', '# Buy', 'Tiles', '# Fit', 'Grout']);
  expect(app.get('TODO-7')).toMatchObject({
    due: null,
    repeat: null,
    checklist: [{ title: 'Blue', done: false }],
  });
  await app.call('history.undo');
  expect(app.run('todos.list', { show: 'all' }).total).toBe(4);
});

test('the command line creates, orders, lists and duplicates', async () => {
  const app = await kitchen();
  onTestFinished((await serveApp(app.core)).close);
  const tend = commandLine(app.home);
  expect(await tend.json('order', 'TODO-4', '--before', 'TODO-2')).toMatchObject({ id: 'TODO-4' });
  await tend.json('order', 'api#1', '--after', 'Fit', '--in', '1');
  await tend.json('workstream', 'heading', '1', 'Plan', '--before', '4');
  await tend.json('workstream', 'heading', '1', 'Buy', '--rename', 'Shop');
  await tend.json('tick', '1', 'measure');
  expect(listIn(app)).toEqual(['# Plan', 'Grout', '# Shop', 'Tiles', '# Fit', 'api#1', 'x Measure']);
  expect((await tend.json('workstreams', '1')).map(({ id }) => id)).toEqual(
    [1, 4, 3, 2].map((n) => `TODO-${n}`),
  );
  expect((await tend('workstreams', '1')).stdout).toMatch(
    /Kitchen {2}1\/4\nCook again\n\nPlan:\nTODO-4 .*Grout\n\nShop:/,
  );
  expect(await tend.json('workstream', 'duplicate', '1')).toMatchObject({ id: 'TODO-5', type: 'Workstream' });
  expect(await tend.json('workstream', 'new', 'Hall', '--goal', 'Light')).toMatchObject({
    work: { goal: 'Light' },
  });
  expect((await tend('order', 'TODO-1', '--before', 'TODO-2')).code).toBe(2);
  expect((await tend('done', 'TODO-1')).stdout).toContain('2 items still open');
});
