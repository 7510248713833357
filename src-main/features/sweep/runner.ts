import pLimit from 'p-limit';
import type { ReadingProgress } from '../../../src-shared/records/sweep';
import type { Core } from '../../kernel/core/core';
import { singleFlight } from '../../platform/pace';
import type { RunOptions } from './run';

/** Runs one sweep at a time, and lets any door follow or cancel the model's part in it. */
export function sweepRunner(core: Core) {
  let progress: ReadingProgress | null = null;
  let cancelling = new AbortController();

  function onProgress(latest: ReadingProgress | null): void {
    progress = latest;
    core.emit({ type: 'changed', tables: [] });
  }

  const inTurn = pLimit(1);
  const start = (options: RunOptions) =>
    inTurn(async () => {
      const { signal } = (cancelling = new AbortController());
      return (await import('./run')).runSweep(core, options, { cancel: signal, onProgress });
    });
  // The two kinds of run do different things, so a caller shares a run only with others of its kind.
  const [attended, unattended] = [singleFlight(start), singleFlight(start)];

  return {
    run: (options: RunOptions) => (options.attended ? attended : unattended)(options),
    progress: () => progress,
    cancel: () => {
      cancelling.abort();
      return progress !== null;
    },
  };
}
