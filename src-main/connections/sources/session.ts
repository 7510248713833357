import { AppError } from '../../../src-shared/errors';
import { Account, type Service } from '../../features/settings/account';
import type { Core } from '../../kernel/core/core';

/** What every source with a sign-in has: the account, the user's consent, and how reading is faring. */
export abstract class SourceSession<Health extends { problem: string | null }> {
  readonly account: Account;
  protected readonly healthKey: string;
  /** Whether the user has agreed to have the account read. */
  abstract readonly consented: boolean;

  constructor(
    readonly core: Core,
    private readonly service: Service,
    /** The health before anything has been read. */
    private readonly unread: Health,
  ) {
    this.account = new Account(core, service);
    this.healthKey = `${service.name.toLowerCase()}.health`;
  }

  get ready(): boolean {
    return this.account.status() !== null && this.consented;
  }

  get health(): Health {
    return this.core.store.recall<Health>(this.healthKey) ?? this.unread;
  }

  /** Without changes, back to how it was before anything was read. */
  report(changes?: Partial<Health>): Promise<void> {
    return this.core.bookkeepAndTell(
      (store) => store.remember(this.healthKey, changes && { ...this.health, ...changes }),
      [this.healthKey],
    );
  }

  sourceStatus() {
    return { connected: this.account.status() !== null, problem: this.health.problem };
  }

  async disconnect(): Promise<void> {
    await this.account.forget();
    await this.report();
  }

  protected needConsent(whatTendReads: string): void {
    if (this.account.status() === null || this.consented) return;
    const command = `tend scan ${this.service.name.toLowerCase()} --yes`;
    throw new AppError('needs-answer', `${whatTendReads} Allow this in Settings, or with “${command}”.`);
  }

  /** Runs `work`, and shows its failure in the status. */
  async reporting<T>(work: () => Promise<T>, alsoOnFailure?: Partial<Health>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof AppError && this.ready && !this.core.closing.aborted)
        await this.report({ ...alsoOnFailure, problem: error.message } as Partial<Health>);
      throw error;
    }
  }
}
