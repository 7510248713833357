import pLimit from 'p-limit';
import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Carrier } from '../../../src-shared/contract/phone';
import { AppError, messageOf, toErrorBody } from '../../../src-shared/errors';
import { PHONE_CARRIER } from '../../../src-shared/records/settings';
import type { SyncCounts } from '../../../src-shared/records/sync';
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { settings } from '../../kernel/records/settings';
import { latestEntry } from '../../kernel/store/journal';
import { withProcessLock } from '../../kernel/store/process-lock';
import { computerFingerprint } from '../../platform/computer';
import { Secret } from '../../platform/keychain';
import { untilSoonAfterQuit } from '../rounds/quitting';
import { Timing } from '../rounds/timing';
import { listComputers, syncState } from '../sync/state';
import { removeAlarms, sendAlarms } from './alarm-events';
import { CalDav } from './caldav/client';
import { WrongPassword } from './caldav/request';
import { findCollection, makeTaskLists, planOf, previewOf } from './choose';
import { keepLinksIn, listsRead } from './links';
import { releaseMissing } from './missing';
import { runRound, type Refusals, type RoundOutcome } from './round';
import { findChanges, keyOf } from './send';
import { addressInEnvironment, isSameAccount, signIn, signInAgain, type SignIn } from './sign-in';
import {
  ACCOUNT,
  carrierOf,
  HEALTH,
  liveTaskLists,
  otherCarrier,
  phoneAccount,
  phoneHealth,
  type PhoneAccount,
  type PhoneHealth,
} from './state';

type Cause = CheckedInput<'phone.check'>['cause'];

const PACE = { key: 'phone', delayMs: 1000, pollMs: 60_000 };
const HEADER = { command: 'phone.connect', action: 'Changed settings', actor: 'system' } as const;

function countsOf({ problem, sent, received }: RoundOutcome): SyncCounts {
  if (problem) throw new AppError('failed', problem);
  return { sent, received };
}

/** Connects, runs one round at a time, and remembers how each went. */
export class Session {
  /** When a round last ended well. */
  checkedAt: Instant | undefined;
  private readonly secret: Secret;
  private readonly timing: Timing<Cause>;
  private readonly queue = pLimit(1);
  private readonly waitingChecks = new Set<Cause>();
  private readonly refusals: Refusals = new Map();
  /** The journal's end when the records were last compared with their tasks. */
  private entry = 0;
  /** Whether the last round could not be run at all. Only the retry then asks the server. */
  private isBlocked = false;

  constructor(private readonly core: Core) {
    this.secret = new Secret('caldav', core.home);
    this.timing = new Timing(core, {
      job: 'phone',
      pace: () => phoneAccount(core.store) && PACE,
      hasUnsent: () => this.entry !== latestEntry(core.store),
      check: (cause) => core.call('phone.check', { cause }, 'phone'),
    });
  }

  get isFollowing(): boolean {
    return this.timing.isFollowing;
  }

  wake(): Promise<null> {
    this.timing.follow();
    this.refusals.clear();
    return this.check('retry');
  }

  async collections(input: CheckedInput<'phone.collections'>) {
    return this.withServer(await signIn(this.core, this.secret, input), (dav) => dav.collections());
  }

  async preview(input: CheckedInput<'phone.preview'>): Promise<Output<'phone.preview'>> {
    const { core } = this;
    const account = await signIn(core, this.secret, input);
    const preview = await this.withServer(account, async (dav) =>
      previewOf(core, dav, await planOf(core, dav, input)),
    );
    return { url: account.url, user: account.user, ...preview };
  }

  connect(input: CheckedInput<'phone.connect'>): Promise<Output<'phone.connect'>> {
    const { core, secret } = this;
    return this.inTurn(async () => {
      const signedIn = await signIn(core, secret, input);
      const { url, user, password, keeping = input.keeping } = signedIn;
      const earlier = phoneAccount(core.store);
      const account = await this.withServer(signedIn, async (dav): Promise<PhoneAccount> => {
        const { areas, alarms, ...plan } = await planOf(core, dav, input);
        const taskLists = await makeTaskLists(dav, plan.taskLists);
        if (earlier?.alarms && earlier.alarms.url !== alarms?.url && isSameAccount(earlier, signedIn))
          await removeAlarms(dav, earlier.alarms.url);
        return { url, user, keeping, areas, alarms, taskLists };
      });
      const leftBehind =
        earlier && !isSameAccount(earlier, signedIn) && earlier.alarms?.url !== account.alarms?.url
          ? await this.withdrawAlarms(earlier, () => signInAgain(secret, earlier))
          : null;
      if (!signedIn.keeping) await secret.write(password, keeping);
      if (earlier?.keeping === 'keychain' && keeping !== 'keychain') {
        await secret.erase('keychain');
        await secret.write(password, keeping);
      }
      await this.save(account);
      await this.carry();
      const { sent, received, problem } = await this.roundByHand(password);
      return { sent, received, problem: problem ?? leftBehind };
    });
  }

  run(password?: string): Promise<SyncCounts> {
    return this.inTurn(async () => {
      this.needCarried();
      return countsOf(await this.roundByHand(password));
    });
  }

  takeOver(password?: string): Promise<SyncCounts> {
    return this.inTurn(async () => {
      this.needAccount();
      await this.carry();
      return countsOf(await this.roundByHand(password));
    });
  }

  upload(password?: string): Promise<SyncCounts> {
    const { core } = this;
    return this.inTurn(async () => {
      const account = this.needCarried();
      const taskLists = await this.withServer(await this.savedSignIn(password), async (dav) => {
        const all = await dav.collections();
        const found = (given: string) => findCollection(all, given, 'VTODO')?.url;
        const live = liveTaskLists(core.store, account);
        return makeTaskLists(
          dav,
          live.map((each) => ({ ...each, url: found(each.url) ?? found(each.name) ?? null })),
        );
      });
      await this.save({ ...account, taskLists });
      return countsOf(await this.roundByHand(password));
    });
  }

  /** It stops even when the server cannot be used, and then gives the problem. */
  stop(password?: string): Promise<string | null> {
    const { core } = this;
    return this.inTurn(async () => {
      const account = phoneAccount(core.store);
      if (!account) return null;
      const problem = await this.withdrawAlarms(account, () => this.savedSignIn(password));
      await this.save(undefined);
      if (carrierOf(core.store) && !otherCarrier(core)) await this.setCarrier(null);
      await this.secret.erase(account.keeping);
      this.checkedAt = undefined;
      return problem;
    });
  }

  /** Alarms that nothing keeps up to date would ring for finished items. Gives the problem if they stay. */
  private async withdrawAlarms(
    { alarms }: PhoneAccount,
    signedIn: () => Promise<SignIn>,
  ): Promise<string | null> {
    if (!alarms || otherCarrier(this.core)) return null;
    try {
      await this.withServer(await signedIn(), (dav) => removeAlarms(dav, alarms.url));
      return null;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return `Tend could not use the server, so its events are still in “${alarms.name}”. They will ring until you delete them there.`;
    }
  }

  /** Runs a round if there may be work. A failure is not thrown, because the status shows it. */
  async check(cause: Cause): Promise<null> {
    const { core } = this;
    if ((this.isBlocked && cause !== 'retry') || this.waitingChecks.has(cause)) return null;
    this.waitingChecks.add(cause);
    await this.inTurn(async () => {
      this.waitingChecks.delete(cause);
      const account = phoneAccount(core.store);
      if (!account) return this.timing.follow();
      if (otherCarrier(core)) return this.forgetLinks();
      if (cause !== 'change' || (await this.hasChanges(account))) await this.round();
    }).finally(() => this.waitingChecks.delete(cause));
    return null;
  }

  private async hasChanges(account: PhoneAccount): Promise<boolean> {
    const { core } = this;
    if (this.entry === latestEntry(core.store)) return false;
    this.entry = latestEntry(core.store);
    // Only the server knows which alarms it has, and an answer in Approvals may have released missing tasks.
    if (account.alarms || phoneHealth(core.store).remedy === 'upload') return true;
    const changes = await findChanges(core, { ...account, taskLists: liveTaskLists(core.store, account) });
    return changes.some((change) => !this.refusals.has(keyOf(change)));
  }

  private needAccount(): PhoneAccount {
    const account = phoneAccount(this.core.store);
    if (account) return account;
    throw new AppError(
      'unavailable',
      'No phone is connected. Connect in Settings, or with “tend phone connect”.',
    );
  }

  private needCarried(): PhoneAccount {
    const other = otherCarrier(this.core);
    if (!other) return this.needAccount();
    throw new AppError(
      'conflict',
      `${other} carries the phone. To use this computer, take over in Settings › Phone.`,
    );
  }

  /** Links are kept for the task lists that stay as they were. Whatever was missing is to be sent again. */
  private async save(account: PhoneAccount | undefined): Promise<void> {
    await this.core.write({ ...HEADER, action: '' }, (context) => {
      const { store } = context;
      const before = phoneAccount(store)?.taskLists ?? [];
      const kept = before.filter((old) =>
        account?.taskLists.some(({ url, list }) => url === old.url && list === old.list),
      );
      keepLinksIn(
        store,
        kept.map(({ url }) => url),
      );
      releaseMissing(context);
      store.remember(ACCOUNT, account);
      store.remember(HEALTH, undefined);
    });
    this.timing.follow();
    this.core.emit({ type: 'changed', tables: ['phone'] });
  }

  /** While another computer carries the phone, what this one knew of the tasks goes out of date. */
  private async forgetLinks(): Promise<void> {
    const { store } = this.core;
    if (listsRead(store).length + store.count('phone_links') === 0) return;
    await this.core.write({ ...HEADER, action: '' }, (context) => {
      keepLinksIn(store, []);
      releaseMissing(context);
    });
  }

  /** Makes this the computer that carries the phone. It first fetches what the other has done, if it can. */
  private async carry(): Promise<void> {
    const { core } = this;
    const sync = () => core.call('sync.run', {}, 'phone').catch(() => null);
    if (!syncState(core.store)) return;
    await sync();
    if (otherCarrier(core)) await this.forgetLinks();
    await this.claim();
    await sync();
  }

  private claim(): Promise<unknown> {
    const { store, home } = this.core;
    const name = listComputers(store).find(({ isThis }) => isThis)?.name ?? 'Another computer';
    return this.setCarrier({ computer: computerFingerprint(home), name });
  }

  private setCarrier(value: Carrier): Promise<unknown> {
    return this.core.write(HEADER, ({ store }) => settings.put(store, { id: PHONE_CARRIER, value }));
  }

  private savedSignIn(password?: string): Promise<SignIn> {
    const [account, named] = [this.needAccount(), addressInEnvironment(this.core)];
    if (account.keeping === 'environment' && named && !isSameAccount(named, account)) {
      throw new AppError(
        'conflict',
        'TEND_CALDAV_URL names another account than the one that is connected. Nothing was removed. To upload everything there, run “tend phone connect”.',
      );
    }
    return signIn(this.core, this.secret, { url: account.url, user: account.user, password });
  }

  private withServer<T>({ url, user, password }: SignIn, work: (dav: CalDav) => Promise<T>): Promise<T> {
    return untilSoonAfterQuit(this.core, (signal) => work(new CalDav({ url, user, password, signal })));
  }

  private roundByHand(password?: string): Promise<RoundOutcome> {
    this.refusals.clear();
    return this.round(password);
  }

  private async round(password?: string): Promise<RoundOutcome> {
    const { core } = this;
    const { store } = core;
    let outcome: RoundOutcome;
    try {
      // Sync may have been turned on since the phone was connected.
      if (syncState(store) && !carrierOf(store)) await this.claim();
      const account = this.needAccount();
      const choice = { ...account, taskLists: liveTaskLists(store, account) };
      this.entry = latestEntry(store);
      outcome = await this.withServer(await this.savedSignIn(password), async (dav) => {
        const tasks = await runRound(core, dav, choice, this.refusals);
        const { areas, alarms: calendar } = account;
        const alarms = calendar && (await sendAlarms({ dav, store, now: core.clock(), areas, calendar }));
        return alarms
          ? { ...tasks, sent: tasks.sent + alarms.sent, problem: tasks.problem ?? alarms.problem }
          : tasks;
      });
      this.isBlocked = false;
    } catch (error) {
      const { code } = toErrorBody(error);
      const needsPassword = error instanceof WrongPassword || code === 'needs-answer';
      const remedy = needsPassword ? 'password' : ['conflict', 'not-found'].includes(code) ? 'connect' : null;
      outcome = { sent: 0, received: 0, problem: messageOf(error), remedy };
      this.isBlocked = true;
      if (!(error instanceof AppError)) core.emit({ type: 'job-failed', job: 'phone', error });
      if (core.closing.aborted) return outcome;
    }
    this.timing.afterRound(this.isBlocked);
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

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue(() => withProcessLock(this.core.home, 'phone', work));
  }
}
