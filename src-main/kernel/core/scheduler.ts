import { AppError } from '../../../src-shared/errors';
import type { Moment } from '../../../src-shared/time/moment';
import type { Core } from './core';

export interface Job {
  name: string;
  /** `last` is when it last succeeded, if ever. However many runs were missed, it runs once. */
  isDue: (last: Moment | undefined, now: Moment, resumed: boolean) => boolean;
  run: () => unknown;
}

export const daily: Job['isDue'] = (last, now) => last?.today !== now.today;

/** A clock that was set back counts as time passed, or the job would wait for it to catch up. */
export function minutesPassed(minutes: number, last: Moment | undefined, now: Moment): boolean {
  return !last || Math.abs(Date.parse(now.instant) - Date.parse(last.instant)) >= minutes * 60_000;
}

/** For a job whose feature shows the cause of a failure itself. */
export const ignoringAppErrors = (work: Promise<unknown>): Promise<unknown> =>
  work.catch((error: unknown) => {
    if (!(error instanceof AppError)) throw error;
  });

const TICK_MS = 30_000;
const STARTUP_CHECK_MS = 500;
const RETRY_MINUTES = 5;

/** Compares the clock with each job's last run, so that sleep, quitting and clock changes need no special case. */
export class Scheduler {
  private readonly jobs = new Map<string, Job>();
  private readonly running = new Map<string, Promise<void>>();
  private readonly failedAt = new Map<string, Moment>();
  private timer: NodeJS.Timeout | undefined;
  private startupChecks: NodeJS.Timeout | undefined;
  private dataVersion: unknown;

  constructor(private readonly core: Core) {}

  add(job: Job): void {
    this.jobs.set(job.name, job);
  }

  get started(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    this.startupChecks ??= setInterval(() => this.noticeOtherWriters(), STARTUP_CHECK_MS);
    this.timer ??= setInterval(() => {
      clearInterval(this.startupChecks);
      void this.wake();
    }, TICK_MS);
    void this.wake();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    clearInterval(this.startupChecks);
    this.timer = this.startupChecks = undefined;
    await Promise.all(this.running.values());
  }

  /** Runs every job that is due. `resumed` tells them that the computer has just woken. */
  async wake(resumed = false): Promise<void> {
    this.noticeOtherWriters();
    await Promise.all([...this.jobs.keys()].map((name) => this.runIfDue(name, resumed)));
  }

  /** Never rejects: a failure is reported as an event and tried again later. */
  runIfDue(name: string, resumed = false): Promise<void> {
    const job = this.jobs.get(name);
    if (!job) return Promise.resolve();
    let run = this.running.get(name);
    if (!run)
      this.running.set(name, (run = this.attempt(job, resumed).finally(() => this.running.delete(name))));
    return run;
  }

  private async attempt(job: Job, resumed: boolean): Promise<void> {
    const now = this.core.clock();
    const key = `job:${job.name}`;
    try {
      if (!minutesPassed(RETRY_MINUTES, this.failedAt.get(job.name), now)) return;
      if (!job.isDue(this.core.store.recall<Moment>(key), now, resumed)) return;
      await job.run();
      await this.core.bookkeep((store) => store.remember(key, now));
      this.failedAt.delete(job.name);
    } catch (error) {
      this.failedAt.set(job.name, now);
      this.core.emit({ type: 'job-failed', job: job.name, error });
    }
  }

  /** A command line that started just before the app writes to the store directly. */
  private noticeOtherWriters(): void {
    const version = this.core.store.db.pragma('data_version', { simple: true });
    if (this.dataVersion !== undefined && version !== this.dataVersion)
      this.core.emit({ type: 'changed', tables: [] });
    this.dataVersion = version;
  }
}
