// What an agent has changed since it started: committed or not, and new files too.
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentLaunch, ChangeSize } from '../../../../src-shared/records/agent-run';
import type { Core } from '../../../kernel/core/core';
import { Git } from '../../../platform/git';

const LONGEST_DIFF = 300_000;
const MOST_NEW_FILES_READ = 200;

/** Looking must not run a program that the checkout's attributes name. */
const DIFF = ['diff', '--no-ext-diff', '--no-textconv', '--no-color'];

const gitAt = (core: Core, folder: string) => new Git(folder, core.env, core.closing);

export const headOf = (core: Core, folder: string): Promise<string | null> =>
  gitAt(core, folder)
    .ask('rev-parse', '--verify', '--quiet', 'HEAD')
    .catch(() => null);

/** A link, a binary file or a huge one has no lines to show. */
async function linesIn(path: string): Promise<string[]> {
  const found = await lstat(path);
  const text = found.isFile() && found.size <= LONGEST_DIFF ? await readFile(path, 'utf8') : '';
  return text === '' || text.includes('\0') ? [] : text.replace(/\n$/, '').split('\n');
}

async function newFiles(git: Git, folder: string) {
  const names = (await git.run('ls-files', '-z', '--others', '--exclude-standard', '--', ':/')).split('\0');
  return Promise.all(
    names.filter(Boolean).map(async (name, at) => ({
      name,
      lines: at < MOST_NEW_FILES_READ ? await linesIn(join(folder, name)).catch(() => []) : [],
    })),
  );
}

export async function sizeOfChanges(core: Core, { folder, base }: AgentLaunch): Promise<ChangeSize | null> {
  if (!base) return null;
  const git = gitAt(core, folder);
  const tracked = (await git.run(...DIFF, '--numstat', base, '--')).split('\n').filter(Boolean);
  const counts = [
    ...tracked.map((line) => line.split('\t', 2).map((count) => Number(count) || 0)),
    ...(await newFiles(git, folder)).map(({ lines }) => [lines.length, 0]),
  ];
  const sum = (column: number) => counts.reduce((total, row) => total + (row[column] ?? 0), 0);
  return { files: counts.length, added: sum(0), removed: sum(1) };
}

export async function readChanges(core: Core, folder: string, base: string) {
  const git = gitAt(core, folder);
  const added = (await newFiles(git, folder)).map(({ name, lines }) =>
    [`diff --git a/${name} b/${name}`, '@@ New file @@', ...lines.map((line) => `+${line}`)].join('\n'),
  );
  const tracked = await git.run(
    '-c',
    'core.quotePath=false',
    ...DIFF,
    '--src-prefix=a/',
    '--dst-prefix=b/',
    base,
    '--',
  );
  const diff = [tracked, ...added].filter(Boolean).join('\n');
  return { folder, diff: diff.slice(0, LONGEST_DIFF), isCut: diff.length > LONGEST_DIFF };
}
