import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../../../support/cli.js';
import { HEAD, openWithFolder } from '../../../support/folder.js';

const OLD = {
  'TODO.md': `${HEAD}| TODO-2 | Renew the lease | | | | | 2026-10-01 |\n`,
  'TODO-2.md': 'My own words\n',
};
const inDone = (app) => (app.has('done') ? readdirSync(app.path('done')).sort() : []);

test('choosing a folder names the hand-written file that the clean-up then moves to done/', async () => {
  const app = await openWithFolder({ ...OLD, 'done/TODO-2.md': 'An earlier one\n' });
  await app.follow();
  expect(app.run('folder.status').remarks).toEqual([expect.stringMatching(/^TODO-2.md will move to done\//)]);
  await app.call('trash.collect', {}, 'system');
  await app.sync();
  expect(app.has('TODO-2.md')).toBe(false);
  expect(app.read('done/TODO-2.md')).toBe('An earlier one\n');
  expect(app.body('done/TODO-2 (2).md')).toBe('My own words\n');
  expect(app.run('folder.status').remarks).toEqual([]);
});

test('the command line says so too', async () => {
  const app = await openWithFolder(OLD);
  const { stdout } = await commandLine(app.home)('folder', 'choose', app.root);
  expect(stdout).toMatch(/TODO-2.md will move to done\/[^]*never deleted/);
});

test.each([
  ['removing its todo', (app) => app.run('items.remove', { ids: ['TODO-1'] })],
  ['clearing its notes', (app) => app.run('items.update', { id: 'TODO-1', notes: '' })],
])('%s deletes a file of Tend’s own, and moves one that was ever edited', async (_name, remove) => {
  for (const isEdited of [false, true]) {
    const app = await openWithFolder();
    app.add('Plan', { notes: 'Typed in Tend\n' });
    await app.follow();
    if (isEdited) app.append('TODO-1.md', 'Typed in an editor\n');
    await app.sync();
    app.run('items.update', { id: 'TODO-1', notes: `${app.get('TODO-1').notes}More\n` });
    await app.call('folder.choose', { path: null });
    await app.follow();
    remove(app);
    await app.sync();
    expect(app.has('TODO-1.md')).toBe(false);
    expect(inDone(app)).toEqual(isEdited ? ['TODO-1.md'] : []);
    if (isEdited) expect(app.read('done/TODO-1.md')).toContain('Typed in an editor');
  }
});

test('a hand-written list is still the user’s after a rename', async () => {
  const app = await openWithFolder({ 'lists/shop.md': '# Shop\n\n- Milk\n' });
  await app.follow();
  app.run('lists.update', { list: 'shop', name: 'market' });
  await app.sync();
  app.run('lists.remove', { ids: ['LIST-1'] });
  await app.sync();
  expect(app.read('done/market.md')).toContain('- Milk');
});

test('a file stays where it is when done/ cannot take it', async () => {
  const app = await openWithFolder({ ...OLD, done: 'A file of that name' });
  await app.follow();
  app.run('items.remove', { ids: ['TODO-2'] });
  expect((await app.call('folder.sync')).problem).toContain('TODO-2.md');
  expect(app.body('TODO-2.md')).toBe('My own words\n');
});

const done = '2020-01-01';
test.each([
  ['edits it', (app) => app.call('items.update', { id: app.add('Plan'), done }, 'agent')],
  ['adds it', (app) => app.call('items.add', { description: 'Plan', done }, 'agent')],
  [
    'moves the date back',
    (app) => app.call('items.update', { id: app.add('Plan', { done: '2027-03-10' }), done }, 'agent'),
  ],
  ...[
    ['proposes an edit', (app) => ({ verb: 'update_todo', target: app.add('Plan'), payload: { done } })],
    ['proposes it', () => ({ verb: 'add_todo', payload: { description: 'Plan', done } })],
  ].map(([name, change]) => [
    name,
    async (app) => {
      const { proposals } = await app.call(
        'board.propose',
        { changes: [{ ...change(app), reason: 'Old' }] },
        'agent',
      );
      app.run('proposals.approve', { ids: [proposals[0].id] });
    },
  ]),
  [
    'edits TODO.md',
    async (app) => {
      app.add('Plan', { done: '2027-03-10' });
      await app.follow();
      app.edit('TODO.md', '2027-03-10', done);
      await app.sync();
    },
  ],
])('a backdated todo stays for 30 days when an assistant %s', async (_name, backdate) => {
  const app = await openWithFolder();
  await backdate(app);
  expect(app.get('TODO-1').done).toBe(done);
  app.advance({ days: 30 });
  expect(await app.call('trash.collect', {}, 'system')).toBe(0);
  app.advance({ days: 1 });
  expect(await app.call('trash.collect', {}, 'system')).toBe(1);
});
