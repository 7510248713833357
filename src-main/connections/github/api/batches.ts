import { asFailure, explain, NOT_FOUND, type Failure, type QueryError } from './failure';
import type { Answer } from './transport';

/** Enough to halve 100 down to one. */
const MOST_SLOW_IN_A_ROW = 8;
/** One slow item must not make every later request tiny. */
const SMALLEST_LASTING_SIZE = 5;

/**
 * Sends the rows a batch at a time, halving a batch that GitHub cannot answer in time.
 * Throws what makes further requests pointless; any other failure goes to `fail` for its rows.
 * `remember` is told a smaller size once GitHub has answered at it, so an outage teaches nothing.
 */
export async function inBatches<Row>(
  rows: Row[],
  size: number,
  send: (batch: Row[]) => Promise<void>,
  fail: (row: Row, failure: Failure) => void,
  remember?: (size: number) => void,
): Promise<void> {
  const firstSize = size;
  let slowInARow = 0;
  async function attempt(batch: Row[]): Promise<void> {
    try {
      await send(batch);
      slowInARow = 0;
      if (size < firstSize) remember?.(size);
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

const isForbidden = ({ type, extensions }: QueryError) => type === 'FORBIDDEN' && !extensions?.saml_failure;

/** A fine-grained token can read a pull request without being allowed to read its commits or their checks. */
const forbidsChecks = (error: QueryError) =>
  isForbidden(error) &&
  ['commits', 'latestCommits', 'beforeCommit', 'statusCheckRollup'].some((field) =>
    error.path?.includes(field),
  );

/** A team that the token may not see is certainly not the user, and Tend can do without its name. */
const isHarmless = (error: QueryError) =>
  forbidsChecks(error) || (isForbidden(error) && Boolean(error.path?.includes('requestedReviewer')));

/** A forbidden rollup is null, like that of a pull request without checks, so this marks its pull request. */
export function markForbiddenChecks({ data, errors }: Answer<unknown>): void {
  type Branch = Record<string | number, unknown> | null | undefined;
  for (const { path = [] } of errors.filter(forbidsChecks)) {
    if (!path.includes('commits')) continue;
    const toPull = path.slice(0, path.indexOf('commits'));
    const pull = toPull.reduce((branch, step) => branch?.[step] as Branch, data as Branch);
    if (pull) pull.checksForbidden = true;
  }
}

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
