import pLimit from 'p-limit';
import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { CheckCause, SyncKey } from '../../../src-shared/contract/sync';
import type { SyncCounts, SyncPreview } from '../../../src-shared/records/sync';
import { AppError, messageOf, toErrorBody, type ErrorCode } from '../../../src-shared/errors';
import type { TokenKeeping } from '../../../src-shared/records/accounts';
import { plural } from '../../../src-shared/text';
import { dayOf, type Instant } from '../../../src-shared/time/day';
import { queueAlert } from '../../features/alerts/alerts';
import type { Core } from '../../kernel/core/core';
import { withProcessLock } from '../../kernel/store/process-lock';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { KeyKeeper } from './key-keeper';
import { readAddress } from './place/address';
import { peek, watchPlace } from './place/peek';
import { untilSoonAfterQuit } from '../rounds/quitting';
import { hasLeftovers, hasOtherFiles, hasUnsent, stopSync, syncState, type LargeArrival } from './state';
import { ACCOUNT, HEALTH, syncAccount, syncHealth, type SyncAccount, type SyncHealth } from './status';
import { Timing, type Pace } from '../rounds/timing';

const REMEDIES: Partial<Record<ErrorCode, SyncHealth['remedy']>> = {
  'bad-input': 'passphrase',
  conflict: 'connect',
};

const WHY_NO_KEY: Record<TokenKeeping, string> = {
  keychain: 'The system keychain is locked or does not have the sync key, as when the data folder is a copy.',
  memory: 'The sync passphrase was kept only until Tend quit.',
  environment: 'The sync passphrase came from TEND_SYNC_PASSPHRASE, which is not set now.',
};

const PACES = {
  folder: { delayMs: 300, pollMs: 30_000 },
  git: { delayMs: 3000, pollMs: 120_000 },
};
const ARRIVAL_DELAY_MS = 100;

function paceOf(address: string | undefined): Pace<CheckCause> | undefined {
  if (address === undefined) return undefined;
  return {
    key: address,
    ...PACES[readAddress(address).kind],
    watch: (schedule) => watchPlace(address, () => schedule('arrival', ARRIVAL_DELAY_MS)),
  };
}

/** Returns whether there was one to announce. */
function announceLargeArrival(store: Store): boolean {
  const arrival = store.recall<LargeArrival>('sync.notice');
  if (!arrival) return false;
  store.remember('sync.notice', undefined);
  queueAlert(store, 'sync', {
    title: `${arrival.computer} closed, removed or emptied ${plural(arrival.count, 'record')}`,
    body: `Tend made a backup first.${arrival.entry === null ? '' : ' You can undo this in Activity.'}`,
    item: null,
    page: 'activity',
  });
  return true;
}

/** Connects, runs one round at a time, and remembers how each went. It leaves the heavy work to exchange.ts. */
export class Session {
  /** When a look at the place last found nothing to do. */
  checkedAt: Instant | undefined;
  private readonly keeper: KeyKeeper;
  private readonly timing: Timing<CheckCause>;
  private readonly queue = pLimit(1);
  private readonly waitingChecks = new Set<CheckCause>();
  /** A digest of the place's files at the last look. */
  private listing: string | undefined;
  /** Whether the last round could not be run at all, as opposed to leaving some files unread. */
  private isBlocked = false;

  constructor(private readonly core: Core) {
    this.keeper = new KeyKeeper(core);
    this.timing = new Timing(core, {
      job: 'sync',
      pace: () => paceOf(syncState(core.store)?.place),
      hasUnsent: () => hasUnsent(core.store),
      check: (cause) => core.call('sync.check', { cause }, 'sync'),
    });
  }

  get isFollowing(): boolean {
    return this.timing.isFollowing;
  }

  wake(): Promise<null> {
    this.timing.follow();
    return this.check('retry');
  }

  preview({ place, passphrase }: CheckedInput<'sync.preview'>): Promise<SyncPreview> {
    const { address } = readAddress(place);
    const key = this.needGivenKey(passphrase);
    return this.inTurn(async () => {
      const { keys, preview } = await this.core.call(
        'sync.openPlace',
        { address, key, withPreview: true },
        'sync',
      );
      return { place: address, isNew: keys === null, ...(preview as NonNullable<typeof preview>) };
    });
  }

  connect({ place, passphrase, ...input }: CheckedInput<'sync.connect'>): Promise<Output<'sync.connect'>> {
    const { core } = this;
    const { address } = readAddress(place);
    const keeping = passphrase === undefined ? 'environment' : input.keeping;
    const given = this.needGivenKey(passphrase);
    return this.inTurn(async () => {
      const found = await core.call('sync.openPlace', { address, key: given, withPreview: false }, 'sync');
      const key = { ...given, keys: found.keys ?? [] };
      const earlier = syncAccount(core.store);
      const earlierKey = await this.keeper.kept(earlier?.keeping);
      // The key is kept first, so that a keychain that refuses it leaves everything as it was.
      await this.keep(key, keeping);
      try {
        const { keys, problem, ...joined } = await core.call('sync.joinPlace', { address, key }, 'sync');
        await this.keep({ ...key, keys }, keeping);
        await this.report(problem);
        return { place: address, isNew: found.keys === null, ...joined, problem };
      } catch (error) {
        if (syncState(core.store)?.place === address) await this.reportFailure(error);
        else if (earlier && earlierKey) await this.keep(earlierKey, earlier.keeping);
        else await this.forget(earlier);
        throw error;
      }
    });
  }

  run({ passphrase, keeping }: CheckedInput<'sync.run'>): Promise<SyncCounts> {
    return this.inTurn(async () => {
      const address = syncState(this.core.store)?.place;
      if (address === undefined)
        throw new AppError(
          'unavailable',
          'Sync is off. Turn it on in Settings, or with “tend sync connect PLACE”.',
        );
      const { problem, ...counts } = await this.round(address, passphrase, keeping).catch(
        async (error: unknown) => {
          // A keychain that refuses the key is a question for the user, and the round itself went well.
          if (toErrorBody(error).code === 'needs-answer') throw error;
          await this.reportFailure(error);
          throw new AppError('failed', messageOf(error), { cause: error });
        },
      );
      if (problem) throw new AppError('failed', problem);
      return counts;
    });
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      await this.core.bookkeep((store) => {
        stopSync(store);
        store.remember(HEALTH, undefined);
      });
      await this.forget();
      this.checkedAt = undefined;
      this.timing.follow();
      this.core.emit({ type: 'changed', tables: ['sync'] });
    });
  }

  /** Runs a round if there is work. A failure is not thrown, because the status shows it. */
  async check(cause: CheckCause): Promise<null> {
    const { core } = this;
    if (this.isBlocked && (cause === 'change' || cause === 'poll')) return null;
    if (cause === 'change' && !hasUnsent(core.store)) return null;
    if (this.waitingChecks.has(cause)) return null;
    this.waitingChecks.add(cause);
    const checking = this.inTurn(async () => {
      this.waitingChecks.delete(cause);
      const address = syncState(core.store)?.place;
      if (address === undefined) return this.timing.follow();
      try {
        if (await this.hasWork(address, cause)) await this.round(address);
      } catch (error) {
        if (!core.closing.aborted) await this.reportFailure(error);
        if (!(error instanceof AppError)) core.emit({ type: 'job-failed', job: 'sync', error });
      }
    });
    // Without the lock or room on the disk, nothing has been reported, and the next try must still be set.
    await checking.catch((error: unknown) => {
      this.waitingChecks.delete(cause);
      this.timing.afterRound(true);
      throw error;
    });
    return null;
  }

  private async hasWork(address: string, cause: CheckCause): Promise<boolean> {
    const { core } = this;
    const { store, home, env } = core;
    if (cause === 'change') return hasUnsent(store);
    const { problem, syncedAt } = syncHealth(store);
    const hasProblem = problem !== null;
    if (cause === 'retry' && hasProblem) return true;
    if (cause !== 'arrival' && hasUnsent(store)) return true;
    const before = this.listing;
    this.listing = undefined;
    const files = await untilSoonAfterQuit(core, (signal) => peek({ address, home, env, signal }));
    this.listing = digest(files);
    // The same files would only give the same problem, so they wait for the retry.
    if (hasProblem) return this.listing !== before;
    if (hasOtherFiles(store, files)) return true;
    const now = core.clock().instant;
    if (syncedAt && dayOf(syncedAt) !== dayOf(now) && hasLeftovers(store)) return true;
    if (!hasUnsent(store)) this.checkedAt = now;
    this.isBlocked = false;
    return false;
  }

  /** With `keeping`, the passphrase that was given is kept in that way from now on. */
  private async round(address: string, passphrase?: string, keeping?: TokenKeeping) {
    const account = syncAccount(this.core.store);
    const given = this.keeper.given(passphrase);
    const key = given ?? (await this.keeper.kept(account?.keeping));
    if (!key) {
      throw new AppError(
        'bad-input',
        `${WHY_NO_KEY[account?.keeping ?? 'keychain']} Enter the passphrase in Settings › Sync, or set TEND_SYNC_PASSPHRASE.`,
      );
    }
    const { keys, ...result } = await this.core.call('sync.exchange', { address, key }, 'sync');
    const opened = { ...key, keys };
    if (keeping) await this.keep(opened, keeping);
    else if (given || !account) await this.keeper.keep(opened, 'memory');
    else if (keys.some((each) => !key.keys.includes(each))) await this.keep(opened, account.keeping);
    await this.report(result.problem);
    return result;
  }

  private needGivenKey(passphrase: string | undefined): SyncKey {
    const key = this.keeper.given(passphrase);
    // The keys that are known belong to the present place, which this one need not be.
    if (key) return { ...key, keys: [] };
    throw new AppError(
      'needs-answer',
      'Sync needs a passphrase. Run this in a terminal, or set TEND_SYNC_PASSPHRASE.',
    );
  }

  private async keep(key: SyncKey, keeping: TokenKeeping): Promise<void> {
    if (keeping !== 'keychain') await this.keeper.forget(syncAccount(this.core.store)?.keeping);
    await this.keeper.keep(key, keeping);
    const account: SyncAccount = { keeping, keyDigests: key.keys.map(digest) };
    await this.core.bookkeep((store) => store.remember(ACCOUNT, account));
  }

  private async forget(accountToLeave?: SyncAccount): Promise<void> {
    await this.keeper.forget(syncAccount(this.core.store)?.keeping);
    await this.core.bookkeep((store) => store.remember(ACCOUNT, accountToLeave));
  }

  private async reportFailure(error: unknown): Promise<void> {
    const { code, message } = toErrorBody(error);
    await this.report(message, REMEDIES[code]);
    this.isBlocked = true;
  }

  private async report(problem: string | null, remedy: SyncHealth['remedy'] = null): Promise<void> {
    const { core } = this;
    const now = core.clock().instant;
    this.isBlocked = false;
    this.timing.afterRound(problem !== null);
    const hasNotice = await core.bookkeep((store) => {
      const { syncedAt, problemSince } = syncHealth(store);
      const health: SyncHealth = problem
        ? { syncedAt, problem, problemSince: problemSince ?? now, remedy }
        : { syncedAt: now, problem, problemSince: null, remedy };
      store.remember(HEALTH, health);
      return announceLargeArrival(store);
    });
    core.emit({ type: 'changed', tables: hasNotice ? [] : ['sync'] });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue(() => withProcessLock(this.core.home, 'sync', work));
  }
}
