import pLimit from 'p-limit';
import type { MailStatus } from '../../../../src-shared/contract/mail';
import { AppError } from '../../../../src-shared/errors';
import { captureAddress, WHAT_TEND_READS_IN_MAIL } from '../../../../src-shared/text/mail';
import type { Instant } from '../../../../src-shared/time/day';
import type { Core } from '../../../kernel/core/core';
import { SourceSession } from '../../sources/session';
import { ownAddresses } from '../own-addresses';
import type { MailClient } from './client';
import { readServerAddress } from './server-address';

interface Health extends Pick<MailStatus, 'scannedAt' | 'problem'> {
  /** When the user turned on capture by mail. It is off without this. */
  capturingSince?: Instant;
  /** The address of the account that the user has agreed to have read. */
  consentedTo: string | null;
}

const SERVICE = { name: 'Mail', defaultApi: '', secret: 'password' } as const;

/** The mail account and how reading it is faring. */
export class Session extends SourceSession<Health> {
  /** A scan and a refresh move the same positions, so they take turns. */
  private readonly inTurn = pLimit(1);

  constructor(core: Core) {
    super(core, SERVICE, { consentedTo: null, scannedAt: null, problem: null });
  }

  async signedIn<T>(url: string, password: string, work: (client: MailClient) => Promise<T>): Promise<T> {
    const server = readServerAddress(url);
    const { MailClient } = await import('./client');
    const client = new MailClient(server, password, (input) => this.core.call('mail.parse', input, 'mail'));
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
    const read = async () => {
      const { url, password } = await this.connection();
      this.needConsent(WHAT_TEND_READS_IN_MAIL);
      const result = await this.signedIn(url, password, work);
      if (this.health.problem) await this.report({ problem: null });
      return result;
    };
    return this.inTurn(() => this.reporting(read));
  }

  get consented(): boolean {
    return this.health.consentedTo === this.account.api();
  }

  status(): MailStatus {
    const { scannedAt, problem, capturingSince } = this.health;
    const { consented } = this;
    const account = this.account.status();
    // Only an address that has been checked is passed on, since any other may hold a password. A saved one has been.
    const isChecked = account !== null && (account.keeping !== 'environment' || consented);
    const url = isChecked ? this.account.api() : '';
    const user = url && readServerAddress(url).user;
    const own = [user, ...ownAddresses(this.core.store)].find((address) => address.includes('@'));
    const capture = { isOn: capturingSince !== undefined, address: own ? captureAddress(own) : null };
    return { account, url, consented, scannedAt, problem, capture };
  }
}
