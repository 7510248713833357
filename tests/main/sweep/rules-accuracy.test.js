import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { labelledBoardFiles, readLabelledBoard, scoreBoard } from '../../../scripts/lib/sweep-scores.js';
import { openTestApp } from '../../support/app';

/** The fewest accepted verdicts for each board, just under what it scores. Raise one when its score rises. */
const FLOORS = {
  'sweep-development.json': 149,
  'sweep-development-2.json': 312,
  'sweep-hard.json': 123,
  'sweep-hard-2.json': 119,
  'sweep-hard-3.json': 114,
  'sweep-hard-4.json': 113,
  'sweep-hard-5.json': 114,
  'sweep-hard-6.json': 110,
  'sweep-hard-7.json': 114,
  'sweep-hard-8.json': 109,
  'sweep-held-out.json': 92,
  'sweep-held-out-hard-1.json': 107,
  'sweep-held-out-hard-2.json': 101,
};

/** A held-out board's misses are not studied, or it would no longer say anything about new reminders. */
const MOST_OWED_BUT_PROPOSED = { 'sweep-held-out-hard-1.json': 1 };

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
