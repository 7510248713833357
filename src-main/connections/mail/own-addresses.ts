// The addresses that the user writes from: the account's name, and the senders in its Sent mailbox.
import type { Email } from '../../../src-shared/contract/mail';
import { addressIn } from '../../../src-shared/text/mail';
import type { Store } from '../../kernel/store/store';

const KEY = 'mail.own-addresses';

export const ownAddresses = (store: Store): string[] => store.recall<string[]>(KEY) ?? [];

export const setOwnAddresses = (store: Store, addresses: string[]): void =>
  store.remember(KEY, [...new Set(addresses.map((each) => each.toLowerCase()))]);

/** An account's name may have no domain. It then stands for that name at any domain. */
export function isOwn({ from, outbound }: Email, addresses: string[]): boolean {
  const sender = addressIn(from);
  return outbound || addresses.includes(sender) || addresses.includes(sender.split('@')[0] ?? '');
}
