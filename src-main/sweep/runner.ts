import type { Actor } from '../../src-shared/records';
import type { ReadingProgress } from '../../src-shared/records/sweep';
import type { Core } from '../core/core';
import { singleFlight } from '../platform/pace';

/** Runs one sweep at a time, and lets any door follow or cancel the model's part in it. */
export function sweepRunner(core: Core) {
  let progress: ReadingProgress | null = null;
  let cancelling = new AbortController();

  function onProgress(latest: ReadingProgress | null): void {
    progress = latest;
    core.emit({ type: 'changed', tables: [] });
  }

  return {
    run: singleFlight(async (askedBy: Actor, announce: boolean) => {
      const { signal } = (cancelling = new AbortController());
      return (await import('./run')).runSweep(core, askedBy, announce, { cancel: signal, onProgress });
    }),
    progress: () => progress,
    cancel: () => {
      cancelling.abort();
      return progress !== null;
    },
  };
}
