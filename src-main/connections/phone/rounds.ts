import pLimit from 'p-limit';
import type { CheckedInput } from '../../../src-shared/contract';
import type { RoundOutcome } from '../../../src-shared/contract/phone';
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { withProcessLock } from '../../kernel/store/process-lock';
import type { Secret } from '../../platform/keychain';
import { Timing } from '../rounds/timing';
import { syncState } from '../sync/state';
import { claim, forgetLinks } from './carrier';
import { blockedBy, serverVersion, storeVersion, type Listing } from './outcome';
import { savedSignIn, withServer, type SignIn } from './sign-in';
import {
  carrierOf,
  HEALTH,
  liveTaskLists,
  needAccount,
  otherCarrier,
  phoneAccount,
  phoneHealth,
  type PhoneHealth,
} from './state';

type Cause = CheckedInput<'phone.check'>['cause'];

const PACE = { key: 'phone', delayMs: 1000, pollMs: 60_000 };

/** Runs one round at a time, and remembers how each went. It leaves a round that has work to exchange.ts. */
export class Rounds {
  /** When a round last ended well. */
  checkedAt: Instant | undefined;
  private readonly timing: Timing<Cause>;
  private readonly queue = pLimit(1);
  private readonly waitingChecks = new Set<Cause>();
  private refusals: [key: string, problem: string][] = [];
  /** The last round, with the versions of the store and of the server at which it left nothing to do. */
  private last: { outcome?: RoundOutcome; here?: string; there?: string } = {};

  constructor(
    private readonly core: Core,
    private readonly secret: Secret,
  ) {
    this.timing = new Timing(core, {
      job: 'phone',
      pace: () => phoneAccount(core.store) && PACE,
      hasUnsent: () => this.hasUnsent,
      check: (cause) => core.call('phone.check', { cause }, 'phone'),
    });
  }

  get isFollowing(): boolean {
    return this.timing.isFollowing;
  }

  private get hasUnsent(): boolean {
    return this.last.here !== storeVersion(this.core);
  }

  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue(() => withProcessLock(this.core.home, 'phone', work));
  }

  /** The account or the choice has changed. */
  beginAnew(): void {
    this.last = {};
    this.checkedAt = undefined;
    this.timing.follow();
  }

  wake(): Promise<null> {
    this.timing.follow();
    this.forgetRefusals();
    return this.check('retry');
  }

  /** The caller must have its turn. */
  runByHand(password?: string): Promise<RoundOutcome> {
    this.forgetRefusals();
    return this.round(false, password);
  }

  /** Runs a round if there may be work. A failure is not thrown, because the status shows it. */
  async check(cause: Cause): Promise<null> {
    const { core } = this;
    if ((this.last.outcome?.isBlocked && cause !== 'retry') || this.waitingChecks.has(cause)) return null;
    this.waitingChecks.add(cause);
    await this.inTurn(async () => {
      this.waitingChecks.delete(cause);
      if (!phoneAccount(core.store)) return this.timing.follow();
      if (otherCarrier(core)) return forgetLinks(core);
      if (cause !== 'change' || this.hasUnsent) await this.round(cause === 'change');
    }).finally(() => this.waitingChecks.delete(cause));
    return null;
  }

  private forgetRefusals(): void {
    this.refusals = [];
    if (this.last.outcome?.problem) this.last.there = undefined;
  }

  /** Whether neither side has changed since the last round. It costs one request for each collection. */
  private async isIdle(signedIn: SignIn): Promise<boolean> {
    const { core, last } = this;
    if (!last.there || this.hasUnsent) return false;
    const account = needAccount(core.store);
    const collections = [...liveTaskLists(core.store, account), ...(account.alarms ? [account.alarms] : [])];
    return withServer(core, signedIn, async (dav) => {
      const listings: Listing[] = [];
      for (const { url } of collections) listings.push(await dav.etags(url));
      return serverVersion(listings) === last.there;
    });
  }

  private async round(onlyToSend: boolean, given?: string): Promise<RoundOutcome> {
    const { core } = this;
    let outcome: RoundOutcome = { problem: null, remedy: null, ...this.last.outcome, sent: 0, received: 0 };
    try {
      // Sync may have been turned on since the phone was connected.
      if (syncState(core.store) && !carrierOf(core.store)) await claim(core);
      const signedIn = await savedSignIn(core, this.secret, given);
      if (!(await this.isIdle(signedIn))) {
        const input = { password: signedIn.password, refusals: this.refusals, onlyToSend };
        const { refusals, ...result } = await core.call('phone.exchange', input, 'phone');
        this.refusals = refusals;
        if (!result.outcome) {
          this.last.here = result.here;
          return outcome;
        }
        outcome = result.outcome;
        this.last = { ...result, outcome };
      }
    } catch (error) {
      outcome = blockedBy(core, error);
      this.last = { outcome };
    }
    if (outcome.isBlocked && core.closing.aborted) return outcome;
    this.timing.afterRound(outcome.isBlocked ?? false);
    await this.report(outcome);
    return outcome;
  }

  /** A round that changes nothing writes nothing. */
  private async report({ sent, received, problem, remedy }: RoundOutcome): Promise<void> {
    const { core } = this;
    const now = core.clock().instant;
    const old = phoneHealth(core.store);
    const health: PhoneHealth = problem
      ? { syncedAt: this.checkedAt ?? old.syncedAt, problem, problemSince: old.problemSince ?? now, remedy }
      : { syncedAt: now, problem, problemSince: null, remedy };
    if (!problem) this.checkedAt = now;
    if (sent + received > 0 || problem !== old.problem || !(problem ?? old.syncedAt))
      await core.bookkeep((store) => store.remember(HEALTH, health));
    core.emit({ type: 'changed', tables: ['phone'] });
  }
}
