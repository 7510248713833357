import { describe, expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';

const rowsOf = (app) =>
  [...app.read().matchAll(/^\| (TODO-\d+|REM-\d+) \| (.*?) \|/gm)].map((row) => `${row[1]} ${row[2]}`);
const idsOf = (app) =>
  app.store.all('SELECT public_id AS id FROM items ORDER BY public_id').map(({ id }) => id);
const withoutMarks = (text) => text.replace(/<!-- tend-version .* -->\n\n/g, '');

async function following() {
  const app = await openWithFolder();
  app.add('Pay rent');
  app.add('Call Ana', { notes: 'About the lease' });
  await app.follow();
  const become = async (kind, id = 'TODO-2') => {
    app.run('items.changeKind', { ids: [id], kind });
    await app.sync();
  };
  return { ...app, become };
}

test('TODO.md holds the todos in the order of their numbers, and no reminder', async () => {
  const app = await openWithFolder();
  const first = app.add('Made first', { kind: 'reminder' });
  app.add('Water plants', { kind: 'reminder', notes: 'Twice' });
  app.add('Made last');
  app.run('items.changeKind', { ids: [first], kind: 'todo' });
  await app.follow();
  expect(rowsOf(app)).toEqual(['TODO-1 Made last', 'TODO-2 Made first']);
  expect(app.has('REM-2.md')).toBe(false);
});

test('a dismissed todo shows its Done date, and stays dismissed when its row is edited', async () => {
  const app = await following();
  app.run('items.dismiss', { ids: ['TODO-1'] });
  await app.sync();
  const { done } = app.get('TODO-1');
  expect(app.read()).toMatch(new RegExp(`^\\| TODO-1 .*\\| ${done} \\|$`, 'm'));
  app.edit('TODO.md', 'Pay rent', 'Pay the rent');
  await app.sync();
  expect(app.get('TODO-1')).toMatchObject({ description: 'Pay the rent', done, dismissed: true });
});

describe('a todo that becomes a reminder', () => {
  test('leaves the folder, and returns under the same id with the user’s own cells', async () => {
    const app = await following();
    app.edit('TODO.md', /^\| ID .*/m, '$& Owner |');
    app.edit('TODO.md', /^\| TODO-2 .*/m, '$& ana |');
    await app.sync();
    await app.become('reminder');
    expect([rowsOf(app), app.has('TODO-2.md'), app.has('done')]).toEqual([['TODO-1 Pay rent'], false, false]);
    await app.become('todo', 'REM-1');
    expect(app.read()).toMatch(/^\| TODO-2 \| Call Ana .* ana \|$/m);
    expect([app.read('TODO-2.md'), app.pending()]).toEqual([expect.stringContaining('About the lease'), []]);
  });

  test('has its hand-written file moved to done/', async () => {
    const app = await following();
    app.append('TODO-2.md', '\nMy own words\n');
    await app.sync();
    await app.become('reminder');
    expect([app.has('TODO-2.md'), app.read('done/TODO-2.md')]).toEqual([
      false,
      expect.stringContaining('My own words'),
    ]);
  });

  test('and Undo, either way, is followed by the row', async () => {
    const app = await following();
    await app.become('reminder');
    await app.call('history.undo', {});
    await app.sync();
    expect(rowsOf(app)).toEqual(['TODO-1 Pay rent', 'TODO-2 Call Ana']);
    await app.become('todo', app.add('Water plants', { kind: 'reminder' }));
    expect(rowsOf(app)).toContain('TODO-3 Water plants');
    await app.call('history.undo', {});
    await app.sync();
    expect(rowsOf(app)).toEqual(['TODO-1 Pay rent', 'TODO-2 Call Ana']);
  });

  test.each([
    ['as it was', (text) => text, 'Call Ana', 0],
    ['with the row edited', (text) => text.replace('Call Ana', 'Call Ana today'), 'Call Ana today', 0],
    ['with the row deleted', (text) => text.replace(/^\| TODO-2 .*\n/m, ''), 'Call Ana', 0],
    ['without its marks', withoutMarks, 'Call Ana', 1],
  ])('stays one reminder when a stale TODO.md is saved %s', async (_how, change, description, asked) => {
    const app = await following();
    const stale = app.read();
    await app.become('reminder');
    app.write('TODO.md', change(stale));
    await app.sync();
    expect([idsOf(app), rowsOf(app)]).toEqual([['REM-1', 'TODO-1'], ['TODO-1 Pay rent']]);
    expect([app.get('REM-1').description, app.pending().length]).toEqual([description, asked]);
  });

  test('is not added again by the editor that typed its row without an id', async () => {
    const app = await following();
    const typed = `${app.read()}| | Buy milk |\n`;
    app.write('TODO.md', typed);
    await app.sync();
    await app.become('reminder', 'TODO-3');
    app.write('TODO.md', typed);
    await app.sync();
    expect(idsOf(app)).toEqual(['REM-1', 'TODO-1', 'TODO-2']);
  });

  test('gets the notes of a stale detail file, which leaves again', async () => {
    const app = await following();
    const stale = app.read('TODO-2.md');
    await app.become('reminder');
    app.write('TODO-2.md', `${stale}\nAnd the keys\n`);
    await app.sync();
    expect([idsOf(app), app.has('TODO-2.md')]).toEqual([['REM-1', 'TODO-1'], false]);
    expect(app.get('REM-1').notes).toContain('And the keys');
  });
});
