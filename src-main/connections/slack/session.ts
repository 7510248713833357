import type { SlackStatus } from '../../../src-shared/contract/slack';
import { WHAT_TEND_READS } from '../../../src-shared/text/slack';
import type { Core } from '../../kernel/core/core';
import { SourceSession } from '../sources/session';
import type { Slack } from './client';

type Health = Pick<SlackStatus, 'consented' | 'importedAt' | 'problem'>;

const SERVICE = { name: 'Slack', defaultApi: 'https://slack.com/api' };

/** The connection to Slack and how it is faring. */
export class Session extends SourceSession<Health> {
  /** Set while an import runs. */
  importing: AbortController | null = null;

  constructor(core: Core) {
    super(core, SERVICE, { consented: false, importedAt: null, problem: null });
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
  reading<T>(work: (slack: Slack) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.reporting(async () => {
      this.needConsent(WHAT_TEND_READS);
      const slack = await this.client(await this.account.connection(), signal);
      await this.report({ problem: null });
      return work(slack);
    });
  }

  get consented(): boolean {
    return this.health.consented;
  }

  status(): SlackStatus {
    return { account: this.account.status(), importing: this.importing !== null, ...this.health };
  }
}
