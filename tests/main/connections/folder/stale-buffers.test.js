import { describe, expect, test } from 'vitest';
import { setBase } from '../../../../src-main/connections/folder/bases';
import { MOST_VERSIONS } from '../../../../src-main/connections/folder/versions/history';
import { items } from '../../../../src-main/kernel/records/items';
import { PENDING, proposals } from '../../../../src-main/kernel/records/proposals';
import { HEAD, openWithFolder } from '../../../support/folder.js';

const SHOP = 'lists/shop.md';

async function following(files) {
  const app = await openWithFolder(files);
  if (!files) {
    app.add('Pay rent', { notes: 'Ask Ana\nBy transfer' });
    app.run('lists.create', { name: 'shop', items: ['milk', 'eggs'] });
  }
  await app.follow();
  return {
    ...app,
    open: () => app.run('lists.items', { list: 'shop' }).rows.map(({ text }) => text),
    change: (command, input) => (app.run(command, input), app.sync()),
    save: (name, text) => (app.write(name, text), app.sync()),
    commands: () => proposals.where(app.store, PENDING).map(({ command }) => command),
    kept: () => JSON.stringify(app.store.all('SELECT * FROM folder_versions')),
  };
}

describe('a stale buffer', () => {
  test('that gives out an id again adds a todo, however often it is saved', async () => {
    const app = await following();
    const buffer = `${app.read()}| TODO-2 | Buy milk |\n`;
    await app.change('items.add', { description: 'Renew passport', notes: 'Photos' });
    app.write('TODO-2.md', 'Oat');
    await app.save('TODO.md', buffer);
    await app.save('TODO.md', buffer);
    expect(app.todos()).toEqual(['1 Pay rent', '2 Renew passport', '3 Buy milk']);
    expect([app.body('TODO-2.md'), app.body('TODO-3.md'), app.pending()]).toEqual(['Photos', 'Oat', []]);
  });

  test('adds its new row only once, though that is reworded or goes to Trash between saves', async () => {
    const app = await following();
    const buffer = app.read();
    await app.change('items.add', { description: 'Renew passport' });
    await app.save('TODO.md', `${buffer}| TODO-2 | Buy milk |\n`);
    await app.save('TODO.md', `${buffer}| TODO-2 | Buy oat milk |\n`);
    expect(app.todos()).toEqual(['1 Pay rent', '2 Renew passport', '3 Buy oat milk']);
    await app.change('items.remove', { ids: ['TODO-3'] });
    await app.save('TODO.md', `${buffer}| TODO-2 | Buy oat milk |\n`);
    expect(app.todos()).toEqual(['1 Pay rent', '2 Renew passport']);
  });

  test('brings its new line, and undoes nothing', async () => {
    const app = await following();
    const buffers = ['TODO.md', 'TODO-1.md', SHOP, 'lists/index.md'].map((name) => [name, app.read(name)]);
    await app.change('lists.add', { list: 'shop', texts: ['insulin'] });
    await app.change('lists.check', { ids: ['ITEM-1'] });
    await app.change('lists.update', { list: 'shop', triggers: ['buy'] });
    await app.change('items.update', { id: 'TODO-1', done: '2027-03-09', notes: 'Ask Ana\nIn cash' });
    const lines = ['| | Call Bo |\n', '\nGet a receipt', '- tea\n', '\nMy words\n'];
    for (const [at, [name, text]] of buffers.entries()) await app.save(name, text + lines[at]);
    expect(app.open()).toEqual(['eggs', 'insulin', 'tea']);
    expect(app.get('TODO-1')).toMatchObject({ done: '2027-03-09', notes: 'Ask Ana\nIn cash\nGet a receipt' });
    expect(app.run('lists.get', { list: 'shop' }).triggers).toEqual(['buy']);
    expect([app.todos(), app.pending()]).toEqual([['1 Pay rent', '2 Call Bo'], []]);
  });

  test('does not silently undo what another program wrote', async () => {
    const app = await following();
    const [list, table] = [app.read(SHOP), app.read()];
    await app.save(SHOP, `${list}- insulin\n`);
    await app.save('TODO.md', table.replace('| | |\n', '| | 2027-03-09 |\n'));
    await app.save(SHOP, `${list}- tea\n`);
    await app.save('TODO.md', `${table}| | Call Bo |\n`);
    expect([app.open(), app.get('TODO-1').done]).toEqual([['milk', 'eggs', 'insulin', 'tea'], '2027-03-09']);
    expect(app.pending()).toHaveLength(2);
  });

  test('from before its todo was renumbered does not edit the todo that has the id now', async () => {
    const app = await following();
    const [table, notes] = [app.read(), app.read('TODO-1.md')];
    const other = app.add('Dentist', { notes: 'Bring the card' });
    await app.core.write({ command: 'items.update', action: 'Renumbered', actor: 'user' }, ({ store }) => {
      items.renumber(store, 'TODO-1', 'TODO-3');
      items.renumber(store, other, 'TODO-1');
    });
    await app.sync();
    await app.save('TODO-1.md', `${notes}\nGet a receipt`);
    await app.save('TODO.md', table.replace('| | |\n', '| | 2027-03-09 |\n'));
    expect(app.get('TODO-1')).toMatchObject({ done: null, notes: 'Bring the card' });
    expect([app.body('TODO-1.md'), app.body('TODO-3.md')]).toEqual([
      'Bring the card',
      'Ask Ana\nBy transfer\nGet a receipt',
    ]);
    expect(app.commands()).toMatchObject([{ input: { id: 'TODO-3', fields: { done: '2027-03-09' } } }]);
  });

  test('that lacks a line which Tend has reworded leads to a question', async () => {
    const app = await following();
    const buffer = app.read(SHOP);
    await app.change('lists.edit', { id: 'ITEM-1', text: 'oat milk' });
    await app.save(SHOP, buffer.replace('- milk\n', ''));
    expect([app.open(), app.pending()]).toMatchObject([['oat milk', 'eggs'], [{ verb: 'complete' }]]);
  });

  test('from before the kept versions closes and overwrites nothing', async () => {
    const app = await following();
    const buffer = app.read();
    app.add('Renew passport');
    for (let count = 0; count <= MOST_VERSIONS + 1; count++)
      await app.core.bookkeep((store) =>
        setBase(store, 'TODO.md', {
          text: app.body(),
          marks: [`${/k\w{7}(?= 1 -->)/.exec(buffer)[0]} ${count + 2}`],
        }),
      );
    await app.change('items.update', { id: 'TODO-1', done: '2027-03-09' });
    expect(app.store.count(`folder_versions WHERE name = 'TODO.md'`)).toBe(MOST_VERSIONS);
    await app.save('TODO.md', `${buffer}| TODO-2 | Buy milk |\n`);
    expect(app.todos()).toEqual(['1 Pay rent', '2 Renew passport', '3 Buy milk']);
    expect(app.get('TODO-1').done).toBe('2027-03-09');
  });

  test('from a folder without marks loses nothing, and what it lacks is asked about', async () => {
    const files = { 'TODO.md': `${HEAD}| TODO-1 | Pay rent | General | | P2 | | |\n`, [SHOP]: '- milk\n' };
    const app = await following(files);
    await app.change('lists.add', { list: 'shop', texts: ['insulin'] });
    await app.change('items.add', { description: 'Renew passport' });
    await app.save(SHOP, `${files[SHOP]}- tea\n`);
    await app.save('TODO.md', `${files['TODO.md']}| TODO-2 | Buy milk |\n`);
    expect(app.open()).toEqual(['milk', 'insulin', 'tea']);
    expect(app.todos()).toEqual(['1 Pay rent', '2 Renew passport', '3 Buy milk']);
    expect(app.pending()).toMatchObject([
      { why: expect.stringContaining('“insulin” went missing'), pinned: true },
    ]);
  });
});

describe('a real edit applies without a question', () => {
  test('when it deletes a line that was just added, or reverts a cell', async () => {
    const app = await following();
    await app.change('lists.add', { list: 'shop', texts: ['insulin'] });
    await app.change('items.update', { id: 'TODO-1', done: '2027-03-09' });
    await app.save(SHOP, app.read(SHOP).replace('- insulin\n', '- tea\n'));
    await app.save(SHOP, app.read(SHOP).replace('- tea\n', ''));
    await app.save('TODO.md', app.read().replace('2027-03-09', ''));
    expect([app.open(), app.get('TODO-1').done, app.pending()]).toEqual([['milk', 'eggs'], null, []]);
  });

  test('when a program rewrites the file without its marks', async () => {
    const app = await following();
    await app.change('lists.add', { list: 'shop', texts: ['insulin'] });
    await app.change('items.update', { id: 'TODO-1', notes: 'Paid' });
    await app.save(SHOP, app.body(SHOP).replace('- milk\n', ''));
    await app.save('TODO.md', app.body().replace('Pay rent', 'Settle up'));
    await app.save('TODO-1.md', 'Something else');
    expect(app.get('TODO-1')).toMatchObject({ description: 'Settle up', notes: 'Something else' });
    expect([app.open(), app.pending()]).toEqual([['eggs', 'insulin'], []]);
  });
});

describe('what is kept', () => {
  test('a version costs about as much as its changed lines', async () => {
    const rows = Array.from(
      { length: 300 },
      (_, at) => `| TODO-${at + 1} | Job ${at} | General | | P2 | | |\n`,
    );
    const app = await following({ 'TODO.md': HEAD + rows.join('') });
    await app.change('items.update', { id: 'TODO-150', status: 'Begun' });
    expect(app.kept().length).toBeLessThan(600);
  });

  test.each([true, false])('emptying Trash clears its text (written in between: %s)', async (written) => {
    const app = await following();
    await app.change('items.update', { id: 'TODO-1', status: 'Begun' });
    app.run('items.remove', { ids: ['TODO-1'] });
    app.run('lists.remove', { ids: ['ITEM-1'] });
    if (written) await app.sync();
    await app.call('trash.empty');
    await app.sync();
    expect(app.kept()).not.toMatch(/rent|Ana|milk/);
  });

  test('a cell of the user’s own comes back after Trash, and after a restore is reversed', async () => {
    const app = await following({ 'TODO.md': '| ID | Description | Owner |\n|-|-|-|\n' });
    const before = await app.call('backups.create');
    await app.save('TODO.md', app.read().replace(/-\|\n/, '-|\n| TODO-1 | Call | Ana |\n'));
    const buffer = app.read();
    await app.change('items.remove', { ids: ['TODO-1'] });
    await app.call('history.undo');
    await app.sync();
    expect(app.read()).toContain('| TODO-1 | Call | Ana |');
    await app.change('items.update', { id: 'TODO-1', done: '2027-03-09' });
    const after = await app.call('backups.create');
    for (const [{ id }, count] of [
      [before, 0],
      [after, 1],
    ]) {
      await app.call('backups.restore', { id });
      await app.sync();
      expect(app.read().split('| TODO-1 | Call | Ana |')).toHaveLength(count + 1);
    }
    await app.save('TODO.md', buffer);
    expect([app.get('TODO-1').done, app.pending()]).toEqual(['2027-03-09', []]);
  });
});

test('a note saved after its todo went to Trash waits in Approvals', async () => {
  const app = await following();
  const buffer = app.read('TODO-1.md');
  app.run('items.remove', { ids: ['TODO-1'] });
  await app.sync();
  app.write('TODO-1.md', `${buffer}\nAsk for Sam.\n`);
  await app.sync();
  expect(app.commands()).toMatchObject([
    { input: { id: 'TODO-1', fields: { notes: expect.stringContaining('Ask for Sam.') } } },
  ]);
});

test('a removed row is asked about when its notes change in the same pass', async () => {
  const app = await following();
  app.add('Two');
  await app.sync();
  app.edit('TODO.md', /\| TODO-1 .*\n/, '');
  app.append('TODO-1.md', '\nAsk for Sam.\n');
  await app.sync();
  expect(app.get('TODO-1').notes).toContain('Ask for Sam.');
  expect(app.commands()).toEqual([{ name: 'items.remove', input: { ids: ['TODO-1'] } }]);
});

test('an overlong row is reported until it is mended', async () => {
  const app = await following();
  const whole = app.read();
  app.append('TODO.md', `| | ${'x'.repeat(20_000)} |\n`);
  await app.call('folder.sync');
  const { problem } = await app.call('folder.sync');
  expect(problem).toContain(
    `Line ${whole.split('\n').length} of TODO.md was not taken in, because a cell is over`,
  );
  await app.save('TODO.md', app.read().replace(/x{9,}/, 'Short'));
  expect(app.todos()).toEqual(['1 Pay rent', '2 Short']);
});

test('a NUL is never written, and its stand-in is no edit', async () => {
  const app = await following();
  await app.change('items.update', { id: 'TODO-1', notes: 'a\0b' });
  await app.sync();
  expect([app.body('TODO-1.md'), app.entries()]).toEqual(['a\uFFFDb', []]);
});

test('an import leaves the marks out of the notes', async () => {
  const [app, other] = [await following(), await openWithFolder()];
  await other.call('import.run', { path: app.root });
  expect(other.get('TODO-1').notes).toBe('Ask Ana\nBy transfer');
});

describe('a rewrite that drops the comments', () => {
  const withoutComments = (text) => text.replace(/^<!--.*\n/gm, '');

  test.each([
    ['Buy oat milk today', ['Pay rent', 'Buy oat milk today']],
    ['Buy today', ['Pay rent', 'Buy today']],
    ['Buy eggs today', ['Pay rent', 'Buy milk today', 'Buy eggs today']],
  ])('and turns the newest row into “%s” leaves %j', async (description, expected) => {
    const app = await following();
    await app.change('items.add', { description: 'Buy milk today' });
    await app.save('TODO.md', withoutComments(app.read()).replace('Buy milk today', description));
    const stored = app.store.all('SELECT description FROM items ORDER BY number');
    expect(stored.map((todo) => todo.description)).toEqual(expected);
  });

  test('and lacks a completion asks about the Done date by that name', async () => {
    const app = await following();
    const buffer = withoutComments(app.read());
    await app.change('items.update', { id: 'TODO-1', done: '2027-03-10' });
    await app.save('TODO.md', buffer);
    expect(JSON.stringify(app.store.all('SELECT * FROM proposals'))).toContain('For the Done date, TODO.md');
  });
});
