import type { Core } from '../../kernel/core/core';

/** A change on this computer, the regular look, or a fresh try after a failure. */
type CommonCause = 'change' | 'poll' | 'retry';

export interface Pace<Cause> {
  /** Names what is connected. When it changes, the watching begins anew. */
  key: string;
  /** How long a change waits for those that follow it. */
  delayMs: number;
  pollMs: number;
  /** Starts a watcher that asks for checks of its own, and returns the function that stops it. */
  watch?: (schedule: (cause: Cause, delayMs: number) => void) => () => void;
}

/** A connection that works in rounds. */
export interface Rounds<Cause> {
  job: string;
  /** It is undefined while nothing is connected. */
  pace: () => Pace<Cause> | undefined;
  hasUnsent: () => boolean;
  check: (cause: Cause | CommonCause) => Promise<unknown>;
}

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 10 * 60_000;
/** An event that names only one of these tells of a connection's status, and of no record. */
const STATUSES = ['sync', 'phone'];

/** Says when the running app looks for work. It holds no timer and no watcher while nothing is connected. */
export class Timing<Cause extends string> {
  private followed: { key: string; stop: () => void } | undefined;
  private readonly timers = new Map<Cause | CommonCause, NodeJS.Timeout>();
  private failures = 0;

  constructor(
    private readonly core: Core,
    private readonly rounds: Rounds<Cause>,
  ) {
    core.closing.addEventListener('abort', () => {
      const hasLastChange = this.isFollowing && rounds.hasUnsent();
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

  /** Begins, moves or ends the watching, to match what is connected now. */
  follow(): void {
    const { core } = this;
    const pace = core.scheduler.started && !core.closing.aborted ? this.rounds.pace() : undefined;
    if (pace?.key === this.followed?.key) return;
    this.followed?.stop();
    this.followed = undefined;
    for (const cause of this.timers.keys()) this.cancel(cause);
    if (!pace) return;
    const poll = setInterval(() => this.check('poll'), pace.pollMs).unref();
    const stops = [
      () => clearInterval(poll),
      pace.watch?.((cause, delayMs) => this.schedule(cause, delayMs)),
      core.onEvent((event) => {
        if (event.type === 'changed' && !STATUSES.includes(event.tables.join()))
          this.schedule('change', pace.delayMs);
      }),
    ];
    this.followed = { key: pace.key, stop: () => stops.forEach((stop) => stop?.()) };
  }

  private schedule(cause: Cause | CommonCause, delayMs: number): void {
    if (this.timers.has(cause)) return;
    const timer = setTimeout(() => {
      this.timers.delete(cause);
      this.check(cause);
    }, delayMs);
    this.timers.set(cause, timer.unref());
  }

  private cancel(cause: Cause | CommonCause): void {
    clearTimeout(this.timers.get(cause));
    this.timers.delete(cause);
  }

  private check(cause: Cause | CommonCause): void {
    const { job } = this.rounds;
    this.rounds.check(cause).catch((error: unknown) => this.core.emit({ type: 'job-failed', job, error }));
  }
}
