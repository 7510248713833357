// TEND_RUNS=10000 runs that many sequences. TEND_SEED chooses the first seed, and by itself runs only that one.
import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';
import { COMMANDS } from '../../../support/sync-model/commands';
import { runWorld, SEQUENCES_PER_WORLD } from '../../../support/sync-model/world';

const { TEND_SEED, TEND_RUNS = TEND_SEED ? 1 : 100 } = process.env;
const seeds = Array.from(
  { length: Math.ceil(TEND_RUNS / SEQUENCES_PER_WORLD) },
  (_, at) => Number(TEND_SEED ?? 1) + at,
);
const tally = new Map();

// The further seeds leave a reference to a record that has gone, and reopen one in Trash while it is deleted elsewhere.
test.for(TEND_SEED ? seeds : [...seeds, 694, 783, 883, 731])(
  'computers agree and lose nothing, whatever happens: seed %i',
  async (seed) => {
    await runWorld(seed, tally, await openTestApp());
  },
);

test('those sequences held every mishap and nearly every command', () => {
  if (TEND_SEED) return expect(tally.size).toBeGreaterThan(0);
  const deliveries = ['late', 'truncated', 'placeholder', 'twice', 'conflict copy', 'evicted'];
  const others = ['killed', 'during the round', 'copied', 'away for a year', 'clock', 'newer version'];
  expect([...deliveries, ...others].filter((name) => !tally.has(name))).toEqual([]);
  expect(new Set(COMMANDS.map(({ name }) => name).filter((name) => !tally.has(name))).size).toBeLessThan(5);
});
