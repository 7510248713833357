import type { CheckCause } from '../../../src-shared/contract/sync';
import type { Core } from '../../kernel/core/core';
import { readAddress } from './place/address';
import { watchPlace } from './place/peek';
import { hasUnsent, syncState } from './state';

/** How long a change waits for those that follow it, and how often the place is looked at without a cause. */
const PACES = {
  folder: { delayMs: 300, pollMs: 30_000 },
  git: { delayMs: 3000, pollMs: 120_000 },
};
const ARRIVAL_DELAY_MS = 100;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 10 * 60_000;

/** Says when the running app looks for work. It holds no timer and no watcher while sync is off. */
export class Timing {
  private followed: { address: string; stop: () => void } | undefined;
  private readonly timers = new Map<CheckCause, NodeJS.Timeout>();
  private failures = 0;

  constructor(private readonly core: Core) {
    core.closing.addEventListener('abort', () => {
      const hasLastChange = this.isFollowing && hasUnsent(core.store);
      this.follow();
      // The store stays open until running commands end.
      if (hasLastChange) this.check('change');
    });
  }

  get isFollowing(): boolean {
    return this.followed !== undefined;
  }

  /** Each failure in a row doubles the wait for the next try. */
  afterRound(hasFailed: boolean): void {
    this.follow();
    this.cancel('retry');
    if (!hasFailed) this.failures = 0;
    else if (this.isFollowing)
      this.schedule('retry', Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS));
  }

  /** Begins, moves or ends the watching, to match the place that is connected now. */
  follow(): void {
    const { core } = this;
    const isLive = core.scheduler.started && !core.closing.aborted;
    const address = isLive ? syncState(core.store)?.place : undefined;
    if (address === this.followed?.address) return;
    this.followed?.stop();
    this.followed = undefined;
    for (const cause of this.timers.keys()) this.cancel(cause);
    if (address === undefined) return;
    const pace = PACES[readAddress(address).kind];
    const poll = setInterval(() => this.check('poll'), pace.pollMs).unref();
    const stops = [
      () => clearInterval(poll),
      watchPlace(address, () => this.schedule('arrival', ARRIVAL_DELAY_MS)),
      core.onEvent((event) => {
        if (event.type === 'changed' && event.tables.join() !== 'sync') this.schedule('change', pace.delayMs);
      }),
    ];
    this.followed = { address, stop: () => stops.forEach((stop) => stop()) };
  }

  private schedule(cause: CheckCause, delayMs: number): void {
    if (this.timers.has(cause)) return;
    const timer = setTimeout(() => {
      this.timers.delete(cause);
      this.check(cause);
    }, delayMs);
    this.timers.set(cause, timer.unref());
  }

  private cancel(cause: CheckCause): void {
    clearTimeout(this.timers.get(cause));
    this.timers.delete(cause);
  }

  private check(cause: CheckCause): void {
    this.core
      .call('sync.check', { cause }, 'sync')
      .catch((error: unknown) => this.core.emit({ type: 'job-failed', job: 'sync', error }));
  }
}
