import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 8;

/** Lets the event loop go round once. One `setImmediate` after a timer or a read would still end in the same round. */
export const nextTurn = (): Promise<void> => setImmediate().then(() => setImmediate());

/** For long work in the main process. Awaiting the returned function often lets the windows respond. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return nextTurn().then(() => void (since = performance.now()));
  };
}

export function* batches<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Callers that arrive while the work is under way share its result. */
export function singleFlight<Args extends unknown[], T>(
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let running: Promise<T> | undefined;
  return (...args) => (running ??= work(...args).finally(() => (running = undefined)));
}

/** Fails with `late` if the work takes longer than `ms`. The work itself is not stopped. */
export function withDeadline<T>(work: Promise<T>, ms: number, late: Error): Promise<T> {
  let timer: NodeJS.Timeout;
  const deadline = new Promise<never>((_resolve, reject) => (timer = setTimeout(reject, ms, late)));
  return Promise.race([work, deadline]).finally(() => clearTimeout(timer));
}

const LONGEST_WAIT_MS = 8000;

/** Waits up to eight seconds for the work, which carries on by itself if it takes longer. */
export const waitAtMost = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(LONGEST_WAIT_MS, null, { ref: false })]);
