import pLimit from 'p-limit';
import type { GitHubStatus } from '../../../src-shared/contract/github';
import type { Moment } from '../../../src-shared/time/moment';
import type { Core } from '../../core/core';
import { minutesPassed } from '../../core/scheduler';
import { Account } from '../account';
import type { GitHub } from './api/client';
import type { Connection, GitHubError } from './api/types';
import { hostOf, PUBLIC_API } from './links';

export type Health = Pick<GitHubStatus, 'checkedAt' | 'problem' | 'failures' | 'budget'> & {
  trouble: GitHubError['trouble'] | null;
  /** Scheduled work waits until then, after a rate limit. */
  resumeAt: string | null;
};

const PLANNING_MINUTES = 15;
const HEALTH = 'github.health';
const UNCHECKED: Health = {
  checkedAt: null,
  problem: null,
  failures: {},
  budget: null,
  trouble: null,
  resumeAt: null,
};

/** The connection to GitHub and how it is faring. */
export class Session {
  readonly account: Account;
  private readonly oneAtATime = pLimit(1);
  private waiting = 0;
  /** When the user last changed each workstream's plan. */
  readonly planned = new Map<string, Moment>();
  /** When each todo's details were last fetched because they were opened. */
  readonly detailsLoaded = new Map<string, Moment>();

  constructor(readonly core: Core) {
    this.account = new Account(core, { name: 'GitHub', defaultApi: PUBLIC_API });
  }

  async client(connection?: Connection): Promise<GitHub> {
    const { GitHub } = await import('./api/client');
    return new GitHub(connection ?? (await this.account.connection()), { signal: this.core.closing });
  }

  /** GitHub asks for requests one at a time, and two scans at once must not both find the same thing new. */
  async inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    this.core.emit({ type: 'changed', tables: [HEALTH] });
    try {
      return await this.oneAtATime(work);
    } finally {
      this.waiting--;
      this.core.emit({ type: 'changed', tables: [HEALTH] });
    }
  }

  isPlanning(id: string): boolean {
    return !minutesPassed(PLANNING_MINUTES, this.planned.get(id), this.core.clock());
  }

  /** GitHub has asked for a wait, or is too slow to be asked again yet. */
  isPaused(): boolean {
    return (this.health.resumeAt ?? '') > this.core.clock().instant;
  }

  get health(): Health {
    return this.core.store.recall<Health>(HEALTH) ?? UNCHECKED;
  }

  /** Without changes, back to how it was before any refresh. */
  report(changes?: Partial<Health>): Promise<void> {
    return this.core.bookkeep((store) => store.remember(HEALTH, changes && { ...this.health, ...changes }));
  }

  status(): GitHubStatus {
    const { checkedAt, problem, failures, budget } = this.health;
    return {
      account: this.account.status(),
      host: hostOf(this.account.api()),
      busy: this.waiting > 0,
      checkedAt,
      problem,
      failures,
      budget,
    };
  }
}
