import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../../scripts/lib/project.js';

const VERBS = 'review fix write update call check plan migrate deploy test document order renew draft'.split(
  ' ',
);
const NOUNS =
  'invoice release dashboard schema pipeline contract budget runbook certificate backlog cache report'.split(
    ' ',
  );
const SYLLABLES = 'ka lo mi ne ru sa te vo da fi gu pe ba zo wi hu'.split(' ');
const DAY = 86_400_000;

const scratch = mkdtempSync(join(tmpdir(), 'tend-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'f'));

/** Open tasks in Taskwarrior's JSON: 30% have a date from 10 days ago to 120 ahead, and 60% a priority. */
export function tasksFile(count) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (words) => words[below(words.length)];
  const word = () => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES);
  const midnight = new Date().setHours(0, 0, 0, 0);
  const stamp = (days) => new Date(midnight + days * DAY).toISOString().replace(/[-:]|\.000/g, '');
  const tasks = Array.from({ length: count }, (_, at) => ({
    uuid: `00000000-0000-4000-8000-${String(at).padStart(12, '0')}`,
    description: `${pick(VERBS)} the ${word()} ${pick(NOUNS)} for ${word()}`,
    status: 'pending',
    entry: stamp(-below(300)),
    priority: ['H', 'H', 'M', 'M', 'L', 'L'][below(10)],
    due: below(10) < 3 ? stamp(below(130) - 10) : undefined,
  }));
  const file = join(newFolder(), 'tasks.json');
  writeFileSync(file, `[\n${tasks.map((task) => JSON.stringify(task)).join(',\n')}\n]\n`);
  return file;
}

// Extra certificates are parsed at every start of Node, before any script, which can take longer than Tend does.
const { ELECTRON_RUN_AS_NODE: _asNode, NODE_EXTRA_CA_CERTS: _certificates, ...plainEnv } = process.env;
export { plainEnv };

export const run = (command, args, env) =>
  promisify(execFile)(command, args, { env: { ...plainEnv, ...env }, maxBuffer: 2 ** 28 });

/** `tend` as npm installs it, on the system's Node. */
export const tend = (env, ...args) => run('node', [join(root, 'scripts', 'tend.cjs'), ...args], env);

export function task(home, ...args) {
  writeFileSync(join(home, 'rc'), 'verbose=nothing\nconfirmation=off\nhooks=off\n');
  return run('task', args, { TASKDATA: home, TASKRC: join(home, 'rc') });
}
