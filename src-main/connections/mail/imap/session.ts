import pLimit from 'p-limit';
import type { MailStatus } from '../../../../src-shared/contract/mail';
import { AppError } from '../../../../src-shared/errors';
import { WHAT_TEND_READS_IN_MAIL } from '../../../../src-shared/text/mail';
import type { Core } from '../../../kernel/core/core';
import { Account } from '../../../features/settings/account';
import type { MailClient } from './client';
import { readServerAddress } from './server-address';

interface Health extends Pick<MailStatus, 'scannedAt' | 'problem'> {
  /** The address of the account that the user has agreed to have read. */
  consentedTo: string | null;
}

const HEALTH = 'mail.health';

/** The mail account and how reading it is faring. */
export class Session {
  readonly account: Account;
  /** A scan and a refresh move the same positions, so they take turns. */
  private readonly inTurn = pLimit(1);

  constructor(readonly core: Core) {
    this.account = new Account(core, { name: 'Mail', defaultApi: '', secret: 'password' });
  }

  async signedIn<T>(url: string, password: string, work: (client: MailClient) => Promise<T>): Promise<T> {
    const server = readServerAddress(url);
    const client = new (await import('./client')).MailClient(server, password);
    return client.session(this.core.closing, () => work(client));
  }

  /** Fails with what is missing or wrong, before anything is asked of the user or the server. */
  async connection(): Promise<{ url: string; password: string }> {
    const url = this.account.api();
    if (url !== '') readServerAddress(url);
    if ((url === '') !== (this.account.status() === null))
      throw new AppError('bad-input', 'Set both TEND_MAIL_URL and TEND_MAIL_PASSWORD, or neither.');
    return { url, password: (await this.account.connection()).token };
  }

  /** Every read goes through here, so that none happens without consent and each failure shows in the status. */
  reading<T>(work: (client: MailClient) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      try {
        const { url, password } = await this.connection();
        if (!this.status().consented) {
          const how = 'Allow this in Settings, or with “tend scan mail --yes”.';
          throw new AppError('needs-answer', `${WHAT_TEND_READS_IN_MAIL} ${how}`);
        }
        const result = await this.signedIn(url, password, work);
        await this.report({ problem: null });
        return result;
      } catch (error) {
        if (error instanceof AppError && this.ready && !this.core.closing.aborted)
          await this.report({ problem: error.message });
        throw error;
      }
    });
  }

  get busy(): boolean {
    return this.inTurn.activeCount > 0;
  }

  get ready(): boolean {
    const { account, consented } = this.status();
    return account !== null && consented;
  }

  private get health(): Health {
    return this.core.store.recall<Health>(HEALTH) ?? { consentedTo: null, scannedAt: null, problem: null };
  }

  /** Without changes, back to how it was before connecting. */
  async report(changes?: Partial<Health>): Promise<void> {
    await this.core.bookkeep((store) => store.remember(HEALTH, changes && { ...this.health, ...changes }));
    this.core.emit({ type: 'changed', tables: [HEALTH] });
  }

  status(): MailStatus {
    const { consentedTo, ...health } = this.health;
    const [account, api] = [this.account.status(), this.account.api()];
    // Only an address that has been checked is passed on, since any other may hold a password.
    const consented = consentedTo === api;
    return { account, url: account && consented ? api : '', consented, ...health };
  }
}
