import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { GitHubStatus } from '../../../src-shared/contract/github';
import type { Moment } from '../../../src-shared/time/moment';
import type { Core } from '../../kernel/core/core';
import { minutesPassed } from '../../kernel/core/scheduler';
import { SourceSession } from '../sources/session';
import type { GitHub } from './api/client';
import type { Failure } from './api/failure';
import type { BatchSizes, Connection, Fetched, TokenNotes, Wanted } from './api/types';
import { tokenOfCli } from './cli-token';
import { connectedHost, HOST_KEY } from './keys';
import { hostOf, PUBLIC_API } from './links';
import { tokenWarnings } from './token-warnings';

export type Health = Pick<GitHubStatus, 'checkedAt' | 'problem' | 'failures' | 'budget'> & {
  trouble: Failure['trouble'] | null;
  /** Scheduled work waits until then, after a rate limit or while GitHub struggles. */
  resumeAt: string | null;
  /** How many refreshes in a row have ended with such a wait. */
  waitsInARow?: number;
  token?: TokenNotes;
};

const PLANNING_MINUTES = 15;
const BATCH_SIZES = 'github.batchSizes';
/** GitHub may only have had a bad day, so full batches are tried again after this long. */
const BATCH_SIZE_MINUTES = 24 * 60;
const UNCHECKED: Health = {
  checkedAt: null,
  problem: null,
  failures: {},
  budget: null,
  trouble: null,
  resumeAt: null,
};

/** The connection to GitHub and how it is faring. */
export class Session extends SourceSession<Health> {
  /** Connecting is all the consent that GitHub needs. */
  readonly consented = true;
  private readonly oneAtATime = pLimit(1);
  private waiting = 0;
  private kept: { connection: Connection; client: GitHub } | null = null;
  /** When the user last changed each workstream's plan. */
  readonly planned = new Map<string, Moment>();
  /** When each todo's details were last fetched because they were opened. */
  readonly detailsLoaded = new Map<string, Moment>();

  constructor(core: Core) {
    super(core, { name: 'GitHub', defaultApi: PUBLIC_API }, UNCHECKED);
  }

  /** Makes a client that knows nothing yet, as checking a new token needs. */
  async newClient(connection: Connection, renewToken?: () => Promise<string | null>): Promise<GitHub> {
    const { GitHub } = await import('./api/client');
    return new GitHub(connection, { signal: this.core.closing, renewToken });
  }

  /** One client serves a connection, so that it keeps what it has learned about the user and the server. */
  async client(): Promise<GitHub> {
    const connection = await this.account.connection();
    if (!this.kept || !isDeepStrictEqual(this.kept.connection, connection))
      this.kept = {
        connection,
        client: await this.newClient(connection, () => this.renewToken().catch(() => null)),
      };
    return this.kept.client;
  }

  /** Asks the GitHub CLI again, if the token came from it. It may be signed in as someone else by now. */
  private async renewToken(): Promise<string | null> {
    const { account, kept } = this;
    const saved = account.renewable;
    if (!saved || !kept) return null;
    const connection = { api: saved.api, token: await tokenOfCli(hostOf(saved.api), this.core.env) };
    if (connection.token === kept.connection.token) return null;
    const { login } = await (await this.newClient(connection)).viewer();
    if (login !== saved.login) return null;
    await account.save(connection.token, saved);
    kept.connection = connection;
    return connection.token;
  }

  /** An organisation can begin to require single sign-on on any day, and the user can authorise it at any time. */
  isSignOnInDoubt(): boolean {
    const { token, checkedAt } = this.health;
    const isNewDay = checkedAt !== null && checkedAt.slice(0, 10) !== this.core.clock().instant.slice(0, 10);
    return isNewDay || token?.lacksSignOn === true;
  }

  async checkSignOn(): Promise<void> {
    // The refresh that follows reports a token that cannot be read.
    await (await this.client().catch(() => null))?.checkSignOn();
    await this.noteToken();
  }

  /** Stores what GitHub's answers have shown about the token, so that a warning outlasts a restart. */
  private async noteToken(): Promise<void> {
    if (!this.kept || this.core.closing.aborted) return;
    const before = this.health.token ?? {};
    const token = { ...before, ...this.kept.client.tokenNotes };
    if (!isDeepStrictEqual(token, before)) await this.report({ token });
  }

  /** Forgets what was learned through the last connection. */
  async reset(): Promise<void> {
    this.kept = null;
    await this.core.bookkeep((store) => store.remember(BATCH_SIZES, undefined));
    await this.report();
    await this.noteHost();
  }

  /** The environment can change the host at any start, and the keys need it where there is only the store. */
  private async noteHost(): Promise<void> {
    const host = hostOf(this.account.api());
    if (host !== connectedHost(this.core.store))
      await this.core.bookkeep((store) => store.remember(HOST_KEY, host));
  }

  /** Fetches in batches of the sizes that GitHub has lately managed, and stores any that had to shrink. */
  async fetch(wanted: Wanted[]): Promise<Fetched> {
    const { core } = this;
    const stored = core.store.recall<{ sizes: BatchSizes; at: Moment }>(BATCH_SIZES);
    const before = stored && !minutesPassed(BATCH_SIZE_MINUTES, stored.at, core.clock()) ? stored.sizes : {};
    const sizes = { ...before };
    const fetched = await (await this.client()).fetch(wanted, sizes);
    if (!isDeepStrictEqual(sizes, before))
      await core.bookkeep((store) => store.remember(BATCH_SIZES, { sizes, at: core.clock() }));
    return fetched;
  }

  /** GitHub asks for requests one at a time, and two scans at once must not both find the same thing new. */
  async inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    this.core.emit({ type: 'changed', tables: [this.healthKey] });
    try {
      return await this.oneAtATime(() =>
        this.noteHost()
          .then(work)
          .finally(() => this.noteToken()),
      );
    } finally {
      this.waiting--;
      this.core.emit({ type: 'changed', tables: [this.healthKey] });
    }
  }

  /** When the user last put pull requests under a todo, if that was so lately that more may follow. */
  planningSince(id: string): string | null {
    const at = this.planned.get(id);
    return at && !minutesPassed(PLANNING_MINUTES, at, this.core.clock()) ? at.instant : null;
  }

  /** GitHub has asked for a wait, or is too slow to be asked again yet. */
  isPaused(): boolean {
    return (this.health.resumeAt ?? '') > this.core.clock().instant;
  }

  status(): GitHubStatus {
    const { checkedAt, problem, failures, budget, token = {} } = this.health;
    return {
      account: this.account.status(),
      host: hostOf(this.account.api()),
      busy: this.waiting > 0,
      checkedAt,
      problem,
      failures,
      budget,
      warnings: tokenWarnings(token, this.account.renewable !== undefined, this.core.clock()),
    };
  }
}
