// What this computer remembers about the phone. It loads nothing that a round needs.
import type { Carrier } from '../../../src-shared/contract/phone';
import { AppError } from '../../../src-shared/errors';
import type { PhoneStatus } from '../../../src-shared/records/phone';
import { PHONE_CARRIER } from '../../../src-shared/records/settings';
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { lists } from '../../kernel/records/lists';
import { settings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { computerFingerprint } from '../../platform/computer';
import { syncState } from '../sync/state';

export interface TaskList {
  url: string;
  name: string;
  /** The uid of the list of Tend that goes there, or null for the todos and reminders. */
  list: string | null;
}

export interface PhoneAccount
  extends NonNullable<PhoneStatus['account']>, Pick<PhoneStatus, 'areas' | 'alarms'> {
  taskLists: TaskList[];
}

export type PhoneHealth = Pick<PhoneStatus, 'syncedAt' | 'problem' | 'problemSince' | 'remedy'>;

export const ACCOUNT = 'phone.account';
export const HEALTH = 'phone.health';

const UNTRIED: PhoneHealth = { syncedAt: null, problem: null, problemSince: null, remedy: null };

export const phoneAccount = (store: Store) => store.recall<PhoneAccount>(ACCOUNT);
export const phoneHealth = (store: Store) => store.recall<PhoneHealth>(HEALTH) ?? UNTRIED;

export function needAccount(store: Store): PhoneAccount {
  const account = phoneAccount(store);
  if (account) return account;
  throw new AppError(
    'unavailable',
    'No phone is connected. Connect in Settings, or with “tend phone connect”.',
  );
}

export const carrierOf = (store: Store) => (settings.get(store, PHONE_CARRIER)?.value ?? null) as Carrier;

/** The name of the computer that carries the phone, if that is another one. */
export function otherCarrier({ store, home }: Core): string | null {
  const carrier = syncState(store) && carrierOf(store);
  return carrier && carrier.computer !== computerFingerprint(home) ? carrier.name : null;
}

export function listShown(store: Store, uid: string | null) {
  const list = uid ? lists.withUid(store, uid) : undefined;
  return { list: list?.id ?? null, listTitle: list?.title ?? null };
}

/** A list in Trash is left out, and its task list is left as it is. */
export const liveTaskLists = (store: Store, { taskLists }: Pick<PhoneAccount, 'taskLists'>): TaskList[] =>
  taskLists.filter(({ list }) => list === null || lists.withUid(store, list)?.trashedAt === null);

/** `checkedAt` is when this process last found that there was nothing to do, which is not worth a write. */
export function phoneStatus(core: Core, checkedAt?: Instant): PhoneStatus {
  const { store } = core;
  const [account, carriedBy] = [phoneAccount(store), otherCarrier(core)];
  if (!account) return { account: null, areas: [], taskLists: [], alarms: null, carriedBy, ...UNTRIED };
  const { url, user, keeping, areas, alarms } = account;
  const health = phoneHealth(store);
  return {
    account: { url, user, keeping },
    areas,
    taskLists: liveTaskLists(store, account).map((each) => ({ ...each, ...listShown(store, each.list) })),
    alarms,
    carriedBy,
    ...(carriedBy ? UNTRIED : health),
    syncedAt: checkedAt && checkedAt > (health.syncedAt ?? '') ? checkedAt : health.syncedAt,
  };
}
