import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { labelledBoardFiles, readLabelledBoard, scoreBoard } from '../../../../scripts/lib/sweep-scores.js';
import { openTestApp } from '../../../support/app';

/** The fewest accepted verdicts for each board, just under what it scores. Raise one when its score rises. */
const FLOORS = {
  'sweep-development.json': 146,
  'sweep-development-2.json': 312,
  'sweep-development-3.json': 89,
  'sweep-development-4.json': 136,
  'sweep-development-5.json': 115,
  'sweep-development-6.json': 108,
  'sweep-hard.json': 122,
  'sweep-hard-2.json': 119,
  'sweep-hard-3.json': 114,
  'sweep-hard-4.json': 113,
  'sweep-hard-5.json': 114,
  'sweep-hard-6.json': 110,
  'sweep-hard-7.json': 114,
  'sweep-hard-8.json': 109,
  'sweep-hard-9.json': 101,
  'sweep-held-out-1.json': 115,
  'sweep-held-out-2.json': 109,
  'sweep-held-out-hard.json': 107,
};

/** A held-out board's misses are not studied, or it would no longer say anything about new reminders. */
const MOST_OWED_BUT_PROPOSED = { 'sweep-held-out-hard.json': 1 };

test.each(labelledBoardFiles().map((path) => [basename(path), path]))(
  'the sweep of %s closes nothing wrongly and keeps its accuracy',
  async (name, path) => {
    const board = readLabelledBoard(path);
    const app = await openTestApp({ now: board.now, zone: 'UTC' });
    await app.call('import.run', { path });
    const score = scoreBoard(board, (await app.call('sweep.run')).items);
    expect(score.wronglyClosed).toEqual([]);
    expect(score.owedButProposed.slice(MOST_OWED_BUT_PROPOSED[name] ?? 0)).toEqual([]);
    expect(score.accepted.length).toBeGreaterThanOrEqual(FLOORS[name]);
  },
);
