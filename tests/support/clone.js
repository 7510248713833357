import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitAt, gitEnvironment } from './git.js';

const RECORDER = `const { readFileSync, writeFileSync, renameSync } = require('node:fs');
const [log, ...args] = process.argv.slice(2);
const brief = readFileSync(process.env.TEND_BRIEF, 'utf8');
writeFileSync(log + '.new', JSON.stringify({ args, cwd: process.cwd(), brief, token: process.env.TEND_GITHUB_TOKEN }));
renameSync(log + '.new', log);`;

/**
 * A real clone of acme/api, whose address git redirects to a bare repository beside it. `launcher` is a small
 * program that writes what it was given to `log`.
 */
export function makeClone(scratch) {
  const folder = realpathSync(scratch);
  const env = { ...gitEnvironment(folder), GIT_ALLOW_PROTOCOL: 'file' };
  const [remote, clone, other] = ['remote.git', 'my api', 'other'].map((name) => join(folder, name));
  const address = 'https://github.com/acme/api.git';
  const git = gitAt(folder, env);
  git('config', '--global', `url.${remote}.insteadOf`, address);
  git('init', '--bare', remote);
  mkdirSync(other);
  const author = gitAt(other, env);
  author('init');

  function commit(checkout, name, text = name) {
    writeFileSync(join(checkout, name), text);
    gitAt(checkout, env)('add', '--', name);
    gitAt(checkout, env)('commit', '-m', `Change ${name}`);
  }
  /** Someone else commits a file and pushes it to these refs. */
  function publish(name, ...refs) {
    commit(other, name);
    author('push', remote, ...refs.map((ref) => `HEAD:${ref}`));
  }
  publish('README', 'refs/heads/main');
  git('clone', address, clone);

  const log = join(folder, 'launched.json');
  writeFileSync(join(folder, 'recorder.cjs'), RECORDER);
  const launcher = ['env', 'ELECTRON_RUN_AS_NODE=1', process.execPath, join(folder, 'recorder.cjs'), log];
  return { env, folder, clone, commit, publish, launcher, log, git: (at = clone) => gitAt(at, env) };
}
