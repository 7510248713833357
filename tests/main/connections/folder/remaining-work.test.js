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
      if (command === 'folder.choose') await other.call('folder.takeOver');
      expect(listIn(other)).toEqual(listIn(app));
      expect(other.run('todos.list', { show: 'all' }).total).toBe(4);
    }
  },
);

const stepsOf = ({ checklist }) => checklist.map(({ title, done }) => (done ? `x ${title}` : title));
const OWN_LINES = `- [ ] Ask the council whether we need permission for the
  new window
- [ ] Deploy
  - only after Sam agrees
  - NOT on a Friday

  \`\`\`
  - [ ] code
  \`\`\`
- [ ] Buy parts
\t- [ ] PTFE
\t  tape
\t\t- [x] Washers
- [-] Old plan
- [/] Paint
- [>] Later
`;

function expectOwnLines(app, more = []) {
  const { entries, done } = app.run('workstreams.entries', { id: 'TODO-1' });
  expect(entries.map(({ item }) => [item.description, item.notes, ...stepsOf(item)])).toEqual([
    ['Measure', ''],
    ['Ask the council whether we need permission for the new window', ''],
    [
      'Deploy',
      expect.stringMatching(/^- only after Sam agrees\n- NOT on a Friday\n\n```\n- \[ ] code\n```$/),
    ],
    ['Buy parts', '', 'PTFE tape', 'x Washers'],
    ['Paint', ''],
    ['Later', ''],
    ...more,
  ]);
  expect(entries[4].item.status).toBe('In progress');
  expect(done).toMatchObject([{ item: { description: 'Old plan', dismissed: true } }]);
  expect(app.get('TODO-1').notes).toBe('');
  expect(app.run('todos.list', { show: 'all' }).total).toBe(8 + more.length);
}

test('a step keeps its wrapped title, its indented lines and its mark, however often they are saved', async () => {
  const app = await kitchen(['Measure']);
  const buffer = app.read(FILE) + OWN_LINES;
  app.write(FILE, buffer);
  await app.sync();
  app.add('Charlie', { workstream: 'TODO-1' });
  await app.sync();
  expectOwnLines(app, [['Charlie', '']]);
  expect(app.read(FILE).match(/Remaining Work/g)).toHaveLength(1);
  expect(app.read('TODO-4.md')).toContain('- NOT on a Friday');
  app.write(FILE, buffer);
  await app.sync();
  expectOwnLines(app, [['Charlie', '']]);
  app.write(FILE, buffer.replace('Friday', 'Monday').replace('[ ] PTFE', '[x] PTFE'));
  await app.sync();
  expect(app.get('TODO-4').notes).toMatch(/^- only after Sam agrees\n- NOT on a Monday\n\n[^N]*$/);
  expect(stepsOf(app.get('TODO-5'))).toEqual(['x PTFE tape', 'x Washers']);
  expect(app.pending()).toEqual([]);
});

test.each(['import.run', 'folder.choose'])('%s also keeps a step’s own lines with it', async (command) => {
  const app = await kitchen(['Measure']);
  const other = await openWithFolder({ 'TODO.md': app.body('TODO.md'), [FILE]: app.body(FILE) + OWN_LINES });
  for (let count = 0; count < 2; count++) await other.call(command, { path: other.root });
  expectOwnLines(other);
});

test('lines under a known step add to what it has, and its box can dismiss it', async () => {
  const app = await kitchen();
  app.run('items.update', { id: 'TODO-3', notes: 'Blue', checklist: [{ title: 'Count' }] });
  await app.save(/tiles\n.*\n/, 'tiles\n  - Matt\n  - [ ] Pay\n- [-] Order grout\n');
  expect([app.get('TODO-3').notes, ...stepsOf(app.get('TODO-3'))]).toEqual([
    'Blue\n\n- Matt',
    'Count',
    'Pay',
  ]);
  expect(app.get('TODO-4').dismissed).toBe(true);
  expect(app.pending()).toEqual([]);
});

test('an item’s line that is indented stays that item', async () => {
  const app = await kitchen();
  await app.save('- [ ] Order grout', '  - [x] Order grout');
  expect(listIn(app)).toEqual(['Measure', '# Buy', 'Order tiles', 'x Order grout']);
  expect([app.get('TODO-3').checklist, app.pending()]).toEqual([[], []]);
});

test.each([
  ['Order tiles', 'Book the skip', false],
  ['Order the tiles', 'Book the skip', false],
  ['Order tiles', 'Ask Bo which tile he wants', true],
  ['Invoice', 'Invoices', true],
])('“%s” with a note gives way to “%s”: the same item is %s', async (from, to, isSame) => {
  const app = await kitchen(['Measure', from]);
  app.run('items.update', { id: 'TODO-3', notes: 'Blue' });
  await app.save(from, to);
  expect(app.todos().slice(2)).toEqual(isSame ? [`3 ${to}`] : [`3 ${from}`, `4 ${to}`]);
  expect(app.pending().map(({ target }) => target)).toEqual(isSame ? [] : ['TODO-3']);
});

test.each([
  ['Send invoice', 'Send invoices', true],
  ['Email Sam about the budget', 'Email Tom about the budget', false],
  ['Pay invoice 44710', 'Pay invoice 44711', false],
])('“%s” moves and becomes “%s”: the same item is %s', async (from, to, isSame) => {
  const app = await kitchen([from, 'Measure', 'Paint']);
  await app.save(/- \[ ] .*\n(.*Measure\n.*\n)/, `$1- [ ] ${to}\n`);
  expect(listIn(app)).toEqual([...(isSame ? [] : [from]), 'Measure', 'Paint', to]);
  expect(app.get('TODO-2').description).toBe(isSame ? to : from);
});

async function twoWorkstreams() {
  const app = await kitchen(['Alpha', 'Bravo']);
  addWorkstream(app, 'Garden', ['Dig', 'Echo']);
  app.run('items.update', { id: 'TODO-3', notes: 'Kept' });
  await app.sync();
  return app;
}

test.each(['cut sync paste', 'paste sync cut', 'cut paste'])('a line moves its item: %s', async (order) => {
  const app = await twoWorkstreams();
  const acts = {
    cut: () => app.edit(FILE, '- [ ] Bravo\n', ''),
    paste: () => app.edit('TODO-4.md', '- [ ] Echo', '- [ ] Bravo\n  - Added\n- [ ] Echo'),
    sync: app.sync,
  };
  for (const act of `${order} sync sync`.split(' ')) await acts[act]();
  expect([listIn(app), listIn(app, 'TODO-4')]).toEqual([['Alpha'], ['Dig', 'Bravo', 'Echo']]);
  expect(app.get('TODO-3')).toMatchObject({ notes: 'Kept\n\n- Added', workstream: { id: 'TODO-4' } });
  expect([app.todos().length, app.pending()]).toEqual([6, []]);
  expect(app.read(FILE)).not.toContain('Bravo');
});

test('two files exchange lines in one pass', async () => {
  const app = await twoWorkstreams();
  app.edit(FILE, /(.*Alpha\n).*\n/, '- [ ] Echo\n$1');
  app.edit('TODO-4.md', /(.*Dig\n).*\n/, '- [ ] Bravo\n$1');
  await app.sync();
  expect(['TODO-3', 'TODO-6'].map((id) => app.get(id).workstream.id)).toEqual(['TODO-4', 'TODO-1']);
  expect([app.store.count('items'), app.pending()]).toEqual([6, []]);
});

test('a line that is only copied is a todo of its own, also when the first goes much later', async () => {
  const app = await twoWorkstreams();
  app.append('TODO-4.md', '- [ ] Bravo\n');
  await app.sync();
  app.advance({ days: 1 });
  await app.save('- [ ] Bravo\n', '');
  expect(app.todos()).toHaveLength(7);
  expect(app.pending()).toMatchObject([{ target: 'TODO-3' }]);
});

test.each([
  ['- [x] Renew cert', false],
  ['- [-] renew cert', true],
])('“%s” closes the open todo with that title, which joins', async (line, dismissed) => {
  const app = await kitchen(['Measure']);
  app.run('items.complete', { ids: [app.add('Renew cert')] });
  const id = app.add('Renew cert');
  await app.save(/$/, `${line}\n`);
  expect(app.get(id)).toMatchObject({ done: expect.any(String), dismissed, workstream: { id: 'TODO-1' } });
  expect([app.todos().length, app.pending()]).toEqual([4, []]);
});

test('a workstream with no steps has the empty section, where a step can be typed', async () => {
  const app = await kitchen([]);
  expect(app.remaining()).toBe('');
  await app.save('## Remaining Work\n', '## Remaining Work\n- [ ] Measure\n');
  expect(listIn(app)).toEqual(['Measure']);
});
