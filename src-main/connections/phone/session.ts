import type { CheckedInput, Output } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { SyncCounts } from '../../../src-shared/records/sync';
import type { RoundOutcome } from '../../../src-shared/contract/phone';
import type { Core } from '../../kernel/core/core';
import { Secret } from '../../platform/keychain';
import type { CalDav } from './caldav/client';
import { carry, setCarrier, UNLISTED } from './carrier';
import { findCollection, makeTaskLists, planOf } from './choose';
import { releaseHeld } from './held';
import { keepLinksIn } from './links';
import { Rounds } from './rounds';
import { isSameAccount, savedSignIn, signIn, signInAgain, withServer, type SignIn } from './sign-in';
import {
  ACCOUNT,
  carrierOf,
  HEALTH,
  liveTaskLists,
  needAccount,
  otherCarrier,
  phoneAccount,
  type PhoneAccount,
} from './state';

const removeAlarms = async (dav: CalDav, url: string) =>
  (await import('./alarm-events')).removeAlarms(dav, url);

function countsOf({ problem, sent, received }: RoundOutcome): SyncCounts {
  if (problem) throw new AppError('failed', problem);
  return { sent, received };
}

/** What the user asks of the phone's account: to connect it, to sync now, to take it over and to stop. */
export class Session {
  readonly rounds: Rounds;
  private readonly secret: Secret;

  constructor(private readonly core: Core) {
    this.secret = new Secret('caldav', core.home);
    this.rounds = new Rounds(core, this.secret);
  }

  async collections(input: CheckedInput<'phone.collections'>) {
    return withServer(this.core, await signIn(this.core, this.secret, input), (dav) => dav.collections());
  }

  async preview(input: CheckedInput<'phone.preview'>): Promise<Output<'phone.preview'>> {
    const { url, user, password } = await signIn(this.core, this.secret, input);
    return this.core.call('phone.survey', { ...input, url, user, password }, 'phone');
  }

  connect(input: CheckedInput<'phone.connect'>): Promise<Output<'phone.connect'>> {
    const { core, secret } = this;
    return this.rounds.inTurn(async () => {
      const signedIn = await signIn(core, secret, input);
      const { url, user, password, keeping = input.keeping } = signedIn;
      const earlier = phoneAccount(core.store);
      const account = await withServer(core, signedIn, async (dav): Promise<PhoneAccount> => {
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
      await carry(this.core);
      const { sent, received, problem } = await this.rounds.runByHand(password);
      return { sent, received, problem: problem ?? leftBehind };
    });
  }

  run(password?: string): Promise<SyncCounts> {
    return this.rounds.inTurn(async () => {
      this.needCarried();
      return countsOf(await this.rounds.runByHand(password));
    });
  }

  takeOver(password?: string): Promise<SyncCounts> {
    return this.rounds.inTurn(async () => {
      needAccount(this.core.store);
      await carry(this.core);
      return countsOf(await this.rounds.runByHand(password));
    });
  }

  upload(password?: string): Promise<SyncCounts> {
    const { core } = this;
    return this.rounds.inTurn(async () => {
      const account = this.needCarried();
      const taskLists = await withServer(
        this.core,
        await savedSignIn(core, this.secret, password),
        async (dav) => {
          const all = await dav.collections();
          const found = (given: string) => findCollection(all, given, 'VTODO')?.url;
          const live = liveTaskLists(core.store, account);
          return makeTaskLists(
            dav,
            live.map((each) => ({ ...each, url: found(each.url) ?? found(each.name) ?? null })),
          );
        },
      );
      await this.save({ ...account, taskLists });
      return countsOf(await this.rounds.runByHand(password));
    });
  }

  /** It stops even when the server cannot be used, and then gives the problem. */
  stop(password?: string): Promise<string | null> {
    const { core } = this;
    return this.rounds.inTurn(async () => {
      const account = phoneAccount(core.store);
      if (!account) return null;
      const problem = await this.withdrawAlarms(account, () => savedSignIn(core, this.secret, password));
      await this.save(undefined);
      if (carrierOf(core.store) && !otherCarrier(core)) await setCarrier(core, null);
      await this.secret.erase(account.keeping);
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
      await withServer(this.core, await signedIn(), (dav) => removeAlarms(dav, alarms.url));
      return null;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return `Tend could not use the server, so its events are still in “${alarms.name}”. They will ring until you delete them there.`;
    }
  }

  private needCarried(): PhoneAccount {
    const other = otherCarrier(this.core);
    if (!other) return needAccount(this.core.store);
    throw new AppError(
      'conflict',
      `${other} carries the phone. To use this computer, take over in Settings › Phone.`,
    );
  }

  /** Links are kept for the task lists that stay as they were. Whatever was held is to be sent again. */
  private async save(account: PhoneAccount | undefined): Promise<void> {
    await this.core.write(UNLISTED, (context) => {
      const { store } = context;
      const before = phoneAccount(store)?.taskLists ?? [];
      const kept = before.filter((old) =>
        account?.taskLists.some(({ url, list }) => url === old.url && list === old.list),
      );
      keepLinksIn(
        store,
        kept.map(({ url }) => url),
      );
      releaseHeld(context);
      store.remember(ACCOUNT, account);
      store.remember(HEALTH, undefined);
    });
    this.rounds.beginAnew();
    this.core.emit({ type: 'changed', tables: ['phone'] });
  }
}
