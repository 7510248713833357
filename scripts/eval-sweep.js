// Imports and sweeps each labelled board through the command line, and prints how the verdicts compare.
// Usage: node scripts/eval-sweep.js [--misses] [board.json ...]
// The command line inherits the environment, so the TEND_MODEL_* variables make this evaluate a model too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/build.js';
import { capture, main, SetupError } from './lib/processes.js';
import { root } from './lib/project.js';
import { labelledBoardFiles, readLabelledBoard, scoreBoard } from './lib/sweep-scores.js';

const OUTCOMES = ['auto-complete', 'propose-complete', 'propose-dismiss', 'needs-you', 'keep'];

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
    const { items, model } = tend('sweep');
    if (model) console.log(`Model: ${JSON.stringify(model)}`);
    return items;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const share = (part, whole) =>
  `${part.length} of ${whole.length}` +
  (whole.length > 0 ? ` (${((100 * part.length) / whole.length).toFixed(1)}%)` : '');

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

function printScores(score) {
  console.log(`Wrong automatic closes: ${share(score.wronglyClosed, score.automatic)}`);
  console.log(`Owed, but proposed for closing: ${share(score.owedButProposed, score.owed)}`);
  console.log(`Verdicts accepted: ${share(score.accepted, score.rows)}`);
  console.log(`Same reason, where accepted with one: ${share(score.sameReason, score.reasoned)}`);
}

function printMisses(missed) {
  for (const { id, title, accept, owed, actual } of missed) {
    console.log(`  ${id}${owed ? ' (owed)' : ''} ${title}`);
    console.log(`    ${actual.outcome}, not ${accept.join(' or ')}: ${actual.why}`);
  }
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { misses: { type: 'boolean' } },
    allowPositionals: true,
  });
  await build();
  for (const file of positionals.length > 0 ? positionals : labelledBoardFiles()) {
    const board = readLabelledBoard(file);
    console.log(`\n${basename(file)} (${board.labelledBy ?? 'labels of unknown origin'})`);
    const score = scoreBoard(board, sweep(file, board.now));
    printConfusion(score.rows);
    printScores(score);
    if (values.misses) printMisses(score.missed);
  }
});
