import { asFailure, explain, NOT_FOUND, type Failure, type QueryError } from './failure';
import type { Answer } from './transport';

/** Enough to halve 100 down to one. */
const MOST_SLOW_IN_A_ROW = 8;
/** One slow item must not make every later request tiny. */
const SMALLEST_LASTING_SIZE = 5;

/**
 * Sends the rows a batch at a time, halving a batch that GitHub cannot answer in time.
 * Throws what makes further requests pointless; any other failure goes to `fail` for its rows.
 */
export async function inBatches<Row>(
  rows: Row[],
  size: number,
  send: (batch: Row[]) => Promise<void>,
  fail: (row: Row, failure: Failure) => void,
): Promise<void> {
  let slowInARow = 0;
  async function attempt(batch: Row[]): Promise<void> {
    try {
      await send(batch);
      slowInARow = 0;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.slow ? ++slowInARow >= MOST_SLOW_IN_A_ROW : failure.trouble !== 'refused') throw failure;
      if (!failure.slow || batch.length === 1) return batch.forEach((row) => fail(row, failure));
      const half = Math.ceil(batch.length / 2);
      size = Math.min(size, Math.max(half, SMALLEST_LASTING_SIZE));
      await attempt(batch.slice(0, half));
      await attempt(batch.slice(half));
    }
  }
  for (let next = 0; next < rows.length;) {
    const batch = rows.slice(next, next + size);
    next += batch.length;
    await attempt(batch);
  }
}

/** A team that the token may not see is certainly not the user, which is all that Tend asks of a reviewer. */
const isHarmless = ({ type, path }: QueryError) =>
  type === 'FORBIDDEN' && path?.at(-1) === 'requestedReviewer';

/** Why the row at this path cannot be trusted. A field that failed is null, which would read as a state. */
export function faultAt(answer: Answer<unknown>, ...path: (string | number)[]): string | null {
  const error = answer.errors.find(
    (error) =>
      !isHarmless(error) && error.path?.slice(0, path.length).every((step, depth) => step === path[depth]),
  );
  return error ? explain(error, answer.headers) : null;
}

/** One row of a `nodes` query, or why it is missing. */
export const nodeAt = <T>(answer: Answer<{ nodes: (T | null)[] }>, row: number): T | string =>
  faultAt(answer, 'nodes', row) ?? answer.data.nodes[row] ?? NOT_FOUND;
