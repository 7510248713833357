import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { save } from '../../src-main/assist/work/setup';
import { gitAt, gitEnvironment } from '../../tests/support/git.js';

/** A real clone, in which every address on GitHub leads to a bare repository in `folder`. */
function makeClone(folder, repository, pulls) {
  const clone = join(folder, repository);
  mkdirSync(clone, { recursive: true });
  const git = gitAt(clone, gitEnvironment(folder));
  git('init', '--bare', join(folder, 'remote', `${repository}.git`));
  git('init');
  git('config', `url.${join(folder, 'remote')}/.insteadOf`, 'https://github.com/');
  git('config', 'user.name', 'Demo');
  git('config', 'user.email', 'demo@example.com');
  git('remote', 'add', 'origin', `https://github.com/${repository}.git`);
  writeFileSync(join(clone, 'README.md'), `# ${repository}\n`);
  git('add', '.');
  git('commit', '-m', 'Begin');
  const refs = pulls.flatMap(({ number, branch }) => [`refs/pull/${number}/head`, `refs/heads/${branch}`]);
  git('push', 'origin', 'main', ...refs.map((ref) => `main:${ref}`));
  git('remote', 'set-head', 'origin', 'main');
  return clone;
}

/** Each of the story's repositories has a clone, so that Work on it makes real worktrees. Without git none has. */
export async function* addClones({ at, github }, core) {
  yield at(0, -28);
  if (spawnSync('git', ['--version']).error) return;
  const byRepository = Map.groupBy(github.items.values(), ({ ref }) => ref.split('#')[0]);
  for (const [repository, items] of byRepository) {
    const pulls = items.filter(({ kind }) => kind === 'pull');
    await save(core, 'clones', repository, makeClone(join(core.home, 'code'), repository, pulls));
  }
}
