import { asFailure, explain, NOT_FOUND, type Failure, type QueryError } from './failure';
import type { Answer } from './transport';

/** When this many rows in a row fail even alone, the trouble is GitHub's. It charges extra for each timeout. */
const MOST_FAILING_ALONE = { timeouts: 3, errors: 10 };
/** A few slow items must not make every later request tiny. */
const SMALLEST_LASTING_SIZE = 5;

export interface Batching<Row> {
  size: number;
  send: (batch: Row[]) => Promise<void>;
  fail: (row: Row, failure: Failure) => void;
  /** Says whether one request may hold these rows. A single row is always sent. */
  fits?: (batch: Row[]) => boolean;
  /** Is told a smaller size once GitHub has answered at it, so an outage teaches nothing. */
  remember?: (size: number) => void;
}

/**
 * Sends the rows a batch at a time, halving a batch that GitHub cannot work out, down to the one row.
 * Throws what makes further requests pointless; any other failure goes to `fail` for its rows.
 */
export async function inBatches<Row>(rows: Row[], batching: Batching<Row>): Promise<void> {
  const { send, fail, fits = () => true, remember } = batching;
  let { size } = batching;
  let failingAlone = 0;

  /** Returns the size that GitHub needed, or null if one row was to blame and not the size. */
  async function attempt(batch: Row[]): Promise<number | null> {
    try {
      await send(batch);
      failingAlone = 0;
      return size;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.slow && batch.length > 1) {
        const half = Math.ceil(batch.length / 2);
        const [first, second] = [await attempt(batch.slice(0, half)), await attempt(batch.slice(half))];
        return first && second && Math.min(first, second, Math.max(half, SMALLEST_LASTING_SIZE));
      }
      const isRefusal = failure.trouble === 'refused';
      const most = isRefusal ? MOST_FAILING_ALONE.errors : MOST_FAILING_ALONE.timeouts;
      if (failure.slow ? ++failingAlone >= most : !isRefusal) throw failure;
      batch.forEach((row) => fail(row, failure));
      return null;
    }
  }

  for (let next = 0; next < rows.length;) {
    const batch = rows.slice(next, next + size);
    while (batch.length > 1 && !fits(batch)) batch.pop();
    next += batch.length;
    const needed = (await attempt(batch)) ?? size;
    if (needed < size) remember?.(needed);
    size = needed;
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
