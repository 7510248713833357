import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { commandLine } from '../../../support/cli.js';

const home = mkdtempSync(join(tmpdir(), 'tend-completion-'));
afterAll(() => rmSync(home, { recursive: true }));

/** Shell code that prints what Tab would offer for a line. zsh's own functions need a terminal, so they are replaced. */
const ASK = {
  bash: (line) =>
    `COMP_WORDS=(${line}); COMP_CWORD=${line.split(' ').length - 1}; _tend; echo "\${COMPREPLY[*]}"`,
  zsh: (line) =>
    `compadd() { echo \${(M)\${(P)2}:#$PREFIX*} }; words=(${line}); CURRENT=$#words; PREFIX=$words[-1]; _tend`,
  fish: (line) => `echo (complete -C '${line}')`,
};

const OFFERS = {
  'tend appr': 'approve',
  'tend --json list reo': 'reorder',
  'tend todos --all --du': '--due-soon',
  'tend edit 3 --type W': 'Workstream',
  'tend edit 3 --type PR --pri': '--priority',
  'tend completion z': 'zsh',
};

for (const [shell, ask] of Object.entries(ASK)) {
  test.skipIf(spawnSync(shell, ['--version']).error)(
    `${shell} completes commands, options and values`,
    async () => {
      const { script } = await commandLine(home).json('completion', shell);
      const questions = Object.keys(OFFERS).map((line) => ask(line));
      const code = [shell === 'zsh' ? 'compdef() {}' : '', script, ...questions].join('\n');
      const env = { PATH: process.env.PATH, HOME: home };
      const printed = execFileSync(shell, ['-c', code], { cwd: home, env, encoding: 'utf8' });
      expect(printed.trimEnd().split('\n')).toEqual(Object.values(OFFERS));
    },
  );
}
