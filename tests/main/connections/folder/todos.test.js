import { spawn } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { scratchFolder } from '../../../support/app.js';
import { HEAD, openWithFolder } from '../../../support/folder.js';

async function following(...descriptions) {
  const app = await openWithFolder();
  for (const description of descriptions) app.add(description);
  await app.follow();
  return app;
}

describe('writing', () => {
  test('TODO.md and detail files follow the store, and a quiet pass writes nothing', async () => {
    const app = await following('Pay rent');
    app.add('Split a | b', { notes: 'Call first.', due: '2027-03-12', priority: 'P1' });
    await app.sync();
    expect(app.body()).toMatch(/^# TODO\n\n## Priority Guidelines\n[^]*P5: [^]*\n\n## Items\n\n\| ID \|/);
    expect(app.read()).toContain('| TODO-2 | Split a \\| b | General | | P1 | 2027-03-12 | |\n');
    expect(app.body('TODO-2.md')).toBe('Call first.');
    const { ino } = statSync(app.path('TODO.md'));
    await app.sync();
    expect(statSync(app.path('TODO.md')).ino).toBe(ino);
    app.run('items.remove', { ids: ['TODO-2'] });
    await app.sync();
    expect(readdirSync(app.root)).toEqual(['TODO.md']);
    expect(app.read()).not.toContain('TODO-2');
    expect(app.entries()).toEqual([]);
  });

  test('foreign text, unknown columns, unreadable rows, the mark and CRLF all stay', async () => {
    const before =
      '\uFEFF# Mine\r\n\r\nIntro\r\n\r\n|ID|Description|Owner|Type|Status|Priority|Due|\r\n|:---|:---|-|-|-|-|-|\r\n|TODO-4|Call|Ana|General||P2||\r\n\r\n|TODO-5||Bo|\r\n\r\nOutro\r\n';
    const app = await openWithFolder({ 'TODO.md': before });
    await app.call('folder.choose', { path: app.root });
    app.run('items.update', { id: 'TODO-4', done: '2027-03-09' });
    const { problem } = await app.call('folder.sync');
    const line =
      app
        .read()
        .split('\n')
        .findIndex((each) => each.includes('TODO-5')) + 1;
    expect(problem).toBe(`Line ${line} of TODO.md was not taken in, because it has no description.`);
    const text = app.body();
    expect(text).toMatch(/^\uFEFF# Mine\r\n\r\nIntro\r\n[^]*\|TODO-5\|\|Bo\|[^]*\r\n\r\nOutro\r\n$/);
    expect(text).toContain('|TODO-4|Call|Ana|General||P2|| 2027-03-09 |\r\n');
    expect(app.read()).not.toMatch(/[^\r]\n/);
  });

  test('the status and priority from GitHub are shown, and do not come back as an edit', async () => {
    const app = await following('Review it');
    await app.core.write({ command: 'folder.sync', action: '', actor: 'github' }, ({ store }) =>
      items.update(store, 'TODO-1', {
        observed: { status: 'Approved', pulls: [] },
        adjustment: { priority: 'P1', reason: 'ready' },
      }),
    );
    const { ownPriority } = items.need(app.store, 'TODO-1');
    await app.sync();
    app.edit('TODO.md', 'Review it | General | Approved | P1', 'Merge it | General | Approved | P1');
    await app.sync();
    expect(items.need(app.store, 'TODO-1')).toMatchObject({
      description: 'Merge it',
      status: '',
      ownPriority,
    });
  });

  test('closes are appended to the log once', async () => {
    const app = await openWithFolder({ 'life/log.md': '# Life\nOlder' });
    await app.follow();
    for (const [title, verb, approved] of [
      ['Parcel', 'complete', false],
      ['Job alert', 'dismiss', true],
    ]) {
      const { id } = app.run('items.add', { kind: 'reminder', description: title });
      app.run('sweep.close', { id, verb, approved, why: 'Settled.' }, 'sweep');
      await app.sync();
    }
    await app.call('folder.choose', { path: null });
    await app.follow();
    expect(app.read('life/log.md')).toBe(
      '# Life\nOlder\n\n## [2027-03-10] reminders-review\nClosed REM-1 (complete) — Parcel: Settled.\nDismissed REM-2 (proposed→approved) — Job alert: Settled.\n',
    );
  });
});

describe('outside edits', () => {
  test('a free id is kept, a taken one is renumbered and a row without one gets one', async () => {
    const app = await following('One');
    app.add('Not written yet');
    app.append('TODO.md', '| TODO-2 | Clash |\n| TODO-9 | Free |\n| | Bare | PR |\n| TODO-1 | Copy |\n');
    app.write('TODO-2.md', 'About the clash');
    await app.sync();
    expect(app.todos()).toEqual(['1 One', '2 Not written yet', '9 Free', '10 Clash', '11 Bare', '12 Copy']);
    expect(app.body('TODO-10.md')).toBe('About the clash');
    expect(app.has('TODO-2.md')).toBe(false);
    expect(app.read()).toContain('| TODO-11 | Bare | PR |');
    expect(app.entries()).toHaveLength(1);
  });

  test('an editor that saves its old text again adds nothing twice', async () => {
    const app = await following('One');
    const text = `${app.read()}| | Bare |\n`;
    for (const each of [text, text]) {
      app.write('TODO.md', each);
      await app.sync();
    }
    expect(app.todos()).toEqual(['1 One', '2 Bare']);
    expect(app.pending()).toEqual([]);
  });

  test('different fields merge, and a field changed on both sides is proposed until answered', async () => {
    const app = await following('One');
    app.run('items.update', { id: 'TODO-1', status: 'Mine', due: '2027-04-01' });
    app.edit('TODO.md', 'One | General | |', 'Uno | General | Theirs |');
    await app.sync();
    expect(app.get('TODO-1')).toMatchObject({ description: 'Uno', status: 'Mine', due: '2027-04-01' });
    app.run('items.update', { id: 'TODO-1', starred: true });
    const [{ id, why }] = app.pending();
    expect(why).toContain('“Theirs”');
    app.run('proposals.approve', { ids: [id] });
    await app.sync();
    expect(app.read()).toContain('| Uno | General | Theirs |');
  });

  test('guidelines and details are taken in, and an undo is written back out', async () => {
    const app = await following('One');
    app.run('items.update', { id: 'TODO-1', notes: 'Old', checklist: [{ title: 'Step' }] });
    await app.sync();
    const before = [app.body(), app.body('TODO-1.md')];
    app.edit('TODO.md', /- P4: .*/, '- P4: Some day');
    app.edit('TODO-1.md', '[ ]', '[x]');
    app.append('TODO.md', '| | New |\n');
    await app.sync();
    expect(app.run('settings.get').guidelines).toContain('- P4: Some day');
    expect(app.get('TODO-1').checklist).toMatchObject([{ title: 'Step', done: true }]);
    await app.call('history.undo', { entry: app.entries()[0] });
    await app.sync();
    await app.sync();
    expect([app.body(), app.body('TODO-1.md')]).toEqual(before);
    expect(app.todos()).toEqual(['1 One']);
  });

  test('a cell that cannot be read changes no field and goes to the notes', async () => {
    const app = await following();
    app.add('One', { due: '2027-04-01' });
    await app.sync();
    app.edit('TODO.md', '2027-04-01', 'soonish');
    await app.sync();
    expect(app.get('TODO-1')).toMatchObject({ due: '2027-04-01', notes: '- Due: soonish' });
  });

  test('the status names an unread cell and a checkbox outside the table, until each is dealt with', async () => {
    const app = await following();
    const remarks = () => app.run('folder.status').remarks;
    app.add('One', { due: '2027-04-01' });
    await app.sync();
    app.edit('TODO.md', '2027-04-01', 'friday');
    app.append('TODO.md', '\n- [ ] call mum\n- [x] old news\n\n```\n- [ ] an example\n```\n');
    await app.sync();
    await app.sync();
    const line = '“- [ ] call mum” stays in TODO.md but is no todo, because it is not a row of the table.';
    expect(remarks()).toEqual([expect.stringContaining('“Due: friday” in the row of TODO-1'), line]);
    app.run('items.update', { id: 'TODO-1', notes: '' });
    await app.sync();
    expect(remarks()).toEqual([line]);
    app.edit('TODO.md', '- [ ] call mum\n', '');
    await app.sync();
    expect(remarks()).toEqual([]);
  });

  test('every row is read, whatever the header, separator, gaps, line ends and mark', async () => {
    const app = await following();
    app.write(
      'TODO.md',
      '\uFEFF|ID|Description|Type|Status|Priority|Due|Done|\r\n|:---|:---|:---|:---|:---|:---|:---|\r\n|TODO-1|One|General||P2|||\r\n\r\n|TODO-2|Two|General||P2|||\r\n',
    );
    await app.sync();
    expect(app.todos()).toEqual(['1 One', '2 Two']);
  });

  test('no row is lost that another program appends while Tend writes', async () => {
    const app = await following('Mine');
    const appending = `let n = 0;
      const timer = setInterval(() => {
        require('fs').appendFileSync(process.argv[1], '| | Theirs ' + ++n + ' |\\n');
        if (n === 150) clearInterval(timer);
      }, 4);`;
    const other = spawn(process.execPath, ['-e', appending, app.path('TODO.md')], { stdio: 'ignore' });
    for (let count = 0; other.exitCode === null; count++) {
      app.run('items.update', { id: 'TODO-1', status: `Step ${count}` });
      await app.sync();
    }
    await app.sync();
    expect(new Set(app.todos().map((row) => row.replace(/^\d+/, ''))).size).toBe(151);
    expect([app.todos().length, app.read().match(/Theirs/g).length, app.pending()]).toEqual([151, 150, []]);
  });

  test('a removed row is a proposal', async () => {
    const app = await following('One', 'Two');
    app.edit('TODO.md', /\| TODO-1 .*\n/, '');
    await app.sync();
    expect(app.todos()).toHaveLength(2);
    app.run('proposals.approve', { ids: ['TODO-1'] });
    await app.sync();
    expect(app.read()).not.toContain('TODO-1');
  });

  test('a half-saved file edits nothing and is one proposal', async () => {
    const app = await following('One', 'Second row', 'Three', 'Four');
    const [whole, saved] = [app.body(), app.read()];
    app.write('TODO.md', saved.slice(0, saved.indexOf('d row')));
    await app.sync();
    expect(app.body()).toBe(whole);
    expect(app.pending()).toMatchObject([{ title: 'Remove 3 todos', pinned: true }]);
  });

  test('a missing file, an empty file and a missing folder remove nothing', async () => {
    const app = await following('One');
    app.append('TODO.md', '\nMy own words\n');
    await app.sync();
    const whole = app.body();
    for (const spoil of [() => rmSync(app.path('TODO.md')), () => app.write('TODO.md', '')]) {
      spoil();
      await app.sync();
      expect(app.body()).toBe(whole);
    }
    rmSync(app.root, { recursive: true });
    expect((await app.call('folder.sync')).problem).toContain('it is missing');
    expect(app.has('.')).toBe(false);
    expect([app.todos(), app.pending()]).toEqual([['1 One'], []]);
  });

  test('an edit to the row of a todo just removed is proposed', async () => {
    const app = await following('One');
    app.run('items.remove', { ids: ['TODO-1'] });
    app.edit('TODO.md', '| One', '| One more');
    await app.sync();
    app.run('proposals.approve', { ids: [app.pending()[0].id] });
    expect(app.todos()).toEqual(['1 One more']);
  });
});

describe('choosing', () => {
  const files = {
    'TODO.md': `${HEAD}| TODO-1 | First | General | | P2 | | |\n| TODO-2 | Second | General | | P2 | someday | |\n`,
    'TODO-1.md': 'First notes\n',
    'TODO-40.md': 'No row',
  };

  test.each([true, false])('a folder with files is adopted (imported before: %s)', async (imported) => {
    const app = await openWithFolder(files);
    app.add('Mine', { notes: 'My notes' });
    if (imported) await app.call('import.run', { path: app.root });
    await app.follow();
    expect(app.todos()).toEqual(['1 Mine', '2 Second', '3 First']);
    expect(['TODO-1.md', 'TODO-2.md', 'TODO-3.md', 'TODO-40.md'].map(app.body)).toEqual([
      'My notes',
      '- Due: someday',
      'First notes\n',
      'No row',
    ]);
    expect(app.pending()).toEqual([]);
  });

  test('the old folder is left alone', async () => {
    const app = await following('One');
    const before = app.read();
    await app.call('folder.choose', { path: scratchFolder() });
    app.add('Two');
    await app.sync();
    expect(app.read()).toBe(before);
  });

  test('a path that cannot be a folder is refused', async () => {
    const app = await following();
    await expect(app.call('folder.choose', { path: 'notes' })).rejects.toThrow('not a full path');
    await expect(app.call('folder.choose', { path: app.path('TODO.md') })).rejects.toThrow(
      'a file is in the way',
    );
    expect(app.run('folder.status').path).toBe(app.root);
  });
});
