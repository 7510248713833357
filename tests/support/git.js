import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** An environment in which git reads no configuration but the one that this writes into `folder`. */
export function gitEnvironment(folder) {
  const config = join(folder, 'config');
  writeFileSync(config, '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n');
  return { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: config, GIT_CONFIG_NOSYSTEM: '1', GIT_EDITOR: 'true' };
}

/** Runs git in `cwd` and returns its output. `git.tries(...)` returns whether it succeeded instead. */
export function gitAt(cwd, env) {
  const git = (...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  git.tries = (...args) => {
    try {
      git(...args);
      return true;
    } catch {
      return false;
    }
  };
  return git;
}

export function script(folder, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}
