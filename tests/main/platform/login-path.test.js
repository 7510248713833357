import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { launch } from '../../../src-main/assist/work/launch';
import { Git } from '../../../src-main/platform/git';
import { loginPath } from '../../../src-main/platform/login-path';
import { loginEnvironment } from '../../../src-main/platform/program-environment';
import { scratchFolder } from '../../support/app.js';
import { script } from '../../support/git.js';

const NOISE = 'echo "Welcome! PATH=/nowhere"; echo oops >&2; printf "no line end"';
const PROFILES = {
  bash: ['.bash_profile', `${NOISE}; export PATH="$HOME/my tools:.:$PATH"`],
  zsh: ['.zshrc', `${NOISE}; export PATH="$HOME/my tools:.:$PATH"`],
  fish: [
    '.config/fish/config.fish',
    `${NOISE}; status is-interactive; and set -x PATH "$HOME/my tools" $PATH`,
  ],
  tcsh: ['.login', 'echo Welcome; setenv PATH "$HOME/my tools:$PATH"'],
};
const pathOf = (name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim();
const installed = Object.keys(PROFILES).filter(pathOf);

/** The environment that the Dock gives to a user of this shell, whose profile ends with `more`. */
function dockWith(shell, more = '') {
  const HOME = scratchFolder();
  const [name, text] = PROFILES[shell];
  const tools = join(HOME, 'my tools');
  for (const folder of [tools, dirname(join(HOME, name))]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(HOME, name), `${text}\necho once >> "$HOME/asked"\n${more}\n`);
  return { HOME, tools, env: { HOME, SHELL: pathOf(shell), PATH: '/usr/bin:/bin' } };
}

describe.skipIf(process.platform === 'win32')('the login shell’s PATH', () => {
  test.each(installed)('is read once from %s, and finds and runs programs', async (shell) => {
    const { HOME, tools, env } = dockWith(shell);
    script(tools, 'runtime', 'echo found');
    script(tools, 'git-helper', 'runtime');
    expect(await launch(['git-helper'], { worktree: HOME, brief: '' }, env)).toBeNull();
    expect(await new Git(HOME, env).run('helper')).toBe('found');
    const folders = (await loginEnvironment(env)).PATH.split(':');
    expect(folders[0]).toBe(tools);
    expect(folders).not.toContain('.');
    expect(readFileSync(join(HOME, 'asked'), 'utf8')).toBe('once\n');
  });

  test('follows a folder that was put first for this run, and the profile sees no secret', async () => {
    const { HOME, tools, env } = dockWith('bash', 'env > "$HOME/seen"');
    const { PATH } = await loginEnvironment({ ...env, PATH: '/venv:/bin', TEND_MAIL_PASSWORD: 'hush' });
    expect(PATH.split(':').slice(0, 2)).toEqual(['/venv', tools]);
    expect(readFileSync(join(HOME, 'seen'), 'utf8')).not.toContain('hush');
  });

  test.each(['sleep 600', 'yes', 'exit 3'])('is done without when the profile runs “%s”', async (line) => {
    const { env } = dockWith('bash', line);
    expect(await loginPath(env, env, 300)).toEqual([]);
    expect((await loginEnvironment(env)).PATH).toMatch(/^\/usr\/bin:\/bin:/);
  });

  test('is read from a profile that asks a question, and not from a shell that is missing', async () => {
    const { tools, env } = dockWith('bash', 'read -p "Update now?" answer');
    expect(await loginPath(env, env)).toContain(tools);
    expect(await loginPath({ ...env, SHELL: '/no/such/shell' }, env)).toEqual([]);
  });
});
