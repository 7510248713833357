import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import type { Secret } from '../../platform/keychain';
import { untilSoonAfterQuit } from '../rounds/quitting';
import { parseServerAddress } from './caldav/addresses';
import { CalDav } from './caldav/client';
import { needAccount, phoneAccount, type PhoneAccount } from './state';

type Address = Pick<PhoneAccount, 'url' | 'user'>;

export interface SignIn extends Address {
  password: string;
  /** How the password is kept, unless it has just been typed. */
  keeping?: PhoneAccount['keeping'];
}

const WHY_NO_PASSWORD = {
  keychain: 'The system keychain is locked, or does not have the CalDAV password.',
  memory: 'The CalDAV password was kept only until Tend quit.',
  environment: 'The CalDAV password came from TEND_CALDAV_PASSWORD, which is not set now.',
};

export const isSameAccount = (one: Address, other: Address): boolean =>
  one.url === other.url && (one.user === other.user || !one.user || !other.user);

const addressInEnvironment = ({ env }: Core): Address | undefined =>
  env.TEND_CALDAV_URL ? parseServerAddress(env.TEND_CALDAV_URL) : undefined;

/** Fills in what was not given. A password that Tend already has goes only to the account that it belongs to. */
export async function signIn(
  core: Core,
  secret: Secret,
  given: CheckedInput<'phone.collections'>,
): Promise<SignIn> {
  const saved = phoneAccount(core.store);
  const named = addressInEnvironment(core);
  const address = given.url ? parseServerAddress(given.url) : (named ?? saved);
  if (!address)
    throw new AppError('bad-input', 'Give the address of a CalDAV server, or set TEND_CALDAV_URL.');
  const { url } = address;
  const user = given.user ?? (address.user || (saved?.url === url ? saved.user : ''));
  if (!user) throw new AppError('bad-input', 'Give the user name too, as in https://user@host/path.');
  if (given.password) return { url, user, password: given.password };
  const variable = core.env.TEND_CALDAV_PASSWORD;
  const own = saved && isSameAccount(saved, { url, user }) ? saved : undefined;
  if (variable && (!named || isSameAccount(named, { url, user })))
    return { url, user, password: variable, keeping: own?.keeping ?? 'environment' };
  const password = own && (await secret.read(own.keeping));
  if (password) return { url, user, password, keeping: own.keeping };
  const why = own ? WHY_NO_PASSWORD[own.keeping] : 'The account needs a password.';
  throw new AppError('needs-answer', `${why} Enter it in Settings › Phone, or set TEND_CALDAV_PASSWORD.`);
}

/** For the account that is connected. */
export function savedSignIn(core: Core, secret: Secret, password?: string): Promise<SignIn> {
  const [account, named] = [needAccount(core.store), addressInEnvironment(core)];
  if (account.keeping === 'environment' && named && !isSameAccount(named, account)) {
    throw new AppError(
      'conflict',
      'TEND_CALDAV_URL names another account than the one that is connected. Nothing was removed. To upload everything there, run “tend phone connect”.',
    );
  }
  return signIn(core, secret, { url: account.url, user: account.user, password });
}

export const withServer = <T>(
  core: Core,
  { url, user, password }: SignIn,
  work: (dav: CalDav) => Promise<T>,
): Promise<T> => untilSoonAfterQuit(core, (signal) => work(new CalDav({ url, user, password, signal })));

/** For the account that is being left. The environment's password may be the new account's, so it is not used. */
export async function signInAgain(secret: Secret, { url, user, keeping }: PhoneAccount): Promise<SignIn> {
  const password = await secret.read(keeping);
  if (!password) throw new AppError('needs-answer', WHY_NO_PASSWORD[keeping]);
  return { url, user, password };
}
