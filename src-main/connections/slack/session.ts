import type { SlackStatus } from '../../../src-shared/contract/slack';
import { AppError, messageOf } from '../../../src-shared/errors';
import { WHAT_TEND_READS } from '../../../src-shared/text/slack';
import type { Core } from '../../kernel/core/core';
import { Account } from '../../features/settings/account';
import type { Slack } from './client';

type Health = Pick<SlackStatus, 'consented' | 'importedAt' | 'problem'>;

const HEALTH = 'slack.health';

/** The connection to Slack and how it is faring. */
export class Session {
  readonly account: Account;
  /** Set while an import runs. */
  importing: AbortController | null = null;

  constructor(readonly core: Core) {
    this.account = new Account(core, { name: 'Slack', defaultApi: 'https://slack.com/api' });
  }

  async client(connection: { token: string; api: string }, signal?: AbortSignal): Promise<Slack> {
    const { Slack } = await import('./client');
    const { closing } = this.core;
    return new Slack(
      connection,
      signal ? AbortSignal.any([signal, closing]) : closing,
      (seconds) =>
        // A notice about a wait is not worth failing the import for.
        void this.report({
          problem:
            seconds === null ? null : `Slack is limiting requests, so Tend is waiting ${seconds} seconds.`,
        }).catch(() => {}),
    );
  }

  /** Every read goes through here, so that none happens without consent and each failure shows in the status. */
  async reading<T>(work: (slack: Slack) => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.account.status() && !this.status().consented) {
      throw new AppError(
        'needs-answer',
        `${WHAT_TEND_READS} Allow this in Settings, or with “tend scan slack --yes”.`,
      );
    }
    try {
      const slack = await this.client(await this.account.connection(), signal);
      await this.report({ problem: null });
      return await work(slack);
    } catch (error) {
      if (error instanceof AppError && this.account.status())
        await this.report({ problem: messageOf(error) });
      throw error;
    }
  }

  get ready(): boolean {
    const { account, consented } = this.status();
    return account !== null && consented;
  }

  private get health(): Health {
    return this.core.store.recall<Health>(HEALTH) ?? { consented: false, importedAt: null, problem: null };
  }

  /** Without changes, back to how it was before connecting. */
  async report(changes?: Partial<Health>): Promise<void> {
    await this.core.bookkeep((store) => store.remember(HEALTH, changes && { ...this.health, ...changes }));
    this.core.emit({ type: 'changed', tables: [HEALTH] });
  }

  status(): SlackStatus {
    return { account: this.account.status(), importing: this.importing !== null, ...this.health };
  }
}
