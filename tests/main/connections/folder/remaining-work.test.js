import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';
import { addWorkstream, listIn } from '../../../support/workstreams.js';

const FILE = 'TODO-1.md';
const START = ['Measure', '# Buy', 'Order tiles', 'Order grout'];

async function kitchen(entries = START) {
  const app = await openWithFolder();
  addWorkstream(app, 'Kitchen', entries);
  await app.follow();
  const save = (from, to) => (app.edit(FILE, from, to), app.sync());
  return { ...app, save, remaining: () => app.body(FILE).split('## Remaining Work\n')[1].trim() };
}

test('the file shows the list, and follows its items', async () => {
  const app = await kitchen([...START, '# Links', '# C #']);
  app.run('items.add', { kind: 'reminder', description: 'Skip', workstream: 'TODO-1' });
  app.run('items.complete', { ids: ['TODO-2'] });
  await app.sync();
  app.run('workstreams.group', { ids: ['TODO-4'], under: null });
  await app.sync();
  expect(app.remaining()).toMatch(
    /^- \[x] Measure\n\n### Buy\n- \[ ] Order tiles\n\n### Links.*\n\n### C #.*\n- \[ ] Skip$/,
  );
  await app.save('[ ] Skip', '[x] Skip');
  expect(listIn(app)).toEqual(['# Buy', 'Order tiles', '# Links', '# C #', 'x Measure', 'x Skip']);
});

test.each([
  [
    'adds',
    '### Buy\n',
    '### Buy\n- [ ] Ask Bo\n',
    ['Measure', '# Buy', 'Ask Bo', 'Order tiles', 'Order grout'],
  ],
  ['ticks', '[ ] Measure', '[x] Measure', ['# Buy', 'Order tiles', 'Order grout', 'x Measure']],
  ['reorders', /(.*tiles\n)(.*grout\n)/, '$2$1', ['Measure', '# Buy', 'Order grout', 'Order tiles']],
  ['retitles', 'Measure', 'Size it up', ['Size it up', '# Buy', 'Order tiles', 'Order grout']],
  ['renames a heading', 'Buy', 'Shop', ['Measure', '# Shop', 'Order tiles', 'Order grout']],
  ['removes a heading', '### Buy\n', '', ['Measure', 'Order tiles', 'Order grout']],
])('an editor %s', async (_what, from, to, expected) => {
  const app = await kitchen();
  await app.save(from, to);
  expect(listIn(app)).toEqual(expected);
  expect(app.todos()).toHaveLength(1 + expected.filter((line) => line[0] !== '#').length);
  expect(app.pending()).toEqual([]);
  await app.call('history.undo', { entry: app.entries().at(-1) });
  expect(listIn(app)).toEqual(START);
});

test('a reworded line beside a new one stays its item', async () => {
  const app = await kitchen();
  await app.save('- [ ] Order tiles', '- [ ] Ask Bo\n- [ ] Order blue tiles');
  expect(app.get('TODO-3').description).toBe('Order blue tiles');
});

test('of two lines with one title, the one under the edited heading is meant', async () => {
  const app = await kitchen(['# A', 'Test', '# B', 'Test']);
  await app.save('- [ ] Test\n', '');
  expect(app.pending()).toMatchObject([{ target: 'TODO-2' }]);
});

test('a deleted line is written again, and its removal waits in Approvals', async () => {
  const app = await kitchen();
  await app.save('- [ ] Order tiles\n', '');
  expect(app.remaining()).toContain('Order tiles');
  expect(app.pending()).toMatchObject([{ target: 'TODO-3', why: 'Its line was removed from TODO-1.md.' }]);
  await app.call('proposals.approve', { ids: [app.pending()[0].id] });
  await app.sync();
  expect(app.remaining()).not.toContain('Order tiles');
});

test('a stale editor brings its own changes, twice over, and undoes none of Tend’s', async () => {
  const app = await kitchen();
  let buffer = app.read(FILE);
  app.run('items.complete', { ids: ['TODO-2'] });
  app.run('items.update', { id: 'TODO-3', description: 'Slate' });
  app.run('items.remove', { ids: ['TODO-4'] });
  app.run('items.add', { description: 'Seal', workstream: 'TODO-1' });
  await app.sync();
  app.write(FILE, (buffer = buffer.replace('[ ] Order tiles', '[x] Order tiles\n- [ ] Ask Bo')));
  await app.sync();
  expect(listIn(app)).toEqual(['# Buy', 'Ask Bo', 'Seal', 'x Measure', 'x Slate']);
  app.write(FILE, buffer.replace('### Buy', '- [ ] Sweep\n### Buy'));
  await app.sync();
  expect(listIn(app)).toEqual(['Sweep', '# Buy', 'Ask Bo', 'Seal', 'x Measure', 'x Slate']);
  expect(app.pending()).toEqual([]);
});

test('a title that changed on both sides waits in Approvals', async () => {
  const app = await kitchen();
  app.run('items.update', { id: 'TODO-2', description: 'Measure twice' });
  await app.save('Measure', 'Measure once');
  expect(listIn(app)[0]).toBe('Measure twice');
  expect(app.pending()).toMatchObject([{ why: expect.stringContaining('“Measure once”') }]);
});

test('a half-saved file retitles nothing', async () => {
  const app = await kitchen();
  await app.save(/ut\n$/, '');
  expect(listIn(app)).toEqual(START);
});

test.each(['TODO-2', 'TODO-1'])(
  'with %s done, a row and its line are one item in another store',
  async (id) => {
    const app = await kitchen();
    app.run('items.complete', { ids: [id] });
    await app.sync();
    for (const command of ['import.run', 'folder.choose']) {
      const other = await openTestApp();
      await other.call(command, { path: app.root });
      expect(listIn(other)).toEqual(listIn(app));
      expect(other.run('todos.list', { show: 'all' }).total).toBe(4);
    }
  },
);
