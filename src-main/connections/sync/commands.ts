// While sync is off, only what this file imports directly is loaded.
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { withProcessLock } from '../../kernel/store/process-lock';
import type { Session } from './session';
import { hasUncaptured, notePurge, syncState } from './state';
import { syncStatus } from './status';
import { takeValue } from './take-value';

export function syncFeature(core: Core) {
  let loaded: Session | undefined;
  async function session(): Promise<Session> {
    const { Session } = await import('./session');
    return (loaded ??= new Session(core));
  }
  const exchange = () => import('./exchange');
  const status = () => syncStatus(core.store, loaded?.checkedAt);

  return {
    afterPurge: ({ store }) => notePurge(store),
    // A copy of the data folder would send an uncaptured change as its own, even after it was undone here.
    beforeClose: async () => {
      if (!hasUncaptured(core.store)) return;
      const { captureInBatches } = await import('./capture');
      await withProcessLock(core.home, 'sync', () => captureInBatches(core), 0);
    },
    longRunning: { 'sync.openPlace': true, 'sync.joinPlace': true, 'sync.exchange': true },
    jobs: [
      {
        name: 'sync',
        // Once it has begun, the session keeps its own time, because each run of a job writes to the store.
        isDue: (_last, _now, resumed) =>
          syncState(core.store) !== undefined && (resumed || !loaded?.isFollowing),
        run: async () => (await session()).wake(),
      },
    ],
    handlers: {
      'sync.status': status,
      'sync.preview': async (_context, input) => (await session()).preview(input),
      'sync.connect': async (_context, input) => (await session()).connect(input),
      'sync.run': async (_context, input) => (await session()).run(input),
      'sync.stop': async () => {
        await (await session()).stop();
        return status();
      },
      'sync.takeValue': takeValue,
      'sync.check': async (_context, { cause }) => (await session()).check(cause),
      'sync.openPlace': async (_context, input) => (await exchange()).lookInPlace(core, input),
      'sync.joinPlace': async (_context, input) => (await exchange()).joinPlace(core, input),
      'sync.exchange': async (_context, input) => (await exchange()).exchange(core, input),
    },
  } satisfies Feature;
}
