// Compares a sweep's verdicts with the labels of a board. The evaluation script and the accuracy test share it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from './processes.js';
import { root } from './project.js';

const FIXTURES = join(root, 'tests/fixtures');

export const labelledBoardFiles = () =>
  readdirSync(FIXTURES)
    .filter((name) => /^sweep-.*\.json$/.test(name))
    .map((name) => join(FIXTURES, name));

export function readLabelledBoard(file) {
  try {
    const board = JSON.parse(readFileSync(file, 'utf8'));
    if (!board.now || !board.expected) throw new Error('it needs “now” and “expected”');
    return board;
  } catch (error) {
    throw new SetupError(`${file} is not a labelled board: ${error.message}`);
  }
}

const NO_VERDICT = { outcome: 'no verdict', why: 'the sweep did not report it' };

/** Sorts the labelled reminders by how the items of a sweep's report treated them. Each field lists rows. */
export function scoreBoard(board, items) {
  const verdicts = new Map(items.map((item) => [item.id, item]));
  const titles = new Map(board.reminders.map(({ id, title }) => [id, title]));
  const rows = Object.entries(board.expected).map(([id, label]) => ({
    id,
    title: titles.get(id),
    ...label,
    actual: verdicts.get(id) ?? NO_VERDICT,
  }));
  const isAccepted = ({ accept, actual }) => accept.includes(actual.outcome);
  const automatic = rows.filter(({ actual }) => actual.outcome === 'auto-complete');
  const owed = rows.filter((row) => row.owed);
  const reasoned = rows.filter((row) => isAccepted(row) && row.reason && row.actual.reason);
  return {
    rows,
    accepted: rows.filter(isAccepted),
    missed: rows.filter((row) => !isAccepted(row)),
    automatic,
    wronglyClosed: automatic.filter((row) => !isAccepted(row)),
    owed,
    owedButProposed: owed.filter(({ actual }) => actual.outcome.startsWith('propose')),
    reasoned,
    sameReason: reasoned.filter(({ reason, actual }) => reason === actual.reason),
  };
}
