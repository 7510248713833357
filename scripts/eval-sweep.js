// Imports and sweeps each labelled board through the command line, and prints how the verdicts compare.
// Usage: node scripts/eval-sweep.js [--misses] [board.json ...]
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/build.js';
import { capture, main, SetupError } from './lib/processes.js';
import { root } from './lib/project.js';

const OUTCOMES = ['auto-complete', 'propose-complete', 'propose-dismiss', 'needs-you', 'keep'];

function readBoard(file) {
  try {
    const board = JSON.parse(readFileSync(file, 'utf8'));
    if (!board.now || !board.expected) throw new Error('it needs “now” and “expected”');
    return board;
  } catch (error) {
    throw new SetupError(`${file} is not a labelled board: ${error.message}`);
  }
}

function sweep(file, now) {
  const home = mkdtempSync(join(tmpdir(), 'tend-eval-'));
  const env = { ...process.env, TEND_HOME: home, TEND_NOW: now, TZ: 'UTC' };
  const tend = (...args) => {
    const { ok, stdout, stderr } = capture(
      process.execPath,
      [join(root, 'scripts/tend.cjs'), ...args, '--json'],
      { env },
    );
    if (!ok) throw new SetupError(`tend ${args[0]} failed: ${stderr || stdout}`);
    return JSON.parse(stdout);
  };
  try {
    for (const warning of tend('import', resolve(file), '--yes').warnings) console.log(`Warning: ${warning}`);
    return new Map(tend('sweep').items.map((item) => [item.id, item]));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const share = (part, whole) =>
  `${part.length} of ${whole.length}` +
  (whole.length > 0 ? ` (${((100 * part.length) / whole.length).toFixed(1)}%)` : '');
const isAccepted = ({ accept, actual }) => accept.includes(actual.outcome);

function printConfusion(rows) {
  const line = (name, cells) =>
    console.log(
      name.padEnd(18) + cells.map((cell, at) => String(cell).padStart(OUTCOMES[at].length + 2)).join(''),
    );
  line('expected \\ actual', OUTCOMES);
  for (const best of OUTCOMES) {
    const expected = rows.filter(({ accept }) => accept[0] === best);
    line(
      best,
      OUTCOMES.map((outcome) => expected.filter(({ actual }) => actual.outcome === outcome).length),
    );
  }
}

function printScores(rows) {
  const automatic = rows.filter(({ actual }) => actual.outcome === 'auto-complete');
  const owed = rows.filter((row) => row.owed);
  const reasoned = rows.filter((row) => isAccepted(row) && row.reason && row.actual.reason);
  const scores = {
    'Wrong automatic closes': share(
      automatic.filter((row) => !isAccepted(row)),
      automatic,
    ),
    'Owed, but proposed for closing': share(
      owed.filter(({ actual }) => actual.outcome.startsWith('propose')),
      owed,
    ),
    'Verdicts accepted': share(rows.filter(isAccepted), rows),
    'Same reason, where accepted with one': share(
      reasoned.filter(({ reason, actual }) => reason === actual.reason),
      reasoned,
    ),
  };
  for (const [name, score] of Object.entries(scores)) console.log(`${name}: ${score}`);
}

function printMisses(rows, board) {
  const titles = new Map(board.reminders.map(({ id, title }) => [id, title]));
  for (const { id, accept, owed, actual } of rows.filter((row) => !isAccepted(row))) {
    console.log(`  ${id}${owed ? ' (owed)' : ''} ${titles.get(id)}`);
    console.log(`    ${actual.outcome}, not ${accept.join(' or ')}: ${actual.why}`);
  }
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { misses: { type: 'boolean' } },
    allowPositionals: true,
  });
  const fixtures = join(root, 'tests/fixtures');
  const bundled = readdirSync(fixtures).filter((name) => /^sweep-.*\.json$/.test(name));
  const files = positionals.length > 0 ? positionals : bundled.map((name) => join(fixtures, name));
  await build();
  for (const file of files) {
    const board = readBoard(file);
    console.log(`\n${basename(file)} (${board.labelledBy ?? 'labels of unknown origin'})`);
    const verdicts = sweep(file, board.now);
    const rows = Object.entries(board.expected).map(([id, label]) => ({
      id,
      ...label,
      actual: verdicts.get(id) ?? { outcome: 'no verdict', why: 'the sweep did not report it' },
    }));
    printConfusion(rows);
    printScores(rows);
    if (values.misses) printMisses(rows, board);
  }
});
