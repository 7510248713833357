import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fillIn, launch } from '../../../../src-main/assist/work/launch';
import { PRESETS } from '../../../../src-shared/rules/launchers';
import { scratchFolder } from '../../../support/app';
import { script } from '../../../support/git.js';

const ODD = `it's "a" $(touch x) \`touch y\`; %PATH% & ’ é`;
const SPECIAL = [...`a '"\\$\`;&%*!#\n’“(-`];
const WORDS = [ODD, '', ...SPECIAL.flatMap((first) => SPECIAL.map((second) => first + second))];

/** Starts a preset with a stand-in for its terminal, and checks what its agent was given. */
async function expectText(preset, terminal, body) {
  const bin = realpathSync(scratchFolder());
  const paths = { worktree: join(bin, ODD), brief: join(bin, `${ODD}.md`) };
  mkdirSync(paths.worktree);
  // A terminal that is running already has a folder and an environment of its own.
  script(bin, terminal, `printf '%s\\n' "$@" > "${bin}/given"; cd /; unset TEND_BRIEF TEND_HOME; ${body}`);
  const record = `printf '%s\\0' "$(pwd -P)" "$TEND_BRIEF" "$TEND_HOME" "$@" > "$0.new" && mv "$0.new" "$0.log"`;
  const log = `${script(bin, 'claude', record)}.log`;
  const launcher = fillIn(PRESETS.find(({ id }) => id === preset).launcher, paths);
  const env = { HOME: bin, PATH: `${bin}:${process.env.PATH}`, TEND_HOME: bin };

  expect(await launch([...launcher, ...WORDS], paths, env)).toBeNull();
  await expect.poll(() => existsSync(log), { timeout: 25_000 }).toBe(true);
  const seen = readFileSync(log, 'utf8').split('\0').slice(0, -1);
  expect(seen).toEqual([paths.worktree, paths.brief, bin, launcher.at(-1), ...WORDS]);
  expect(readdirSync(paths.worktree)).toEqual([]);
  return readFileSync(join(bin, 'given'), 'utf8').trimEnd().split('\n');
}

test.skipIf(process.platform === 'win32')('Terminal’s script keeps every word as text', async () => {
  const [flag, app, file, ...rest] = await expectText('claude-terminal', 'open', 'exec "$3"');
  expect([flag, app, existsSync(file), rest]).toEqual(['-a', 'Terminal', false, []]);
});

// Where PowerShell is installed, it runs the command. .NET splits a command line as Windows does on every system.
test.skipIf(process.platform === 'win32')(
  'Windows Terminal is given nothing that it would interpret',
  async () => {
    const bin = scratchFolder();
    script(bin, 'wt', `printf '%s ' "$@" > "$0.new" && mv "$0.new" "$0.log"`);
    const paths = { worktree: bin, brief: ODD };
    const launcher = fillIn(PRESETS.find(({ id }) => id === 'claude-windows-terminal').launcher, paths);
    await launch(launcher, paths, { PATH: `${bin}:${process.env.PATH}` });
    await expect.poll(() => existsSync(join(bin, 'wt.log')), { timeout: 15_000 }).toBe(true);
    expect(readFileSync(join(bin, 'wt.log'), 'utf8')).toMatch(/^new-tab powershell\.exe[ \w+/=-]+$/);

    if (spawnSync('which', ['pwsh']).status === 0)
      await expectText(
        'claude-windows-terminal',
        'wt',
        'shift 2; POWERSHELL_TELEMETRY_OPTOUT=1 exec pwsh "$@"',
      );
  },
  45_000,
);
