// Each parser on the repeated fragment that slows it most. A ratio near 10 is linear, and near 100 quadratic.
import { AppError } from '../../src-shared/errors';
import { FRAGMENTS, PARSERS } from '../support/parsers.js';
import { rounded, timed } from './support/figures.js';

/** Long enough for a quadratic parser to stand out, and short enough for it to finish. */
const TRIAL = 10_000;
const FINALISTS = 3;
/** A parser that takes this long is not given ten times as much. */
const PATIENCE_MS = 250;

async function time({ fill, read }, { fragment, slot }, size, runs) {
  // The last character stops a pattern that is anchored at the end from matching at once.
  const text = fill(`${fragment.repeat((size - 50) / fragment.length)}x`, slot);
  const attempt = async () => {
    try {
      await read(text);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
    }
  };
  let best = Infinity;
  for (let run = 0; run < runs; run++) best = Math.min(best, await timed(attempt));
  return best;
}

async function slowest(parser, cases, size, runs) {
  const timings = [];
  for (const each of cases) timings.push({ ...each, ms: await time(parser, each, size, runs) });
  return timings.sort((a, b) => b.ms - a.ms);
}

async function measure(parser) {
  const all = FRAGMENTS.flatMap((fragment) =>
    Array.from({ length: parser.slots }, (_, slot) => ({ fragment, slot })),
  );
  let size = TRIAL;
  let cases = (await slowest(parser, all, size, 1)).slice(0, FINALISTS * 2);
  cases = await slowest(parser, cases, size, 2);
  while (size < parser.longest && cases[0].ms < PATIENCE_MS) {
    size = Math.min(size * 10, parser.longest);
    cases = (await slowest(parser, cases, size, 1)).slice(0, FINALISTS);
  }
  const [worst] = cases;
  const small = await time(parser, worst, size / 10, 3);
  const large = Math.min(worst.ms, await time(parser, worst, size, 2));
  return {
    fragment: worst.fragment,
    slot: worst.slot,
    '10N': size,
    'ms at N': rounded(small),
    'ms at 10N': rounded(large),
    ratio: Math.round(large / small),
  };
}

export default async function longLines() {
  const rows = {};
  for (const [name, parser] of Object.entries(PARSERS)) rows[name] = await measure(parser);
  return rows;
}
