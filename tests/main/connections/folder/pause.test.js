import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setBase } from '../../../../src-main/connections/folder/bases';
import { Disk } from '../../../../src-main/connections/folder/disk';
import { convertFolderState } from '../../../../src-main/kernel/store/migrations/024-one-item-folder';
import { scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { openWithFolder } from '../../../support/folder.js';
import { script } from '../../../support/git.js';
import { inRepository } from '../../../support/repository.js';

const BOOKS = 'lists/books.md';
const books = (app) => app.run('lists.items', { list: 'books' }).rows.map(({ text }) => text);
const addUnsynced = (app, text) => app.run('lists.add', { list: 'books', texts: [text] });
const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('.git'))
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]);
const refsOf = (app) => [app.git('for-each-ref'), app.remote('for-each-ref')];
const conflicted = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> side\n`;

function upgrade({ store }) {
  const db = new Database(store.db.name);
  convertFolderState(db);
  db.close();
}

/** `main` has the book Emma. `side` has Kim in its place, and `team-docs`, which is pushed, has no lists. */
async function withBranches() {
  const app = await inRepository();
  app.git('branch', 'team-docs', 'main~');
  app.git('push', '-u', 'origin', 'team-docs');
  app.git('checkout', '-b', 'side');
  app.append(BOOKS, '- Kim\n');
  app.git('commit', '-am', 'Kim');
  app.git('checkout', 'main');
  await app.addBook('Emma');
  await app.pushed();
  return app;
}

/** Changes a list and a todo in Tend, and expects that nothing at all moves until `mend` has run. */
async function expectPause(app, why, mend) {
  const snapshot = () => [filesOf(app.top), refsOf(app), app.entries()];
  const before = snapshot();
  addUnsynced(app, 'Beloved');
  app.add('Meanwhile');
  expect((await app.call('folder.retry')).problem).toMatch(why);
  expect(snapshot()).toEqual(before);
  mend();
  expect(await app.call('folder.retry')).toMatchObject({ paused: null, problem: null });
  expect([books(app), app.pending()]).toEqual([['Emma', 'Beloved'], []]);
  expect(app.read()).toContain('Meanwhile');
  expect(app.read(BOOKS)).toContain('- Emma\n- Beloved\n');
  if (!app.status()) return;
  await app.pushed();
  expect(app.remote('show', `main:notes/${BOOKS}`)).toContain('- Beloved');
}

describe('the state of the repository', () => {
  test.each([
    ['checkout team-docs', 'on the branch team-docs', 'checkout main'],
    ['checkout main~', 'not on a branch. Check out main', 'checkout main'],
    ['merge side', 'middle of a merge', 'merge --abort'],
    ['rebase side', 'middle of a rebase', 'rebase --abort'],
    ['rebase --apply side', 'middle of a rebase', 'rebase --abort'],
    ['cherry-pick side', 'middle of a cherry-pick', 'cherry-pick --abort'],
    ['revert --no-commit HEAD', 'middle of a revert', 'revert --abort'],
    ['bisect start main main~2', 'middle of a bisect', 'bisect reset'],
    ['merge --squash side', /books.md has a conflict marker on line \d/, 'reset --hard'],
  ])('git %s pauses the folder', async (begin, why, end) => {
    const app = await withBranches();
    app.git.tries(...begin.split(' '));
    await expectPause(app, why, () => app.git(...end.split(' ')));
  });

  test('it pauses with commits off too', async () => {
    const app = await withBranches();
    await app.call('folder.git', { on: false });
    app.git('checkout', 'side');
    await expectPause(app, 'on the branch side', () => app.git('checkout', 'main'));
  });

  test('a lock that git left behind is named', async () => {
    const app = await withBranches();
    const lock = join(app.top, '.git', 'index.lock');
    writeFileSync(lock, '');
    utimesSync(lock, 1, 1);
    await expectPause(app, /delete .*index\.lock/, () => rmSync(lock));
  });

  test('a linked worktree has a branch of its own', async () => {
    const app = await withBranches();
    const linked = join(app.scratch, 'linked');
    app.git('worktree', 'add', '-b', 'mine', linked);
    expect((await app.call('folder.choose', { path: join(linked, 'notes') })).branch).toBe('mine');
    app.git.tries('merge', 'side');
    await app.sync();
    app.gitIn(linked).tries('rebase', 'side');
    expect((await app.call('folder.sync')).paused.reason).toBe('operation');
  });

  test('a folder that git removed with its branch names the branch as the cause', async () => {
    const app = await withBranches();
    rmSync(app.path('TODO.md'));
    app.git('checkout', 'team-docs');
    expect(app.has('.')).toBe(false);
    await expectPause(app, 'on the branch team-docs', () => app.git('checkout', 'main'));
  });
});

describe('a switch of branch in the middle of Tend’s work', () => {
  test.each(['read', 'write'])('just before a %s, it stops the pass', async (step) => {
    const app = await withBranches();
    const original = Disk.prototype[step];
    const spy = vi.spyOn(Disk.prototype, step).mockImplementationOnce(function (...args) {
      app.git('checkout', 'team-docs');
      return original.apply(this, args);
    });
    onTestFinished(() => spy.mockRestore());
    addUnsynced(app, 'Beloved');
    expect((await app.call('folder.sync')).paused.branch).toBe('team-docs');
    expect([app.has('lists'), books(app)]).toEqual([false, ['Emma', 'Beloved']]);
  });

  test.each(['status', 'diff', 'commit', 'remote'])(
    'just before git %s, nothing goes astray',
    async (step) => {
      const tools = scratchFolder();
      const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
      const switchOnce = `rm '${tools}/armed' 2>/dev/null && '${real}' -C "$2" checkout -q -b other`;
      script(tools, 'git', `[ "$5" = ${step} ] && ${switchOnce}\nexec '${real}' "$@"`);
      const app = await inRepository({ PATH: `${tools}:${process.env.PATH}` });
      const pushed = app.remote('for-each-ref');
      writeFileSync(join(tools, 'armed'), '');
      addUnsynced(app, 'Emma');
      await app.call('folder.retry');
      expect((await app.call('folder.push')).paused.branch).toBe('other');
      expect(app.git('log', 'main..other') + app.git('diff', '--cached')).toBe('');
      expect(app.remote('for-each-ref')).toBe(pushed);
      app.git('checkout', 'main');
      await app.sync();
      await app.pushed();
      expect(app.remote('show', `main:notes/${BOOKS}`)).toContain('- Emma');
    },
  );
});

describe('the chosen branch', () => {
  test('using another branch closes nothing, and pushes only there', async () => {
    const app = await withBranches();
    await expect(app.call('folder.branch', { branch: 'side' })).rejects.toThrow('Check out side first');
    app.git('checkout', 'side');
    app.git('push', '-u', 'origin', 'side');
    const main = app.remote('rev-parse', 'main');
    const tend = commandLine(app.home, { env: app.env });
    expect(await tend('folder')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('tend folder branch side'),
      stderr: expect.stringContaining('paused. The repository is on the branch side'),
    });
    expect(await tend.json('folder', 'branch', 'side')).toMatchObject({ branch: 'side', paused: null });
    await app.pushed();
    expect(books(app)).toEqual(['Emma', 'Kim']);
    expect(app.remote('show', `side:notes/${BOOKS}`)).toContain('- Emma');
    expect(app.remote('rev-parse', 'main')).toBe(main);
  });

  test('it is remembered while the folder is not kept', async () => {
    const app = await withBranches();
    await app.call('folder.choose', { path: null });
    app.git('checkout', 'side');
    expect((await app.call('folder.choose', { path: app.root })).paused.branch).toBe('side');
    await expect(app.call('folder.export', { path: app.root })).rejects.toThrow('paused');
  });

  test.each(['main', ''])(
    'an older store adopts that of its last list commit (recorded: "%s")',
    async (branch) => {
      const app = await withBranches();
      await app.core.bookkeep((store) => {
        const { path, shown, logged } = store.recall('folder');
        store.remember('folder', { path, shown, logged, syncedAt: null, problem: null });
        store.remember('git', { ...store.recall('git'), branch });
      });
      upgrade(app);
      expect(app.store.recall('folder').branch).toBe(branch || undefined);
      app.git('checkout', 'team-docs');
      await expectPause(app, 'keeps its files on main', () => app.git('checkout', 'main'));
    },
  );
});

describe('without a repository', () => {
  async function following() {
    const app = await openWithFolder({ [BOOKS]: '- Emma\n' });
    app.add('One');
    await app.follow();
    return app;
  }

  test('conflict markers in one file pause all of them, and leave no proposal', async () => {
    const app = await following();
    const whole = app.read();
    app.edit('TODO.md', /^\| TODO-1 .*\n/m, (row) =>
      conflicted(row.trim(), row.trim().replace('One', 'Uno')),
    );
    app.append(BOOKS, '- Kim\n');
    const before = filesOf(app.root);
    expect((await app.call('folder.sync')).problem).toMatch(/TODO.md has a conflict marker on line \d+/);
    expect([filesOf(app.root), books(app)]).toEqual([before, ['Emma']]);
    app.write('TODO.md', whole.replace('One', 'Uno'));
    await app.sync();
    expect([app.todos(), books(app), app.pending()]).toEqual([['1 Uno'], ['Emma', 'Kim'], []]);
  });

  test('notes may quote a conflict', async () => {
    const app = await following();
    app.run('items.update', { id: 'TODO-1', notes: conflicted('a', 'b') });
    await app.sync();
    app.append('TODO-1.md', `\n\nTitle\n=======\n\n\`\`\`\n${conflicted('c', 'd')}\`\`\`\n`);
    await app.sync();
    app.append('TODO-1.md', conflicted('e', 'f'));
    expect((await app.call('folder.sync')).paused.reason).toBe('markers');
  });

  test('a removal that an older Tend proposed from markers is withdrawn', async () => {
    const app = await following();
    const whole = app.read();
    app.edit('TODO.md', /^\| TODO-1 .*\n/m, '');
    await app.sync();
    expect(app.pending()).toHaveLength(1);
    app.write('TODO.md', whole + conflicted('a', 'b'));
    await app.core.bookkeep((store) => setBase(store, 'TODO.md', { text: app.read(), marks: {} }));
    upgrade(app);
    expect((await app.call('folder.sync')).paused.reason).toBe('markers');
    app.write('TODO.md', whole);
    await app.sync();
    expect([app.todos(), app.pending()]).toEqual([['1 One'], []]);
  });

  test('an empty mount point is not written to, and the drive gets the changes when it is back', async () => {
    const app = await openWithFolder();
    await app.follow();
    renameSync(app.root, `${app.root}.drive`);
    app.add('Meanwhile');
    expect((await app.call('folder.sync')).paused.reason).toBe('away');
    mkdirSync(app.root);
    expect((await app.call('folder.sync')).paused.reason).toBe('empty');
    expect(readdirSync(app.root)).toEqual([]);
    rmSync(app.root, { recursive: true });
    renameSync(`${app.root}.drive`, app.root);
    await app.sync();
    expect(app.read()).toContain('Meanwhile');
  });

  test('choosing an emptied folder again fills it', async () => {
    const app = await following();
    for (const name of readdirSync(app.root)) rmSync(app.path(name), { recursive: true });
    expect((await app.call('folder.sync')).paused.reason).toBe('empty');
    await app.follow();
    expect(app.read(BOOKS)).toContain('- Emma');
  });
});
