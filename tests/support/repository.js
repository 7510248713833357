import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from './app.js';
import { openWithFolder } from './folder.js';
import { gitAt, gitEnvironment } from './git.js';

/** A folder inside a clone of a bare repository, with the list `books`, and git turned on. */
export async function inRepository(extra = {}) {
  const scratch = scratchFolder();
  const env = { ...gitEnvironment(scratch), ...extra };
  const app = await openWithFolder({}, { env });
  const gitIn = (cwd) => gitAt(cwd, env);
  const [top, bare] = [join(app.root, '..'), join(scratch, 'remote.git')];
  const [git, remote] = [gitIn(top), gitIn(bare)];
  git('init', '--bare', bare);
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  git('remote', 'add', 'origin', bare);
  git('push', '-u', 'origin', 'main');
  await app.follow();
  await app.call('folder.git', { on: true });
  const change = async (name, input) => {
    await app.call(name, input);
    await app.sync();
  };
  const addBook = (text) => change('lists.add', { list: 'books', texts: [text] });
  const status = () => app.run('folder.status').git;
  const pushed = () => expect.poll(status, { timeout: 20_000 }).toMatchObject({ unpushed: 0, problem: null });
  const failed = (cause) => expect.poll(() => status().problem ?? '', { timeout: 20_000 }).toMatch(cause);
  await change('lists.create', { name: 'books' });
  await pushed();
  const log = (where) => where('log', '--reverse', '--format=%s', 'main').split('\n').slice(1);
  return {
    ...app,
    env,
    scratch,
    top,
    bare,
    git,
    gitIn,
    remote,
    change,
    addBook,
    status,
    pushed,
    failed,
    log,
  };
}
